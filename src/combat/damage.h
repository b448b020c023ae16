// What a hit does. All damage passes the one friendly-fire gate here.
#pragma once

#include "combat/combat.h"

/// Whether a weapon stops at this body at all. It passes through its own wielder, the dead, and allies that the gate
/// protects, so these never use up a swing or catch a shot.
bool foe_damage_can_strike(const actors* cast, const hit_source* source, uint32_t victim);

typedef enum hit_outcome { HIT_IGNORED, HIT_WOUNDED, HIT_KILLED } hit_outcome;

/// Takes the health and raises the event. A victim that is killed is marked as dead; the rest is the caller's to do.
hit_outcome foe_damage_apply(actors* cast, const hit* landed);
