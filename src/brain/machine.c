// State machines.
//
// A state's node only holds its parts together; the machine runs them. Transitions are tried before the state's body is
// ticked, so an outer machine has its say before an inner one, and a state that is only passed through never starts its
// body. A transition that has been chosen is seen through, however long the body takes to wind down.
#include "brain/executor.h"

typedef struct machine_memory {
    uint16_t state;   ///< Counted from the machine.
    uint16_t pending; ///< One more than the index of the transition that has been chosen, or zero.
    bool body_is_running;
    bool took_event; ///< The pending transition did, by `on` or by its condition.
} machine_memory;

static const state_shape machine_memory_shape =
    SHAPE(machine_memory, SAVED(machine_memory, state), SAVED(machine_memory, pending),
          SAVED(machine_memory, body_is_running), SAVED(machine_memory, took_event));

/// Runs each node once. They leave no trace in what the run reports, since none of them goes on running.
static void run_actions(thinker* self, const brain_node* first, const brain_node* end)
{
    brain_run* run = self->run;
    const brain_run before = *run;
    const bool kept_bookmarks = self->keeps_bookmarks;
    const bool was_unsettled = self->is_unsettled;
    self->keeps_bookmarks = false;
    for (const brain_node* action = first; action < end; action = next_sibling(action)) {
        if (tick_node(self, action, true) == OUTCOME_RUNNING) stop_node(self, action, EXIT_INTERRUPTED);
    }
    self->keeps_bookmarks = kept_bookmarks;
    self->is_unsettled = was_unsettled;
    run->state = before.state;
    run->reason = before.reason;
    run->wake_at = before.wake_at;
}

static void enter_state(thinker* self, const brain_node* machine, machine_memory* memory, uint16_t to)
{
    const brain_node* state = machine + to;
    memory->state = to;
    run_actions(self, state + 1, state + state->machine_state.body);
}

/// False while its body is still winding down.
static bool leave_state(thinker* self, const brain_node* state, machine_memory* memory, exit_reason reason)
{
    if (memory->body_is_running && !stop_node(self, state + state->machine_state.body, reason)) return false;
    memory->body_is_running = false;
    run_actions(self, state + state->machine_state.exits, next_sibling(state));
    return true;
}

static void report_transition(thinker* self, const brain_node* state, const transition* taken)
{
    brain_run* run = self->run;
    run->leaf = NULL;
    if (run->on_transition) run->on_transition(run, state->machine_state.name, taken->to_name, taken->reason);
}

/// `ended` has the bit of the way that the body has just ended, or is zero.
static bool applies(thinker* self, const transition* candidate, unsigned ended, bool* takes_event)
{
    if (candidate->after != 0 && (candidate->after & ended) == 0) return false;
    if (candidate->event != 0 && candidate->event != event_on_offer(inbox_of(self->run))) return false;
    if (!condition_holds_on_event(self, candidate->condition, takes_event)) return false;
    *takes_event = *takes_event || candidate->event != 0;
    return true;
}

/// Makes the first transition that applies the pending one.
static bool choose_transition(thinker* self, const brain_node* machine, machine_memory* memory, unsigned ended)
{
    const state_details* state = &machine[memory->state].machine_state;
    int shared_count = machine->machine.shared_count;
    // A shared transition that rests on a condition alone would re-enter its own state for as long as that held. It
    // keeps the machine there instead, against the later ones of its sort.
    bool is_kept = false;
    for (int i = 0; i < shared_count + state->transition_count; i++) {
        int index = i < shared_count ? i : state->first_transition + i - shared_count;
        const transition* candidate = &machine->machine.transitions[index];
        bool takes_event = false;
        if (!applies(self, candidate, ended, &takes_event)) continue;
        if (i < shared_count && !takes_event && candidate->after == 0) {
            is_kept = is_kept || candidate->to == memory->state;
            if (is_kept) continue;
        }
        if (takes_event) take_event(self);
        memory->pending = (uint16_t)(index + 1);
        memory->took_event = takes_event;
        return true;
    }
    return false;
}

static outcome rest_in(thinker* self, const brain_node* state)
{
    self->run->state = state->state;
    self->run->reason = state->reason;
    return OUTCOME_RUNNING;
}

/// Runs the present state until it has to wait, and returns false, or until it chooses a transition.
static bool run_state(thinker* self, const brain_node* machine, machine_memory* memory)
{
    const brain_node* state = machine + memory->state;
    if (!is_fetching_result(self) && choose_transition(self, machine, memory, 0)) return true;

    // As with the root, a body that was running gets one fresh start, so that there is no idle gap.
    for (bool may_start = state->machine_state.body != state->machine_state.exits; may_start;) {
        may_start = memory->body_is_running;
        outcome result = tick_node(self, state + state->machine_state.body, !memory->body_is_running);
        memory->body_is_running = result == OUTCOME_RUNNING;
        if (memory->body_is_running) return false;
        ending how = result == OUTCOME_SUCCEEDED ? ENDING_SUCCESS : ENDING_FAILURE;
        if (choose_transition(self, machine, memory, 1U << how)) return true;
    }
    rest_in(self, state);
    return false;
}

static uint16_t* bookmark_of(const thinker* self, const brain_node* machine)
{
    return (uint16_t*)(self->run->memory + machine->machine.bookmark);
}

static outcome tick_machine(thinker* self, const brain_node* node, bool entering)
{
    machine_memory* memory = memory_of(self, node);
    if (entering) {
        uint16_t resumed = *bookmark_of(self, node);
        *bookmark_of(self, node) = 0;
        enter_state(self, node, memory, resumed != 0 ? resumed : node->machine.initial);
    }

    while (memory->pending != 0 || run_state(self, node, memory)) {
        const brain_node* state = node + memory->state;
        const transition* taken = &node->machine.transitions[memory->pending - 1];
        if (self->transitions >= MOST_TRANSITIONS_IN_A_THINK) {
            self->run->exhausted = true;
            if (memory->took_event) self->is_unsettled = true;
            return rest_in(self, state);
        }
        if (!leave_state(self, state, memory, EXIT_ABORTED)) return OUTCOME_RUNNING;

        memory->pending = 0;
        self->transitions++;
        report_transition(self, state, taken);
        if (taken->to >= TO_SUCCESS) return taken->to == TO_SUCCESS ? OUTCOME_SUCCEEDED : OUTCOME_FAILED;
        enter_state(self, node, memory, taken->to);
    }
    return OUTCOME_RUNNING;
}

static bool stop_machine(thinker* self, const brain_node* node, exit_reason reason)
{
    machine_memory* memory = memory_of(self, node);
    const brain_node* state = node + memory->state;
    if (!leave_state(self, state, memory, reason)) return false;
    if (!self->keeps_bookmarks) return true;

    // It resumes where it was bound for: the event that sent it there will not come again.
    uint16_t resumed = memory->state;
    if (memory->pending != 0) {
        const transition* taken = &node->machine.transitions[memory->pending - 1];
        report_transition(self, state, taken);
        resumed = taken->to < TO_SUCCESS ? taken->to : 0;
    }
    *bookmark_of(self, node) = resumed;
    return true;
}

static bool list_state(const brain_node* node, const void* memory, const brain_node* running[2])
{
    const machine_memory* own = memory;
    running[0] = child_at(node, own->state);
    if (!running[0]) return false;
    const state_details* state = &running[0]->machine_state;
    if (own->body_is_running && state->body == state->exits) return false;
    running[1] = own->body_is_running ? running[0] + state->body : NULL;
    int pending = own->pending - 1;
    return pending < node->machine.shared_count ||
           (pending >= state->first_transition && pending < state->first_transition + state->transition_count);
}

const node_kind foe_machine_node = {.name = "machine",
                                    .tick = tick_machine,
                                    .stop = stop_machine,
                                    .list_running = list_state,
                                    NODE_MEMORY(machine_memory),
                                    .watched = WATCHES_NO_CHILD};

const node_kind foe_state_node = {.name = "state", .watched = WATCHES_NO_CHILD};
