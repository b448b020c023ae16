#include "tactics/places.h"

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

vec3 foe_places_in_room(const actors* cast, uint32_t slot, vec3 centre, float radius, random_stream dice)
{
    const navigator* ways = cast->navigators[slot];
    nav_point middle;
    if (!ways->methods->nearest(ways, centre, NAV_REACH, &middle)) return centre;
    return walk_short_of_walls(ways, middle, in_disc(middle.at, radius, dice));
}

vec3 foe_places_reachable(const actors* cast, uint32_t slot, vec3 centre, float radius, random_stream dice)
{
    const navigator* ways = cast->navigators[slot];
    nav_point here = cast->bodies[slot].ground;
    for (int i = 0; i < MOST_SAMPLES && here.polygon != 0; i++) {
        nav_point found;
        if (!ways->methods->nearest(ways, in_disc(centre, radius, dice), NAV_REACH, &found)) continue;
        if (flat_distance(found.at, centre) <= radius && ways->methods->reachable(ways, here, found)) return found.at;
    }
    return centre;
}
