// Distances between points. They use only arithmetic and sqrt, which give the same bits on every platform.
#pragma once

#include <foeman/places.h>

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

static inline bool area_is_point(const foe_area* area)
{
    return area->radius == 0 && area->half_size.x == 0 && area->half_size.z == 0;
}

/// An area with no height reaches every height.
static inline bool area_contains(const foe_area* area, foe_vec3 point)
{
    foe_vec3 beyond = {
        fmaxf(fabsf(point.x - area->centre.x) - area->half_size.x, 0),
        area->half_size.y > 0 ? fmaxf(fabsf(point.y - area->centre.y) - area->half_size.y, 0) : 0,
        fmaxf(fabsf(point.z - area->centre.z) - area->half_size.z, 0),
    };
    return distance_between(beyond, (foe_vec3){0}) <= area->radius;
}
