// Vectors and elementary functions that give the same bits on every platform.
//
// Of the C library's maths, only what IEEE 754 defines exactly may be used anywhere in src/: sqrt, fabs, floor, ceil
// and their like. Sines, exponentials and powers differ between platforms, so they are computed here.
#pragma once

#include <foeman/base.h>

#include <float.h>
#include <math.h>

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD != 0
#error "Determinism needs strict IEEE arithmetic: no fast-math, and SSE2 in place of x87"
#endif

#define PI 3.14159265358979323846F

typedef foe_vec3 vec3;

/// Positions farther out than this are refused: a float there is too coarse to walk with.
#define FARTHEST_POSITION 1.0e6F

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline float square(float value)
{
    return value * value;
}

static inline float radians(float degrees)
{
    return degrees * (PI / 180);
}

static inline vec3 vec3_add(vec3 a, vec3 b)
{
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec3 vec3_sub(vec3 a, vec3 b)
{
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec3 vec3_scale(vec3 v, float factor)
{
    return (vec3){v.x * factor, v.y * factor, v.z * factor};
}

/// `start + direction * amount`
static inline vec3 vec3_along(vec3 start, vec3 direction, float amount)
{
    return vec3_add(start, vec3_scale(direction, amount));
}

static inline vec3 vec3_lerp(vec3 from, vec3 to, float share)
{
    return vec3_along(from, vec3_sub(to, from), share);
}

static inline vec3 vec3_raised(vec3 v, float height)
{
    return (vec3){v.x, v.y + height, v.z};
}

static inline float vec3_dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vec3 vec3_cross(vec3 a, vec3 b)
{
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

static inline float vec3_distance_squared(vec3 a, vec3 b)
{
    vec3 between = vec3_sub(a, b);
    return vec3_dot(between, between);
}

static inline float vec3_distance(vec3 a, vec3 b)
{
    return sqrtf(vec3_distance_squared(a, b));
}

/// `v` at length 1, or `otherwise` if it is too short to have a direction.
static inline vec3 vec3_direction(vec3 v, vec3 otherwise)
{
    float length = vec3_length(v);
    return length > 1e-6F ? vec3_scale(v, 1 / length) : otherwise;
}

/// False for infinities, for what is not a number, and past FARTHEST_POSITION.
static inline bool vec3_is_sane(vec3 v)
{
    return fabsf(v.x) <= FARTHEST_POSITION && fabsf(v.y) <= FARTHEST_POSITION && fabsf(v.z) <= FARTHEST_POSITION;
}

// The `flat_` functions work on the ground plane, and ignore y. A positive angle turns +X towards +Z.

static inline vec3 flat(vec3 v)
{
    return (vec3){v.x, 0, v.z};
}

static inline float flat_dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.z * b.z;
}

/// Positive if `b` lies at a positive angle from `a`.
static inline float flat_cross(vec3 a, vec3 b)
{
    return a.x * b.z - a.z * b.x;
}

static inline float flat_length(vec3 v)
{
    return sqrtf(flat_dot(v, v));
}

static inline float flat_distance(vec3 a, vec3 b)
{
    return flat_length(vec3_sub(a, b));
}

static inline vec3 flat_direction(vec3 from, vec3 to, vec3 otherwise)
{
    return vec3_direction(flat(vec3_sub(to, from)), otherwise);
}

typedef struct rotation {
    float cos, sin;
} rotation;

/// About the vertical.
static inline vec3 flat_rotate(vec3 v, rotation by)
{
    return (vec3){v.x * by.cos - v.z * by.sin, v.y, v.x * by.sin + v.z * by.cos};
}

/// The cosine and sine of an angle in radians, to within 1e-7.
rotation foe_rotation(float angle);

/// In radians, to within 1e-6. It is 0 at the origin.
float foe_atan2(float y, float x);

/// 2 to that power, which is clamped to what a float can hold.
float foe_exp2(float power);

/// `base` is not negative. 0 to any power is 0.
float foe_power(float base, float exponent);
