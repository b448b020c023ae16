// The search over portals, which finds the polygons that a path should cross.
#pragma once

#include "space/marks.h"

/// Of a block that is aligned to 16 bytes. What it holds beforehand makes no difference.
size_t foe_search_scratch_size(const navmesh* mesh, uint32_t hop_capacity);

/// The portals to pass, in order, each as the edge of the polygon that it leaves. They are held in the scratch.
typedef struct corridor {
    const uint32_t* edges;
    uint32_t count;
    float cost;         ///< Of the whole way.
    const nav_hop* hop; ///< The first that the way takes, or null. The portals lead to its start.
    float cost_beyond;  ///< From the start of that.
} corridor;

/// `to` must be reachable. If the navigator is sharing, its scratch must be twice the usual size.
corridor foe_search_corridor(const navigator* ways, void* scratch, nav_point from, nav_point to);

/// Measures the way from a point to every portal of its island, and writes it as that landmark's bearings.
void foe_search_bearings(navmesh* mesh, void* scratch, nav_point from, uint32_t landmark);
