#include "nodes/own_senses.h"

#include "sense/memories.h"
#include "sense/quarry.h"
#include "sense/responses.h"

enum { MOST_TRIED = 8 };

static uint32_t list_nearest(const senses* known, uint32_t slot, float range, ranked nearest[MOST_TRIED])
{
    vec3 here = known->actors->bodies[slot].position;
    uint32_t count = 0;
    uint32_t layers[MOST_LAYERS];
    for (uint32_t i = foe_quarry_layers(known, slot, false, layers); i-- > 0;) {
        neighbour_search search = foe_neighbours_near(&known->quarry, here, range, layers[i]);
        for (const neighbour* other = neighbours_next(&search); other; other = neighbours_next(&search)) {
            float distance = vec3_distance(here, other->position);
            if (distance <= range && foe_senses_is_candidate(known, slot, other->slot))
                ranked_keep_best(nearest, &count, MOST_TRIED, (ranked){distance, other->slot});
        }
    }
    return count;
}

static bool notices(brain_run* run, const own_sense* sense, uint32_t other)
{
    if (!sense->test) return true;
    agent* self = run_agent(run);
    const memory* remembered = foe_memories_find(self->senses, self->slot, other);
    memory stand_in = remembered ? *remembered : (memory){.actor = actor_id(self->actors, other)};
    memory_refresh(&stand_in, senses_figure(self->senses, other), run->now);
    foe_agent_regard(self, &stand_in);
    return foe_appraisal_score(sense->test, run, NULL, NULL) != VETOED;
}

void foe_own_senses_try(brain_run* run)
{
    agent* self = run_agent(run);
    const foe_map* own = &senses_settings(self->senses, self->slot)->own;
    micros last_look = run->now - from_seconds(self->senses->perceptions[self->slot].since_look);
    self->purpose = FOE_CHOICE_SENSE;
    for (int i = 0; i < own->count; i++) {
        const own_sense* sense = (const own_sense*)own->items + i;
        micros period = later(from_seconds(sense->every), 1);
        if (run->now / period == last_look / period) continue;

        ranked nearest[MOST_TRIED];
        float range = sense->range * senses_range_scale(self->senses, self->slot);

        // The nearest comes last, so that it is the one whose lead stands.
        for (uint32_t n = list_nearest(self->senses, self->slot, range, nearest); n-- > 0;) {
            uint32_t other = nearest[n].slot;
            stimulus sign = {own->names[i], (foe_response)sense->response, other,
                             .place = self->actors->bodies[other].position};
            if (foe_responses_would_matter(self->senses, self->slot, &sign) && notices(run, sense, other))
                foe_responses_respond(self->senses, self->slot, &sign);
        }
    }
}
