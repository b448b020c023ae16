// Recast's pipeline behind one C function.
#pragma once

#include <foeman/level.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { RECAST_MOST_CORNERS = 6 };

typedef struct recast_job {
    foe_triangles mesh;
    const uint8_t* is_walkable; ///< For each triangle.
    foe_box bounds;
    float cell_size, cell_height;
    int radius, height, step_height; ///< In cells.
    int smallest_island;             ///< In square cells.
    int longest_wall;                ///< In cells. No polygon is longer along an axis either.
    float wall_error;                ///< How far a wall may stray from the cells that it outlines, in cells.
    float detail_spacing, detail_error;
} recast_job;

/// A convex polygon and its height detail. It lasts as long as the result.
typedef struct recast_polygon {
    const float* vertices;    ///< Three coordinates each. The polygon's corners come first.
    const uint8_t* triangles; ///< Four bytes each, of which the first three are vertices.
    uint32_t corner_count, vertex_count, triangle_count;
} recast_polygon;

typedef struct recast_result recast_result;

/// On success, `*result` must be freed. FOE_BAD_DATA comes with Recast's own words in `reason`.
/// FOE_FULL means that there are more cells of ground than Recast can number.
foe_status foe_recast_run(const recast_job* job, recast_result** result, char* reason, size_t reason_size);
void foe_recast_free(recast_result* result);

uint32_t foe_recast_polygon_count(const recast_result* result);
recast_polygon foe_recast_polygon(const recast_result* result, uint32_t index);

#ifdef __cplusplus
}
#endif
