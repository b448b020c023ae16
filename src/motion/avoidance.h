// Keeping bodies out of each other's way.
#pragma once

#include "motion/motion.h"

/// The velocity nearest to `wanted` that goes round the bodies ahead, no farther off than `horizon`, and does not
/// press into any that it touches. Bodies that already overlap are eased apart. It writes only to the actor's mover.
vec3 foe_avoid(const motion* self, uint32_t slot, vec3 wanted, float horizon);
