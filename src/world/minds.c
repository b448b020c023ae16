#include "world/minds.h"

#include "nodes/own_senses.h"
#include "sense/memories.h"
#include "sense/targeting.h"
#include "tactics/following.h"
#include "tactics/goals.h"
#include "world/callbacks.h"
#include "world/phases.h"

#include <string.h>

static void report_transition(brain_run* run, foe_name from, foe_name to, foe_name reason)
{
    const agent* self = run_agent(run);
    foe_actors_emit(self->actors, FOE_EVENT_TRANSITION, self->slot)->transition = (foe_state_event){from, to, reason};
}

void foe_minds_begin(foe_world* world, uint32_t slot, mind_session* session)
{
    agent* host = &session->host;
    host->actors = &world->actors;
    host->senses = &world->senses;
    host->motion = &world->motion;
    host->combat = &world->combat;
    host->duties = &world->duties;
    host->queries = &world->queries;
    host->ask_game = foe_callback_ask_node;
    host->gate = world;
    host->run = &session->run;
    foe_agent_attend(host, slot);

    session->run = (brain_run){
        .brain = world->brains[slot],
        .memory = world_mind(world, slot),
        .facts = &host->facts,
        .settings = &world_type(world, slot)->combat,
        .now = actor_now(&world->actors, slot),
        .dice = actor_dice(&world->actors, slot, DICE_BRAIN),
        .host = host,
        .on_transition = report_transition,
    };
}

float foe_minds_appraise_point(void* gate, uint32_t slot, const appraisal* terms, vec3 point)
{
    mind_session session;
    foe_minds_begin(gate, slot, &session);
    session.host.purpose = FOE_CHOICE_POINT;
    session.host.point = point;
    return foe_appraisal_score(terms, &session.run, NULL, NULL);
}

bool foe_minds_make_room(const foe_world* world, uint32_t slot, const brain* next)
{
    return !is_long_mind(next) || foe_sparse_claim(world->long_minds, slot);
}

void foe_minds_reset(foe_world* world, uint32_t slot)
{
    memset(world->minds + (size_t)slot * SHORT_MIND, 0, SHORT_MIND);
    foe_sparse_clear(world->long_minds, slot);
    if (world->brains[slot]) foe_brain_reset(world->brains[slot], world_mind(world, slot));
}

static void think(foe_world* world, uint32_t slot)
{
    actors* cast = &world->actors;
    mind_session session;
    foe_minds_begin(world, slot, &session);
    const brain_run* run = &session.run;
    agent_trace* trace = actor_trace(cast, slot);
    if (trace && trace->brain != run->brain) memset(trace->answers, 0, sizeof trace->answers);
    if (trace) trace->brain = run->brain;
    session.run.answers = trace ? trace->answers : NULL;
    foe_brain_think(&session.run);
    if (trace) trace->reason = run->reason;
    cast->clocks[slot].wake_at = earlier(cast->clocks[slot].wake_at, run->wake_at);
    if (run->exhausted) foe_actors_warn(cast, slot, FOE_WARNING_BRAIN_LOOPS, foe_brain_name(run->brain));
    foe_name state = run->state ? run->state : foe_word_name(session.host.facts.has_target ? WORD_ALERT : WORD_PASSIVE);
    foe_actors_set_state(cast, slot, state, run->reason ? run->reason : foe_word_name(WORD_NOTHING_TO_DO));
}

void foe_minds_try_own_senses(foe_world* world)
{
    const slot_list* thinkers = &world->actors.thinkers;
    for (uint32_t i = 0; i < thinkers->count; i++) {
        if (world_type(world, thinkers->slots[i])->senses.own.count == 0) continue;
        mind_session session;
        foe_minds_begin(world, thinkers->slots[i], &session);
        foe_own_senses_try(&session.run);
        world->senses.findings[i].is_content = false;
    }
}

static void prefetch_think(const foe_world* world, uint32_t slot)
{
    const actors* cast = &world->actors;
    PREFETCH(cast->bodies[slot]);
    PREFETCH(cast->records[slot]);
    prefetch_line(&cast->clocks[slot]);
    prefetch_line(actor_vital(cast, slot, VITAL_HEALTH));
    senses_prefetch_target(&world->senses, slot);
    PREFETCH(world->motion.movers[slot]);
    PREFETCH(world->motion.pursuits[slot]);
    PREFETCH(world->combat.fighters[slot]);
    PREFETCH(world->combat.ledger.entries[slot]);
    prefetch(world_mind(world, slot), foe_brain_memory_size(world->brains[slot]));
}

void foe_minds_think(foe_world* world)
{
    actors* cast = &world->actors;
    for (uint32_t i = 0; i < cast->thinkers.count; i++) {
        if (i + 2 < cast->thinkers.count) PREFETCH(world->senses.perceptions[cast->thinkers.slots[i + 2]]);
        if (i + 1 < cast->thinkers.count) prefetch_think(world, cast->thinkers.slots[i + 1]);
        uint32_t slot = cast->thinkers.slots[i];
        motion_watch_target(&world->motion, slot);
        float detection_in = world->senses.perceptions[slot].detection_in;
        cast->clocks[slot].wake_at = detection_in > 0 ? actor_now(cast, slot) + from_seconds(detection_in) : NEVER;
        if (world_type(world, slot)->reactions.count > 0) {
            micros reaction_due = foe_triggers_react(world, slot); // Apart, since it may wake the agent.
            cast->clocks[slot].wake_at = earlier(cast->clocks[slot].wake_at, reaction_due);
        }
        if (world_type(world, slot)->phases.count > 1) foe_phases_follow_conditions(world, slot);
        if (actor_is(cast, slot, BODY_REELING | BODY_DOWNED | BODY_CHANGING)) continue;
        if (actor_extras_of(cast, slot)->locks[0] == 0) {
            think(world, slot);
        } else {
            foe_actors_set_state(cast, slot, foe_word_name(WORD_PASSIVE), foe_word_name(WORD_PAUSED));
        }
    }
}

void foe_minds_interrupt(foe_world* world, uint32_t slot)
{
    if (!world->brains[slot]) return;
    mind_session session;
    foe_minds_begin(world, slot, &session);
    foe_brain_interrupt(&session.run);
    foe_queries_abandon(&world->queries, slot, ASKER_BRAIN);
    foe_ledger_stop_waiting(&world->combat.ledger, slot);
    actor_wake(&world->actors, slot);
}

void foe_minds_send(foe_world* world, uint32_t slot, const foe_brain_event* event)
{
    if (!world->brains[slot] || actor_is(&world->actors, slot, BODY_DEAD)) return;
    if (foe_brain_send(world->brains[slot], world_mind(world, slot), event)) actor_wake(&world->actors, slot);
}

void foe_minds_vacate(foe_world* world, uint32_t slot)
{
    foe_targeting_clear(&world->senses, slot, WORD_NO_BRAIN);
    foe_memories_wipe(&world->senses, slot);
    foe_roles_leave_fight(world, slot);
    foe_goal_end(&world->duties, slot, WORD_NO_BRAIN);
    foe_following_stop(&world->duties, slot);
    if (actor_is(&world->actors, slot, BODY_DEAD | BODY_REELING | BODY_DOWNED | BODY_CHANGING)) return;
    foe_actors_set_state(&world->actors, slot, foe_word_name(WORD_PASSIVE), foe_word_name(WORD_NO_BRAIN));
}
