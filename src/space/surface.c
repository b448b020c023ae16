// The ground in three dimensions: its height at a place, and its nearest point to another.
//
// Every polygon is covered by triangles: its detail, or a fan of its corners. Most polygons are flat, and their height
// comes from a plane. The others have a small tree of their triangles.
#include "space/navmesh.h"

/// Ground that is this close to a plane is taken to be on it.
#define FLATNESS 2e-3F

static const nav_triangle* triangles_of(const navmesh* mesh)
{
    return (const nav_triangle*)mesh->triangles.bytes;
}

static uint32_t triangle_count_of(const navmesh* mesh)
{
    return (uint32_t)(mesh->triangles.size / sizeof(nav_triangle));
}

/// Those with no area in plan are left out, and the rest are wound to face up.
static void add_triangle(navmesh* mesh, nav_triangle triangle)
{
    const vec3* corners = triangle.corners;
    double turn = plan_turn(corners[0], corners[1], corners[2]);
    nav_triangle upward = {{corners[0], corners[turn < 0 ? 1 : 2], corners[turn < 0 ? 2 : 1]}};
    if (turn != 0) foe_buffer_append(&mesh->triangles, &upward, sizeof upward);
}

static void cover_polygons(navmesh* mesh)
{
    const uint32_t* detail_counts = (const uint32_t*)mesh->detail_counts.bytes;
    size_t next_detail = 0;
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(&mesh->ground); polygon++) {
        uint32_t first = triangle_count_of(mesh);
        for (uint32_t i = 0; mesh->detail_counts.size > 0 && i < detail_counts[polygon]; i++) {
            add_triangle(mesh, ((const nav_triangle*)mesh->detail.bytes)[next_detail++]);
        }
        edge_range edges = edges_of(&mesh->ground, polygon);
        if (triangle_count_of(mesh) == first) {
            for (const mesh_edge* edge = edges.begin + 1; edge < edges.end - 1; edge++) {
                add_triangle(mesh, (nav_triangle){{edges.begin->from, edge->from, edge->to}});
            }
        }
        mesh->surfaces[polygon] =
            (nav_surface){edges.begin->from, 0, 0, NO_INDEX, first, triangle_count_of(mesh) - first};
    }
}

/// Gives the surface the plane of its largest triangle, and says whether all the others lie in it.
static bool fit_plane(const navmesh* mesh, nav_surface* surface)
{
    const nav_triangle* triangles = triangles_of(mesh);
    uint32_t end = surface->first_triangle + surface->triangle_count;
    float largest = 1e-9F;
    for (uint32_t i = surface->first_triangle; i < end; i++) {
        const vec3* corners = triangles[i].corners;
        vec3 normal = vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
        if (normal.y <= largest) continue;
        largest = normal.y;
        surface->origin = corners[0];
        surface->slope_x = -normal.x / normal.y;
        surface->slope_z = -normal.z / normal.y;
    }
    for (uint32_t i = surface->first_triangle; i < end; i++) {
        for (const vec3* corner = triangles[i].corners; corner < triangles[i].corners + 3; corner++) {
            if (fabsf(plane_height(surface, *corner) - corner->y) > FLATNESS) return false;
        }
    }
    return true;
}

/// Returns the box of the polygon's ground.
static foe_box index_surface(navmesh* mesh, uint32_t polygon, box_item* items)
{
    nav_surface* surface = &mesh->surfaces[polygon];
    foe_box whole = foe_polygon_box(edges_of(&mesh->ground, polygon));
    vec3 margin = {2 * mesh->tolerance, 0, 2 * mesh->tolerance};
    for (uint32_t i = 0; i < surface->triangle_count; i++) {
        foe_box box = triangle_box(triangles_of(mesh)[surface->first_triangle + i].corners);
        items[i] = (box_item){box_grown(box, margin), surface->first_triangle + i};
        whole = box_union(whole, box);
    }
    if (!fit_plane(mesh, surface)) surface->tree = foe_box_tree_add(&mesh->nodes, items, surface->triangle_count, NULL);
    return whole;
}

/// A polygon with too many edges gets a fence that nothing is inside.
static void build_fence(navmesh* mesh, uint32_t polygon)
{
    nav_fence* fence = &mesh->fences[polygon];
    edge_range edges = edges_of(&mesh->ground, polygon);
    if (edges.end - edges.begin > FENCE_SIDES) {
        fence->limits[0] = 1;
        return;
    }
    foe_box box = foe_polygon_box(edges);
    float rounding = 8 * FLT_EPSILON * flat_distance(box.min, box.max);
    for (int side = 0; side < edges.end - edges.begin; side++) {
        const mesh_edge* edge = &edges.begin[side];
        vec3 inward = {edge->from.z - edge->to.z, 0, edge->to.x - edge->from.x};
        fence->normal_x[side] = inward.x;
        fence->normal_z[side] = inward.z;
        fence->limits[side] =
            flat_dot(inward, vec3_sub(edge->from, mesh->surfaces[polygon].origin)) + rounding * flat_length(inward);
    }
}

static void index_islands(navmesh* mesh, const box_item* polygons, box_item* sorted)
{
    uint32_t count = mesh_polygon_count(&mesh->ground);
    uint32_t* ends = mesh->island_trees;
    for (uint32_t polygon = 0; polygon < count; polygon++) ends[mesh->places[polygon].island]++;
    for (uint32_t island = 0, start = 0; island < mesh->island_count; island++) {
        uint32_t size = ends[island];
        ends[island] = start;
        start += size;
    }
    for (uint32_t polygon = 0; polygon < count; polygon++)
        sorted[ends[mesh->places[polygon].island]++] = polygons[polygon];

    for (uint32_t island = 0, start = 0; island < mesh->island_count; island++) {
        uint32_t end = ends[island];
        mesh->island_trees[island] = foe_box_tree_add(&mesh->nodes, sorted + start, end - start, NULL);
        start = end;
    }
}

bool foe_navmesh_build_surface(navmesh* mesh)
{
    uint32_t count = mesh_polygon_count(&mesh->ground);
    mesh->surfaces = foe_arena_allocate(&mesh->memory, count, sizeof(nav_surface));
    mesh->island_trees = foe_arena_allocate(&mesh->memory, mesh->island_count, sizeof(uint32_t));
    mesh->fences = foe_arena_allocate(&mesh->memory, count, sizeof(nav_fence));
    if (!mesh->surfaces || !mesh->island_trees || !mesh->fences) return false;
    cover_polygons(mesh);

    uint32_t triangle_count = triangle_count_of(mesh);
    mesh->triangle_indices = foe_arena_allocate(&mesh->memory, triangle_count, 3 * sizeof(uint32_t));
    if (!mesh->triangle_indices || mesh->triangles.failed) return false;
    for (uint32_t i = 0; i < 3 * triangle_count; i++) mesh->triangle_indices[i] = i;

    size_t spare = triangle_count > count ? triangle_count : count;
    box_item* items = foe_allocate(&mesh->memory.allocator, count + spare, sizeof *items);
    if (!items) return false;
    for (uint32_t polygon = 0; polygon < count; polygon++) {
        items[polygon] = (box_item){index_surface(mesh, polygon, items + count), polygon};
        build_fence(mesh, polygon);
    }
    index_islands(mesh, items, items + count);
    mesh->tree = mesh->island_count == 1 ? mesh->island_trees[0] : foe_box_tree_add(&mesh->nodes, items, count, NULL);
    foe_release(&mesh->memory.allocator, items);
    return !mesh->nodes.failed;
}

/// False if the point is outside the triangle, in plan.
static bool triangle_height(const vec3 corners[3], vec3 at, float* height)
{
    float first = (float)plan_turn(corners[2], corners[1], at);
    float second = (float)plan_turn(corners[0], corners[2], at);
    float third = (float)plan_turn(corners[1], corners[0], at);
    float total = first + second + third;
    if (min_float(min_float(first, second), third) < 0 || !(total > 0)) return false;
    *height = corners[0].y + (second * (corners[1].y - corners[0].y) + third * (corners[2].y - corners[0].y)) / total;
    return true;
}

float foe_navmesh_detail_height(const navmesh* mesh, const nav_surface* surface, vec3 at)
{
    foe_box column = {{at.x, -FLT_MAX, at.z}, {at.x, FLT_MAX, at.z}};
    box_search search;
    float height = 0;
    box_search_begin(&search, &mesh->nodes, surface->tree);
    for (uint32_t i = 0; foe_box_search_touching(&search, &column, &i);) {
        if (triangle_height(triangles_of(mesh)[i].corners, at, &height)) return height;
    }

    // Rounding has put the point just outside, as it often does along a wall.
    float least = INFINITY;
    height = plane_height(surface, at);
    box_search_begin(&search, &mesh->nodes, surface->tree);
    for (uint32_t i = 0; foe_box_search_touching(&search, &column, &i);) {
        const vec3* corners = triangles_of(mesh)[i].corners;
        for (int side = 0; side < 3; side++) {
            vec3 nearest = plan_nearest_on_segment(corners[side], corners[(side + 1) % 3], at);
            float gap = plan_distance_squared(nearest, at);
            if (gap < least) height = nearest.y;
            least = min_float(gap, least);
        }
    }
    return height;
}

vec3 foe_polygon_clamp(edge_range polygon, vec3 point)
{
    vec3 nearest = polygon.begin->from;
    float least = INFINITY;
    bool is_inside = false;
    for (const mesh_edge* edge = polygon.begin; edge < polygon.end; edge++) {
        bool starts_before = edge->from.z <= point.z;
        if (starts_before != (edge->to.z <= point.z) && starts_before == (plan_turn(edge->from, edge->to, point) > 0)) {
            is_inside = !is_inside;
        }
        vec3 on_edge = plan_nearest_on_segment(edge->from, edge->to, point);
        float gap = plan_distance_squared(on_edge, point);
        if (gap < least) nearest = on_edge;
        least = min_float(gap, least);
    }
    return is_inside ? point : nearest;
}

static vec3 nearest_on_triangle(const vec3 corners[3], vec3 point)
{
    vec3 normal = vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
    bool is_over = vec3_dot(normal, normal) > 0;
    vec3 nearest = corners[0];
    for (int side = 0; side < 3; side++) {
        vec3 from = corners[side];
        vec3 to = corners[(side + 1) % 3];
        vec3 along = vec3_sub(to, from);
        vec3 offset = vec3_sub(point, from);
        if (vec3_dot(vec3_cross(along, offset), normal) >= 0) continue;
        is_over = false;
        vec3 on_side = segment_point(from, to, vec3_dot(offset, along) / vec3_dot(along, along));
        if (vec3_distance_squared(on_side, point) < vec3_distance_squared(nearest, point)) nearest = on_side;
    }
    if (!is_over) return nearest;
    return vec3_along(point, normal, vec3_dot(vec3_sub(corners[0], point), normal) / vec3_dot(normal, normal));
}

static nav_point settle(const navmesh* mesh, uint32_t polygon, vec3 point)
{
    edge_range edges = edges_of(&mesh->ground, polygon);
    return ground_point(mesh, polygon, surely_contains(edges, point) ? point : foe_polygon_clamp(edges, point));
}

static void keep_if_nearer(const navmesh* mesh, uint32_t triangle, vec3 point, vec3* nearest)
{
    vec3 other = nearest_on_triangle(triangles_of(mesh)[triangle].corners, point);
    if (vec3_distance_squared(other, point) < vec3_distance_squared(*nearest, point)) *nearest = other;
}

static nav_point nearest_on_polygon(const navmesh* mesh, uint32_t polygon, vec3 point)
{
    const nav_surface* surface = &mesh->surfaces[polygon];
    nav_point below = settle(mesh, polygon, point);
    bool is_level = surface->tree == NO_INDEX && surface->slope_x == 0 && surface->slope_z == 0;
    if (is_level || vec3_distance_squared(below.at, point) <= square(FLATNESS)) return below;

    vec3 nearest = below.at;
    if (surface->tree == NO_INDEX) {
        for (uint32_t i = 0; i < surface->triangle_count; i++) {
            keep_if_nearer(mesh, surface->first_triangle + i, point, &nearest);
        }
    } else {
        box_search search;
        box_search_begin(&search, &mesh->nodes, surface->tree);
        for (uint32_t i = 0; foe_box_search_near(&search, point, vec3_distance_squared(nearest, point), &i);) {
            keep_if_nearer(mesh, i, point, &nearest);
        }
    }
    return settle(mesh, polygon, nearest);
}

bool foe_navmesh_nearest_in(const navmesh* mesh, uint32_t tree, vec3 point, float reach, const polygon_filter* filter,
                            nav_point* found)
{
    float least = min_float(square(reach), FLT_MAX);
    bool has_found = false;
    box_search search;
    box_search_begin(&search, &mesh->nodes, tree);
    for (uint32_t polygon = 0; foe_box_search_near(&search, point, least, &polygon);) {
        if (filter && !filter->accepts(filter->context, polygon)) continue;
        nav_point candidate = nearest_on_polygon(mesh, polygon, point);
        float distance = vec3_distance_squared(candidate.at, point);
        if (!(distance <= least)) continue;
        *found = candidate;
        least = distance;
        has_found = true;
        if (distance == 0) break;
    }
    return has_found;
}
