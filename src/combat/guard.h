// Guards. The wait before one can be raised again is kept here, so it follows every way of dropping it.
#pragma once

#include "combat/combat.h"

/// It has a guard that is up, or whose wait is over.
bool foe_guard_is_ready(const combat* self, uint32_t slot);

/// That, and it is free to act.
bool foe_guard_can_raise(const combat* self, uint32_t slot);

/// Raises a guard that is ready: until it is lowered, or for one of an agent's own spells.
void foe_guard_raise(combat* self, uint32_t slot, bool is_held);

/// Does nothing if it is down.
void foe_guard_lower(combat* self, uint32_t slot);

/// Ends a spell whose time is up.
void foe_guard_tire(combat* self, uint32_t slot);

/// Blocks the hit if the guard is up and faces it, and breaks if that empties its pool.
void foe_guard_meet(combat* self, uint32_t slot, foe_hit* blow);

static inline bool guard_is_up(const combat* self, uint32_t slot)
{
    return combat_defender(self, slot)->guard_until != 0;
}

/// Whether a blow that travels that way comes from within `half_angle` of the body's facing. One from nowhere does not.
static inline bool body_faces_blow(const body* own, vec3 direction, float half_angle)
{
    float length = flat_length(direction);
    return length > 0 && -flat_dot(own->facing, direction) >= (foe_rotation(radians(half_angle)).cos - 1e-6F) * length;
}
