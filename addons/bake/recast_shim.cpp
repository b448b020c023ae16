#include "recast_shim.h"

#include <Recast.h>

#include <cstdio>
#include <cstring>
#include <memory>
#include <new>

namespace
{

template <typename Part> using owned = std::unique_ptr<Part, void (*)(Part*)>;

/// Keeps Recast's first complaint.
class error_log final : public rcContext
{
  public:
    error_log(char* buffer, size_t capacity) : text(buffer), size(capacity)
    {
        text[0] = '\0';
    }

  private:
    void doLog(const rcLogCategory category, const char* message, const int length) override
    {
        if (category == RC_LOG_ERROR && text[0] == '\0') std::snprintf(text, size, "%.*s", length, message);
    }

    char* text;
    size_t size;
};

bool rasterise(rcContext* log, const recast_job& job, rcHeightfield& field)
{
    const float low[] = {job.bounds.min.x, job.bounds.min.y, job.bounds.min.z};
    const float high[] = {job.bounds.max.x, job.bounds.max.y, job.bounds.max.z};
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low, high, job.cell_size, &width, &depth);
    if (!rcCreateHeightfield(log, field, width, depth, low, high, job.cell_size, job.cell_height)) return false;

    for (size_t i = 0; i < static_cast<size_t>(job.mesh.triangle_count); i++) {
        float corners[3][3];
        for (size_t corner = 0; corner < 3; corner++) {
            std::memcpy(corners[corner], &job.mesh.vertices[job.mesh.indices[3 * i + corner]], sizeof corners[corner]);
        }
        const unsigned char area = job.is_walkable[i] ? RC_WALKABLE_AREA : RC_NULL_AREA;
        if (!rcRasterizeTriangle(log, corners[0], corners[1], corners[2], area, field, job.step_height)) return false;
    }
    return true;
}

/// Recast gives a polygon at most 127 vertices of detail, and takes cubic time over them, so large polygons on hills
/// are slow and wrong. No polygon spans two areas, and so a chessboard of areas keeps them small.
void chequer(rcCompactHeightfield& ground, int square)
{
    for (int z = 0; z < ground.height; z++) {
        for (int x = 0; x < ground.width; x++) {
            const rcCompactCell& column = ground.cells[x + z * ground.width];
            const auto area = static_cast<unsigned char>(1 + x / square % 2 + z / square % 2 * 2);
            unsigned char* first = &ground.areas[column.index];
            for (unsigned char* span = first; span < first + column.count; span++) {
                if (*span != RC_NULL_AREA) *span = area;
            }
        }
    }
}

/// Recast numbers the cells of ground in 24 bits, and does not notice when they run out.
bool is_too_much_ground(const rcHeightfield& field)
{
    size_t count = 0;
    for (ptrdiff_t column = 0; column < ptrdiff_t{field.width} * field.height; column++) {
        for (const rcSpan* span = field.spans[column]; span != nullptr; span = span->next)
            count += span->area != RC_NULL_AREA ? 1 : 0;
    }
    return count >= size_t{1} << 24U;
}

bool find_ground(rcContext* log, const recast_job& job, rcCompactHeightfield& ground, bool& is_too_large)
{
    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    if (!field || !rasterise(log, job, *field)) return false;
    rcFilterLowHangingWalkableObstacles(log, job.step_height, *field);
    rcFilterLedgeSpans(log, job.height, job.step_height, *field);
    rcFilterWalkableLowHeightSpans(log, job.height, *field);
    is_too_large = is_too_much_ground(*field);
    if (is_too_large || !rcBuildCompactHeightfield(log, job.height, job.step_height, *field, ground)) return false;
    if (!rcErodeWalkableArea(log, job.radius, ground)) return false;
    chequer(ground, job.longest_wall);
    return true;
}

} // namespace

struct recast_result {
    owned<rcPolyMesh> polygons{rcAllocPolyMesh(), rcFreePolyMesh};
    owned<rcPolyMeshDetail> detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

foe_status foe_recast_run(const recast_job* job, recast_result** result, char* reason, size_t reason_size)
{
    error_log log(reason, reason_size);
    std::unique_ptr<recast_result> made(new (std::nothrow) recast_result);
    const owned<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    if (!made || !made->polygons || !made->detail || !ground || !outlines) return FOE_OUT_OF_MEMORY;

    const int smallest_region = job->longest_wall * job->longest_wall / 16;
    bool is_too_large = false;
    const bool succeeded =
        find_ground(&log, *job, *ground, is_too_large) && rcBuildDistanceField(&log, *ground) &&
        rcBuildRegions(&log, *ground, 0, job->smallest_island, smallest_region) &&
        rcBuildContours(&log, *ground, job->wall_error, job->longest_wall, *outlines) &&
        rcBuildPolyMesh(&log, *outlines, RECAST_MOST_CORNERS, *made->polygons) &&
        rcBuildPolyMeshDetail(&log, *made->polygons, *ground, job->detail_spacing, job->detail_error, *made->detail);
    if (is_too_large) return FOE_FULL;
    if (!succeeded) return reason[0] == '\0' || std::strstr(reason, "Out of memory") ? FOE_OUT_OF_MEMORY : FOE_BAD_DATA;
    *result = made.release();
    return FOE_OK;
}

void foe_recast_free(recast_result* result)
{
    delete result;
}

uint32_t foe_recast_polygon_count(const recast_result* result)
{
    return static_cast<uint32_t>(result->detail->nmeshes);
}

recast_polygon foe_recast_polygon(const recast_result* result, uint32_t index)
{
    const unsigned short* corners = &result->polygons->polys[size_t{index} * 2 * RECAST_MOST_CORNERS];
    uint32_t corner_count = 0;
    while (corner_count < RECAST_MOST_CORNERS && corners[corner_count] != RC_MESH_NULL_IDX) corner_count++;

    const rcPolyMeshDetail& detail = *result->detail;
    const unsigned int* part = &detail.meshes[size_t{index} * 4];
    return {&detail.verts[size_t{part[0]} * 3], &detail.tris[size_t{part[2]} * 4], corner_count, part[1], part[3]};
}
