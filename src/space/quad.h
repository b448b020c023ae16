// Four floats worked on at once, by SSE2, by NEON or one at a time. All three give the same bits.
//
// A lane can also hold a whole number or an answer, which is all ones for yes and all zeros for no. Each version has:
//
//     quad_load, quad_store, quad_of, quad_make     and the same with _bits, for whole numbers
//     quad_add, _sub, _mul, _div, _sqrt             as IEEE 754 defines them
//     quad_min, quad_max                            as min_float and max_float
//     quad_is_less, quad_is_at_most, quad_is_same_bits
//     quad_and, quad_or, quad_unless(answer, value), quad_add_bits
//     quad_lanes(answer)                            a mask, with bit n for lane n
//     quad_shifted(before, value)                   the last lane of `before`, then the first three of `value`
#pragma once

#include "base/bits.h"
#include "base/maths.h"

enum { LANES = 4, ALL_LANES = 15 };

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(FOEMAN_NO_VECTORS)
#include "space/quad_sse2.h"
#elif defined(__aarch64__) && !defined(FOEMAN_NO_VECTORS)
#include "space/quad_neon.h"
#else
#include "space/quad_scalar.h"
#endif

static inline unsigned quad_less(quad a, quad b)
{
    return quad_lanes(quad_is_less(a, b));
}

static inline unsigned quad_at_most(quad a, quad b)
{
    return quad_lanes(quad_is_at_most(a, b));
}

static inline quad quad_choose(quad answer, quad if_yes, quad if_no)
{
    return quad_or(quad_and(answer, if_yes), quad_unless(answer, if_no));
}

/// Of two flat vectors.
static inline quad quad_dot(quad x, quad z, quad other_x, quad other_z)
{
    return quad_add(quad_mul(x, other_x), quad_mul(z, other_z));
}

static inline float quad_least(quad value)
{
    float lanes[LANES];
    quad_store(lanes, value);
    return min_float(min_float(lanes[0], lanes[1]), min_float(lanes[2], lanes[3]));
}

static inline float quad_greatest(quad value)
{
    return -quad_least(quad_sub(quad_of(0), value));
}
