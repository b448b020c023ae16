// Levels from a game's own triangles and navmesh polygons.
#include "base/errors.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "space/level_parts.h"

enum { MOST_CORNERS = 256 };

/// The mean rise along Z, over the run, beyond which a whole navmesh is taken to have Z up.
#define STEEPEST_NAVMESH 4.0

static const foe_navmesh_def default_def = {.size = sizeof default_def};

void foe_navmesh_def_init(foe_navmesh_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

static bool is_array(const void* items, int64_t count)
{
    return count == 0 || (items && count > 0 && count <= MOST_ELEMENTS);
}

/// `name` says whose they are, for the message.
static foe_status check_indexed(const vec3* vertices, int vertex_count, const uint32_t* indices, int64_t index_count,
                                const char* name, foe_error* error)
{
    if (!is_array(vertices, vertex_count) || !is_array(indices, index_count)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT,
                        "the vertices or indices of the %s are null, or their count is not from 0 to %d", name,
                        MOST_ELEMENTS);
    }
    for (int i = 0; i < vertex_count; i++) {
        if (vec3_is_sane(vertices[i])) continue;
        return foe_fail(error, FOE_BAD_DATA, "vertex %d of the %s is not a point within 1000 km of the origin", i,
                        name);
    }
    for (int i = 0; i < index_count; i++) {
        if (indices[i] < (uint32_t)vertex_count) continue;
        return foe_fail(error, FOE_BAD_DATA, "index %d of the %s is %u, but there are only %d vertices, counted from 0",
                        i, name, (unsigned)indices[i], vertex_count);
    }
    return FOE_OK;
}

static foe_status check_triangles(const foe_triangles* triangles, const char* name, foe_error* error)
{
    return check_indexed(triangles->vertices, triangles->vertex_count, triangles->indices,
                         3 * (int64_t)triangles->triangle_count, name, error);
}

static uint32_t corners_in(const foe_navmesh_def* def, int polygon)
{
    return def->corner_counts ? def->corner_counts[polygon] : 3;
}

static uint32_t detail_in(const foe_navmesh_def* def, int polygon)
{
    return def->detail_counts ? def->detail_counts[polygon] : 0;
}

static foe_status check_navmesh(const foe_navmesh_def* def, foe_error* error)
{
    foe_status status =
        check_indexed(def->vertices, def->vertex_count, def->indices, def->index_count, "navmesh", error);
    if (status == FOE_OK) status = check_triangles(&def->detail, "navmesh's detail", error);
    if (status != FOE_OK) return status;

    int64_t corners = 0;
    int64_t triangles = 0;
    for (int i = 0; i < def->polygon_count; i++) {
        if (corners_in(def, i) < 3 || corners_in(def, i) > MOST_CORNERS) {
            return foe_fail(error, FOE_BAD_DATA, "polygon %d of the navmesh must have from 3 to %d corners", i,
                            MOST_CORNERS);
        }
        corners += corners_in(def, i);
        triangles += detail_in(def, i);
    }
    if (corners != def->index_count) {
        return foe_fail(error, FOE_BAD_DATA,
                        "the corners of the navmesh's polygons do not add up to its `index_count`");
    }
    if (triangles != def->detail.triangle_count) {
        return foe_fail(error, FOE_BAD_DATA, "the navmesh's `detail_counts` do not add up to its detail triangles");
    }
    return FOE_OK;
}

/// Its slopes and steps would still have some area, seen from above, and make a level of slivers.
static foe_status check_upright(const foe_navmesh_def* def, foe_error* error)
{
    double facing_y = 0;
    double facing_z = 0;
    const uint32_t* corners = def->indices;
    for (int i = 0; i < def->polygon_count; corners += corners_in(def, i++)) {
        vec3 first = def->vertices[corners[0]];
        for (uint32_t corner = 2; corner < corners_in(def, i); corner++) {
            vec3 normal = vec3_cross(vec3_sub(def->vertices[corners[corner - 1]], first),
                                     vec3_sub(def->vertices[corners[corner]], first));
            facing_y += (double)fabsf(normal.y);
            facing_z += (double)fabsf(normal.z);
        }
    }
    if (facing_z <= STEEPEST_NAVMESH * facing_y) return FOE_OK;
    return foe_fail(error, FOE_BAD_DATA,
                    "the navmesh lies on its side, facing along Z; is Y up? If Z is, give each point as (x, z, -y)");
}

/// Copies a polygon's corners without repeats, with its area on their left. Returns how many, or 0 if it has no area.
static uint32_t tidy_corners(const vec3* vertices, const uint32_t* indices, uint32_t count, vec3* corners)
{
    uint32_t kept = 0;
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        vec3 corner = vertices[indices[i]];
        vec3 next = vertices[indices[(i + 1) % count]];
        if (corner.x != next.x || corner.z != next.z) corners[kept++] = corner;
        area += plan_turn(vertices[indices[0]], corner, next);
    }
    for (uint32_t i = 0; area < 0 && i < kept / 2; i++) {
        vec3 swapped = corners[i];
        corners[i] = corners[kept - 1 - i];
        corners[kept - 1 - i] = swapped;
    }
    if (kept < 3) return 0;

    // A line of points whose area is only rounding would stand between its neighbours, and take one's seam.
    foe_box box = EMPTY_BOX;
    for (uint32_t i = 0; i < kept; i++) box = box_with(box, corners[i]);
    return fabs(area) > (double)(flat_distance(box.min, box.max) * foe_tolerance_within(box) / 4) ? kept : 0;
}

static void add_detail(navmesh* mesh, const foe_triangles* detail, uint32_t first, uint32_t count)
{
    foe_buffer_append(&mesh->detail_counts, &count, sizeof count);
    for (size_t i = 3 * (size_t)first; i < 3 * (size_t)(first + count); i++) {
        foe_buffer_append(&mesh->detail, &detail->vertices[detail->indices[i]], sizeof(vec3));
    }
}

static foe_status add_polygons(navmesh* mesh, const foe_navmesh_def* def, foe_error* error)
{
    foe_box bounds = EMPTY_BOX;
    uint32_t first_corner = 0;
    uint32_t first_triangle = 0;
    for (int i = 0; i < def->polygon_count; i++) {
        vec3 corners[MOST_CORNERS];
        uint32_t count = tidy_corners(def->vertices, def->indices + first_corner, corners_in(def, i), corners);
        first_corner += corners_in(def, i);
        first_triangle += detail_in(def, i);
        if (count == 0) continue;

        for (uint32_t corner = 0; corner < count; corner++) foe_mesh_add_corner(&mesh->ground, corners[corner]);
        foe_mesh_close_polygon(&mesh->ground);
        if (mesh_failed(&mesh->ground)) return foe_fail_memory(error);
        if (def->detail_counts) add_detail(mesh, &def->detail, first_triangle - detail_in(def, i), detail_in(def, i));

        edge_range added = edges_of(&mesh->ground, mesh_polygon_count(&mesh->ground) - 1);
        foe_box box = foe_polygon_box(added);
        bounds = box_union(bounds, box);
        if (!foe_polygon_is_convex(added, foe_tolerance_within(box) / 2)) {
            return foe_fail(error, FOE_BAD_DATA, "polygon %d of the navmesh is not convex; cut it into triangles", i);
        }
    }
    if (mesh_polygon_count(&mesh->ground) == 0) {
        return foe_fail(error, FOE_BAD_DATA, "the navmesh has no polygon with any area, seen from above; is Y up?");
    }
    float tolerance = foe_tolerance_within(bounds) / 2;
    return foe_mesh_stitch(&mesh->ground, tolerance, mesh->body.step_height + tolerance) ? FOE_OK
                                                                                         : foe_fail_memory(error);
}

static foe_status add_navmesh(foe_level* level, foe_body_size body, const foe_navmesh_def* given, foe_error* error)
{
    foe_navmesh_def def = default_def;
    foe_status status = foe_sized_read(&def, sizeof def, given, "foe_navmesh_def", error);
    if (status == FOE_OK) status = check_navmesh(&def, error);
    if (status == FOE_OK) status = check_upright(&def, error);
    return status == FOE_OK ? add_polygons(foe_level_add_navmesh(level, body), &def, error) : status;
}

static foe_status build(const foe_level_def* def, const foe_triangles* solid, const foe_navmesh_def* const* navmeshes,
                        int count, foe_level** result, foe_error* error)
{
    if (count != 0 && (count != def->body_count || !navmeshes)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "there must be one navmesh for each body (%d), or none",
                        def->body_count);
    }
    foe_status status = check_triangles(solid, "solid mesh", error);
    if (status != FOE_OK) return status;
    foe_level* level = foe_level_create(&def->allocator);
    if (!level) return foe_fail_memory(error);

    foe_buffer_append(&level->solid.vertices, solid->vertices, (size_t)solid->vertex_count * sizeof(vec3));
    foe_buffer_append(&level->solid.indices, solid->indices, (size_t)solid->triangle_count * 3 * sizeof(uint32_t));
    for (int i = 0; i < count && status == FOE_OK; i++)
        status = add_navmesh(level, def->bodies[i], navmeshes[i], error);
    return foe_level_finish(level, status, result, error);
}

foe_status foe_level_from_polygons(const foe_level_def* def, const foe_triangles* solid,
                                   const foe_navmesh_def* const* navmeshes, int navmesh_count, foe_level** level,
                                   foe_error* error)
{
    static const foe_triangles nothing = {0};
    float_mode mode = foe_float_mode_enter();
    foe_level_def ours;
    foe_status status = foe_level_read_def(&ours, def, level, error);
    if (status == FOE_OK) status = build(&ours, solid ? solid : &nothing, navmeshes, navmesh_count, level, error);
    foe_float_mode_restore(mode);
    return status;
}
