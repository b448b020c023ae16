// A navigation provider: the game's own navmesh and path finder, in place of a level's.
//
// Each callback gets a batch of requests, and an answer for each to fill in. It runs on the stepping thread, in a step
// or in a call such as a spawn, and may only read the world. Answers are recorded, so a replay needs no provider.
#pragma once

#include <foeman/events.h>
#include <foeman/level.h>

typedef struct foe_nav_request {
    foe_vec3 from, to; ///< Both are the same point in a request for the nearest.
    foe_actor actor;   ///< Null if the body does not exist yet.
    /// Of a move's path, which may be left pending. Zero for all else, which is asked once: a position query takes a
    /// path that is pending to be straight.
    uint64_t id;
    foe_body_size body;
    float reach; ///< How far from the ground a point may be, and still be taken for the nearest point on it.
    uint32_t reserved[2];
} foe_nav_request;

/// It starts as not found, with its point at the request's `from`.
typedef struct foe_nav_answer {
    foe_vec3 point;
    uint32_t is_found;
    uint32_t reserved[2];
} foe_nav_answer;

typedef void foe_nav_callback(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count);

typedef struct foe_corner {
    foe_vec3 position;
    foe_link_kind link_kind;
    /// If not zero, one of the game's links leads from here to the next corner. Events and intents name it by this.
    foe_link link;
    uint32_t reserved[2];
} foe_corner;

/// It starts as FOE_PATH_NONE, with room for corners that the game fills in. A complete path counts as partial if it
/// ends out of `reach` of the goal. A request that is left pending comes again in each step, for up to 5 s, unless it
/// is no longer wanted. An actor has one at a time, so another `id` for that actor, unless it is zero, replaces it.
typedef struct foe_path_answer {
    foe_corner* corners; ///< In order, with or without the start. Write up to `capacity`; none has a link yet.
    int capacity;
    int corner_count; ///< Of the whole path. If that is more than fit, the rest is asked for on the way.
    foe_path_status status;
    uint32_t reserved[3];
} foe_path_answer;

typedef struct foe_navigation_def {
    uint32_t size;

    /// Required. The point nearest to `from` at which the centre of the body can stand, which is `from` itself if it
    /// is on the ground. One that is out of `reach` counts as not found.
    foe_nav_callback* nearest;
    /// Required. The way from `from` to the ground nearest to `to`.
    void (*find_paths)(void* context, const foe_nav_request* requests, foe_path_answer* answers, int count);

    // Optional. Without them Foeman feels its way with `nearest`, about three times in a metre.
    /// Where a straight walk from `from` towards the x and z of `to` ends: there, or at the first wall.
    foe_nav_callback* walk;
    /// Likewise, but it slides along any wall that it meets.
    foe_nav_callback* slide;

    /// Optional. Set `is_found` if there is a way from `from` to `to`. Without it, there always seems to be one.
    foe_nav_callback* reachable;

    void* context;
} foe_navigation_def;

FOE_API void foe_navigation_def_init(foe_navigation_def* def, size_t size);
