// Points, circles and boxes, as one shape.
#pragma once

#include "base/maths.h"
#include "base/random.h"

#include <foeman/places.h>

static inline bool area_is_sane(const foe_area* self)
{
    vec3 half = self->half_size;
    return vec3_is_sane(self->centre) && vec3_is_sane(half) && half.x >= 0 && half.y >= 0 && half.z >= 0 &&
           self->radius >= 0 && self->radius <= FARTHEST_POSITION;
}

static inline bool area_is_point(const foe_area* self)
{
    return self->radius == 0 && self->half_size.x == 0 && self->half_size.z == 0;
}

/// The radius of a circle that holds it.
static inline float area_extent(const foe_area* self)
{
    return flat_length(self->half_size) + self->radius;
}

/// On the ground plane. It is 0 inside.
static inline float area_distance(const foe_area* self, vec3 point)
{
    vec3 beyond = {max_float(fabsf(point.x - self->centre.x) - self->half_size.x, 0), 0,
                   max_float(fabsf(point.z - self->centre.z) - self->half_size.z, 0)};
    return max_float(flat_length(beyond) - self->radius, 0);
}

static inline bool area_holds(const foe_area* self, vec3 point)
{
    bool is_level = self->half_size.y == 0 || fabsf(point.y - self->centre.y) <= self->half_size.y;
    return is_level && area_distance(self, point) == 0;
}

/// At the height of its centre.
static inline vec3 area_sample(const foe_area* self, random_stream dice)
{
    vec3 point = self->centre;
    point.x += self->half_size.x * random_between(dice, -1, 1);
    point.z += self->half_size.z * random_between(dice, -1, 1);
    rotation bearing = foe_rotation(random_between(dice, -PI, PI));
    return vec3_along(point, (vec3){bearing.cos, 0, bearing.sin}, self->radius * sqrtf(random_unit(dice)));
}
