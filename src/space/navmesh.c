#include "space/navmesh.h"

#include "space/search.h"

/// A search looks at about this many polygons for each that its path crosses.
#define SEARCH_BREADTH 3.0F

static bool is_open(void* context, uint32_t polygon)
{
    return !is_closed(*(const nav_marks**)context, polygon);
}

bool foe_navmesh_nearest_open(const navigator* self, vec3 point, float reach, nav_point* found)
{
    const navmesh* mesh = self->data;
    const nav_marks* marks = self->marks;
    polygon_filter filter = {is_open, (void*)&marks};
    return foe_navmesh_nearest_in(mesh, mesh->tree, point, reach, marks ? &filter : NULL, found);
}

/// Open ground comes first, so that one who leans on a closed door is not taken to be in it.
static bool nearest(const navigator* self, vec3 point, float reach, nav_point* found)
{
    const navmesh* mesh = self->data;
    return foe_navmesh_nearest_open(self, point, reach, found) ||
           (self->marks && foe_navmesh_nearest_in(mesh, mesh->tree, point, reach, NULL, found));
}

static bool reachable(const navigator* self, nav_point from, nav_point to)
{
    return is_on_mesh(self->data, from) && is_on_mesh(self->data, to) && !is_closed(self->marks, polygon_of(to)) &&
           foe_marks_connect(self->marks, self->keys, island_of(self, polygon_of(from)),
                             island_of(self, polygon_of(to)));
}

/// From afar, a short cut might cross the very ground that the path went round.
static bool may_skip(const navigator* self, nav_point from, vec3 corner, vec3 next)
{
    if (!is_on_mesh(self->data, from)) return false;
    nav_point reached;
    bool is_clear = flat_distance(from.at, corner) <= CORNER_SIGHT
                        ? foe_navmesh_walk(self, from, next, &reached)
                        : foe_navmesh_walk_cheaply(self, from, next, &reached);
    return is_clear && fabsf(reached.at.y - next.y) < FLOOR_GAP;
}

static uint32_t path_cost(const navigator* self, nav_point from, vec3 goal)
{
    const navmesh* mesh = self->data;
    float searched = vec3_distance(from.at, goal) * mesh->polygons_per_metre * SEARCH_BREADTH;
    return 1 + (uint32_t)min_float(searched, (float)mesh_polygon_count(&mesh->ground));
}

static const navigator_methods methods = {
    .nearest = nearest,
    .reachable = reachable,
    .slide = foe_navmesh_slide,
    .walk = foe_navmesh_walk,
    .may_skip = may_skip,
    .walls = foe_navmesh_walls,
    .path_cost = path_cost,
    .find_path = foe_navmesh_find_path,
};

void foe_navmesh_init(navmesh* mesh, const foe_allocator* allocator, foe_body_size body)
{
    buffer empty = {.allocator = *allocator};
    *mesh = (navmesh){.body = body,
                      .ground = mesh_empty(allocator),
                      .detail = empty,
                      .detail_counts = empty,
                      .memory.allocator = *allocator,
                      .triangles = empty,
                      .nodes = empty};
}

void foe_navmesh_free(navmesh* mesh)
{
    foe_mesh_free(&mesh->ground);
    foe_buffer_free(&mesh->detail);
    foe_buffer_free(&mesh->detail_counts);
    foe_buffer_free(&mesh->triangles);
    foe_buffer_free(&mesh->nodes);
    foe_arena_free(&mesh->memory);
}

static void measure(navmesh* mesh)
{
    double doubled_area = 0;
    double doubled_portal_length = 0;
    mesh->bounds = EMPTY_BOX;
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(&mesh->ground); polygon++) {
        edge_range edges = edges_of(&mesh->ground, polygon);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            mesh->bounds = box_with(mesh->bounds, edge->from);
            doubled_area += plan_turn(edges.begin->from, edge->from, edge->to);
            if (edge->beyond != NO_INDEX) doubled_portal_length += (double)flat_distance(edge->from, edge->to);
        }
    }
    mesh->tolerance = foe_tolerance_within(mesh->bounds);
    // Buffon's needle.
    if (doubled_area > 1e-6) mesh->polygons_per_metre = (float)(doubled_portal_length / doubled_area) * (2 / PI);
}

bool foe_navmesh_finish(navmesh* mesh)
{
    if (mesh_failed(&mesh->ground) || mesh->detail.failed || mesh->detail_counts.failed) return false;
    measure(mesh);
    if (!foe_navmesh_build_graph(mesh) || !foe_navmesh_build_surface(mesh)) return false;
    mesh->navigator = (navigator){&methods, mesh, .scratch_size = foe_search_scratch_size(mesh, 0)};
    return foe_navmesh_place_landmarks(mesh);
}
