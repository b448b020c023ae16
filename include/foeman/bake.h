// Baking a level from any triangle mesh, with Recast. This is an addon: link foeman::bake.
//
// Baking is not promised to give the same bits on every platform. Bake once, and ship what foe_level_save writes.
#pragma once

#include <foeman/level.h>

typedef struct foe_bake_def {
    uint32_t size;
    /// In metres, with Y up. All of it blocks sight and shots. Triangles may face either way, or have no area.
    const foe_vec3* vertices;
    const uint32_t* indices; ///< Three for each triangle.
    int vertex_count, triangle_count;
    /// As in foe_level_def: one navmesh for each, or one for the stock body if there are none.
    const foe_body_size* bodies;
    int body_count;
    /// The side of the cells in which the mesh is sampled. Smaller ones find narrower ways, and take longer.
    /// The default, 0, chooses one to suit each body.
    float cell_size;
    float max_slope; ///< The steepest ground that is walkable, in degrees. Default 50.
    /// A mesh whose floor seems to face along Z is refused as having Z up, unless this is set.
    bool is_known_upright;
    /// For the level and the addon's own work. Recast has one allocator for the whole process, which is left alone.
    foe_allocator allocator;
} foe_bake_def;

FOE_API void foe_bake_def_init(foe_bake_def* def, size_t size);

/// Fails with FOE_BAD_DATA if the mesh has no walkable ground or is too large to sample, and says the likely cause.
FOE_API foe_status foe_bake(const foe_bake_def* def, foe_level** level, foe_error* error);
