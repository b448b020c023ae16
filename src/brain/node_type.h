// The leaves of a brain, as the executor sees them. It knows nothing of what they do.
#pragma once

#include "base/clock.h"
#include "base/random.h"
#include "base/shape.h"
#include "brain/notes.h"

#include <foeman/fields.h>

typedef struct brain brain;
typedef struct node_type node_type;

typedef enum task_status { TASK_RUNNING, TASK_SUCCEEDED, TASK_FAILED } task_status;

typedef enum exit_reason {
    EXIT_SUCCEEDED,
    EXIT_FAILED,
    EXIT_ABORTED,     ///< The brain chose something else.
    EXIT_INTERRUPTED, ///< The whole brain was stopped from outside, with no time to wind down.
} exit_reason;

/// One agent's turn in the executor. The host fills in the first group; it lasts for one call.
typedef struct brain_run {
    const brain* brain;
    uint8_t* memory;      ///< foe_brain_memory_size bytes, aligned to 8. It is state.
    const void* facts;    ///< The record that the vocabulary's `facts` table describes.
    const void* settings; ///< The record that its `settings` table describes.
    micros now;           ///< On the agent's own clock.
    random_stream dice;
    void* host;
    /// Optional. Hears each transition of a state machine, in order. All three names are in the name table.
    void (*on_transition)(struct brain_run* run, foe_name from, foe_name to, foe_name reason);
    /// The root is not entered again when it ends. Instead `result` says how it did.
    bool runs_once;
    uint8_t* answers;  ///< Optional: ANSWER_BYTES, for the conditions of `brain`.
    term_notes* terms; ///< Optional: for the next appraisal.

    const node_type* node;        ///< The leaf being called.
    const struct leaf_call* leaf; ///< The executor's own record of it. Null outside a leaf.
    /// Differs for each option of a `utility` node and each entry of that node. Zero outside one.
    uint64_t option_seed;

    /// When the brain next needs to think, or NEVER. A task lowers it on each call with run_wake_at.
    micros wake_at;
    /// The state of the running branch: what a running task last set it to in this think, or else the innermost
    /// `state:` above that task, or else its type's. Zero if there is none.
    foe_name state;
    foe_name reason; ///< Why that branch is running, as short text in the name table.
    bool exhausted;  ///< The think used up its allowance of work, and yielded.
    task_status result;
} brain_run;

static inline void run_wake_at(brain_run* run, micros time)
{
    run->wake_at = earlier(run->wake_at, time);
}

typedef enum node_role { NODE_TASK, NODE_CONDITION, NODE_SERVICE, NODE_SCORER } node_role;

/// In every callback, `settings` is the record that the type's table describes, with the present value of each key
/// that a setting was bound to. `state` is the struct that `memory` describes, aligned to 8 and zeroed before entry.
struct node_type {
    const char* name;
    const char* help;
    node_role role;
    /// Optional. A bare value in YAML (`wait: 2`) sets the first field. An `initial` may be a key: "$attack_range".
    const foe_table* settings;
    const state_shape* memory; ///< Optional: what it keeps between calls.
    const char* state;         ///< Optional: the agent's state while this task runs, unless the brain names one.
    const char* doing;         ///< Optional: what an agent that runs this task is said to be: "circling".
    bool is_done_to_target;    ///< The name of its target can follow that.
    /// What a task never does, whatever its settings, for the design checks. With both, it never ends.
    bool never_succeeds, never_fails;

    /// Every entry gets exactly one exit, even if `enter` itself returns a result. Only `enter` is required.
    task_status (*enter)(brain_run* run, const void* settings, void* state);
    task_status (*update)(brain_run* run, const void* settings, void* state);
    /// Called on an abort, and on each think after it, until it returns true. Then comes `exit`.
    bool (*wind_down)(brain_run* run, const void* settings, void* state);
    /// A service may have one too, which is called when its node has ended.
    void (*exit)(brain_run* run, const void* settings, void* state, exit_reason reason);

    bool (*test)(brain_run* run, const void* settings);
    void (*serve)(brain_run* run, const void* settings, void* state);
    /// A factor of a score: 1 has no effect. What is negative or not a number counts as 0.
    float (*score)(brain_run* run, const void* settings);
};

static inline uint32_t node_memory_size(const node_type* type)
{
    return type->memory ? type->memory->size : 0;
}
