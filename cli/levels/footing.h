// Whether a point that a designer wrote is on the level.
#pragma once

#include <foeman/level.h>

typedef enum footing {
    FOOTING_GOOD,
    FOOTING_NO_GROUND, ///< The body can stand nowhere in the level.
    FOOTING_OUTSIDE,
    FOOTING_IN_WALL,
    FOOTING_ABOVE,
    FOOTING_BELOW,
    FOOTING_NO_ROOM,
} footing;

/// A point on the floor is good even if it is too near a wall or an edge for the body's centre.
footing footing_at(const foe_level* level, foe_body_size body, foe_vec3 point);

/// Completes "the point is ...".
const char* footing_text(footing verdict);

/// The nearest walkable point, however far. It is `point` itself if there is none, or `level` is null.
foe_vec3 nearest_ground(const foe_level* level, float radius, foe_vec3 point);

bool is_over_level(const foe_level* level, foe_vec3 point);
