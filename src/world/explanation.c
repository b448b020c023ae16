// Why an actor is doing what it does, in words: first what that is, and then whatever holds it back.
#include "brain/outline.h"
#include "combat/abilities.h"
#include "combat/attack_gate.h"
#include "sense/suspicion.h"
#include "tactics/leash.h"
#include "world/minds.h"
#include "world/prose.h"

/// A failure that is older than this no longer explains anything.
#define RECENT (3 * SECOND)

#define SAY(...) foe_prose_say(&self->out, __VA_ARGS__)
#define SAY_NAME(before, actor) foe_prose_name(&self->out, before, actor)
#define WORD_OF(name) prose_word(&self->out, name)

typedef struct subject {
    prose out;
    const foe_world* world;
    const actors* cast;
    uint32_t slot;
    const body* own;
    const memory* target; ///< May be null.
    const agent_trace* trace;
    micros now; ///< On its own clock.
} subject;

static double seconds(micros time)
{
    return (double)time / SECOND;
}

/// A moment on its own clock, as the world's showed it, if its time has run at the usual rate since.
static double world_seconds(const subject* self, micros time)
{
    return seconds(self->cast->time.now - (self->now - time));
}

static bool is_recent(const subject* self, micros time)
{
    return time > 0 && self->cast->time.now - time <= RECENT;
}

static void tell_locks(const subject* self)
{
    const foe_name* locks = actor_extras_of(self->cast, self->slot)->locks;
    SAY(" is paused, so its brain is not running. It is held by the lock%s", locks[1] ? "s" : "");
    for (int i = 0; i < FOE_MAX_LOCKS && locks[i]; i++) {
        const char* text = foe_catalogue_text(self->world->def.catalogue, locks[i]);
        if (text) SAY("%s `%s`", i > 0 ? "," : "", text);
        if (!text) SAY("%s 0x%08x", i > 0 ? "," : "", (unsigned)locks[i]);
    }
    SAY(".");
}

static void tell_reeling(const subject* self)
{
    static const char* const words[] = {"reeling", "flinching", "staggered", "stunned", "flying from a blow"};
    const defender* shaken = combat_defender(&self->world->combat, self->slot);
    micros until = later(shaken->reels_until, later(shaken->stunned_until, shaken->launched_until));
    SAY(" is %s", words[shaken->reeling < COUNT_OF(words) ? shaken->reeling : 0]);
    if (until > self->now && until != NEVER) SAY(" for %.1f s more", seconds(until - self->now));
    SAY(", and can do nothing until that ends.");
}

/// True if something overrides its brain altogether.
static bool tell_condition(const subject* self)
{
    uint32_t flags = self->own->flags;
    const bed* place = sleepers_bed(&self->cast->sleepers, self->slot);
    if (flags & BODY_DEAD) {
        SAY(" has been dead since %.1f s.", world_seconds(self, actor_extras_of(self->cast, self->slot)->died_at));
    } else if (flags & BODY_ASLEEP) {
        SAY(" has been hibernating since %.1f s, because no player is within %.0f m.", seconds(place->since),
            (double)place->wake_distance);
    } else if (flags & BODY_DOWNED) {
        SAY(" is down, until the game says that it is up again.");
    } else if (self->cast->clocks[self->slot].scale == 0) {
        SAY(" is frozen: the game has set its time scale to 0.");
    } else if (flags & BODY_REELING) {
        tell_reeling(self);
    } else if (flags & BODY_CHANGING) {
        SAY(" is changing phase.");
    } else if (actor_extras_of(self->cast, self->slot)->locks[0]) {
        tell_locks(self);
    } else {
        return false;
    }
    return true;
}

static void tell_ability(const subject* self, const ability_run* run)
{
    const ability* used = combat_ability(&self->world->combat, run->ability);
    const char* stage = run->played < ability_active_until(used) ? "using" : "recovering from";
    SAY(" is %s `%s`", run->played < ability_active_from(used) ? "winding up" : stage,
        WORD_OF(self->world->combat.abilities->names[run->ability]));
    if (run->target && run->target != run->user) SAY_NAME(" at ", run->target);
    SAY(".");
}

static void tell_activity(const subject* self)
{
    const ability_run* action = combat_action(&self->world->combat, self->slot);
    const brain* mind = self->world->brains[self->slot];
    const node_type* task = mind ? foe_brain_running_task(mind, world_mind(self->world, self->slot)) : NULL;
    const mover* moving = &self->world->motion.movers[self->slot];
    if (self->own->flags & BODY_ON_LINK) {
        SAY(" is crossing a link.");
    } else if (action) {
        tell_ability(self, action);
    } else if (moving->is_ordered) {
        SAY(" is under the game's order to %s [%.1f, %.1f, %.1f].",
            moving->status == FOE_MOVE_UNDER_WAY ? "go to" : "stay at", (double)moving->goal.x, (double)moving->goal.y,
            (double)moving->goal.z);
    } else if (!mind) {
        SAY(" has no brain, and does only what the game tells it.");
    } else if (!task) {
        SAY(" is doing nothing: no branch of its brain is running.");
    } else {
        if (task->doing) SAY(" is %s", task->doing);
        if (!task->doing) SAY(" is running the task `%s`", task->name);
        if (self->target) SAY_NAME(task->is_done_to_target ? " " : ", with ", self->target->actor);
        if (self->target) SAY(" at %.1f m", (double)vec3_distance(self->own->position, self->target->position));
        foe_name reason = self->trace->reason;
        bool is_news = reason && reason != foe_name_of(task->doing) && reason != foe_name_of(task->name);
        if (is_news && !(self->target && task->is_done_to_target)) SAY(" (%s)", WORD_OF(reason));
        SAY(".");
    }
}

static void tell_movement(const subject* self)
{
    const mover* moving = &self->world->motion.movers[self->slot];
    foe_move_status status = (foe_move_status)moving->status;
    if (mover_has_path(moving) && moving->is_partial) status = FOE_MOVE_PARTIAL;
    if (status <= FOE_MOVE_UNDER_WAY && !mover_has_path(moving) && is_recent(self, self->trace->move_failed_at))
        status = self->trace->move_failure;

    float short_by = vec3_distance(moving->end, moving->goal);
    if (status == FOE_MOVE_NO_PATH) {
        SAY(" It has no path: %s.", self->own->ground.polygon == 0 ? "it is not on the navmesh" : "none was found");
    } else if (status == FOE_MOVE_PARTIAL) {
        SAY(" It has no path to where it wants to be");
        if (short_by > 0.05F) SAY(", and can get no nearer than %.1f m", (double)short_by);
        SAY(".");
    } else if (status == FOE_MOVE_BLOCKED) {
        SAY(" Its way is blocked.");
    } else if (moving->awaits_link) {
        SAY(" It is waiting its turn at a link.");
    } else if (status == FOE_MOVE_UNDER_WAY && !mover_has_path(moving) && !(self->own->flags & BODY_ON_LINK)) {
        SAY(" It is waiting for its path to be found.");
    }
}

static uint32_t nearest_foe(const subject* self)
{
    uint32_t nearest = NO_SLOT;
    float least = INFINITY;
    for (uint32_t other = 0; other < self->cast->slots.counts.used; other++) {
        if (!slot_in_use(&self->cast->slots, other) ||
            !foe_senses_is_candidate(&self->world->senses, self->slot, other))
            continue;
        float distance = vec3_distance(self->own->position, self->cast->bodies[other].position);
        if (distance < least) nearest = other;
        least = min_float(distance, least);
    }
    return nearest;
}

static const memory* memory_of_foe(const subject* self, uint32_t other)
{
    const memory* memories = senses_memories(&self->world->senses, self->slot);
    for (uint32_t i = 0; i < self->world->senses.perceptions[self->slot].memory_count; i++) {
        if (memories[i].actor == actor_id(self->cast, other)) return &memories[i];
    }
    return NULL;
}

static void tell_lack_of_target(const subject* self)
{
    const senses* known = &self->world->senses;
    uint32_t other = nearest_foe(self);
    if (other == NO_SLOT) {
        SAY(" It has no target, because nobody that it hunts is alive.");
        return;
    }
    vec3 place = self->cast->bodies[other].position;
    const memory* foe = memory_of_foe(self, other);
    float distance = vec3_distance(self->own->position, place);
    const sight_settings* sight = &senses_settings(known, self->slot)->sight;
    float scale = senses_range_scale(known, self->slot);
    float range = sight->radius * scale;
    float range_for_stance = sight_radius_for(sight, self->cast->bodies[other].flags) * scale;
    vec3 towards = flat_direction(self->own->position, place, self->own->facing);
    float half_angle = foe_senses_half_angle(known, self->slot);

    SAY_NAME(" It has no target: the nearest foe, ", actor_id(self->cast, other));
    if (foe && memory_in_sight(foe)) {
        float reach = world_type(self->world, self->slot)->combat.attack_range;
        bool is_allowed = foe_leash_allows(&self->world->duties, self->slot, place, reach);
        SAY(", is in sight, but %s.", is_allowed ? "it does not engage on sight" : "its leash holds it back");
    } else if (foe && foe->awareness == FOE_AWARENESS_SUSPICIOUS) {
        SAY(", is only suspected (%.0f%%).", (double)foe->suspicion * 100);
    } else if (distance > range) {
        SAY(", is %.1f m away, and it sees to %.1f m.", (double)distance, (double)range);
    } else if (flat_dot(towards, self->own->facing) < foe_rotation(radians(half_angle)).cos) {
        SAY(", is outside its view, which is %.0f degrees to each side.", (double)half_angle);
    } else if (distance > range_for_stance) {
        SAY(", is crouching %.1f m away, and it sees one who crouches to %.1f m.", (double)distance,
            (double)range_for_stance);
    } else if (known->perceptions[self->slot].since_look == 0) {
        SAY(", is %.1f m away, but it has yet to look.", (double)distance);
    } else {
        SAY(", is %.1f m away, but is hidden or too hard to see.", (double)distance);
    }
}

static void tell_denial(const subject* self)
{
    const denial* denied = &self->trace->denied;
    if (denied->cause == DENIED_NEVER) {
        SAY(" It is waiting for a token.");
        return;
    }
    SAY(" It last tried to attack at %.1f s: ", seconds(denied->at));
    if (denied->cause == DENIED_TOO_SOON) {
        SAY("it was too soon after another attack on the same target.");
        return;
    }
    SAY("no %s token was free (", WORD_OF(denied->pool));
    for (uint32_t i = 0; i < denied->holder_count && i < TRACED_HOLDERS; i++)
        SAY_NAME(i == 0 ? "held by " : ", ", denied->holders[i]);
    if (denied->holder_count > TRACED_HOLDERS) SAY(" and %u more", (unsigned)denied->holder_count - TRACED_HOLDERS);
    const char* joint = denied->holder_count > 0 ? "; " : "";
    if (denied->cause == DENIED_RESTING) SAY("%sone was resting after its last use", joint);
    if (denied->cause == DENIED_KEPT) SAY("%sone was kept for another who had waited longer", joint);
    SAY("%s).", denied->cause == DENIED_TAKEN && denied->holder_count == 0 ? "the budget is too small" : "");
}

/// The one that the gate last judged, or else its usual one; or NO_SLOT.
static uint32_t attack_in_mind(const subject* self)
{
    const combat* fights = &self->world->combat;
    foe_name name = self->trace->gated_ability;
    return foe_abilities_find(fights, self->slot, name ? name : combat_settings_of(fights, self->slot)->primary_attack);
}

static void tell_readiness(const subject* self, uint32_t index)
{
    const combat* fights = &self->world->combat;
    const fighter* attacker = &fights->fighters[self->slot];
    const char* name = WORD_OF(fights->abilities->names[index]);
    foe_range range = foe_gate_range(fights, self->slot, index);
    float distance = combat_distance(fights, self->slot, self->target);
    micros ready_at = foe_abilities_ready_at(fights, self->slot, index);
    if (attacker->pause_until == NEVER) {
        SAY(" Its last attack has not ended.");
    } else if (attacker->pause_until > self->now) {
        SAY(" It is pausing between attacks, for %.1f s more.", seconds(attacker->pause_until - self->now));
    } else if (ready_at > self->now) {
        SAY(" `%s` is cooling down, for %.1f s more.", name, seconds(ready_at - self->now));
    } else if (attacker->roll_at > self->now && self->trace->rolled_at > 0) {
        SAY(" It had an opening at %.1f s, but failed its roll to attack (a %.0f%% chance).",
            seconds(self->trace->rolled_at), (double)self->trace->chance * 100);
    } else if (attacker->roll_at > self->now) {
        SAY(" It had an opening, but failed its roll to attack.");
    } else if (distance > range.max) {
        SAY(" It is out of range: `%s` starts within %.1f m.", name, (double)range.max);
    } else if (distance < range.min) {
        SAY(" It is too close: `%s` starts beyond %.1f m.", name, (double)range.min);
    }
}

static void tell_attack(const subject* self)
{
    const combat* fights = &self->world->combat;
    foe_attack_verdict verdict = (foe_attack_verdict)fights->fighters[self->slot].verdict;
    uint32_t index = attack_in_mind(self);
    if (!memory_in_sight(self->target)) {
        SAY_NAME(" It cannot see ", self->target->actor);
        micros now = actor_present(self->cast, self->slot);
        micros unseen = time_since_stamp(self->target->seen_at, now);
        if (unseen != NEVER) SAY(", whom it last saw at %.1f s", world_seconds(self, now - unseen));
        SAY(".");
    } else if (ledger_is_waiting(&fights->ledger, self->slot)) {
        tell_denial(self);
    } else if (verdict == FOE_ATTACK_NO_ABILITY) {
        SAY(" It has no ability to attack with.");
    } else if (verdict == FOE_ATTACK_VETOED) {
        SAY(" Every attack that it could use is vetoed by its gates, its scorers or its cost.");
    } else {
        if (ledger_is_called(&fights->ledger, self->slot)) SAY(" Its turn has come, and a token is being kept for it.");
        if (index != NO_SLOT) tell_readiness(self, index);
    }
}

foe_status foe_actor_explain(const foe_world* world, foe_actor actor, foe_namer* namer, void* context, char* text,
                             size_t size)
{
    if (text && size > 0) text[0] = '\0';
    if (!world || !text || size == 0) return FOE_INVALID_ARGUMENT;
    if (world->is_busy) return FOE_IN_CALLBACK;
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return FOE_STALE_ID;

    const actors* cast = &world->actors;
    const subject* self = &(subject){{world, namer, context, text, size},
                                     world,
                                     cast,
                                     slot,
                                     &cast->bodies[slot],
                                     senses_target(&world->senses, slot),
                                     foe_traces_read(&cast->traces, actor),
                                     actor_present(cast, slot)};
    SAY_NAME("", actor);
    if (tell_condition(self)) return FOE_OK;
    tell_activity(self);
    tell_movement(self);
    if (!world->brains[slot] || combat_action(&world->combat, slot)) return FOE_OK;
    if (self->target) {
        tell_attack(self);
    } else {
        tell_lack_of_target(self);
    }
    return FOE_OK;
}
