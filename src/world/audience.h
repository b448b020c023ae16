// Which actors one client is shown, and the events about them that it has yet to acknowledge.
//
// On a mirror an actor exists from its spawn to its despawn, so coming into range and going out of it are told as
// those.
#pragma once

#include "world/news.h"
#include "world/world.h"

/// Which of the latest updates carried something.
typedef struct receipt {
    uint64_t carriers; ///< Bit i is for the update `sent_in` - i.
    uint32_t sent_in;  ///< The latest of them, or zero.
    uint32_t acked_in; ///< The latest of them that the client is known to have applied, or zero.
} receipt;

typedef struct waiting_news {
    news item;
    receipt post;
} waiting_news;

typedef struct shown_actor {
    foe_actor id; ///< Null if none in this slot is shown.
    foe_name type;
    uint32_t unsettled_in; ///< The latest update that found a spawn or a despawn in this slot waiting for its step.
} shown_actor;

typedef struct audience {
    float radius, margin;
    bool has_begun;
    foe_actor viewer;
    vec3 centre;
    bool has_centre;

    shown_actor* shown; ///< For each of the world's slots.
    uint32_t extent;    ///< No slot at or past this has ever been shown.

    waiting_news* queue; ///< A ring, by the event's number.
    uint32_t capacity;
    uint64_t raised, queued; ///< The numbers of the last event that the client has raised, and of the last of all.
    recent_values recent;
    bool is_lost; ///< An event found no room.
} audience;

/// Queues those of the latest step's events that concern the client.
void foe_audience_hear(audience* self, const foe_world* world);

/// Shows those who have come into range, and hides those who have left it.
void foe_audience_review(audience* self, const foe_world* world, foe_actor viewer, uint32_t update);

bool foe_audience_is_near(const audience* self, vec3 point, float allowance);

static inline bool audience_shows(const audience* self, foe_actor actor)
{
    return actor && id_slot(actor) < self->extent && self->shown[id_slot(actor)].id == actor;
}

static inline waiting_news* audience_news(const audience* self, uint64_t number)
{
    return &self->queue[number % self->capacity];
}
