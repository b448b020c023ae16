// Tasks that do an agent's duty away from its home: routes and hotspots, and the way back to them.
#include "nodes/footwork.h"
#include "nodes/roaming.h"
#include "nodes/stock_nodes.h"
#include "tactics/leash.h"
#include "tactics/places.h"

#define AT_STOP 0.25F

/// A spline is walked in pieces of about this length, each of which it leaves for the next a little short of its end.
#define PIECE_LENGTH 1.5F
#define PASSING 0.6F

/// How far it, or a post that is an actor, can move before it sets off for its post again.
#define DISPLACED 1.5F

STATE_BEGIN
typedef struct patrol_task {
    roaming walk;
    vec3 goal;
    vec3 post;       ///< The stop's centre, when it set off.
    uint32_t serial; ///< The duty's, plus one.
    float share;     ///< Of the leg, at which `goal` lies.
} patrol_task;
STATE_END

static const state_shape patrol_task_shape =
    SHAPE(patrol_task, SAVED_RECORD(patrol_task, walk, foe_roaming_shape), SAVED(patrol_task, goal),
          SAVED(patrol_task, post), SAVED(patrol_task, serial), SAVED(patrol_task, share));

static bool follows_curve(const agent* self, const route* way)
{
    const duty* own = duty_of(self->duties, self->slot);
    return way->is_spline && own->last_stop != own->stop && agent_idle(self)->order != ORDER_RANDOM;
}

static vec3 on_leg(const agent* self, const route* way, float share)
{
    const duty* own = duty_of(self->duties, self->slot);
    return foe_route_between(&self->duties->routes, way, duty_is_loop(self->duties, self->slot), own->last_stop,
                             own->stop, share);
}

static void head_on(const agent* self, patrol_task* task, const route* way, const foe_stop* stop)
{
    float piece = follows_curve(self, way)
                      ? PIECE_LENGTH / max_float(vec3_distance(on_leg(self, way, 0), stop->area.centre), 0.01F)
                      : 1;
    task->share = task->share + 1.5F * piece < 1 ? task->share + piece : 1;
    task->goal = task->share < 1 ? on_leg(self, way, task->share) : foe_duty_pick_point(self->duties, self->slot, stop);
    if (agent_move_status(self, task->walk.ticket) == FOE_MOVE_UNDER_WAY) {
        foe_move_redirect(self->motion, self->slot, task->walk.ticket, task->goal);
    } else {
        foe_roaming_go(self, &task->walk, (move_request){task->goal, FOE_GAIT_WALK, .within = AT_STOP});
    }
}

/// One who comes back to a curve in the middle of a leg takes it up from about there.
static void start_leg(const agent* self, patrol_task* task, const route* way)
{
    const duty* own = duty_of(self->duties, self->slot);
    foe_stop stop = foe_route_stop(&self->duties->routes, way, own->stop);
    float behind = follows_curve(self, way) ? flat_distance(self->facts.position, on_leg(self, way, 0)) : 0;
    task->share = behind / max_float(behind + flat_distance(self->facts.position, stop.area.centre), 0.01F);
    task->serial = own->serial + 1;
    task->post = stop.area.centre;
    head_on(self, task, way, &stop);
}

static bool stays(const agent* self, const route* way, const foe_stop* stop)
{
    return self->facts.idle_mode == IDLE_DEFEND || (way->count == 1 && area_is_point(&stop->area));
}

static void look_about(brain_run* run, patrol_task* task, const foe_stop* stop)
{
    const agent* self = run_agent(run);
    bool is_statue = self->senses->perceptions[self->slot].watches_players;
    const memory* player = is_statue ? foe_roaming_nearest_player(self) : NULL;
    bool has_facing = flat_length(stop->facing) > 0;
    if (player) {
        foe_move_face(self->motion, self->slot, FOE_FACE_POINT, player->position);
    } else if (has_facing || is_statue) {
        vec3 facing = has_facing ? vec3_direction(flat(stop->facing), stop->facing)
                                 : self->actors->records[self->slot].home_facing;
        foe_move_face(self->motion, self->slot, FOE_FACE_POINT, vec3_along(self->facts.position, facing, 1000));
    } else if (run->now >= task->walk.next_glance) {
        task->walk.next_glance = foe_footwork_glance(self, run->now);
    }
}

/// True once it is at the stop, or as near as it will get.
static bool walk_leg(const agent* self, patrol_task* task, const route* way, const foe_stop* stop)
{
    bool has_stopped = agent_move_status(self, task->walk.ticket) != FOE_MOVE_UNDER_WAY;
    bool halts = !way->is_spline || stop->has_wait || stays(self, way, stop);
    bool is_passing = flat_distance(self->facts.position, task->goal) < PASSING && (task->share < 1 || !halts);
    if (!has_stopped && !is_passing) return false;
    if (task->share == 1) return true;
    head_on(self, task, way, stop);
    return false;
}

static task_status update_patrol(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    patrol_task* task = state;
    const route* way = duty_route(self->duties, self->slot);
    if (!way || self->facts.has_order) return TASK_FAILED;
    duty* own = duty_edit(self->duties, self->slot);
    own->left_at = self->facts.position;

    foe_stop stop = foe_route_stop(&self->duties->routes, way, own->stop);
    if (task->serial != own->serial + 1 || flat_distance(task->post, stop.area.centre) > DISPLACED)
        start_leg(self, task, way);
    if (task->walk.ticket) {
        if (!walk_leg(self, task, way, &stop)) return TASK_RUNNING;
        if (stop.cue) foe_actors_emit(self->actors, FOE_EVENT_CUE, self->slot)->cue.cue = stop.cue;
        bool is_passing =
            agent_move_status(self, task->walk.ticket) == FOE_MOVE_UNDER_WAY ||
            (way->is_spline && !stop.has_wait && agent_move_status(self, task->walk.ticket) == FOE_MOVE_ARRIVED);
        if (!is_passing) foe_roaming_stop(run, &task->walk, stop.has_wait ? stop.wait : agent_idle(self)->pause);
        task->goal = self->facts.position;
    }

    if (stays(self, way, &stop) && flat_distance(self->facts.position, task->goal) > DISPLACED) {
        start_leg(self, task, way);
    } else if (stays(self, way, &stop) || run->now < task->walk.stop_until) {
        look_about(run, task, &stop);
        if (run->now < task->walk.stop_until) run_wake_at(run, task->walk.stop_until);
    } else {
        foe_duty_advance(self->duties, self->slot);
        start_leg(self, task, way);
    }
    return TASK_RUNNING;
}

const node_type foe_node_patrol = {
    .name = "patrol",
    .doing = "patrolling",
    .help = "Walks its route as its type's `idle` says; or in `defend` mode, holds one post of it. It fails if it has "
            "none.",
    .memory = &patrol_task_shape,
    .state = "patrol",
    .never_succeeds = true,
    .enter = update_patrol,
    .update = update_patrol,
    .exit = foe_roaming_exit,
};

STATE_BEGIN
typedef struct visit_task {
    roaming walk;
    foe_volume hotspot;
} visit_task;
STATE_END

static const state_shape visit_task_shape =
    SHAPE(visit_task, SAVED_RECORD(visit_task, walk, foe_roaming_shape), SAVED(visit_task, hotspot));

static task_status update_visit(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    visit_task* task = state;
    const idle_settings* idle = agent_idle(self);
    if (!foe_roaming_update(run, &task->walk, idle->pause)) return TASK_RUNNING;

    const volumes* places = &self->senses->volumes;
    task->hotspot = foe_volumes_draw_hotspot(places, task->hotspot, agent_dice(self, DICE_IDLE));
    if (!task->hotspot || self->facts.has_order) return TASK_FAILED;
    vec3 place = foe_places_in_area(self->actors, self->slot, &places->all[id_slot(task->hotspot)].area, PICK_RANDOM,
                                    idle->samples, agent_dice(self, DICE_IDLE));
    foe_roaming_go(self, &task->walk, (move_request){place, FOE_GAIT_RUN, .within = 0.05F});
    return TASK_RUNNING;
}

const node_type foe_node_visit_hotspots = {
    .name = "visit_hotspots",
    .doing = "visiting hotspots",
    .help = "Runs from one hotspot to another, drawn by weight, and looks around at each. It fails if there are none.",
    .memory = &visit_task_shape,
    .state = "patrol",
    .never_succeeds = true,
    .enter = update_visit,
    .update = update_visit,
    .exit = foe_roaming_exit,
};

static task_status update_return(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    roaming* walk = state;
    vec3 place;
    if (!foe_duty_is_astray(self->duties, self->slot, &place)) return TASK_SUCCEEDED;
    if (walk->ticket && agent_move_status(self, walk->ticket) != FOE_MOVE_UNDER_WAY) return TASK_FAILED;

    bool hurries = foe_leash_is_strained(self->duties, self->slot) || self->facts.goal == FOE_GOAL_DEFEND;
    foe_gait gait = hurries ? FOE_GAIT_RUN : FOE_GAIT_WALK;
    const mover* moving = &self->motion->movers[self->slot];
    if (!walk->ticket || moving->gait != gait || vec3_distance(moving->goal, place) > DISPLACED)
        foe_roaming_go(self, walk, (move_request){place, gait, .within = AT_STOP});
    return walk->ticket ? TASK_RUNNING : TASK_FAILED;
}

const node_type foe_node_return = {
    .name = "return",
    .doing = "going back to its place",
    .help = "Goes back to its home, or to where it left its route. It runs while it is beyond its leash.",
    .memory = &foe_roaming_shape,
    .state = "return",
    .enter = update_return,
    .update = update_return,
    .exit = foe_roaming_exit,
};
