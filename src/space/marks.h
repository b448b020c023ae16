// What a world's blockers and links make of one navmesh. It is all derived, and a navigator only reads it.
//
// A closed polygon can be left but not entered, unless from another closed one: so whoever is caught in one walks out.
#pragma once

#include "space/navmesh.h"

#include <foeman/overlay.h>

/// As a polygon's cost.
#define CLOSED INFINITY

/// One direction of a link.
typedef struct nav_hop {
    nav_portal landing; ///< As a search sees it: a portal whose crossings are all at `to`.
    nav_point from, to;
    float cost; ///< In metres.
    uint32_t link, keys;
    uint32_t next_in_polygon, next_bridge;
} nav_hop;

typedef struct nav_marks {
    // For each polygon.
    float* costs;
    uint32_t* islands; ///< Each is numbered by one of its polygons. A closed polygon has that of a way out.
    uint32_t* first_hops;
    uint32_t* first_bridges; ///< By island: the hops that lead to another.

    nav_hop* hops;
    uint32_t hop_count;
} nav_marks;

/// Of a block that is aligned to 16 bytes.
size_t foe_marks_size(const navmesh* mesh, uint32_t link_capacity);

/// Lays them out in the block, with every polygon open at a cost of 1, and no hops.
void foe_marks_begin(nav_marks* self, const navmesh* mesh, void* block);

/// Once the costs are written, and before any hop is added.
void foe_marks_find_islands(nav_marks* self, const navmesh* mesh);

void foe_marks_add_hop(nav_marks* self, nav_point from, nav_point to, float cost, uint32_t link, uint32_t keys);

/// Whether links that need no more than these keys lead from one island to the other.
bool foe_marks_connect(const nav_marks* self, uint32_t keys, uint32_t from, uint32_t to);

static inline float marked_cost(const nav_marks* self, uint32_t polygon)
{
    return self ? self->costs[polygon] : 1;
}

static inline bool is_closed(const nav_marks* self, uint32_t polygon)
{
    return marked_cost(self, polygon) == CLOSED;
}

/// The highest cost of a polygon that can be walked into from this one.
static inline float cost_limit(const nav_marks* self, uint32_t polygon)
{
    return is_closed(self, polygon) ? CLOSED : FLT_MAX;
}

static inline bool is_wall(const nav_marks* self, const mesh_edge* edge, float limit)
{
    return edge->beyond == NO_INDEX || (self && self->costs[edge->beyond] > limit);
}

static inline uint32_t island_of(const navigator* ways, uint32_t polygon)
{
    return ways->marks ? ways->marks->islands[polygon] : ((const navmesh*)ways->data)->places[polygon].island;
}
