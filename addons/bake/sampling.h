// Deciding how Recast should sample a mesh for one body, and explaining why a mesh cannot be baked.
#pragma once

#include "recast_shim.h"

#include <foeman/bake.h>

/// Marks the triangles that are level enough to stand on, whichever way they face.
void foe_bake_mark_walkable(const foe_bake_def* def, uint8_t* is_walkable);

/// Fails if the mesh seems to have Z up. Such a mesh would bake without complaint, with its walls for floors.
foe_status foe_bake_check_upright(const foe_bake_def* def, foe_box bounds, foe_error* error);

/// Fills in the job's bounds and settings, or fails if the mesh is too large to sample.
foe_status foe_bake_plan(const foe_bake_def* def, foe_box bounds, foe_body_size body, recast_job* job,
                         foe_error* error);

/// Fails with the likeliest reason why Recast found no ground.
foe_status foe_bake_explain_no_ground(const foe_bake_def* def, foe_box bounds, foe_body_size body, foe_error* error);

foe_status foe_bake_explain_too_large(foe_box bounds, float cell_size, foe_error* error);
