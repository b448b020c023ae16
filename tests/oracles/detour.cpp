#include "detour.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <unordered_map>
#include <vector>

namespace
{

template <typename Part> using owned = std::unique_ptr<Part, void (*)(Part*)>;

// The cells are those that the addon chooses, since coarser ones would close other gaps. The body is in cells.
constexpr float cell_size = 0.1F;
constexpr float cell_height = 0.025F;
constexpr int body_radius = 4;
constexpr int body_height = 72;
constexpr int body_step = 20;
constexpr float steepest_slope = 50;
constexpr int most_polygons = 65535;

std::array<float, 3> triple(foe_vec3 point)
{
    return {point.x, point.y, point.z};
}

/// A triangle is walkable whichever way it faces, so each is tried both ways round.
std::vector<unsigned char> mark_walkable(rcContext* log, const std::vector<float>& points, std::vector<int>& indices)
{
    const int count = static_cast<int>(indices.size() / 3);
    std::vector<unsigned char> areas(indices.size() / 3);
    for (int side = 0; side < 2; side++) {
        rcMarkWalkableTriangles(log, steepest_slope, points.data(), 3 * count, indices.data(), count, areas.data());
        for (size_t i = 0; i < indices.size(); i += 3) std::swap(indices[i], indices[i + 1]);
    }
    return areas;
}

bool find_ground(rcContext* log, const foe_vec3* vertices, int count, rcCompactHeightfield& ground)
{
    std::vector<int> indices(3 * static_cast<size_t>(count));
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<float> points;
    for (const int i : indices) points.insert(points.end(), {vertices[i].x, vertices[i].y, vertices[i].z});
    const std::vector<unsigned char> areas = mark_walkable(log, points, indices);

    float low[3];
    float high[3];
    rcCalcBounds(points.data(), 3 * count, low, high);
    const float margins[] = {cell_size, cell_height / 2, cell_size};
    for (int axis = 0; axis < 3; axis++) {
        low[axis] -= margins[axis];
        high[axis] += axis == 1 ? body_height * cell_height : cell_size;
    }
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low, high, cell_size, &width, &depth);

    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    if (!rcCreateHeightfield(log, *field, width, depth, low, high, cell_size, cell_height) ||
        !rcRasterizeTriangles(log, points.data(), 3 * count, indices.data(), areas.data(), count, *field, body_step))
        return false;
    rcFilterLowHangingWalkableObstacles(log, body_step, *field);
    rcFilterLedgeSpans(log, body_height, body_step, *field);
    rcFilterWalkableLowHeightSpans(log, body_height, *field);
    return rcBuildCompactHeightfield(log, body_height, body_step, *field, ground) &&
           rcErodeWalkableArea(log, body_radius, ground);
}

bool load(dtNavMesh& mesh, const rcPolyMesh& polygons, const rcPolyMeshDetail& detail)
{
    const std::vector<unsigned short> flags(static_cast<size_t>(polygons.npolys), 1);
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = flags.data();
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.detailMeshes = detail.meshes;
    params.detailVerts = detail.verts;
    params.detailVertsCount = detail.nverts;
    params.detailTris = detail.tris;
    params.detailTriCount = detail.ntris;
    params.walkableHeight = body_height * cell_height;
    params.walkableRadius = body_radius * cell_size;
    params.walkableClimb = body_step * cell_height;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    params.cs = cell_size;
    params.ch = cell_height;
    params.buildBvTree = true;

    unsigned char* data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA));
}

} // namespace

struct detour {
    owned<dtNavMesh> mesh{dtAllocNavMesh(), dtFreeNavMesh};
    owned<dtNavMeshQuery> query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    dtQueryFilter filter;
    std::unordered_map<uint64_t, uint64_t> flooded_from;
};

detour* detour_bake(const foe_vec3* vertices, int triangle_count)
{
    rcContext log(false);
    auto made = std::make_unique<detour>();
    const owned<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    const bool succeeded =
        find_ground(&log, vertices, triangle_count, *ground) && rcBuildDistanceField(&log, *ground) &&
        rcBuildRegions(&log, *ground, 0, 16, 400) && rcBuildContours(&log, *ground, 1.1F, 80, *outlines) &&
        rcBuildPolyMesh(&log, *outlines, DT_VERTS_PER_POLYGON, *polygons) &&
        rcBuildPolyMeshDetail(&log, *polygons, *ground, 1, 0.1F, *detail) && load(*made->mesh, *polygons, *detail) &&
        dtStatusSucceed(made->query->init(made->mesh.get(), most_polygons));
    return succeeded ? made.release() : nullptr;
}

void detour_free(detour* self)
{
    delete self;
}

uint64_t detour_polygon_at(const detour* self, foe_vec3 point)
{
    const float reach[] = {0.01F, body_step * cell_height, 0.01F};
    dtPolyRef polygon = 0;
    float nearest[3] = {};
    self->query->findNearestPoly(triple(point).data(), reach, &self->filter, &polygon, nearest);
    const bool holds = std::hypot(nearest[0] - point.x, nearest[2] - point.z) < 1e-3F;
    return holds && std::fabs(nearest[1] - point.y) <= reach[1] ? polygon : 0;
}

bool detour_floods_to(detour* self, uint64_t from, uint64_t to)
{
    if (self->flooded_from.count(from) == 0) {
        std::vector<dtPolyRef> found(most_polygons);
        const float anywhere[3] = {};
        int count = 0;
        self->query->findPolysAroundCircle(static_cast<dtPolyRef>(from), anywhere, 1e6F, &self->filter, found.data(),
                                           nullptr, nullptr, &count, most_polygons);
        for (size_t i = 0; i < static_cast<size_t>(count); i++) self->flooded_from[found[i]] = from;
    }
    return self->flooded_from.count(to) != 0 && self->flooded_from.at(to) == self->flooded_from.at(from);
}

bool detour_finds_path(const detour* self, foe_vec3 from, foe_vec3 to)
{
    const auto start = static_cast<dtPolyRef>(detour_polygon_at(self, from));
    const auto end = static_cast<dtPolyRef>(detour_polygon_at(self, to));
    std::array<dtPolyRef, 4096> path{};
    int count = 0;
    const dtStatus status = self->query->findPath(start, end, triple(from).data(), triple(to).data(), &self->filter,
                                                  path.data(), &count, static_cast<int>(path.size()));
    return status == DT_SUCCESS && path.at(static_cast<size_t>(count) - 1) == end;
}
