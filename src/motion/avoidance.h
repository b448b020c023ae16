// Keeping bodies out of each other's way.
#pragma once

#include "motion/motion.h"

/// The velocity nearest to `wanted` that goes round the bodies ahead, no farther off than `horizon`, and does not
/// press into any that it touches. Bodies that already overlap are eased apart. It writes only to the actor's own
/// state.
vec3 foe_avoid(const motion* self, uint32_t slot, vec3 wanted, float horizon);

/// Brings a body's `squeeze` up to date, once all have moved. `is_stalled` means that it is getting nowhere.
void foe_avoid_ease(const motion* self, uint32_t slot, bool is_stalled);
