// A pack: the merged document in a binary form, which needs no YAML parser and no stock library.
//
// It holds keys and text, not structs, so it is the same on every platform and outlives changes to the tables. It is
// taken before `extends` is followed, so an override of a parent still reaches its heirs.
//
//     header   the magic; then, little-endian, a u32 version, a u32 size of the body and a u64 checksum of it
//     body     the number of values; the number of texts, and each; the number of files, and each; the root value
//     text     its length, and its bytes
//     file     twice the number of its text, plus one if it is relative to the pack
//     value    its kind and flags; a place; for a scalar, a text's number; for a list or map, a count and the entries
//     entry    for a map, a text's number; the key's place; a value
//     place    twice the zigzagged change of line, plus one if a file's number follows (0 for none); the column
//
// Every number in the body is an unsigned LEB128.
#pragma once

#include "schema/load_limits.h"
#include "schema/loader.h"

/// As in PNG, the first byte cannot start text, and the last three show a transfer that changed line ends.
#define PACK_MAGIC FOE_PACK_SIGNATURE "\r\n\032"

enum {
    PACK_VERSION = 1,
    PACK_SIGNATURE_SIZE = sizeof FOE_PACK_SIGNATURE - 1,
    PACK_VERSION_AT = 8,
    PACK_SIZE_AT = 12,
    PACK_CHECKSUM_AT = 16,
    PACK_HEADER_SIZE = 24,
    /// An override can put a value that is as deep as any at the end of a path that is as long.
    PACK_DEEPEST = 2 * DEEPEST_NESTING + 2,
};

enum { PACK_KIND = 3, PACK_QUOTED = 4, PACK_BLANK = 8, PACK_DEFAULT = 16, PACK_REPLACES = 32 };

/// True if the bytes start as a pack does, whatever state it is in.
bool foe_is_pack(const void* bytes, size_t size);

/// Null, with a report, if it is not whole and sound. It takes the place of the loader's main file.
const foe_data* foe_read_pack(foe_checker* loader, const void* bytes, size_t size);

/// Appends a pack of `document`, which `root` describes and which is all or part of the one that `origins` kept.
foe_status foe_write_pack(buffer* out, const foe_table* root, const foe_data* document, const origin_table* origins,
                          foe_error* error);
