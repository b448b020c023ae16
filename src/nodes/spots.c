// Nodes that ask a position query, and go where it says.
#include "brain/blackboard.h"
#include "nodes/agent.h"
#include "nodes/stock_nodes.h"

/// A fright this near to a remembered foe is that foe.
#define SAME_FOE 1.0F

/// A spot was judged from where things then were, so it is not worth a long wait in a jam.
#define SPOT_PATIENCE 1.0F

typedef struct spot_settings {
    foe_name query;
    vec3 place;
    foe_name into;
    int32_t gait; ///< Counting from a walk.
    bool faces_target;
} spot_settings;

typedef struct spot_task {
    foe_query_ticket query;
    move_ticket move;
} spot_task;

static const state_shape spot_task_shape = SHAPE(spot_task, SAVED(spot_task, query), SAVED(spot_task, move));

static viewpoint view_of_danger(const agent* self)
{
    const perception* known = &self->senses->perceptions[self->slot];
    if (!self->facts.is_scared) {
        if (known->target) return foe_viewpoint_of(self->queries, self->slot, id_slot(known->target));
        return known->lead_kind != LEAD_NONE ? foe_viewpoint_at(self->queries, self->slot, known->lead)
                                             : (viewpoint){0};
    }
    const memory* memories = senses_memories(self->senses, self->slot);
    for (const memory* foe = memories; foe != memories + known->memory_count; foe++) {
        uint32_t other = actor_slot(self->actors, foe->actor);
        if (foe->is_foe && other != NO_SLOT && vec3_distance(foe->position, known->fright) < SAME_FOE)
            return foe_viewpoint_of(self->queries, self->slot, other);
    }
    return foe_viewpoint_at(self->queries, self->slot, known->fright);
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
    {FOE_FIELD(spot_settings, query, NAME), .flags = FOE_FIELD_REQUIRED, .refers_to = "queries",                       \
     .help = "Its `target` is what frightened the agent; or else its target; or else its lead."},                      \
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

static task_status update_take(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    const spot_settings* wanted = settings;
    spot_task* task = state;
    if (!self->facts.can_move) return TASK_FAILED;
    if (!task->move) {
        vec3 position;
        task_status status = await_answer(self, task, &position);
        if (status != TASK_SUCCEEDED) return status;

        // Exactly there: a hand's breadth short of cover can be in plain sight.
        task->move = agent_move(
            self, (move_request){position, (foe_gait)(FOE_GAIT_WALK + wanted->gait), .patience = SPOT_PATIENCE});
        agent_face(self, wanted->faces_target ? FOE_FACE_TARGET : FOE_FACE_PATH);
    }
    foe_move_status status = agent_move_status(self, task->move);
    if (status == FOE_MOVE_UNDER_WAY) return TASK_RUNNING;
    return status == FOE_MOVE_ARRIVED ? TASK_SUCCEEDED : TASK_FAILED;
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
