#include "combat/projectiles.h"

#include "combat/abilities.h"
#include "combat/damage.h"
#include "combat/lines.h"
#include "combat/stance.h"
#include "combat/zones.h"

#include <string.h>

#define SHORTEST_LOB 0.3F   // Seconds.
#define BURST_STANDOFF 0.2F // Metres short of what it struck, so that this does not shield everyone.
#define LARGE_BODY 3.0F     // Metres.

/// A shooter who has not finished turning cannot shoot over its shoulder, and so misses.
static vec3 line_of_fire(const body* shooter, vec3 offset)
{
    static const rotation widest = {0.8660254F, 0.5F}; // 30 degrees.
    float distance = flat_length(offset);
    if (flat_dot(offset, shooter->facing) < widest.cos * distance) {
        rotation turn = {widest.cos, flat_cross(shooter->facing, offset) < 0 ? -widest.sin : widest.sin};
        offset = vec3_raised(vec3_scale(flat_rotate(shooter->facing, turn), distance), offset.y);
    }
    return vec3_direction(offset, shooter->facing);
}

static projectile aim_shot(const combat* self, const ability_run* run, const projectile_effect* shot, int index)
{
    uint32_t user = id_slot(run->user);
    const body* shooter = &self->actors->bodies[user];
    vec3 offset = foe_stance_line_of_aim(self, run, (uint32_t)index);
    rotation fanned =
        foe_rotation(shot->count > 1 ? radians(shot->fan) * ((float)index / (float)(shot->count - 1) - 0.5F) : 0);
    projectile flying = {
        .source = run_source(self, run),
        .target = run->target,
        .position = body_eyes(shooter, actor_size(self->actors, user)),
        .velocity = vec3_scale(flat_rotate(line_of_fire(shooter, offset), fanned), shot->speed),
        .damage = foe_abilities_scale(self, user, shot->damage),
        .radius = shot->radius,
        .burst = shot->burst,
        .time_left = shot->range / shot->speed,
    };
    if (shot->lob == 0) return flying;

    // Half-way, it is `lob` above the straight line. It ends as it gets there, since open ground would not stop it.
    float distance = min_float(flat_length(offset), shot->range);
    flying.time_left = max_float(distance / shot->speed, SHORTEST_LOB);
    flying.gravity = 8 * shot->lob / square(flying.time_left);
    flying.velocity = vec3_scale(flat_rotate(line_of_fire(shooter, flat(offset)), fanned), distance / flying.time_left);
    flying.velocity.y = (offset.y - run->aim_height) / flying.time_left + 0.5F * flying.gravity * flying.time_left;
    return flying;
}

void foe_projectiles_launch(combat* self, const ability_run* run, const projectile_effect* shot, int index)
{
    uint32_t user = id_slot(run->user);
    projectile flying = aim_shot(self, run, shot, index);
    foe_actors_emit(self->actors, FOE_EVENT_SHOT, user)->shot =
        (foe_shot_event){flying.target, flying.position, flying.velocity, flying.source.ability, flying.damage,
                         flying.radius, flying.burst,    flying.gravity,  flying.time_left};
    if (actor_is(self->actors, user, FOE_GAME_FINDS_HITS)) return;

    if (self->flight.in_flight == self->limits.projectiles) {
        foe_actors_warn(self->actors, user, FOE_WARNING_PROJECTILES_FULL, flying.source.ability);
        memmove(self->projectiles, self->projectiles + 1, --self->flight.in_flight * sizeof(projectile));
    }
    flying.serial = ++self->flight.launched;
    self->projectiles[self->flight.in_flight++] = flying;
}

void foe_projectiles_rouse_sleepers(combat* self, float seconds)
{
    for (uint32_t i = 0; i < self->flight.in_flight; i++) {
        const projectile* shot = &self->projectiles[i];
        float reach = flat_length(shot->velocity) * seconds + shot->burst + shot->radius + LARGE_BODY;
        foe_actors_rouse_near(self->actors, shot->position, reach, WORD_SHOT_NEAR);
    }
}

/// True if its flight is over. `wall` is its share of the way to the first wall.
static bool advance(combat* self, projectile* shot, const foe_ray* path, float wall, float seconds)
{
    float share = wall;
    uint32_t victim = foe_line_first_body(self->actors, &shot->source, path, shot->radius, seconds, &share);
    vec3 direction = vec3_direction(shot->velocity, (vec3){0});
    shot->position = vec3_lerp(path->from, path->to, share);
    shot->velocity.y -= shot->gravity * seconds;
    shot->time_left -= seconds;
    if (victim == NO_SLOT && wall >= 1 && shot->time_left > 0) return false;

    if (shot->burst > 0) {
        foe_zones_burst(self, &shot->source, vec3_along(shot->position, direction, -BURST_STANDOFF), shot->burst,
                        shot->damage);
    } else if (victim != NO_SLOT) {
        foe_damage_deal(self, &shot->source, victim, shot->damage, shot->position, direction);
    }
    return true;
}

void foe_projectiles_fly(combat* self)
{
    float seconds = self->actors->step;
    if (seconds == 0) return;

    uint32_t kept = 0;
    for (uint32_t first = 0; first < self->flight.in_flight; first += RAY_BATCH) {
        uint32_t left = self->flight.in_flight - first;
        uint32_t count = left < RAY_BATCH ? left : RAY_BATCH;
        foe_ray paths[RAY_BATCH];
        float fractions[RAY_BATCH];
        for (uint32_t i = 0; i < count; i++) {
            const projectile* shot = &self->projectiles[first + i];
            float time = min_float(seconds, shot->time_left);
            vec3 end =
                vec3_raised(vec3_along(shot->position, shot->velocity, time), -0.5F * shot->gravity * square(time));
            paths[i] = (foe_ray){shot->position, end, shot->source.actor, shot->target, FOE_RAY_SHOT, 0};
        }
        foe_rays_cast(self->rays, paths, fractions, count);

        for (uint32_t i = 0; i < count; i++) {
            projectile shot = self->projectiles[first + i];
            if (!advance(self, &shot, &paths[i], fractions[i], seconds)) self->projectiles[kept++] = shot;
        }
    }
    self->flight.in_flight = kept;
}
