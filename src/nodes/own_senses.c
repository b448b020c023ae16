#include "nodes/own_senses.h"

#include "sense/memories.h"
#include "sense/quarry.h"
#include "sense/responses.h"

enum { MOST_TRIED = 8 };

typedef struct sniff {
    const senses* senses;
    uint32_t agent;
    float range;
    ranked nearest[MOST_TRIED];
    uint32_t count;
} sniff;

static void consider(void* context, uint32_t other)
{
    sniff* self = context;
    const body* bodies = self->senses->actors->bodies;
    float distance = vec3_distance(bodies[self->agent].position, bodies[other].position);
    if (distance <= self->range && foe_senses_is_candidate(self->senses, self->agent, other))
        ranked_keep_best(self->nearest, &self->count, MOST_TRIED, (ranked){distance, other});
}

static bool notices(brain_run* run, const own_sense* sense, uint32_t other)
{
    if (!sense->test) return true;
    agent* self = run_agent(run);
    const memory* remembered = foe_memories_find(self->senses, self->slot, other);
    memory stand_in = remembered ? *remembered : (memory){.actor = actor_id(self->actors, other), .seen_at = -NEVER};
    foe_memory_refresh(self->senses, &stand_in, self->slot, other);
    foe_agent_regard(self, &stand_in);
    return foe_appraisal_score(sense->test, run, NULL, NULL) != VETOED;
}

void foe_own_senses_try(brain_run* run)
{
    agent* self = run_agent(run);
    const foe_map* own = &senses_settings(self->senses, self->slot)->own;
    micros last_look = run->now - from_seconds(self->senses->perceptions[self->slot].since_look);
    self->purpose = FOE_SENSING;
    for (int i = 0; i < own->count; i++) {
        const own_sense* sense = (const own_sense*)own->items + i;
        micros period = later(from_seconds(sense->every), 1);
        if (run->now / period == last_look / period) continue;

        sniff found = {self->senses, self->slot, sense->range * senses_range_scale(self->senses, self->slot),
                       .count = 0};
        foe_quarry_scan(self->senses, self->slot, found.range, false, consider, &found);

        // The nearest comes last, so that it is the one whose lead stands.
        for (uint32_t n = found.count; n-- > 0;) {
            uint32_t other = found.nearest[n].slot;
            stimulus sign = {own->names[i], (foe_response)sense->response, other, self->actors->bodies[other].position};
            if (foe_responses_would_matter(self->senses, self->slot, &sign) && notices(run, sense, other))
                foe_responses_respond(self->senses, self->slot, &sign);
        }
    }
}
