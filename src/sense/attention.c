#include "sense/attention.h"

bool foe_attention_set_camera(senses* self, uint32_t slot, vec3 position, vec3 direction)
{
    foe_actor owner = actor_id(self->actors, slot);
    uint32_t index = 0;
    while (index < self->camera_count && self->cameras[index].actor != owner) index++;

    if (vec3_dot(direction, direction) == 0) {
        if (index < self->camera_count) self->cameras[index] = self->cameras[--self->camera_count];
        return true;
    }
    if (index == self->camera_capacity) return false;
    if (index == self->camera_count) self->camera_count++;
    self->cameras[index] = (camera){owner, position, direction};
    return true;
}

static bool is_watched(const senses* self, uint32_t agent, float half_angle)
{
    vec3 chest = body_chest(&self->actors->bodies[agent], actor_size(self->actors, agent));
    float least_cosine = foe_rotation(radians(half_angle)).cos;
    for (uint32_t i = 0; i < self->camera_count; i++) {
        vec3 offset = vec3_sub(chest, self->cameras[i].position);
        if (vec3_dot(offset, self->cameras[i].direction) >= least_cosine * vec3_length(offset)) return true;
    }
    return false;
}

void foe_attention_update(const senses* self, uint32_t agent)
{
    perception* known = &self->perceptions[agent];
    if (self->camera_count == 0 && known->attention == 0) return;
    const attention_settings* settings = &senses_settings(self, agent)->attention;
    float change = is_watched(self, agent, settings->half_angle)
                       ? known->since_look / max_float(settings->fill_time, 1e-6F)
                       : -known->since_look / max_float(settings->drain_time, 1e-6F);
    known->attention = clamp(known->attention + change, 0, 1);
}
