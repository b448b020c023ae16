// Poise and flinching: whether a hit makes its victim reel, and what keeps that from going on for ever.
#pragma once

#include "combat/combat.h"

/// Takes the hit's poise, leaving in it what was lost, and says what the victim does. The caller makes it reel.
foe_reeling foe_composure_take(combat* self, uint32_t slot, foe_hit* blow);

/// It has had enough, and its next attack skips the pause and the roll.
static inline bool composure_strikes_back(const combat* self, uint32_t slot)
{
    return actor_now(self->actors, slot) < combat_defender(self, slot)->strikes_back_until;
}
