#include "combat/bursts.h"

#include "combat/damage.h"

static bool is_caught(const actors* cast, uint32_t slot, vec3 centre, float radius)
{
    const body* victim = &cast->bodies[slot];
    const body_settings* size = actor_size(cast, slot);
    float height = clamp(centre.y - victim->position.y, 0, body_height(victim, size));
    return vec3_distance(vec3_raised(victim->position, height), centre) <= radius + size->radius;
}

void foe_burst(combat* self, const hit_source* source, vec3 centre, float radius, float damage)
{
    actors* cast = self->actors;
    foe_actors_emit(cast, FOE_EVENT_BURST, actor_slot(cast, source->actor))->burst =
        (foe_burst_event){centre, radius, source->ability};

    neighbour_search search = foe_neighbours_near(&cast->crowd, centre, radius + cast->largest_radius, 0);
    foe_ray rays[RAY_BATCH];
    float fractions[RAY_BATCH];
    for (const neighbour* near = neighbours_next(&search); near;) {
        uint32_t count = 0;
        for (; near && count < RAY_BATCH; near = neighbours_next(&search)) {
            if (!foe_damage_can_strike(cast, source, near->slot) || !is_caught(cast, near->slot, centre, radius))
                continue;
            vec3 eyes = body_eyes(&cast->bodies[near->slot], actor_size(cast, near->slot));
            rays[count++] = (foe_ray){centre, eyes, source->actor, actor_id(cast, near->slot), FOE_RAY_BURST, 0};
        }
        foe_rays_cast(self->rays, rays, fractions, count);
        for (uint32_t i = 0; i < count; i++) {
            hit landed = {*source, id_slot(rays[i].target), damage, rays[i].to,
                          flat_direction(centre, rays[i].to, (vec3){0})};
            if (fractions[i] >= 1) foe_buffer_append(&self->hits, &landed, sizeof landed);
        }
    }
}
