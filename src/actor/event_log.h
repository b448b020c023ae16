// Events, from when they happen until the game has read them. They are output: nothing in a world reads them back.
#pragma once

#include "base/state.h"

#include <foeman/events.h>

enum { MOST_WARNINGS = 64 };

typedef struct event_log {
    buffer pending;   ///< Since the last step ended.
    buffer published; ///< What the game is reading.
    foe_event lost;   ///< Written to when memory runs out, so that no caller need check.
    uint64_t* warned; ///< State: each warning that has been raised. Past MOST_WARNINGS, no more are.

    // For giving back room.
    size_t most_lately;
    uint32_t steps_watched, shrinks_left;
} event_log;

void foe_event_log_init(event_log* log, state_table* table);
void foe_event_log_free(event_log* log);

/// A zeroed event, valid until the next is added.
foe_event* foe_event_log_add(event_log* log);

/// True the first time for each code and subject.
bool foe_event_log_note_warning(event_log* log, foe_warning code, foe_name subject);

/// Hands the pending events to the game. False if any were lost.
bool foe_event_log_publish(event_log* log);

/// False, with nothing changed, if memory ran out.
bool foe_event_log_copy(event_log* to, const event_log* from);
