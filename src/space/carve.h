// Cutting blockers into a level's navmeshes, so that each polygon is wholly inside or outside each of them.
#pragma once

#include "space/level_parts.h"
#include "space/prism.h"

/// A level with those navmeshes and no triangles, or null if memory ran out. It covers the same ground.
foe_level* foe_carve(const foe_level* level, const prism* shapes, uint32_t count, const foe_allocator* allocator);

/// Raises the cost of each polygon of a carved navmesh that lies in the shape to at least `cost`.
void foe_carve_mark(const navmesh* mesh, const prism* shape, float cost, float* costs);
