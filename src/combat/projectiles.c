#include "combat/projectiles.h"

#include "combat/abilities.h"
#include "combat/damage.h"

#include <string.h>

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
    self->flight.launched++;
    self->projectiles[self->flight.in_flight++] = (projectile){
        .source = foe_abilities_source(self, run),
        .target = run->target,
        .position = muzzle,
        .velocity = vec3_scale(line_of_fire(shooter, vec3_sub(run->aim, muzzle)), shot->speed),
        .damage = shot->damage,
        .radius = shot->radius,
        .range_left = shot->range,
        .serial = self->flight.launched,
    };
}

/// Narrows the span of shares over which `start + share * change` lies between `low` and `high`.
static void clip(float start, float change, float low, float high, foe_range* span)
{
    if (fabsf(change) < 1e-9F) {
        if (start < low || start > high) span->max = -1;
        return;
    }
    float at_low = (low - start) / change;
    float at_high = (high - start) / change;
    span->min = max_float(span->min, min_float(at_low, at_high));
    span->max = min_float(span->max, max_float(at_low, at_high));
}

/// How far along its step the shot meets the body, which was moving too; or more than 1.
static float meeting(const projectile* shot, const foe_ray* path, const body* victim, const body_settings* size,
                     float seconds)
{
    vec3 moved = victim->flags & BODY_TELEPORTED ? (vec3){0} : vec3_scale(victim->velocity, seconds);
    vec3 start = vec3_sub(path->from, vec3_sub(victim->position, moved));
    vec3 change = vec3_sub(vec3_sub(path->to, path->from), moved);

    foe_range span = {0, 1};
    clip(start.y, change.y, -shot->radius, body_height(victim, size) + shot->radius, &span);

    // Along the line of flight, the body's circle is an interval round the point of closest approach.
    vec3 line = vec3_direction(flat(change), (vec3){1, 0, 0});
    float half_chord_squared = square(size->radius + shot->radius) - square(flat_cross(line, start));
    if (half_chord_squared < 0) return 2;
    float half_chord = sqrtf(half_chord_squared);
    clip(flat_dot(start, line), flat_dot(change, line), -half_chord, half_chord, &span);
    return span.min <= span.max ? span.min : 2;
}

/// Adds a hit if it meets a body before `wall`, its share of the way to the first wall.
static bool strike(combat* self, const projectile* shot, const foe_ray* path, float wall, float seconds)
{
    const actors* cast = self->actors;
    float reach = 0.5F * flat_distance(path->from, path->to) + shot->radius + cast->largest_radius +
                  cast->fastest_speed * seconds;
    neighbour_search search = foe_neighbours_near(&cast->crowd, vec3_lerp(path->from, path->to, 0.5F), reach, 0);

    uint32_t victim = NO_SLOT;
    float soonest = wall;
    for (const neighbour* near = neighbours_next(&search); near; near = neighbours_next(&search)) {
        if (!foe_damage_can_strike(cast, &shot->source, near->slot)) continue;
        float share = meeting(shot, path, &cast->bodies[near->slot], actor_size(cast, near->slot), seconds);
        if (share > soonest || (share == soonest && near->slot > victim)) continue;
        soonest = share;
        victim = near->slot;
    }
    if (victim == NO_SLOT) return false;

    hit landed = {shot->source, victim, shot->damage, vec3_lerp(path->from, path->to, soonest),
                  vec3_direction(shot->velocity, (vec3){0})};
    foe_buffer_append(&self->hits, &landed, sizeof landed);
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
            float time = min_float(seconds, shot->range_left / vec3_length(shot->velocity));
            paths[i] = (foe_ray){shot->position,     vec3_along(shot->position, shot->velocity, time),
                                 shot->source.actor, shot->target,
                                 FOE_RAY_SHOT,       0};
        }
        foe_rays_cast(self->rays, paths, fractions, count);

        for (uint32_t i = 0; i < count; i++) {
            projectile shot = self->projectiles[first + i];
            bool has_struck = strike(self, &shot, &paths[i], fractions[i], seconds);
            shot.position = paths[i].to;
            shot.range_left -= vec3_length(shot.velocity) * seconds;
            if (!has_struck && fractions[i] >= 1 && shot.range_left > 0) self->projectiles[kept++] = shot;
        }
    }
    self->flight.in_flight = kept;
}
