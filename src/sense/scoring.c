#include "sense/scoring.h"

#include "schema/map.h"

/// The distance at which nearness counts for half.
#define HALF_NEARNESS 6.0F
#define HALF_THREAT 0.2F

/// Far more than it could add to a score.
#define ROUNDING 1e-3F

float foe_scoring_preference(const senses* self, const score_settings* weights, uint32_t other)
{
    if (weights->prefers.count == 0) return 1;
    int index = map_find(&weights->prefers, self->factions->names[self->actors->bodies[other].side.faction]);
    return index >= 0 ? ((const float*)weights->prefers.items)[index] : 1;
}

float foe_scoring_threat(const senses* self, uint32_t agent, const memory* remembered)
{
    if (remembered->threat == 0) return 0;
    return remembered->threat / (remembered->threat + HALF_THREAT * actor_max_health(self->actors, agent));
}

/// From -1 to 1, and the same for as long as both exist.
static float liking(const senses* self, uint32_t agent, foe_actor other)
{
    uint64_t bits = hash_pair(hash_pair(self->actors->time.seed, actor_id(self->actors, agent)), other);
    return (float)(bits >> 40) * (2.0F / 16777216) - 1;
}

score_terms foe_scoring_terms(const senses* self, uint32_t agent, const score_settings* weights,
                              const memory* remembered)
{
    float distance = vec3_distance(self->actors->bodies[agent].position, remembered->position);
    return (score_terms){
        .nearness = weights->distance * HALF_NEARNESS / (HALF_NEARNESS + distance),
        .visibility = memory_in_sight(remembered) ? weights->visibility : 0,
        .threat = weights->threat * foe_scoring_threat(self, agent, remembered),
        .hurt = weights->hurt * (1 - likeness_health(&remembered->looks)),
        .preference = foe_scoring_preference(self, weights, id_slot(remembered->actor)),
        .liking = 1 + weights->spread * liking(self, agent, remembered->actor),
    };
}

float foe_scoring_score(const senses* self, uint32_t agent, const score_settings* weights, const memory* remembered)
{
    score_terms terms = foe_scoring_terms(self, agent, weights, remembered);
    return (terms.nearness + terms.visibility + terms.threat + terms.hurt) * terms.preference * terms.liking;
}

float foe_scoring_farthest_rival(const score_settings* weights, float to_beat)
{
    float preference = 1;
    for (int i = 0; i < weights->prefers.count; i++)
        preference = max_float(preference, ((const float*)weights->prefers.items)[i]);
    float nearness_needed =
        to_beat / (preference * (1 + weights->spread + ROUNDING)) - weights->visibility - weights->hurt;
    if (nearness_needed <= 0) return FARTHEST_POSITION * 4;
    return max_float(weights->distance * HALF_NEARNESS / nearness_needed - HALF_NEARNESS, 0);
}
