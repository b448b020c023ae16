// The ways in which each node might end, and the states that each machine might reach.
#include "brain/design.h"
#include "brain/executor.h"
#include "brain/own_types.h"

typedef struct survey {
    const brain* program;
    prospect* prospects;
} survey;

static prospect* prospect_of(const survey* self, const brain_node* node)
{
    return &self->prospects[node - self->program->nodes];
}

static unsigned endings_of(const survey* self, const brain_node* node)
{
    return prospect_of(self, node)->endings;
}

static unsigned task_endings(const leaf_call* task)
{
    bool is_plain_wait = task->type == &foe_wait_task && task->binding_count == 0;
    if (is_plain_wait && ((const wait_settings*)task->settings)->time.min == FOREVER) return 0;
    return (task->type->never_succeeds ? 0U : MAY_SUCCEED) | (task->type->never_fails ? 0U : MAY_FAIL);
}

/// For a selector or a sequence, which goes on to the next child after `onward`.
static unsigned series_endings(const survey* self, const brain_node* node, unsigned onward)
{
    unsigned endings = 0;
    for (const brain_node* child = node + 1; child < next_sibling(node); child = next_sibling(child)) {
        endings |= endings_of(self, child) & ~onward;
        if ((endings_of(self, child) & onward) == 0) return endings;
    }
    return endings | onward;
}

float foe_option_fixed_score(const option* worth)
{
    bool varies = worth->weight.bound != NULL;
    float score = varies ? 1 : worth->weight.constant;
    for (int i = 0; i < worth->scorer_count; i++) {
        const scorer* each = &worth->scorers[i];
        if (each->call.type == &foe_factor_scorer && each->call.binding_count == 0 && each->condition == ANSWER_TRUE) {
            score = scaled_score(score, ((const factor_settings*)each->call.settings)->by);
        } else {
            varies = true;
        }
    }
    return varies && score > 0 ? -1 : score;
}

static unsigned choice_endings(const survey* self, const brain_node* node)
{
    unsigned endings = MAY_FAIL;
    const brain_node* child = node + 1;
    for (int i = 0; i < node->choice.option_count; i++, child = next_sibling(child)) {
        const option* worth = &node->choice.options[i];
        float score = foe_option_fixed_score(worth);
        if (score == 0) continue;
        endings |= endings_of(self, child) & MAY_SUCCEED;
        if (score > 0 && (endings_of(self, child) & MAY_FAIL) == 0) endings &= MAY_SUCCEED;
    }
    return endings;
}

static unsigned guard_endings(const survey* self, const brain_node* node)
{
    if (!foe_condition_can_be(self->program, node->guard.condition, true)) return MAY_FAIL;
    bool may_refuse = node->guard.ready_at != 0 || foe_condition_can_be(self->program, node->guard.condition, false);
    return endings_of(self, node + 1) | (may_refuse ? MAY_FAIL : 0U);
}

bool foe_transition_can_be_taken(const brain* program, const transition* candidate, ending_set endings)
{
    if (candidate->after != 0 && (candidate->after & endings) == 0) return false;
    return foe_condition_can_be(program, candidate->condition, true);
}

/// Marks the states that one step from `state` can reach, and returns the endings that one can.
static unsigned step_from(const survey* self, const brain_node* machine, const brain_node* state, bool* has_grown)
{
    const state_details* details = &state->machine_state;
    int shared_count = machine->machine.shared_count;
    unsigned endings = 0;
    for (int i = 0; i < shared_count + details->transition_count; i++) {
        int index = i < shared_count ? i : details->first_transition + i - shared_count;
        const transition* candidate = &machine->machine.transitions[index];
        if (candidate->to < TO_SUCCESS && prospect_of(self, machine + candidate->to)->is_reachable) continue;
        if (!foe_transition_can_be_taken(self->program, candidate, prospect_of(self, state)->endings)) continue;
        if (candidate->to >= TO_SUCCESS) {
            endings |= candidate->to == TO_SUCCESS ? MAY_SUCCEED : MAY_FAIL;
        } else {
            prospect_of(self, machine + candidate->to)->is_reachable = true;
            *has_grown = true;
        }
    }
    return endings;
}

static unsigned machine_endings(const survey* self, const brain_node* node)
{
    prospect_of(self, node + node->machine.initial)->is_reachable = true;
    unsigned endings = 0;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const brain_node* state = node + 1; state < next_sibling(node); state = next_sibling(state)) {
            prospect* seen = prospect_of(self, state);
            if (!seen->is_reachable || seen->is_explored) continue;
            seen->is_explored = true;
            endings |= step_from(self, node, state, &has_grown);
        }
    }
    return endings;
}

static unsigned decorator_endings(const brain_node* node, unsigned inner)
{
    const node_kind* kind = node->kind;
    if (kind == &foe_chance_node) {
        if (is_always_zero(node->amount)) return MAY_FAIL;
        return node->amount.constant == 1 ? inner : inner | MAY_FAIL;
    }
    if (kind == &foe_time_limit_node) return inner | MAY_FAIL;
    if (kind == &foe_force_node && inner != 0) return node->forces_success ? MAY_SUCCEED : MAY_FAIL;
    if (kind == &foe_invert_node) return (inner & MAY_FAIL ? MAY_SUCCEED : 0U) | (inner & MAY_SUCCEED ? MAY_FAIL : 0U);
    if (kind == &foe_repeat_node && node->amount.constant == FOREVER) return inner & MAY_FAIL;
    if (kind == &foe_retry_node && node->amount.constant == FOREVER) return inner & MAY_SUCCEED;
    return inner;
}

static unsigned find_endings(const survey* self, const brain_node* node)
{
    const node_kind* kind = node->kind;
    if (kind == &foe_task_node) return task_endings(&node->task);
    if (kind == &foe_selector_node) return series_endings(self, node, MAY_FAIL);
    if (kind == &foe_sequence_node) return series_endings(self, node, MAY_SUCCEED);
    if (kind == &foe_random_node || kind == &foe_utility_node) return choice_endings(self, node);
    if (kind == &foe_guard_node) return guard_endings(self, node);
    if (kind == &foe_machine_node) return machine_endings(self, node);
    if (kind == &foe_state_node) {
        const state_details* state = &node->machine_state;
        return state->body != state->exits ? endings_of(self, node + state->body) : 0;
    }
    // A parallel ends as its first child does, like a service.
    return decorator_endings(node, endings_of(self, node + 1));
}

void foe_prospects_find(const brain* program, prospect* prospects)
{
    const survey self = {program, prospects};
    // Backwards, since children follow their parents.
    for (int i = program->node_count - 1; i >= 0; i--) {
        prospects[i].endings = (ending_set)find_endings(&self, &program->nodes[i]);
    }
}
