// Motion in a world whose ground is the game's. What a worker would have asked of a navmesh, the stepping thread asks
// of the provider, for everyone at once.
#pragma once

#include "motion/motion.h"

/// Puts every request that is pending, and as many new ones as the budget admits, to the game.
void foe_provided_find_paths(motion* self);

/// Before steering: lets those who have left their line take the next corner, and notices walls across a path.
void foe_provided_look_ahead(motion* self);

typedef void body_mover(const motion* self, uint32_t slot, float step);

/// Calls `move` in a parallel stage for each body that Foeman walks, and then brings them all back to the ground.
void foe_provided_move_bodies(const motion* self, body_mover* move);

/// Finds the ground under those of these bodies that the game moves.
void foe_provided_find_ground(const motion* self, const foe_pose* poses, size_t count);

/// The body is somewhere else, so an answer that is on its way would be of no use.
static inline void provided_forget_request(const motion* self, uint32_t slot)
{
    if (self->provider) self->provided[slot].is_pending = false;
}
