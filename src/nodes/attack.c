// Tasks that use an ability, and the one that stands ready to.
#include "actor/words.h"
#include "combat/abilities.h"
#include "combat/attack_gate.h"
#include "nodes/choice.h"
#include "nodes/stock_nodes.h"

typedef struct ability_choice {
    foe_name ability;
    foe_actor on;
} ability_choice;

typedef struct ability_task {
    foe_ability_run run;
} ability_task;

static const state_shape ability_task_shape = SHAPE(ability_task, SAVED(ability_task, run));

/// Null once the task's own run has ended.
static const ability_run* own_run(const agent* self, const ability_task* task)
{
    return combat_run(self->combat, task->run);
}

static task_status follow_ability(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    const ability_run* running = own_run(self, state);
    if (!running) {
        const fighter* user = &self->combat->fighters[self->slot];
        return user->ended == ((const ability_task*)state)->run && user->last_end == FOE_ABILITY_COMPLETED
                   ? TASK_SUCCEEDED
                   : TASK_FAILED;
    }
    if (!running->pauses) return TASK_RUNNING;

    micros recovery = running->started + ability_active_until(combat_ability(self->combat, running->ability));
    if (run->now < recovery) {
        run_wake_at(run, recovery);
    } else if (running->played >= 0 && running->hold_at > recovery - running->started) {
        run->state = foe_word_name(WORD_RECOVERY);
    }
    return TASK_RUNNING;
}

/// A wind-up can be called off. After it the agent is committed, and sees the ability through.
static bool finish_if_committed(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    const ability_run* running = own_run(self, state);
    if (!running || running->played < ability_active_from(combat_ability(self->combat, running->ability))) return true;
    follow_ability(run, settings, state);
    return false;
}

static void leave_ability(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings;
    foe_agent_end_own_ability(run_agent(run), ((const ability_task*)state)->run, reason);
}

/// An ability that leaves its user free is not waited for, and goes on when the task has ended.
static task_status await(brain_run* run, ability_task* task, foe_ability_run started)
{
    const agent* self = run_agent(run);
    if (!started) return TASK_FAILED;
    if (self->combat->fighters[self->slot].action != started) return TASK_SUCCEEDED;
    task->run = started;
    return follow_ability(run, NULL, task);
}

static task_status enter_attack(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    uint32_t index =
        self->facts.has_target ? foe_choice_to_use(run, ((const ability_choice*)settings)->ability) : NO_SLOT;
    return index != NO_SLOT ? await(run, state, foe_gate_commit(self->combat, self->slot, index)) : TASK_FAILED;
}

static const foe_field attack_fields[] = {
    {FOE_FIELD(ability_choice, ability, NAME), .initial = "$primary_attack",
     .help = "A name or a tag, or `any`. It takes the match that scores best."},
};

static const foe_table attack_table = {FOE_TABLE(ability_choice, attack_fields)};

const node_type foe_node_attack = {
    .name = "attack",
    .doing = "attacking",
    .is_done_to_target = true,
    .help = "Claims tokens and uses an ability on its target, then starts the pause between attacks. Guard it with "
            "`can_attack`: it checks neither range nor that pause.",
    .settings = &attack_table,
    .memory = &ability_task_shape,
    .state = "combat.attack",
    .enter = enter_attack,
    .update = follow_ability,
    .wind_down = finish_if_committed,
    .exit = leave_ability,
};

static task_status enter_use(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    uint32_t index = foe_choice_to_use(run, ((const ability_choice*)settings)->ability);
    if (index == NO_SLOT) return TASK_FAILED;
    uint32_t target = actor_slot(self->actors, ((const ability_choice*)settings)->on);
    foe_ability_run started = 0;
    foe_abilities_start(self->combat, self->slot, index, target, &started);
    return await(run, state, started);
}

static const foe_field use_fields[] = {
    {FOE_FIELD(ability_choice, ability, NAME), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "A name or a tag, or `any`. It takes the match that scores best."},
    {FOE_FIELD(ability_choice, on, ACTOR), .initial = "$target",
     .help = "Whom it is used on, if anyone: `$supported`, say."},
};

static const foe_table use_table = {FOE_TABLE(ability_choice, use_fields)};

const node_type foe_node_use = {
    .name = "use",
    .doing = "finishing an ability",
    .help = "Uses an ability, with no pause afterwards. It fails if the ability cannot start.",
    .settings = &use_table,
    .memory = &ability_task_shape,
    .enter = enter_use,
    .update = follow_ability,
    .wind_down = finish_if_committed,
    .exit = leave_ability,
};

typedef struct hold_settings {
    foe_range time;
} hold_settings;

typedef struct hold_task {
    micros until;
} hold_task;

static const state_shape hold_task_shape = SHAPE(hold_task, SAVED(hold_task, until));

static task_status update_hold(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    micros until = ((const hold_task*)state)->until;
    if (run->now >= until) return TASK_SUCCEEDED;
    run_wake_at(run, until);
    return TASK_RUNNING;
}

static task_status enter_hold(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    foe_range time = ((const hold_settings*)settings)->time;
    ((hold_task*)state)->until = time.max > 0 ? run->now + random_duration(agent_dice(self, DICE_MOVE), time) : NEVER;
    agent_face(self, FOE_FACE_TARGET);
    return update_hold(run, settings, state);
}

static void leave_hold(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)state, (void)reason;
    agent_face(run_agent(run), FOE_FACE_PATH);
}

static const foe_field hold_fields[] = {
    {FOE_FIELD(hold_settings, time, RANGE), .unit = "s", .initial = "0", .max = 3600,
     .help = "How long for. 0 is until it is aborted."},
};

static const foe_table hold_table = {FOE_TABLE(hold_settings, hold_fields)};

const node_type foe_node_hold = {
    .name = "hold",
    .doing = "holding its ground",
    .help = "Stands, and faces its target if it has one.",
    .settings = &hold_table,
    .memory = &hold_task_shape,
    .state = "combat.hold",
    .never_fails = true,
    .enter = enter_hold,
    .update = update_hold,
    .exit = leave_hold,
};
