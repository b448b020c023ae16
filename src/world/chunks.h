// The framing of saves and recordings. docs/saving.md describes what their chunks hold.
//
//     header   8 bytes of magic; then, little-endian, a u32 version of the format and a u32 version of the simulation
//     chunk    a tag byte; its size, as a number; its bytes; the low 4 bytes of the checksum of all that
#pragma once

#include "base/wire.h"

enum { FILE_VERSION = 1 };

typedef enum file_kind { FILE_SAVE, FILE_RECORDING } file_kind;

typedef enum chunk_tag {
    CHUNK_DEFINITIONS = 'D',
    CHUNK_LEVEL = 'L', ///< Empty for open ground.
    CHUNK_SETUP = 'U',
    CHUNK_STATE = 'S',
    CHUNK_NOTES = 'N',
    CHUNK_CALLS = 'C',
    CHUNK_FRAME = 'F',
    CHUNK_END = 'E',
} chunk_tag;

void foe_chunks_put_header(buffer* out, file_kind kind);

/// Empties `contents`. If that has failed, so does `out`.
void foe_chunks_put(buffer* out, chunk_tag tag, buffer* contents);

typedef struct chunked_file {
    wire_reader chunks; ///< Those that are whole. Their checksums are right.
    uint32_t simulation_version;
    bool is_cut_short; ///< Only a recording may be.
} chunked_file;

foe_status foe_chunks_open(const void* bytes, size_t size, file_kind kind, chunked_file* file, foe_error* error);

/// CHUNK_END when there are no more.
chunk_tag foe_chunks_next(wire_reader* chunks, wire_reader* contents);
