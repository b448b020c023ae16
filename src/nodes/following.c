// Keeping with a leader, and out of its way.
#include "tactics/following.h"

#include "nodes/footwork.h"
#include "nodes/roaming.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

#define MOVING 0.3F // m/s.

/// It heads for where its place will be in this many seconds, so that it does not arrive and stop at every think.
#define FORESIGHT 0.3F

/// How much faster than its leader it goes, in m/s, for each metre that it is behind its place.
#define EAGERNESS 1.2F

/// One who can get no nearer waits this long before it tries again.
#define RETRY_PERIOD (500 * MILLISECOND)

static void head_for(const agent* self, roaming* walk, vec3 goal, float speed)
{
    const speed_settings* speeds = motion_speeds(self->motion, self->slot);
    foe_gait gait = speed > speeds->run ? FOE_GAIT_SPRINT : FOE_GAIT_RUN;
    if (speed < 0.5F * (speeds->walk + speeds->run)) gait = FOE_GAIT_WALK;
    if (agent_move_status(self, walk->ticket) != FOE_MOVE_UNDER_WAY) {
        foe_roaming_go(self, walk, (move_request){goal, gait, speed, .within = 0.1F, .patience = SHORT_PATIENCE});
        return;
    }
    foe_move_redirect(self->motion, self->slot, walk->ticket, goal);
    self->motion->movers[self->slot].speed = speed;
    self->motion->movers[self->slot].gait = (uint8_t)gait;
}

/// A leader who turns on the spot, or comes back towards it, does not send it running round to the other side.
static bool is_near_enough(const agent* self, const body* leader, vec3 place, bool is_under_way)
{
    const follow_settings* settings = duty_following(self->duties, self->slot);
    vec3 here = self->facts.position;
    float distance = vec3_distance(here, leader->position);
    float wanted = max_float(flat_distance(place, leader->position), settings->distance);
    bool is_coming = flat_dot(leader->velocity, flat_direction(leader->position, here, (vec3){0})) > MOVING;
    if (is_under_way && !is_coming) return flat_length(leader->velocity) < MOVING && distance <= settings->distance;
    if (distance > wanted + (is_coming ? 3.0F : 1.0F) * settings->slack) return false;
    return foe_places_straight_walk(self->actors, self->slot, agent_body(self)->ground, leader->position, 1);
}

static task_status update_follow(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    roaming* walk = state;
    if (!self->facts.leader || !self->facts.can_move) return TASK_FAILED;
    const body* leader = &self->actors->bodies[id_slot(self->facts.leader)];
    vec3 place = foe_following_place(self->duties, self->slot);

    foe_move_status status = agent_move_status(self, walk->ticket);
    bool is_thwarted = walk->ticket && status != FOE_MOVE_UNDER_WAY && status != FOE_MOVE_ARRIVED;
    if (is_thwarted) walk->stop_until = run->now + RETRY_PERIOD;
    bool keeps_pace =
        status == FOE_MOVE_UNDER_WAY || (status == FOE_MOVE_ARRIVED && flat_length(leader->velocity) > MOVING);
    if (run->now < walk->stop_until || is_near_enough(self, leader, place, keeps_pace)) {
        foe_move_stop(self->motion, self->slot, walk->ticket);
        walk->ticket = 0;
        foe_move_face(self->motion, self->slot, FOE_FACE_POINT, leader->position);
        return TASK_RUNNING;
    }
    const speed_settings* speeds = motion_speeds(self->motion, self->slot);
    float speed = flat_length(leader->velocity) + EAGERNESS * (vec3_distance(self->facts.position, place) - 0.3F);
    vec3 goal =
        foe_places_beside(self->actors, self->slot, place, vec3_along(place, flat(leader->velocity), FORESIGHT));
    float slowest = flat_length(leader->velocity) > MOVING ? 0.5F * flat_length(leader->velocity) : speeds->walk;
    head_for(self, walk, goal, min_float(max_float(speed, slowest), speeds->sprint));
    return TASK_RUNNING;
}

const node_type foe_node_follow = {
    .name = "follow",
    .doing = "following its leader",
    .help =
        "Keeps to its place behind its leader, at its leader's pace, as its type's `follow` says. It fails if it has "
        "none.",
    .memory = &foe_roaming_shape,
    .state = "follow",
    .never_succeeds = true,
    .enter = update_follow,
    .update = update_follow,
    .exit = foe_roaming_exit,
};

static task_status update_make_way(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    roaming* walk = state;
    if (!self->facts.leader || !self->facts.can_move) return TASK_FAILED;
    if (!self->facts.is_in_the_way)
        return agent_move_status(self, walk->ticket) == FOE_MOVE_UNDER_WAY ? TASK_RUNNING : TASK_SUCCEEDED;

    const speed_settings* speeds = motion_speeds(self->motion, self->slot);
    float leaders_speed = flat_length(self->actors->bodies[id_slot(self->facts.leader)].velocity);
    head_for(self, walk, foe_following_way_out(self->duties, self->motion, self->slot),
             min_float(max_float(1.5F * leaders_speed, speeds->run), speeds->sprint));
    return TASK_RUNNING;
}

const node_type foe_node_make_way = {
    .name = "make_way",
    .doing = "making way for its leader",
    .help = "Steps aside for its leader. In a corridor it runs on ahead, and if it is caught up it slips back past.",
    .memory = &foe_roaming_shape,
    .state = "follow",
    .enter = update_make_way,
    .update = update_make_way,
    .exit = foe_roaming_exit,
};
