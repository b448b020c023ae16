// What the kinds of node share while a brain runs.
//
// A think walks down the running branch from the root, so an outer guard or selector always has its say before
// anything beneath it. A parent remembers which children are running, and asks only two things of them: tick and stop.
// Either may take several thinks, and a child that has been asked to stop is never ticked again until it has. That is
// why every entry has one exit, and why the old branch is gone before the new one enters. A think in which nothing has
// changed skips the walk: see shortcuts.c.
#pragma once

#include "base/maths.h"
#include "brain/events.h"
#include "brain/values.h"

#include <string.h>

/// How many nodes a think may enter before its loops yield. Only a loop can enter a node over and over.
enum { THINK_ALLOWANCE = 1000 };

/// The game hears of each transition, so these have a much smaller allowance of their own.
enum { MOST_TRANSITIONS_IN_A_THINK = 16, MOST_EVENTS_IN_A_THINK = 16 };

typedef enum outcome {
    OUTCOME_RUNNING = TASK_RUNNING,
    OUTCOME_SUCCEEDED = TASK_SUCCEEDED,
    OUTCOME_FAILED = TASK_FAILED,
    OUTCOME_CUT_SHORT, ///< By its own guard or time limit. It is an abort to a cooldown, and a failure to the rest.
} outcome;

typedef struct thinker {
    brain_run* run;
    bank_table banks;
    const brain* program; ///< The run's brain, or an appraisal's.
    const condition_test* tests;
    uint8_t* answers; ///< The run's, unless this is an appraisal.
    int entries, transitions;
    outcome known_result; ///< That of the child which the next tick is for, if it has ended already.
    bool is_unsettled;    ///< This walk left a change of branch half made, so events must wait.
    bool keeps_bookmarks; ///< Machines that are stopped now will resume.
    /// The guard that last refused entry, so that a selector need not ask it again. It is forgotten whenever its answer
    /// may have changed: at each call of a leaf, and when an event comes or is taken.
    const brain_node* refused;
    _Alignas(16) uint8_t bound_settings[MOST_BOUND_SETTINGS];
} thinker;

/// Which of a node's children the selectors above it can watch.
typedef enum watched_children { WATCHES_FIRST_CHILD, WATCHES_EVERY_CHILD, WATCHES_NO_CHILD } watched_children;

struct node_kind {
    const char* name;
    outcome (*tick)(thinker* self, const brain_node* node, bool entering);
    /// `reason` is EXIT_ABORTED or EXIT_INTERRUPTED. False while some task is still winding down.
    bool (*stop)(thinker* self, const brain_node* node, exit_reason reason);
    uint32_t memory_size, memory_alignment;
    const state_shape* shape; ///< Of that memory.
    /// Optional: memory that this node needs after its kind's. It is a leaf's own, or else bytes of `extra_kind`.
    uint32_t (*extra_memory)(const brain_node* node);
    scalar_kind extra_kind;
    /// For a node that is running: writes those beneath it that are too. False if the memory makes no sense.
    /// Without one, that is its child, if it has one.
    bool (*list_running)(const brain_node* node, const void* memory, const brain_node* running[2]);
    bool children_run_together;
    bool only_passes_ticks_on; ///< While its child goes on running, it does nothing but tick it.
    watched_children watched;
};

#define NODE_MEMORY(type) .memory_size = sizeof(type), .memory_alignment = _Alignof(type), .shape = &type##_shape

/// The type of a task or a service, or else null.
const node_type* foe_node_leaf(const brain_node* node);

/// As a kind's `list_running`, for any kind. `memory` is the whole of the agent's.
bool foe_node_list_running(const brain_node* node, const uint8_t* memory, const brain_node* running[2]);

/// The child that lies that far after a node, or null if none does.
static inline const brain_node* child_at(const brain_node* node, uint32_t distance)
{
    uint32_t next = 1;
    while (next < distance && next < node->span) next += node[next].span;
    return next == distance && next < node->span ? node + next : NULL;
}

extern const node_kind foe_task_node, foe_service_node;
extern const node_kind foe_selector_node, foe_sequence_node, foe_random_node, foe_parallel_node;
extern const node_kind foe_guard_node, foe_chance_node, foe_force_node, foe_invert_node, foe_time_limit_node;
extern const node_kind foe_repeat_node, foe_retry_node;
extern const node_kind foe_machine_node, foe_state_node, foe_utility_node;

// Field by field, since clearing `bound_settings` would cost as much as a small brain's whole think.
static inline void begin_thinking(thinker* self, brain_run* run, const brain* program)
{
    self->run = run;
    self->banks = banks_of(run, program);
    self->program = program;
    self->tests = program->tests;
    self->answers = program == run->brain ? run->answers : NULL;
    self->entries = 0;
    self->transitions = 0;
    self->known_result = OUTCOME_RUNNING;
    self->is_unsettled = false;
    self->keeps_bookmarks = false;
    self->refused = NULL;
}

static inline void* memory_of(const thinker* self, const brain_node* node)
{
    return self->run->memory + node->memory;
}

static inline root_memory* root_memory_of(const brain_run* run)
{
    return (root_memory*)run->memory;
}

/// True in a node that is ticked only to learn how its child ended. It has had its say in this think.
static inline bool is_fetching_result(const thinker* self)
{
    return self->known_result != OUTCOME_RUNNING;
}

static inline outcome tick_by_kind(thinker* self, const brain_node* node, bool entering)
{
    self->entries += entering;
    outcome result = node->kind->tick(self, node, entering);
    if (result != OUTCOME_RUNNING) memset(memory_of(self, node), 0, node->memory_size);
    return result;
}

static inline outcome tick_node(thinker* self, const brain_node* node, bool entering)
{
    outcome known = self->known_result;
    if (known == OUTCOME_RUNNING) return tick_by_kind(self, node, entering);
    self->known_result = OUTCOME_RUNNING;
    return known;
}

static inline bool stop_node(thinker* self, const brain_node* node, exit_reason reason)
{
    if (!node->kind->stop(self, node, reason)) return false;
    memset(memory_of(self, node), 0, node->memory_size);
    return true;
}

static inline bool is_failure(outcome result)
{
    return result == OUTCOME_FAILED || result == OUTCOME_CUT_SHORT;
}

/// A copy of the call's settings, with the present value of each key that is bound.
const void* foe_leaf_bind(thinker* self, const leaf_call* call);

/// Readies the run for a callback, and returns the settings to pass. They last until the next call.
static inline const void* prepare_leaf(thinker* self, const leaf_call* call)
{
    self->refused = NULL;
    self->run->node = call->type;
    self->run->leaf = call;
    return call->binding_count == 0 ? call->settings : foe_leaf_bind(self, call);
}

/// What the run said of its state before a task was called. A task that ends puts it back.
typedef struct state_report {
    foe_name state, reason;
} state_report;

static inline state_report report_state(brain_run* run, const brain_node* node)
{
    state_report before = {run->state, run->reason};
    run->state = node->state;
    run->reason = node->reason;
    return before;
}

void foe_task_exit(thinker* self, const brain_node* node, exit_reason reason, state_report before);

/// Enters or updates a task, and exits it if it ends.
static inline outcome call_task(thinker* self, const brain_node* node, bool entering)
{
    const node_type* type = node->task.type;
    state_report before = report_state(self->run, node);
    task_status (*call)(brain_run*, const void*, void*) = entering ? type->enter : type->update;
    if (!call) return OUTCOME_RUNNING;

    task_status status = call(self->run, prepare_leaf(self, &node->task), memory_of(self, node));
    if (status == TASK_RUNNING) return OUTCOME_RUNNING;
    foe_task_exit(self, node, status == TASK_SUCCEEDED ? EXIT_SUCCEEDED : EXIT_FAILED, before);
    return status == TASK_SUCCEEDED ? OUTCOME_SUCCEEDED : OUTCOME_FAILED;
}

/// Where a selector keeps the latest answer of one of its watches.
uint16_t foe_selector_answer_at(const brain_node* selector, int watch_index);

float foe_quantity_read(const thinker* self, quantity amount);

bool foe_test_passes(thinker* self, const condition_test* test);

/// The commonest tests are cheaper than a call.
static inline bool test_passes(thinker* self, const condition_test* test)
{
    if (test->operation == TEST_BOOL) return *(const bool*)value_at(&self->banks, test->left);
    if (test->operation != TEST_FLOAT_LESS) return foe_test_passes(self, test);
    return *(const float*)value_at(&self->banks, test->left) < *(const float*)value_at(&self->banks, test->right);
}

static inline bool condition_holds(thinker* self, test_target first)
{
    test_target next = first;
    while (next < ANSWER_FALSE) {
        const condition_test* test = &self->tests[next];
        bool passes = test_passes(self, test);
        next = passes ? test->if_true : test->if_false;
    }
    if (self->answers) note_answer_of(self->answers, first, next == ANSWER_TRUE);
    return next == ANSWER_TRUE;
}

/// The same, and says whether the answer rests on the present event.
static inline bool condition_holds_on_event(thinker* self, test_target condition, bool* rests_on_event)
{
    event_inbox* inbox = inbox_of(self->run);
    if (inbox) inbox->was_heard = false;
    bool holds = condition_holds(self, condition);
    *rests_on_event = inbox && inbox->was_heard;
    return holds;
}

static inline void take_event(thinker* self)
{
    inbox_of(self->run)->is_taken = true;
    self->refused = NULL;
}

/// From 0 to FLT_MAX, whatever the scorer says.
float foe_scorer_factor(thinker* self, const scorer* term);

static inline float scaled_score(float score, float factor)
{
    return min_float(score * factor, FLT_MAX);
}

/// `ready_at` is a guard's.
static inline micros* cooldown_end(const thinker* self, uint16_t ready_at)
{
    return (micros*)(self->run->memory + ready_at);
}

static inline bool is_cooling_down(const thinker* self, uint16_t ready_at)
{
    return ready_at != 0 && self->run->now < *cooldown_end(self, ready_at);
}

/// For a guard that is watched while another branch runs. It asks for a think when the cooldown ends.
static inline bool waits_for_cooldown(thinker* self, uint16_t ready_at)
{
    if (!is_cooling_down(self, ready_at)) return false;
    run_wake_at(self->run, *cooldown_end(self, ready_at));
    return true;
}
