// Resolving hits. It takes two passes, so that two who strike each other in one step both land their blows: the first
// changes only vitals, and the second is all that follows, which interrupts.
#pragma once

#include "combat/combat.h"

#define HIT_INPUT_FLAGS (FOE_HIT_EXACT | FOE_HIT_HURTS_ALLIES | FOE_HIT_UNBLOCKABLE | FOE_HIT_UNPARRIABLE)

STATE_BEGIN
typedef struct held_hit {
    hit waiting;
    micros expires_at;
    uint32_t turn;         ///< Of those that wait for one victim, a later hit has a higher one.
    uint32_t is_overtaken; ///< A later one has been reported.
} held_hit;
STATE_END

/// The hits that wait for the game to report.
typedef struct held_hits {
    slot_pool slots;
    held_hit* all;
} held_hits;

void foe_harm_init(held_hits* self, state_table* table, uint32_t capacity);

/// The two passes over the queue of hits. The second empties it.
void foe_harm_resolve(foe_world* world);
void foe_harm_settle(foe_world* world);

/// Takes up a hit that the game has reported. False if it is not waiting.
bool foe_harm_resume(foe_world* world, foe_held_hit id, float health);

/// Drops those that wait for an actor whose life ends or starts again.
void foe_harm_forget(foe_world* world, uint32_t slot);

/// Drops those that have waited too long.
void foe_harm_expire(foe_world* world);

/// After the game has changed an actor's health: death, or phases.
void foe_harm_follow_health(foe_world* world, uint32_t slot);
