// Boxes, and tests in plan: on the ground plane, ignoring height. "Left" is the side to which flat_cross is positive.
#pragma once

#include "base/maths.h"

#include <foeman/level.h>

/// Holds nothing, and grows to hold whatever is added to it.
#define EMPTY_BOX ((foe_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline foe_box box_union(foe_box a, foe_box b)
{
    return (foe_box){{min_float(a.min.x, b.min.x), min_float(a.min.y, b.min.y), min_float(a.min.z, b.min.z)},
                     {max_float(a.max.x, b.max.x), max_float(a.max.y, b.max.y), max_float(a.max.z, b.max.z)}};
}

static inline foe_box box_with(foe_box box, vec3 point)
{
    return box_union(box, (foe_box){point, point});
}

static inline foe_box box_between(vec3 a, vec3 b)
{
    return box_with((foe_box){a, a}, b);
}

static inline foe_box box_grown(foe_box box, vec3 margin)
{
    return (foe_box){vec3_sub(box.min, margin), vec3_add(box.max, margin)};
}

static inline foe_box triangle_box(const vec3 corners[3])
{
    return box_with(box_between(corners[0], corners[1]), corners[2]);
}

/// Boxes that only touch do not.
static inline bool boxes_overlap_in_plan(foe_box a, foe_box b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.z < b.max.z && b.min.z < a.max.z;
}

/// Positive if `c` is left of the line from `a` to `b`. Rounding may make it zero, but never gives it the wrong sign.
static inline double plan_turn(vec3 a, vec3 b, vec3 c)
{
    return ((double)b.x - (double)a.x) * ((double)c.z - (double)a.z) -
           ((double)b.z - (double)a.z) * ((double)c.x - (double)a.x);
}

/// The dot product of the ways from `a` to `b` and from `a` to `c`.
static inline double plan_dot(vec3 a, vec3 b, vec3 c)
{
    return ((double)b.x - (double)a.x) * ((double)c.x - (double)a.x) +
           ((double)b.z - (double)a.z) * ((double)c.z - (double)a.z);
}

static inline float plan_distance_squared(vec3 a, vec3 b)
{
    vec3 between = vec3_sub(a, b);
    return flat_dot(between, between);
}

/// As vec3_lerp, but it stays on the segment, and gives the ends exactly.
static inline vec3 segment_point(vec3 from, vec3 to, float share)
{
    if (!(share > 0)) return from;
    return share < 1 ? vec3_lerp(from, to, share) : to;
}

static inline vec3 plan_nearest_on_segment(vec3 from, vec3 to, vec3 point)
{
    vec3 along = vec3_sub(to, from);
    vec3 nearest = segment_point(from, to, flat_dot(vec3_sub(point, from), along) / flat_dot(along, along));

    // Along a wall that follows an axis, the other coordinate is kept to the bit, so that a slide does not drift.
    if (along.x == 0) nearest.z = clamp(point.z, min_float(from.z, to.z), max_float(from.z, to.z));
    if (along.z == 0) nearest.x = clamp(point.x, min_float(from.x, to.x), max_float(from.x, to.x));
    return nearest;
}

static inline float plan_gap_squared(vec3 from, vec3 to, vec3 point)
{
    return plan_distance_squared(plan_nearest_on_segment(from, to, point), point);
}
