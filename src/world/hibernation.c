// Sleepers never look for players: each player, once it has moved a little, looks for sleepers. An agent that is awake
// and idle measures its own distance from the players whenever it is due to think.
#include "world/hibernation.h"

#include "sense/memories.h"
#include "world/minds.h"

// All in metres.
#define WAKE_MARGIN 15.0F  // Beyond its widest sense.
#define SLEEP_MARGIN 10.0F // Beyond its wake distance.
#define DROWSY_MARGIN 5.0F // Beyond its widest sense.
#define PLAYER_SHIFT 2.0F  // How far a player moves between two searches.
#define SLEEPER_SHIFT 1.0F // How far the game can move a sleeper without waking it.
#define PLAYER_CELL_SIZE 40.0F

void foe_hibernation_init(watch* self, state_table* table, const foe_world_def* def)
{
    self->is_on = def->hibernates;
    foe_state_add_value(table, "world.hibernates", &self->is_on, sizeof self->is_on);
    foe_neighbours_init(&self->players, table, (uint32_t)def->max_token_targets, PLAYER_CELL_SIZE);
}

static float wake_distance(const foe_world* world, uint32_t slot)
{
    return max_float(world_type(world, slot)->hibernation.wake_distance,
                     foe_senses_widest(&world->senses, slot) + WAKE_MARGIN);
}

void foe_hibernation_wake(foe_world* world)
{
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->players.count; i++) {
        uint32_t slot = cast->players.slots[i];
        vec3 here = cast->bodies[slot].position;
        bed* searched = sleepers_edit_bed(&cast->sleepers, slot);
        if (!actor_is(cast, slot, BODY_TELEPORTED) && flat_distance(searched->position, here) < PLAYER_SHIFT) continue;
        searched->position = here;
        foe_sleepers_find_woken_by(&cast->sleepers, here);
    }
    foe_actors_rouse_found(cast, WORD_PLAYER_NEAR);
}

static bool is_idle(const foe_world* world, uint32_t slot)
{
    const actors* cast = &world->actors;
    const perception* known = &world->senses.perceptions[slot];
    const mover* moving = &world->motion.movers[slot];
    if (known->target || chain_first(&world->senses.hunters[slot]) != NO_SLOT ||
        chain_first(&world->combat.fighters[slot].runs) != NO_SLOT ||
        chain_first(&world->combat.fighters[slot].windows) != NO_SLOT)
        return false;
    if (known->lead_kind != LEAD_NONE || known->suspicion > 0 || senses_is_scared(&world->senses, slot)) return false;
    if (actor_is(cast, slot, BODY_REELING | BODY_AIRBORNE | BODY_ON_LINK) ||
        (moving->is_ordered && moving->status == FOE_MOVE_UNDER_WAY))
        return false;
    if (actor_is(cast, slot, BODY_DEAD) && world_type(world, slot)->death.removes) return false;
    if (actor_extras_of(cast, slot)->expires_at != 0) return false;
    return cast->time.now >= sleepers_bed(&cast->sleepers, slot)->awake_until;
}

/// It stops at the first that is `near_enough`, and gives more than `farthest` if none is within that.
static float nearest_player(const watch* self, vec3 point, float near_enough, float farthest)
{
    float least = FLT_MAX;
    neighbour_search search = foe_neighbours_near(&self->players, point, farthest, 0);
    for (const neighbour* found = neighbours_next(&search); found && least > near_enough;
         found = neighbours_next(&search))
        least = min_float(least, flat_distance(found->position, point));
    return least;
}

static void fall_asleep(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    if (!foe_sparse_claim(cast->sleepers.beds, slot)) return;
    foe_routines_interrupt(world, slot);
    foe_minds_interrupt(world, slot);
    if (!is_idle(world, slot)) return; // A task's exit has given it something to do.
    foe_ledger_release_all(&world->combat.ledger, slot);
    foe_spots_release(&world->queries.spots, slot);
    foe_roles_leave_fight(world, slot);
    foe_memories_wipe(&world->senses, slot);
    world->motion.steerings[slot].velocity = (vec3){0};
    if (!actor_is(cast, slot, BODY_DEAD | BODY_DOWNED))
        foe_actors_set_state(cast, slot, foe_word_name(WORD_PASSIVE), foe_word_name(WORD_HIBERNATION));
    foe_actors_put_to_sleep(cast, slot, wake_distance(world, slot));
}

/// True if it should fall asleep.
static bool review(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    float distance = 0;
    float alert_within = 0;
    float awake_within = 0;
    if (cast->players.count > 0 && world_type(world, slot)->hibernation.enabled && is_idle(world, slot)) {
        alert_within = foe_senses_widest(&world->senses, slot) + DROWSY_MARGIN;
        awake_within = wake_distance(world, slot) + SLEEP_MARGIN;
        distance = nearest_player(&world->watch, cast->bodies[slot].position, alert_within, awake_within);
    }
    actor_mark(cast, slot, BODY_DROWSY, distance > alert_within);
    return distance > awake_within;
}

bool foe_hibernation_settle(foe_world* world)
{
    actors* cast = &world->actors;
    neighbour_grid* players = &world->watch.players;
    if (!world->watch.is_on) return false;
    grid_filler filler = neighbours_begin(players);
    for (uint32_t i = 0; i < cast->players.count; i++)
        neighbours_add(&filler, &cast->bodies[cast->players.slots[i]].position, cast->players.slots[i]);
    foe_neighbours_sort(players, filler);

    bool has_changed = false;
    for (uint32_t i = 0; i < cast->awake.count; i++) {
        uint32_t slot = cast->awake.slots[i];
        uint32_t flags = cast->bodies[slot].flags;
        if ((flags & (BODY_ENGAGED | BODY_DROWSY)) == BODY_ENGAGED ||
            (flags & (BODY_AGENT | BODY_PLAYER)) != BODY_AGENT)
            continue;
        actor_clock* clock = &cast->clocks[slot];
        bool is_due = actor_is(cast, slot, BODY_DEAD) ? period_elapsed(&clock->next_think, clock->now, THINK_PERIOD)
                                                      : clock->now >= clock->next_think;
        if ((!is_due && !actor_is(cast, slot, BODY_TELEPORTED)) || !review(world, slot)) continue;
        fall_asleep(world, slot);
        has_changed = true;
    }
    return has_changed;
}

void foe_hibernation_check_bed(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    if (!actor_is(cast, slot, BODY_ASLEEP)) return;
    const bed* place = sleepers_bed(&cast->sleepers, slot);
    if (flat_distance(place->position, cast->bodies[slot].position) > SLEEPER_SHIFT) {
        foe_actors_rouse(cast, slot, 0, WORD_GAME);
    } else if (place->wake_distance != wake_distance(world, slot) || !world_type(world, slot)->hibernation.enabled ||
               (cast->bodies[slot].flags & (BODY_AGENT | BODY_PLAYER)) != BODY_AGENT) {
        foe_actors_rouse(cast, slot, 0, WORD_SENSES_CHANGED);
    }
}
