// Keeping a body from pressing into those that it touches.
#pragma once

#include "motion/surroundings.h"

/// The velocity nearest to `wanted`, and no faster than `top_speed`, that its neighbours leave room for in this step.
/// Bodies that already overlap are eased apart. It writes only to the actor's mover.
vec3 foe_contact_restrain(const motion* self, uint32_t slot, const surroundings* around, vec3 wanted, float top_speed);
