#include "space/prism.h"

/// Half of the least thickness. Anything thinner could be cut into no navmesh.
#define THINNEST 0.05F

/// Ground that is this near its top is on it, and not in it: the floor above a door.
#define TOP_ALLOWANCE 0.05F

#define HALF_ROOT_TWO 0.70710678F

prism foe_prism_of(const foe_area* area, vec3 facing)
{
    vec3 half = area->half_size;
    float least = max_float(THINNEST - area->radius, 0);
    half = (vec3){max_float(half.x, least), half.y > 0 ? half.y : 2 * FARTHEST_POSITION, max_float(half.z, least)};
    return (prism){area->centre, half, vec3_direction(flat(facing), (vec3){0, 0, 1}), area->radius};
}

prism_slab foe_prism_slab(const prism* self, int index, float margin)
{
    static const float across[PRISM_SLABS] = {0, 1, HALF_ROOT_TWO, -HALF_ROOT_TWO};
    static const float along[PRISM_SLABS] = {1, 0, HALF_ROOT_TWO, HALF_ROOT_TWO};
    vec3 side = {self->facing.z, 0, -self->facing.x};
    return (prism_slab){
        vec3_along(vec3_scale(side, across[index]), self->facing, along[index]),
        fabsf(across[index]) * self->half_size.x + along[index] * self->half_size.z + self->radius + margin,
    };
}

foe_box foe_prism_box(const prism* self, float margin)
{
    float wide = self->half_size.x + self->radius + margin;
    float deep = self->half_size.z + self->radius + margin;
    float x = fabsf(self->facing.x);
    float z = fabsf(self->facing.z);
    vec3 half = {wide * z + deep * x, self->half_size.y, wide * x + deep * z};
    return box_grown((foe_box){self->centre, self->centre}, half);
}

/// Narrows the shares of a segment to those at which a value, which varies evenly along it, is within `reach` of 0.
static bool narrow(float start, float change, float reach, float* first, float* last)
{
    if (change == 0) return fabsf(start) < reach;
    float near = (change > 0 ? -reach : reach) - start;
    float far = (change > 0 ? reach : -reach) - start;
    *first = max_float(*first, near / change);
    *last = min_float(*last, far / change);
    return *first < *last;
}

float foe_prism_first_hit(const prism* self, vec3 from, vec3 to)
{
    vec3 offset = vec3_sub(from, self->centre);
    vec3 along = vec3_sub(to, from);
    float first = 0;
    float last = 1;
    for (int i = 0; i < PRISM_SLABS; i++) {
        prism_slab slab = foe_prism_slab(self, i, 0);
        if (!narrow(flat_dot(offset, slab.normal), flat_dot(along, slab.normal), slab.reach, &first, &last)) return 1;
    }
    return narrow(offset.y, along.y, self->half_size.y, &first, &last) ? first : 1;
}

bool foe_prism_meets(const prism* self, vec3 feet, foe_body_size body)
{
    vec3 offset = vec3_sub(feet, self->centre);
    for (int i = 0; i < PRISM_SLABS; i++) {
        prism_slab slab = foe_prism_slab(self, i, body.radius);
        if (fabsf(flat_dot(offset, slab.normal)) >= slab.reach) return false;
    }
    return offset.y + body.height > -self->half_size.y &&
           offset.y < max_float(self->half_size.y - TOP_ALLOWANCE, 1e-3F);
}
