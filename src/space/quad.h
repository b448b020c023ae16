// Four floats worked on at once. The vector and the scalar version give the same bits.
#pragma once

#include "base/maths.h"

// A comparison gives a mask, in which bit n says whether it holds in lane n.
enum { LANES = 4, ALL_LANES = 15 };

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(FOEMAN_NO_VECTORS)

#include <xmmintrin.h>

typedef __m128 quad;

#define QUAD_OPERATION(name, vector, scalar)                                                                           \
    static inline quad name(quad a, quad b)                                                                            \
    {                                                                                                                  \
        return vector(a, b);                                                                                           \
    }

#define QUAD_COMPARISON(name, vector, scalar)                                                                          \
    static inline unsigned name(quad a, quad b)                                                                        \
    {                                                                                                                  \
        return (unsigned)_mm_movemask_ps(vector(a, b));                                                                \
    }

static inline quad quad_load(const float lanes[LANES])
{
    return _mm_loadu_ps(lanes);
}

static inline void quad_store(float lanes[LANES], quad value)
{
    _mm_storeu_ps(lanes, value);
}

static inline quad quad_of(float value)
{
    return _mm_set1_ps(value);
}

static inline quad quad_sqrt(quad value)
{
    return _mm_sqrt_ps(value);
}

#else

typedef struct quad {
    float lanes[LANES];
} quad;

#define QUAD_OPERATION(name, vector, scalar)                                                                           \
    static inline quad name(quad first, quad second)                                                                   \
    {                                                                                                                  \
        quad result;                                                                                                   \
        for (int lane = 0; lane < LANES; lane++) {                                                                     \
            float a = first.lanes[lane];                                                                               \
            float b = second.lanes[lane];                                                                              \
            result.lanes[lane] = (scalar);                                                                             \
        }                                                                                                              \
        return result;                                                                                                 \
    }

#define QUAD_COMPARISON(name, vector, scalar)                                                                          \
    static inline unsigned name(quad first, quad second)                                                               \
    {                                                                                                                  \
        unsigned mask = 0;                                                                                             \
        for (int lane = 0; lane < LANES; lane++) {                                                                     \
            float a = first.lanes[lane];                                                                               \
            float b = second.lanes[lane];                                                                              \
            mask |= (unsigned)(scalar) << lane;                                                                        \
        }                                                                                                              \
        return mask;                                                                                                   \
    }

static inline quad quad_load(const float lanes[LANES])
{
    return (quad){{lanes[0], lanes[1], lanes[2], lanes[3]}};
}

static inline void quad_store(float lanes[LANES], quad value)
{
    for (int lane = 0; lane < LANES; lane++) lanes[lane] = value.lanes[lane];
}

static inline quad quad_of(float value)
{
    return (quad){{value, value, value, value}};
}

static inline quad quad_sqrt(quad value)
{
    for (int lane = 0; lane < LANES; lane++) value.lanes[lane] = sqrtf(value.lanes[lane]);
    return value;
}

#endif

QUAD_OPERATION(quad_add, _mm_add_ps, (a + b))
QUAD_OPERATION(quad_sub, _mm_sub_ps, (a - b))
QUAD_OPERATION(quad_mul, _mm_mul_ps, (a * b))
QUAD_OPERATION(quad_min, _mm_min_ps, min_float(a, b))
QUAD_OPERATION(quad_max, _mm_max_ps, max_float(a, b))
QUAD_COMPARISON(quad_less, _mm_cmplt_ps, a < b)
QUAD_COMPARISON(quad_at_most, _mm_cmple_ps, a <= b)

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

/// Of a mask that is not zero.
static inline unsigned first_lane(unsigned mask)
{
    // Two bits of answer for each of the sixteen masks.
    return (0x12131210U >> (2 * mask)) & 3;
}
