// Bringing an actor into the world, for the game, a spawner or another actor.
#pragma once

#include "world/world.h"

typedef struct spawn_order {
    foe_name type, faction, tier; ///< The last two may be zero, for the type's.
    int32_t level;                ///< May be FOE_LEVEL_OF_TYPE.
    uint32_t flags;               ///< Of BODY_GAME_PARTS and BODY_CROUCHED.
    vec3 position, facing;
    uint64_t user_data;
    uint64_t maker; ///< A spawner, an actor, or null.
} spawn_order;

/// On failure nothing has changed, and `error`, which may be null, says why.
foe_status foe_spawn(foe_world* world, const spawn_order* order, uint32_t* slot, foe_error* error);

/// Gives an agent that is starting its life the lookout that its type asks for.
void foe_spawn_lookout(foe_world* world, uint32_t slot);
