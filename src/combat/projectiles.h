// Shots in flight. They keep the world's time, not their source's.
#pragma once

#include "combat/combat.h"

/// Fires from the user's eyes at the run's aim. It first moves in the next step.
void foe_projectiles_launch(combat* self, const ability_run* run, const projectile_effect* shot, int index);

/// Moves each one step, as far as the first wall or the first body that it can hurt.
void foe_projectiles_fly(combat* self);

/// Wakes the sleepers whom a projectile could strike in the next `seconds`.
void foe_projectiles_rouse_sleepers(combat* self, float seconds);
