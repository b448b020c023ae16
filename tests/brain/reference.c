#include "reference.h"

#include "testing.h"

#include <string.h>

enum { ALLOWED_ENTRIES = 1000, ALLOWED_TRANSITIONS = 16, ALLOWED_WALKS = 16, ALLOWED_LETTERS = 8 };

#define OWN(node) (&self->activities[(node)->index])

/// Enters the node if it is not running. ABORTED means that it cut itself short, which is a kind of failure.
static farewell run(reference* self, const sketch_node* node);

/// False while something is winding down.
static bool stop(reference* self, const sketch_node* node, farewell why);

void trace_add(trace* self, deed_kind kind, int subject, int detail)
{
    assert_true(self->count < 1 << 16);
    self->deeds[self->count++] = (deed){kind, subject, detail};
}

static bool is_a_failure(farewell result)
{
    return result == FAILED || result == ABORTED;
}

static void wake_by(reference* self, micros time)
{
    if (time < self->wake_at) self->wake_at = time;
}

static bool holds(reference* self, const formula* condition)
{
    if (!condition) return true;
    switch (condition->kind) {
    case IS_FACT: return self->facts[condition->value];
    case IS_KEY: return self->keys[condition->value];
    case IS_NEARER: return self->distance < condition->value;
    case IS_ABOVE: return self->distance > condition->value;
    case IS_NOT: return !holds(self, condition->left);
    case IS_ALL: return holds(self, condition->left) && holds(self, condition->right);
    case IS_ANY: return holds(self, condition->left) || holds(self, condition->right);
    case IS_EVENT: break;
    }
    self->was_heard |= self->on_offer == condition->value;
    return self->on_offer == condition->value;
}

static letter take_oldest(reference* self)
{
    letter oldest = self->queue[0];
    memmove(self->queue, self->queue + 1, (size_t)--self->queued * sizeof oldest);
    return oldest;
}

void reference_send(reference* self, int event, int number)
{
    if (!self->brain->listens_for[event]) return;
    if (self->queued == ALLOWED_LETTERS) take_oldest(self);
    self->queue[self->queued++] = (letter){event, number};
}

static void act(reference* self, const sketch_node* node, moment when)
{
    if (node->acts_at != when) return;
    if (node->key != NONE) self->keys[node->key] = !self->keys[node->key];
    if (node->event != NONE) reference_send(self, node->event, node->number);
}

static farewell exit_step(reference* self, const sketch_node* node, farewell why)
{
    trace_add(self->trace, EXITED, node->index, (int)why);
    act(self, node, AT_EXIT);
    return why;
}

static farewell run_step(reference* self, const sketch_node* node, bool is_new)
{
    trace_add(self->trace, is_new ? ENTERED : UPDATED, node->index, is_new && node->reads_payload ? self->payload : 0);
    act(self, node, is_new ? AT_ENTRY : AT_UPDATE);
    if (OWN(node)->count++ < node->amount) return STILL_RUNNING;
    return exit_step(self, node, node->flag ? FAILED : SUCCEEDED);
}

static farewell run_wait(reference* self, const sketch_node* node, bool is_new)
{
    if (is_new) {
        float longest = node->seconds + node->spread;
        OWN(node)->due =
            self->now + from_seconds(node->spread > 0 ? random_between(self->dice, node->seconds, longest) : longest);
    }
    if (self->now >= OWN(node)->due) return SUCCEEDED;
    wake_by(self, OWN(node)->due);
    return STILL_RUNNING;
}

/// For a guard that is looked at from another branch.
static bool looks_open(reference* self, const sketch_node* guard)
{
    if (self->now >= self->ready_at[guard->index]) return holds(self, guard->condition);
    wake_by(self, self->ready_at[guard->index]);
    return false;
}

/// How many of its children, from the first, a selector above it can see into.
static int visible_children(const sketch_node* node)
{
    if (node->kind == SELECTOR) return node->child_count;
    return node->kind == SEQUENCE || node->kind == PARALLEL || node->kind >= GUARD;
}

static bool can_abort_others(const sketch_node* node)
{
    bool can = node->aborts_lower_priority;
    for (int i = 0; i < visible_children(node); i++) can = can || can_abort_others(node->children[i]);
    return can;
}

/// Notes the guards in a child of the selector. With `seeks`, returns true at one that has opened and aborts others.
static bool look_into(reference* self, const sketch_node* selector, const sketch_node* node, bool is_open, bool seeks)
{
    if (node->kind == GUARD && can_abort_others(node)) {
        bool* was_open = &self->was_open[node->index][selector->depth];
        is_open = is_open && looks_open(self, node);
        bool has_opened = is_open && !*was_open;
        *was_open = is_open;
        if (seeks && has_opened && node->aborts_lower_priority) return true;
    }
    for (int i = 0; i < visible_children(node); i++) {
        if (look_into(self, selector, node->children[i], is_open, seeks)) return true;
    }
    return false;
}

static farewell run_selector(reference* self, const sketch_node* node)
{
    activity* own = OWN(node);
    for (int i = 0; i < own->next; i++) {
        if (look_into(self, node, node->children[i], true, true)) own->next = i;
    }
    if (own->next != own->child && !stop(self, node->children[own->child], ABORTED)) return STILL_RUNNING;
    for (own->child = own->next;; own->next = ++own->child) {
        farewell result = run(self, node->children[own->child]);
        if (!is_a_failure(result)) return result;
        if (own->child == node->child_count - 1) return FAILED;
        look_into(self, node, node->children[own->child], true, false);
    }
}

static farewell run_sequence(reference* self, const sketch_node* node)
{
    for (; OWN(node)->child < node->child_count; OWN(node)->child++) {
        farewell result = run(self, node->children[OWN(node)->child]);
        if (result != SUCCEEDED) return is_a_failure(result) ? FAILED : result;
    }
    return SUCCEEDED;
}

static int draw(reference* self, const sketch_node* node)
{
    int tickets[4 * SKETCH_CHILDREN];
    int count = 0;
    for (int i = 0; i < node->child_count; i++) {
        for (int j = 0; j < node->children[i]->weight && !OWN(node)->has_failed[i]; j++) tickets[count++] = i;
    }
    return count == 0 ? NONE : tickets[(int)(random_unit(self->dice) * (float)count)];
}

static farewell run_random(reference* self, const sketch_node* node, bool is_new)
{
    activity* own = OWN(node);
    if (is_new) own->child = draw(self, node);
    for (; own->child != NONE; own->child = draw(self, node)) {
        farewell result = run(self, node->children[own->child]);
        if (!is_a_failure(result)) return result;
        own->has_failed[own->child] = true;
    }
    return FAILED;
}

static farewell run_parallel(reference* self, const sketch_node* node, bool is_new)
{
    activity* own = OWN(node);
    const sketch_node* background = node->children[1];
    if (is_new || own->main_result == STILL_RUNNING) own->main_result = run(self, node->children[0]);
    if (own->main_result == STILL_RUNNING || (node->flag && OWN(background)->is_running)) {
        run(self, background);
    } else {
        stop(self, background, ABORTED);
    }
    if (OWN(background)->is_running) return STILL_RUNNING;
    return is_a_failure(own->main_result) ? FAILED : own->main_result;
}

static int score(reference* self, const sketch_node* option, bool asks_guard)
{
    if (asks_guard && option->kind == GUARD && !looks_open(self, option)) return 0;
    return option->weight * (holds(self, option->favoured) ? option->factor : 1);
}

static int choose(reference* self, const sketch_node* node)
{
    int chosen = NONE;
    for (int i = 0, best = 0; i < node->child_count; i++) {
        int worth = OWN(node)->has_failed[i] ? 0 : score(self, node->children[i], true);
        if (worth <= best) continue;
        best = worth;
        chosen = i;
    }
    OWN(node)->due = self->now + from_seconds(node->seconds);
    return chosen;
}

static bool is_outscored(reference* self, const sketch_node* node)
{
    activity* own = OWN(node);
    int running = score(self, node->children[own->child], false);
    bool is_beaten = running == 0;
    for (int i = 0; i < node->child_count; i++) {
        if (i == own->child) continue;
        int rival = score(self, node->children[i], true);
        own->has_failed[i] = own->is_barred[i] = own->is_barred[i] && rival > 0;
        is_beaten |= !own->is_barred[i] && 100 * rival > (100 + node->amount) * running;
    }
    own->due = self->now + from_seconds(node->seconds);
    return is_beaten;
}

static farewell run_utility(reference* self, const sketch_node* node, bool is_new)
{
    activity* own = OWN(node);
    if (!is_new && !own->is_stopping && (self->now >= own->due || self->on_offer != NONE)) {
        own->is_stopping = is_outscored(self, node);
    }
    if (own->is_stopping && !stop(self, node->children[own->child], ABORTED)) return STILL_RUNNING;
    if (is_new || own->is_stopping) own->child = choose(self, node);
    for (own->is_stopping = false; own->child != NONE; own->child = choose(self, node)) {
        farewell result = run(self, node->children[own->child]);
        if (result == STILL_RUNNING && own->due > self->now) wake_by(self, own->due);
        if (!is_a_failure(result)) return result;
        own->has_failed[own->child] = true;
        own->is_barred[own->child] = score(self, node->children[own->child], true) > 0;
    }
    return FAILED;
}

static void run_once(reference* self, const sketch_node* state, int first, int end)
{
    micros wake_at = self->wake_at;
    bool is_unsettled = self->is_unsettled;
    bool will_resume = self->will_resume;
    self->will_resume = false;
    for (int i = first; i < end; i++) {
        run(self, state->children[i]);
        stop(self, state->children[i], INTERRUPTED);
    }
    self->wake_at = wake_at;
    self->is_unsettled = is_unsettled;
    self->will_resume = will_resume;
}

static void enter_state(reference* self, const sketch_node* machine, int number)
{
    OWN(machine)->child = number;
    run_once(self, machine->children[number], 0, machine->children[number]->enter_count);
}

static bool leave_state(reference* self, const sketch_node* state, farewell why)
{
    if (state->has_body && !stop(self, state->children[state->enter_count], why)) return false;
    run_once(self, state, state->enter_count + state->has_body, state->child_count);
    return true;
}

static bool find_way(reference* self, const sketch_node* machine, unsigned ended)
{
    activity* own = OWN(machine);
    const sketch_node* state = machine->children[own->child];
    bool stays = false;
    for (int i = 0; i < machine->way_count + state->way_count; i++) {
        bool is_shared = i < machine->way_count;
        const way_out* way = is_shared ? &machine->ways[i] : &state->ways[i - machine->way_count];
        if ((way->after && !(way->after & ended)) || (way->event != NONE && way->event != self->on_offer)) continue;
        self->was_heard = way->event != NONE;
        if (!holds(self, way->condition)) continue;

        bool is_standing_rule = is_shared && !way->after && !self->was_heard;
        stays |= is_standing_rule && way->to == own->child;
        if (is_standing_rule && stays) continue;
        if (self->was_heard) self->on_offer = NONE;
        own->chosen = way;
        own->chose_on_event = self->was_heard;
        return true;
    }
    return false;
}

/// True if it has found a way out.
static bool run_state(reference* self, const sketch_node* machine)
{
    const sketch_node* state = machine->children[OWN(machine)->child];
    if (find_way(self, machine, 0)) return true;
    if (!state->has_body) return false;
    const sketch_node* body = state->children[state->enter_count];
    for (int turns = OWN(body)->is_running ? 2 : 1; turns > 0; turns--) {
        farewell result = run(self, body);
        if (result == STILL_RUNNING) return false;
        if (find_way(self, machine, result == SUCCEEDED ? ON_SUCCESS : ON_FAILURE)) return true;
    }
    return false;
}

static farewell run_machine(reference* self, const sketch_node* node, bool is_new)
{
    activity* own = OWN(node);
    if (is_new) {
        int first = self->resumes_in[node->index] != NONE ? self->resumes_in[node->index] : node->initial;
        self->resumes_in[node->index] = NONE;
        enter_state(self, node, first);
    }
    while (own->chosen || run_state(self, node)) {
        if (self->transitions >= ALLOWED_TRANSITIONS) {
            self->exhausted = true;
            self->is_unsettled |= own->chose_on_event;
            break;
        }
        if (!leave_state(self, node->children[own->child], ABORTED)) break;
        int to = own->chosen->to;
        own->chosen = NULL;
        self->transitions++;
        trace_add(self->trace, MOVED, own->child, to);
        if (to < 0) return to == TO_END_IN_SUCCESS ? SUCCEEDED : FAILED;
        enter_state(self, node, to);
    }
    return STILL_RUNNING;
}

static bool stop_machine(reference* self, const sketch_node* node, farewell why)
{
    const activity* own = OWN(node);
    if (!leave_state(self, node->children[own->child], why)) return false;
    if (!self->will_resume) return true;
    if (own->chosen) trace_add(self->trace, MOVED, own->child, own->chosen->to);
    int bound_for = own->chosen ? own->chosen->to : own->child;
    self->resumes_in[node->index] = bound_for >= 0 ? bound_for : NONE;
    return true;
}

static farewell cool_down(reference* self, const sketch_node* guard, farewell result)
{
    static const unsigned bits[] = {
        [SUCCEEDED] = ON_SUCCESS, [FAILED] = ON_FAILURE, [ABORTED] = ON_ABORT, [STILL_RUNNING] = 0};
    if (guard->cooldown_after & bits[result]) self->ready_at[guard->index] = self->now + from_seconds(guard->seconds);
    return result;
}

static farewell cut_short(reference* self, const sketch_node* node)
{
    OWN(node)->is_stopping = true;
    return stop(self, node->children[0], ABORTED) ? ABORTED : STILL_RUNNING;
}

static farewell run_guard(reference* self, const sketch_node* node, bool is_new)
{
    self->was_heard = false;
    if (is_new && (self->now < self->ready_at[node->index] || !holds(self, node->condition))) return FAILED;
    bool takes_event = self->was_heard;
    if (!is_new && node->aborts_self && (OWN(node)->is_stopping || !holds(self, node->condition))) {
        return cool_down(self, node, cut_short(self, node));
    }
    farewell result = run(self, node->children[0]);
    if (takes_event) self->on_offer = NONE;
    return cool_down(self, node, result);
}

/// For a service or a time limit.
static farewell run_until_due(reference* self, const sketch_node* node)
{
    farewell result = run(self, node->children[0]);
    if (result == STILL_RUNNING) wake_by(self, OWN(node)->due);
    return result;
}

static farewell run_service(reference* self, const sketch_node* node, bool is_new)
{
    activity* own = OWN(node);
    if (is_new) own->due = self->now;
    if (self->now >= own->due) {
        trace_add(self->trace, SERVED, node->index, 0);
        act(self, node, node->acts_at);
        float jitter = node->spread > 0 ? random_between(self->dice, -node->spread, node->spread) : 0;
        while (own->due <= self->now) own->due += from_seconds(node->seconds + jitter);
    }
    return run_until_due(self, node);
}

static farewell run_loop(reference* self, const sketch_node* node, farewell again)
{
    do {
        farewell result = run(self, node->children[0]);
        if (is_a_failure(result)) result = FAILED;
        if (result != again || ++OWN(node)->count == node->amount) return result;
    } while (self->entries < ALLOWED_ENTRIES);
    self->exhausted = true;
    return STILL_RUNNING;
}

static farewell run_rewriter(reference* self, const sketch_node* node)
{
    farewell result = run(self, node->children[0]);
    if (result == STILL_RUNNING) return result;
    return (node->kind == FORCE ? node->flag : is_a_failure(result)) ? SUCCEEDED : FAILED;
}

static farewell run_by_kind(reference* self, const sketch_node* node, bool is_new)
{
    switch (node->kind) {
    case STEP: return run_step(self, node, is_new);
    case WAIT: return run_wait(self, node, is_new);
    case SET: self->keys[node->key] = holds(self, node->condition); return SUCCEEDED;
    case SEND: reference_send(self, node->event, node->number); return SUCCEEDED;
    case SELECTOR: return run_selector(self, node);
    case SEQUENCE: return run_sequence(self, node);
    case RANDOM: return run_random(self, node, is_new);
    case PARALLEL: return run_parallel(self, node, is_new);
    case UTILITY: return run_utility(self, node, is_new);
    case MACHINE: return run_machine(self, node, is_new);
    case GUARD: return run_guard(self, node, is_new);
    case SERVICE: return run_service(self, node, is_new);
    case REPEAT: return run_loop(self, node, SUCCEEDED);
    case RETRY: return run_loop(self, node, FAILED);
    case CHANCE:
        return !is_new || random_chance(self->dice, (float)node->amount / 100) ? run(self, node->children[0]) : FAILED;
    case TIME_LIMIT:
        if (is_new) OWN(node)->due = self->now + from_seconds(node->seconds);
        return !is_new && self->now >= OWN(node)->due ? cut_short(self, node) : run_until_due(self, node);
    default: return run_rewriter(self, node);
    }
}

static farewell run(reference* self, const sketch_node* node)
{
    bool is_new = !OWN(node)->is_running;
    if (is_new) *OWN(node) = (activity){0};
    self->entries += is_new;
    farewell result = run_by_kind(self, node, is_new);
    OWN(node)->is_running = result == STILL_RUNNING;
    return result;
}

static bool stop(reference* self, const sketch_node* node, farewell why)
{
    if (!OWN(node)->is_running) return true;
    bool has_stopped = true;
    if (node->kind == MACHINE) {
        has_stopped = stop_machine(self, node, why);
    } else if (node->kind == STEP) {
        if (why == ABORTED) trace_add(self->trace, WOUND_DOWN, node->index, 0);
        has_stopped = why != ABORTED || OWN(node)->lingered++ == node->linger;
        if (has_stopped) exit_step(self, node, why);
        self->is_unsettled |= !has_stopped;
    } else {
        for (int i = node->child_count - 1; i >= 0; i--) has_stopped &= stop(self, node->children[i], why);
    }
    if (has_stopped && node->kind == GUARD) cool_down(self, node, ABORTED);
    OWN(node)->is_running = !has_stopped;
    return has_stopped;
}

static void begin(reference* self, bool will_resume)
{
    self->entries = self->transitions = 0;
    self->is_unsettled = self->exhausted = false;
    self->will_resume = will_resume;
}

static void forget_interruption(reference* self)
{
    for (int i = 0; i < self->brain->node_count; i++) self->resumes_in[i] = NONE;
}

void reference_think(reference* self)
{
    const sketch_node* root = self->brain->nodes;
    begin(self, false);
    for (int walks = 1; !self->exhausted; walks++) {
        if (!self->is_held && self->queued > 0) {
            letter next = take_oldest(self);
            self->on_offer = next.event;
            self->payload = next.number;
        }
        self->wake_at = NEVER;
        if (!OWN(root)->is_running || run(self, root) != STILL_RUNNING) run(self, root);

        self->is_held = self->is_unsettled;
        if (!self->is_held) self->on_offer = NONE;
        if (self->is_held || self->queued == 0) break;
        self->exhausted |= walks == ALLOWED_WALKS || self->entries >= ALLOWED_ENTRIES;
    }
    forget_interruption(self);
}

void reference_interrupt(reference* self)
{
    begin(self, true);
    stop(self, self->brain->nodes, INTERRUPTED);
}

void reference_adopt(reference* self, const sketch* brain)
{
    for (int i = 0; i < SKETCH_KEYS; i++) {
        const sketch* old = self->brain;
        bool is_kept = old && old->key_owners[i] == brain->key_owners[i] && self->keys[i] != old->initial_keys[i];
        if (!is_kept) self->keys[i] = brain->initial_keys[i];
    }
    self->brain = brain;
    memset(self->ready_at, 0, sizeof self->ready_at);
    for (int i = 0; i < brain->node_count; i++) self->activities[i].is_running = false;
    forget_interruption(self);
    self->queued = self->payload = 0;
    self->on_offer = NONE;
    self->is_held = false;
}

static int label_beneath(const reference* self, const sketch_node* node)
{
    if (node->kind == MACHINE) node = node->children[OWN(node)->child];
    for (int i = 0; i < node->child_count; i++) {
        if (OWN(node->children[i])->is_running) return label_beneath(self, node->children[i]);
    }
    return node->label;
}

int reference_label(const reference* self)
{
    return OWN(self->brain->nodes)->is_running ? label_beneath(self, self->brain->nodes) : NONE;
}
