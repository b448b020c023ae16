// Harm to an area: bursts, and hazards that linger.
#pragma once

#include "combat/combat.h"

/// A blast, now, on every body within a sphere that no wall shields. The crowd is indexed.
void foe_zones_burst(combat* self, const hit_source* source, vec3 centre, float radius, float damage);

/// Places an effect's burst or hazard on the ground. Its source exists.
void foe_zones_add(combat* self, const hit_source* source, vec3 ground, const effect* part);

/// Sets off those that are due, and drops those that are over. The crowd is indexed.
void foe_zones_burn(combat* self);

/// Wakes the sleepers who lie in one.
void foe_zones_rouse_sleepers(combat* self);
