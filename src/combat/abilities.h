// Starting and ending abilities. Players and agents both come through here.
#pragma once

#include "combat/combat.h"

typedef enum start_verdict {
    START_ALLOWED,
    START_UNABLE, ///< It is dead, down, reeling or between phases.
    START_BUSY,
    START_COOLING_DOWN,
    START_CANNOT_PAY,
    START_NO_TOKEN,
    START_NO_ROOM,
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

/// When its cooldown is over. A passive one is not ready while it runs, either.
micros foe_abilities_ready_at(const combat* self, uint32_t slot, uint32_t index);

/// What using the ability on `target`, which may be NO_SLOT, would ask of the ledger.
token_claim foe_abilities_cost(const combat* self, uint32_t slot, uint32_t index, uint32_t target);

/// Whether it has the vitals to pay, and room for what it would summon.
bool foe_abilities_can_afford(const combat* self, uint32_t slot, uint32_t index);

/// Pays, claims the tokens and starts it. A start that fails changes nothing.
start_verdict foe_abilities_start(combat* self, uint32_t slot, uint32_t index, uint32_t target,
                                  foe_ability_run* started);

/// Starts it whatever it costs, and takes nothing. The actor has no action. Null if there is no room.
foe_ability_run foe_abilities_force(combat* self, uint32_t slot, uint32_t index, uint32_t target);

/// Starts an agent's pause between attacks, as after an ability that ended in that way.
void foe_abilities_start_pause(combat* self, uint32_t slot, const ability* used, foe_ability_end reason);

/// The one way out of an ability: it gives back its tokens, its windows, its locks and the body. Does nothing if the
/// run has ended.
void foe_abilities_end(combat* self, foe_ability_run id, foe_ability_end reason);

/// Ends all that the actor is running, or all that is not passive.
void foe_abilities_interrupt(combat* self, uint32_t slot, bool spares_passives);

/// Ends the runs of abilities that the actor no longer has.
void foe_abilities_drop_lost(combat* self, uint32_t slot, foe_ability_end reason);

/// The effect of that kind that one of the actor's runs is in the midst of, or null.
const effect* foe_abilities_present_effect(const combat* self, uint32_t slot, effect_kind kind);

/// `name` may be zero, or no longer that of an ability.
hit_source foe_abilities_source(const combat* self, uint32_t slot, foe_name name);

/// What an effect's `damage`, which may be negative, comes to in that actor's hands.
float foe_abilities_scale(const combat* self, uint32_t slot, float damage);

static inline hit_source run_source(const combat* self, const ability_run* run)
{
    return foe_abilities_source(self, id_slot(run->user), self->abilities->names[run->ability]);
}
