// Finding the tasks that a think can reach without a walk.
//
// In most thinks nothing has changed, and the walk down from the root ends by updating the same task. So a task is
// given a flat list of its premises: each answer that the nodes above it would ask for, and where the last one is kept.
// While they all hold, the executor updates the task directly. Otherwise it walks as usual. If the task ends,
// its result climbs from parent to parent, only as far as the first that goes on running.
//
// Nobody can tell which it did. That is why a task has no shortcut beneath a node that acts by itself, such as a
// service, or beneath a condition that calls the host, which would notice being asked twice.
#include "brain/compiler.h"
#include "brain/executor.h"
#include "brain/own_types.h"

enum { MOST_PREMISES = 32 };

/// The premises of the node that is being visited.
typedef struct trail {
    compiler* compiler;
    const bool* calls_host; ///< For each test: whether it, or any that can follow it, does.
    premise premises[MOST_PREMISES];
} trail;

/// In place of a count of premises, where there can be no shortcut.
enum { NO_SHORTCUT = -1 };

static bool calls_host(const bool* known, test_target test)
{
    return test < ANSWER_FALSE && known[test];
}

static premise simplified(const trail* self, premise general)
{
    general.form = PREMISE_GENERAL;
    if (general.condition >= ANSWER_FALSE || general.ready_at != 0 || general.span != 1) return general;
    const condition_test* test = (const condition_test*)self->compiler->tests.bytes + general.condition;
    bool stands_alone =
        test->if_true >= ANSWER_FALSE && test->if_false >= ANSWER_FALSE && test->if_true != test->if_false;
    if (!stands_alone || (test->operation != TEST_BOOL && test->operation != TEST_FLOAT_LESS)) return general;
    return (premise){.form = test->operation == TEST_BOOL ? PREMISE_BOOL : PREMISE_FLOAT_LESS,
                     .left = test->left,
                     .right = test->right,
                     .answer_at = general.answer_at,
                     .is_inverted = general.is_inverted != (test->if_true == ANSWER_FALSE)};
}

static int add_premise(trail* self, int count, premise added)
{
    if (count == NO_SHORTCUT || count == MOST_PREMISES) return NO_SHORTCUT;
    if (calls_host(self->calls_host, added.condition)) return NO_SHORTCUT;
    self->premises[count] = simplified(self, added);
    return count + 1;
}

/// The root's status serves as a byte that is not zero.
static int add_fixed_premise(trail* self, int count, test_target condition, bool answer)
{
    premise added = {
        .condition = condition, .answer_at = offsetof(root_memory, status), .is_inverted = !answer, .span = 1};
    return add_premise(self, count, added);
}

static int add_watches(trail* self, int count, const brain_node* selector, const brain_node* child)
{
    const watch* watches = selector->selector.watches;
    for (int i = 0; count != NO_SHORTCUT && i < selector->selector.watch_count; i++) {
        if (selector + watches[i].child >= child) break;
        premise added = {.condition = watches[i].condition,
                         .ready_at = watches[i].ready_at,
                         .answer_at = foe_selector_answer_at(selector, i),
                         .span = (uint8_t)(watches[i].end - i)};
        count = add_premise(self, count, added);
    }
    return count;
}

static int add_transitions(trail* self, int count, const transition* transitions, int transition_count)
{
    for (int i = 0; i < transition_count; i++) {
        bool waits = transitions[i].event != 0 || transitions[i].after != 0;
        if (!waits) count = add_fixed_premise(self, count, transitions[i].condition, false);
    }
    return count;
}

/// Adds what `parent` asks on each think before it ticks `child`.
static int add_premises(trail* self, int count, const brain_node* parent, const brain_node* child)
{
    const node_kind* kind = parent->kind;
    if (kind == &foe_selector_node) return add_watches(self, count, parent, child);
    if (kind == &foe_guard_node) {
        return parent->guard.aborts_self ? add_fixed_premise(self, count, parent->guard.condition, true) : count;
    }
    if (kind == &foe_machine_node) {
        const transition* transitions = parent->machine.transitions;
        const state_details* state = &child->machine_state;
        count = add_transitions(self, count, transitions, parent->machine.shared_count);
        return add_transitions(self, count, transitions + state->first_transition, state->transition_count);
    }
    if (kind == &foe_state_node) {
        const state_details* state = &parent->machine_state;
        return child == parent + state->body && state->body != state->exits ? count : NO_SHORTCUT;
    }
    return kind->only_passes_ticks_on ? count : NO_SHORTCUT;
}

static void visit(trail* self, brain_node* node, int count)
{
    if (count == NO_SHORTCUT) return;
    if (node->kind == &foe_task_node) {
        node->shortcut =
            (shortcut){.premises = foe_compiler_keep(self->compiler, self->premises, (size_t)count * sizeof(premise)),
                       .premise_count = (uint16_t)count,
                       .node = (uint16_t)(node - (const brain_node*)self->compiler->nodes.bytes + 1)};
    }
    for (brain_node* child = node + 1; child < next_sibling(node); child += child->span) {
        visit(self, child, add_premises(self, count, node, child));
    }
}

void foe_shortcuts_find(compiler* self)
{
    const condition_test* tests = (const condition_test*)self->tests.bytes;
    size_t count = self->tests.size / sizeof *tests;
    bool* known = foe_compiler_scratch(self, count, sizeof *known);
    if (self->has_given_up) return;
    // A test only ever leads to earlier ones.
    for (size_t i = 0; i < count; i++) {
        known[i] = (tests[i].operation == TEST_CALL && tests[i].call->type != &foe_event_condition) ||
                   calls_host(known, tests[i].if_true) || calls_host(known, tests[i].if_false);
    }
    visit(&(trail){.compiler = self, .calls_host = known}, (brain_node*)self->nodes.bytes, 0);
}
