// Tasks for an agent with nobody to fight.
#include "nodes/roaming.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

static task_status update_wander(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    const idle_settings* idle = agent_idle(self);
    if (foe_roaming_update(run, state, idle->pause) && !self->facts.has_order) {
        vec3 place =
            foe_places_in_room(self->actors, self->slot, self->facts.home, idle->radius, agent_dice(self, DICE_IDLE));
        foe_roaming_go(self, state, (move_request){place, FOE_GAIT_WALK, .within = 0.3F});
    }
    return TASK_RUNNING;
}

static task_status enter_wander(brain_run* run, const void* settings, void* state)
{
    // It first stands as it is for a moment, so that a group neither sets off as one nor turns from where it was put.
    roaming* walk = state;
    foe_roaming_stop(run, walk, (foe_range){0, agent_idle(run_agent(run))->pause.min});
    walk->next_glance = NEVER;
    return update_wander(run, settings, state);
}

const node_type foe_node_wander = {
    .name = "wander",
    .doing = "wandering",
    .help = "Walks between random places near its home, and looks around at each, as its type's `idle` says. It never "
            "ends.",
    .memory = &foe_roaming_shape,
    .state = "patrol",
    .never_succeeds = true,
    .never_fails = true,
    .enter = enter_wander,
    .update = update_wander,
    .exit = foe_roaming_exit,
};

/// Nearer home than this, it is at its post.
#define AT_POST 0.75F

STATE_BEGIN
typedef struct guard_task {
    roaming walk;
    vec3 post; ///< Its home, when it set off.
    uint32_t unused;
} guard_task;
STATE_END

static const state_shape guard_task_shape = SHAPE(guard_task, SAVED_RECORD(guard_task, walk, foe_roaming_shape),
                                                  SAVED(guard_task, post), UNSAVED(guard_task, unused));

static task_status update_stand_guard(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    guard_task* task = state;
    roaming* walk = &task->walk;
    if (vec3_distance(task->post, self->facts.home) > AT_POST) {
        foe_move_stop(self->motion, self->slot, walk->ticket);
        *task = (guard_task){.post = self->facts.home};
    }
    if (agent_move_status(self, walk->ticket) == FOE_MOVE_UNDER_WAY) return TASK_RUNNING;

    bool is_away = vec3_distance(self->facts.position, self->facts.home) > AT_POST;
    const memory* player = agent_idle(self)->watches ? foe_roaming_nearest_player(self) : NULL;
    if (is_away && self->facts.can_move && run->now >= walk->stop_until) {
        foe_gait gait = self->facts.goal == FOE_GOAL_DEFEND ? FOE_GAIT_RUN : FOE_GAIT_WALK;
        foe_roaming_go(self, walk, (move_request){self->facts.home, gait, .within = 0.1F});
        walk->stop_until = run->now + 3 * SECOND;
    } else {
        vec3 ahead = vec3_along(self->facts.position, self->actors->records[self->slot].home_facing, 1000);
        foe_move_face(self->motion, self->slot, FOE_FACE_POINT, player ? player->position : ahead);
    }
    return TASK_RUNNING;
}

const node_type foe_node_stand_guard = {
    .name = "stand_guard",
    .doing = "standing guard",
    .help =
        "Stands at its home, walking back there if need be, and faces as it did when it was spawned. It never ends.",
    .memory = &guard_task_shape,
    .state = "passive",
    .never_succeeds = true,
    .never_fails = true,
    .enter = update_stand_guard,
    .update = update_stand_guard,
    .exit = foe_roaming_exit,
};

typedef struct move_to_settings {
    vec3 position;
    int32_t gait; ///< Counting from a walk.
    float within;
    bool faces_target;
} move_to_settings;

static task_status update_move_to(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    foe_move_status status = agent_move_status(run_agent(run), ((const roaming*)state)->ticket);
    if (status == FOE_MOVE_UNDER_WAY) return TASK_RUNNING;
    return status == FOE_MOVE_ARRIVED ? TASK_SUCCEEDED : TASK_FAILED;
}

static task_status enter_move_to(brain_run* run, const void* settings, void* state)
{
    const move_to_settings* move = settings;
    foe_gait gait = (foe_gait)(FOE_GAIT_WALK + move->gait);
    foe_roaming_go(run_agent(run), state, (move_request){move->position, gait, .within = move->within});
    if (move->faces_target) agent_face(run_agent(run), FOE_FACE_TARGET);
    return update_move_to(run, settings, state);
}

static const foe_field move_to_fields[] = {
    {FOE_FIELD(move_to_settings, position, VECTOR), .unit = "m", .flags = FOE_FIELD_FLAG_REQUIRED,
     .min = -(double)FARTHEST_POSITION, .max = (double)FARTHEST_POSITION, .help = "Where to."},
    {FOE_FIELD(move_to_settings, gait, CHOICE), .choices = foe_gait_words, .initial = "walk", .help = "How fast."},
    {FOE_FIELD(move_to_settings, within, FLOAT), .unit = "m", .initial = "0.3", .max = 10000,
     .help = "How near is near enough."},
    {FOE_FIELD(move_to_settings, faces_target, BOOL), .initial = "false", .help = "It faces its target on the way."},
};

static const foe_table move_to_table = {FOE_TABLE(move_to_settings, move_to_fields)};

const node_type foe_node_move_to = {
    .name = "move_to",
    .doing = "going to a place",
    .help = "Goes to a place. It fails if it is blocked, or can get only part of the way.",
    .settings = &move_to_table,
    .memory = &foe_roaming_shape,
    .enter = enter_move_to,
    .update = update_move_to,
    .exit = foe_roaming_exit,
};
