// A blast: a hit on every body within a sphere that no wall shields.
#pragma once

#include "combat/combat.h"

/// The crowd is indexed.
void foe_burst(combat* self, const hit_source* source, vec3 centre, float radius, float damage);
