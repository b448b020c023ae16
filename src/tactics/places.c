#include "tactics/places.h"

#include "actor/tags.h"

enum { MOST_SAMPLES = 6 };

#define WALL_MARGIN 0.15F

static vec3 walk_short_of_walls(const navigator* ways, nav_point from, vec3 goal)
{
    nav_point reached = from;
    if (from.polygon == 0 || ways->methods->walk(ways, from, goal, &reached)) return reached.at;
    float distance = flat_distance(from.at, reached.at);
    return distance > WALL_MARGIN ? vec3_lerp(from.at, reached.at, 1 - WALL_MARGIN / distance) : from.at;
}

vec3 foe_places_towards(const actors* cast, uint32_t slot, vec3 goal)
{
    return walk_short_of_walls(cast->navigators[slot], cast->bodies[slot].ground, goal);
}

vec3 foe_places_sliding(const actors* cast, uint32_t slot, vec3 goal)
{
    const navigator* ways = cast->navigators[slot];
    nav_point here = cast->bodies[slot].ground;
    return here.polygon != 0 ? ways->methods->slide(ways, here, goal).at : here.at;
}

bool foe_places_straight_walk(const actors* cast, uint32_t slot, nav_point from, vec3 goal, float slack)
{
    if (from.polygon == 0) return false;
    const navigator* ways = cast->navigators[slot];
    nav_point reached;
    ways->methods->walk(ways, from, goal, &reached);
    return flat_distance(reached.at, goal) <= slack && fabsf(reached.at.y - goal.y) <= actor_size(cast, slot)->height;
}

static vec3 in_disc(vec3 centre, float radius, random_stream dice)
{
    rotation bearing = foe_rotation(random_between(dice, -PI, PI));
    float distance = radius * sqrtf(random_unit(dice));
    return vec3_along(centre, (vec3){bearing.cos, 0, bearing.sin}, distance);
}

vec3 foe_places_beside(const actors* cast, uint32_t slot, vec3 centre, vec3 goal)
{
    const navigator* ways = cast->navigators[slot];
    nav_point middle;
    return ways->methods->nearest(ways, centre, NAV_REACH, &middle) ? walk_short_of_walls(ways, middle, goal) : centre;
}

vec3 foe_places_in_room(const actors* cast, uint32_t slot, vec3 centre, float radius, random_stream dice)
{
    return foe_places_beside(cast, slot, centre, in_disc(centre, radius, dice));
}

vec3 foe_places_in_area(const actors* cast, uint32_t slot, const foe_area* area, point_pick pick, int samples,
                        random_stream dice)
{
    navigator own = foe_tags_navigator(cast, slot);
    const navigator* ways = &own;
    nav_point here = cast->bodies[slot].ground;
    vec3 best = area->centre;
    float best_merit = -FLT_MAX;
    for (int i = 0; i < samples && here.polygon != 0; i++) {
        nav_point found;
        if (!ways->methods->nearest(ways, area_sample(area, dice), NAV_REACH + area->half_size.y, &found)) continue;
        if (area_distance(area, found.at) > 0 || !ways->methods->reachable(ways, here, found)) continue;
        if (pick == PICK_RANDOM) return found.at;

        float merit = vec3_distance(here.at, found.at) * (pick == PICK_FARTHEST ? 1.0F : -1.0F);
        if (merit <= best_merit) continue;
        best = found.at;
        best_merit = merit;
    }
    return best;
}

vec3 foe_places_reachable(const actors* cast, uint32_t slot, vec3 centre, float radius, random_stream dice)
{
    navigator own = foe_tags_navigator(cast, slot);
    const navigator* ways = &own;
    nav_point here = cast->bodies[slot].ground;
    for (int i = 0; i < MOST_SAMPLES && here.polygon != 0; i++) {
        nav_point found;
        if (!ways->methods->nearest(ways, in_disc(centre, radius, dice), NAV_REACH, &found)) continue;
        if (flat_distance(found.at, centre) <= radius && ways->methods->reachable(ways, here, found)) return found.at;
    }
    return centre;
}

vec3 foe_places_in_ring(const actors* cast, uint32_t slot, vec3 centre, foe_range distance, random_stream dice)
{
    navigator own = foe_tags_navigator(cast, slot);
    const navigator* ways = &own;
    nav_point here = cast->bodies[slot].ground;
    vec3 fallback = centre;
    for (int i = 0; i < 4 * MOST_SAMPLES; i++) {
        rotation bearing = foe_rotation(random_between(dice, -PI, PI));
        vec3 sample =
            vec3_along(centre, (vec3){bearing.cos, 0, bearing.sin}, random_between(dice, distance.min, distance.max));
        nav_point found;
        if (!ways->methods->nearest(ways, sample, NAV_REACH, &found)) continue;
        if (here.polygon != 0 && ways->methods->reachable(ways, here, found)) return found.at;
        fallback = found.at;
    }
    return fallback;
}
