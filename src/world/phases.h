// A boss's phases.
#pragma once

#include "world/world.h"

/// Enters each phase after its present one, up to that one, which its type has.
void foe_phases_enter(foe_world* world, uint32_t slot, uint32_t index);

/// Enters those whose threshold its health has fallen to. It is alive.
void foe_phases_follow_health(foe_world* world, uint32_t slot);

/// Before a think: enters those whose condition holds.
void foe_phases_follow_conditions(foe_world* world, uint32_t slot);

/// Of the phase that it is in, or zero.
foe_name foe_phases_name(const foe_world* world, uint32_t slot);
