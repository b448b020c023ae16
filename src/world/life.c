#include "world/life.h"

#include "actor/loadouts.h"
#include "actor/tags.h"
#include "combat/abilities.h"
#include "combat/guard.h"
#include "combat/sockets.h"
#include "combat/timeline.h"
#include "motion/walking.h"
#include "sense/attention.h"
#include "sense/memories.h"
#include "sense/targeting.h"
#include "tactics/following.h"
#include "tactics/goals.h"
#include "world/crossings.h"
#include "world/deeds.h"
#include "world/harm.h"
#include "world/minds.h"
#include "world/reeling.h"
#include "world/spawning.h"
#include "world/stats.h"

static void set_state(foe_world* world, uint32_t slot, word state, word reason)
{
    foe_actors_set_state(&world->actors, slot, foe_word_name(state), foe_word_name(reason));
}

/// Its type has given it its speeds, abilities and settings. Its brain comes last, and thinks in the next step.
static void start_afresh(foe_world* world, uint32_t slot, bool is_new)
{
    foe_tags_clear(&world->actors, slot);
    foe_combat_clear(&world->combat, slot, is_new);
    foe_stats_fit(world, slot, true);
    foe_sparse_clear(world->triggers, slot);
    foe_minds_reset(world, slot);
}

void foe_life_begin(foe_world* world, uint32_t slot)
{
    foe_sparse_clear(world->castings.all, slot);
    foe_queries_clear(&world->queries, slot);
    foe_sparse_clear(world->routines.all, slot);
    foe_routines_interrupt(world, slot);
    start_afresh(world, slot, true);
}

void foe_life_interrupt(foe_world* world, uint32_t slot)
{
    foe_abilities_interrupt(&world->combat, slot, true);
    foe_routines_interrupt(world, slot);
    foe_minds_interrupt(world, slot);
    foe_queries_abandon(&world->queries, slot, ASKER_BRAIN); // One with no brain can have a subtree.
    foe_spots_release(&world->queries.spots, slot);
    foe_guard_lower(&world->combat, slot);
    foe_ledger_stop_waiting(&world->combat.ledger, slot);
    world->motion.steerings[slot].velocity = (vec3){0};
}

/// All that death, a reset and removal have in common.
static void withdraw(foe_world* world, uint32_t slot, word reason)
{
    foe_life_interrupt(world, slot);
    foe_abilities_interrupt(&world->combat, slot, false); // Passive ones, and any that an exit began.
    foe_crossings_end(world, slot, FOE_LINK_STAGE_ABANDONED);
    foe_reeling_clear(world, slot);
    foe_move_halt(&world->motion, slot);
    world->motion.movers[slot].counted_locks = 0;
    world->motion.movers[slot].has_focus = false;
    foe_ledger_stop_waiting(&world->combat.ledger, slot);
    foe_ledger_release_all(&world->combat.ledger, slot);
    foe_queries_abandon(&world->queries, slot, ASKER_GAME);
    foe_goal_end(&world->duties, slot, reason);
    foe_following_stop(&world->duties, slot);
    if (actor_extras_of(&world->actors, slot)->expires_at) actor_edit_extras(&world->actors, slot)->expires_at = 0;
    foe_targeting_clear(&world->senses, slot, reason);
    foe_memories_wipe(&world->senses, slot);
    foe_harm_forget(world, slot);
}

static void drop_belongings(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    const death_settings* settings = &world_type(world, slot)->death;
    vec3 here = cast->bodies[slot].position;
    for (uint32_t place = FOE_MAX_LOADOUTS; settings->drops_weapon && place-- > 0;) {
        if (!actor_loadout(cast, slot, place) || !actor_loadout(cast, slot, place)->weapon) continue;
        uint32_t index = actor_extras_of(cast, slot)->loadouts[place] - 1;
        foe_loadouts_equip(cast, slot, index, false);
        foe_actors_emit(cast, FOE_EVENT_DROP, slot)->drop =
            (foe_drop_event){cast->loadouts->names[index], here, settings->weapon_time, .is_weapon = true};
    }
    if (settings->loot)
        foe_actors_emit(cast, FOE_EVENT_DROP, slot)->drop =
            (foe_drop_event){settings->loot, here, 0, .is_weapon = false};
}

void foe_life_die(foe_world* world, uint32_t slot, foe_actor killer)
{
    actors* cast = &world->actors;
    actor_mark(cast, slot, BODY_DEAD, true);
    actor_edit_vital(cast, slot, VITAL_HEALTH)->value = 0;
    actor_edit_extras(cast, slot)->died_at = actor_now(cast, slot);
    foe_spawners_count(world, slot, false);
    withdraw(world, slot, WORD_KILLED);
    foe_targeting_release(&world->senses, slot, WORD_TARGET_DIED);
    drop_belongings(world, slot);
    foe_roles_leave_fight(world, slot);
    cast->bodies[slot].life++;
    cast->bodies[slot].velocity = (vec3){0};

    foe_timeline_flash(&world->combat, slot, world_type(world, slot)->death.ability);
    foe_deeds_apply(world);
    set_state(world, slot, WORD_DEAD, WORD_KILLED);
    foe_actors_emit(cast, FOE_EVENT_DEATH, slot)->death.killer = killer;
}

void foe_life_restart(foe_world* world, uint32_t slot, const vec3* home)
{
    actors* cast = &world->actors;
    bool is_reset = !actor_is(cast, slot, BODY_DEAD);
    if (is_reset) withdraw(world, slot, WORD_RESET);
    if (!is_reset) foe_spawners_count(world, slot, true);
    if (home) {
        foe_walking_place(&world->motion, slot, *home, true);
        actor_mark(cast, slot, BODY_TELEPORTED, true);
        cast->records[slot].home = cast->bodies[slot].position;
        foe_duty_leave_route(&world->duties, slot);
        foe_duty_clear(&world->duties, slot);
    }
    actor_mark(cast, slot, BODY_DEAD | BODY_DOWNED | BODY_FOUND, false);
    cast->records[slot].phase = 0;
    cast->clocks[slot].scale = 1;
    foe_profiles_refresh(world, slot);
    foe_roles_leave_fight(world, slot);
    start_afresh(world, slot, false);
    actor_wake(cast, slot);
    foe_spawn_lookout(world, slot);
    set_state(world, slot, WORD_PASSIVE, is_reset ? WORD_RESET : WORD_REVIVED);
    foe_actors_emit(cast, FOE_EVENT_REVIVE, slot)->revive.is_reset = is_reset;
}

void foe_life_remove(foe_world* world, uint32_t slot)
{
    if (!actor_is(&world->actors, slot, BODY_DEAD)) foe_spawners_count(world, slot, false);
    actor_mark(&world->actors, slot, BODY_DEAD, true); // So that no task's exit starts anything.
    withdraw(world, slot, WORD_REMOVED);
    foe_targeting_release(&world->senses, slot, WORD_TARGET_REMOVED);
    foe_roles_leave_fight(world, slot);
    foe_ledger_strike_off(&world->combat.ledger, slot);
    foe_sockets_remove(&world->combat, slot, 0, 0);
    foe_duty_leave_route(&world->duties, slot);
    foe_routes_let_go(&world->duties.routes, slot);
    foe_attention_set_camera(&world->senses, slot, (vec3){0}, (vec3){0});
    world->brains[slot] = NULL;
    foe_minds_reset(world, slot); // A save holds no memory of those who are gone, so nor may the hash.
    foe_profiles_release(world, slot);
    foe_actors_emit(&world->actors, FOE_EVENT_DESPAWN, slot);
    foe_actors_strike_off(&world->actors, slot);
}

/// Where the slot now lies among those who are awake. A last act can list them afresh, with more or fewer before it.
static uint32_t place_in(const slot_list* awake, uint32_t slot, uint32_t old_place)
{
    uint32_t place = old_place < awake->count ? old_place : awake->count - 1;
    while (place > 0 && awake->slots[place] > slot) place--;
    while (place + 1 < awake->count && awake->slots[place] < slot) place++;
    return place;
}

void foe_life_end_step(foe_world* world)
{
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t slot = cast->awake.slots[i];
        if (!actor_is(cast, slot, BODY_TELEPORTED | BODY_EXPIRES | BODY_DEAD)) continue;
        actor_mark(cast, slot, BODY_TELEPORTED, false);
        micros expires_at = actor_extras_of(cast, slot)->expires_at;
        if (expires_at != 0 && actor_now(cast, slot) >= expires_at) {
            foe_life_die(world, slot, 0);
            i = place_in(&cast->awake, slot, i);
        }
        if (!actor_is(cast, slot, BODY_DEAD) || !world_type(world, slot)->death.removes) continue;
        if (actor_now(cast, slot) >=
            actor_extras_of(cast, slot)->died_at + from_seconds(world_type(world, slot)->death.after))
            foe_life_remove(world, slot);
    }
}
