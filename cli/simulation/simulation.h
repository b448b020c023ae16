// One run of a scenario. It prints no results: whoever steps it reads it between steps.
#pragma once

#include "simulation/troupe.h"

#include <foeman/foeman.h>

typedef struct script_state script_state;
typedef struct happenings happenings;
typedef struct pilot_state pilot_state;

typedef struct simulation {
    const scenario* scene;
    diagnostics* log;
    uint64_t seed;
    foe_world* world;
    int level;        ///< Which of the scenario's levels the world has.
    int64_t ticks;    ///< Steps taken so far.
    bool ended_early; ///< By the scenario's `until`.

    // For each member of the troupe, as it was after the latest step. The pose and info of one that has been despawned
    // are all zero.
    troupe troupe;
    int count, capacity;
    foe_pose* poses;
    foe_actor_info* infos;
    int labelled;   ///< How many of them a recording has been told the names of.
    lookup unnamed; ///< Actors that were seen before their events told who had made them.

    uint64_t* places[PLACE_KINDS];     ///< The id of each, or null while it is not in the world.
    lookup place_indices[PLACE_KINDS]; ///< For every id that a place has had.
    script_state* script;
    happenings* happenings;
    pilot_state* pilots;
    foe_actor human; ///< Null, or the one that a person drives, in place of its pilot and of the script's orders.
} simulation;

/// Makes the world and spawns the cast, or reports why not and returns null. Warnings of the run go to `log` too.
simulation* simulation_create(const scenario* scene, uint64_t seed, int thread_count, diagnostics* log);

/// Null is ignored.
void simulation_destroy(simulation* run);

bool simulation_is_over(const simulation* run);

/// Runs the script and the pilots, and then steps the world. False, with a report, if the step failed.
bool simulation_step(simulation* run);

/// An empty world like the run's own, for the caller to destroy. Null, with a report, on failure.
foe_world* simulation_make_world(const simulation* run, int thread_count);

/// Spawn the next member of the cast, and put one on the route that it starts on. False, with a report, on failure.
bool simulation_spawn_member(simulation* run, int member, foe_vec3 position);
bool simulation_assign_route(const simulation* run, int member);

/// Extends `count`, `poses` and `infos` to those who have joined the troupe.
void simulation_read_newcomers(simulation* run);

/// The first of that name, despawned or not. Null if none has appeared, or `name` is null.
foe_actor simulation_actor_named(const simulation* run, const char* name);

int simulation_count_alive(const simulation* run, member_list members);

/// Null for open ground.
static inline foe_level* simulation_level(const simulation* run)
{
    return run->scene->levels.items[run->level];
}

static inline int simulation_member(const simulation* run, foe_actor actor)
{
    return troupe_member_of(&run->troupe, actor);
}

static inline foe_actor simulation_actor(const simulation* run, int member)
{
    return run->troupe.members.items[member].actor;
}

static inline bool simulation_has(const simulation* run, int member)
{
    return run->poses[member].actor != 0;
}

static inline bool simulation_has_alive(const simulation* run, int member)
{
    return simulation_has(run, member) && !run->infos[member].is_dead;
}

/// True if the state is `ancestor`, or one beneath it.
bool state_is_within(const char* state, const char* ancestor);
