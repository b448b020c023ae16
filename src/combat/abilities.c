#include "combat/abilities.h"

#include "actor/loadouts.h"
#include "actor/tags.h"
#include "actor/vitals.h"
#include "base/names.h"
#include "combat/buffs.h"
#include "combat/guard.h"
#include "combat/stance.h"
#include "combat/windows.h"

/// So that no combo can shut out the line for good.
enum { LONGEST_COMBO = 8 };

micros foe_abilities_ready_at(const combat* self, uint32_t slot, uint32_t index)
{
    const ability* used = combat_ability(self, index);
    const cooldown* cooldowns = sparse_read(self->cooldowns, slot);
    micros ready_at = 0;
    for (uint32_t i = 0; used->cooldown > 0 && i < self->limits.cooldowns; i++) {
        if (cooldowns[i].ability == index) ready_at = later(ready_at, cooldowns[i].ready_at);
    }
    if (used->kind != KIND_PASSIVE) return ready_at;
    for (uint32_t run = chain_first(&self->fighters[slot].runs); run != NO_SLOT;
         run = chain_next(self->run_links, run)) {
        if (self->runs[run].ability == index)
            ready_at = later(ready_at, self->runs[run].started + ability_length(used));
    }
    return ready_at;
}

/// There is a place for each ability with a cooldown that an actor can have at once. If it has changed loadouts so fast
/// that all are taken, the cooldown nearest its end gives way.
static void start_cooldown(combat* self, uint32_t slot, uint32_t index)
{
    micros length = from_seconds(combat_ability(self, index)->cooldown);
    if (length == 0) return;
    cooldown* cooldowns = sparse_edit(self->cooldowns, slot);
    cooldown* place = &cooldowns[0];
    for (uint32_t i = 1; i < self->limits.cooldowns; i++) {
        if (cooldowns[i].ready_at < place->ready_at) place = &cooldowns[i];
    }
    *place = (cooldown){.ready_at = actor_now(self->actors, slot) + length, .ability = index};
}

uint32_t foe_abilities_next(ability_walk* walk)
{
    const actors* cast = walk->combat->actors;
    for (;; walk->list++, walk->item = 0) {
        const loadout* held = walk->list > 0 ? actor_loadout(cast, walk->slot, walk->list - 1) : NULL;
        if (walk->list > 0 && !held) return NO_SLOT;
        const foe_list* indices =
            held ? &held->ability_indices : actor_settings(cast, walk->slot, walk->combat->layout.abilities);
        if (walk->item < indices->count) return ((const uint32_t*)indices->items)[walk->item++];
    }
}

uint32_t foe_abilities_find(const combat* self, uint32_t slot, foe_name name_or_tag)
{
    uint32_t cooling = NO_SLOT;
    ability_walk walk = {self, slot, 0, 0};
    for (uint32_t index = foe_abilities_next(&walk); index != NO_SLOT; index = foe_abilities_next(&walk)) {
        if (!foe_ability_is_called(self->abilities, index, name_or_tag)) continue;
        if (foe_abilities_ready_at(self, slot, index) <= actor_now(self->actors, slot)) return index;
        if (cooling == NO_SLOT) cooling = index;
    }
    return cooling;
}

token_claim foe_abilities_cost(const combat* self, uint32_t slot, uint32_t index, uint32_t target)
{
    token_claim claim = {.holder = slot, .target = target};
    const combat_settings* settings = combat_settings_of(self, slot);
    const foe_map* tokens = &combat_ability(self, index)->tokens;
    bool is_free = combat_ignores_budget(self, slot) || combat_ability(self, index)->kind == KIND_REACTION;
    for (int i = 0; i < tokens->count && !is_free; i++) {
        foe_claim_require(&self->ledger, &claim, tokens->names[i], ((const int32_t*)tokens->items)[i]);
        foe_claim_require(&self->ledger, &claim, tokens->names[i], settings->attack_weight);
    }
    return claim;
}

bool foe_abilities_can_afford(const combat* self, uint32_t slot, uint32_t index)
{
    const actors* cast = self->actors;
    const ability* wanted = combat_ability(self, index);
    for (int i = 0; i < wanted->costs.count; i++) {
        const vital* pool = foe_vitals_find(cast, slot, wanted->costs.names[i]);
        if (!foe_vital_can_pay(cast, slot, pool, ((const float*)wanted->costs.items)[i])) return false;
    }
    for (int i = 0; i < wanted->effects.count; i++) {
        const summon_effect* summon = ability_effect(wanted, i)->summon;
        if (summon && actor_extras_of(cast, slot)->brood >= (uint32_t)summon->max_alive) return false;
    }
    return true;
}

static void note_start(fighter* user, foe_name name)
{
    if (user->last_ability != name) user->repeats = 0;
    if (user->repeats < UINT8_MAX) user->repeats++;
    user->last_ability = name;
    user->starts++;
}

static bool has_effect(const ability* used, effect_kind kind)
{
    for (int i = 0; i < used->effects.count; i++) {
        if (ability_effect(used, i)->kind == kind) return true;
    }
    return false;
}

static void announce(combat* self, const ability_run* run)
{
    uint32_t slot = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    if (used->routine) actor_mark(self->actors, slot, BODY_SCRIPTED, true);
    foe_ability_start_event* event = &foe_actors_emit(self->actors, FOE_EVENT_ABILITY_START, slot)->ability_start;
    event->run = combat_run_id(self, run);
    event->target = run->target;
    event->ability = self->abilities->names[run->ability];
    event->token_count = foe_ledger_costs(&self->ledger, run->lease, event->tokens);
    if (used->threat_reach == 0 || used->lands_at == 0) return;

    telegraph warning = {run->user, run->target, self->abilities->names[run->ability],
                         .seconds = to_seconds(used->lands_at), .reach = used->threat_reach};
    foe_actors_emit(self->actors, FOE_EVENT_TELEGRAPH, slot)->telegraph =
        (foe_telegraph_event){run->target, warning.ability, warning.seconds};
    foe_buffer_append(&self->telegraphs, &warning, sizeof warning);
}

static foe_ability_run begin(combat* self, uint32_t slot, uint32_t index, uint32_t target, foe_lease tokens)
{
    actors* cast = self->actors;
    const ability* used = combat_ability(self, index);
    uint32_t run_slot = foe_slots_take(&self->run_slots);
    ability_run* run = &self->runs[run_slot];
    *run = (ability_run){
        .user = actor_id(cast, slot),
        .target = actor_id(cast, target),
        .lease = tokens,
        .window_from = -1,
        .started = actor_now(cast, slot),
        .played = -1,
        .hold_at = used->routine ? later(ability_active_until(used) - 1, ability_active_from(used)) : NEVER,
        .last_position = cast->bodies[slot].position,
        .last_facing = cast->bodies[slot].facing,
        .ability = index,
        .is_animated = ability_blocks(used) && actor_is(cast, slot, FOE_GAME_ANIMATES),
    };
    if (run->is_animated) run->hold_at = ability_active_from(used) - 1;
    chain_append(&self->fighters[slot].runs, self->run_links, run_slot);
    foe_stance_take_aim(self, run, true);
    if (ability_blocks(used)) {
        self->fighters[slot].action = combat_run_id(self, run);
        note_start(&self->fighters[slot], self->abilities->names[index]);
        if (!has_effect(used, EFFECT_GUARD)) foe_guard_lower(self, slot);
        foe_stance_hold(self, run, 0);
    }
    announce(self, run);
    return combat_run_id(self, run);
}

static bool takes_over(const combat* self, const ability* wanted, const ability_run* action)
{
    return wanted->kind == KIND_REACTION && combat_ability(self, action->ability)->kind != KIND_REACTION &&
           !action->is_leaping;
}

static start_verdict judge_start(const combat* self, uint32_t slot, uint32_t index)
{
    const ability* wanted = combat_ability(self, index);
    if (actor_is(self->actors, slot, BODY_DEAD | BODY_REELING | BODY_DOWNED | BODY_CHANGING)) return START_UNABLE;
    if (self->fighters[slot].action && ability_blocks(wanted) && !takes_over(self, wanted, combat_action(self, slot)))
        return START_BUSY;
    if (actor_now(self->actors, slot) < foe_abilities_ready_at(self, slot, index)) return START_COOLING_DOWN;
    if (has_effect(wanted, EFFECT_GUARD) && !foe_guard_is_ready(self, slot)) return START_COOLING_DOWN;
    if (!foe_abilities_can_afford(self, slot, index)) return START_CANNOT_PAY;
    return slots_have_room(&self->run_slots) ? START_ALLOWED : START_NO_ROOM;
}

static void cancel_those_broken_by(combat* self, uint32_t slot, uint32_t index)
{
    for (uint32_t run = chain_first(&self->fighters[slot].runs), next = 0; run != NO_SLOT; run = next) {
        next = chain_next(self->run_links, run);
        foe_name breaker = combat_ability(self, self->runs[run].ability)->broken_by;
        if (breaker && foe_ability_is_called(self->abilities, index, breaker))
            foe_abilities_end(self, slot_id(&self->run_slots, run), FOE_ABILITY_CANCELLED);
    }
}

start_verdict foe_abilities_start(combat* self, uint32_t slot, uint32_t index, uint32_t target,
                                  foe_ability_run* started)
{
    start_verdict verdict = judge_start(self, slot, index);
    if (verdict != START_ALLOWED) return verdict;
    token_claim claim = foe_abilities_cost(self, slot, index, target);
    foe_lease tokens = claim_is_free(&claim) ? 0 : foe_ledger_pin(&self->ledger, &claim);
    if (!tokens && !claim_is_free(&claim)) return START_NO_TOKEN;

    const ability* used = combat_ability(self, index);
    if (used->kind == KIND_REACTION) foe_abilities_end(self, self->fighters[slot].action, FOE_ABILITY_CANCELLED);
    cancel_those_broken_by(self, slot, index);
    start_cooldown(self, slot, index);
    *started = begin(self, slot, index, target, tokens);
    for (int i = 0; i < used->costs.count; i++)
        foe_vital_take(self->actors, slot, foe_vitals_find(self->actors, slot, used->costs.names[i]),
                       ((const float*)used->costs.items)[i]);
    return START_ALLOWED;
}

foe_ability_run foe_abilities_force(combat* self, uint32_t slot, uint32_t index, uint32_t target)
{
    return slots_have_room(&self->run_slots) ? begin(self, slot, index, target, 0) : 0;
}

/// A buff or a tag on its user that has no time of its own lasts as long as the ability.
static bool is_lent(const ability_run* run, const effect* part)
{
    return (part->tag || part->buff) && part->lasts == 0 && part->to == TO_SELF && run->played >= part->from;
}

static bool is_lent_by_another(const combat* self, const ability_run* run, const effect* part)
{
    for (uint32_t index = chain_first(&self->fighters[id_slot(run->user)].runs); index != NO_SLOT;
         index = chain_next(self->run_links, index)) {
        const ability_run* other = &self->runs[index];
        const ability* used = combat_ability(self, other->ability);
        for (int i = 0; i < used->effects.count && other != run; i++) {
            const effect* same = ability_effect(used, i);
            if (!is_lent(other, same)) continue;
            if (same == part || (same->tag && part->tag && foe_tag_name(same->tag) == foe_tag_name(part->tag)))
                return true;
        }
    }
    return false;
}

static void take_back_statuses(combat* self, const ability_run* run)
{
    const ability* used = combat_ability(self, run->ability);
    for (int i = 0; i < used->effects.count; i++) {
        const effect* part = ability_effect(used, i);
        if (!is_lent(run, part) || is_lent_by_another(self, run, part)) continue;
        if (part->tag) foe_tags_take_back(self->actors, id_slot(run->user), part->tag);
        if (part->buff) foe_buffs_remove(self, id_slot(run->user), self->abilities->names[run->ability]);
    }
}

void foe_abilities_start_pause(combat* self, uint32_t slot, const ability* used, foe_ability_end reason)
{
    foe_range range =
        used->pause && reason == FOE_ABILITY_COMPLETED ? *used->pause : combat_settings_of(self, slot)->cooldown;
    float seconds = random_between(actor_dice(self->actors, slot, DICE_PAUSE), range.min, range.max);
    self->fighters[slot].pause_until =
        actor_now(self->actors, slot) + from_seconds(seconds * foe_exp2(-combat_boldness(self, slot)));
}

static void end_turn(combat* self, const ability_run* run, foe_ability_end reason)
{
    fighter* user = &self->fighters[id_slot(run->user)];
    bool goes_on = reason == FOE_ABILITY_COMPLETED && combat_ability(self, run->ability)->keeps_turn &&
                   user->turns_kept + 1 < LONGEST_COMBO && foe_ledger_keep_turn(&self->ledger, run->lease);
    user->turns_kept = goes_on ? (uint8_t)(user->turns_kept + 1) : 0;
    if (!goes_on) return;
    user->waits_for = run->target;
    user->was_called = false;
}

void foe_abilities_end(combat* self, foe_ability_run id, foe_ability_end reason)
{
    const ability_run* run = combat_run(self, id);
    if (!run) return;
    uint32_t slot = id_slot(run->user);
    fighter* user = &self->fighters[slot];

    if (run->pauses) end_turn(self, run, reason);
    foe_ledger_unpin(&self->ledger, run->lease);
    foe_windows_close_all(self, slot, id);
    take_back_statuses(self, run);
    foe_stance_release(self, run);
    if (run->pauses) foe_abilities_start_pause(self, slot, combat_ability(self, run->ability), reason);
    foe_actors_emit(self->actors, FOE_EVENT_ABILITY_END, slot)->ability_end =
        (foe_ability_end_event){id, self->abilities->names[run->ability], reason};

    chain_remove(&user->runs, self->run_links, id_slot(id));
    foe_slots_return(&self->run_slots, id_slot(id));
    if (user->action != id) return;
    user->action = 0;
    user->ended = id;
    user->ended_at = actor_now(self->actors, slot);
    user->last_end = (uint8_t)reason;
    actor_mark(self->actors, slot, BODY_CHANGING, false);
    actor_wake(self->actors, slot);
}

void foe_abilities_interrupt(combat* self, uint32_t slot, bool spares_passives)
{
    for (uint32_t run = chain_first(&self->fighters[slot].runs), next = 0; run != NO_SLOT; run = next) {
        next = chain_next(self->run_links, run);
        if (!spares_passives || combat_ability(self, self->runs[run].ability)->kind != KIND_PASSIVE)
            foe_abilities_end(self, slot_id(&self->run_slots, run), FOE_ABILITY_INTERRUPTED);
    }
    foe_windows_close_all(self, slot, 0);
}

void foe_abilities_drop_lost(combat* self, uint32_t slot, foe_ability_end reason)
{
    for (uint32_t run = chain_first(&self->fighters[slot].runs), next = 0; run != NO_SLOT; run = next) {
        next = chain_next(self->run_links, run);
        foe_ability_run id = slot_id(&self->run_slots, run);
        if (id == self->fighters[slot].action && actor_is(self->actors, slot, BODY_CHANGING)) continue;

        ability_walk walk = {self, slot, 0, 0};
        uint32_t index = foe_abilities_next(&walk);
        while (index != NO_SLOT && index != self->runs[run].ability) index = foe_abilities_next(&walk);
        if (index == NO_SLOT) foe_abilities_end(self, id, reason);
    }
}

const effect* foe_abilities_present_effect(const combat* self, uint32_t slot, effect_kind kind)
{
    for (uint32_t index = chain_first(&self->fighters[slot].runs); index != NO_SLOT;
         index = chain_next(self->run_links, index)) {
        const ability_run* run = &self->runs[index];
        const ability* used = combat_ability(self, run->ability);
        for (int i = 0; i < used->effects.count; i++) {
            if (ability_effect(used, i)->kind == kind && run_is_within(run, ability_effect(used, i)))
                return ability_effect(used, i);
        }
    }
    return NULL;
}

hit_source foe_abilities_source(const combat* self, uint32_t slot, foe_name name)
{
    const body* user = &self->actors->bodies[slot];
    const ability* used = foe_combat_find_ability(self, name);
    return (hit_source){actor_id(self->actors, slot), name, user->position, user->side, used && used->hits_allies, 0};
}

float foe_abilities_scale(const combat* self, uint32_t slot, float damage)
{
    const fighter* user = &self->fighters[slot];
    return min_float((damage < 0 ? user->damage : damage) * user->power * foe_buffs_total(self, slot).damage, FLT_MAX);
}
