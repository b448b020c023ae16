// Finding paths for the movers that wait for one.
#pragma once

#include "motion/motion.h"

/// Admits whole requests, oldest first, until their estimated cost fills the step's budget, and searches in parallel.
void foe_planning_run(motion* self);

/// Sets a mover on a path, whose corners it already holds.
void foe_planning_adopt(const motion* self, uint32_t slot, const nav_path* path, bool ends_at_link);

/// After that, on the stepping thread: a path with one corner needs no row.
void foe_planning_give_back_room(const motion* self, uint32_t slot);
