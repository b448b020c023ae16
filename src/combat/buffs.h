// Timed changes to an actor's speed, damage, visibility and aggression.
#pragma once

#include "combat/combat.h"

/// It replaces one from the same ability; or with no room, the one nearest its end.
void foe_buffs_add(combat* self, uint32_t slot, foe_name from, buff_effect factors, micros duration);
void foe_buffs_remove(combat* self, uint32_t slot, foe_name from);

/// Drops those whose time is up.
void foe_buffs_expire(combat* self, uint32_t slot);

buff_effect foe_buffs_total(const combat* self, uint32_t slot);

/// Tells its mover what its buffs and its guard now do to its speed, and the senses how well it shows.
void foe_buffs_set_pace(combat* self, uint32_t slot);
