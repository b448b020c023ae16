#include "combat/projectiles.h"

#include "combat/abilities.h"
#include "combat/bursts.h"
#include "combat/lines.h"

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

void foe_projectiles_launch(combat* self, const ability_run* run, const projectile_effect* shot)
{
    uint32_t user = id_slot(run->user);
    if (self->flight.in_flight == self->limits.projectiles) {
        foe_actors_warn(self->actors, user, FOE_WARNING_PROJECTILES_FULL, self->abilities->names[run->ability]);
        memmove(self->projectiles, self->projectiles + 1, --self->flight.in_flight * sizeof(projectile));
    }

    const body* shooter = &self->actors->bodies[user];
    vec3 muzzle = body_eyes(shooter, actor_size(self->actors, user));
    vec3 offset = vec3_sub(run->aim, muzzle);
    self->flight.launched++;
    projectile* flying = &self->projectiles[self->flight.in_flight++];
    *flying = (projectile){
        .source = foe_abilities_source(self, run),
        .target = run->target,
        .position = muzzle,
        .velocity = vec3_scale(line_of_fire(shooter, offset), shot->speed),
        .damage = shot->damage,
        .radius = shot->radius,
        .burst = shot->burst,
        .time_left = shot->range / shot->speed,
        .serial = self->flight.launched,
    };
    if (shot->lob == 0) return;

    // Half-way, it is `lob` above the straight line. It ends as it gets there, since open ground would not stop it.
    float time = max_float(min_float(flat_length(offset), shot->range) / shot->speed, SHORTEST_LOB);
    flying->gravity = 8 * shot->lob / square(time);
    flying->velocity =
        vec3_scale(line_of_fire(shooter, flat(offset)), min_float(flat_length(offset), shot->range) / time);
    flying->velocity.y = (offset.y - run->aim_height) / time + 0.5F * flying->gravity * time;
    flying->time_left = time;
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
        foe_burst(self, &shot->source, vec3_along(shot->position, direction, -BURST_STANDOFF), shot->burst,
                  shot->damage);
    } else if (victim != NO_SLOT) {
        foe_buffer_append(&self->hits, &(hit){shot->source, victim, shot->damage, shot->position, direction},
                          sizeof(hit));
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
