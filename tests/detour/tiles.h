// A game's tiled navmesh, made from a level's solid triangles.
#pragma once

#include <foeman/detour.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TILE_SIDE = 20, TILES_ACROSS = 5, LADDER_AREA = 7 };

typedef struct connection {
    foe_vec3 from, to;
    unsigned user_id;
} connection;

/// With no tiles yet.
dtNavMesh* create_navmesh(void);
void destroy_navmesh(dtNavMesh* navmesh);

/// The connection is optional, goes both ways, and has LADDER_AREA.
bool stream_in(dtNavMesh* navmesh, const foe_level* level, const connection* ladder, int column, int row);
bool stream_out(dtNavMesh* navmesh, int column, int row);

/// Zero if that is not a connection.
unsigned user_id_of(const dtNavMesh* navmesh, foe_link link);

/// Lets through every polygon but those of connections.
const dtQueryFilter* filter_without_connections(void);

#ifdef __cplusplus
}
#endif
