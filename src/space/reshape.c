// Turning strips into well-shaped polygons. Strips are easy to make exactly, but they are long and thin, and paths and
// walks would cross far too many of them. So:
//
//  1. cut them into triangles;
//  2. remove the corners that lie in the middle of straight walls;
//  3. flip edges until the triangulation is Delaunay, splitting long walls that would leave slivers;
//  4. join triangles into convex polygons, removing the longest edges first.
//
// No corner is ever moved or rounded, so the ground keeps its outline to the bit.
#include "space/polygon_mesh.h"
#include "space/sort.h"

/// A body that stays in its polygon is tested against every edge of it.
enum { MOST_CORNERS = 8 };

/// Walls are not split into pieces shorter than this.
#define SHORTEST_PIECE 2.0F

typedef struct half_edge {
    vec3 from;
    uint32_t next, previous, twin;
    bool is_gone, is_queued;
} half_edge;

typedef struct shaper {
    buffer storage;
    half_edge* edges;
    uint32_t count;
    buffer doubtful; ///< Edges that may need to be flipped.
} shaper;

static vec3 end_of(const shaper* self, uint32_t edge)
{
    return self->edges[self->edges[edge].next].from;
}

/// The corner before the edge's start: in a triangle, the one across from it.
static vec3 corner_before(const shaper* self, uint32_t edge)
{
    return self->edges[self->edges[edge].previous].from;
}

static void chain(shaper* self, uint32_t leading, uint32_t following)
{
    self->edges[leading].next = following;
    self->edges[following].previous = leading;
}

/// Returns the first of them, or NO_INDEX.
static uint32_t add_edges(shaper* self, uint32_t count)
{
    if (!foe_buffer_extend(&self->storage, count * sizeof(half_edge))) return NO_INDEX;
    self->edges = (half_edge*)self->storage.bytes;
    self->count += count;
    return self->count - count;
}

/// Divides a polygon with `edge`, from the start of `first` to the start of `second`, and its twin.
static void insert_diagonal(shaper* self, uint32_t edge, uint32_t first, uint32_t second)
{
    half_edge* edges = self->edges;
    uint32_t twin = edges[edge].twin;
    uint32_t before_first = edges[first].previous;
    uint32_t before_second = edges[second].previous;
    edges[edge].from = edges[first].from;
    edges[twin].from = edges[second].from;
    edges[edge].is_gone = edges[twin].is_gone = false;
    chain(self, before_first, edge);
    chain(self, edge, second);
    chain(self, before_second, twin);
    chain(self, twin, first);
}

static uint32_t add_diagonal(shaper* self, uint32_t first, uint32_t second)
{
    uint32_t edge = add_edges(self, 2);
    if (edge == NO_INDEX) return NO_INDEX;
    self->edges[edge].twin = edge + 1;
    self->edges[edge + 1].twin = edge;
    insert_diagonal(self, edge, first, second);
    return edge;
}

static void remove_diagonal(shaper* self, uint32_t edge)
{
    half_edge* edges = self->edges;
    uint32_t twin = edges[edge].twin;
    chain(self, edges[edge].previous, edges[twin].next);
    chain(self, edges[twin].previous, edges[edge].next);
    edges[edge].is_gone = edges[twin].is_gone = true;
}

static bool can_flip(const shaper* self, uint32_t edge)
{
    vec3 left = corner_before(self, edge);
    vec3 right = corner_before(self, self->edges[edge].twin);
    return plan_turn(left, self->edges[edge].from, right) > 0 && plan_turn(right, end_of(self, edge), left) > 0;
}

static void flip(shaper* self, uint32_t edge)
{
    uint32_t first = self->edges[edge].previous;
    uint32_t second = self->edges[self->edges[edge].twin].previous;
    remove_diagonal(self, edge);
    insert_diagonal(self, edge, first, second);
}

/// The squared length of the cut that takes off the corner at the edge's start. Infinite if either part would be flat.
static double ear_cut(const shaper* self, uint32_t edge)
{
    vec3 before = corner_before(self, edge);
    vec3 after = end_of(self, edge);
    bool is_ear = plan_turn(before, self->edges[edge].from, after) > 0 &&
                  plan_turn(before, after, end_of(self, self->edges[edge].next)) > 0;
    return is_ear ? plan_dot(before, after, after) : (double)INFINITY;
}

/// Taking the shorter cut each time zigzags along a strip, which leaves little to flip.
static void triangulate(shaper* self, uint32_t edge, uint32_t corner_count)
{
    for (uint32_t tried = 0; corner_count > 3 && tried < corner_count;) {
        uint32_t next = self->edges[edge].next;
        uint32_t ear = ear_cut(self, next) < ear_cut(self, edge) ? next : edge;
        if (ear_cut(self, ear) == (double)INFINITY) {
            edge = next;
            tried++;
            continue;
        }
        edge = add_diagonal(self, self->edges[ear].previous, self->edges[ear].next);
        if (edge == NO_INDEX) return;
        corner_count--;
        tried = 0;
    }
}

static bool load_triangles(shaper* self, const polygon_mesh* mesh)
{
    if (add_edges(self, mesh_edge_count(mesh)) == NO_INDEX) return false;
    const mesh_polygon* polygons = (const mesh_polygon*)mesh->polygons.bytes;
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(mesh); polygon++) {
        uint32_t first = polygons[polygon].first_edge;
        uint32_t end = first + polygons[polygon].edge_count;
        for (uint32_t i = first; i < end; i++) {
            self->edges[i].from = mesh_edges(mesh)[i].from;
            self->edges[i].twin = mesh_edges(mesh)[i].twin;
            chain(self, i, i + 1 < end ? i + 1 : first);
        }
        triangulate(self, first, end - first);
    }
    return !self->storage.failed;
}

static bool is_wall(const shaper* self, uint32_t edge)
{
    return self->edges[edge].twin == NO_INDEX;
}

/// The next edge out of the same corner, turning right.
static uint32_t next_spoke(const shaper* self, uint32_t spoke)
{
    return self->edges[self->edges[spoke].twin].next;
}

/// If the next wall carries straight on, makes one of the two. The edges that meet between them are flipped away until
/// only one is left; that to the corner farthest from the wall can always be.
static bool absorb_next_wall(shaper* self, uint32_t wall)
{
    uint32_t onward = self->edges[wall].next;
    while (!is_wall(self, onward)) onward = next_spoke(self, onward);
    if (plan_turn(self->edges[wall].from, self->edges[onward].from, end_of(self, onward)) != 0) return false;

    for (bool has_flipped = true; has_flipped;) {
        has_flipped = false;
        for (uint32_t spoke = self->edges[wall].next; spoke != onward;) {
            uint32_t following = next_spoke(self, spoke);
            if (can_flip(self, spoke)) {
                flip(self, spoke);
                has_flipped = true;
            }
            spoke = following;
        }
    }
    uint32_t last = self->edges[wall].next;
    if (last == onward || next_spoke(self, last) != onward) return false;
    remove_diagonal(self, last);
    chain(self, wall, self->edges[onward].next);
    self->edges[onward].is_gone = true;
    return true;
}

static void doubt(shaper* self, uint32_t edge)
{
    if (!is_wall(self, edge) && self->edges[edge].twin < edge) edge = self->edges[edge].twin;
    if (self->edges[edge].is_gone || self->edges[edge].is_queued) return;
    self->edges[edge].is_queued = foe_buffer_append(&self->doubtful, &edge, sizeof edge);
}

static void doubt_sides(shaper* self, uint32_t diagonal)
{
    uint32_t twin = self->edges[diagonal].twin;
    doubt(self, self->edges[diagonal].next);
    doubt(self, self->edges[diagonal].previous);
    doubt(self, self->edges[twin].next);
    doubt(self, self->edges[twin].previous);
}

/// True if the two angles across from the edge make clearly more than a half turn. The margin keeps rounding from
/// flipping the diagonal of a rectangle back and forth.
static bool breaks_delaunay(const shaper* self, uint32_t edge)
{
    vec3 from = self->edges[edge].from;
    vec3 to = end_of(self, edge);
    vec3 left = corner_before(self, edge);
    vec3 right = corner_before(self, self->edges[edge].twin);
    double sine =
        plan_dot(left, from, to) * plan_turn(right, to, from) + plan_dot(right, from, to) * plan_turn(left, from, to);
    double scale =
        plan_dot(left, from, from) * plan_dot(left, to, to) * plan_dot(right, from, from) * plan_dot(right, to, to);
    return sine < 0 && sine * sine > 1e-18 * scale;
}

/// Splits a wall below the corner across from it, if the angle there is very blunt.
static void split_if_blunt(shaper* self, uint32_t wall)
{
    vec3 from = self->edges[wall].from;
    vec3 to = end_of(self, wall);
    vec3 apex = corner_before(self, wall);
    if (plan_dot(apex, from, to) > -plan_turn(apex, from, to)) return;
    vec3 foot = plan_nearest_on_segment(from, to, apex);
    if (min_float(flat_distance(foot, from), flat_distance(foot, to)) < SHORTEST_PIECE) return;

    uint32_t rest = add_edges(self, 1);
    if (rest == NO_INDEX) return;
    self->edges[rest] = (half_edge){.from = foot, .twin = NO_INDEX};
    chain(self, rest, self->edges[wall].next);
    chain(self, wall, rest);
    uint32_t diagonal = add_diagonal(self, rest, self->edges[wall].previous);
    if (diagonal != NO_INDEX) doubt_sides(self, diagonal);
}

static bool make_delaunay(shaper* self, bool splits_walls)
{
    for (uint32_t edge = 0; edge < self->count; edge++) doubt(self, edge);
    while (self->doubtful.size > 0 && !self->storage.failed) {
        self->doubtful.size -= sizeof(uint32_t);
        uint32_t edge = *(const uint32_t*)(self->doubtful.bytes + self->doubtful.size);
        self->edges[edge].is_queued = false;
        if (is_wall(self, edge)) {
            if (splits_walls) split_if_blunt(self, edge);
        } else if (breaks_delaunay(self, edge) && can_flip(self, edge)) {
            flip(self, edge);
            doubt_sides(self, edge);
        }
    }
    return !self->storage.failed && !self->doubtful.failed;
}

static uint32_t count_corners(const shaper* self, uint32_t first)
{
    uint32_t count = 1;
    for (uint32_t edge = self->edges[first].next; edge != first; edge = self->edges[edge].next) count++;
    return count;
}

/// Whether the corner at the edge's start would still be convex without the edge.
static bool stays_convex(const shaper* self, uint32_t edge)
{
    return plan_turn(corner_before(self, edge), self->edges[edge].from, end_of(self, next_spoke(self, edge))) >= 0;
}

static bool join_triangles(shaper* self)
{
    sort_key* keys = foe_allocate(&self->storage.allocator, self->count / 2, sizeof *keys);
    if (!keys) return false;
    size_t count = 0;
    for (uint32_t edge = 0; edge < self->count; edge++) {
        if (self->edges[edge].is_gone || self->edges[edge].twin > edge) continue;
        keys[count++] = key_of_float(-plan_distance_squared(self->edges[edge].from, end_of(self, edge)), edge);
    }
    foe_sort_keys(keys, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t edge = key_index(keys[i]);
        uint32_t twin = self->edges[edge].twin;
        if (stays_convex(self, edge) && stays_convex(self, twin) &&
            count_corners(self, edge) + count_corners(self, twin) - 2 <= MOST_CORNERS) {
            remove_diagonal(self, edge);
        }
    }
    foe_release(&self->storage.allocator, keys);
    return true;
}

static bool improve(shaper* self)
{
    for (uint32_t edge = 0; edge < self->count; edge++) {
        if (self->edges[edge].is_gone || !is_wall(self, edge)) continue;
        while (absorb_next_wall(self, edge)) continue;
    }
    // Until the first pass is done, a blunt angle says nothing about the shape of the ground.
    return make_delaunay(self, false) && make_delaunay(self, true) && join_triangles(self);
}

bool foe_mesh_reshape(polygon_mesh* mesh)
{
    shaper self = {.storage.allocator = mesh->edges.allocator, .doubtful.allocator = mesh->edges.allocator};
    bool succeeded = load_triangles(&self, mesh) && improve(&self);

    foe_buffer_clear(&mesh->polygons);
    foe_buffer_clear(&mesh->edges);
    for (uint32_t first = 0; first < self.count && succeeded; first++) {
        if (self.edges[first].is_gone) continue;
        for (uint32_t edge = first; !self.edges[edge].is_gone; edge = self.edges[edge].next) {
            foe_mesh_add_corner(mesh, self.edges[edge].from);
            self.edges[edge].is_gone = true;
        }
        foe_mesh_close_polygon(mesh);
    }
    foe_buffer_free(&self.storage);
    foe_buffer_free(&self.doubtful);
    return succeeded && !mesh_failed(mesh);
}
