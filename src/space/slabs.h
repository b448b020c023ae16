// Slabs: level rectangles along the axes, held as boxes with no height. The ground of box and grid levels is worked
// out in slabs, because adding and subtracting them needs only comparisons, and so is exact.
#pragma once

#include "space/polygon_mesh.h"

static inline uint32_t box_count_of(const buffer* boxes)
{
    return (uint32_t)(boxes->size / sizeof(foe_box));
}

/// Working memory, to be used for many operations and then freed.
typedef struct slab_sweep {
    buffer order, borders, open, opening;
} slab_sweep;

slab_sweep foe_sweep_create(const foe_allocator* allocator);
void foe_sweep_free(slab_sweep* sweep);

/// The first `kept_count` boxes are slabs at one height. Appends to `result` what they cover and, in plan, the other
/// boxes do not, as strips that are as long in x as they can be. False if memory ran out.
bool foe_slabs_combine(slab_sweep* sweep, const foe_box* boxes, uint32_t count, uint32_t kept_count, buffer* result);

/// Replaces slabs, which may overlap, by such strips for each height. False if memory ran out, now or earlier.
bool foe_slabs_unite(buffer* slabs);

/// Adds a polygon for each.
void foe_slabs_to_mesh(const buffer* slabs, polygon_mesh* mesh);

/// Replaces slabs that do not overlap by the parts of them that are at least `radius` from any wall or drop. False if
/// memory ran out.
bool foe_slabs_erode(buffer* slabs, float radius, float step_height);
