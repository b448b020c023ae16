#include "sense/targeting.h"

#include "actor/tags.h"

#include "sense/memories.h"
#include "sense/responses.h"
#include "sense/scoring.h"

/// Asking the navigator is dear, and the answer matters only over seconds.
#define REACH_CHECK_PERIOD (500 * MILLISECOND)

/// So that a horde after one target is not quadratic.
enum { MOST_CALLERS = 32 };

static void set_target(senses* self, uint32_t agent, memory* chosen, word reason)
{
    perception* known = &self->perceptions[agent];
    foe_actor previous = known->target;
    if (previous) chain_remove(&self->hunters[id_slot(previous)], self->hunter_links, agent);

    known->target = chosen ? chosen->actor : 0;
    actor_mark(self->actors, agent, BODY_ENGAGED, chosen != NULL);
    known->target_memory = chosen ? (uint8_t)(chosen - senses_memories(self, agent)) : 0;
    known->target_since = known->within_reach_at = actor_now(self->actors, agent);
    known->has_seen_target = chosen && memory_in_sight(chosen);
    if (chosen) {
        chosen->was_target = true;
        known->lead_kind = LEAD_NONE;
        const call_out_settings* voice = &senses_settings(self, agent)->call_out;
        if (!previous && voice->rallies && voice->range > 0 && !chosen->is_hearsay) senses_call_out(self, agent);
        foe_actors_rouse(self->actors, id_slot(chosen->actor), 0, WORD_HUNTED);
        chain_append(&self->hunters[id_slot(chosen->actor)], self->hunter_links, agent);
    }
    foe_actors_emit(self->actors, FOE_EVENT_TARGET, agent)->target =
        (foe_target_event){known->target, previous, .reason = foe_word_name(reason)};
}

void foe_targeting_clear(senses* self, uint32_t agent, word reason)
{
    if (self->perceptions[agent].target) set_target(self, agent, NULL, reason);
}

static void give_up(senses* self, uint32_t agent, word reason)
{
    vec3 last_known = senses_target(self, agent)->position;
    set_target(self, agent, NULL, reason);
    foe_lead_give(self, agent, LEAD_SEARCH, last_known);
}

void foe_targeting_release(senses* self, uint32_t target, word reason)
{
    const chain* hunters = &self->hunters[target];
    for (uint32_t agent = chain_first(hunters); agent != NO_SLOT; agent = chain_first(hunters)) {
        give_up(self, agent, reason);
        actor_wake(self->actors, agent);
    }
}

static bool is_within_reach(const senses* self, uint32_t agent, const memory* foe, const target_reach* reach)
{
    const body* own = &self->actors->bodies[agent];
    if (memory_in_sight(foe) && vec3_distance(own->position, foe->position) <= reach->attack_range) return true;
    if (!reach->can_walk || own->ground.polygon == 0) return false;

    navigator own_ways = foe_tags_navigator(self->actors, agent);
    const navigator* ways = &own_ways;

    // One who is seen where it stands spares a search for its ground.
    uint32_t other = id_slot(foe->actor);
    nav_point ground = self->actors->bodies[other].ground;
    if (self->actors->navigators[other] == self->actors->navigators[agent] && ground.polygon != 0 &&
        vec3_distance_squared(ground.at, foe->position) == 0 && ways->methods->reachable(ways, own->ground, ground))
        return true;
    return ways->methods->nearest(ways, foe->position, NAV_REACH, &ground) &&
           ways->methods->reachable(ways, own->ground, ground);
}

static float score(const senses* self, uint32_t agent, const memory* foe)
{
    return foe_scoring_score(self, agent, &senses_settings(self, agent)->targeting.score, foe);
}

/// In sight; or else heard or felt since the agent's last think, which is as good a reason to turn on someone.
static bool is_fresh(const memory* foe)
{
    return memory_in_sight(foe) || foe->is_news;
}

/// One that does not engage on sight still fights those who have provoked it, for as long as it remembers them.
static bool would_engage(const senses* self, uint32_t agent, const memory* foe, const target_reach* reach)
{
    if (!foe->is_foe || !is_fresh(foe)) return false;
    if (reach->only) return foe->actor == reach->only;
    if (senses_settings(self, agent)->responses.sight != FOE_RESPONSE_ENGAGE && !foe->is_news && !foe->was_target)
        return false;
    return !reach->is_in_bounds || reach->is_in_bounds(reach->context, agent, foe->position);
}

/// The best that is not the target. One that is known to be out of reach comes after all that are not.
static memory* best_other(const senses* self, uint32_t agent, const target_reach* reach, bool must_be_in_reach)
{
    const perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    memory* best = NULL;
    float best_score = 0;
    for (uint32_t i = 0; i < known->memory_count; i++) {
        memory* foe = &memories[i];
        if (foe->actor == known->target || !would_engage(self, agent, foe, reach)) continue;
        if (foe->out_of_reach || must_be_in_reach) foe->out_of_reach = !is_within_reach(self, agent, foe, reach);
        if (foe->out_of_reach && known->target) continue;

        float points = score(self, agent, foe);
        bool is_better = !best || points > best_score || (points == best_score && foe->actor < best->actor);
        if (best && best->out_of_reach != foe->out_of_reach) is_better = best->out_of_reach;
        if (!is_better) continue;
        best = foe;
        best_score = points;
    }
    return best;
}

bool foe_targeting_is_content(const senses* self, uint32_t agent)
{
    const perception* known = &self->perceptions[agent];
    const memory* target = senses_target(self, agent);
    if (!target || !memory_in_sight(target) || !target->is_foe) return false;

    const score_settings* weights = &senses_settings(self, agent)->targeting.score;
    bool is_held = actor_now(self->actors, agent) - known->target_since < from_seconds(weights->hold_time);
    float to_beat =
        is_held || known->memory_count == 1 ? FLT_MAX : score(self, agent, target) * (1 + weights->switch_margin);
    float farthest = square(foe_scoring_farthest_rival(weights, to_beat));
    vec3 here = self->actors->bodies[agent].position;
    const memory* memories = senses_memories(self, agent);
    for (const memory *foe = memories, *end = foe + known->memory_count; foe < end; foe++) {
        if (foe->is_news | foe->is_hearsay | foe->out_of_reach) return false;
        bool might_win = vec3_distance_squared(here, foe->position) < farthest || foe->threat > 0;
        if (might_win && foe != target && foe->is_foe && memory_in_sight(foe) && score(self, agent, foe) > to_beat)
            return false;
    }
    return true;
}

static void reconsider(senses* self, uint32_t agent, const target_reach* reach, bool is_content)
{
    perception* known = &self->perceptions[agent];
    const targeting_settings* settings = &senses_settings(self, agent)->targeting;
    memory* target = senses_target(self, agent);
    micros now = actor_now(self->actors, agent);
    known->has_seen_target |= memory_in_sight(target);

    if (now - known->within_reach_at >= REACH_CHECK_PERIOD && is_within_reach(self, agent, target, reach)) {
        known->within_reach_at = now;
        target->out_of_reach = false;
    }
    if (known->memory_count == 1) return;

    bool is_out_of_reach =
        now - known->within_reach_at >= later(from_seconds(settings->reach_time), REACH_CHECK_PERIOD);
    if (!is_out_of_reach && (is_content || now - known->target_since < from_seconds(settings->score.hold_time))) return;

    memory* rival = best_other(self, agent, reach, is_out_of_reach);
    if (!rival) return;
    if (is_out_of_reach) {
        target->out_of_reach = true;
        set_target(self, agent, rival, WORD_OUT_OF_REACH);
    } else if (score(self, agent, rival) > score(self, agent, target) * (1 + settings->score.switch_margin)) {
        set_target(self, agent, rival, WORD_BETTER_TARGET);
    }
}

/// Only one who sees the target calls out, so word of it never passes along a chain.
static void listen_for_calls(senses* self, uint32_t agent, memory* target)
{
    const actors* cast = self->actors;
    uint32_t ally = chain_first(&self->hunters[id_slot(target->actor)]);
    for (int i = 0; i < MOST_CALLERS && ally != NO_SLOT; i++, ally = chain_next(self->hunter_links, ally)) {
        const memory* seen = senses_target(self, ally);
        float range = senses_settings(self, ally)->call_out.range;
        if (range == 0 || !memory_in_sight(seen) || actor_is(cast, ally, BODY_REELING)) continue;
        if (vec3_distance(cast->bodies[ally].position, cast->bodies[agent].position) > range) continue;
        if (actor_attitude(cast, ally, agent) != FOE_ATTITUDE_FRIENDLY) continue;

        target->position = seen->position;
        target->looks.velocity_x = seen->looks.velocity_x;
        target->looks.velocity_z = seen->looks.velocity_z;
        target->sensed_at = actor_now(cast, agent);
        return;
    }
}

/// For one that does not engage on sight. The nearest foe is the one that it flees from, or goes to look at.
static void respond_to_sight(senses* self, uint32_t agent, foe_response response)
{
    const memory* memories = senses_memories(self, agent);
    const memory* nearest = NULL;
    float least = response == FOE_RESPONSE_FLEE ? senses_settings(self, agent)->fear.distance : FLT_MAX;
    for (const memory* foe = memories; foe != memories + self->perceptions[agent].memory_count; foe++) {
        float distance = vec3_distance(self->actors->bodies[agent].position, foe->position);
        if (!foe->is_foe || !memory_in_sight(foe) || distance > least) continue;
        nearest = foe;
        least = distance;
    }
    if (!nearest) return;
    foe_responses_respond(
        self, agent,
        &(stimulus){foe_word_name(WORD_SIGHT), response, id_slot(nearest->actor), .place = nearest->position});
}

static void review_target(senses* self, uint32_t agent, memory* target, bool is_cowed, bool is_content)
{
    const sense_settings* settings = senses_settings(self, agent);
    if (!memory_in_sight(target) && settings->responses.call != FOE_RESPONSE_IGNORE)
        listen_for_calls(self, agent, target);
    micros unseen = actor_now(self->actors, agent) - target->sensed_at;
    if (!is_content && !foe_senses_is_candidate(self, agent, id_slot(target->actor))) {
        target->is_foe = false;
        set_target(self, agent, NULL, WORD_NO_LONGER_A_FOE);
    } else if (is_cowed) {
        foe_responses_scare(self, agent, target->position, from_seconds(settings->fear.time));
        set_target(self, agent, NULL, WORD_FRIGHTENED);
    } else if (!is_fresh(target) && unseen >= senses_stretch_memory(self, agent, settings->sight.grace)) {
        give_up(self, agent, WORD_LOST_SIGHT);
    }
}

void foe_targeting_choose(senses* self, uint32_t agent, const target_reach* reach, bool is_content)
{
    bool is_cowed = foe_responses_resolve(self, agent, FOE_RESPONSE_ENGAGE) == FOE_RESPONSE_FLEE;
    memory* target = senses_target(self, agent);
    if (target) review_target(self, agent, target, is_cowed, is_content);

    if (self->perceptions[agent].target) {
        reconsider(self, agent, reach, is_content);
    } else {
        memory* best = is_cowed ? NULL : best_other(self, agent, reach, false);
        if (best) set_target(self, agent, best, WORD_DETECTED);
        foe_response response =
            foe_responses_resolve(self, agent, (foe_response)senses_settings(self, agent)->responses.sight);
        if (!best && response != FOE_RESPONSE_ENGAGE) respond_to_sight(self, agent, response);
    }

    memory* memories = senses_memories(self, agent);
    for (uint32_t i = 0; !is_content && i < self->perceptions[agent].memory_count; i++)
        memories[i].is_news = memories[i].is_hearsay = false;
}
