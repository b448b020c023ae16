#pragma once

#include <foeman/detour.h>

#include <DetourNavMeshQuery.h>

/// Of the polygons along one path. No search visits more.
constexpr int longest_corridor = 65535;

struct foe_detour {
    foe_detour_def def;
    foe_navigation_def navigation;
    dtQueryFilter any_ground;
    dtNavMeshQuery query;
    dtNavMeshQuery short_query; ///< With few nodes, for whether a place can be reached.
    dtPolyRef corridor[longest_corridor];
};

/// Sets the callbacks of its `navigation`.
void foe_detour_connect(foe_detour* self);
