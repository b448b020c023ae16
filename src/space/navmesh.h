// The built-in navmesh: where the centre of one size of body can stand.
//
// Its polygons and their height detail are all that a level file holds. Everything else is derived from them, by the
// same code however the level was made, which is why a loaded level answers exactly as the saved one did.
//
// Inside this layer polygons count from 0. A nav_point counts them from 1, since it keeps 0 for "not on the ground".
#pragma once

#include "space/box_tree.h"
#include "space/navigator.h"
#include "space/polygon_mesh.h"

enum { LANDMARKS = 8 };

typedef struct nav_triangle {
    vec3 corners[3];
} nav_triangle;

/// The height of the ground in one polygon.
typedef struct nav_surface {
    vec3 origin; ///< With the slopes, a plane.
    float slope_x, slope_z;
    uint32_t tree; ///< Of its triangles, if the ground strays from that plane; otherwise NO_INDEX.
    uint32_t first_triangle, triangle_count;
} nav_surface;

enum { FENCE_SIDES = 2 * LANES };

/// A polygon's edges as lines, a hair inside it, so that a point is tested against them all without a branch. A point
/// is inside a line if its offset from the surface's origin, along the normal, is at least the limit.
typedef struct nav_fence {
    float normal_x[FENCE_SIDES], normal_z[FENCE_SIDES], limits[FENCE_SIDES];
} nav_fence;

/// The points at which a search may cross from one polygon to another: a portal's ends, and two between them.
typedef struct nav_portal {
    float x[LANES], z[LANES];
    uint32_t polygons[2], edges[2]; ///< For each side.
} nav_portal;

/// One of a polygon's portals.
typedef struct nav_exit {
    uint32_t portal;
    uint32_t far_side;
    uint32_t pocket; ///< Of the polygon on the far side.
} nav_exit;

/// A polygon's place in the graph that searches use.
typedef struct nav_place {
    uint32_t first_exit, exit_count;
    uint32_t island; ///< Polygons that can be walked between have the same one.
    uint32_t pocket; ///< Which dead end it lies in, or 0. A path enters one only to start or to end there.
} nav_place;

/// How far each crossing of a portal is from each landmark of its island.
typedef struct nav_bearings {
    float distances[LANDMARKS][LANES];
} nav_bearings;

typedef struct navmesh {
    foe_body_size body;
    polygon_mesh ground;
    buffer detail;        ///< nav_triangle: those of each polygon in turn.
    buffer detail_counts; ///< uint32_t for each polygon, or empty. One with none takes its height from its corners.

    navigator navigator;
    arena memory;
    foe_box bounds;
    float tolerance; ///< How far a point may be outside its polygon, or a walk may cut into a wall.

    nav_surface* surfaces;
    nav_fence* fences;
    buffer triangles; ///< nav_triangle: the whole surface.
    uint32_t* triangle_indices;
    buffer nodes;           ///< box_node, for all the trees.
    uint32_t tree;          ///< Of all polygons.
    uint32_t* island_trees; ///< Of the polygons of each island.

    nav_place* places;
    nav_exit* exits;
    nav_portal* portals;
    nav_bearings* bearings; ///< For each portal.
    uint32_t portal_count, island_count;
    float polygons_per_metre; ///< How many a straight line crosses, on average.
} navmesh;

void foe_navmesh_init(navmesh* mesh, const foe_allocator* allocator, foe_body_size body);
void foe_navmesh_free(navmesh* mesh);

/// Derives the rest, once the ground is stitched and any detail is filled in. The navmesh must not move afterwards.
/// False if memory ran out.
bool foe_navmesh_finish(navmesh* mesh);

// The stages of foe_navmesh_finish, in order.
bool foe_navmesh_build_graph(navmesh* mesh);
bool foe_navmesh_build_surface(navmesh* mesh);
bool foe_navmesh_place_landmarks(navmesh* mesh);

static inline uint32_t polygon_of(nav_point point)
{
    return point.polygon - 1;
}

static inline bool is_on_mesh(const navmesh* mesh, nav_point point)
{
    return polygon_of(point) < mesh_polygon_count(&mesh->ground);
}

float foe_navmesh_detail_height(const navmesh* mesh, const nav_surface* surface, vec3 at);

static inline float plane_height(const nav_surface* surface, vec3 at)
{
    return surface->origin.y + surface->slope_x * (at.x - surface->origin.x) +
           surface->slope_z * (at.z - surface->origin.z);
}

/// The point of the polygon's ground that has the x and z of `at`.
static inline nav_point ground_point(const navmesh* mesh, uint32_t polygon, vec3 at)
{
    const nav_surface* surface = &mesh->surfaces[polygon];
    at.y = surface->tree == NO_INDEX ? plane_height(surface, at) : foe_navmesh_detail_height(mesh, surface, at);
    return (nav_point){at, polygon + 1};
}

/// In plan. It is quick, and never wrong when it says yes; it can miss a point next to a slightly dented polygon's
/// edge.
static inline bool surely_contains(edge_range polygon, vec3 point)
{
    float least = 0;
    for (const mesh_edge* edge = polygon.begin; edge < polygon.end; edge++) {
        least = min_float(flat_cross(vec3_sub(edge->to, edge->from), vec3_sub(point, edge->from)), least);
    }
    return least == 0;
}

/// The point itself if it is inside the polygon, in plan, or else the nearest point of its edges.
vec3 foe_polygon_clamp(edge_range polygon, vec3 point);

typedef struct polygon_filter {
    bool (*accepts)(void* context, uint32_t polygon);
    void* context;
} polygon_filter;

/// The nearest point of the polygons in a tree: `tree`, or one of `island_trees`. The filter may be null.
bool foe_navmesh_nearest_in(const navmesh* mesh, uint32_t tree, vec3 point, float reach, const polygon_filter* filter,
                            nav_point* found);

/// The nearest point that is not closed.
bool foe_navmesh_nearest_open(const navigator* self, vec3 point, float reach, nav_point* found);

/// As a walk from a point on the mesh, but it also stops at any ground that has a cost.
bool foe_navmesh_walk_cheaply(const navigator* self, nav_point from, vec3 to, nav_point* reached);

// The navigator's methods.
nav_point foe_navmesh_slide(const navigator* self, nav_point from, vec3 to);
bool foe_navmesh_walk(const navigator* self, nav_point from, vec3 to, nav_point* reached);
uint32_t foe_navmesh_walls(const navigator* self, nav_point from, float radius, nav_wall* walls, uint32_t capacity);
nav_path foe_navmesh_find_path(const navigator* self, void* scratch, nav_point from, vec3 goal, nav_point* corners,
                               uint32_t capacity);
