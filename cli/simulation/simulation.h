// One run of a scenario. It prints no results: whoever steps it reads it between steps.
#pragma once

#include "scenario/scenario.h"

#include <foeman/foeman.h>

/// The index of no member of the cast.
enum { NOBODY = -1 };

typedef struct script_state script_state;
typedef struct pilot_state pilot_state;

typedef struct member_id {
    foe_actor actor;
    int member;
} member_id;

typedef struct simulation {
    const scenario* scene;
    diagnostics* log;
    uint64_t seed;
    foe_world* world;
    int64_t ticks;    ///< Steps taken so far.
    bool ended_early; ///< By the scenario's `until`.

    // For each member of the cast, as it was after the latest step. The pose and info of one that has been despawned
    // are all zero.
    int count;
    foe_actor* actors;
    foe_pose* poses;
    foe_actor_info* infos;

    member_id* ids; ///< Sorted by actor.
    script_state* script;
    pilot_state* pilots;
} simulation;

/// Makes the world and spawns the cast, or reports why not and returns null. Warnings of the run go to `log` too.
simulation* simulation_create(const scenario* scene, uint64_t seed, int thread_count, diagnostics* log);

/// Null is ignored.
void simulation_destroy(simulation* run);

bool simulation_is_over(const simulation* run);

/// Runs the script and the pilots, and then steps the world. False, with a report, if the step failed.
bool simulation_step(simulation* run);

/// The member that an id names, or named before it was despawned, or else NOBODY.
int simulation_member(const simulation* run, foe_actor actor);

static inline bool simulation_has(const simulation* run, int member)
{
    return run->poses[member].actor != 0;
}

static inline bool simulation_has_alive(const simulation* run, int member)
{
    return simulation_has(run, member) && !run->infos[member].dead;
}

/// True if the state is `ancestor`, or one beneath it.
bool state_is_within(const char* state, const char* ancestor);
