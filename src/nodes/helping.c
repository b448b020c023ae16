// Getting to a friend who needs help.
#include "nodes/roaming.h"
#include "nodes/stock_nodes.h"
#include "sense/support.h"

/// A foe whom it has not sensed for this long no longer bars the way.
#define STALE_FOE (3 * SECOND)

typedef struct join_settings {
    float within, clearance;
} join_settings;

static bool has_joined(const agent* self, float within)
{
    return self->facts.supported_distance <= within && memory_in_sight(foe_support_memory(self->senses, self->slot));
}

static task_status update_join(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    roaming* walk = state;
    if (!self->facts.supported) return TASK_FAILED;
    if (has_joined(self, ((const join_settings*)settings)->within)) return TASK_SUCCEEDED;
    if (!self->facts.can_move) return TASK_FAILED;

    if (!walk->ticket)
        foe_roaming_go(self, walk, (move_request){self->facts.supported_position, FOE_GAIT_RUN, .within = 1});
    if (agent_move_status(self, walk->ticket) != FOE_MOVE_UNDER_WAY) return TASK_FAILED;
    if (vec3_distance(self->motion->movers[self->slot].goal, self->facts.supported_position) > 0.5F)
        foe_move_redirect(self->motion, self->slot, walk->ticket, self->facts.supported_position);
    return TASK_RUNNING;
}

static const foe_field join_fields[] = {
    {FOE_FIELD(join_settings, within, FLOAT), .unit = "m", .initial = "5", .max = 10000,
     .help = "How near its friend is near enough."},
    {FOE_FIELD(join_settings, clearance, FLOAT), .unit = "m", .initial = "3", .max = 10000,
     .help = "How near a foe is too near."},
};

static const foe_table safety_table = {FOE_TABLE(join_settings, join_fields)};
static const foe_table join_table = {sizeof(foe_field), sizeof(join_settings), join_fields, .field_count = 1};

const node_type foe_node_join_friend = {
    .name = "join_friend",
    .doing = "going to a friend",
    .help = "Runs to the friend whom it would help, and succeeds when it is near and sees them.",
    .settings = &join_table,
    .memory = &foe_roaming_shape,
    .state = "follow",
    .enter = update_join,
    .update = update_join,
    .exit = foe_roaming_exit,
};

static bool safe_to_join(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    const join_settings* wanted = settings;
    if (!self->facts.supported) return false;
    if (has_joined(self, wanted->within)) return true;
    if (!self->facts.can_move) return false;

    vec3 here = self->facts.position;
    vec3 heading = flat_direction(here, self->facts.supported_position, agent_body(self)->facing);
    float length = max_float(self->facts.supported_distance - wanted->within, 0);
    const memory* memories = senses_memories(self->senses, self->slot);
    for (const memory* foe = memories; foe != memories + self->senses->perceptions[self->slot].memory_count; foe++) {
        float ahead = flat_dot(heading, vec3_sub(foe->position, here));
        if (!foe->is_foe || !foe->was_detected || run->now - foe->sensed_at >= STALE_FOE || ahead <= 0) continue;
        if (flat_distance(vec3_along(here, heading, min_float(ahead, length)), foe->position) < wanted->clearance)
            return false;
    }
    return true;
}

const node_type foe_node_safe_to_join = {
    .name = "safe_to_join",
    .help =
        "It is near the friend whom it would help, or could go straight there without passing a foe that it knows of.",
    .role = NODE_CONDITION,
    .settings = &safety_table,
    .test = safe_to_join,
};
