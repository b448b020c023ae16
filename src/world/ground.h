// Keeping bodies and paths right when the ground changes under them.
#pragma once

#include "world/world.h"

/// Everyone's path may now be wrong. If the navmeshes are new, so is where everyone stands.
void foe_ground_adapt(foe_world* world, bool is_new);

/// Adopts a plan for the overlay, and adapts to it.
void foe_ground_adopt(foe_world* world, const groundwork* plan);

/// Derives the overlay afresh from its state, and moves nobody. False if memory ran out.
bool foe_ground_rebuild(foe_world* world);

/// Tells apart levels on which a nav_point would mean different things.
uint64_t foe_ground_digest(const foe_level* level);
