// The events that wait for a brain, and the one that it is handling.
//
// Each event is present for one walk of the brain, and the first transition or guard to act on it takes it. If the walk
// leaves a change of branch half made, as when a task winds down, the event is held and the others wait. The new branch
// therefore still finds the event and its payload, however long the old one takes to go.
#pragma once

#include "brain/program.h"

enum { MOST_QUEUED_EVENTS = 8 };

typedef struct event_inbox {
    foe_actor event_actor;
    foe_vec3 event_vector;
    float event_number;

    foe_name present; ///< Or zero.
    bool is_taken, is_held;
    bool was_heard; ///< An `event` condition has said yes since this was cleared.
    uint8_t count;
    foe_brain_event queue[MOST_QUEUED_EVENTS]; ///< Oldest first, and zero past `count`.
} event_inbox;

/// The payload, as keys.
extern const foe_table foe_event_keys_table;

/// Null if the brain has no use for events.
static inline event_inbox* inbox_of(const brain_run* run)
{
    return run->brain->inbox != 0 ? (event_inbox*)(run->memory + run->brain->inbox) : NULL;
}

static inline bool has_events(const event_inbox* inbox)
{
    return inbox && (inbox->count > 0 || inbox->is_held);
}

/// The present event, unless it has been taken. `inbox` may be null.
static inline foe_name event_on_offer(const event_inbox* inbox)
{
    return inbox && !inbox->is_taken ? inbox->present : 0;
}

/// Makes the oldest event, if there is one, the present one.
void foe_inbox_present_next(event_inbox* self);
