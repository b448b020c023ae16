// Following paths: deciding each body's velocity and facing, and moving those that the game does not.
#pragma once

#include "motion/motion.h"

void foe_walking_step(motion* self);

/// Puts a body where the game says, and finds the ground beneath it.
void foe_walking_place(motion* self, uint32_t slot, vec3 position, bool is_teleport);

/// Finds its ground afresh, after the navmesh has changed under it. It keeps its path.
void foe_walking_find_ground(motion* self, uint32_t slot);

/// Heads it for the corner after this one. There must be one.
void foe_walking_pass_corner(const motion* self, uint32_t slot);
