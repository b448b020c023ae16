// Following up a sign of someone: staring, going to look, and then searching round the spot.
#include "nodes/roaming.h"
#include "nodes/stock_nodes.h"
#include "sense/responses.h"
#include "tactics/places.h"

/// Several may be following one lead, and cannot all stand on it.
#define NEAR_THE_LEAD 1.2F

/// One that cannot walk to a lead stares at it for this long instead.
#define STARE_TIME (2 * SECOND)

STATE_BEGIN
typedef struct lead_task {
    roaming walk;
    uint32_t serial; ///< Of the lead that it set off for.
    uint32_t gait;   ///< Of its way to the lead. Zero once it is there.
} lead_task;
STATE_END

static const state_shape lead_task_shape = SHAPE(lead_task, SAVED_RECORD(lead_task, walk, foe_roaming_shape),
                                                 SAVED(lead_task, serial), SAVED(lead_task, gait));

static const perception* known_to(const agent* self)
{
    return &self->senses->perceptions[self->slot];
}

/// True once it is at the lead, or as near as it will get.
static bool go_to_lead(brain_run* run, lead_task* task, foe_gait gait)
{
    const agent* self = run_agent(run);
    const concerns* worries = senses_concerns(self->senses, self->slot);
    if (task->serial != worries->lead_serial) {
        task->serial = worries->lead_serial;
        if (agent_move_status(self, task->walk.ticket) == FOE_MOVE_UNDER_WAY && task->gait == gait) {
            foe_move_redirect(self->motion, self->slot, task->walk.ticket, worries->lead);
        } else if (self->facts.can_move) {
            foe_roaming_go(self, &task->walk, (move_request){worries->lead, gait, .within = NEAR_THE_LEAD});
            task->gait = gait;
        } else {
            foe_move_face(self->motion, self->slot, FOE_FACE_POINT, worries->lead);
            task->walk = (roaming){.stop_until = run->now + STARE_TIME};
        }
    }
    if (!task->walk.ticket) return run->now >= task->walk.stop_until;
    return agent_move_status(self, task->walk.ticket) != FOE_MOVE_UNDER_WAY;
}

static task_status update_investigate(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const agent* self = run_agent(run);
    if (known_to(self)->lead_kind != LEAD_INVESTIGATE) return TASK_FAILED;
    if (!go_to_lead(run, state, FOE_GAIT_WALK)) return TASK_RUNNING;
    foe_lead_reach(self->senses, self->slot);
    foe_agent_attend(run_agent(run), self->slot);
    return TASK_SUCCEEDED;
}

const node_type foe_node_investigate = {
    .name = "investigate",
    .doing = "investigating",
    .help = "Walks to what it noticed. When it gets there, or cannot, it succeeds and `is_searching` becomes true.",
    .memory = &lead_task_shape,
    .state = "investigate",
    .enter = update_investigate,
    .update = update_investigate,
    .exit = foe_roaming_exit,
};

static task_status update_search(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    static const foe_range pause = {0.8F, 1.6F};
    const agent* self = run_agent(run);
    const perception* known = known_to(self);
    const concerns* worries = senses_concerns(self->senses, self->slot);
    lead_task* task = state;
    if (known->lead_kind != LEAD_SEARCH) return task->serial != 0 ? TASK_SUCCEEDED : TASK_FAILED;

    if (!known->lead_reached) {
        if (!go_to_lead(run, task, FOE_GAIT_RUN)) return TASK_RUNNING;
        foe_lead_reach(self->senses, self->slot);
        foe_roaming_stop(run, &task->walk, pause);
        task->gait = 0;
    }
    task->serial = worries->lead_serial;
    run_wake_at(run, worries->lead_until);
    if (!foe_roaming_update(run, &task->walk, pause)) return TASK_RUNNING;

    if (self->facts.can_move) {
        float radius = senses_settings(self->senses, self->slot)->search.radius;
        vec3 place = foe_places_reachable(self->actors, self->slot, worries->lead, radius, agent_dice(self, DICE_IDLE));
        foe_roaming_go(self, &task->walk, (move_request){place, FOE_GAIT_WALK, .within = 0.4F});
    } else {
        foe_roaming_stop(run, &task->walk, pause);
    }
    return TASK_RUNNING;
}

const node_type foe_node_search = {
    .name = "search",
    .doing = "searching",
    .help = "Runs to the lead, then looks around and sweeps random places near it, as its type's `search` says. It "
            "succeeds when the search is over.",
    .memory = &lead_task_shape,
    .state = "search",
    .enter = update_search,
    .update = update_search,
    .exit = foe_roaming_exit,
};

static task_status update_stare(brain_run* run, const void* settings, void* state)
{
    (void)settings, (void)state;
    const agent* self = run_agent(run);
    if (!self->facts.is_suspicious) return TASK_SUCCEEDED;
    foe_move_face(self->motion, self->slot, FOE_FACE_POINT, senses_concerns(self->senses, self->slot)->suspect);
    return TASK_RUNNING;
}

static void leave_stare(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)state, (void)reason;
    agent_face(run_agent(run), FOE_FACE_PATH);
}

const node_type foe_node_stare = {
    .name = "stare",
    .doing = "staring at something",
    .help = "Stands, and looks at whatever it is suspicious of. It succeeds when it no longer is.",
    .state = "investigate",
    .never_fails = true,
    .enter = update_stare,
    .update = update_stare,
    .exit = leave_stare,
};

static task_status enter_call_out(brain_run* run, const void* settings, void* state)
{
    (void)settings, (void)state;
    const agent* self = run_agent(run);
    const memory* target = agent_target(self);
    if (!target || !self->facts.has_seen_target) return TASK_FAILED;
    senses_call_out(self->senses, self->slot);
    return TASK_SUCCEEDED;
}

const node_type foe_node_call_out = {
    .name = "call_out",
    .help = "Tells the allies within its `call_out.range` where its target is. It fails unless it has seen that target "
            "itself.",
    .enter = enter_call_out,
};
