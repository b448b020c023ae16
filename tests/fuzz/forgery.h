// Changing the values in a state chunk and keeping it well formed, as a forger would. It reads the chunk by its own
// descriptions, with none of the library's tables.
#pragma once

#include "targets.h"

typedef struct forged_value {
    wire_reader array; ///< The name of its array. In a brain's memory or an event, it is empty.
    wire_reader part, field;
    uint32_t record; ///< Its number within the array.
    uint32_t column; ///< The same for that field of every record of that shape.
    uint8_t kind;    ///< A scalar_kind.
    uint64_t bits;   ///< An integer, with its sign extended; or the bits of a float.
} forged_value;

/// Hears every value, zeros too, and may change its bits.
typedef void forger(void* context, forged_value* value);

/// Appends the chunk to `out`, as `change` leaves it. False if it is not well formed.
bool forge(wire_reader chunk, forger* change, void* context, buffer* out);

/// Gives one value a wild number, or that of another record. `out` is empty.
void forge_at_random(wire_reader chunk, uint64_t* dice, buffer* out);
