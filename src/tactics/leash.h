// The leash, which keeps an agent's fights and searches near its duty.
#pragma once

#include "tactics/duties.h"

/// After it chooses a target: ends a fight that has strayed for too long, and drops a lead beyond the leash.
void foe_leash_review(duties* self, uint32_t slot);

/// Whether it may start a fight with someone at `place`, whom it can strike from `attack_range`.
bool foe_leash_allows(const duties* self, uint32_t slot, vec3 place, float attack_range);

/// Whether it stands beyond its leash.
bool foe_leash_is_strained(const duties* self, uint32_t slot);

/// Zero if it is not on one.
float foe_leash_radius(const duties* self, uint32_t slot);
