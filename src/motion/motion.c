#include "motion/motion.h"

#include "motion/facing.h"
#include "motion/traffic.h"

#define FAILED_PATH_REPORT_PERIOD (2 * SECOND)

static const foe_field speed_fields[] = {
    {FOE_FIELD(speed_settings, walk, FLOAT), .unit = "m/s", .initial = "1.5", .max = 200,
     .help = "Its speed when it patrols and strafes."},
    {FOE_FIELD(speed_settings, run, FLOAT), .unit = "m/s", .initial = "4", .max = 200,
     .help = "Its speed when it approaches and retreats."},
    {FOE_FIELD(speed_settings, sprint, FLOAT), .unit = "m/s", .initial = "6", .max = 200,
     .help = "Its speed when it chases."},
    {FOE_FIELD(speed_settings, turn, FLOAT), .unit = "degrees/s", .initial = "165", .max = 100000,
     .help = "How fast it turns."},
};

const foe_table foe_speed_table = {FOE_TABLE(speed_settings, speed_fields)};

void foe_motion_init(motion* self, state_table* table, uint32_t corner_capacity)
{
    uint32_t capacity = self->actors->slots.capacity;
    const uint32_t* used = &self->actors->slots.counts.used;
    self->corner_capacity = corner_capacity;
    self->movers = foe_state_add(table, "motion.movers", sizeof(mover), capacity, used);
    self->only_corners = foe_state_add(table, "motion.only_corners", sizeof(nav_point), capacity, used);
    self->corners =
        foe_state_add_sparse(table, "motion.corners", sizeof(nav_point) * corner_capacity, capacity, used, NULL);
    self->steerings = foe_state_add(table, "motion.steerings", sizeof(steering), capacity, used);
    self->pursuits = foe_state_add(table, "motion.pursuits", sizeof(pursuit), capacity, used);
    self->extras = foe_state_add_sparse(table, "motion.extras", sizeof(mover_extras), capacity, used, NULL);
    self->bypasses = foe_state_add_sparse(table, "motion.bypasses", sizeof(bypass), capacity, used, NULL);
    self->crossings = foe_state_add_sparse(table, "motion.crossings", sizeof(crossing), capacity, used, NULL);
    if (self->provider) self->provided = foe_state_add(table, "motion.provided", sizeof(provided_move), capacity, used);
    self->traffic = foe_state_add(table, "motion.traffic", sizeof(traffic), capacity, used);
    self->signals = foe_state_add(table, "motion.signals", sizeof(traffic_signal), capacity, used);
    self->queue_links = foe_state_add(table, "motion.queue_links", sizeof(chain_link), capacity, used);
    foe_state_add_value(table, "motion.queue", &self->queue, sizeof self->queue);
    foe_state_add_value(table, "motion.path_budget", &self->path_budget, sizeof self->path_budget);

    self->link_turns =
        foe_state_add_cache(table, "motion.link_turns", sizeof(uint32_t), self->actors->overlay->link_slots.capacity);
    self->job_growth = foe_growth_begin(table, capacity);
    foe_state_add_growing(&self->job_growth, "motion.path_jobs", (void*)&self->path_jobs, sizeof(path_job), NULL);
    foe_state_add_growing(&self->job_growth, "motion.job_groups", (void*)&self->job_groups, sizeof(uint32_t), NULL);
    foe_state_add_growing(&self->job_growth, "motion.goal_table", (void*)&self->goal_table, sizeof(uint32_t), NULL);
    self->is_hindered = foe_state_add_cache(table, "motion.is_hindered", sizeof(bool), capacity);
    self->has_news = foe_state_add_cache(table, "motion.has_news", sizeof(bool), capacity);
}

void foe_motion_clear(motion* self, uint32_t slot)
{
    self->movers[slot] = (mover){.pace = 1};
    self->steerings[slot] = (steering){.facing = self->actors->bodies[slot].facing};
    self->only_corners[slot] = (nav_point){0};
    self->pursuits[slot] = (pursuit){0};
    foe_sparse_clear(self->corners, slot);
    foe_sparse_clear(self->extras, slot);
    foe_sparse_clear(self->bypasses, slot);
    foe_sparse_clear(self->crossings, slot);
    if (self->provider) self->provided[slot] = (provided_move){0};
    self->traffic[slot] = (traffic){0};
    self->signals[slot] = (traffic_signal){0};
    self->queue_links[slot] = (chain_link){0};
}

void foe_move_replan(motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    if (moving->is_queued || moving->status != FOE_MOVE_UNDER_WAY) return;
    moving->is_queued = true;
    chain_append(&self->queue, self->queue_links, slot);
}

static move_ticket begin(motion* self, uint32_t slot, const move_request* request)
{
    mover* moving = &self->movers[slot];
    moving->goal = moving->end = request->goal;
    moving->gait = (uint8_t)request->gait;
    moving->speed = request->speed;
    moving->within = request->within;
    moving->patience = request->patience > 0 ? request->patience : USUAL_PATIENCE;
    moving->is_closing_in = request->is_closing_in;
    moving->status = FOE_MOVE_UNDER_WAY;
    moving->corner = moving->corner_count = 0;
    moving->progress = moving->stalled = moving->strayed = moving->length_left = 0;
    moving->has_turned_back = moving->has_sought_bypass = moving->is_returning = false;
    moving->bypass_left = moving->bypass_tries = 0;
    self->traffic[slot].has_made_room = false;
    foe_move_replan(self, slot);
    if (++moving->ticket == 0) moving->ticket = 1;
    return moving->ticket;
}

move_ticket foe_move_start(motion* self, uint32_t slot, const move_request* request)
{
    return self->movers[slot].is_ordered ? 0 : begin(self, slot, request);
}

void foe_move_order(motion* self, uint32_t slot, const move_request* request)
{
    begin(self, slot, request);
    self->movers[slot].is_ordered = true;
}

foe_move_status foe_move_status_of(const motion* self, uint32_t slot, move_ticket ticket)
{
    const mover* moving = &self->movers[slot];
    return ticket != 0 && ticket == moving->ticket ? (foe_move_status)moving->status : FOE_MOVE_BLOCKED;
}

void foe_move_redirect(motion* self, uint32_t slot, move_ticket ticket, vec3 goal)
{
    if (foe_move_status_of(self, slot, ticket) != FOE_MOVE_UNDER_WAY) return;
    self->movers[slot].goal = goal;
    foe_move_replan(self, slot);
}

void foe_move_halt(motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    if (moving->is_queued) chain_remove(&self->queue, self->queue_links, slot);
    moving->is_queued = moving->is_ordered = false;
    moving->status = FOE_MOVE_NONE;
    self->steerings[slot].velocity = (vec3){0};
}

void foe_move_stop(motion* self, uint32_t slot, move_ticket ticket)
{
    if (ticket != 0 && ticket == self->movers[slot].ticket) foe_move_halt(self, slot);
}

void foe_move_face(motion* self, uint32_t slot, foe_facing_mode mode, vec3 point)
{
    self->movers[slot].facing_mode = (uint8_t)mode;
    self->movers[slot].look_point = point;
}

static bool is_time_to_report(const motion* self, uint32_t slot)
{
    mover_extras* extras = sparse_edit(self->extras, slot);
    micros now = actor_now(self->actors, slot);
    if (now < extras->quiet_until) return false;
    extras->quiet_until = now + FAILED_PATH_REPORT_PERIOD;
    return true;
}

void foe_move_announce_end(motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    moving->has_ended = false;
    agent_trace* trace = moving->status > FOE_MOVE_ARRIVED ? actor_trace(self->actors, slot) : NULL;
    if (trace) trace->move_failed_at = self->actors->time.now;
    if (trace) trace->move_failure = (foe_move_status)moving->status;
    if (moving->is_returning && moving->status == FOE_MOVE_ARRIVED) return;

    // A task that asks again at once for a path that fails must not think at every step.
    bool has_failed = moving->status == FOE_MOVE_NO_PATH;
    if (!has_failed) actor_wake(self->actors, slot);

    if (!moving->is_ordered && (!has_failed || !is_time_to_report(self, slot))) return;
    foe_actors_emit(self->actors, FOE_EVENT_MOVE, slot)->move =
        (foe_move_event){(foe_move_status)moving->status, self->actors->bodies[slot].position, moving->goal};
}

foe_intent foe_move_intent(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    const steering* steered = &self->steerings[slot];
    vec3 here = self->actors->bodies[slot].position;
    foe_intent intent = {
        .actor = actor_id(self->actors, slot),
        .velocity = steered->velocity,
        .facing = steered->facing,
        .next_corner = here,
        .destination = here,
    };
    intent.facing_mode = foe_facing_aim(self, slot, &intent.look_point);
    if (mover_has_path(moving)) {
        intent.next_corner = motion_corners(self, slot)[moving->corner].at;
        intent.destination = moving->end;
        intent.distance_left = vec3_distance(here, intent.next_corner) + moving->length_beyond;
    }
    if (moving->claim.is_dashing) intent.destination = moving->claim.destination;
    if (actor_is(self->actors, slot, BODY_ON_LINK)) {
        intent.link = motion_crossing(self, slot)->link;
        intent.next_corner = motion_crossing(self, slot)->to;
    }
    if (flat_dot(steered->velocity, steered->velocity) > 0) {
        foe_gait gait = mover_has_path(moving) ? (foe_gait)moving->gait : FOE_GAIT_WALK;
        intent.gait = moving->claim.owns_legs ? FOE_GAIT_RUN : gait;
    }
    return intent;
}
