// Writing structs by their shapes, and reading them into whatever those shapes have since become.
//
//     shape    its number, from 1. The first time: a count of fields, and for each its dotted name, its kind and how
//              many values it has. Those values, of all its fields in turn, are numbered from 1.
//     record   for each value that is not zero: how far its number is past the last, and itself. Then 0.
//     value    a number, zigzagged if it has a sign; or the 4 or 8 bytes of a float.
#pragma once

#include "base/shape.h"
#include "base/wire.h"

/// Set `out`, and the allocator of both buffers, to begin. If memory runs out, it is `out` that fails.
typedef struct record_writer {
    buffer* out;
    buffer shapes, values;
    uint32_t present;
} record_writer;

/// Says which shape the next records have. Null writes 0, which can end a list.
void foe_records_put_shape(record_writer* self, const state_shape* shape);
void foe_records_put(record_writer* self, const void* record);
void foe_records_end_writing(record_writer* self);

/// Set `in`, and the allocator of both buffers, to begin. If anything is wrong, it is `in` that fails.
typedef struct record_reader {
    wire_reader* in;
    buffer shapes, values;
    uint32_t present;
} record_reader;

/// The next records are to be read as that shape; with null they are skipped. False at a 0, or on failure.
bool foe_records_shape(record_reader* self, const state_shape* shape);

/// It fails on a value that does not fit its field, or is not a number.
void foe_records_read(record_reader* self, void* record);

/// False if memory ran out.
bool foe_records_end_reading(record_reader* self);
