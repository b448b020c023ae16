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

static inline void walk(thinker* self)
{
    const brain_node* root = self->program->nodes;
    uint8_t* status = &self->run->memory[ROOT_STATUS];
    clear_report(self->run);
    if (*status == ROOT_RUNNING && tick_node(self, root, false) == OUTCOME_RUNNING) return;
    *status = tick_node(self, root, true) == OUTCOME_RUNNING ? ROOT_RUNNING : ROOT_IDLE;
}

/// One walk for each event, or one with none.
static void walk_with_events(thinker* self, event_inbox* inbox)
{
    for (int walks = 1;; walks++) {
        if (!inbox->is_held) foe_inbox_present_next(inbox);
        walk(self);
        inbox->is_held = self->is_unsettled;
        if (inbox->is_held) return;

        inbox->present = 0;
        if (inbox->count == 0) return;
        if (walks == MOST_EVENTS_IN_A_THINK || self->entries >= THINK_ALLOWANCE) self->run->exhausted = true;
        if (self->run->exhausted) return;
    }
}

void foe_brain_think(brain_run* run)
{
    const brain* program = run->brain;
    thinker self;
    begin_thinking(&self, run, program);

    bool was_interrupted = run->memory[ROOT_STATUS] == ROOT_INTERRUPTED;
    if (program->inbox != 0) {
        walk_with_events(&self, inbox_of(run));
    } else {
        walk(&self);
    }
    // A machine that the brain did not go straight back to has been left, like any other branch.
    if (was_interrupted) memset(run->memory + program->bookmarks, 0, program->lasting_size - program->bookmarks);
    run->leaf = NULL;
}

void foe_brain_interrupt(brain_run* run)
{
    if (run->memory[ROOT_STATUS] == ROOT_RUNNING) {
        thinker self;
        begin_thinking(&self, run, run->brain);
        self.keeps_bookmarks = true;
        stop_node(&self, run->brain->nodes, EXIT_INTERRUPTED);
        run->memory[ROOT_STATUS] = ROOT_INTERRUPTED;
    }
    clear_report(run);
    run->leaf = NULL;
}
