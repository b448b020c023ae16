#include "brain/own_types.h"

#include "brain/syntax.h"
#include "brain/values.h"

static const foe_field wait_fields[] = {
    {FOE_FIELD(wait_settings, time, RANGE), .unit = "s", .initial = "1", .max = LONGEST_TIME, .choices = foe_or_forever,
     .help = "How long to wait, or `forever`."},
};
static const foe_table wait_table = {FOE_TABLE(wait_settings, wait_fields)};

static task_status update_wait(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const micros* until = state;
    if (run->now >= *until) return TASK_SUCCEEDED;
    run_wake_at(run, *until);
    return TASK_RUNNING;
}

static task_status enter_wait(brain_run* run, const void* settings, void* state)
{
    foe_range time = ((const wait_settings*)settings)->time;
    float seconds = time.min < time.max ? random_between(run->dice, time.min, time.max) : time.min;
    *(micros*)state = seconds == FOREVER ? NEVER : run->now + from_seconds(seconds);
    return update_wait(run, settings, state);
}

const node_type foe_wait_task = {.name = "wait",
                                 .doing = "waiting",
                                 .help = "Does nothing for a time, then succeeds.",
                                 .settings = &wait_table,
                                 .memory = &foe_scalar_shapes[SCALAR_I64],
                                 .never_fails = true,
                                 .enter = enter_wait,
                                 .update = update_wait};

static task_status enter_succeed(brain_run* run, const void* settings, void* state)
{
    (void)run, (void)settings, (void)state;
    return TASK_SUCCEEDED;
}

static const node_type succeed_task = {
    .name = "succeed", .help = "Succeeds at once.", .never_fails = true, .enter = enter_succeed};

static task_status enter_fail(brain_run* run, const void* settings, void* state)
{
    (void)run, (void)settings, (void)state;
    return TASK_FAILED;
}

const node_type foe_fail_task = {.name = "fail", .help = "Fails at once.", .never_succeeds = true, .enter = enter_fail};

static void serve_set(brain_run* run, const void* settings, void* state)
{
    (void)state;
    const foe_list* list = settings;
    const assignment* assignments = list->items;
    bank_table banks = banks_of(run, run->brain);
    for (int i = 0; i < list->count; i++) {
        operand from = assignments[i].from;
        operand to = assignments[i].to;
        foe_value_convert(value_at(&banks, from), from.kind, run->memory + to.offset, to.kind, NULL);
    }
}

static task_status enter_set(brain_run* run, const void* settings, void* state)
{
    serve_set(run, settings, state);
    return TASK_SUCCEEDED;
}

const node_type foe_set_task = {
    .name = "set", .help = "Writes keys, in order, and succeeds.", .never_fails = true, .enter = enter_set};
const node_type foe_set_service = {
    .name = "set", .help = "Writes keys, in order.", .role = NODE_SERVICE, .serve = serve_set};

const node_type* const foe_own_types[] = {&foe_wait_task,       &succeed_task,     &foe_fail_task,
                                          &foe_set_task,        &foe_set_service,  &foe_send_task,
                                          &foe_event_condition, &foe_curve_scorer, &foe_factor_scorer};
