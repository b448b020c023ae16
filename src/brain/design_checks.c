// The warnings. A message depends only on the text that it points at, so the loader can drop the repeats that come of
// inlining. Nothing is said of what lies inside a branch that can never run.
#include "brain/design.h"
#include "brain/executor.h"

typedef struct inspection {
    compiler* compiler;
    const brain* program;
    const prospect* prospects;
    bool has_sought_callers, has_callers;
} inspection;

#define WARN(self, ...) foe_loader_report((self)->compiler->loader, DIAGNOSTIC_DESIGN_FAULT, __VA_ARGS__)

/// `is_abortable` is true if something above the node might end it.
static void inspect(inspection* self, const brain_node* node, bool is_abortable);

static const node_source* source_of(const inspection* self, const brain_node* node)
{
    return &self->program->sources[node - self->program->nodes];
}

static const prospect* prospect_of(const inspection* self, const brain_node* node)
{
    return &self->prospects[node - self->program->nodes];
}

/// Where the node is written in its parent.
static foe_file_place place_of(const inspection* self, const brain_node* node)
{
    return source_of(self, node)->used_at;
}

/// A brain that is part of another is compiled on its own too, but is judged where it is used.
static bool is_alone(inspection* self)
{
    if (!self->has_sought_callers) self->has_callers = foe_subtrees_root_is_part(self->compiler);
    self->has_sought_callers = true;
    return !self->has_callers;
}

static bool is_watched(const brain_node* selector, const brain_node* child)
{
    for (int i = 0; i < selector->selector.watch_count; i++) {
        if (selector + selector->selector.watches[i].child == child) return true;
    }
    return false;
}

/// True if the selector, once past `child`, stays for ever in a later one.
static bool settles_after(const inspection* self, const brain_node* selector, const brain_node* child)
{
    for (child = next_sibling(child); child < next_sibling(selector); child = next_sibling(child)) {
        ending_set endings = prospect_of(self, child)->endings;
        if (endings != MAY_FAIL || is_watched(selector, child)) return endings == 0;
    }
    return false;
}

static void check_can_take_over(inspection* self, const brain_node* selector, const brain_node* child)
{
    if (child->kind != &foe_guard_node || !foe_condition_reads_news(self->program, child->guard.condition)) return;
    if (!foe_condition_can_be(self->program, child->guard.condition, true)) return;
    if (!settles_after(self, selector, child) || !is_alone(self)) return;
    WARN(self, source_of(self, child)->place,
         "this branch can never take over: its `if` is tested only once, since what runs below it never ends; "
         "write `abort: %s` beside it",
         child->guard.aborts_self ? "both" : "lower_priority");
}

/// How many of the first branches or transitions are tried against each later one. It keeps the work linear.
enum { FARTHEST_SHADOW = 16 };

/// Whether `earlier` is open whenever `child` is, and then keeps the selector from going on.
static bool hides_branch(const inspection* self, const brain_node* selector, const brain_node* earlier,
                         const brain_node* child)
{
    if (earlier->kind != &foe_guard_node || earlier->guard.ready_at != 0) return false;
    if (prospect_of(self, earlier + 1)->endings & MAY_FAIL) return false;
    bool is_next = next_sibling(earlier) == child;
    // Unless it is watched, it may open unnoticed after the selector has passed it.
    if (!earlier->guard.aborts_lower_priority && (!is_next || is_watched(selector, child))) return false;
    return foe_condition_implies(self->program, child->guard.condition, earlier->guard.condition, !is_next);
}

static bool is_hidden(const inspection* self, const brain_node* selector, const brain_node* child)
{
    if (child->kind != &foe_guard_node || !foe_condition_can_be(self->program, child->guard.condition, true))
        return false;
    const brain_node* earlier = selector + 1;
    for (int i = 0; i < FARTHEST_SHADOW && earlier < child; i++, earlier = next_sibling(earlier)) {
        if (hides_branch(self, selector, earlier, child)) return true;
    }
    return false;
}

/// For a child that no selector can watch.
static void check_unwatched(inspection* self, const brain_node* child)
{
    if (child->kind != &foe_guard_node || !child->guard.aborts_lower_priority || child->guard.aborts_self) return;
    WARN(self, source_of(self, child)->place,
         "`abort: lower_priority` has no effect here, since no selector watches this node; move the `if` to a child of "
         "a selector, or remove the `abort`");
}

static void inspect_selector(inspection* self, const brain_node* node, bool is_abortable)
{
    for (const brain_node* child = node + 1; child < next_sibling(node); child = next_sibling(child)) {
        if (is_hidden(self, node, child)) {
            WARN(self, place_of(self, child),
                 "this branch can never run, since an earlier one is open whenever it is, and cannot fail; "
                 "put this one first, or change an `if`");
        } else {
            inspect(self, child, is_abortable);
        }
        const brain_node* next = next_sibling(child);
        if (next == next_sibling(node)) return;
        if ((prospect_of(self, child)->endings & MAY_FAIL) == 0) {
            WARN(self, place_of(self, next),
                 "this branch can never run, since the one before it in the selector cannot fail; "
                 "give that one an `if`, or move it to the end");
            return;
        }
        is_abortable = is_abortable || is_watched(node, child);
        if (!is_abortable) check_can_take_over(self, node, child);
    }
}

static void inspect_sequence(inspection* self, const brain_node* node, bool is_abortable)
{
    for (const brain_node* child = node + 1; child < next_sibling(node); child = next_sibling(child)) {
        if (child != node + 1) check_unwatched(self, child);
        inspect(self, child, is_abortable);
        ending_set endings = prospect_of(self, child)->endings;
        if ((endings & MAY_SUCCEED) != 0 || next_sibling(child) == next_sibling(node)) continue;
        WARN(self, place_of(self, next_sibling(child)),
             "this step can never run, since the one before it in the sequence %s",
             endings == 0 ? "never ends; give that one a `time_limit` and `force: success`"
                          : "cannot succeed; wrap that one in `force: success`, or use a `selector`");
        return;
    }
}

/// Of the options that can always be entered and cannot fail, the one with the best fixed score; or -1.
static int find_unbeaten(const inspection* self, const brain_node* utility)
{
    int found = -1;
    float best = 0;
    const brain_node* child = utility + 1;
    for (int i = 0; i < utility->choice.option_count; i++, child = next_sibling(child)) {
        float score = foe_option_fixed_score(&utility->choice.options[i]);
        if (score <= best || (prospect_of(self, child)->endings & MAY_FAIL)) continue;
        best = score;
        found = i;
    }
    return found;
}

static void inspect_choice(inspection* self, const brain_node* node, bool is_abortable)
{
    int unbeaten = node->kind == &foe_utility_node ? find_unbeaten(self, node) : -1;
    float to_beat = unbeaten >= 0 ? foe_option_fixed_score(&node->choice.options[unbeaten]) : 0;
    const brain_node* child = node + 1;
    for (int i = 0; i < node->choice.option_count; i++, child = next_sibling(child)) {
        float score = foe_option_fixed_score(&node->choice.options[i]);
        if (is_always_zero(node->choice.options[i].weight)) {
            WARN(self, place_of(self, child),
                 "this branch can never run, since its `weight` is 0; raise that, or remove the branch");
        } else if (score == 0) {
            WARN(self, place_of(self, child),
                 "this branch can never run, since a `factor` of 0 always applies; give that an `if`, or raise it");
        } else if (score > 0 && (score < to_beat || (score == to_beat && i > unbeaten))) {
            WARN(self, place_of(self, child),
                 "this branch can never run, since another always wins and cannot fail; give one of them an `if` or "
                 "`scorers`, or use `random`");
        } else {
            check_unwatched(self, child);
            inspect(self, child, is_abortable || node->kind == &foe_utility_node);
        }
    }
}

static void inspect_parallel(inspection* self, const brain_node* node, bool is_abortable)
{
    // A machine goes on deciding, so it may well be meant to last for ever.
    const brain_node* main = node + 1;
    bool is_stuck = prospect_of(self, main)->endings == 0 && main->kind != &foe_machine_node;
    if (is_stuck && !is_abortable && is_alone(self)) {
        WARN(self, place_of(self, main),
             "this parallel can never end, since its `main` never does and nothing can abort it; "
             "swap `main` and `background`, or give it a `time_limit`, or an `if` with `abort: self`");
    }
    const brain_node* background = next_sibling(main);
    bool waits_for_ever = node->waits_for_background && prospect_of(self, main)->endings != 0 &&
                          prospect_of(self, background)->endings == 0;
    if (waits_for_ever && !is_abortable && is_alone(self)) {
        WARN(self, place_of(self, background),
             "this parallel can never end, since it waits for a `background` that never does and nothing can abort it; "
             "remove `finish: wait`, or give the background a `time_limit`");
    }
    inspect(self, main, is_abortable);
    inspect(self, background, true);
}

static bool hides_transition(const brain* program, const transition* earlier, const transition* later, bool is_shared)
{
    if (earlier->event != 0 && earlier->event != later->event) return false;
    if (earlier->after != 0 && (later->after == 0 || (later->after & ~earlier->after) != 0)) return false;
    // One of the machine's own that rests on an `if` alone is not taken in its own state, and there hides only its
    // like.
    bool is_standing = is_shared && earlier->event == 0 && earlier->after == 0;
    if (is_standing && (later->event != 0 || later->after != 0 ||
                        !foe_condition_implies(program, earlier->condition, later->condition, false)))
        return false;
    return foe_condition_implies(program, later->condition, earlier->condition, false);
}

static bool is_transition_hidden(const brain* program, const transition* transitions, int index, bool is_shared)
{
    for (int i = 0; i < index && i < FARTHEST_SHADOW; i++) {
        if (hides_transition(program, &transitions[i], &transitions[index], is_shared)) return true;
    }
    return false;
}

/// `endings` are those of the bodies that the transitions follow.
static void inspect_transitions(inspection* self, const transition* transitions, int count, ending_set endings,
                                bool is_shared)
{
    for (int i = 0; i < count; i++) {
        const transition* candidate = &transitions[i];
        if (!foe_condition_can_be(self->program, candidate->condition, true)) {
            WARN(self, candidate->place,
                 "this transition can never be taken, since its `if` can never hold; correct that, or remove it");
        } else if (!foe_transition_can_be_taken(self->program, candidate, endings)) {
            WARN(self, candidate->place,
                 "this transition can never be taken, since no `do` that it follows can end in that way; "
                 "change its `after`, or use `if` or `on`");
        } else if (is_transition_hidden(self->program, transitions, i, is_shared)) {
            WARN(self, candidate->place,
                 "this transition can never be taken, since an earlier one applies whenever it does; "
                 "put this one first, or change an `if`");
        }
    }
}

static void inspect_machine(inspection* self, const brain_node* node, bool is_abortable)
{
    const machine_details* machine = &node->machine;
    ending_set any_endings = 0;
    for (const brain_node* state = node + 1; state < next_sibling(node); state = next_sibling(state)) {
        const state_details* details = &state->machine_state;
        const prospect* hopes = prospect_of(self, state);
        any_endings |= hopes->endings;
        if (!hopes->is_reachable) {
            WARN(self, source_of(self, state)->place,
                 "the machine can never reach this state; add a transition `to` it from one that it can, or remove it");
            continue;
        }

        inspect_transitions(self, machine->transitions + details->first_transition, details->transition_count,
                            hopes->endings, false);
        bool can_be_left = is_abortable || machine->shared_count + details->transition_count > 0;
        for (const brain_node* part = state + 1; part < next_sibling(state); part = next_sibling(part)) {
            bool is_body = part == state + details->body && details->body != details->exits;
            inspect(self, part, can_be_left || !is_body);
        }
    }
    inspect_transitions(self, machine->transitions, machine->shared_count, any_endings, true);
}

static bool may_take_time(const brain_node* node)
{
    for (const brain_node* inner = node; inner < next_sibling(node); inner++) {
        if (inner->kind == &foe_task_node && inner->task.type->update) return true;
    }
    return false;
}

static void inspect_decorator(inspection* self, const brain_node* node, bool is_abortable)
{
    bool is_guard = node->kind == &foe_guard_node;
    if (is_guard && !foe_condition_can_be(self->program, node->guard.condition, true)) {
        WARN(self, source_of(self, node)->place,
             "this branch can never run, since `%s` can never hold; correct the `if`, or remove the branch",
             source_of(self, node)->condition);
    } else if (is_guard && node->guard.aborts_self && foe_condition_needs_event(self->program, node->guard.condition) &&
               may_take_time(node)) {
        WARN(self, source_of(self, node)->place,
             "this branch is aborted on the think after it starts, since an event holds for only one; "
             "write `abort: %s`",
             node->guard.aborts_lower_priority ? "lower_priority" : "none");
    } else if (node->kind == &foe_chance_node && is_always_zero(node->amount)) {
        WARN(self, source_of(self, node)->place,
             "this branch can never run, since its `chance` is 0; raise that, or remove the branch");
    } else {
        inspect(self, node + 1,
                is_abortable || node->kind == &foe_time_limit_node || (is_guard && node->guard.aborts_self));
    }
}

static void inspect(inspection* self, const brain_node* node, bool is_abortable)
{
    const node_kind* kind = node->kind;
    if (kind == &foe_selector_node) {
        inspect_selector(self, node, is_abortable);
    } else if (kind == &foe_sequence_node) {
        inspect_sequence(self, node, is_abortable);
    } else if (kind == &foe_random_node || kind == &foe_utility_node) {
        inspect_choice(self, node, is_abortable);
    } else if (kind == &foe_parallel_node) {
        inspect_parallel(self, node, is_abortable);
    } else if (kind == &foe_machine_node) {
        inspect_machine(self, node, is_abortable);
    } else if (kind != &foe_task_node) {
        inspect_decorator(self, node, is_abortable);
    }
}

void foe_design_check(compiler* self, const brain* program)
{
    prospect* prospects = foe_compiler_scratch(self, (size_t)program->node_count, sizeof *prospects);
    if (!prospects) return;
    foe_prospects_find(program, prospects);
    inspect(&(inspection){.compiler = self, .program = program, .prospects = prospects}, program->nodes, false);
}
