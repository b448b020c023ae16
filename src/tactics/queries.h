// What each actor has asked, the line in which that waits, and the answers.
//
// An actor has one request for its brain and one for the game, so that neither can call off the other's. Whoever asks
// keeps a ticket, and so can neither read nor cancel a newer request by mistake.
#pragma once

#include "combat/combat.h"
#include "tactics/duties.h"
#include "tactics/query.h"
#include "tactics/spots.h"

STATE_BEGIN
/// A place that a query measures from.
typedef struct viewpoint {
    foe_actor actor; ///< May be null.
    vec3 position, facing;
    float eye_height;
    uint32_t exists;
} viewpoint;

/// The latest answer that an asker has had. It stays while its next request waits.
typedef struct query_answer {
    micros time;
    uint64_t first_point; ///< How many points had been kept before its own.
    vec3 position;
    float score;
    foe_name query;
    foe_query_ticket ticket;
    uint16_t tried, passed;
    bool is_found, fell_back;
    bool is_latest; ///< It came after that of the actor's other asker.
    uint8_t unused;
} query_answer;

typedef struct query_request {
    viewpoint target; ///< As it was when it was asked.
    query_answer answer;
    vec3 place;
    foe_name query;
    foe_query_ticket ticket;
    uint8_t status; ///< A foe_query_status.
    bool reserves, fell_back;
    uint8_t unused;
} query_request;

typedef struct query_totals {
    uint64_t points_kept; ///< Ever.
    uint32_t points_held;
    uint32_t budget;
} query_totals;
STATE_END

typedef struct survey_batch survey_batch;

typedef struct queries {
    sparse_array* requests; ///< ASKER_COUNT for each actor.
    chain queue;            ///< Of requests, oldest first.
    chain_link* queue_links;
    query_totals totals;
    foe_query_point* points; ///< A ring of the latest that were tried.
    uint32_t point_capacity;
    spots spots;

    survey_batch* batch; ///< Cache.

    actors* actors;
    const senses* senses;
    const motion* motion;
    combat* combat;
    const duties* duties;
    const ray_caster* rays;
    const job_runner* jobs;
    const foe_map* definitions; ///< The catalogue's.
    /// Scores a point with a test's gates and scorers, which may be the game's.
    float (*appraise)(void* gate, uint32_t slot, const appraisal* terms, vec3 point);
    void* gate;
} queries;

/// The caller has set the last group of fields.
void foe_queries_init(queries* self, state_table* table, uint32_t budget, uint32_t point_capacity);

/// For a new actor, whose body is in place.
void foe_queries_clear(queries* self, uint32_t slot);

/// Of `wanted`, it reads `query`, `target`, `place` and `reserves`. One that replaces a waiting request takes its place
/// in line. Zero if memory ran out.
foe_query_ticket foe_queries_ask(queries* self, uint32_t slot, asker who, const query_request* wanted);

/// Null if another has replaced it.
query_request* foe_queries_find(const queries* self, uint32_t slot, foe_query_ticket ticket);

/// Does nothing unless that very request is waiting.
void foe_queries_cancel(queries* self, uint32_t slot, foe_query_ticket ticket);

/// Calls off that asker's request, and releases its spot.
void foe_queries_abandon(queries* self, uint32_t slot, asker who);

/// Adds to the ring, in place of the oldest.
void foe_queries_keep_point(queries* self, foe_query_point point);

/// Another actor as this one remembers it, or with no memory of it, as it is.
viewpoint foe_viewpoint_of(const queries* self, uint32_t slot, uint32_t other);

/// Somewhere that one of the actor's own height might stand, facing it.
viewpoint foe_viewpoint_at(const queries* self, uint32_t slot, vec3 place);

static inline uint32_t request_index(uint32_t slot, asker who)
{
    return slot * ASKER_COUNT + (uint32_t)who;
}

/// At a request_index.
static inline const query_request* queries_request(const queries* self, uint32_t index)
{
    return (const query_request*)sparse_read(self->requests, index / ASKER_COUNT) + index % ASKER_COUNT;
}

static inline query_request* queries_edit_request(const queries* self, uint32_t index)
{
    return (query_request*)sparse_edit(self->requests, index / ASKER_COUNT) + index % ASKER_COUNT;
}
