// What the rest of the library sees of a level. Each function takes a null level as open ground.
#pragma once

#include "space/navigator.h"

/// Takes one more hold on the level, for foe_level_release to give up.
void foe_level_retain(foe_level* level);

/// For a body of that size. On open ground every point is walkable at its own height, a slide or a walk keeps the
/// height that it started at, and every path is a straight line. It lasts as long as the level.
const navigator* foe_level_navigator(const foe_level* level, float radius, float height);

/// Whether any triangle lies on the segment. Cheaper than finding the first.
bool foe_level_blocks(const foe_level* level, vec3 from, vec3 to);

/// As foe_level_cast_ray, for a caller that has already set the floating-point mode and checked its numbers.
float foe_level_first_hit(const foe_level* level, vec3 from, vec3 to);
