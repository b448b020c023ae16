// The shape of a blocker: an upright box, turned about y, whose corners are cut off to stand for a rounding.
#pragma once

#include "base/state.h"
#include "space/geometry.h"

#include <foeman/places.h>

/// Each is the space between two upright planes, the same distance either side of the centre.
enum { PRISM_SLABS = 4 };

STATE_BEGIN
typedef struct prism {
    vec3 centre;
    vec3 half_size;
    vec3 facing; ///< Flat, and of length 1.
    float radius;
} prism;
STATE_END

typedef struct prism_slab {
    vec3 normal;
    float reach;
} prism_slab;

prism foe_prism_of(const foe_area* area, vec3 facing);

/// Grown by `margin` in plan.
prism_slab foe_prism_slab(const prism* self, int index, float margin);
foe_box foe_prism_box(const prism* self, float margin);

/// How far along the segment it is first inside, from 0 to 1. It is 1 if it never is.
float foe_prism_first_hit(const prism* self, vec3 from, vec3 to);

/// Whether a body of that size, standing there, would be in it.
bool foe_prism_meets(const prism* self, vec3 feet, foe_body_size body);
