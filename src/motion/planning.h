// Finding paths for the movers that wait for one.
#pragma once

#include "motion/motion.h"

/// Admits whole requests, oldest first, until their estimated cost fills the step's budget, and searches in parallel.
void foe_planning_run(motion* self);
