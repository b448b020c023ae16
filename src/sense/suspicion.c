#include "sense/suspicion.h"

#include "sense/responses.h"

/// A sum of shares that should be exactly 1 can fall this far short.
#define FULL 0.9999F

/// How long an agent goes on staring at the place where it saw something.
#define STARE_TIME (500 * MILLISECOND)

/// Meters in a second, or a negative number for "at once".
static float fill_rate(const senses* self, uint32_t agent, const figure* seen)
{
    const actors* cast = self->actors;
    const sense_settings* settings = senses_settings(self, agent);
    const sight_settings* sight = &settings->sight;
    float time =
        seen->flags & BODY_CROUCHED ? max_float(sight->crouched_detect_time, sight->detect_time) : sight->detect_time;
    if (time < 1e-6F) return -1;

    const body* own = &cast->bodies[agent];
    vec3 offset = vec3_sub(seen->position, own->position);
    float radius = sight_radius_for(sight, seen->flags) * senses_range_scale(self, agent);
    float angle = foe_atan2(fabsf(flat_cross(own->facing, offset)), flat_dot(own->facing, offset));
    float rate = seen->visibility / time;
    rate *= lerp(1, sight->far_rate, min_float(vec3_length(offset) / max_float(radius, 0.01F), 1));
    rate *=
        lerp(1, sight->edge_rate, min_float(angle / max_float(radians(foe_senses_half_angle(self, agent)), 0.01F), 1));
    return actor_now(cast, agent) < senses_concerns(self, agent)->wary_until ? rate * settings->search.wary_rate : rate;
}

void foe_suspicion_grow(const senses* self, uint32_t agent, memory* remembered, const figure* seen)
{
    perception* known = &self->perceptions[agent];
    float rate = fill_rate(self, agent, seen);

    // A newcomer has surely been in view for this step, and perhaps no longer: it is never detected early.
    float seconds =
        remembered->is_in_view ? known->since_look : min_float(known->since_look, self->actors->clocks[agent].step);
    remembered->is_in_view = true;
    remembered->suspicion += rate * seconds;
    if (rate < 0 || remembered->suspicion >= FULL) {
        suspicion_detect(remembered);
        return;
    }
    remembered->awareness = FOE_AWARENESS_SUSPICIOUS;
    float left = (FULL - remembered->suspicion) / max_float(rate, 1e-6F) + 1e-5F;
    if (known->detection_in == 0 || left < known->detection_in) known->detection_in = left;
}

void foe_suspicion_miss(const senses* self, uint32_t agent, memory* remembered)
{
    float drain_time = max_float(senses_settings(self, agent)->sight.drain_time, 1e-6F);
    remembered->suspicion = max_float(remembered->suspicion - self->perceptions[agent].since_look / drain_time, 0);
    remembered->has_slipped = remembered->is_in_view && remembered->awareness == FOE_AWARENESS_SUSPICIOUS;
    remembered->is_in_view = false;

    bool is_emptied = remembered->awareness == FOE_AWARENESS_SUSPICIOUS && remembered->suspicion == 0;
    if (is_emptied || memory_in_sight(remembered))
        remembered->awareness = remembered->was_detected ? FOE_AWARENESS_LOST : FOE_AWARENESS_UNKNOWN;
}

void foe_suspicion_review(senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    memory* memories = senses_memories(self, agent);
    foe_response response = (foe_response)senses_settings(self, agent)->responses.sight;
    micros now = actor_now(self->actors, agent);

    // Its stare outlasts a meter that a mere glimpse had barely begun to fill.
    if (now >= senses_concerns(self, agent)->stare_until) known->suspicion = 0;
    float fullest = 0;
    for (uint32_t i = 0; i < known->memory_count && response != FOE_RESPONSE_IGNORE; i++) {
        memory* suspect = &memories[i];
        uint32_t other = actor_slot(self->actors, suspect->actor);
        if (suspect->has_slipped && response != FOE_RESPONSE_FLEE && other != NO_SLOT &&
            !actor_is(self->actors, other, BODY_DEAD))
            foe_responses_respond(
                self, agent,
                &(stimulus){foe_word_name(WORD_SIGHT), FOE_RESPONSE_INVESTIGATE, other, .place = suspect->position});
        suspect->has_slipped = false;
        if (suspect->awareness != FOE_AWARENESS_SUSPICIOUS || !suspect->is_in_view || suspect->suspicion <= fullest)
            continue;
        known->suspicion = fullest = suspect->suspicion;
        senses_edit_concerns(self, agent)->suspect = suspect->position;
        senses_edit_concerns(self, agent)->stare_until = now + STARE_TIME;
    }
}
