// A world is its systems, and the table of their state.
#pragma once

#include "base/float_mode.h"
#include "combat/combat.h"
#include "defs/catalogue.h"
#include "tactics/queries.h"
#include "world/callbacks.h"
#include "world/harm.h"
#include "world/hibernation.h"
#include "world/journal.h"
#include "world/profiler.h"
#include "world/profiles.h"
#include "world/roles.h"
#include "world/routines.h"
#include "world/spawners.h"
#include "world/triggers.h"

/// Which questions go through the callback gate. A replay has the same, and none of the functions.
typedef struct game_hooks {
    bool casts_rays, picks_points, classifies, adjusts, judges_swings;
    bool navigates, walks, slides, tells_reachable;
} game_hooks;

struct foe_world {
    foe_world_def def;             ///< With a hold on its catalogue. Its level and its navigation are null.
    foe_navigation_def navigation; ///< Zeroed if there is none, and in a replay.
    state_table state;

    level_overlay overlay;
    actors actors;
    senses senses;
    motion motion;
    combat combat;
    duties duties;
    queries queries;
    spawners spawners;
    watch watch;
    held_hits held_hits;
    routines routines;
    sparse_array* triggers;
    castings castings;
    // What each agent's brain holds for it is in one of these: see world_mind.
    uint8_t* minds;
    sparse_array* long_minds; ///< Of the catalogue's `brain_memory_size` bytes.

    uint8_t* spare_mind;  ///< Cache: room for one more, while a brain is being swapped.
    const brain** brains; ///< Cache: each actor's, or null.
    profiles profiles;

    game_hooks hooks;
    job_runner jobs;
    ray_caster rays;
    nav_provider provider; ///< If its hooks say that the game navigates.
    journal journal;
    profiler profiler;

    struct foe_feed* feeds; ///< A list of those that hear its events.
    uint64_t feeds_made;
    struct mirror* mirror; ///< Null unless it is one.

    bool is_busy; ///< A command is being applied, so any call now comes from a callback.
    bool is_in_parallel_stage;
    bool is_reloading; ///< Tasks are exiting for a reload, whose checks a spawn would get past.
    callback_scope scope;
    buffer spare_deferred;
    buffer deferred;        ///< Commands that tasks have issued, which wait for the end of the stage.
    float_mode caller_mode; ///< The game's, to give back to it for the length of a callback.
    foe_error error;
};

/// A whole number in a world's def.
typedef struct world_limit {
    const char* name;
    size_t offset;
    int min, max;
} world_limit;

extern const world_limit foe_world_limits[];
extern const size_t foe_world_limit_count;

static inline int limit_in(const foe_world_def* def, const world_limit* limit)
{
    return *(const int*)(const void*)((const char*)def + limit->offset);
}

foe_status foe_world_check_def(const foe_world_def* def, foe_error* error);

/// Creates a world from a def that has been checked.
foe_world* foe_world_build(const foe_world_def* def, game_hooks hooks);

/// Copies all state between two worlds of one shape. False, with nothing changed, if memory ran out.
bool foe_world_assign(foe_world* to, const foe_world* from);

/// Refuses a null world, or one that is in a callback: the latter with a message that starts with `refusal`.
foe_status foe_require_idle(foe_world* world, const char* refusal);

/// For a body of that size. `actor` is null if it does not exist yet.
navigator foe_world_navigator(const foe_world* world, foe_actor actor, const body_settings* size);

static inline const actor_type* world_type(const foe_world* world, uint32_t slot)
{
    return world->actors.settings[slot];
}

static inline foe_name world_type_name(const foe_world* world, uint32_t slot)
{
    return world->def.catalogue->root.types.names[world->actors.records[slot].type];
}

static inline foe_name world_tier(const foe_world* world, uint32_t slot)
{
    foe_name own = world->actors.records[slot].tier;
    return own ? own : world_type(world, slot)->tier;
}

/// NO_SLOT if the id is stale, or the world is null.
static inline uint32_t world_slot(const foe_world* world, foe_actor actor)
{
    return world ? actor_slot(&world->actors, actor) : NO_SLOT;
}
