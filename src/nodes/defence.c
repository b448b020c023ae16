// Nodes about guards and vitals.
#include "actor/vitals.h"
#include "brain/curve.h"
#include "combat/composure.h"
#include "combat/guard.h"
#include "nodes/agent.h"
#include "nodes/stock_nodes.h"

static bool can_guard(brain_run* run, const void* settings)
{
    (void)settings;
    return foe_guard_can_raise(run_agent(run)->combat, run_agent(run)->slot);
}

const node_type foe_node_can_guard = {
    .name = "can_guard",
    .help = "Its guard is up, or could be raised.",
    .role = NODE_CONDITION,
    .test = can_guard,
};

static bool strikes_back(brain_run* run, const void* settings)
{
    (void)settings;
    return composure_strikes_back(run_agent(run)->combat, run_agent(run)->slot);
}

const node_type foe_node_strikes_back = {
    .name = "strikes_back",
    .help = "It has taken one hit too many, and its next attack skips the pause and the roll.",
    .role = NODE_CONDITION,
    .test = strikes_back,
};

static task_status update_guard(brain_run* run, const void* settings, void* state)
{
    (void)settings, (void)state;
    return guard_is_up(run_agent(run)->combat, run_agent(run)->slot) ? TASK_RUNNING : TASK_SUCCEEDED;
}

static task_status enter_guard(brain_run* run, const void* settings, void* state)
{
    (void)state;
    if (!can_guard(run, settings)) return TASK_FAILED;
    foe_guard_raise(run_agent(run)->combat, run_agent(run)->slot, false);
    return TASK_RUNNING;
}

static void leave_guard(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)state;
    if (reason != EXIT_FAILED) foe_guard_lower(run_agent(run)->combat, run_agent(run)->slot);
}

const node_type foe_node_raise_guard = {
    .name = "raise_guard",
    .doing = "guarding",
    .help = "Keeps its guard up for one spell, and leaves its legs alone, so it suits the background of a `parallel`.",
    .enter = enter_guard,
    .update = update_guard,
    .exit = leave_guard,
};

static float share_of(const brain_run* run, foe_name name)
{
    const vital* pool = foe_vitals_find(run_agent(run)->actors, run_agent(run)->slot, name);
    return pool ? vital_share(pool) : 0;
}

typedef struct has_vital_settings {
    foe_name vital;
    float at_least;
} has_vital_settings;

static bool has_vital(brain_run* run, const void* settings)
{
    const has_vital_settings* wanted = settings;
    return share_of(run, wanted->vital) >= wanted->at_least;
}

static const foe_field has_vital_fields[] = {
    {FOE_FIELD(has_vital_settings, vital, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "Which pool."},
    {FOE_FIELD(has_vital_settings, at_least, FLOAT), .initial = "0.5", .max = 1, .help = "The share of it."},
};

static const foe_table has_vital_table = {FOE_TABLE(has_vital_settings, has_vital_fields)};

const node_type foe_node_has_vital = {
    .name = "has_vital",
    .help = "One of its vitals is at least so full.",
    .role = NODE_CONDITION,
    .settings = &has_vital_table,
    .test = has_vital,
};

typedef struct vital_curve_settings {
    foe_name vital;
    curve shape;
} vital_curve_settings;

static float vital_curve(brain_run* run, const void* settings)
{
    const vital_curve_settings* self = settings;
    return foe_curve_at(&self->shape, share_of(run, self->vital));
}

static void read_points(foe_checker* loader, void* record)
{
    foe_curve_read(loader, &((vital_curve_settings*)record)->shape);
}

static const foe_field vital_curve_fields[] = {
    {FOE_FIELD(vital_curve_settings, vital, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "Which pool."},
    {.name = "points",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(vital_curve_settings, shape.points),
     .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "Two or more of `[share, factor]`, in order of share."},
};

static const foe_table vital_curve_table = {FOE_TABLE(vital_curve_settings, vital_curve_fields), .check = read_points};

const node_type foe_node_vital_curve = {
    .name = "vital_curve",
    .help = "A curve over how full one of its vitals is.",
    .role = NODE_SCORER,
    .settings = &vital_curve_table,
    .score = vital_curve,
};
