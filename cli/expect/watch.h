// Following one expectation about events or a condition through a run.
#pragma once

#include "io/archive.h"
#include "simulation/matching.h"

typedef enum window_phase { WINDOW_WAITING, WINDOW_OPEN, WINDOW_CLOSED } window_phase;

typedef struct watch {
    const expectation* expected;
    event_pattern sought, opener, closer;
    window_phase phase;
    double opens, closes; ///< Each is infinite until it is known.

    int64_t count;    ///< Of events that matched, or of the times that the condition was tested.
    double last_time; ///< Of the last such event.
    bool was_met;     ///< Whether the condition has ever held.
    char* fault;      ///< What broke it, as soon as something has.
    char* scene;      ///< How things stood when the window closed.

    foe_event miss; ///< The event that came nearest to counting, if `miss_rank` is above 0.
    int miss_rank;
} watch;

void watch_init(watch* self, const expectation* expected);

/// Call it before the first step, and after every step.
void watch_observe(watch* self, const simulation* run);

/// Call it once, and last. Returns what was found instead, for the caller to free, or null if the expectation was met.
char* watch_finish(watch* self, const simulation* run);

/// In place of watch_finish.
void watch_abandon(watch* self);

/// Both use the group that holds only this watch. Restore it just after watch_init.
void watch_save(const watch* self, archive* out);
void watch_restore(watch* self, const archive_node* saved);
