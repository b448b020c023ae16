#include "combat/abilities.h"

#include "actor/loadouts.h"
#include "sense/memories.h"

#include <string.h>

/// With no target, an ability is aimed this far ahead.
#define AIM_AHEAD 10.0F

static cooldown* cooldowns_of(const combat* self, uint32_t slot)
{
    return &self->cooldowns[(size_t)slot * self->limits.cooldowns];
}

micros foe_abilities_ready_at(const combat* self, uint32_t slot, uint32_t index)
{
    const cooldown* cooldowns = cooldowns_of(self, slot);
    micros ready_at = 0;
    for (uint32_t i = 0; i < self->limits.cooldowns; i++) {
        if (cooldowns[i].ability == index) ready_at = later(ready_at, cooldowns[i].ready_at);
    }
    return ready_at;
}

/// There is a place for each ability with a cooldown that an actor can have at once. If it has changed loadouts so fast
/// that all are taken, the cooldown nearest its end gives way.
static void start_cooldown(combat* self, uint32_t slot, uint32_t index)
{
    micros length = from_seconds(combat_ability(self, index)->cooldown);
    if (length == 0) return;
    cooldown* cooldowns = cooldowns_of(self, slot);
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
    for (int i = 0; i < tokens->count && !settings->ignores_budget; i++) {
        foe_claim_require(&self->ledger, &claim, tokens->names[i], ((const int32_t*)tokens->items)[i]);
        foe_claim_require(&self->ledger, &claim, tokens->names[i], settings->attack_weight);
    }
    return claim;
}

/// An agent aims at where it believes its target to be. Anyone else has a player behind it, who can see for itself.
static void take_aim(const combat* self, ability_run* run, bool is_first)
{
    const actors* cast = self->actors;
    uint32_t user = id_slot(run->user);
    uint32_t target = actor_slot(cast, run->target);
    bool is_agent = actor_is(cast, user, BODY_AGENT);
    const memory* remembered = target != NO_SLOT && is_agent ? foe_memories_find(self->senses, user, target) : NULL;

    if (remembered) {
        run->aim = vec3_raised(remembered->position, remembered->eye_height);
        run->aim_height = remembered->eye_height;
    } else if (target != NO_SLOT && (!is_agent || is_first)) {
        run->aim = body_eyes(&cast->bodies[target], actor_size(cast, target));
        run->aim_height = run->aim.y - cast->bodies[target].position.y;
    } else if (!run->target) {
        const body* own = &cast->bodies[user];
        run->aim = vec3_along(body_eyes(own, actor_size(cast, user)), own->facing, AIM_AHEAD);
        run->aim_height = run->aim.y - own->position.y;
    }
}

static vec3 advance_velocity(const combat* self, const ability_run* run)
{
    uint32_t user = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    bool is_rooted =
        combat_settings_of(self, user)->movement == MOVEMENT_STATIONARY || self->motion->movers[user].is_ordered;
    if (is_rooted || used->advance == 0) return (vec3){0};

    // It slows over the last tenth of a second, which is the longest step, so that it never overshoots.
    vec3 here = self->actors->bodies[user].position;
    float speed = clamp((flat_distance(here, run->aim) - used->advance_to) * 10, 0, used->advance);
    return vec3_scale(flat_direction(here, run->aim, (vec3){0}), speed);
}

void foe_abilities_steer(combat* self, ability_run* run)
{
    uint32_t user = id_slot(run->user);
    const ability* used = combat_ability(self, run->ability);
    micros elapsed = actor_now(self->actors, user) - run->started;
    bool is_winding_up = elapsed < ability_active_from(used);
    if (run->played < ability_active_until(used)) take_aim(self, run, false);

    self->motion->movers[user].claim = (body_claim){
        .owns_legs = !used->can_move,
        .velocity = is_winding_up && !used->can_move ? advance_velocity(self, run) : (vec3){0},
        .owns_facing = is_winding_up && run->target,
        .look_point = run->aim,
        .is_facing_locked = !is_winding_up && !used->can_move,
    };
}

static void note_start(fighter* user, foe_name name)
{
    if (user->last_ability != name) user->repeats = 0;
    if (user->repeats < UINT8_MAX) user->repeats++;
    user->last_ability = name;
    user->starts++;
}

start_verdict foe_abilities_start(combat* self, uint32_t slot, uint32_t index, uint32_t target)
{
    actors* cast = self->actors;
    if (actor_is(cast, slot, BODY_DEAD | BODY_STUNNED | BODY_DOWNED)) return START_UNABLE;
    if (self->fighters[slot].action) return START_BUSY;
    if (actor_now(cast, slot) < foe_abilities_ready_at(self, slot, index)) return START_COOLING_DOWN;

    token_claim claim = foe_abilities_cost(self, slot, index, target);
    foe_lease tokens = 0;
    if (!claim_is_free(&claim)) {
        tokens = foe_ledger_pin(&self->ledger, &claim);
        if (!tokens) return START_NO_TOKEN;
    }

    uint32_t run_slot = foe_slots_take(&self->run_slots);
    ability_run* run = &self->runs[run_slot];
    *run = (ability_run){
        .user = actor_id(cast, slot),
        .target = actor_id(cast, target),
        .lease = tokens,
        .started = actor_now(cast, slot),
        .played = -1,
        .window = ability_active_from(combat_ability(self, index)),
        .last_position = cast->bodies[slot].position,
        .last_facing = cast->bodies[slot].facing,
        .ability = index,
    };
    memset(&self->hit_lists[(size_t)run_slot * self->limits.hits], 0, self->limits.hits * sizeof(foe_actor));
    self->fighters[slot].action = slot_id(&self->run_slots, run_slot);
    start_cooldown(self, slot, index);
    take_aim(self, run, true);
    note_start(&self->fighters[slot], self->abilities->names[index]);
    foe_abilities_steer(self, run);

    foe_ability_start_event* event = &foe_actors_emit(cast, FOE_EVENT_ABILITY_START, slot)->ability_start;
    event->run = self->fighters[slot].action;
    event->target = run->target;
    event->ability = self->abilities->names[index];
    event->token_count = foe_ledger_costs(&self->ledger, tokens, event->tokens);
    return START_ALLOWED;
}

void foe_abilities_end(combat* self, uint32_t slot, foe_ability_end reason)
{
    const ability_run* run = combat_action(self, slot);
    if (!run) return;
    fighter* user = &self->fighters[slot];

    foe_ledger_unpin(&self->ledger, run->lease);
    self->motion->movers[slot].claim = (body_claim){0};
    if (run->pauses) {
        random_stream dice = actor_dice(self->actors, slot, DICE_PAUSE);
        user->pause_until =
            actor_now(self->actors, slot) + random_duration(dice, combat_settings_of(self, slot)->cooldown);
    }
    foe_actors_emit(self->actors, FOE_EVENT_ABILITY_END, slot)->ability_end =
        (foe_ability_end_event){user->action, self->abilities->names[run->ability], reason};

    foe_slots_return(&self->run_slots, id_slot(user->action));
    user->action = 0;
    user->ended_at = actor_now(self->actors, slot);
    user->last_end = (uint8_t)reason;
    actor_wake(self->actors, slot);
}

void foe_abilities_drop_lost(combat* self, uint32_t slot, foe_ability_end reason)
{
    const ability_run* run = combat_action(self, slot);
    if (!run) return;
    ability_walk walk = {self, slot, 0, 0};
    uint32_t index = foe_abilities_next(&walk);
    while (index != NO_SLOT && index != run->ability) index = foe_abilities_next(&walk);
    if (index == NO_SLOT) foe_abilities_end(self, slot, reason);
}

hit_source foe_abilities_source(const combat* self, const ability_run* run)
{
    const body* user = &self->actors->bodies[id_slot(run->user)];
    return (hit_source){
        .actor = run->user,
        .ability = self->abilities->names[run->ability],
        .side = user->side,
        .hits_allies = combat_ability(self, run->ability)->hits_allies,
        .origin = user->position,
    };
}
