#include "detour/tiles.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace
{

template <typename Part> using owned = std::unique_ptr<Part, void (*)(Part*)>;

constexpr float cell = 0.2F;
constexpr float cell_height = 0.05F;

// In cells.
constexpr int radius = 2;
constexpr int height = 36;
constexpr int climb = 10;
constexpr int border = radius + 3;
constexpr int side = 100 + 2 * border;

constexpr unsigned short ground_flag = 1;
constexpr unsigned short connection_flag = 2;

bool find_ground(rcContext* log, const foe_level* level, int column, int row, rcCompactHeightfield& ground)
{
    const float low[] = {static_cast<float>(column * TILE_SIDE) - border * cell, -1,
                         static_cast<float>(row * TILE_SIDE) - border * cell};
    const float high[] = {low[0] + side * cell, 10, low[2] + side * cell};
    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    if (!rcCreateHeightfield(log, *field, side, side, low, high, cell, cell_height)) return false;

    const foe_triangles solid = foe_level_solid(level);
    const std::vector<int> indices(solid.indices, solid.indices + ptrdiff_t{3} * solid.triangle_count);
    const std::vector<unsigned char> areas(static_cast<size_t>(solid.triangle_count), RC_WALKABLE_AREA);
    if (!rcRasterizeTriangles(log, &solid.vertices->x, solid.vertex_count, indices.data(), areas.data(),
                              solid.triangle_count, *field, climb))
        return false;
    rcFilterLedgeSpans(log, height, climb, *field);
    rcFilterWalkableLowHeightSpans(log, height, *field);
    return rcBuildCompactHeightfield(log, height, climb, *field, ground) && rcErodeWalkableArea(log, radius, ground);
}

dtNavMeshCreateParams describe(const rcPolyMesh& mesh, const rcPolyMeshDetail& detail)
{
    dtNavMeshCreateParams tile{};
    tile.verts = mesh.verts;
    tile.vertCount = mesh.nverts;
    tile.polys = mesh.polys;
    tile.polyAreas = mesh.areas;
    tile.polyFlags = mesh.flags;
    tile.polyCount = mesh.npolys;
    tile.nvp = mesh.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.walkableHeight = height * cell_height;
    tile.walkableRadius = radius * cell;
    tile.walkableClimb = climb * cell_height;
    tile.cs = cell;
    tile.ch = cell_height;
    tile.buildBvTree = true;
    rcVcopy(tile.bmin, mesh.bmin);
    rcVcopy(tile.bmax, mesh.bmax);
    return tile;
}

} // namespace

dtNavMesh* create_navmesh(void)
{
    const dtNavMeshParams layout = {{0, 0, 0}, TILE_SIDE, TILE_SIDE, 32, 1024};
    dtNavMesh* navmesh = dtAllocNavMesh();
    navmesh->init(&layout);
    return navmesh;
}

void destroy_navmesh(dtNavMesh* navmesh)
{
    dtFreeNavMesh(navmesh);
}

bool stream_in(dtNavMesh* navmesh, const foe_level* level, const connection* ladder, int column, int row)
{
    rcContext log(false);
    const owned<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    if (!find_ground(&log, level, column, row, *ground) || !rcBuildRegionsMonotone(&log, *ground, border, 8, 400) ||
        !rcBuildContours(&log, *ground, 1, 0, *outlines) ||
        !rcBuildPolyMesh(&log, *outlines, DT_VERTS_PER_POLYGON, *mesh) ||
        !rcBuildPolyMeshDetail(&log, *mesh, *ground, 2, 0.1F, *detail))
        return false;
    std::fill_n(mesh->flags, mesh->npolys, ground_flag);

    dtNavMeshCreateParams tile = describe(*mesh, *detail);
    tile.tileX = column;
    tile.tileY = row;
    const connection way = ladder != nullptr ? *ladder : connection{};
    const float ends[] = {way.from.x, way.from.y, way.from.z, way.to.x, way.to.y, way.to.z};
    const unsigned char area = LADDER_AREA;
    const unsigned char both_ways = DT_OFFMESH_CON_BIDIR;
    tile.offMeshConVerts = ends;
    tile.offMeshConRad = &tile.walkableRadius;
    tile.offMeshConFlags = &connection_flag;
    tile.offMeshConAreas = &area;
    tile.offMeshConDir = &both_ways;
    tile.offMeshConUserID = &way.user_id;
    tile.offMeshConCount = ladder != nullptr ? 1 : 0;

    unsigned char* data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&tile, &data, &size) &&
           dtStatusSucceed(navmesh->addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr));
}

bool stream_out(dtNavMesh* navmesh, int column, int row)
{
    return dtStatusSucceed(navmesh->removeTile(navmesh->getTileRefAt(column, row, 0), nullptr, nullptr));
}

unsigned user_id_of(const dtNavMesh* navmesh, foe_link link)
{
    const dtOffMeshConnection* found = navmesh->getOffMeshConnectionByRef(static_cast<dtPolyRef>(link));
    return found != nullptr ? found->userId : 0;
}

const dtQueryFilter* filter_without_connections(void)
{
    static dtQueryFilter filter;
    filter.setExcludeFlags(connection_flag);
    return &filter;
}
