// Baking. Recast samples the mesh into columns of cells, and outlines the ground in them as polygons with height
// detail. Its heights are the tops of cells, and up to a few cells too high, so each vertex is then dropped onto the
// real surface with a ray. The result goes through foe_level_from_polygons, as any game's navmesh would.
#include <foeman/bake.h>

#include "failure.h"
#include "sampling.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_DEF = 4096 };

static const foe_body_size stock_body = {0.4F, 1.8F, 0.5F};
static const foe_bake_def default_def = {.size = sizeof default_def, .max_slope = 50};

typedef struct bakery {
    foe_bake_def def;
    foe_level_def level_def;
    foe_triangles mesh;
    foe_level* solid; ///< The mesh alone, to cast rays at.
    uint8_t* is_walkable;
    foe_navmesh_def navmeshes[FOE_MAX_BODIES];
    void* blocks[FOE_MAX_BODIES]; ///< What each of those points into.
} bakery;

/// The arrays of a foe_navmesh_def, while they are being filled.
typedef struct navmesh_arrays {
    foe_vec3* vertices;
    uint32_t* indices;
    uint32_t* detail_indices;
    uint32_t* corner_counts;
    uint32_t* detail_counts;
} navmesh_arrays;

void foe_bake_def_init(foe_bake_def* def, size_t size)
{
    if (!def || size < sizeof def->size) return;
    memset(def, 0, size);
    memcpy(def, &default_def, size < sizeof *def ? size : sizeof *def);
    def->size = (uint32_t)size;
}

static foe_status read_def(foe_bake_def* def, const foe_bake_def* given, foe_error* error)
{
    if (!given || given->size <= sizeof given->size || given->size > LARGEST_DEF || given->size % sizeof given->size) {
        return foe_bake_fail(error, FOE_INVALID_ARGUMENT,
                             "the foe_bake_def is not initialised; call foe_bake_def_init(&def, sizeof def) first");
    }
    for (size_t i = sizeof *def; i < given->size; i++) {
        if (((const uint8_t*)given)[i] == 0) continue;
        return foe_bake_fail(error, FOE_UNSUPPORTED, "the foe_bake_def sets a field that Foeman %s does not have",
                             FOE_VERSION);
    }
    memcpy(def, given, given->size < sizeof *def ? given->size : sizeof *def);

    if (!(def->cell_size == 0 || (def->cell_size >= 1e-3F && def->cell_size <= 100))) {
        return foe_bake_fail(error, FOE_INVALID_ARGUMENT,
                             "the cell size must be from 0.001 to 100 m, or 0 to have one chosen");
    }
    if (!(def->max_slope >= 0 && def->max_slope <= 89)) {
        return foe_bake_fail(error, FOE_INVALID_ARGUMENT, "the steepest slope must be from 0 to 89 degrees");
    }
    if (def->body_count == 0) {
        def->bodies = &stock_body;
        def->body_count = 1;
    }
    return FOE_OK;
}

static void* allocate(const bakery* self, size_t size)
{
    const foe_allocator* allocator = &self->def.allocator;
    return allocator->allocate ? allocator->allocate(allocator->context, size) : malloc(size);
}

static void release(const bakery* self, void* block)
{
    const foe_allocator* allocator = &self->def.allocator;
    if (!allocator->release) {
        free(block);
    } else if (block) {
        allocator->release(allocator->context, block);
    }
}

/// A cell takes the height of the highest ground in it, and a corner that of the highest cell round it, so on a slope
/// or a stair the real surface may be some way down. If there is none, the vertex is over a gap that Recast bridged.
static foe_vec3 drop_to_surface(const bakery* self, const recast_job* job, const float vertex[3])
{
    float reach = (float)(job->step_height + 3) * job->cell_height + 2 * job->cell_size;
    foe_vec3 above = {vertex[0], vertex[1] + (float)job->step_height * job->cell_height, vertex[2]};
    foe_vec3 below = {vertex[0], vertex[1] - reach, vertex[2]};
    float share = foe_level_cast_ray(self->solid, above, below);
    float height = share < 1 ? above.y + (below.y - above.y) * share : vertex[1] - 2 * job->cell_height;
    return (foe_vec3){vertex[0], height, vertex[2]};
}

/// Returns the one block that holds all the arrays, or null.
static void* allocate_arrays(const bakery* self, const recast_result* result, size_t polygons, navmesh_arrays* arrays)
{
    size_t vertices = 0;
    size_t corners = 0;
    size_t triangles = 0;
    for (uint32_t i = 0; i < polygons; i++) {
        recast_polygon polygon = foe_recast_polygon(result, i);
        vertices += polygon.vertex_count;
        corners += polygon.corner_count;
        triangles += polygon.triangle_count;
    }
    arrays->vertices =
        allocate(self, vertices * sizeof(foe_vec3) + (corners + 3 * triangles + 2 * polygons) * sizeof(uint32_t));
    if (!arrays->vertices) return NULL;
    arrays->indices = (uint32_t*)(arrays->vertices + vertices);
    arrays->detail_indices = arrays->indices + corners;
    arrays->corner_counts = arrays->detail_indices + 3 * triangles;
    arrays->detail_counts = arrays->corner_counts + polygons;
    return arrays->vertices;
}

static foe_navmesh_def fill_arrays(const bakery* self, const recast_job* job, const recast_result* result,
                                   navmesh_arrays arrays)
{
    foe_navmesh_def def;
    foe_navmesh_def_init(&def, sizeof def);
    uint32_t* next_detail = arrays.detail_indices;
    for (uint32_t index = 0; index < foe_recast_polygon_count(result); index++) {
        recast_polygon polygon = foe_recast_polygon(result, index);
        uint32_t first = (uint32_t)def.vertex_count;
        for (size_t i = 0; i < polygon.vertex_count; i++) {
            arrays.vertices[def.vertex_count++] = drop_to_surface(self, job, &polygon.vertices[3 * i]);
        }
        for (uint32_t i = 0; i < polygon.corner_count; i++) arrays.indices[def.index_count++] = first + i;
        for (size_t i = 0; i < 3 * (size_t)polygon.triangle_count; i++) {
            *next_detail++ = first + polygon.triangles[i / 3 * 4 + i % 3];
        }
        arrays.corner_counts[index] = polygon.corner_count;
        arrays.detail_counts[index] = polygon.triangle_count;
        def.polygon_count++;
    }
    def.vertices = arrays.vertices;
    def.indices = arrays.indices;
    def.corner_counts = arrays.corner_counts;
    def.detail = (foe_triangles){arrays.vertices, arrays.detail_indices, def.vertex_count,
                                 (int)((next_detail - arrays.detail_indices) / 3)};
    def.detail_counts = arrays.detail_counts;
    return def;
}

static foe_status bake_navmesh(bakery* self, int index, foe_error* error)
{
    foe_body_size body = self->def.bodies[index];
    foe_box bounds = foe_level_bounds(self->solid);
    recast_job job = {.mesh = self->mesh, .is_walkable = self->is_walkable};
    foe_status status = foe_bake_plan(&self->def, bounds, body, &job, error);
    if (status != FOE_OK) return status;

    recast_result* result = NULL;
    char reason[200];
    status = foe_recast_run(&job, &result, reason, sizeof reason);
    if (status == FOE_OUT_OF_MEMORY) return foe_bake_fail(error, status, "out of memory");
    if (status == FOE_FULL) return foe_bake_explain_too_large(bounds, job.cell_size, error);
    if (status != FOE_OK) {
        return foe_bake_fail(error, status,
                             "Recast could not bake the mesh; use larger cells, or divide it. It said: %s", reason);
    }

    uint32_t polygon_count = foe_recast_polygon_count(result);
    if (polygon_count == 0) {
        status = foe_bake_explain_no_ground(&self->def, bounds, body, error);
    } else {
        navmesh_arrays arrays;
        self->blocks[index] = allocate_arrays(self, result, polygon_count, &arrays);
        if (self->blocks[index]) {
            self->navmeshes[index] = fill_arrays(self, &job, result, arrays);
        } else {
            status = foe_bake_fail(error, FOE_OUT_OF_MEMORY, "out of memory");
        }
    }
    foe_recast_free(result);
    return status;
}

static foe_status bake(bakery* self, foe_level** level, foe_error* error)
{
    const foe_bake_def* def = &self->def;
    self->mesh = (foe_triangles){def->vertices, def->indices, def->vertex_count, def->triangle_count};
    foe_level_def_init(&self->level_def, sizeof self->level_def);
    self->level_def.bodies = def->bodies;
    self->level_def.body_count = def->body_count;
    self->level_def.allocator = def->allocator;

    // This also checks the mesh, the bodies and the allocator.
    foe_status status = foe_level_from_polygons(&self->level_def, &self->mesh, NULL, 0, &self->solid, error);
    if (status == FOE_OK) status = foe_bake_check_upright(def, foe_level_bounds(self->solid), error);
    if (status != FOE_OK) return status;
    if (def->triangle_count == 0) return foe_bake_fail(error, FOE_BAD_DATA, "the mesh has no triangles");
    self->is_walkable = allocate(self, (size_t)def->triangle_count);
    if (!self->is_walkable) return foe_bake_fail(error, FOE_OUT_OF_MEMORY, "out of memory");
    foe_bake_mark_walkable(def, self->is_walkable);

    const foe_navmesh_def* navmeshes[FOE_MAX_BODIES];
    for (int i = 0; i < def->body_count; i++) {
        status = bake_navmesh(self, i, error);
        if (status != FOE_OK) return status;
        navmeshes[i] = &self->navmeshes[i];
    }
    return foe_level_from_polygons(&self->level_def, &self->mesh, navmeshes, def->body_count, level, error);
}

foe_status foe_bake(const foe_bake_def* def, foe_level** level, foe_error* error)
{
    if (!level) return foe_bake_fail(error, FOE_INVALID_ARGUMENT, "the place for the level is null");
    *level = NULL;
    bakery self = {.def = default_def};
    foe_status status = read_def(&self.def, def, error);
    if (status != FOE_OK) return status;

    status = bake(&self, level, error);
    for (int i = 0; i < FOE_MAX_BODIES; i++) release(&self, self.blocks[i]);
    release(&self, self.is_walkable);
    foe_level_release(self.solid);
    return status;
}
