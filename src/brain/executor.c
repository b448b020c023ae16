#include "brain/executor.h"

foe_name foe_brain_name(const brain* self)
{
    return self->name;
}

uint32_t foe_brain_memory_size(const brain* self)
{
    return self->memory_size;
}

void foe_brain_reset(const brain* self, uint8_t* memory)
{
    memcpy(memory, self->initial_memory, self->lasting_size);
    memset(memory + self->lasting_size, 0, self->memory_size - self->lasting_size);
}

bool foe_brain_is_same(const brain* self, const brain* other)
{
    return self->fingerprint == other->fingerprint && self->memory_size == other->memory_size;
}

static void clear_report(brain_run* run)
{
    run->wake_at = NEVER;
    run->state = 0;
    run->reason = 0;
    run->exhausted = false;
    run->result = TASK_RUNNING;
}

static inline bool premises_hold(thinker* self, const shortcut* way)
{
    const uint8_t* memory = self->run->memory;
    const premise* end = way->premises + way->premise_count;
    for (const premise* next = way->premises; next < end; next++) {
        bool expected = (memory[next->answer_at] != 0) != next->is_inverted;
        bool answer = false;
        if (next->form == PREMISE_BOOL) {
            answer = *(const bool*)value_at(&self->banks, next->left);
        } else if (next->form == PREMISE_FLOAT_LESS) {
            answer =
                *(const float*)value_at(&self->banks, next->left) < *(const float*)value_at(&self->banks, next->right);
        } else {
            answer = !waits_for_cooldown(self, next->ready_at) && condition_holds(self, next->condition);
            if (!answer) next += next->span - 1;
        }
        if (answer != expected) return false;
    }
    return true;
}

static void finish_run(thinker* self, outcome result)
{
    root_memory_of(self->run)->status = ROOT_IDLE;
    if (self->run->runs_once) self->run->result = result == OUTCOME_SUCCEEDED ? TASK_SUCCEEDED : TASK_FAILED;
}

static void enter_root(thinker* self)
{
    outcome result = tick_node(self, self->program->nodes, true);
    if (result == OUTCOME_RUNNING) {
        root_memory_of(self->run)->status = ROOT_RUNNING;
    } else {
        finish_run(self, result);
    }
}

static void after_root_ended(thinker* self, outcome result)
{
    if (self->run->runs_once) {
        finish_run(self, result);
    } else {
        enter_root(self);
    }
}

static void walk(thinker* self)
{
    root_memory* memory = root_memory_of(self->run);
    memory->shortcut = 0;
    if (memory->status != ROOT_RUNNING) {
        enter_root(self);
        return;
    }
    outcome result = tick_node(self, self->program->nodes, false);
    if (result != OUTCOME_RUNNING) after_root_ended(self, result);
}

/// Does what the way back from a walk would have done, once `task` had ended.
static void climb(thinker* self, const brain_node* task, outcome result)
{
    root_memory_of(self->run)->shortcut = 0;
    memset(memory_of(self, task), 0, task->memory_size);
    for (const brain_node* node = task; node->to_parent != 0;) {
        node -= node->to_parent;
        self->known_result = result;
        result = tick_by_kind(self, node, false);
        if (result == OUTCOME_RUNNING) return;
    }
    after_root_ended(self, result);
}

/// True if it could, and so has done the work of a walk.
static inline bool take_shortcut(thinker* self)
{
    uint16_t number = root_memory_of(self->run)->shortcut;
    if (number == 0) return false;
    const brain_node* task = &self->program->nodes[number - 1];
    if (!premises_hold(self, &task->shortcut)) {
        self->run->wake_at = NEVER;
        return false;
    }
    outcome result = call_task(self, task, false);
    if (result != OUTCOME_RUNNING) climb(self, task, result);
    return true;
}

/// After the think's first walk: one more for each event that waits.
static void handle_events(thinker* self, event_inbox* inbox)
{
    for (int walks = 1;; walks++) {
        inbox->is_held = self->is_unsettled;
        if (inbox->is_held) return;

        inbox->present = 0;
        if (inbox->count == 0 || self->run->result != TASK_RUNNING) return;
        if (walks == MOST_EVENTS_IN_A_THINK || self->entries >= THINK_ALLOWANCE) self->run->exhausted = true;
        if (self->run->exhausted) return;
        clear_report(self->run);
        self->refused = NULL;
        foe_inbox_present_next(inbox);
        walk(self);
    }
}

void foe_brain_think(brain_run* run)
{
    const brain* program = run->brain;
    thinker self;
    begin_thinking(&self, run, program);
    clear_report(run);

    event_inbox* inbox = inbox_of(run);
    bool was_interrupted = false;
    if (has_events(inbox) || !take_shortcut(&self)) {
        was_interrupted = root_memory_of(run)->status == ROOT_INTERRUPTED;
        if (inbox && !inbox->is_held) foe_inbox_present_next(inbox);
        walk(&self);
    }
    if (inbox) handle_events(&self, inbox);
    // A machine that the brain did not go straight back to has been left, like any other branch.
    if (was_interrupted) memset(run->memory + program->bookmarks, 0, program->lasting_size - program->bookmarks);
    run->leaf = NULL;
}

void foe_brain_interrupt(brain_run* run)
{
    root_memory* memory = root_memory_of(run);
    if (memory->status == ROOT_RUNNING) {
        thinker self;
        begin_thinking(&self, run, run->brain);
        self.keeps_bookmarks = true;
        stop_node(&self, run->brain->nodes, EXIT_INTERRUPTED);
        memory->status = ROOT_INTERRUPTED;
        memory->shortcut = 0;
    }
    clear_report(run);
    run->leaf = NULL;
}

bool foe_node_list_running(const brain_node* node, const uint8_t* memory, const brain_node* running[2])
{
    running[0] = node->span > 1 && node->kind != &foe_state_node ? node + 1 : NULL;
    running[1] = NULL;
    return !node->kind->list_running || node->kind->list_running(node, memory + node->memory, running);
}
