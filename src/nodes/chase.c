// Chasing: sprinting to where the target was last known to be.
#include "nodes/footwork.h"
#include "nodes/stock_nodes.h"

#define REPATH_PERIOD (250 * MILLISECOND)

/// A pack cannot all stand on the one spot where its target vanished.
#define NEAR_THE_SPOT 1.0F

/// A target that has moved less than this is no reason to set off again.
#define TARGET_SHIFT 1.0F

/// How long one that can get no nearer paces or looks about before it tries again.
#define RETRY_PERIOD (1500 * MILLISECOND)

typedef struct chase_settings {
    float within;
} chase_settings;

STATE_BEGIN
typedef struct chase_task {
    micros next_path;
    float goal_x, goal_z;
    move_ticket ticket;
    bool is_thwarted; ///< It has got as near as it can to the goal.
    uint8_t unused[3];
} chase_task;
STATE_END

static bool has_caught_up(agent* self, const chase_settings* settings, const memory* foe)
{
    float within = settings->within > 0 ? settings->within : combat_wanted_range(agent_combat(self));
    if (combat_distance(self->combat, self->slot, foe) > within || !memory_in_sight(foe)) return false;
    return combat_is_ranged(agent_combat(self)) || foe_agent_has_straight_walk(self);
}

static void set_off(brain_run* run, chase_task* task, const memory* foe)
{
    const agent* self = run_agent(run);
    task->ticket = agent_move(
        self, (move_request){foe->position, FOE_GAIT_SPRINT, .within = NEAR_THE_SPOT, .is_closing_in = true});
    task->next_path = run->now + REPATH_PERIOD;
    task->is_thwarted = false;
    agent_face(self, FOE_FACE_PATH);
}

/// At the end of its path, it paces before a target that it cannot get at, and casts about for one that has gone.
static void prowl(brain_run* run, chase_task* task, const memory* foe)
{
    const agent* self = run_agent(run);
    if (agent_move_status(self, task->ticket) == FOE_MOVE_UNDER_WAY) return;
    task->ticket = foe_footwork_sidestep(self, foe);
    agent_face(self, memory_in_sight(foe) ? FOE_FACE_TARGET : FOE_FACE_PATH);
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    agent* self = run_agent(run);
    chase_task* task = state;
    const memory* foe = agent_target(self);
    if (!foe || !self->facts.can_move) return TASK_FAILED;
    if (has_caught_up(self, settings, foe)) return TASK_SUCCEEDED;

    foe_move_status status = agent_move_status(self, task->ticket);
    bool has_shifted = flat_distance(foe->position, (vec3){task->goal_x, 0, task->goal_z}) > TARGET_SHIFT;
    if (!task->is_thwarted && status == FOE_MOVE_UNDER_WAY) {
        if (!period_elapsed(&task->next_path, run->now, REPATH_PERIOD)) return TASK_RUNNING;
        foe_move_redirect(self->motion, self->slot, task->ticket, foe->position);
    } else if (status == FOE_MOVE_NO_PATH) {
        if (run->now < task->next_path) return TASK_RUNNING;
        set_off(run, task, foe);
    } else if (task->next_path == 0 || has_shifted || (task->is_thwarted && run->now >= task->next_path)) {
        set_off(run, task, foe);
    } else {
        if (!task->is_thwarted) task->next_path = run->now + RETRY_PERIOD;
        task->is_thwarted = true;
        prowl(run, task, foe);
        return TASK_RUNNING;
    }
    task->goal_x = foe->position.x;
    task->goal_z = foe->position.z;
    return TASK_RUNNING;
}

static void leave(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    agent_stand_down(run_agent(run), ((const chase_task*)state)->ticket);
}

static const foe_field fields[] = {
    {FOE_FIELD(chase_settings, within, FLOAT), .unit = "m", .initial = "0", .max = 10000,
     .help =
         "How near is caught up. 0 means its preferred range, or for a melee agent nine tenths of its attack range."},
};

static const foe_table table = {FOE_TABLE(chase_settings, fields)};

const node_type foe_node_chase = {
    .name = "chase",
    .help =
        "Sprints to its target's last known position, for as long as it takes. It succeeds when it is near, sees the "
        "target and, for a melee agent, has a straight walk.",
    .settings = &table,
    .state_size = sizeof(chase_task),
    .state = "combat.chase",
    .enter = update,
    .update = update,
    .exit = leave,
};
