// The navmesh stops a radius short of every wall, so the distance to it cannot tell a point beside a wall from one
// just inside. Two rays do: one across from the nearest walkable point, and one down in search of a floor.
#include "levels/footing.h"

#include "levels/geometry.h"

/// Heights on a mesh are read off an editor's view, or guessed.
static const float height_allowance = 2.0F;
/// How much further than the body's radius a baked navmesh may stand back from a wall.
static const float bake_allowance = 0.75F;
/// A point on the very face of a wall, or the very edge of a floor, is on the floor.
static const float hair = 0.005F;

static bool find_ground(const foe_level* level, float radius, foe_vec3 point, foe_vec3* ground)
{
    foe_box bounds = foe_level_bounds(level);
    float everywhere = distance_between(point, bounds.min) + distance_between(bounds.min, bounds.max) + 1;
    return foe_level_nearest(level, radius, point, height_allowance, ground) == FOE_OK ||
           foe_level_nearest(level, radius, point, everywhere, ground) == FOE_OK;
}

foe_vec3 nearest_ground(const foe_level* level, float radius, foe_vec3 point)
{
    foe_vec3 ground;
    return level && find_ground(level, radius, point, &ground) ? ground : point;
}

bool is_over_level(const foe_level* level, foe_vec3 point)
{
    foe_box bounds = foe_level_bounds(level);
    return point.x >= bounds.min.x - hair && point.x <= bounds.max.x + hair && point.z >= bounds.min.z - hair &&
           point.z <= bounds.max.z + hair;
}

static footing footing_beside(const foe_level* level, foe_body_size body, foe_vec3 point, foe_vec3 ground)
{
    float gap = flat_distance_between(point, ground);
    float share = 1 - hair / gap;
    float shin = ground.y + body.step_height + 0.1F;
    foe_vec3 probe = {ground.x + (point.x - ground.x) * share, shin, ground.z + (point.z - ground.z) * share};
    if (foe_level_cast_ray(level, at_height(ground, shin), probe) < 1) return FOOTING_IN_WALL;
    if (foe_level_cast_ray(level, probe, at_height(probe, ground.y - height_allowance)) >= 1) return FOOTING_OUTSIDE;
    // In a square corner the navmesh is 1.42 radii away.
    return gap <= 1.5F * body.radius + bake_allowance ? FOOTING_GOOD : FOOTING_NO_ROOM;
}

footing footing_at(const foe_level* level, foe_body_size body, foe_vec3 point)
{
    if (!is_over_level(level, point)) return FOOTING_OUTSIDE;
    foe_vec3 ground;
    if (!find_ground(level, body.radius, point, &ground)) return FOOTING_NO_GROUND;
    if (point.y > ground.y + height_allowance) return FOOTING_ABOVE;
    if (point.y < ground.y - height_allowance) return FOOTING_BELOW;
    return flat_distance_between(point, ground) <= hair ? FOOTING_GOOD : footing_beside(level, body, point, ground);
}

const char* footing_text(footing verdict)
{
    static const char* const texts[] = {
        [FOOTING_GOOD] = "on the floor",
        [FOOTING_NO_GROUND] = "in a level that has no room anywhere for this body",
        [FOOTING_OUTSIDE] = "outside the floor",
        [FOOTING_IN_WALL] = "inside a box or wall",
        [FOOTING_ABOVE] = "too far above the ground",
        [FOOTING_BELOW] = "too far below the ground",
        [FOOTING_NO_ROOM] = "where this body has no room to stand",
    };
    return texts[verdict];
}
