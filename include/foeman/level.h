// A level: triangles that block sight and shots, and a navmesh for each size of body.
// It is immutable, so any number of worlds on any number of threads can share one.
//
// Boxes and tile grids become levels here. Arbitrary meshes are baked by the addon in <foeman/bake.h>.
#pragma once

#include <foeman/base.h>

typedef struct foe_body_size {
    float radius, height;
    float step_height; ///< The highest ledge that it walks up.
} foe_body_size;

#define FOE_MAX_BODIES 16

typedef struct foe_level_def {
    uint32_t size;
    /// One navmesh is made for each. A body walks on the smallest that it fits, or else on the largest.
    /// With none, there is one for the stock body: radius 0.4, height 1.8, steps of 0.5.
    const foe_body_size* bodies;
    int body_count;    ///< At most FOE_MAX_BODIES.
    float cell_size;   ///< The side of a grid's cell. Default 1.
    float wall_height; ///< How tall a grid's blocked cells are. Default 3.
    foe_allocator allocator;
} foe_level_def;

FOE_API void foe_level_def_init(foe_level_def* def, size_t size);

typedef struct foe_box {
    foe_vec3 min, max;
} foe_box;

/// A flat floor at y = 0, from the origin to x = `width` and z = `depth`, with solid boxes on or above it.
/// The tops of boxes are walkable.
FOE_API foe_status foe_level_from_boxes(const foe_level_def* def, float width, float depth, const foe_box* boxes,
                                        int box_count, foe_level** level, foe_error* error);

/// A tile grid, row after row, in which 0 is ground and any other value is a wall. Column c and row r cover x from c
/// to c + 1 and z from r to r + 1, times the cell size. Cells that touch only at a corner are not connected.
FOE_API foe_status foe_level_from_grid(const foe_level_def* def, const uint8_t* cells, int cell_count, int columns,
                                       foe_level** level, foe_error* error);

/// The same, from text in the Moving AI `.map` format, in which `.`, `G` and `S` are ground.
/// A message about the text starts with "line:column: ".
FOE_API foe_status foe_level_from_map(const foe_level_def* def, const char* text, size_t size, foe_level** level,
                                      foe_error* error);

/// Returns the size of the level's file, and writes it to `bytes` if `capacity` is enough.
FOE_API size_t foe_level_save(const foe_level* level, void* bytes, size_t capacity);

/// Opens what foe_level_save wrote. Of `def`, only the allocator is used.
FOE_API foe_status foe_level_load(const foe_level_def* def, const void* bytes, size_t size, foe_level** level,
                                  foe_error* error);

/// Worlds keep their own hold on a level, so it can be released as soon as they exist. Null is ignored.
FOE_API void foe_level_release(foe_level* level);

FOE_API foe_box foe_level_bounds(const foe_level* level);

// Where these take a `radius`, they use the smallest navmesh that is wide enough, however low it is.

/// The walkable point nearest to `point` for a body of that radius, or FOE_OFF_LEVEL if none is within `reach`.
FOE_API foe_status foe_level_nearest(const foe_level* level, float radius, foe_vec3 point, float reach,
                                     foe_vec3* nearest);

/// Whether such a body can walk between the walkable points nearest to the two, each within 2 m. Needs no search.
FOE_API bool foe_level_reachable(const foe_level* level, float radius, foe_vec3 from, foe_vec3 to);

/// How far along the segment it first meets a triangle, from 0 to 1. It is 1 if the way is clear.
/// A segment that starts on a triangle meets it; one that only ends there, or lies in its plane, does not.
FOE_API float foe_level_cast_ray(const foe_level* level, foe_vec3 from, foe_vec3 to);

typedef enum foe_path_status {
    FOE_PATH_NONE,     ///< The start is off the level.
    FOE_PATH_PARTIAL,  ///< The goal cannot be reached; the path ends as near to it as one can get.
    FOE_PATH_COMPLETE, ///< It ends at the walkable point nearest to the goal.
    FOE_PATH_PENDING,  ///< Not known yet. Only a navigation provider gives this.
} foe_path_status;

typedef struct foe_path {
    foe_path_status status;
    float length;
    const foe_vec3* corners; ///< From the start to the end. They last until the finder's next search.
    int corner_count;
} foe_path;

/// Working memory for paths that the game wants for itself. One thread uses a finder at a time.
typedef struct foe_path_finder foe_path_finder;

FOE_API foe_status foe_path_finder_create(foe_level* level, float radius, foe_path_finder** finder, foe_error* error);
FOE_API void foe_path_finder_destroy(foe_path_finder* finder);
/// Each end is first moved to the nearest walkable point within 2 m.
FOE_API foe_status foe_path_find(foe_path_finder* finder, foe_vec3 from, foe_vec3 to, foe_path* path, size_t size);

/// Geometry to draw. It lasts as long as the level.
typedef struct foe_triangles {
    const foe_vec3* vertices;
    const uint32_t* indices; ///< Three for each triangle.
    int vertex_count, triangle_count;
} foe_triangles;

/// What blocks sight and shots.
FOE_API foe_triangles foe_level_solid(const foe_level* level);
/// Where the centre of a body of that radius can stand.
FOE_API foe_triangles foe_level_walkable(const foe_level* level, float radius);

/// A navmesh that was made elsewhere: convex polygons, wound either way, on which the centre of a body can stand.
///
/// Two polygons are joined wherever their edges run together, seen from above, and differ in height by no more than the
/// body's step. They need not share indices, and an edge may meet several others. Polygons with no area are dropped.
typedef struct foe_navmesh_def {
    uint32_t size;
    const foe_vec3* vertices;
    const uint32_t* indices;       ///< The corners of each polygon in turn.
    const uint32_t* corner_counts; ///< For each polygon. Null if all are triangles.
    int vertex_count, index_count, polygon_count;
    /// Optional triangles that give the height of the ground within polygons: those of each polygon in turn.
    foe_triangles detail;
    const uint32_t* detail_counts; ///< For each polygon. One with none takes its height from its corners.
} foe_navmesh_def;

FOE_API void foe_navmesh_def_init(foe_navmesh_def* def, size_t size);

/// A level from a game's own geometry, which is copied. `solid` may be null. There is one navmesh for each of the
/// def's bodies, in their order, or else none at all: then the level only stops rays, and bodies walk anywhere.
FOE_API foe_status foe_level_from_polygons(const foe_level_def* def, const foe_triangles* solid,
                                           const foe_navmesh_def* const* navmeshes, int navmesh_count,
                                           foe_level** level, foe_error* error);
