// Strafing: orbiting the target in straight segments, on a radius that drifts towards the one that the agent wants.
#include "nodes/choice.h"
#include "nodes/footwork.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

#define SHORTEST_SEGMENT 0.6F
#define NOOK 1.0F          // Metres.
#define TARGET_SHIFT 0.75F // Metres that the target may move before the segment is planned again.

typedef struct strafe_settings {
    foe_range time;
    float angle, spiral_speed;
} strafe_settings;

STATE_BEGIN
typedef struct strafe_task {
    micros until;
    float centre_x, centre_z; ///< Where the target was when the segment was planned.
    move_ticket ticket;
    int8_t side;
    bool was_waiting, has_shied;
    uint8_t unused;
} strafe_task;
STATE_END

static const state_shape strafe_task_shape =
    SHAPE(strafe_task, SAVED(strafe_task, until), SAVED(strafe_task, centre_x), SAVED(strafe_task, centre_z),
          SAVED(strafe_task, ticket), SAVED(strafe_task, side), SAVED(strafe_task, was_waiting),
          SAVED(strafe_task, has_shied), UNSAVED(strafe_task, unused));

static float wanted_radius(const agent* self, const memory* foe)
{
    const combat_settings* settings = agent_combat(self);
    bool is_waiting = ledger_is_waiting(&self->combat->ledger, self->slot);
    return (is_waiting ? settings->strafe_radius : combat_wanted_range(settings)) +
           foe_agent_range_allowance(self, foe);
}

/// The end of a segment, at the radius that the drift will have reached by the time that the agent gets there.
static vec3 segment_end(const agent* self, const strafe_settings* settings, const memory* foe, float degrees,
                        bool drifts)
{
    float radius = flat_distance(agent_body(self)->position, foe->position);
    float speed = max_float(motion_gait_speed(self->motion, self->slot, FOE_GAIT_WALK), 0.01F);
    float drift = settings->spiral_speed * max_float(radians(fabsf(degrees)) * radius, 1) / speed;
    if (drifts) radius += clamp(wanted_radius(self, foe) - radius, -drift, drift);

    vec3 bearing = flat_rotate(agent_bearing(self, foe), foe_rotation(radians(degrees)));
    return foe_places_towards(self->actors, self->slot, vec3_along(foe->position, bearing, radius));
}

/// Walking behind a wall would lose the target, and cost a chase to find it again.
static bool keeps_the_way_clear(agent* self, const memory* foe, vec3 place)
{
    if (!foe_agent_has_straight_walk(self)) return true;
    const navigator* ways = self->actors->navigators[self->slot];
    nav_point there;
    ways->methods->walk(ways, agent_body(self)->ground, place, &there);
    return foe_places_straight_walk(self->actors, self->slot, there, foe->position, 2 * likeness_radius(&foe->looks));
}

/// In a nook it would only shuffle from side to side. If it is too far out anyway, it comes out towards its target.
static vec3 out_of_nook(const agent* self, const memory* foe, vec3 end)
{
    vec3 here = agent_body(self)->position;
    if (flat_distance(here, end) >= NOOK || flat_distance(here, foe->position) < wanted_radius(self, foe) + 2 * NOOK)
        return end;
    vec3 inward = foe_places_sliding(self->actors, self->slot, vec3_along(here, agent_bearing(self, foe), -2 * NOOK));
    return flat_distance(here, inward) >= NOOK ? inward : end;
}

/// Tries its own side and then the other: for a whole segment, then for a part of one, and then, since a wall may be
/// in the way of the drift, for a part at its present radius.
static bool start_segment(agent* self, const strafe_settings* settings, strafe_task* task, const memory* foe)
{
    static const struct {
        float share;
        bool drifts;
    } tries[] = {{1, true}, {-1, true}, {0.35F, true}, {-0.35F, true}, {0.35F, false}, {-0.35F, false}, {0, true}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        float degrees = tries[i].share * settings->angle * (float)task->side;
        vec3 end = segment_end(self, settings, foe, degrees, tries[i].drifts);
        if (flat_distance(agent_body(self)->position, end) < SHORTEST_SEGMENT) continue;
        if (!keeps_the_way_clear(self, foe, end)) continue;

        if (tries[i].share < 0) task->side = (int8_t)-task->side;
        task->ticket = agent_move(self, (move_request){out_of_nook(self, foe, end), FOE_GAIT_WALK, .within = 0.25F,
                                                       .patience = SHORT_PATIENCE});
        return task->ticket != 0;
    }
    task->ticket = foe_footwork_sidestep(self, foe);
    return task->ticket != 0;
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    agent* self = run_agent(run);
    strafe_task* task = state;
    const memory* foe = agent_target(self);
    if (!foe || self->facts.unseen_time > GLANCE_TIME) return TASK_FAILED;
    if (combat_distance(self->combat, self->slot, foe) > agent_combat(self)->engagement_range) return TASK_FAILED;
    if (foe_choice_can_attack(run, agent_combat(self)->primary_attack) || run->now >= task->until)
        return TASK_SUCCEEDED;

    bool is_waiting = ledger_is_waiting(&self->combat->ledger, self->slot);
    if (task->was_waiting && !is_waiting) return TASK_SUCCEEDED;
    run_wake_at(run, task->until);

    foe_move_status status = agent_move_status(self, task->ticket);
    bool has_shifted = flat_distance(foe->position, (vec3){task->centre_x, 0, task->centre_z}) > TARGET_SHIFT;
    float shy_attention = agent_combat(self)->shy_attention;
    bool shies = !task->has_shied && shy_attention > 0 && self->facts.attention >= shy_attention && task->ticket != 0;
    if (status == FOE_MOVE_UNDER_WAY && !has_shifted && !shies && task->was_waiting == is_waiting) return TASK_RUNNING;
    task->has_shied |= shies;

    if ((status == FOE_MOVE_BLOCKED && task->ticket != 0) || shies) task->side = (int8_t)-task->side;
    task->was_waiting = is_waiting;
    task->centre_x = foe->position.x;
    task->centre_z = foe->position.z;
    return start_segment(self, settings, task, foe) ? TASK_RUNNING : TASK_FAILED;
}

static int8_t choose_side(const agent* self, const memory* foe)
{
    vec3 back = vec3_scale(likeness_facing(&foe->looks), -1);
    float turn = flat_cross(agent_bearing(self, foe), back);
    if (agent_combat(self)->strafe_side != SIDE_BEHIND || fabsf(turn) < 1) return foe_footwork_open_side(self, foe);
    return turn > 0 ? 1 : -1;
}

static task_status enter(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    strafe_task* task = state;
    if (!agent_target(self)) return TASK_FAILED;
    task->until = run->now + random_duration(agent_dice(self, DICE_MOVE), ((const strafe_settings*)settings)->time);
    task->side = choose_side(self, agent_target(self));
    agent_face(self, FOE_FACE_TARGET);
    return update(run, settings, state);
}

static void leave(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    agent_stand_down(run_agent(run), ((const strafe_task*)state)->ticket);
}

static const foe_field fields[] = {
    {FOE_FIELD(strafe_settings, time, RANGE), .unit = "s", .initial = "$strafe_time", .max = 3600,
     .help = "How long for."},
    {FOE_FIELD(strafe_settings, angle, FLOAT), .unit = "degrees", .initial = "$strafe_angle", .min = 1, .max = 120,
     .help = "How far round the target one segment goes."},
    {FOE_FIELD(strafe_settings, spiral_speed, FLOAT), .unit = "m/s", .initial = "$spiral_speed", .max = 200,
     .help = "How fast the radius drifts."},
};

static const foe_table table = {FOE_TABLE(strafe_settings, fields)};

const node_type foe_node_strafe = {
    .name = "strafe",
    .doing = "circling",
    .is_done_to_target = true,
    .help =
        "Circles its target at a walk. It succeeds when its time is up, an attack is possible or its turn comes, and "
        "fails beyond engagement range or out of sight.",
    .settings = &table,
    .memory = &strafe_task_shape,
    .state = "combat.reposition",
    .enter = enter,
    .update = update,
    .exit = leave,
};
