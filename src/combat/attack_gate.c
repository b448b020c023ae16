#include "combat/attack_gate.h"

#include "combat/abilities.h"
#include "combat/composure.h"

/// A roll that passed stands through the next think, in which a task that it ended may hand over to the attack.
#define RESOLVE_TIME (150 * MILLISECOND)

/// How far towards certain, or towards never, aggression can move the chance of an attack.
#define BOLDEST_SHIFT 0.6F

/// A waiter is still engaged if it has seen its target this lately, and is within this share of its farthest band.
#define ENGAGED_UNSEEN_TIME (1500 * MILLISECOND)
#define ENGAGED_RANGE_SHARE 1.5F

foe_range foe_gate_range(const combat* self, uint32_t slot, uint32_t index)
{
    const foe_range* own = combat_ability(self, index)->range;
    if (own) return (foe_range){own->min < own->max ? own->min : 0, own->max};
    const combat_settings* settings = combat_settings_of(self, slot);
    return (foe_range){settings->min_attack_range, settings->attack_range};
}

float foe_gate_longest_range(const combat* self, uint32_t slot)
{
    float longest = 0;
    ability_walk walk = {self, slot, 0, 0};
    for (uint32_t index = foe_abilities_next(&walk); index != NO_SLOT; index = foe_abilities_next(&walk)) {
        const ability* held = combat_ability(self, index);
        if (held->threat_reach > 0 && held->kind != KIND_REACTION)
            longest = max_float(longest, foe_gate_range(self, slot, index).max);
    }
    return longest > 0 ? longest : combat_settings_of(self, slot)->attack_range;
}

static float chance_at(float base, foe_range range, float distance)
{
    float remoteness = range.max > range.min ? (distance - range.min) / (range.max - range.min) : 0;
    return base + (1 - base) * (1 - remoteness);
}

bool foe_gate_is_ready(const combat* self, uint32_t slot, uint32_t index)
{
    const fighter* attacker = &self->fighters[slot];
    micros now = actor_now(self->actors, slot);
    return !attacker->action && (now >= attacker->pause_until || composure_strikes_back(self, slot)) &&
           now >= foe_abilities_ready_at(self, slot, index);
}

static void deny(combat* self, const token_claim* claim)
{
    uint32_t slot = claim->holder;
    fighter* attacker = &self->fighters[slot];
    random_stream dice = actor_dice(self->actors, slot, DICE_RETRY);
    agent_trace* trace = actor_trace(self->actors, slot);
    if (trace) trace->denied = foe_ledger_explain(&self->ledger, claim);
    attacker->retry_at =
        actor_now(self->actors, slot) + random_duration(dice, combat_settings_of(self, slot)->retry_time);
    attacker->waits_for = actor_id(self->actors, claim->target);
    attacker->resolved_until = 0;
    if (self->ledger.entries[slot].waits_at == 0) attacker->turns_kept = 0;
    foe_ledger_wait(&self->ledger, claim);
    attacker->was_called = ledger_is_called(&self->ledger, slot);
}

static bool could_have_tokens(combat* self, const token_claim* claim)
{
    const fighter* attacker = &self->fighters[claim->holder];
    bool is_newly_called = ledger_is_called(&self->ledger, claim->holder) && !attacker->was_called;

    // In the middle of a combo it goes as soon as the gap is over: a retry would let others start one gap after
    // another.
    bool is_in_combo = attacker->turns_kept > 0 && ledger_is_called(&self->ledger, claim->holder);
    if (actor_now(self->actors, claim->holder) < attacker->retry_at && !is_newly_called && !is_in_combo) return false;
    if (foe_ledger_judge(&self->ledger, claim) == TOKENS_GRANTED) return true;
    deny(self, claim);
    return false;
}

static bool takes_the_opening(combat* self, uint32_t slot, foe_range range, float distance)
{
    fighter* attacker = &self->fighters[slot];
    micros now = actor_now(self->actors, slot);
    if (ledger_is_called(&self->ledger, slot) || now < attacker->resolved_until || composure_strikes_back(self, slot))
        return true;
    if (now < attacker->roll_at) return false;

    const combat_settings* settings = combat_settings_of(self, slot);
    float chance = chance_at(settings->attack_probability, range, distance);
    float boldness = combat_boldness(self, slot);
    chance += BOLDEST_SHIFT * boldness * (boldness > 0 ? 1 - chance : chance);
    bool is_taken = random_chance(actor_dice(self->actors, slot, DICE_ATTACK), chance);
    if (is_taken) {
        attacker->resolved_until = now + RESOLVE_TIME;
    } else {
        attacker->roll_at = now + from_seconds(settings->hesitation * self->tone.scales.reaction_time);
        agent_trace* trace = actor_trace(self->actors, slot);
        if (trace) trace->rolled_at = self->actors->time.now;
        if (trace) trace->chance = chance;
    }
    return is_taken;
}

static foe_attack_verdict judge(combat* self, uint32_t slot, uint32_t index)
{
    const memory* target = senses_target(self->senses, slot);
    foe_range range = foe_gate_range(self, slot, index);
    float distance = combat_distance(self, slot, target);
    if (distance > range.max) return FOE_ATTACK_TOO_FAR;
    if (distance < range.min) return FOE_ATTACK_TOO_CLOSE;
    if (!foe_gate_is_ready(self, slot, index)) return FOE_ATTACK_COOLING_DOWN;
    if (!memory_in_sight(target)) return FOE_ATTACK_NO_SIGHT;

    token_claim claim = foe_abilities_cost(self, slot, index, id_slot(target->actor));
    if (!could_have_tokens(self, &claim)) return FOE_ATTACK_NO_TOKEN;

    // Last, so that how crowded a target is never changes which numbers an agent draws.
    return takes_the_opening(self, slot, range, distance) ? FOE_ATTACK_ALLOWED : FOE_ATTACK_HESITATED;
}

foe_attack_verdict foe_gate_judge(combat* self, uint32_t slot, uint32_t index)
{
    foe_attack_verdict verdict = judge(self, slot, index);
    self->fighters[slot].verdict = (uint8_t)verdict;
    agent_trace* trace = actor_trace(self->actors, slot);
    if (trace) trace->gated_ability = self->abilities->names[index];
    return verdict;
}

foe_ability_run foe_gate_commit(combat* self, uint32_t slot, uint32_t index)
{
    const memory* target = senses_target(self->senses, slot);

    foe_ability_run started = 0;
    start_verdict verdict = foe_abilities_start(self, slot, index, id_slot(target->actor), &started);
    if (verdict == START_NO_TOKEN) {
        token_claim claim = foe_abilities_cost(self, slot, index, id_slot(target->actor));
        deny(self, &claim);
        self->fighters[slot].verdict = FOE_ATTACK_NO_TOKEN;
    }
    if (!started) return 0;

    ability_run* run = combat_run(self, started);
    fighter* attacker = &self->fighters[slot];
    const ability* used = combat_ability(self, index);
    run->pauses = used->kind != KIND_PASSIVE;
    run->is_strike_back = composure_strikes_back(self, slot);
    attacker->resolved_until = 0;
    if (combat_defender(self, slot)->strikes_back_until) combat_edit_defender(self, slot)->strikes_back_until = 0;

    // One that leaves it free still counts as its attack until it ends; but it fights on under a passive one.
    if (used->kind == KIND_FIRE_AND_FORGET) attacker->pause_until = NEVER;
    if (used->kind == KIND_PASSIVE) foe_abilities_start_pause(self, slot, used, FOE_ABILITY_COMPLETED);
    foe_ledger_stop_waiting(&self->ledger, slot);
    return started;
}

void foe_gate_queue_early(combat* self, uint32_t slot, uint32_t index)
{
    const memory* target = senses_target(self->senses, slot);
    if (self->ledger.entries[slot].waits_at != 0) return;
    token_claim claim = foe_abilities_cost(self, slot, index, id_slot(target->actor));
    if (foe_ledger_judge(&self->ledger, &claim) == TOKENS_TAKEN) deny(self, &claim);
}

void foe_gate_review(combat* self, uint32_t slot)
{
    const memory* target = senses_target(self->senses, slot);
    if (!target || !memory_in_sight(target)) self->fighters[slot].unseen_at = actor_now(self->actors, slot);
    if (self->ledger.entries[slot].waits_at == 0) return;

    const combat_settings* settings = combat_settings_of(self, slot);
    float farthest = max_float(max_float(settings->engagement_range, settings->attack_range), settings->strafe_radius);
    bool is_engaged = target && target->actor == self->fighters[slot].waits_for &&
                      time_since_stamp(target->seen_at, actor_now(self->actors, slot)) <= ENGAGED_UNSEEN_TIME &&
                      combat_distance(self, slot, target) <= ENGAGED_RANGE_SHARE * farthest;
    if (!is_engaged) foe_ledger_stop_waiting(&self->ledger, slot);
}
