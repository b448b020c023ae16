// The questions that a game can put to a level directly.
#include "base/errors.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "space/level.h"
#include "space/level_parts.h"

struct foe_path_finder {
    foe_level* level;
    const navigator* ground;
    arena memory; ///< Holds the finder too.
    void* scratch;
    nav_point* points;
    vec3* corners; ///< The start, and then `capacity` more.
    uint32_t capacity;
};

foe_box foe_level_bounds(const foe_level* level)
{
    return level ? level->bounds : (foe_box){0};
}

foe_status foe_level_nearest(const foe_level* level, float radius, foe_vec3 point, float reach, foe_vec3* nearest)
{
    float_mode mode = foe_float_mode_enter();
    foe_status status = FOE_INVALID_ARGUMENT;
    if (level && nearest && radius >= 0 && reach >= 0 && vec3_is_sane(point)) {
        const navigator* ground = foe_level_navigator(level, radius, 0);
        nav_point found;
        status = ground->methods->nearest(ground, point, reach, &found) ? FOE_OK : FOE_OFF_LEVEL;
        if (status == FOE_OK) *nearest = found.at;
    }
    foe_float_mode_restore(mode);
    return status;
}

bool foe_level_reachable(const foe_level* level, float radius, foe_vec3 from, foe_vec3 to)
{
    float_mode mode = foe_float_mode_enter();
    const navigator* ground = foe_level_navigator(level, radius, 0);
    nav_point start;
    nav_point end;
    bool is_reachable = level && radius >= 0 && vec3_is_sane(from) && vec3_is_sane(to) &&
                        ground->methods->nearest(ground, from, NAV_REACH, &start) &&
                        ground->methods->nearest(ground, to, NAV_REACH, &end) &&
                        ground->methods->reachable(ground, start, end);
    foe_float_mode_restore(mode);
    return is_reachable;
}

float foe_level_cast_ray(const foe_level* level, foe_vec3 from, foe_vec3 to)
{
    float_mode mode = foe_float_mode_enter();
    float share = vec3_is_sane(from) && vec3_is_sane(to) ? foe_level_first_hit(level, from, to) : 1;
    foe_float_mode_restore(mode);
    return share;
}

foe_triangles foe_level_solid(const foe_level* level)
{
    return level ? foe_solid_triangles(&level->solid) : (foe_triangles){0};
}

foe_triangles foe_level_walkable(const foe_level* level, float radius)
{
    const navmesh* mesh = foe_level_navmesh(level, radius, 0);
    if (!mesh) return (foe_triangles){0};
    int count = (int)(mesh->triangles.size / sizeof(nav_triangle));
    return (foe_triangles){(const vec3*)mesh->triangles.bytes, mesh->triangle_indices, 3 * count, count};
}

foe_status foe_path_finder_create(foe_level* level, float radius, foe_path_finder** finder, foe_error* error)
{
    if (finder) *finder = NULL;
    if (!level || !finder)
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the level or the place for the finder is null");
    if (!(radius >= 0)) return foe_fail(error, FOE_INVALID_ARGUMENT, "the radius must be 0 or more");

    // A path turns at most once for each portal, so no search will need more room than this.
    const navmesh* mesh = foe_level_navmesh(level, radius, 0);
    foe_path_finder made = {.level = level,
                            .ground = foe_level_navigator(level, radius, 0),
                            .memory.allocator = level->allocator,
                            .capacity = (mesh ? mesh->portal_count : 0) + 1};
    foe_path_finder* self = foe_arena_allocate(&made.memory, 1, sizeof *self);
    made.scratch = foe_arena_allocate(&made.memory, made.ground->scratch_size, 1);
    made.points = foe_arena_allocate(&made.memory, made.capacity, sizeof(nav_point));
    made.corners = foe_arena_allocate(&made.memory, made.capacity + 1, sizeof(vec3));
    if (made.memory.failed) {
        foe_arena_free(&made.memory);
        return foe_fail_memory(error);
    }
    foe_level_retain(level);
    *self = made;
    *finder = self;
    return FOE_OK;
}

void foe_path_finder_destroy(foe_path_finder* finder)
{
    if (!finder) return;
    foe_level* level = finder->level;
    foe_arena_free(&finder->memory);
    foe_level_release(level);
}

static foe_path find(foe_path_finder* finder, vec3 from, vec3 to)
{
    const navigator* ground = finder->ground;
    nav_point start;
    if (!ground->methods->nearest(ground, from, NAV_REACH, &start)) return (foe_path){.status = FOE_PATH_NONE};

    nav_path path = ground->methods->find_path(ground, finder->scratch, start, to, finder->points, finder->capacity);
    finder->corners[0] = start.at;
    for (uint32_t i = 0; i < path.count; i++) finder->corners[i + 1] = finder->points[i].at;
    return (foe_path){path.status, path.length, finder->corners, (int)path.count + 1};
}

foe_status foe_path_find(foe_path_finder* finder, foe_vec3 from, foe_vec3 to, foe_path* path, size_t size)
{
    if (!path) return FOE_INVALID_ARGUMENT;
    float_mode mode = foe_float_mode_enter();
    bool is_valid = finder && vec3_is_sane(from) && vec3_is_sane(to);
    foe_path found = is_valid ? find(finder, from, to) : (foe_path){.status = FOE_PATH_NONE};
    foe_float_mode_restore(mode);
    foe_sized_write(path, size, &found, sizeof found);
    return is_valid ? FOE_OK : FOE_INVALID_ARGUMENT;
}
