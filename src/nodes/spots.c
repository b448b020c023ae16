// Nodes that ask a position query, and go where it says.
#include "brain/blackboard.h"
#include "nodes/agent.h"
#include "nodes/stock_nodes.h"

/// A fright this near to a remembered foe is that foe.
#define SAME_FOE 1.0F

/// A spot was judged from where things then were, so it is not worth a long wait in a jam.
#define SPOT_PATIENCE 1.0F

/// Another body can keep it shuffling round its spot for ever. So the last stretch, in its own radii, has a time limit.
#define LAST_STRETCH 4.0F
#define SHUFFLE_TIME (500 * MILLISECOND)

typedef struct spot_settings {
    foe_name query;
    vec3 place;
    foe_name into;
    int32_t gait; ///< Counting from a walk.
    bool faces_target;
} spot_settings;

typedef struct spot_task {
    micros gives_up_at; ///< Zero until it is nearly there.
    foe_query_ticket query;
    move_ticket move;
} spot_task;

static const state_shape spot_task_shape =
    SHAPE(spot_task, SAVED(spot_task, gives_up_at), SAVED(spot_task, query), SAVED(spot_task, move));

/// One who is scared fears the nearest foe that it sees, or else what frightened it.
static viewpoint view_of_danger(const agent* self)
{
    const perception* known = &self->senses->perceptions[self->slot];
    const concerns* worries = senses_concerns(self->senses, self->slot);
    if (!self->facts.is_scared) {
        if (known->target) return foe_viewpoint_of(self->queries, self->slot, id_slot(known->target));
        return known->lead_kind != LEAD_NONE ? foe_viewpoint_at(self->queries, self->slot, worries->lead)
                                             : (viewpoint){0};
    }
    const memory* memories = senses_memories(self->senses, self->slot);
    uint32_t danger = NO_SLOT;
    float least = FLT_MAX;
    for (const memory* foe = memories; foe != memories + known->memory_count; foe++) {
        uint32_t other = actor_slot(self->actors, foe->actor);
        bool counts = memory_in_sight(foe) || vec3_distance(foe->position, worries->fright) < SAME_FOE;
        float distance = vec3_distance(foe->position, self->facts.position);
        if (!foe->is_foe || other == NO_SLOT || !counts || distance >= least) continue;
        danger = other;
        least = distance;
    }
    return danger != NO_SLOT ? foe_viewpoint_of(self->queries, self->slot, danger)
                             : foe_viewpoint_at(self->queries, self->slot, worries->fright);
}

static task_status ask(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    const spot_settings* wanted = settings;
    foe_spots_keep(&self->queries->spots, self->slot);
    query_request request = {view_of_danger(self), .place = wanted->place, .query = wanted->query,
                             .reserves = !wanted->into};
    ((spot_task*)state)->query = foe_queries_ask(self->queries, self->slot, ASKER_BRAIN, &request);
    return TASK_RUNNING;
}

static task_status await_answer(const agent* self, const spot_task* task, vec3* position)
{
    const query_request* request = foe_queries_find(self->queries, self->slot, task->query);
    if (!request) return TASK_FAILED;
    if (request->status == FOE_QUERY_WAITING) return TASK_RUNNING;
    *position = request->answer.position;
    return request->status == FOE_QUERY_FOUND ? TASK_SUCCEEDED : TASK_FAILED;
}

static task_status update_find(brain_run* run, const void* settings, void* state)
{
    vec3 position;
    task_status status = await_answer(run_agent(run), state, &position);
    if (status == TASK_SUCCEEDED) foe_brain_write_vector(run, ((const spot_settings*)settings)->into, position);
    return status;
}

static void leave(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    const agent* self = run_agent(run);
    const spot_task* task = state;
    foe_queries_cancel(self->queries, self->slot, task->query);
    foe_spots_let_go(&self->queries->spots, self->slot);
    if (task->move) agent_stand_down(self, task->move);
}

#define QUERY_FIELDS                                                                                                   \
    {FOE_FIELD(spot_settings, query, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "queries",                  \
     .help = "Its `target` is what the agent fears, if it is scared; or else its target, or its lead."},               \
    {                                                                                                                  \
        FOE_FIELD(spot_settings, place, VECTOR), .unit = "m", .initial = "$position",                                  \
                                                 .min = -(double)FARTHEST_POSITION, .max = (double)FARTHEST_POSITION,  \
                                                 .help = "The query's `place`."                                        \
    }

static const char* const vector_keys[] = {"vector", NULL};

static const foe_field find_fields[] = {
    QUERY_FIELDS,
    {FOE_FIELD(spot_settings, into, KEY), .choices = vector_keys,
     .help = "The key to write the point to. If unset, it is reserved instead, and is the agent's `spot`."},
};

static const foe_table find_table = {FOE_TABLE(spot_settings, find_fields)};

const node_type foe_node_find_spot = {
    .name = "find_spot",
    .doing = "looking for a place to stand",
    .help = "Asks a position query, and waits for the answer. It fails if there is no such point.",
    .settings = &find_table,
    .memory = &spot_task_shape,
    .enter = ask,
    .update = update_find,
    .exit = leave,
};

/// Exactly there: a hand's breadth short of cover can be in plain sight.
static task_status walk_to(brain_run* run, const spot_settings* wanted, spot_task* task, vec3 position)
{
    const agent* self = run_agent(run);
    foe_gait gait = (foe_gait)(FOE_GAIT_WALK + wanted->gait);
    if (!task->move) {
        task->move = agent_move(self, (move_request){position, gait, .patience = SPOT_PATIENCE});
        agent_face(self, wanted->faces_target ? FOE_FACE_TARGET : FOE_FACE_PATH);
    }
    const mover* moving = &self->motion->movers[self->slot];
    float radius = actor_size(self->actors, self->slot)->radius;
    float distance = vec3_distance(self->facts.position, moving->goal);
    float left = foe_move_intent(self->motion, self->slot).distance_left;
    if (moving->claim.owns_legs) {
        task->gives_up_at = 0;
    } else if (task->gives_up_at == 0 && mover_has_path(moving) && left <= LAST_STRETCH * radius) {
        float speed = max_float(moving->pace * motion_gait_speed(self->motion, self->slot, gait), 0.1F);
        task->gives_up_at = run->now + from_seconds(left / speed) + SHUFFLE_TIME;
    }

    foe_move_status status = agent_move_status(self, task->move);
    if (status == FOE_MOVE_UNDER_WAY && (task->gives_up_at == 0 || run->now < task->gives_up_at)) return TASK_RUNNING;
    return task->move && (status == FOE_MOVE_ARRIVED || distance <= radius) ? TASK_SUCCEEDED : TASK_FAILED;
}

static task_status update_take(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    if (!self->facts.can_move) return TASK_FAILED;
    vec3 position = {0};
    task_status status = ((const spot_task*)state)->move ? TASK_SUCCEEDED : await_answer(self, state, &position);
    return status == TASK_SUCCEEDED ? walk_to(run, settings, state, position) : status;
}

static const foe_field take_fields[] = {
    QUERY_FIELDS,
    {FOE_FIELD(spot_settings, gait, CHOICE), .choices = foe_gait_words, .initial = "run", .help = "How fast it goes."},
    {FOE_FIELD(spot_settings, faces_target, BOOL), .initial = "false", .help = "It faces its target on the way."},
};

static const foe_table take_table = {FOE_TABLE(spot_settings, take_fields)};

const node_type foe_node_take_spot = {
    .name = "take_spot",
    .doing = "taking up a position",
    .help = "Asks a position query, reserves the point and goes there. It fails if there is none, or it is blocked.",
    .settings = &take_table,
    .memory = &spot_task_shape,
    .state = "combat.reposition",
    .enter = ask,
    .update = update_take,
    .exit = leave,
};

static task_status update_go(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    const spot* own = spots_of(&self->queries->spots, self->slot);
    return own->is_reserved && self->facts.can_move ? walk_to(run, settings, state, own->position) : TASK_FAILED;
}

static task_status enter_go(brain_run* run, const void* settings, void* state)
{
    foe_spots_keep(&run_agent(run)->queries->spots, run_agent(run)->slot);
    return update_go(run, settings, state);
}

/// The last two rows of `take_spot`.
static const foe_table go_table = {sizeof(foe_field), sizeof(spot_settings), take_fields + 2, .field_count = 2};

const node_type foe_node_go_to_spot = {
    .name = "go_to_spot",
    .doing = "going to its spot",
    .help = "Goes to the spot that it has reserved. It fails if it has none, or it is blocked.",
    .settings = &go_table,
    .memory = &spot_task_shape,
    .state = "combat.reposition",
    .enter = enter_go,
    .update = update_go,
    .exit = leave,
};

static void keep(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    bool* is_keeping = state;
    if (!*is_keeping) foe_spots_keep(&run_agent(run)->queries->spots, run_agent(run)->slot);
    *is_keeping = true;
}

static void let_go(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    if (*(const bool*)state) foe_spots_let_go(&run_agent(run)->queries->spots, run_agent(run)->slot);
}

const node_type foe_node_keep_spot = {
    .name = "keep_spot",
    .help = "Keeps a spot reserved until its node ends. Otherwise that ends with the task that found it.",
    .role = NODE_SERVICE,
    .memory = &foe_scalar_shapes[SCALAR_BOOL],
    .serve = keep,
    .exit = let_go,
};
