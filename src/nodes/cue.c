#include "nodes/agent.h"
#include "nodes/stock_nodes.h"

typedef struct cue_settings {
    foe_name name;
} cue_settings;

static task_status enter(brain_run* run, const void* settings, void* state)
{
    (void)state;
    const agent* self = run_agent(run);
    foe_actors_emit(self->actors, FOE_EVENT_CUE, self->slot)->cue =
        (foe_cue_event){self->facts.target, .cue = ((const cue_settings*)settings)->name};
    return TASK_SUCCEEDED;
}

static const foe_field fields[] = {
    {FOE_FIELD(cue_settings, name, NAME), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "What the game is told, such as `bark.spotted`."},
};

static const foe_table table = {FOE_TABLE(cue_settings, fields)};

const node_type foe_node_cue = {
    .name = "cue",
    .help = "Raises an event for the game to make a bark, music or anything else of, and succeeds.",
    .settings = &table,
    .never_fails = true,
    .enter = enter,
};
