#include "sense/hearing.h"

#include "base/names.h"
#include "sense/memories.h"

/// A ray from the very floor would be blocked by the floor.
#define NOISE_LIFT 0.3F

bool foe_hearing_add(senses* self, const noise* made)
{
    if (self->noise_count == MOST_NOISES) return false;
    self->noises[self->noise_count++] = *made;
    foe_actors_emit(self->actors, FOE_EVENT_NOISE, actor_slot(self->actors, made->source))->noise =
        (foe_noise_event){made->position, made->loudness, made->max_range, foe_tag_name(&made->tag)};
    return true;
}

bool foe_hearing_admits(const hearing_settings* hearing, const foe_tag* tag)
{
    for (int i = 0; i < hearing->tags.count; i++) {
        if (foe_tag_matches(tag, ((const foe_name*)hearing->tags.items)[i])) return true;
    }
    return false;
}

static bool is_in_earshot(const senses* self, uint32_t listener, const noise* made)
{
    if (!actor_is(self->actors, listener, BODY_AGENT) || actor_id(self->actors, listener) == made->source) return false;
    const hearing_settings* hearing = &senses_settings(self, listener)->hearing;
    float range = min_float(hearing->range * made->loudness, made->max_range);
    float distance = vec3_distance(self->actors->bodies[listener].position, made->position);
    return range > 0 && distance <= range && foe_hearing_admits(hearing, &made->tag);
}

static void hear(senses* self, uint32_t listener, const noise* made)
{
    sense_response response = (sense_response)senses_settings(self, listener)->responses.noise;
    foe_senses_respond(self, listener, response, actor_slot(self->actors, made->source), made->position);
}

static void spread(senses* self, const noise* made)
{
    const actors* cast = self->actors;
    neighbour_search search = foe_neighbours_near(&cast->crowd, made->position, made->max_range, 0);
    foe_ray rays[RAY_BATCH];
    float fractions[RAY_BATCH];
    for (const neighbour* found = neighbours_next(&search); found;) {
        uint32_t count = 0;
        for (; found && count < RAY_BATCH; found = neighbours_next(&search)) {
            uint32_t listener = found->slot;
            if (!is_in_earshot(self, listener, made)) continue;
            if (senses_settings(self, listener)->hearing.through_walls) {
                hear(self, listener, made);
                continue;
            }
            rays[count++] = (foe_ray){
                .from = vec3_raised(made->position, NOISE_LIFT),
                .to = body_eyes(&cast->bodies[listener], actor_size(cast, listener)),
                .source = made->source,
                .target = actor_id(cast, listener),
                .purpose = FOE_RAY_SOUND,
            };
        }
        foe_rays_cast(self->rays, rays, fractions, count);
        for (uint32_t i = 0; i < count; i++) {
            if (fractions[i] >= 1) hear(self, id_slot(rays[i].target), made);
        }
    }
}

void foe_hearing_listen(senses* self)
{
    if (self->noise_count == 0) return;
    foe_actors_index_crowd(self->actors);
    for (uint32_t i = 0; i < self->noise_count; i++) spread(self, &self->noises[i]);
    self->noise_count = 0;
}
