// What a level is made of, for the files that make, store and query one.
#pragma once

#include "space/navmesh.h"
#include "space/solid.h"

#include <stdatomic.h>

/// Of vertices, triangles, polygons or edges in one mesh. Three times as many still fit an `int`, with bits to spare.
enum { MOST_ELEMENTS = 1 << 26 };

struct foe_level {
    atomic_uint holds;
    foe_allocator allocator;
    foe_box bounds;
    solid_mesh solid;
    uint32_t navmesh_count;
    navmesh navmeshes[FOE_MAX_BODIES];
};

/// Clears `*level`, and reads and checks the caller's def. If that has no bodies, `def` gets the stock one.
foe_status foe_level_read_def(foe_level_def* def, const foe_level_def* given, foe_level** level, foe_error* error);

bool foe_body_is_valid(foe_body_size body);

/// With no triangles and no navmeshes. Null if memory ran out.
foe_level* foe_level_create(const foe_allocator* allocator);

/// Returns it empty, for the caller to fill. There must be room.
navmesh* foe_level_add_navmesh(foe_level* level, foe_body_size body);

/// Adds a navmesh for the body, from slabs of ground that have headroom for it and do not overlap. They are changed.
foe_status foe_level_add_slabs(foe_level* level, foe_body_size body, buffer* slabs, foe_error* error);

/// The end of every way of making a level. If `status` is FOE_OK, it derives what queries need and hands the level
/// over in `*result`. On any failure it releases the level.
foe_status foe_level_finish(foe_level* level, foe_status status, foe_level** result, foe_error* error);

/// The one that a body of that size walks on, or null if the level is null or has none.
const navmesh* foe_level_navmesh(const foe_level* level, float radius, float height);
