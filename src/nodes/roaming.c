#include "nodes/roaming.h"

#include "nodes/footwork.h"

const state_shape foe_roaming_shape = SHAPE(roaming, SAVED(roaming, stop_until), SAVED(roaming, next_glance),
                                            SAVED(roaming, ticket), UNSAVED(roaming, unused));

void foe_roaming_go(const agent* self, roaming* state, move_request request)
{
    agent_face(self, FOE_FACE_PATH);
    *state = (roaming){.ticket = agent_move(self, request)};
}

void foe_roaming_stop(brain_run* run, roaming* state, foe_range pause)
{
    const agent* self = run_agent(run);
    foe_move_stop(self->motion, self->slot, state->ticket);
    state->ticket = 0;
    state->stop_until = run->now + random_duration(agent_dice(self, DICE_IDLE), pause);
    run_wake_at(run, state->stop_until);
}

bool foe_roaming_update(brain_run* run, roaming* state, foe_range pause)
{
    const agent* self = run_agent(run);
    if (state->ticket) {
        if (agent_move_status(self, state->ticket) == FOE_MOVE_UNDER_WAY) return false;
        foe_roaming_stop(run, state, pause);
    }
    if (run->now >= state->stop_until) return true;
    if (run->now >= state->next_glance) state->next_glance = foe_footwork_glance(self, run->now);
    run_wake_at(run, state->stop_until);
    return false;
}

const memory* foe_roaming_nearest_player(const agent* self)
{
    const memory* memories = senses_memories(self->senses, self->slot);
    const memory* nearest = NULL;
    for (const memory* other = memories; other != memories + self->senses->perceptions[self->slot].memory_count;
         other++) {
        if (!memory_in_sight(other) || !actor_is(self->actors, id_slot(other->actor), BODY_PLAYER)) continue;
        if (!nearest || vec3_distance(self->facts.position, other->position) <
                            vec3_distance(self->facts.position, nearest->position))
            nearest = other;
    }
    return nearest;
}

void foe_roaming_exit(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    (void)settings, (void)reason;
    agent_stand_down(run_agent(run), ((const roaming*)state)->ticket);
}
