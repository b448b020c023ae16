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
}

static inline bool premises_hold(thinker* self, const shortcut* way)
{
    const uint8_t* memory = self->run->memory;
    const premise* end = way->premises + way->premise_count;
    for (const premise* next = way->premises; next < end;) {
        bool answer = !waits_for_cooldown(self, next->ready_at) && condition_holds(self, next->condition);
        if (answer != ((memory[next->answer_at] != 0) != next->is_inverted)) return false;
        next += answer ? 1 : next->span;
    }
    return true;
}

/// True if that was all that there was to do.
static inline bool take_shortcut(thinker* self)
{
    uint16_t number = root_memory_of(self->run)->shortcut;
    if (number == 0) return false;
    const brain_node* task = &self->program->nodes[number - 1];
    if (!premises_hold(self, &task->shortcut)) {
        self->run->wake_at = NEVER;
        return false;
    }
    self->known_result = foe_task_update(self, task);
    return self->known_result == OUTCOME_RUNNING;
}

static void walk(thinker* self)
{
    const brain_node* root = self->program->nodes;
    root_memory* memory = root_memory_of(self->run);
    memory->shortcut = 0;
    if (memory->status == ROOT_RUNNING && tick_node(self, root, false) == OUTCOME_RUNNING) return;
    memory->status = tick_node(self, root, true) == OUTCOME_RUNNING ? ROOT_RUNNING : ROOT_IDLE;
}

/// One walk for each event, or one with none. `walks` is how many the think has made.
static void walk_with_events(thinker* self, event_inbox* inbox, int walks)
{
    for (walks++;; walks++) {
        // The walk that fetches a task's result belongs to the time before any event that the task sent.
        if (!inbox->is_held && !is_fetching_result(self)) foe_inbox_present_next(inbox);
        walk(self);
        inbox->is_held = self->is_unsettled;
        if (inbox->is_held) return;

        inbox->present = 0;
        self->refused = NULL;
        if (inbox->count == 0) return;
        if (walks == MOST_EVENTS_IN_A_THINK || self->entries >= THINK_ALLOWANCE) self->run->exhausted = true;
        if (self->run->exhausted) return;
        clear_report(self->run);
    }
}

static void think_in_full(thinker* self, event_inbox* inbox, int walks)
{
    const brain* program = self->program;
    bool was_interrupted = root_memory_of(self->run)->status == ROOT_INTERRUPTED;
    if (inbox) {
        walk_with_events(self, inbox, walks);
    } else {
        walk(self);
    }
    // A machine that the brain did not go straight back to has been left, like any other branch.
    if (was_interrupted) memset(self->run->memory + program->bookmarks, 0, program->lasting_size - program->bookmarks);
}

void foe_brain_think(brain_run* run)
{
    thinker self;
    begin_thinking(&self, run, run->brain);
    clear_report(run);

    event_inbox* inbox = inbox_of(run);
    if (has_events(inbox) || !take_shortcut(&self)) {
        think_in_full(&self, inbox, 0);
    } else if (has_events(inbox)) {
        // The task sent them, and its shortcut stood for a walk.
        clear_report(run);
        think_in_full(&self, inbox, 1);
    }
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
