// A world: the actors, and everything that they know and are doing.
//
// A world is used by one thread at a time, and shares nothing mutable with any other.
// Between steps a call acts at once, and its events arrive with the next step's.
// A call that fails leaves its message in foe_world_error, and changes nothing unless its comment says otherwise.
// The exception is FOE_OUT_OF_MEMORY from a call that touches many actors, such as a reload: it may have taken effect.
#pragma once

#include <foeman/hits.h>
#include <foeman/navigation.h>
#include <foeman/places.h>

typedef enum foe_ray_purpose {
    FOE_RAY_SIGHT, ///< From `source`'s eyes to `target`'s.
    FOE_RAY_SOUND, ///< From a noise or a cry, which `source` made if anyone did, to `target`'s head.
    FOE_RAY_MELEE, ///< From `source` to where its swing met `target`: does a wall shield it?
    FOE_RAY_SHOT,  ///< One step of the flight of a projectile that `source` fired at `target`.
    FOE_RAY_BEAM,  ///< The whole length of a beam that `source` holds on `target`.
    FOE_RAY_BURST, ///< From the centre of `source`'s blast to `target`: does a wall shield it?
    FOE_RAY_QUERY, ///< From where `source`'s eyes are believed to be, to a point where `target` might stand.
} foe_ray_purpose;

/// A question about the level. Bodies are Foeman's concern: answer for walls and scenery alone.
typedef struct foe_ray {
    foe_vec3 from, to;
    foe_actor source, target; ///< Either may be null or stale.
    foe_ray_purpose purpose;
    uint32_t reserved;
} foe_ray;

/// When a world takes memory for what few actors use: tags, cooldowns, queries, running abilities and the like.
/// It changes no result.
typedef enum foe_memory_plan {
    FOE_MEMORY_BY_SIZE,   ///< Up front if `max_actors` is 1024 or less, and otherwise as needed.
    FOE_MEMORY_UP_FRONT,  ///< When it is made: about 5 kB for each actor in all. Only its events can ask for more.
    FOE_MEMORY_AS_NEEDED, ///< About 2 kB for each. A step allocates when more use a thing than ever have, by doubling.
} foe_memory_plan;

typedef void foe_job(void* argument, int index);

typedef struct foe_world_def {
    uint32_t size;

    foe_catalogue* catalogue; ///< Required.
    /// Optional. Without one the ground is open: every path is a straight line, and only `cast_rays` blocks sight.
    foe_level* level;
    /// Optional, and copied. Bodies then walk on the game's ground, and the level only stops rays.
    const foe_navigation_def* navigation;
    uint64_t seed;
    /// Optional. A setting that a type does not give is taken from this type, if it gives it, before the default.
    foe_name fallback_type;

    /// Optional. Answers rays in place of the level. Each of `fractions` starts at 1; for a ray that is blocked, write
    /// how far along it got. It runs on the stepping thread, and may only read the world.
    void (*cast_rays)(void* context, const foe_ray* rays, float* fractions, int count);

    /// Optional. May change the point that an agent has picked in a post of its territory. It may only read the world.
    void (*pick_point)(void* context, foe_actor agent, const foe_stop* post, foe_vec3* point);

    // Optional stages of a hit. Each may only read the world.
    /// May change a contact's `kind`, `part` and `surface`.
    void (*classify_contact)(void* context, foe_contact* contact);
    /// May change any hit that has passed the friendly-fire gate, before the victim's defences.
    void (*adjust_hit)(void* context, foe_actor victim, foe_hit* hit);
    /// Whether a result counts as one of its swing's targets. By default, all but a dodge do.
    bool (*spends_swing)(void* context, foe_actor victim, const foe_hit* result);

    /// Agents far from every player hibernate, unless their types opt out. Default true.
    bool hibernates;

    /// How many threads share the parallel stages, the stepping one included. Results never depend on it. Default 1.
    int thread_count;
    /// Optional, as a pair: the game's job system in place of the built-in pool. `start_jobs` arranges for
    /// `job(argument, index)` to run once for each index below `count`, in any order and on any threads.
    /// `finish_jobs` gets what it returned, and waits for them all.
    void* (*start_jobs)(void* context, foe_job* job, void* argument, int count);
    void (*finish_jobs)(void* context, void* handle);

    void* context; ///< Passed to every callback above.
    foe_allocator allocator;
    foe_memory_plan memory_plan;

    // Capacities.
    int max_actors;        ///< Default 1024.
    int max_projectiles;   ///< In flight. Default 256. One more replaces the oldest.
    int max_token_targets; ///< Actors that hand out tokens: the players. Default 64.
    int max_tuned_actors;  ///< Actors that have settings of their own. Default 64.
    int max_memories;      ///< Actors that one agent remembers. Default 8. The one that matters least is dropped.
    int max_tags;          ///< Context tags on one actor. Default 8. The timed one nearest its end is dropped.
    int max_path_corners;  ///< Default 8. A longer path is found again as its corners run out.
    int max_hits;          ///< Bodies that one window remembers touching. Default 8. It touches no more.
    int max_sockets;       ///< Of all actors together. Default 256.
    int max_zones;         ///< Hazards, and bursts that are waiting. Default 128. One more replaces the oldest.
    int max_held_hits;     ///< That wait for the game. Default 256. One more replaces the oldest.
    int max_routes;        ///< Default 256.
    int max_stops;         ///< Of all routes together. Default 2048.
    int max_volumes;       ///< Default 256.
    int max_spawners;      ///< Default 256.
    int max_blockers;      ///< Default 256.
    int max_links;         ///< Default 256, and at most FOE_MAX_LINKS.

    /// How much path finding one step may do, in units of about one polygon searched. Requests wait their turn,
    /// oldest first, and at least one is always served. Default 100,000.
    int path_budget;
    /// The same for position queries. A ray counts as 4. Default 20,000, which is about 25 of the stock `engage`.
    int query_budget;
    /// The points of the latest queries, kept for foe_query_points. No step tries more. Default 4096.
    int max_query_points;
} foe_world_def;

FOE_API void foe_world_def_init(foe_world_def* def, size_t size);

FOE_API foe_status foe_world_create(const foe_world_def* def, foe_world** world, foe_error* error);

/// Null is ignored. A call from inside one of the world's callbacks only leaves a message in foe_world_error.
FOE_API void foe_world_destroy(foe_world* world);

/// Advances the world. `seconds` may vary or be 0; more than 0.1 is subdivided, and more than 3600 is refused.
/// FOE_OUT_OF_MEMORY means that some events, hits or effects were lost, or that the step did not run: its time tells.
/// The world is still sound.
FOE_API foe_status foe_world_step(foe_world* world, double seconds);

/// Seconds simulated so far, exact to the microsecond.
FOE_API double foe_world_time(const foe_world* world);

/// Those in force now. They last until the world is given others.
FOE_API const foe_catalogue* foe_world_catalogue(const foe_world* world);
FOE_API const foe_level* foe_world_level(const foe_world* world);

/// The `context` of its def, for a node that serves several worlds.
FOE_API void* foe_world_context(const foe_world* world);

/// The message of the latest call on this world that failed, or "". A call that takes a const world leaves it alone,
/// so that several threads can read at once: its status says all that there is to say.
FOE_API const char* foe_world_error(const foe_world* world);

/// A digest of all state. Worlds with equal hashes behave alike from then on.
FOE_API uint64_t foe_world_hash(const foe_world* world);

/// Makes `to` the same as `from`, ids included. Both must have the same catalogue and capacities,
/// and a navigation provider if either has.
/// `to` takes the level too, and keeps its own callbacks and threads. Refused while `to` is being recorded.
FOE_API foe_status foe_world_copy(foe_world* to, const foe_world* from);

/// Gives a running world new definitions, matched to the old by name. Actors keep their share of health, their memories
/// and their keys. Only a brain that changed is restarted, and its tasks exit first, under the old definitions.
/// FOE_UNKNOWN_NAME, with nothing changed, if a type or a faction that is in use is gone.
FOE_API foe_status foe_world_reload(foe_world* world, foe_catalogue* catalogue);

/// Context tags of the world itself, such as `weather.rain`. They work as an actor's do, and share its capacity.
FOE_API foe_status foe_world_add_tag(foe_world* world, const char* tag, float seconds);
FOE_API foe_status foe_world_remove_tag(foe_world* world, foe_name tag);
FOE_API bool foe_world_has_tag(const foe_world* world, foe_name tag);
