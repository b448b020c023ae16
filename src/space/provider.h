// The navigator behind which the game finds the way.
//
// Only the stepping thread may ask the game. In a parallel stage, however many threads run it, the navigator therefore
// knows nothing: all ground is open, but no corner may be cut. Motion makes up for that in serial batches.
#pragma once

#include "space/navigator.h"

#include <foeman/navigation.h>

/// Any polygon but zero means "on the ground".
enum { PROVIDED_GROUND = 1 };

typedef enum nav_question { NAV_NEAREST, NAV_WALK, NAV_SLIDE, NAV_REACHABLE, NAV_QUESTIONS } nav_question;

/// A walk or a slide, and how far it has got.
typedef struct stride {
    foe_nav_request request;
    vec3 at;
    bool is_clear; ///< It got all the way.

    // While it is felt out with nearest points.
    bool is_over, has_fallback;
    uint8_t attempt;
    uint32_t piece, piece_count;
    vec3 aim;
    vec3 fallback; ///< The first answer for this piece.
} stride;

typedef struct nav_provider {
    // Caches, with room for a batch of `capacity`.
    foe_nav_request* requests;
    foe_nav_answer* answers;
    stride* strides;
    foe_nav_request* path_requests;
    foe_path_answer* paths;
    foe_corner* corners;
    navigator* navigators; ///< Cache: one for each actor.
    uint32_t capacity, corner_capacity;

    // Every answer that comes back from these is sane.
    void (*ask)(void* gate, nav_question question, const foe_nav_request* requests, foe_nav_answer* answers,
                uint32_t count);
    void (*ask_paths)(void* gate, const foe_nav_request* requests, foe_path_answer* answers, uint32_t count);
    void* gate;
    bool offers[NAV_QUESTIONS];
    const bool* is_in_parallel_stage;
} nav_provider;

/// The caller has set the last group of fields.
void foe_provider_init(nav_provider* self, state_table* table, uint32_t actor_capacity, uint32_t path_corners);

navigator foe_provider_navigator(const nav_provider* self, foe_actor asker, foe_body_size body);

/// Takes each of them from its request's `from` as far as it gets. `question` is NAV_WALK or NAV_SLIDE.
void foe_provider_take_strides(const nav_provider* self, nav_question question, stride* strides, uint32_t count);

/// Fills the first `count` of `paths` from as many `path_requests`.
void foe_provider_find_paths(const nav_provider* self, uint32_t count);

/// What is left of a path that was found, for one who is now at `here`. If it leads to a link, `link` points to the
/// corner at the start of that, and the next is its end.
nav_path foe_provider_read_path(const foe_nav_request* request, const foe_path_answer* answer, vec3 here,
                                nav_point* corners, uint32_t capacity, const foe_corner** link);

static inline foe_nav_request nav_request(const navigator* ways, vec3 from, vec3 to)
{
    return (foe_nav_request){from, to, ways->asker, .body = ways->body, .reach = NAV_REACH};
}

static inline uint32_t corners_written(const foe_path_answer* answer)
{
    return (uint32_t)(answer->corner_count < answer->capacity ? answer->corner_count : answer->capacity);
}
