// The gate through which every question to the game passes. It records the answer; and in a replay it gives the
// recorded answer, and asks nobody.
#pragma once

#include <foeman/world.h>

/// A ray_caster's `ask_game`. Whatever the game writes, each fraction comes back from 0 to 1.
void foe_callback_cast_rays(void* gate, const foe_ray* rays, float* fractions, uint32_t count);
