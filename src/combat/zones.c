#include "combat/zones.h"

#include "combat/abilities.h"
#include "combat/damage.h"

#include <string.h>

/// So that the floor does not shield everyone.
#define ZONE_LIFT 0.3F

static bool is_caught(const actors* cast, uint32_t slot, vec3 centre, float radius)
{
    const body* victim = &cast->bodies[slot];
    const body_settings* size = actor_size(cast, slot);
    float height = clamp(centre.y - victim->position.y, 0, body_height(victim, size));
    return vec3_distance(vec3_raised(victim->position, height), centre) <= radius + size->radius;
}

static void strike(combat* self, const hit_source* source, vec3 centre, float radius, float damage, bool is_hazard)
{
    const actors* cast = self->actors;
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
            if (fractions[i] < 1) continue;
            // A hazard comes from no side, so no guard faces it.
            uint32_t victim = id_slot(rays[i].target);
            vec3 direction = is_hazard ? (vec3){0} : flat_direction(centre, rays[i].to, (vec3){0});
            foe_damage_deal(self, source, victim, damage, body_chest(&cast->bodies[victim], actor_size(cast, victim)),
                            direction);
        }
    }
}

void foe_zones_burst(combat* self, const hit_source* source, vec3 centre, float radius, float damage)
{
    foe_actors_emit(self->actors, FOE_EVENT_BURST, actor_slot(self->actors, source->actor))->burst =
        (foe_burst_event){centre, radius, source->ability};
    strike(self, source, centre, radius, damage, false);
}

void foe_zones_add(combat* self, const hit_source* source, vec3 ground, const effect* part)
{
    uint32_t user = id_slot(source->actor);
    if (self->flight.zones == self->limits.zones) {
        foe_actors_warn(self->actors, user, FOE_WARNING_PROJECTILES_FULL, source->ability);
        memmove(self->zones, self->zones + 1, --self->flight.zones * sizeof(zone));
    }
    const zone_effect* shape = part->hazard ? part->hazard : part->burst;
    micros first = self->actors->time.now + from_seconds(shape->delay);
    zone* added = &self->zones[self->flight.zones++];
    *added = (zone){
        *source,       first, first, 0, vec3_raised(ground, ZONE_LIFT), foe_abilities_scale(self, user, shape->damage),
        shape->radius, 0};
    if (!part->hazard) return;
    added->source.hits_allies = true;
    added->period = from_seconds(shape->every);
    added->until = first + from_seconds(part->lasts);
}

void foe_zones_burn(combat* self)
{
    micros now = self->actors->time.now;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->flight.zones; i++) {
        zone area = self->zones[i];
        if (area.period == 0 && now >= area.next_at)
            foe_zones_burst(self, &area.source, area.position, area.radius, area.damage);
        for (; area.period > 0 && area.next_at <= now && area.next_at < area.until; area.next_at += area.period)
            strike(self, &area.source, area.position, area.radius, area.damage, true);
        if (now < area.until) self->zones[kept++] = area;
    }
    self->flight.zones = kept;
}

void foe_zones_rouse_sleepers(combat* self)
{
    for (uint32_t i = 0; i < self->flight.zones; i++)
        foe_actors_rouse_near(self->actors, self->zones[i].position, self->zones[i].radius + 1, WORD_SHOT_NEAR);
}
