// Which suspicion meters a player should be shown.
#pragma once

#include "world/world.h"

/// Of the agent's meters that are neither empty nor full, that for `player`, or else the fullest. Null if it has none.
const memory* foe_arcs_meter(const foe_world* world, uint32_t slot, foe_actor player);
