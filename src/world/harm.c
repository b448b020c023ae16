#include "world/harm.h"

#include "combat/composure.h"
#include "combat/damage.h"
#include "combat/windows.h"
#include "sense/responses.h"
#include "world/deeds.h"
#include "world/life.h"
#include "world/minds.h"
#include "world/phases.h"
#include "world/reeling.h"

#define LONGEST_HOLD (5 * SECOND)
#define TURNED_ASIDE (FOE_HIT_DODGED | FOE_HIT_PARRIED)

void foe_harm_init(held_hits* self, state_table* table, uint32_t capacity)
{
    foe_slots_init(&self->slots, table, "world.held_hit_slots", ID_HELD_HIT, capacity);
    self->all = foe_state_add(table, "world.held_hits", sizeof(held_hit), capacity, &self->slots.counts.used);
}

static bool dies_of_it(const actors* cast, uint32_t slot)
{
    return actor_vital(cast, slot, VITAL_HEALTH)->value == 0 && !actor_is(cast, slot, FOE_GAME_DECIDES_DEATH);
}

/// From health on. A victim that is killed is only marked as dead, for now.
static void wound(foe_world* world, hit* landed)
{
    actors* cast = &world->actors;
    uint32_t victim = id_slot(landed->victim);
    foe_hit* blow = &landed->blow;
    if (!(blow->flags & TURNED_ASIDE))
        blow->amount = foe_vital_take(cast, victim, actor_edit_vital(cast, victim, VITAL_HEALTH), blow->amount);
    if (dies_of_it(cast, victim)) {
        actor_mark(cast, victim, BODY_DEAD, true);
        blow->flags |= FOE_HIT_KILLED;
    }
    if (blow->flags & (TURNED_ASIDE | FOE_HIT_KILLED) || actor_is(cast, victim, BODY_CHANGING)) {
        blow->poise = 0;
    } else {
        landed->reeling = (uint8_t)foe_composure_take(&world->combat, victim, blow);
    }
    foe_actors_emit(cast, FOE_EVENT_DAMAGE, victim)->damage = *blow;

    uint32_t source = world_slot(world, blow->source);
    if (source != NO_SLOT) foe_responses_feel_hit(&world->senses, victim, source, landed->origin, blow->amount);
}

static bool waits_for(const held_hits* held, uint32_t index, foe_actor victim)
{
    return slot_in_use(&held->slots, index) && held->all[index].waiting.victim == victim;
}

static void hold(foe_world* world, const hit* landed)
{
    held_hits* held = &world->held_hits;
    if (!slots_have_room(&held->slots)) {
        uint32_t oldest = 0;
        for (uint32_t i = 1; i < held->slots.counts.used; i++)
            oldest = held->all[i].expires_at < held->all[oldest].expires_at ? i : oldest;
        foe_slots_return(&held->slots, oldest);
    }
    uint32_t turn = 0;
    for (uint32_t i = 0; i < held->slots.counts.used; i++) {
        if (waits_for(held, i, landed->victim) && held->all[i].turn >= turn) turn = held->all[i].turn + 1;
    }
    uint32_t index = foe_slots_take(&held->slots);
    uint32_t victim = id_slot(landed->victim);
    held->all[index] = (held_hit){*landed, world->actors.time.now + LONGEST_HOLD, turn, 0};
    foe_actors_emit(&world->actors, FOE_EVENT_HIT, victim)->hit =
        (foe_hit_event){slot_id(&held->slots, index), landed->blow};
}

static void resolve(foe_world* world, hit* landed)
{
    landed->is_settled = !foe_damage_is_admitted(&world->actors, landed);
    if (landed->is_settled) return;
    if (world->hooks.adjusts) foe_callback_adjust_hit(world, landed->victim, &landed->blow);
    foe_damage_defend(&world->combat, landed);

    if (actor_is(&world->actors, id_slot(landed->victim), FOE_GAME_KEEPS_HEALTH) &&
        !(landed->blow.flags & TURNED_ASIDE)) {
        hold(world, landed);
        landed->is_settled = true;
    } else {
        wound(world, landed);
    }
    if (!landed->window) return;
    bool spends = world->hooks.judges_swings ? foe_callback_spends_swing(world, landed->victim, &landed->blow)
                                             : !(landed->blow.flags & FOE_HIT_DODGED);
    if (!spends) foe_windows_refund(&world->combat, landed->window);
}

void foe_harm_resolve(foe_world* world)
{
    hit* hits = (hit*)(void*)world->combat.hits.bytes;
    for (size_t i = 0; i < world->combat.hits.size / sizeof *hits; i++) resolve(world, &hits[i]);
}

static void make_reel(foe_world* world, const hit* landed)
{
    uint32_t victim = id_slot(landed->victim);
    const fighter_settings* settings = &world_type(world, victim)->fighter;
    reel order = {FOE_REELING_FLINCHING, settings->flinch.time, WORD_WAS_HIT, landed->blow.direction};
    if (landed->reeling == FOE_REELING_STAGGERED)
        order = (reel){FOE_REELING_STAGGERED, settings->poise.stagger_time, WORD_POISE_BROKEN, order.direction};
    if (landed->blow.flags & FOE_HIT_BROKE_GUARD)
        order = (reel){FOE_REELING_STAGGERED, settings->guard.break_time, WORD_GUARD_BROKEN, order.direction};
    foe_reeling_begin(world, victim, order);
}

static void follow(foe_world* world, const hit* landed)
{
    const foe_hit* blow = &landed->blow;
    uint32_t victim = id_slot(landed->victim);
    uint32_t source = world_slot(world, blow->source);
    if (blow->flags & FOE_HIT_KILLED) foe_life_die(world, victim, blow->source);
    if (blow->flags & FOE_HIT_PARRIED && source != NO_SLOT && landed->parry_stagger > 0)
        foe_reeling_begin(
            world, source,
            (reel){FOE_REELING_STAGGERED, landed->parry_stagger, WORD_PARRIED, vec3_scale(blow->direction, -1)});
    if (actor_is(&world->actors, victim, BODY_DEAD)) return;

    foe_phases_follow_health(world, victim);
    if (landed->reeling != FOE_REELING_STEADY) make_reel(world, landed);
    if (!(blow->flags & (TURNED_ASIDE | FOE_HIT_BLOCKED))) foe_deeds_on_hit(world, landed);
    if (!actor_is(&world->actors, victim, BODY_AGENT)) return;
    if (!(blow->flags & TURNED_ASIDE))
        foe_minds_send(world, victim,
                       &(foe_brain_event){foe_word_name(WORD_DAMAGED), blow->amount, blow->source, blow->direction, 0});
    foe_triggers_feel_hit(world, victim, blow);
    actor_wake(&world->actors, victim);
}

void foe_harm_settle(foe_world* world)
{
    buffer* queue = &world->combat.hits;
    const hit* hits = (const hit*)(const void*)queue->bytes;
    for (size_t i = 0; i < queue->size / sizeof *hits; i++) {
        if (!hits[i].is_settled) follow(world, &hits[i]);
    }
    queue->size = 0;
}

bool foe_harm_resume(foe_world* world, foe_held_hit id, float health)
{
    uint32_t index = slot_of(&world->held_hits.slots, id);
    if (index == NO_SLOT) return false;
    held_hit held = world->held_hits.all[index];
    uint32_t victim = id_slot(held.waiting.victim);
    foe_slots_return(&world->held_hits.slots, index);
    for (uint32_t i = 0; i < world->held_hits.slots.counts.used; i++) {
        held_hit* other = &world->held_hits.all[i];
        if (waits_for(&world->held_hits, i, held.waiting.victim) && other->turn < held.turn) other->is_overtaken = true;
    }
    foe_actors_rouse(&world->actors, victim, BRIEF_WAKING, WORD_GAME);
    vital* pool = actor_edit_vital(&world->actors, victim, VITAL_HEALTH);
    if (held.is_overtaken) health = pool->value;
    foe_vital_give(pool, max_float(health - pool->value, 0));
    held.waiting.blow.amount = max_float(pool->value - max_float(health, 0), 0);
    wound(world, &held.waiting);
    follow(world, &held.waiting);
    return true;
}

void foe_harm_forget(foe_world* world, uint32_t slot)
{
    held_hits* held = &world->held_hits;
    for (uint32_t i = 0; i < held->slots.counts.used; i++) {
        if (waits_for(held, i, actor_id(&world->actors, slot))) foe_slots_return(&held->slots, i);
    }
}

void foe_harm_expire(foe_world* world)
{
    held_hits* held = &world->held_hits;
    for (uint32_t i = 0; i < held->slots.counts.used; i++) {
        if (slot_in_use(&held->slots, i) && world->actors.time.now >= held->all[i].expires_at)
            foe_slots_return(&held->slots, i);
    }
}

void foe_harm_follow_health(foe_world* world, uint32_t slot)
{
    if (dies_of_it(&world->actors, slot)) {
        foe_life_die(world, slot, 0);
    } else {
        foe_phases_follow_health(world, slot);
    }
}
