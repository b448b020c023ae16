// Starting and ending abilities. Players and agents both come through here.
#pragma once

#include "combat/combat.h"

typedef enum start_verdict {
    START_ALLOWED,
    START_UNABLE, ///< It is dead, down or stunned.
    START_BUSY,
    START_COOLING_DOWN,
    START_NO_TOKEN,
} start_verdict;

/// A walk over the abilities of an actor's type, and then of its loadouts. Zero the last two to begin.
typedef struct ability_walk {
    const combat* combat;
    uint32_t slot;
    uint32_t list;
    int item;
} ability_walk;

/// An index into the catalogue, or NO_SLOT at the end.
uint32_t foe_abilities_next(ability_walk* walk);

/// The first of the actor's abilities with that name or tag that is not cooling down; or else the first that is; or
/// else NO_SLOT. The result is an index into the catalogue.
uint32_t foe_abilities_find(const combat* self, uint32_t slot, foe_name name_or_tag);

micros foe_abilities_ready_at(const combat* self, uint32_t slot, uint32_t index);

/// What using the ability on `target`, which may be NO_SLOT, would ask of the ledger.
token_claim foe_abilities_cost(const combat* self, uint32_t slot, uint32_t index, uint32_t target);

/// Claims the tokens and starts it as the actor's action. A start that fails changes nothing.
start_verdict foe_abilities_start(combat* self, uint32_t slot, uint32_t index, uint32_t target);

/// The one way out of an ability: it returns the tokens and the body. Does nothing if the actor is using none.
void foe_abilities_end(combat* self, uint32_t slot, foe_ability_end reason);

/// Ends the ability that the actor is using, if it no longer has it.
void foe_abilities_drop_lost(combat* self, uint32_t slot, foe_ability_end reason);

/// Aims the run, and tells its user's body what the present part of the timeline demands.
void foe_abilities_steer(combat* self, ability_run* run);

hit_source foe_abilities_source(const combat* self, const ability_run* run);
