// A level's life, and what the rest of the library asks of one.
#include "space/level.h"

#include "base/errors.h"
#include "base/sized.h"
#include "space/level_parts.h"
#include "space/open_ground.h"
#include "space/slabs.h"

#define LARGEST_BODY 1000.0F

/// Heights that are sums of steps are a little off, and a step of exactly the body's limit must still be climbed.
#define STEP_ALLOWANCE 1e-4F

static const foe_body_size stock_body = {0.4F, 1.8F, 0.5F};
static const foe_level_def default_def = {.size = sizeof default_def, .cell_size = 1, .wall_height = 3};

void foe_level_def_init(foe_level_def* def, size_t size)
{
    foe_sized_init(def, size, &default_def, sizeof default_def);
}

bool foe_body_is_valid(foe_body_size body)
{
    return body.radius >= 0 && body.radius <= LARGEST_BODY && body.height > 0 && body.height <= LARGEST_BODY &&
           body.step_height >= 0 && body.step_height <= LARGEST_BODY;
}

foe_status foe_level_read_def(foe_level_def* def, const foe_level_def* given, foe_level** level, foe_error* error)
{
    *def = default_def;
    if (!level) return foe_fail(error, FOE_INVALID_ARGUMENT, "the place for the level is null");
    *level = NULL;
    foe_status status = foe_sized_read(def, sizeof *def, given, "foe_level_def", error);
    if (status != FOE_OK) return status;

    if (!foe_allocator_is_valid(&def->allocator)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "an allocator needs both of its functions, or neither");
    }
    if (def->body_count < 0 || def->body_count > FOE_MAX_BODIES || (def->body_count > 0 && !def->bodies)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "`bodies` must hold `body_count` sizes, and at most %d",
                        FOE_MAX_BODIES);
    }
    for (int i = 0; i < def->body_count; i++) {
        if (foe_body_is_valid(def->bodies[i])) continue;
        return foe_fail(error, FOE_INVALID_ARGUMENT,
                        "body %d needs a height above 0, and a radius and step height of 0 or more, all within %d m", i,
                        (int)LARGEST_BODY);
    }
    if (def->body_count == 0) {
        def->bodies = &stock_body;
        def->body_count = 1;
    }
    return FOE_OK;
}

foe_level* foe_level_create(const foe_allocator* allocator)
{
    foe_level* level = foe_allocate(allocator, 1, sizeof *level);
    if (!level) return NULL;
    atomic_init(&level->holds, 1);
    level->allocator = *allocator;
    foe_solid_init(&level->solid, allocator);
    return level;
}

navmesh* foe_level_add_navmesh(foe_level* level, foe_body_size body)
{
    navmesh* mesh = &level->navmeshes[level->navmesh_count++];
    foe_navmesh_init(mesh, &level->allocator, body);
    return mesh;
}

foe_status foe_level_add_slabs(foe_level* level, foe_body_size body, buffer* slabs, foe_error* error)
{
    polygon_mesh* ground = &foe_level_add_navmesh(level, body)->ground;
    float step_height = body.step_height + STEP_ALLOWANCE;
    if (!foe_slabs_erode(slabs, body.radius, step_height)) return foe_fail_memory(error);
    if (slabs->size == 0) {
        return foe_fail(error, FOE_BAD_DATA,
                        "no ground is wide enough and clear enough for a body of radius %g and height %g; make the "
                        "level larger or the body smaller",
                        (double)body.radius, (double)body.height);
    }

    // Each height is reshaped alone, and only then joined to the steps above and below it.
    foe_slabs_to_mesh(slabs, ground);
    bool succeeded =
        foe_mesh_stitch(ground, 0, 0) && foe_mesh_reshape(ground) && foe_mesh_stitch(ground, 0, step_height);
    return succeeded ? FOE_OK : foe_fail_memory(error);
}

static bool derive(foe_level* level)
{
    if (!foe_solid_index(&level->solid)) return false;
    foe_triangles solid = foe_solid_triangles(&level->solid);
    foe_box bounds = EMPTY_BOX;
    for (int i = 0; i < 3 * solid.triangle_count; i++) bounds = box_with(bounds, solid.vertices[solid.indices[i]]);

    for (navmesh* mesh = level->navmeshes; mesh < level->navmeshes + level->navmesh_count; mesh++) {
        if (!foe_navmesh_finish(mesh)) return false;
        bounds = box_union(bounds, mesh->bounds);
    }
    if (bounds.min.x <= bounds.max.x) level->bounds = bounds;
    return true;
}

foe_status foe_level_finish(foe_level* level, foe_status status, foe_level** result, foe_error* error)
{
    if (status == FOE_OK && !derive(level)) status = foe_fail_memory(error);
    if (status == FOE_OK) {
        *result = level;
    } else {
        foe_level_release(level);
    }
    return status;
}

void foe_level_retain(foe_level* level)
{
    if (level) atomic_fetch_add_explicit(&level->holds, 1, memory_order_relaxed);
}

void foe_level_release(foe_level* level)
{
    if (!level || atomic_fetch_sub_explicit(&level->holds, 1, memory_order_acq_rel) != 1) return;
    for (uint32_t i = 0; i < level->navmesh_count; i++) foe_navmesh_free(&level->navmeshes[i]);
    foe_solid_free(&level->solid);
    foe_allocator allocator = level->allocator;
    foe_release(&allocator, level);
}

static bool is_smaller(foe_body_size a, foe_body_size b)
{
    return a.radius < b.radius || (a.radius == b.radius && a.height < b.height);
}

const navmesh* foe_level_navmesh(const foe_level* level, float radius, float height)
{
    if (!level) return NULL;
    const navmesh* snuggest = NULL;
    const navmesh* largest = NULL;
    for (const navmesh* mesh = level->navmeshes; mesh < level->navmeshes + level->navmesh_count; mesh++) {
        bool fits = radius <= mesh->body.radius && height <= mesh->body.height;
        if (fits && (!snuggest || is_smaller(mesh->body, snuggest->body))) snuggest = mesh;
        if (!largest || is_smaller(largest->body, mesh->body)) largest = mesh;
    }
    return snuggest ? snuggest : largest;
}

const navigator* foe_level_navigator(const foe_level* level, float radius, float height)
{
    const navmesh* mesh = foe_level_navmesh(level, radius, height);
    return mesh ? &mesh->navigator : foe_open_ground();
}

bool foe_level_blocks(const foe_level* level, vec3 from, vec3 to)
{
    return level && foe_solid_blocks(&level->solid, 0, from, to);
}

float foe_level_first_hit(const foe_level* level, vec3 from, vec3 to)
{
    return level ? foe_solid_first_hit(&level->solid, from, to) : 1;
}
