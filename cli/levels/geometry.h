// Distances between points. They use only arithmetic and sqrt, which give the same bits on every platform.
#pragma once

#include <foeman/base.h>

#include <math.h>

static inline float distance_between(foe_vec3 a, foe_vec3 b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}

/// As seen from above.
static inline float flat_distance_between(foe_vec3 a, foe_vec3 b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

static inline foe_vec3 at_height(foe_vec3 point, float y)
{
    return (foe_vec3){point.x, y, point.z};
}
