// Being unable to act: flinching, staggering, stunned, launched or down.
#pragma once

#include "world/world.h"

typedef struct reel {
    foe_reeling kind;
    float seconds;
    word reason;
    vec3 direction; ///< For a launch, its velocity.
} reel;

/// The dead, and a boss between phases, ignore it.
void foe_reeling_begin(foe_world* world, uint32_t slot, reel order);

/// Ends it at once, and leaves the actor's state to the caller.
void foe_reeling_clear(foe_world* world, uint32_t slot);

/// Ends whatever has run its time for those who are awake: reeling, buffs and spells of guarding. Vitals regenerate.
void foe_reeling_recover(foe_world* world);

/// One who goes down stops what it is doing until it is up again, and those who hunt it turn elsewhere.
void foe_reeling_set_downed(foe_world* world, uint32_t slot, bool is_down);
