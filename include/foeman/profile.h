// Where the time of a step went, for a game's own performance overlay.
#pragma once

#include <foeman/base.h>

/// The latest foe_world_step. If that was subdivided, its parts are added up.
typedef struct foe_profile {
    // Seconds on the clock, the game's callbacks included. The stages are in the order in which they run.
    float total;
    float wake;      ///< Clocks, spawners, volumes and hibernation.
    float sense;     ///< Hearing and sight.
    float choose;    ///< Targets and roles.
    float think;     ///< Brains.
    float query;     ///< Position queries.
    float path;      ///< Finding paths.
    float move;      ///< Steering, avoiding and walking.
    float abilities; ///< Timelines, sweeps and projectiles.
    float resolve;   ///< Damage.
    float settle;    ///< Deaths, phases, reactions and tokens.
    float publish;   ///< Events, and any recording or feeds.

    int32_t awake;           ///< Actors that are not hibernating.
    int32_t thinks;          ///< Agents that sensed, chose and thought.
    int32_t paths_waiting;   ///< For a later step, since the `path_budget` was spent.
    int32_t queries_waiting; ///< The same, for the `query_budget`.
} foe_profile;

/// Makes each step time itself, which reads the clock a dozen times. It changes no result. Default off.
/// FOE_IN_CALLBACK inside a callback.
FOE_API foe_status foe_world_set_profiling(foe_world* world, bool is_on);

/// FOE_REFUSED unless profiling is on. It is all zero until the next step, and on a mirror, which runs no stages.
/// Inside a callback it has the stages so far.
FOE_API foe_status foe_world_read_profile(const foe_world* world, foe_profile* profile, size_t size);
