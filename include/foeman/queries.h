// Position queries, and reserved spots. Both work on any actor, with a brain or without.
#pragma once

#include <foeman/base.h>

/// The most points that one query can try.
#define FOE_MAX_QUERY_POINTS 256

/// One asking of a query. It means something only together with its actor.
typedef uint32_t foe_query_ticket;

/// In place of a ticket: whichever of the actor's queries was answered last, its brain's included.
#define FOE_LATEST_QUERY 0

typedef struct foe_query_def {
    uint32_t size;
    foe_name query; ///< One of the definitions' `queries`.
    /// The query's `target`: where the actor remembers it to be, or with no memory of it, where it is now.
    /// If it is null, `place` is the target.
    foe_actor target;
    foe_vec3 place; ///< The query's `place`.
    bool reserves;  ///< The point that is picked becomes the actor's spot.
} foe_query_def;

FOE_API void foe_query_def_init(foe_query_def* def, size_t size);

/// Asks where `actor` should stand. The answer comes in a later step, usually the next, with FOE_EVENT_QUERY.
/// It replaces the game's last query for that actor, and takes over its place in line. Inside a task or a service, it
/// replaces the brain's instead, and it and its spot end with that node. `ticket` may be null.
FOE_API foe_status foe_query_start(foe_world* world, foe_actor actor, const foe_query_def* def,
                                   foe_query_ticket* ticket);

typedef enum foe_query_status {
    FOE_QUERY_NONE, ///< None has been answered, or this one was called off.
    FOE_QUERY_WAITING,
    FOE_QUERY_FOUND,
    FOE_QUERY_FAILED, ///< No point passed, or the query needs a context that the actor lacks.
} foe_query_status;

typedef struct foe_query_info {
    foe_query_status status;
    foe_query_ticket ticket;
    foe_name query;    ///< The one that answered, which is the fallback if it `fell_back`.
    foe_vec3 position; ///< The point that was picked; of several, the best.
    float score;
    int tried, passed; ///< How many points.
    bool fell_back;
    double time; ///< When it was answered, on the world's clock.
} foe_query_info;

/// FOE_STALE_ID if the actor is gone, or a newer query has replaced that one.
FOE_API foe_status foe_query_read(const foe_world* world, foe_actor actor, foe_query_ticket ticket,
                                  foe_query_info* info, size_t size);

typedef struct foe_query_point {
    foe_vec3 position;
    float score;         ///< Zero if it was dropped.
    foe_name dropped_by; ///< The test that it failed, or `ground` if there is none near it; or zero.
    uint32_t is_picked;
} foe_query_point;

/// Returns how many points an answered query tried, and writes the first `capacity`, in the order of its generator.
/// The world keeps the latest `max_query_points`, which always include all those of the latest step of up to 0.1 s.
/// It returns 0 once they have gone.
FOE_API int foe_query_points(const foe_world* world, foe_actor actor, foe_query_ticket ticket, foe_query_point* points,
                             int capacity);

/// Reserves a spot, in place of any that the actor has, so that its allies' queries can keep away from it. It lasts
/// until it is released or the actor is interrupted: by a stun or any other reeling, going down, hibernation, death or
/// a reset. Inside a task or a service it also ends with that node.
FOE_API foe_status foe_spot_reserve(foe_world* world, foe_actor actor, foe_vec3 position);

/// Does nothing if it has none.
FOE_API foe_status foe_spot_release(foe_world* world, foe_actor actor);

/// Whether the actor has a spot. `position` may be null.
FOE_API bool foe_spot_read(const foe_world* world, foe_actor actor, foe_vec3* position);
