// What docs/brains.md says, as plainly as it can be written: an interpreter of sketches, to compare the executor with.
// Every node has its own record, every think walks from the root, and every question is asked afresh.
#pragma once

#include "sketch.h"

typedef enum deed_kind { ENTERED, UPDATED, WOUND_DOWN, EXITED, SERVED, MOVED } deed_kind;
typedef enum farewell { SUCCEEDED, FAILED, ABORTED, INTERRUPTED, STILL_RUNNING } farewell;

/// One line of a trace.
typedef struct deed {
    deed_kind kind;
    int subject; ///< A node's index, or the state that a machine left.
    int detail;  ///< The payload read on entry, the farewell of an exit, or where a machine went.
} deed;

typedef struct trace {
    deed deeds[1 << 16];
    int count;
} trace;

void trace_add(trace* self, deed_kind kind, int subject, int detail);

/// What a node holds while it runs.
typedef struct activity {
    bool is_running, is_stopping;
    int child, next; ///< `next` is where a selector goes once it has stopped its child.
    int count, lingered;
    micros due;
    bool has_failed[SKETCH_CHILDREN], is_barred[SKETCH_CHILDREN];
    farewell main_result;
    const way_out* chosen;
    bool chose_on_event;
} activity;

typedef struct letter {
    int event, number;
} letter;

typedef struct reference {
    const sketch* brain;
    trace* trace;
    bool facts[FACT_COUNT];
    int distance;
    micros now;
    random_stream dice;

    bool keys[SKETCH_KEYS];
    activity activities[SKETCH_NODES];
    micros ready_at[SKETCH_NODES];
    bool was_open[SKETCH_NODES][SKETCH_DEPTH]; ///< Each guard, as the selector at each depth above it last saw it.
    int resumes_in[SKETCH_NODES];              ///< For each machine, a state or NONE.

    letter queue[8];
    int queued, on_offer, payload;
    bool is_held;

    // Of one think.
    int entries, transitions;
    bool is_unsettled, will_resume, was_heard, exhausted;
    micros wake_at;
} reference;

/// Forgets everything but the keys that the old brain, if there is one, has too and has changed.
void reference_adopt(reference* self, const sketch* brain);

void reference_think(reference* self);
void reference_interrupt(reference* self);
void reference_send(reference* self, int event, int number);

/// The label of the running branch, or NONE.
int reference_label(const reference* self);
