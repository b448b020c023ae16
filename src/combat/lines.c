#include "combat/lines.h"

#include "combat/damage.h"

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

/// How far along its path something meets the body, which was moving too; or more than 1.
static float meeting(const foe_ray* path, float radius, const body* victim, const body_settings* size, float seconds)
{
    vec3 moved = victim->flags & BODY_TELEPORTED ? (vec3){0} : vec3_scale(victim->velocity, seconds);
    vec3 start = vec3_sub(path->from, vec3_sub(victim->position, moved));
    vec3 change = vec3_sub(vec3_sub(path->to, path->from), moved);

    foe_range span = {0, 1};
    clip(start.y, change.y, -radius, body_height(victim, size) + radius, &span);

    // Along the line of flight, the body's circle is an interval round the point of closest approach.
    vec3 line = vec3_direction(flat(change), (vec3){1, 0, 0});
    float half_chord_squared = square(size->radius + radius) - square(flat_cross(line, start));
    if (half_chord_squared < 0) return 2;
    float half_chord = sqrtf(half_chord_squared);
    clip(flat_dot(start, line), flat_dot(change, line), -half_chord, half_chord, &span);
    return span.min <= span.max ? span.min : 2;
}

uint32_t foe_line_first_body(const actors* cast, const hit_source* source, const foe_ray* path, float radius,
                             float seconds, float* share)
{
    float reach =
        0.5F * flat_distance(path->from, path->to) + radius + cast->largest_radius + cast->fastest_speed * seconds;
    neighbour_search search = foe_neighbours_near(&cast->crowd, vec3_lerp(path->from, path->to, 0.5F), reach, 0);

    uint32_t victim = NO_SLOT;
    for (const neighbour* near = neighbours_next(&search); near; near = neighbours_next(&search)) {
        if (!foe_damage_can_strike(cast, source, near->slot) || actor_is(cast, near->slot, BODY_SENSOR)) continue;
        float met = meeting(path, radius, &cast->bodies[near->slot], actor_size(cast, near->slot), seconds);
        if (met > *share || (met == *share && near->slot > victim)) continue;
        *share = met;
        victim = near->slot;
    }
    return victim;
}
