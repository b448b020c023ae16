// The nodes that wrap one child.
#include "brain/executor.h"

static bool stop_child(thinker* self, const brain_node* node, exit_reason reason)
{
    return stop_node(self, node + 1, reason);
}

typedef struct guard_memory {
    bool is_stopping; ///< An abort, once begun, is seen through even if the condition holds again.
} guard_memory;

static const state_shape guard_memory_shape = SHAPE(guard_memory, SAVED(guard_memory, is_stopping));

static void start_cooldown(thinker* self, const guard_details* guard, ending how)
{
    if (!(guard->cooldown_after & (1U << how))) return;
    *cooldown_end(self, guard->ready_at) = self->run->now + from_seconds(foe_quantity_read(self, guard->cooldown));
}

static bool stop_guard(thinker* self, const brain_node* node, exit_reason reason)
{
    if (!stop_child(self, node, reason)) return false;
    start_cooldown(self, &node->guard, ENDING_ABORT);
    return true;
}

static outcome tick_guard(thinker* self, const brain_node* node, bool entering)
{
    const guard_details* guard = &node->guard;
    bool takes_event = false;
    if (entering) {
        bool is_open =
            !is_cooling_down(self, guard->ready_at) && condition_holds_on_event(self, guard->condition, &takes_event);
        self->refused = is_open ? NULL : node;
        if (!is_open) return OUTCOME_FAILED;
    } else if (guard->aborts_self && !is_fetching_result(self)) {
        guard_memory* memory = memory_of(self, node);
        if (memory->is_stopping || !condition_holds(self, guard->condition)) {
            memory->is_stopping = true;
            return stop_guard(self, node, EXIT_ABORTED) ? OUTCOME_CUT_SHORT : OUTCOME_RUNNING;
        }
    }

    outcome result = tick_node(self, node + 1, entering);
    // Only now, so that the guards beneath this one could ask which event it was.
    if (takes_event) take_event(self);
    switch (result) {
    case OUTCOME_RUNNING: break;
    case OUTCOME_SUCCEEDED: start_cooldown(self, guard, ENDING_SUCCESS); break;
    case OUTCOME_FAILED: start_cooldown(self, guard, ENDING_FAILURE); break;
    case OUTCOME_CUT_SHORT: start_cooldown(self, guard, ENDING_ABORT); break;
    }
    return result;
}

const node_kind foe_guard_node = {.name = "guard", .tick = tick_guard, .stop = stop_guard, NODE_MEMORY(guard_memory)};

static outcome tick_chance(thinker* self, const brain_node* node, bool entering)
{
    if (entering && !random_chance(self->run->dice, foe_quantity_read(self, node->amount))) return OUTCOME_FAILED;
    return tick_node(self, node + 1, entering);
}

const node_kind foe_chance_node = {
    .name = "chance", .tick = tick_chance, .stop = stop_child, .only_passes_ticks_on = true};

static outcome tick_force(thinker* self, const brain_node* node, bool entering)
{
    if (tick_node(self, node + 1, entering) == OUTCOME_RUNNING) return OUTCOME_RUNNING;
    return node->forces_success ? OUTCOME_SUCCEEDED : OUTCOME_FAILED;
}

const node_kind foe_force_node = {
    .name = "force", .tick = tick_force, .stop = stop_child, .only_passes_ticks_on = true};

static outcome tick_invert(thinker* self, const brain_node* node, bool entering)
{
    outcome result = tick_node(self, node + 1, entering);
    if (result == OUTCOME_RUNNING) return OUTCOME_RUNNING;
    return is_failure(result) ? OUTCOME_SUCCEEDED : OUTCOME_FAILED;
}

const node_kind foe_invert_node = {
    .name = "invert", .tick = tick_invert, .stop = stop_child, .only_passes_ticks_on = true};

static outcome tick_time_limit(thinker* self, const brain_node* node, bool entering)
{
    micros* deadline = memory_of(self, node);
    if (entering) {
        *deadline = self->run->now + from_seconds(foe_quantity_read(self, node->amount));
    } else if (self->run->now >= *deadline) {
        return stop_child(self, node, EXIT_ABORTED) ? OUTCOME_CUT_SHORT : OUTCOME_RUNNING;
    }

    outcome result = tick_node(self, node + 1, entering);
    if (result == OUTCOME_RUNNING) run_wake_at(self->run, *deadline);
    return result;
}

const node_kind foe_time_limit_node = {.name = "time_limit",
                                       .tick = tick_time_limit,
                                       .stop = stop_child,
                                       .memory_size = sizeof(micros),
                                       .shape = &foe_scalar_shapes[SCALAR_I64],
                                       .memory_alignment = 8};

typedef struct loop_memory {
    uint32_t rounds;
    bool has_yielded; ///< It is between two rounds, and its child is not running.
} loop_memory;

static const state_shape loop_memory_shape =
    SHAPE(loop_memory, SAVED(loop_memory, rounds), SAVED(loop_memory, has_yielded));

/// Runs the child again each time that it ends in `again`. A loop that has yielded always gets one round on the next
/// think, so a greedy one cannot starve another beside it.
static outcome tick_loop(thinker* self, const brain_node* node, bool entering, outcome again)
{
    loop_memory* memory = memory_of(self, node);
    entering = entering || memory->has_yielded;
    memory->has_yielded = false;
    do {
        outcome result = tick_node(self, node + 1, entering);
        if (is_failure(result)) result = OUTCOME_FAILED;
        if (result != again) return result;

        float limit = foe_quantity_read(self, node->amount);
        if (limit != FOREVER && (float)++memory->rounds >= limit) return result;
        entering = true;
    } while (self->entries < THINK_ALLOWANCE);

    memory->has_yielded = true;
    self->run->exhausted = true;
    self->run->state = node->state;
    self->run->reason = node->reason;
    return OUTCOME_RUNNING;
}

static outcome tick_repeat(thinker* self, const brain_node* node, bool entering)
{
    return tick_loop(self, node, entering, OUTCOME_SUCCEEDED);
}

static outcome tick_retry(thinker* self, const brain_node* node, bool entering)
{
    return tick_loop(self, node, entering, OUTCOME_FAILED);
}

static bool stop_loop(thinker* self, const brain_node* node, exit_reason reason)
{
    const loop_memory* memory = memory_of(self, node);
    return memory->has_yielded || stop_child(self, node, reason);
}

static bool list_round(const brain_node* node, const void* memory, const brain_node* running[2])
{
    running[0] = ((const loop_memory*)memory)->has_yielded ? NULL : node + 1;
    return true;
}

const node_kind foe_repeat_node = {.name = "repeat",
                                   .tick = tick_repeat,
                                   .stop = stop_loop,
                                   .list_running = list_round,
                                   NODE_MEMORY(loop_memory),
                                   .only_passes_ticks_on = true};
const node_kind foe_retry_node = {.name = "retry",
                                  .tick = tick_retry,
                                  .stop = stop_loop,
                                  .list_running = list_round,
                                  NODE_MEMORY(loop_memory),
                                  .only_passes_ticks_on = true};
