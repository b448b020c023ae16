// Approaching: closing the last few metres, and keeping up the pressure between attacks.
#include "combat/attack_gate.h"
#include "combat/guard.h"
#include "nodes/choice.h"
#include "nodes/footwork.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

#define REPATH_PERIOD (300 * MILLISECOND)
#define OVERSHOOT 1.0F      // Metres past its target that a melee agent aims.
#define PERSONAL_SPACE 0.6F // Metres between bodies at which one that can sidestep stops closing.
#define SIDESTEP_SLACK 1.0F // Metres out of range that a sidestep may take it.

typedef struct approach_settings {
    float give_up_range;
    bool guarded;
} approach_settings;

STATE_BEGIN
typedef struct approach_task {
    micros next_path;
    move_ticket ticket;
    bool is_sidestepping, is_guarded;
    uint8_t unused[2];
} approach_task;
STATE_END

static const state_shape approach_task_shape =
    SHAPE(approach_task, SAVED(approach_task, next_path), SAVED(approach_task, ticket),
          SAVED(approach_task, is_sidestepping), SAVED(approach_task, is_guarded), UNSAVED(approach_task, unused));

static bool should_close(const agent* self, const approach_task* task, const memory* foe, bool is_ready)
{
    const combat_settings* settings = agent_combat(self);
    float distance = combat_distance(self->combat, self->slot, foe);
    bool is_in_sidestep = task->is_sidestepping && agent_move_status(self, task->ticket) == FOE_MOVE_UNDER_WAY;
    float slack = is_in_sidestep ? SIDESTEP_SLACK : 0;
    if (combat_is_ranged(settings)) return distance > combat_wanted_range(settings) + slack;
    if (!settings->pressure_moves) return true;

    float gap = flat_distance(agent_body(self)->position, foe->position) -
                actor_size(self->actors, self->slot)->radius - likeness_radius(&foe->looks);
    if (!is_ready) return distance > settings->attack_range + slack;
    return distance > settings->attack_range ||
           (gap > PERSONAL_SPACE && !is_in_sidestep && distance > settings->min_attack_range + PERSONAL_SPACE);
}

/// A melee agent aims past its target, so that it is still at a run when it comes into range.
static vec3 closing_goal(const agent* self, const memory* foe)
{
    if (combat_is_ranged(agent_combat(self))) return foe->position;
    vec3 here = agent_body(self)->position;
    vec3 beyond =
        foe_places_towards(self->actors, self->slot, vec3_along(foe->position, agent_bearing(self, foe), -OVERSHOOT));
    return flat_distance(here, beyond) > flat_distance(here, foe->position) ? beyond : foe->position;
}

static void close_in(brain_run* run, approach_task* task, const memory* foe)
{
    const agent* self = run_agent(run);
    if (task->is_sidestepping || agent_move_status(self, task->ticket) != FOE_MOVE_UNDER_WAY) {
        foe_gait gait = task->is_guarded ? FOE_GAIT_WALK : FOE_GAIT_RUN;
        task->ticket = agent_move(self, (move_request){closing_goal(self, foe), gait, .is_closing_in = true});
        task->is_sidestepping = false;
        task->next_path = run->now + REPATH_PERIOD;
    } else if (period_elapsed(&task->next_path, run->now, REPATH_PERIOD)) {
        foe_move_redirect(self->motion, self->slot, task->ticket, closing_goal(self, foe));
    }
}

static void apply_pressure(const agent* self, approach_task* task, const memory* foe)
{
    if (task->is_sidestepping && agent_move_status(self, task->ticket) == FOE_MOVE_UNDER_WAY) return;
    foe_move_stop(self->motion, self->slot, task->ticket);
    task->ticket = agent_combat(self)->pressure_moves ? foe_footwork_sidestep(self, foe) : 0;
    task->is_sidestepping = true;
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    agent* self = run_agent(run);
    approach_task* task = state;
    const memory* foe = agent_target(self);
    if (!foe || !self->facts.can_move || self->facts.unseen_time > GLANCE_TIME) return TASK_FAILED;
    if (task->is_guarded && !guard_is_up(self->combat, self->slot)) return TASK_FAILED;
    uint32_t attack = foe_choice_for_gate(run, agent_combat(self)->primary_attack);
    if (attack != NO_SLOT && foe_gate_judge(self->combat, self->slot, attack) == FOE_ATTACK_ALLOWED)
        return TASK_SUCCEEDED;

    float give_up_range = ((const approach_settings*)settings)->give_up_range * BAND_HYSTERESIS;
    bool has_turn = ledger_is_called(&self->combat->ledger, self->slot);
    if (combat_distance(self->combat, self->slot, foe) > give_up_range && !has_turn) return TASK_FAILED;
    if (!combat_is_ranged(agent_combat(self)) && !foe_agent_has_straight_walk(self)) return TASK_FAILED;

    bool is_ready = attack != NO_SLOT && foe_gate_is_ready(self->combat, self->slot, attack);
    if (is_ready) foe_gate_queue_early(self->combat, self->slot, attack);
    if (should_close(self, task, foe, is_ready)) {
        close_in(run, task, foe);
    } else {
        apply_pressure(self, task, foe);
    }
    return TASK_RUNNING;
}

static task_status enter(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    approach_task* task = state;
    task->is_guarded = ((const approach_settings*)settings)->guarded;
    if (task->is_guarded && !foe_guard_can_raise(self->combat, self->slot)) return TASK_FAILED;
    if (task->is_guarded) foe_guard_raise(self->combat, self->slot, false);
    agent_face(self, FOE_FACE_TARGET);
    return update(run, settings, state);
}

static void leave(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    const agent* self = run_agent(run);
    const approach_task* task = state;
    agent_stand_down(self, task->ticket);
    if (task->is_guarded) foe_guard_lower(self->combat, self->slot);
}

static const foe_field fields[] = {
    {FOE_FIELD(approach_settings, give_up_range, FLOAT), .unit = "m", .initial = "$approach_range", .max = 10000,
     .help = "It fails a fifth beyond this, unless its turn has come."},
    {FOE_FIELD(approach_settings, guarded, BOOL), .initial = "false",
     .help = "It walks, behind its guard, and fails when that is down."},
};

static const foe_table table = {FOE_TABLE(approach_settings, fields)};

const node_type foe_node_approach = {
    .name = "approach",
    .doing = "closing in on",
    .is_done_to_target = true,
    .help = "Runs at its target, and sidesteps in range while it pauses. It succeeds when an attack is possible, and "
            "fails out of sight or, for a melee agent, with no straight walk.",
    .settings = &table,
    .memory = &approach_task_shape,
    .state = "combat.reposition",
    .enter = enter,
    .update = update,
    .exit = leave,
};
