// Directions, as seen from above. They use only arithmetic and sqrt, which give the same bits on every platform.
#pragma once

#include "levels/geometry.h"

static inline float flat_dot(foe_vec3 a, foe_vec3 b)
{
    return a.x * b.x + a.z * b.z;
}

/// Of length 1, or `otherwise` if the points are one above the other.
static inline foe_vec3 flat_direction(foe_vec3 from, foe_vec3 to, foe_vec3 otherwise)
{
    float length = flat_distance_between(from, to);
    return length > 0.01F ? (foe_vec3){(to.x - from.x) / length, 0, (to.z - from.z) / length} : otherwise;
}

/// At a right angle to `direction`. `side` is 1 or -1.
static inline foe_vec3 across(foe_vec3 direction, float side)
{
    return (foe_vec3){direction.z * side, 0, -direction.x * side};
}

static inline foe_vec3 point_along(foe_vec3 from, foe_vec3 direction, float times)
{
    return (foe_vec3){from.x + direction.x * times, from.y + direction.y * times, from.z + direction.z * times};
}
