#include "sense/targeting.h"

#include "sense/memories.h"

/// The distance at which nearness counts for half.
#define HALF_NEARNESS 6.0F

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
    known->target_memory = chosen ? (uint8_t)(chosen - senses_memories(self, agent)) : 0;
    known->target_since = known->within_reach_at = actor_now(self->actors, agent);
    known->has_seen_target = chosen && memory_in_sight(chosen);
    if (chosen) {
        chosen->was_target = true;
        known->lead_kind = LEAD_NONE;
        chain_append(&self->hunters[id_slot(chosen->actor)], self->hunter_links, agent);
    }
    foe_actors_emit(self->actors, FOE_EVENT_TARGET, agent)->target =
        (foe_target_event){known->target, previous, foe_word_name(reason)};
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

static bool is_within_reach(const senses* self, uint32_t agent, const memory* foe, target_reach reach)
{
    const body* own = &self->actors->bodies[agent];
    if (memory_in_sight(foe) && vec3_distance(own->position, foe->position) <= reach.attack_range) return true;
    if (!reach.can_walk || own->ground.polygon == 0) return false;

    const navigator* ways = self->actors->navigators[agent];
    nav_point ground;
    return ways->methods->nearest(ways, foe->position, NAV_REACH, &ground) &&
           ways->methods->reachable(ways, own->ground, ground);
}

static float score(const senses* self, uint32_t agent, const memory* foe)
{
    const targeting_settings* weights = &senses_settings(self, agent)->targeting;
    float distance = vec3_distance(self->actors->bodies[agent].position, foe->position);
    float nearness = HALF_NEARNESS / (HALF_NEARNESS + distance);
    return weights->distance * nearness + (memory_in_sight(foe) ? weights->visibility : 0);
}

/// In sight; or else heard or felt since the agent's last think, which is as good a reason to turn on someone.
static bool is_fresh(const memory* foe)
{
    return memory_in_sight(foe) || foe->is_news;
}

/// The best that is not the target. One that is known to be out of reach comes after all that are not.
static memory* best_other(const senses* self, uint32_t agent, target_reach reach, bool must_be_in_reach)
{
    const perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    memory* best = NULL;
    float best_score = 0;
    for (uint32_t i = 0; i < known->memory_count; i++) {
        memory* foe = &memories[i];
        if (foe->actor == known->target || !is_fresh(foe)) continue;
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

static void reconsider(senses* self, uint32_t agent, target_reach reach)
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
    if (!is_out_of_reach && now - known->target_since < from_seconds(settings->hold_time)) return;

    memory* rival = best_other(self, agent, reach, is_out_of_reach);
    if (!rival) return;
    if (is_out_of_reach) {
        target->out_of_reach = true;
        set_target(self, agent, rival, WORD_OUT_OF_REACH);
    } else if (score(self, agent, rival) > score(self, agent, target) * (1 + settings->switch_margin)) {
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
        if (range == 0 || !memory_in_sight(seen) || actor_is(cast, ally, BODY_STUNNED)) continue;
        if (vec3_distance(cast->bodies[ally].position, cast->bodies[agent].position) > range) continue;
        if (actor_attitude(cast, ally, agent) != FOE_FRIENDLY) continue;

        target->position = seen->position;
        target->velocity_x = seen->velocity_x;
        target->velocity_z = seen->velocity_z;
        target->sensed_at = actor_now(cast, agent);
        return;
    }
}

void foe_targeting_choose(senses* self, uint32_t agent, target_reach reach)
{
    memory* target = senses_target(self, agent);
    if (target) {
        if (!memory_in_sight(target)) listen_for_calls(self, agent, target);
        micros unseen = actor_now(self->actors, agent) - target->sensed_at;
        if (!foe_senses_is_candidate(self, agent, id_slot(target->actor))) {
            set_target(self, agent, NULL, WORD_NO_LONGER_A_FOE);
        } else if (!is_fresh(target) && unseen >= from_seconds(senses_settings(self, agent)->sight.grace)) {
            give_up(self, agent, WORD_LOST_SIGHT);
        }
    }

    if (self->perceptions[agent].target) {
        reconsider(self, agent, reach);
    } else {
        memory* best = best_other(self, agent, reach, false);
        if (best) set_target(self, agent, best, WORD_DETECTED);
    }

    memory* memories = senses_memories(self, agent);
    for (uint32_t i = 0; i < self->perceptions[agent].memory_count; i++) memories[i].is_news = false;
}
