// Counter-based random streams. The nth number of a stream depends only on its key and on n, so a roll added to one
// stream changes nothing in any other.
#pragma once

#include "base/hash.h"

#include <stdbool.h>

typedef struct random_stream {
    uint64_t key;
    uint32_t* drawn; ///< How many numbers have been drawn. It lives in state; the key is derived.
} random_stream;

static inline uint32_t random_bits(random_stream dice)
{
    return (uint32_t)(hash_pair(dice.key, (*dice.drawn)++) >> 32);
}

/// From 0 up to, but never reaching, 1.
static inline float random_unit(random_stream dice)
{
    return (float)(random_bits(dice) >> 8) * (1.0F / 16777216);
}

static inline float random_between(random_stream dice, float low, float high)
{
    return low + (high - low) * random_unit(dice);
}

static inline uint32_t random_below(random_stream dice, uint32_t limit)
{
    return (uint32_t)(((uint64_t)random_bits(dice) * limit) >> 32);
}

static inline bool random_chance(random_stream dice, float probability)
{
    return random_unit(dice) < probability;
}
