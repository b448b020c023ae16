#include "sense/support.h"

#include "sense/memories.h"
#include "sense/scoring.h"

const memory* foe_support_memory(const senses* self, uint32_t agent)
{
    uint32_t other = actor_slot(self->actors, senses_concerns(self, agent)->supported);
    return other != NO_SLOT ? foe_memories_find(self, agent, other) : NULL;
}

static bool is_friend(const senses* self, uint32_t agent, const memory* remembered)
{
    return senses_settings(self, agent)->sight.friends &&
           actor_attitude(self->actors, agent, id_slot(remembered->actor)) == FOE_ATTITUDE_FRIENDLY;
}

void foe_support_choose(senses* self, uint32_t agent)
{
    const perception* known = &self->perceptions[agent];
    if (!senses_settings(self, agent)->sight.friends && !senses_concerns(self, agent)->supported) return;
    concerns* worries = senses_edit_concerns(self, agent);
    const score_settings* weights = &senses_settings(self, agent)->support;
    micros now = actor_now(self->actors, agent);

    const memory* present = foe_support_memory(self, agent);
    if (present && !is_friend(self, agent, present)) present = NULL;
    if (present && now - worries->supported_since < from_seconds(weights->hold_time)) return;

    const memory* best = present;
    float best_score = present ? foe_scoring_score(self, agent, weights, present) * (1 + weights->switch_margin) : -1;
    const memory* memories = senses_memories(self, agent);
    for (const memory* other = memories; other != memories + known->memory_count; other++) {
        if (!memory_in_sight(other) || !is_friend(self, agent, other)) continue;
        float score = foe_scoring_score(self, agent, weights, other);
        if (score <= best_score) continue;
        best = other;
        best_score = score;
    }

    foe_actor chosen = best ? best->actor : 0;
    if (chosen == worries->supported) return;
    word reason = present ? WORD_BETTER_TARGET : WORD_DETECTED;
    foe_actors_emit(self->actors, FOE_EVENT_SUPPORT, agent)->support =
        (foe_target_event){chosen, worries->supported, .reason = foe_word_name(chosen ? reason : WORD_LOST_SIGHT)};
    worries->supported = chosen;
    worries->supported_since = now;
}
