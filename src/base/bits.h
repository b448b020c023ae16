// Finding the bits of a mask, each of which stands for a lane or an item.
#pragma once

#include <stdint.h>

/// The lowest bit of a mask that is not zero.
static inline unsigned first_lane(uint64_t mask)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(mask);
#else
    unsigned lane = 0;
    while (!(mask >> lane & 1)) lane++;
    return lane;
#endif
}

/// And the highest.
static inline unsigned last_lane(uint64_t mask)
{
#ifdef __GNUC__
    return 63 - (unsigned)__builtin_clzll(mask);
#else
    unsigned lane = 0;
    while (mask >>= 1) lane++;
    return lane;
#endif
}
