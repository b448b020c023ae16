// What is noted of an agent for the debugger. It is neither state nor cache: nothing in a step reads it.
// Only the stepping thread writes it. Times are on the world's clock.
#pragma once

#include "base/clock.h"
#include "base/memory.h"
#include "brain/notes.h"

#include <foeman/events.h>

enum { TRACED_HOLDERS = 6, TRACED_ABILITIES = 16, TRACED_NOISES = 64 };

typedef enum denial_cause { DENIED_NEVER, DENIED_TAKEN, DENIED_RESTING, DENIED_KEPT, DENIED_TOO_SOON } denial_cause;

typedef struct denial {
    micros at;
    denial_cause cause;
    foe_name pool;
    uint32_t holder_count; ///< It may be more than are listed.
    foe_actor holders[TRACED_HOLDERS];
} denial;

typedef struct scoring_trace {
    foe_name ability;
    float score;
    micros at;
    term_notes terms;
} scoring_trace;

typedef struct agent_trace {
    foe_actor actor;
    const void* brain; ///< The one that `answers` are of.
    foe_name reason;
    uint8_t answers[ANSWER_BYTES];
    scoring_trace scorings[TRACED_ABILITIES];

    denial denied;
    foe_name gated_ability;
    micros rolled_at; ///< The latest roll that failed.
    float chance;

    micros move_failed_at;
    foe_move_status move_failure;
} agent_trace;

typedef struct traces {
    agent_trace** of; ///< By slot. Null while inspection is off; and each is, until its agent first needs it.
    uint32_t capacity;
    foe_event* noises; ///< The latest, and bursts too, in a ring.
    uint32_t noise_count;
    foe_allocator allocator;
} traces;

bool foe_traces_open(traces* self, const foe_allocator* allocator, uint32_t capacity);
void foe_traces_close(traces* self);

/// Forgets all, since the world is no longer the one that they were of.
void foe_traces_clear(traces* self);

/// Null if memory ran out.
agent_trace* foe_traces_write(const traces* self, foe_actor actor);

/// Never null: for an actor with none, it is blank.
const agent_trace* foe_traces_read(const traces* self, foe_actor actor);

/// The entry for that ability, or else the oldest, made over to it.
scoring_trace* foe_trace_scoring(agent_trace* self, foe_name ability_name);

void foe_traces_note_events(traces* self, const buffer* events);
