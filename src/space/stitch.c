// Finding which polygons join. Nothing is assumed about shared vertices: a *seam* is any stretch along which two edges
// run together in opposite directions. Each edge is then cut into its seams and the walls between them.
#include "space/box_tree.h"
#include "space/polygon_mesh.h"

/// One edge's part in a seam. The two sides of a seam are stored together, so the other is at `index ^ 1`.
typedef struct seam_side {
    uint32_t polygon, edge;
    vec3 from, to;
    double start, end; ///< Distances along the edge.
    uint32_t next;     ///< The edge's next seam, in order along it.
    uint32_t new_edge;
    bool is_dropped;
} seam_side;

typedef struct stitcher {
    const polygon_mesh* mesh;
    double tolerance;
    float step_height;
    buffer sides;
    uint32_t* first_sides; ///< For each edge.
} stitcher;

static double length_of(const mesh_edge* edge)
{
    return sqrt(plan_dot(edge->from, edge->to, edge->to));
}

static bool lies_along(const stitcher* self, const mesh_edge* longer, const mesh_edge* shorter)
{
    double limit = self->tolerance * self->tolerance * plan_dot(longer->from, longer->to, longer->to);
    double first = plan_turn(longer->from, longer->to, shorter->from);
    double second = plan_turn(longer->from, longer->to, shorter->to);
    return first * first <= limit && second * second <= limit;
}

static bool run_together(const stitcher* self, const mesh_edge* a, const mesh_edge* b)
{
    vec3 along_a = vec3_sub(a->to, a->from);
    vec3 along_b = vec3_sub(b->to, b->from);
    if (flat_dot(along_a, along_b) >= 0) return false;
    return flat_dot(along_a, along_a) > flat_dot(along_b, along_b) ? lies_along(self, a, b) : lies_along(self, b, a);
}

/// The place on `edge` that matches a corner of the edge across from it, and how far along that is.
static vec3 match_corner(const stitcher* self, const mesh_edge* edge, vec3 corner, double* distance)
{
    double length = length_of(edge);
    double share = plan_dot(edge->from, edge->to, corner) / plan_dot(edge->from, edge->to, edge->to);
    *distance = share * length;
    if (*distance <= self->tolerance) {
        *distance = 0;
        return edge->from;
    }
    if (*distance >= length - self->tolerance) {
        *distance = length;
        return edge->to;
    }
    return (vec3){corner.x, lerp(edge->from.y, edge->to.y, (float)share), corner.z};
}

static seam_side side_of_seam(const stitcher* self, uint32_t polygon, const mesh_edge* edge, const mesh_edge* across)
{
    seam_side side = {.polygon = polygon, .edge = (uint32_t)(edge - mesh_edges(self->mesh))};
    side.from = match_corner(self, edge, across->to, &side.start);
    side.to = match_corner(self, edge, across->from, &side.end);
    return side;
}

static bool is_passable(const stitcher* self, const seam_side sides[2])
{
    return sides[0].end - sides[0].start > 2 * self->tolerance && sides[1].end - sides[1].start > 2 * self->tolerance &&
           fabsf(sides[0].from.y - sides[1].to.y) <= self->step_height &&
           fabsf(sides[0].to.y - sides[1].from.y) <= self->step_height;
}

static void find_seams_between(stitcher* self, uint32_t first, uint32_t second)
{
    edge_range firsts = edges_of(self->mesh, first);
    edge_range seconds = edges_of(self->mesh, second);
    for (const mesh_edge* a = firsts.begin; a < firsts.end; a++) {
        for (const mesh_edge* b = seconds.begin; b < seconds.end; b++) {
            if (!run_together(self, a, b)) continue;
            seam_side sides[2] = {side_of_seam(self, first, a, b), side_of_seam(self, second, b, a)};
            if (is_passable(self, sides)) foe_buffer_append(&self->sides, sides, sizeof sides);
        }
    }
}

static bool find_seams(stitcher* self, arena* memory)
{
    foe_buffer_reserve(&self->sides, mesh_edge_count(self->mesh) * sizeof(seam_side));
    uint32_t count = mesh_polygon_count(self->mesh);
    box_item* items = foe_arena_allocate(memory, count, sizeof *items);
    if (!items) return false;
    for (uint32_t i = 0; i < count; i++) items[i] = (box_item){foe_polygon_box(edges_of(self->mesh, i)), i};

    buffer nodes = {.allocator = memory->allocator};
    uint32_t root = foe_box_tree_add_hastily(&nodes, items, count);
    bool has_tree = !nodes.failed;
    vec3 margin = {(float)self->tolerance, self->step_height, (float)self->tolerance};
    for (uint32_t i = 0; i < count && has_tree; i++) {
        foe_box around = box_grown(items[i].box, margin);
        box_search search;
        box_search_begin(&search, &nodes, root);
        for (uint32_t other = 0; foe_box_search_touching(&search, &around, &other);) {
            if (other > items[i].id) find_seams_between(self, items[i].id, other);
        }
    }
    foe_buffer_free(&nodes);
    return has_tree && !self->sides.failed;
}

/// Lists each edge's seams in order. Where polygons overlap, two seams can claim one stretch; the first keeps it.
static bool order_seams(stitcher* self, arena* memory)
{
    seam_side* sides = (seam_side*)self->sides.bytes;
    uint32_t count = (uint32_t)(self->sides.size / sizeof *sides);
    uint32_t edge_count = mesh_edge_count(self->mesh);
    self->first_sides = foe_arena_allocate(memory, edge_count, sizeof(uint32_t));
    if (!self->first_sides) return false;
    for (uint32_t i = 0; i < edge_count; i++) self->first_sides[i] = NO_INDEX;

    for (uint32_t i = 0; i < count; i++) {
        uint32_t* link = &self->first_sides[sides[i].edge];
        while (*link != NO_INDEX && sides[*link].start <= sides[i].start) link = &sides[*link].next;
        sides[i].next = *link;
        *link = i;
    }
    for (uint32_t edge = 0; edge < edge_count; edge++) {
        double claimed = 0;
        for (uint32_t i = self->first_sides[edge]; i != NO_INDEX; i = sides[i].next) {
            if (sides[i].start < claimed - self->tolerance) sides[i].is_dropped = sides[i ^ 1].is_dropped = true;
            if (!sides[i].is_dropped) claimed = sides[i].end;
        }
    }
    return true;
}

static void cut_edge(const stitcher* self, const mesh_edge* edge, polygon_mesh* result)
{
    seam_side* sides = (seam_side*)self->sides.bytes;
    vec3 corner = edge->from;
    double reached = 0;
    for (uint32_t i = self->first_sides[edge - mesh_edges(self->mesh)]; i != NO_INDEX; i = sides[i].next) {
        if (sides[i].is_dropped) continue;
        if (sides[i].start > reached + self->tolerance) {
            foe_mesh_add_corner(result, corner);
            corner = sides[i].from;
        }
        sides[i].new_edge = mesh_edge_count(result);
        foe_mesh_add_corner(result, corner);
        corner = sides[i].to;
        reached = sides[i].end;
    }
    if (reached < length_of(edge)) foe_mesh_add_corner(result, corner);
}

static bool cut_edges(const stitcher* self, polygon_mesh* result)
{
    foe_buffer_reserve(&result->edges, self->mesh->edges.size);
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(self->mesh); polygon++) {
        edge_range edges = edges_of(self->mesh, polygon);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) cut_edge(self, edge, result);
        foe_mesh_close_polygon(result);
    }
    if (mesh_failed(result)) return false;

    const seam_side* sides = (const seam_side*)self->sides.bytes;
    for (size_t i = 0; i < self->sides.size / sizeof *sides; i++) {
        if (sides[i].is_dropped) continue;
        mesh_edge* edge = &mesh_edges(result)[sides[i].new_edge];
        edge->twin = sides[i ^ 1].new_edge;
        edge->beyond = sides[i ^ 1].polygon;
    }
    return true;
}

bool foe_mesh_stitch(polygon_mesh* mesh, float tolerance, float step_height)
{
    if (mesh_failed(mesh)) return false;
    arena memory = {.allocator = mesh->edges.allocator};
    stitcher self = {mesh, (double)tolerance, step_height, {.allocator = memory.allocator}, NULL};
    polygon_mesh result = mesh_empty(&memory.allocator);
    bool succeeded = find_seams(&self, &memory) && order_seams(&self, &memory) && cut_edges(&self, &result);

    foe_buffer_free(&self.sides);
    foe_arena_free(&memory);
    foe_mesh_free(mesh);
    *mesh = result;
    return succeeded;
}
