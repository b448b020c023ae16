// Running each agent's brain.
#pragma once

#include "world/world.h"

/// For a new actor, or one that starts its life again.
void foe_minds_reset(foe_world* world, uint32_t slot);

/// One think for each of this step's thinkers, in slot order.
void foe_minds_think(foe_world* world);

/// Exits whatever the agent's brain is running. It starts from its root at its next think.
void foe_minds_interrupt(foe_world* world, uint32_t slot);
