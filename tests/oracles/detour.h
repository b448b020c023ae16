// A Detour navmesh for the stock body, made by Recast's usual pipeline with none of our code, behind a few C functions.
#pragma once

#include <foeman/level.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct detour detour;

/// There are three vertices for each triangle. Null if it fails.
detour* detour_bake(const foe_vec3* vertices, int triangle_count);
void detour_free(detour* self);

/// The polygon that holds the point, seen from above, within a step of its height; or 0.
uint64_t detour_polygon_at(const detour* self, foe_vec3 point);

/// Whether Detour's flood from one polygon meets the other. Each flood is run once, and kept.
bool detour_floods_to(detour* self, uint64_t from, uint64_t to);

/// Whether Detour finds a whole path.
bool detour_finds_path(const detour* self, foe_vec3 from, foe_vec3 to);

#ifdef __cplusplus
}
#endif
