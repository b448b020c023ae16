#include "world/life.h"

#include "actor/tags.h"
#include "combat/abilities.h"
#include "combat/damage.h"
#include "sense/attention.h"
#include "sense/memories.h"
#include "sense/responses.h"
#include "sense/targeting.h"
#include "world/minds.h"
#include "world/spawning.h"

static void set_state(foe_world* world, uint32_t slot, word state, word reason)
{
    foe_actors_set_state(&world->actors, slot, foe_word_name(state), foe_word_name(reason));
}

void foe_life_begin(foe_world* world, uint32_t slot)
{
    actor_record* record = &world->actors.records[slot];
    record->health = record->max_health = world_type(world, slot)->health;
    foe_tags_clear(&world->actors, slot);
    foe_combat_clear(&world->combat, slot);
    foe_minds_reset(world, slot);
}

/// The ability is ended by its owner, not left to its task, so no node can leak a token or a lock.
static void interrupt(foe_world* world, uint32_t slot)
{
    foe_abilities_end(&world->combat, slot, FOE_ABILITY_INTERRUPTED);
    foe_minds_interrupt(world, slot);
    foe_ledger_stop_waiting(&world->combat.ledger, slot);
    world->motion.steerings[slot].velocity = (vec3){0};
}

/// All that death and removal have in common.
static void withdraw(foe_world* world, uint32_t slot, word own_reason, word hunters_reason)
{
    interrupt(world, slot);
    foe_abilities_end(&world->combat, slot, FOE_ABILITY_INTERRUPTED); // One that an exit began.
    foe_move_halt(&world->motion, slot);
    foe_ledger_release_all(&world->combat.ledger, slot);
    foe_targeting_clear(&world->senses, slot, own_reason);
    foe_memories_wipe(&world->senses, slot);
    foe_targeting_release(&world->senses, slot, hunters_reason);
}

void foe_life_stun(foe_world* world, uint32_t slot, micros duration)
{
    actors* cast = &world->actors;
    if (actor_is(cast, slot, BODY_DEAD)) return;
    actor_record* record = &cast->records[slot];
    record->stunned_until = later(record->stunned_until, actor_now(cast, slot) + duration);
    actor_mark(cast, slot, BODY_STUNNED, true);
    interrupt(world, slot);
    set_state(world, slot, WORD_STUNNED, WORD_WAS_STUNNED);
}

/// Gives its state back to whatever has the next claim on it.
static void resume(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    if (actor_is(cast, slot, BODY_DEAD | BODY_STUNNED)) return;
    if (actor_is(cast, slot, BODY_DOWNED)) {
        set_state(world, slot, WORD_DOWN, WORD_DOWNED);
    } else if (actor_is(cast, slot, BODY_AGENT)) {
        actor_wake(cast, slot);
    } else {
        set_state(world, slot, WORD_PASSIVE, WORD_RECOVERED);
    }
}

void foe_life_recover(foe_world* world)
{
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t slot = cast->awake.slots[i];
        if (!actor_is(cast, slot, BODY_STUNNED) || actor_now(cast, slot) < cast->records[slot].stunned_until) continue;
        actor_mark(cast, slot, BODY_STUNNED, false);
        resume(world, slot);
    }
}

void foe_life_set_downed(foe_world* world, uint32_t slot, bool is_down)
{
    if (actor_is(&world->actors, slot, BODY_DOWNED) == is_down) return;
    actor_mark(&world->actors, slot, BODY_DOWNED, is_down);
    if (is_down) {
        interrupt(world, slot);
        foe_targeting_release(&world->senses, slot, WORD_TARGET_DOWNED);
    }
    resume(world, slot);
}

bool foe_life_take_hit(foe_world* world, const hit* landed)
{
    uint32_t victim = landed->victim;
    hit_outcome outcome = foe_damage_apply(&world->actors, landed);
    uint32_t source = world_slot(world, landed->source.actor);
    if (outcome != HIT_IGNORED && source != NO_SLOT)
        foe_responses_feel_hit(&world->senses, victim, source, landed->source.origin, landed->amount);
    if (outcome == HIT_WOUNDED && actor_is(&world->actors, victim, BODY_AGENT)) {
        foe_minds_send(world, victim,
                       &(foe_brain_event){foe_word_name(WORD_DAMAGED), landed->amount, landed->source.actor,
                                          landed->direction, 0});
        actor_wake(&world->actors, victim);
    }
    return outcome == HIT_KILLED;
}

void foe_life_resolve_hits(foe_world* world)
{
    buffer* queue = &world->combat.hits;
    hit* hits = (hit*)(void*)queue->bytes;
    size_t fatal = 0;
    for (size_t i = 0; i < queue->size / sizeof *hits; i++) {
        if (foe_life_take_hit(world, &hits[i])) hits[fatal++] = hits[i];
    }
    queue->size = fatal * sizeof *hits;
}

void foe_life_bury(foe_world* world)
{
    buffer* queue = &world->combat.hits;
    const hit* fatal = (const hit*)(const void*)queue->bytes;
    for (size_t i = 0; i < queue->size / sizeof *fatal; i++)
        foe_life_die(world, fatal[i].victim, fatal[i].source.actor);
    queue->size = 0;
}

void foe_life_die(foe_world* world, uint32_t slot, foe_actor killer)
{
    actors* cast = &world->actors;
    actor_mark(cast, slot, BODY_DEAD, true);
    actor_mark(cast, slot, BODY_STUNNED, false);
    cast->records[slot].health = 0;
    cast->records[slot].stunned_until = 0;
    cast->records[slot].died_at = actor_now(cast, slot);
    foe_spawners_count(world, slot, false);
    withdraw(world, slot, WORD_KILLED, WORD_TARGET_DIED);
    cast->bodies[slot].life++;
    cast->bodies[slot].velocity = (vec3){0};
    set_state(world, slot, WORD_DEAD, WORD_KILLED);
    foe_actors_emit(cast, FOE_EVENT_DEATH, slot)->death.killer = killer;
}

void foe_life_revive(foe_world* world, uint32_t slot)
{
    actor_mark(&world->actors, slot, BODY_DEAD | BODY_DOWNED | BODY_FOUND, false);
    foe_spawners_count(world, slot, true);
    foe_life_begin(world, slot);
    world->actors.clocks[slot].scale = 1;
    actor_wake(&world->actors, slot);
    foe_spawn_lookout(world, slot);
    set_state(world, slot, WORD_PASSIVE, WORD_REVIVED);
    foe_actors_emit(&world->actors, FOE_EVENT_REVIVE, slot);
}

void foe_life_remove(foe_world* world, uint32_t slot)
{
    withdraw(world, slot, WORD_REMOVED, WORD_TARGET_REMOVED);
    foe_ledger_strike_off(&world->combat.ledger, slot);
    foe_duty_leave_route(&world->duties, slot);
    foe_routes_let_go(&world->duties.routes, slot);
    foe_attention_set_camera(&world->senses, slot, (vec3){0}, (vec3){0});
    if (!actor_is(&world->actors, slot, BODY_DEAD)) foe_spawners_count(world, slot, false);
    foe_profiles_release(world, slot);
    foe_actors_emit(&world->actors, FOE_EVENT_DESPAWN, slot);
    foe_actors_strike_off(&world->actors, slot);
}

void foe_life_clear_bodies(foe_world* world)
{
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t slot = cast->awake.slots[i];
        if (!actor_is(cast, slot, BODY_DEAD) || !world_type(world, slot)->death.removes) continue;
        if (actor_now(cast, slot) >= cast->records[slot].died_at + from_seconds(world_type(world, slot)->death.after))
            foe_life_remove(world, slot);
    }
}
