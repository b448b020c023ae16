// Retreating: backing away from the target to a safe distance.
#include "nodes/footwork.h"
#include "nodes/stock_nodes.h"
#include "tactics/places.h"

#define WIDEST_ANGLE 45.0F
#define LEAST_GAIN 0.5F // Metres. One that can gain less is cornered.
#define OVERSHOOT 0.5F  // Metres past safety that it aims, so that it does not stop just short.

typedef struct retreat_settings {
    float distance, time_limit;
} retreat_settings;

STATE_BEGIN
typedef struct retreat_task {
    micros until;
    move_ticket ticket;
    uint32_t unused;
} retreat_task;
STATE_END

static const state_shape retreat_task_shape =
    SHAPE(retreat_task, SAVED(retreat_task, until), SAVED(retreat_task, ticket), UNSAVED(retreat_task, unused));

static float safe_range(const agent* self, const retreat_settings* settings)
{
    const combat_settings* style = agent_combat(self);
    return settings->distance > 0 ? settings->distance
                                  : max_float(combat_wanted_range(style), style->min_engagement_range);
}

/// A line of its own choosing if that leads to safety, and otherwise whichever gets it farthest.
static bool pick_refuge(const agent* self, const memory* foe, float safe_distance, vec3* refuge)
{
    vec3 here = agent_body(self)->position;
    vec3 away = agent_bearing(self, foe);
    float present = flat_distance(here, foe->position);
    float chosen = random_between(agent_dice(self, DICE_MOVE), -1, 1);
    const float shares[] = {chosen, 0, 0.5F, -0.5F, 1, -1};

    float farthest = present + min_float(LEAST_GAIN, safe_distance - present);
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(shares) && !(is_found && farthest >= safe_distance); i++) {
        rotation off_line = foe_rotation(radians(shares[i] * WIDEST_ANGLE));
        float beyond = max_float(square(safe_distance + OVERSHOOT) - square(present * off_line.sin), 0);
        float length = sqrtf(beyond) - present * off_line.cos;
        vec3 place =
            foe_places_towards(self->actors, self->slot, vec3_along(here, flat_rotate(away, off_line), length));
        if (flat_distance(place, foe->position) < farthest) continue;
        farthest = flat_distance(place, foe->position);
        *refuge = place;
        is_found = true;
    }
    return is_found;
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    const agent* self = run_agent(run);
    retreat_task* task = state;
    const memory* foe = agent_target(self);
    if (!foe || !self->facts.can_move) return TASK_FAILED;

    float safe = safe_range(self, settings);
    if (combat_distance(self->combat, self->slot, foe) >= safe) return TASK_SUCCEEDED;
    if (run->now >= task->until) return TASK_FAILED;
    run_wake_at(run, task->until);
    if (agent_move_status(self, task->ticket) == FOE_MOVE_UNDER_WAY) return TASK_RUNNING;

    vec3 refuge = {0};
    if (!pick_refuge(self, foe, safe + foe_agent_range_allowance(self, foe), &refuge)) return TASK_FAILED;
    task->ticket = agent_move(self, (move_request){refuge, FOE_GAIT_RUN, .within = 0.2F, .patience = SHORT_PATIENCE});
    return TASK_RUNNING;
}

static task_status enter(brain_run* run, const void* settings, void* state)
{
    ((retreat_task*)state)->until = run->now + from_seconds(((const retreat_settings*)settings)->time_limit);
    agent_face(run_agent(run), FOE_FACE_TARGET);
    return update(run, settings, state);
}

static void leave(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    agent_stand_down(run_agent(run), ((const retreat_task*)state)->ticket);
}

static const foe_field fields[] = {
    {FOE_FIELD(retreat_settings, distance, FLOAT), .unit = "m", .initial = "$retreat_distance", .max = 10000,
     .help = "How far away is safe. 0 means its preferred range."},
    {FOE_FIELD(retreat_settings, time_limit, FLOAT), .unit = "s", .initial = "3", .max = 3600,
     .help = "How long it tries for."},
};

static const foe_table table = {FOE_TABLE(retreat_settings, fields)};

const node_type foe_node_retreat = {
    .name = "retreat",
    .doing = "backing away from",
    .is_done_to_target = true,
    .help = "Runs from its target, up to 45 degrees off the line, still facing it. It succeeds at a safe distance, and "
            "fails if it is cornered or out of time.",
    .settings = &table,
    .memory = &retreat_task_shape,
    .state = "combat.reposition",
    .enter = enter,
    .update = update,
    .exit = leave,
};
