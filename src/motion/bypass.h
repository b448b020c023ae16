// Finding a way round bodies that stand still, when steering has found none.
#pragma once

#include "motion/motion.h"

/// Gives a mover that is stalled on its path a few points to pass through first, if that would get it by. It reads
/// other bodies, and writes only its own mover.
void foe_bypass_seek(const motion* self, uint32_t slot);

/// The point of its bypass that it should head for, having dropped those that it has reached. False if none is left.
bool foe_bypass_next(const motion* self, uint32_t slot, vec3* point);
