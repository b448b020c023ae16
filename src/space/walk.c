// Walking in a straight line over the navmesh, and sliding along its walls.
//
// Paths run through corners and along walls, and bodies are pressed against them, so the cases that rounding makes
// ambiguous are the usual ones. They are not told apart here. The line is given a width, the navmesh's tolerance, and
// may pass any portal that it touches. Where it passes one cleanly, far from both ends, there is only one way on.
// Elsewhere the few polygons that it touches are flooded, until one of them has a clean way on or holds the end.
// Since only portals are ever passed, the width cannot carry a walk through a wall.
#include "space/marks.h"

// Nearly every move stays in its polygon, and should not pay to set up the stack frame of one that leaves it.
#ifdef __GNUC__
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

enum {
    RECENT = 64, ///< How many polygons a flood remembers. It only moves forwards, so it can forget old ones.
    MOST_SLIDES = 16,
};

typedef struct visit {
    uint32_t polygon;
    double entry; ///< How far along the line it was entered.
} visit;

/// Distances along and across the line are kept multiplied by its length, which spares a division for each.
typedef struct trace {
    const nav_marks* marks;
    float limit; ///< A polygon that costs more is behind a wall.
    vec3 from, to;
    double length, width;

    visit recent[RECENT];
    uint32_t added, taken;
    double passed; ///< How far along the last clean crossing was.

    /// The farthest wall that was touched. Of several at one place, the one that leads nearest to the end.
    const mesh_edge* wall;
    uint32_t wall_polygon;
    float wall_share;
    double wall_distance;

    /// The best place yet for an end that is in no polygon, but within the tolerance of one.
    uint32_t near_polygon;
    vec3 near_point;
    float near_gap;
} trace;

/// The part of an edge that the line touches, as shares of the edge.
typedef struct touch {
    double first, last;
} touch;

/// Narrows the touch to where a value, which varies evenly along the edge, lies between the limits.
static bool narrow(touch* part, double at_start, double at_end, double low, double high)
{
    if ((at_start < low && at_end < low) || (at_start > high && at_end > high)) return false;
    if (at_start == at_end) return true;
    double inverse = 1 / (at_end - at_start);
    double first = ((at_start < at_end ? low : high) - at_start) * inverse;
    double last = ((at_start < at_end ? high : low) - at_start) * inverse;
    if (first > part->first) part->first = first;
    if (last < part->last) part->last = last;
    return part->first <= part->last;
}

static void enqueue(trace* self, uint32_t polygon, double entry)
{
    uint32_t remembered = self->added < RECENT ? self->added : RECENT;
    for (uint32_t i = 0; i < remembered; i++) {
        if (self->recent[i].polygon == polygon) return;
    }
    if (self->added - self->taken < RECENT) self->recent[self->added++ % RECENT] = (visit){polygon, entry};
}

static void note_wall(trace* self, uint32_t polygon, const mesh_edge* wall, double share, double distance)
{
    if (self->wall && distance < self->wall_distance + 2 * self->width) {
        if (distance < self->wall_distance - 2 * self->width) return;
        float gap = plan_gap_squared(wall->from, wall->to, self->to);
        if (gap >= plan_gap_squared(self->wall->from, self->wall->to, self->to)) return;
    }
    self->wall = wall;
    self->wall_polygon = polygon;
    self->wall_share = (float)share;
    self->wall_distance = distance;
}

static void touch_edge(trace* self, visit here, const mesh_edge* edge)
{
    double start_side = plan_turn(self->from, self->to, edge->from);
    double end_side = plan_turn(self->from, self->to, edge->to);
    touch part = {0, 1};
    if (!narrow(&part, start_side, end_side, -self->width, self->width)) return;
    double start = plan_dot(self->from, self->to, edge->from);
    double end = plan_dot(self->from, self->to, edge->to);
    if (!narrow(&part, start, end, here.entry - 2 * self->width, self->length + self->width)) return;

    if (!is_wall(self->marks, edge, self->limit)) {
        double entry = start + (end - start) * (start < end ? part.first : part.last);
        enqueue(self, edge->beyond, entry > here.entry ? entry : here.entry);
        return;
    }
    double share = start < end ? part.last : part.first;
    if (fabs(start_side) > self->width || fabs(end_side) > self->width) {
        share = start_side / (start_side - end_side);
        if (share < part.first) share = part.first;
        if (share > part.last) share = part.last;
    }
    note_wall(self, here.polygon, edge, share, start + (end - start) * share);
}

/// If the line leaves the polygon cleanly, by a portal and before its end, moves `here` on through that.
static bool pass_cleanly(trace* self, edge_range edges, visit* here)
{
    double start_side = plan_turn(self->from, self->to, edges.begin->from);
    for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
        double end_side = plan_turn(self->from, self->to, edge->to);
        if (start_side < -self->width && end_side > self->width) {
            if (is_wall(self->marks, edge, self->limit)) return false;
            double distance = plan_turn(edge->from, edge->to, self->from) * self->length / (end_side - start_side);
            if (distance <= self->passed || distance >= self->length) return false;
            self->passed = distance;
            self->recent[0] = *here;
            self->recent[1] = *here = (visit){edge->beyond, distance};
            self->added = self->taken = 2;
            return true;
        }
        start_side = end_side;
    }
    return false;
}

static void note_near_end(trace* self, uint32_t polygon, edge_range edges)
{
    vec3 nearest = foe_polygon_clamp(edges, self->to);
    float gap = plan_distance_squared(nearest, self->to);
    if (gap > self->near_gap) return;
    self->near_polygon = polygon;
    self->near_point = nearest;
    self->near_gap = gap;
}

static void begin_trace(trace* self, const navigator* ways, nav_point from, vec3 to)
{
    const navmesh* mesh = ways->data;
    self->marks = ways->marks;
    self->from = from.at;
    self->to = to;
    self->length = plan_dot(from.at, to, to);
    self->width = sqrt(self->length) * (double)mesh->tolerance;
    self->recent[0] = (visit){polygon_of(from), 0};
    self->added = self->taken = 1;
    self->passed = 0;
    self->wall = NULL;
    self->near_polygon = NO_INDEX;
    self->near_gap = square(mesh->tolerance);
}

/// The caller has set its `limit`. True if it got all the way. If not, `wall` is what stopped it, if that is known.
static bool follow(trace* self, const navigator* ways, nav_point from, vec3 to, nav_point* reached)
{
    const navmesh* mesh = ways->data;
    begin_trace(self, ways, from, to);
    *reached = from;
    if (!(self->length > 0 && self->length < (double)INFINITY)) return self->length == 0;

    // No line meets a sound mesh's polygons twice. The limit is for a mesh that overlaps itself.
    visit here = self->recent[0];
    for (uint32_t budget = mesh_edge_count(&mesh->ground); budget > 0; budget--) {
        edge_range edges = edges_of(&mesh->ground, here.polygon);
        if (pass_cleanly(self, edges, &here)) continue;
        if (surely_contains(edges, to)) {
            *reached = ground_point(mesh, here.polygon, to);
            return true;
        }
        note_near_end(self, here.polygon, edges);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) touch_edge(self, here, edge);
        if (self->taken == self->added) break;
        here = self->recent[self->taken++ % RECENT];
    }

    if (self->near_polygon != NO_INDEX) {
        *reached = ground_point(mesh, self->near_polygon, self->near_point);
        return true;
    }
    if (self->wall && self->wall_distance > 0) {
        vec3 stop = segment_point(self->wall->from, self->wall->to, self->wall_share);
        *reached = ground_point(mesh, self->wall_polygon, stop);
    }
    return false;
}

OUT_OF_LINE static bool walk_far(const navigator* ways, nav_point from, vec3 to, float limit, nav_point* reached)
{
    trace line;
    line.limit = limit;
    nav_point end;
    bool has_arrived = follow(&line, ways, from, to, &end);
    if (reached) *reached = end;
    return has_arrived;
}

/// Each round goes straight until it meets a wall, then along that wall for as long as that brings it nearer.
OUT_OF_LINE static nav_point slide_far(const navigator* ways, nav_point from, vec3 to)
{
    for (int round = 0; round < MOST_SLIDES; round++) {
        trace line;
        line.limit = cost_limit(ways->marks, polygon_of(from));
        nav_point stop;
        if (follow(&line, ways, from, to, &stop) || !line.wall) return stop;

        vec3 along = plan_nearest_on_segment(line.wall->from, line.wall->to, to);
        bool is_at_end =
            plan_distance_squared(along, line.wall->from) == 0 || plan_distance_squared(along, line.wall->to) == 0;
        if (is_at_end && plan_dot(to, along, along) >= line.length) return stop;
        from = ground_point(ways->data, line.wall_polygon, along);
        if (!is_at_end) break;
    }
    return from;
}

static inline bool is_within_fence(const navmesh* mesh, uint32_t polygon, vec3 point)
{
    const nav_fence* fence = &mesh->fences[polygon];
    quad x = quad_of(point.x - mesh->surfaces[polygon].origin.x);
    quad z = quad_of(point.z - mesh->surfaces[polygon].origin.z);
    unsigned inside = ALL_LANES;
    for (int side = 0; side < FENCE_SIDES; side += LANES) {
        quad depth =
            quad_add(quad_mul(quad_load(&fence->normal_x[side]), x), quad_mul(quad_load(&fence->normal_z[side]), z));
        inside &= quad_at_most(quad_load(&fence->limits[side]), depth);
    }
    return inside == ALL_LANES;
}

bool foe_navmesh_walk(const navigator* self, nav_point from, vec3 to, nav_point* reached)
{
    const navmesh* mesh = self->data;
    if (!is_on_mesh(mesh, from)) {
        if (reached) *reached = from;
        return false;
    }
    if (!is_within_fence(mesh, polygon_of(from), to))
        return walk_far(self, from, to, cost_limit(self->marks, polygon_of(from)), reached);
    if (reached) *reached = ground_point(mesh, polygon_of(from), to);
    return true;
}

bool foe_navmesh_walk_cheaply(const navigator* self, nav_point from, vec3 to, nav_point* reached)
{
    return self->marks ? walk_far(self, from, to, 1, reached) : foe_navmesh_walk(self, from, to, reached);
}

nav_point foe_navmesh_slide(const navigator* self, nav_point from, vec3 to)
{
    const navmesh* mesh = self->data;
    if (!is_on_mesh(mesh, from)) return from;
    if (!is_within_fence(mesh, polygon_of(from), to)) return slide_far(self, from, to);
    return ground_point(mesh, polygon_of(from), to);
}
