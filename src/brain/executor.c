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

// Field by field, since clearing `bound_settings` would cost as much as a small brain's whole think.
static void begin(thinker* self, brain_run* run)
{
    self->run = run;
    self->banks = banks_of(run);
    self->tests = run->brain->tests;
    self->entries = 0;
    self->refused = NULL;

    run->wake_at = NEVER;
    run->state = 0;
    run->reason = 0;
    run->exhausted = false;
}

void foe_brain_think(brain_run* run)
{
    thinker self;
    begin(&self, run);

    const brain_node* root = run->brain->nodes;
    if (run->memory[ROOT_IS_RUNNING] && tick_node(&self, root, false) == OUTCOME_RUNNING) return;
    run->memory[ROOT_IS_RUNNING] = tick_node(&self, root, true) == OUTCOME_RUNNING;
}

void foe_brain_interrupt(brain_run* run)
{
    thinker self;
    begin(&self, run);

    if (run->memory[ROOT_IS_RUNNING]) stop_node(&self, run->brain->nodes, EXIT_INTERRUPTED);
    run->memory[ROOT_IS_RUNNING] = false;
}
