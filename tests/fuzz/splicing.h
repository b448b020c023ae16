// A save or a recording with one chunk changed, and every checksum right.
//
// An input is the number of a chunk of some model file, in a byte, and what to put in it. Definitions keep the model's
// pack, which has a target of its own. With the number 255, the rest is a whole file.
#pragma once

#include "targets.h"
#include "world/chunks.h"

buffer splice(const buffer* model, file_kind kind, const uint8_t* bytes, size_t size);

/// An input for each chunk that is not a level, which gives the model back; and one for the whole.
void sow_chunks(const buffer* model, file_kind kind, seed_receiver* receive);

/// The model with other contents in its first chunk of that tag.
buffer with_chunk(const buffer* model, file_kind kind, chunk_tag tag, wire_reader contents);
wire_reader chunk_of(const buffer* model, file_kind kind, chunk_tag tag);
