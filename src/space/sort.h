// Sorting. A key carries its item's index, so no two are equal and the order is fixed.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t sort_key;

static inline sort_key key_of_float(float value, uint32_t index)
{
    uint32_t bits = 0;
    value += 0.0F; // Makes a negative zero positive.
    memcpy(&bits, &value, sizeof bits);
    bits = bits >> 31 ? ~bits : bits | 0x80000000U;
    return (uint64_t)bits << 32 | index;
}

static inline uint32_t key_index(sort_key key)
{
    return (uint32_t)key;
}

/// Smallest first, in place.
void foe_sort_keys(sort_key* keys, size_t count);
