// Chasing: sprinting to where the target was last known to be.
#include "nodes/footwork.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

#define REPATH_PERIOD (250 * MILLISECOND)

/// A pack cannot all stand on the one spot where its target vanished.
#define NEAR_THE_SPOT 1.0F
#define JAM_AT_THE_SPOT 3.0F

/// A target that has moved less than this is no reason to set off again.
#define TARGET_SHIFT 1.0F

/// In m/s. A target that was slower than this when it vanished was going nowhere in particular.
#define HURRYING 0.5F

/// How long one that can get no nearer to a target in sight paces before it tries again.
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
    bool has_cast_ahead;
    uint8_t unused[2];
} chase_task;
STATE_END

static const state_shape chase_task_shape =
    SHAPE(chase_task, SAVED(chase_task, next_path), SAVED(chase_task, goal_x), SAVED(chase_task, goal_z),
          SAVED(chase_task, ticket), SAVED(chase_task, is_thwarted), SAVED(chase_task, has_cast_ahead),
          UNSAVED(chase_task, unused));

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
    task->is_thwarted = task->has_cast_ahead = false;
    agent_face(self, FOE_FACE_PATH);
}

/// One who has seen its target hurry out of sight does not stop dead at the spot, but runs on a little the same way,
/// to see round the corner. A mindless agent is not so clever.
static bool cast_ahead(const agent* self, chase_task* task, const memory* foe)
{
    const search_settings* search = &senses_settings(self->senses, self->slot)->search;
    vec3 velocity = likeness_velocity(&foe->looks);
    if (task->has_cast_ahead || search->time == 0 || flat_length(velocity) < HURRYING) return false;
    task->has_cast_ahead = true;

    float distance = min_float(flat_length(velocity) * to_seconds(actor_now(self->actors, self->slot) - foe->sensed_at),
                               search->radius);
    vec3 ahead = vec3_along(foe->position, vec3_direction(velocity, velocity), distance);
    vec3 goal = foe_places_sliding(self->actors, self->slot, ahead);
    task->ticket = agent_move(self, (move_request){goal, FOE_GAIT_SPRINT, .within = 0.3F, .patience = SHORT_PATIENCE});
    return true;
}

/// At the end of its path, it paces before a target that it cannot get at, and casts about for one that has gone.
static void prowl(const brain_run* run, chase_task* task, const memory* foe)
{
    const agent* self = run_agent(run);
    if (!task->is_thwarted) task->next_path = run->now + RETRY_PERIOD;
    task->is_thwarted = true;
    if (agent_move_status(self, task->ticket) == FOE_MOVE_UNDER_WAY) return;
    if (memory_in_sight(foe) || !cast_ahead(self, task, foe)) task->ticket = foe_footwork_sidestep(self, foe);
    agent_face(self, memory_in_sight(foe) ? FOE_FACE_TARGET : FOE_FACE_PATH);
}

static bool should_set_off(const brain_run* run, const chase_task* task, const memory* foe, foe_move_status status)
{
    if (task->next_path == 0) return true;
    if (status == FOE_MOVE_NO_PATH) return run->now >= task->next_path;
    if (flat_distance(foe->position, (vec3){task->goal_x, 0, task->goal_z}) > TARGET_SHIFT) return true;
    if (!task->is_thwarted) return status == FOE_MOVE_BLOCKED && run_agent(run)->facts.distance > JAM_AT_THE_SPOT;
    return memory_in_sight(foe) && (task->has_cast_ahead || run->now >= task->next_path);
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    agent* self = run_agent(run);
    chase_task* task = state;
    const memory* foe = agent_target(self);
    if (!foe || !self->facts.can_move) return TASK_FAILED;
    if (has_caught_up(self, settings, foe)) return TASK_SUCCEEDED;

    foe_move_status status = agent_move_status(self, task->ticket);
    if (!task->is_thwarted && status == FOE_MOVE_UNDER_WAY) {
        if (!period_elapsed(&task->next_path, run->now, REPATH_PERIOD)) return TASK_RUNNING;
        foe_move_redirect(self->motion, self->slot, task->ticket, foe->position);
    } else if (should_set_off(run, task, foe, status)) {
        set_off(run, task, foe);
    } else {
        if (status != FOE_MOVE_NO_PATH) prowl(run, task, foe);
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
    .doing = "chasing",
    .is_done_to_target = true,
    .help =
        "Sprints to its target's last known position, for as long as it takes. It succeeds when it is near, sees the "
        "target and, for a melee agent, has a straight walk.",
    .settings = &table,
    .memory = &chase_task_shape,
    .state = "combat.chase",
    .enter = update,
    .update = update,
    .exit = leave,
};
