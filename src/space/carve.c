// A polygon that a shape overlaps is cut along each of the shape's sides in turn. The pieces are stitched afresh, and
// take their heights from the triangles of the polygon that they came from.
#include "space/carve.h"

/// No piece is cut thinner than this many tolerances: it could not be stitched.
#define THINNEST_PIECE 16.0F

/// Cutting an edge moves its heights by a rounding, and a step of exactly the body's limit must still be climbed.
#define STEP_ALLOWANCE 1e-3F

typedef struct carver {
    const navmesh* source;
    uint32_t polygon;
    polygon_mesh pieces, next; ///< Of that polygon, before and after a shape.
    polygon_mesh rest;         ///< What is still to be cut, after each side in turn. The last is the latest.
} carver;

static vec3 middle_of(edge_range polygon)
{
    vec3 sum = {0};
    for (const mesh_edge* edge = polygon.begin; edge < polygon.end; edge++)
        sum = vec3_add(sum, vec3_sub(edge->from, polygon.begin->from));
    return vec3_along(polygon.begin->from, sum, 1 / (float)(polygon.end - polygon.begin));
}

static void copy_polygon(polygon_mesh* to, edge_range polygon)
{
    for (const mesh_edge* edge = polygon.begin; edge < polygon.end; edge++) foe_mesh_add_corner(to, edge->from);
    foe_mesh_close_polygon(to);
}

static void cut_back(polygon_mesh* mesh, uint32_t polygon_count)
{
    if (mesh_failed(mesh) || polygon_count == mesh_polygon_count(mesh)) return;
    mesh->edges.size = (size_t)(edges_of(mesh, polygon_count).begin - mesh_edges(mesh)) * sizeof(mesh_edge);
    mesh->polygons.size = polygon_count * sizeof(mesh_polygon);
}

typedef struct cut_line {
    vec3 origin;
    prism_slab side;
    float slack;
} cut_line;

/// Positive outside. A point within the slack of the line is on it.
static float beyond(const cut_line* line, vec3 point)
{
    float distance = flat_dot(vec3_sub(point, line->origin), line->side.normal) - line->side.reach;
    return fabsf(distance) > line->slack ? distance : 0;
}

/// Moves the part of what remains that is outside the line to the finished pieces. False if none is inside.
static bool cut_along(carver* self, const cut_line* line)
{
    if (mesh_failed(&self->rest)) return false;
    uint32_t latest = mesh_polygon_count(&self->rest) - 1;
    edge_range edges = edges_of(&self->rest, latest);
    bool has_inside = false;
    bool has_outside = false;
    for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
        has_inside |= beyond(line, edge->from) < 0;
        has_outside |= beyond(line, edge->from) > 0;
    }
    if (!has_inside || !has_outside) return !has_outside;

    for (ptrdiff_t i = 0, count = edges.end - edges.begin; i < count; i++) {
        mesh_edge edge = edges_of(&self->rest, latest).begin[i];
        float start = beyond(line, edge.from);
        float end = beyond(line, edge.to);
        if (start >= 0) foe_mesh_add_corner(&self->next, edge.from);
        if (start <= 0) foe_mesh_add_corner(&self->rest, edge.from);
        if (start * end >= 0) continue;
        vec3 crossing = vec3_lerp(edge.from, edge.to, start / (start - end));
        foe_mesh_add_corner(&self->next, crossing);
        foe_mesh_add_corner(&self->rest, crossing);
    }
    foe_mesh_close_polygon(&self->next);
    foe_mesh_close_polygon(&self->rest);
    return !mesh_failed(&self->rest);
}

/// A piece that turns out to have no part in the shape is kept whole.
static void cut_piece(carver* self, edge_range piece, const prism* shape)
{
    const navmesh* source = self->source;
    uint32_t finished = mesh_polygon_count(&self->next);
    cut_back(&self->rest, 0);
    copy_polygon(&self->rest, piece);

    bool overlaps = true;
    for (int side = 0; side < 2 * PRISM_SLABS && overlaps; side++) {
        cut_line line = {shape->centre, foe_prism_slab(shape, side / 2, source->body.radius),
                         THINNEST_PIECE * source->tolerance};
        if (side % 2) line.side.normal = vec3_scale(line.side.normal, -1);
        overlaps = cut_along(self, &line);
    }
    if (overlaps) {
        edge_range inside = edges_of(&self->rest, mesh_polygon_count(&self->rest) - 1);
        if (foe_prism_meets(shape, ground_point(source, self->polygon, middle_of(inside)).at, source->body)) {
            copy_polygon(&self->next, inside);
            return;
        }
    }
    cut_back(&self->next, finished);
    copy_polygon(&self->next, piece);
}

static void keep_piece(const carver* self, edge_range piece, navmesh* result)
{
    const nav_surface* surface = &self->source->surfaces[self->polygon];
    const nav_triangle* triangles = (const nav_triangle*)self->source->triangles.bytes + surface->first_triangle;
    foe_box box = foe_polygon_box(piece);
    uint32_t count = 0;
    for (uint32_t i = 0; i < surface->triangle_count; i++) {
        if (!boxes_overlap_in_plan(box, triangle_box(triangles[i].corners))) continue;
        foe_buffer_append(&result->detail, &triangles[i], sizeof triangles[i]);
        count++;
    }
    foe_buffer_append(&result->detail_counts, &count, sizeof count);
    copy_polygon(&result->ground, piece);
}

static bool has_failed(const carver* self)
{
    return mesh_failed(&self->pieces) || mesh_failed(&self->next) || mesh_failed(&self->rest);
}

static void cut_polygon(carver* self, const prism* shapes, uint32_t count, navmesh* result)
{
    edge_range whole = edges_of(&self->source->ground, self->polygon);
    foe_box box = foe_polygon_box(whole);
    cut_back(&self->pieces, 0);
    copy_polygon(&self->pieces, whole);
    for (const prism* shape = shapes; shape < shapes + count && !has_failed(self); shape++) {
        if (!boxes_overlap_in_plan(box, foe_prism_box(shape, self->source->body.radius))) continue;
        cut_back(&self->next, 0);
        for (uint32_t i = 0; i < mesh_polygon_count(&self->pieces); i++)
            cut_piece(self, edges_of(&self->pieces, i), shape);
        polygon_mesh before = self->pieces;
        self->pieces = self->next;
        self->next = before;
    }
    for (uint32_t i = 0; i < mesh_polygon_count(&self->pieces) && !has_failed(self); i++)
        keep_piece(self, edges_of(&self->pieces, i), result);
}

static bool carve_navmesh(const navmesh* source, const prism* shapes, uint32_t count, navmesh* result)
{
    polygon_mesh empty = mesh_empty(&result->memory.allocator);
    carver self = {source, 0, empty, empty, empty};
    for (; self.polygon < mesh_polygon_count(&source->ground) && !has_failed(&self); self.polygon++)
        cut_polygon(&self, shapes, count, result);
    bool has_memory = !has_failed(&self);
    foe_mesh_free(&self.pieces);
    foe_mesh_free(&self.next);
    foe_mesh_free(&self.rest);
    return has_memory &&
           foe_mesh_stitch(&result->ground, source->tolerance, source->body.step_height + STEP_ALLOWANCE) &&
           foe_navmesh_finish(result);
}

foe_level* foe_carve(const foe_level* level, const prism* shapes, uint32_t count, const foe_allocator* allocator)
{
    foe_level* carved = foe_level_create(allocator);
    for (uint32_t i = 0; carved && i < level->navmesh_count; i++) {
        const navmesh* source = &level->navmeshes[i];
        if (carve_navmesh(source, shapes, count, foe_level_add_navmesh(carved, source->body))) continue;
        foe_level_release(carved);
        carved = NULL;
    }
    return carved;
}

void foe_carve_mark(const navmesh* mesh, const prism* shape, float cost, float* costs)
{
    foe_box around = box_grown(foe_prism_box(shape, mesh->body.radius), (vec3){0, mesh->body.height, 0});
    box_search search;
    box_search_begin(&search, &mesh->nodes, mesh->tree);
    for (uint32_t polygon = 0; foe_box_search_touching(&search, &around, &polygon);) {
        vec3 middle = ground_point(mesh, polygon, middle_of(edges_of(&mesh->ground, polygon))).at;
        if (foe_prism_meets(shape, middle, mesh->body)) costs[polygon] = max_float(costs[polygon], cost);
    }
}
