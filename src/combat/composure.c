// Not flinching at one hit would not be enough: the next would stop the blow that answers it. So from the hit that is
// one too many until that blow has landed, or its chance has passed, the agent neither flinches nor staggers.
#include "combat/composure.h"

#include "actor/vitals.h"
#include "combat/guard.h"

/// How long an agent has, once it can act, to start striking back.
#define STRIKE_BACK_TIME (2 * SECOND)

static bool is_committed(const combat* self, const ability_run* action)
{
    return action && action->played < ability_active_until(combat_ability(self, action->ability));
}

/// Counts the hit. True if it is the one too many.
static bool has_had_enough(combat* self, uint32_t slot)
{
    const flinch_settings* settings = &fighter_settings_of(self, slot)->flinch;
    defender* own = combat_edit_defender(self, slot);
    micros now = actor_now(self->actors, slot);
    if (own->row == 0 || now >= own->row_until) {
        uint32_t least = (uint32_t)settings->threshold.min;
        own->row = 0;
        own->threshold = (uint8_t)(least + random_below(actor_dice(self->actors, slot, DICE_REACTION),
                                                        (uint32_t)settings->threshold.max - least + 1));
    }
    own->row_until = now + from_seconds(settings->window);
    if (++own->row < own->threshold) return false;
    own->row = 0;
    return true;
}

static bool loses_its_poise(combat* self, uint32_t slot, foe_hit* blow, bool stands_firm)
{
    const poise_settings* settings = &fighter_settings_of(self, slot)->poise;
    vital* poise = actor_edit_vital(self->actors, slot, VITAL_POISE);
    micros now = actor_now(self->actors, slot);
    bool is_exposed = poise->max > 0 && blow->poise > 0 && now >= combat_defender(self, slot)->poise_safe_until;
    float most = stands_firm ? max_float(poise->value - 0.01F * poise->max, 0) : poise->value;
    blow->poise = is_exposed ? foe_vital_take(self->actors, slot, poise, min_float(blow->poise, most)) : 0;
    if (!is_exposed || poise->value > 0) return false;

    poise->value = poise->max;
    combat_edit_defender(self, slot)->poise_safe_until =
        now + from_seconds(settings->stagger_time + settings->safe_time);
    return true;
}

foe_reeling foe_composure_take(combat* self, uint32_t slot, foe_hit* blow)
{
    const actors* cast = self->actors;
    const fighter_settings* settings = fighter_settings_of(self, slot);
    ability_run* action = combat_action(self, slot);
    bool stands_firm = composure_strikes_back(self, slot) || (is_committed(self, action) && action->is_strike_back);
    bool staggers = loses_its_poise(self, slot, blow, stands_firm);
    bool breaks_guard = blow->flags & FOE_HIT_BROKE_GUARD;
    staggers |= breaks_guard;
    if (!staggers && (blow->flags & FOE_HIT_BLOCKED || stands_firm || blow->amount == 0)) return FOE_REELING_STEADY;

    if (actor_is(cast, slot, BODY_AGENT) && has_had_enough(self, slot)) {
        float stagger_time = breaks_guard ? settings->guard.break_time : settings->poise.stagger_time;
        micros able_at = actor_now(cast, slot) + (staggers ? from_seconds(stagger_time) : 0);
        if (is_committed(self, action) && !staggers) {
            action->is_strike_back = true;
        } else {
            combat_edit_defender(self, slot)->strikes_back_until =
                later(able_at, combat_defender(self, slot)->reels_until) + STRIKE_BACK_TIME;
        }
        return staggers ? FOE_REELING_STAGGERED : FOE_REELING_STEADY;
    }
    if (staggers) return FOE_REELING_STAGGERED;

    bool may_raise = actor_is(cast, slot, BODY_AGENT) && !guard_is_up(self, slot) && foe_guard_can_raise(self, slot);
    if (may_raise && random_chance(actor_dice(cast, slot, DICE_REACTION), settings->guard.raise_chance)) {
        foe_guard_raise(self, slot, false);
        return FOE_REELING_STEADY;
    }
    bool is_armoured = is_committed(self, action) && combat_ability(self, action->ability)->unflinching;
    return settings->flinch.enabled && !is_armoured && !actor_is(cast, slot, BODY_REELING) ? FOE_REELING_FLINCHING
                                                                                           : FOE_REELING_STEADY;
}
