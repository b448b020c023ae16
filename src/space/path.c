// From a corridor of portals to the corners of a path, by pulling a string tight through it.
//
// From each corner, the *apex*, the portals ahead narrow a wedge of directions. When one lies wholly to one side of the
// wedge, the vertex that bounds the wedge on that side is the next corner. Portals that touch the apex are passed over
// and a wedge that closes exactly counts as closed, so it always has some width, and no test is ever in doubt.
// Corners that turn out not to be needed are dropped as the path is written.
#include "space/search.h"

/// Two points at one place in plan are on the same floor if their heights differ by less than this.
#define SAME_FLOOR 0.05F

typedef struct funnel {
    const navmesh* mesh;
    corridor portals;
    uint32_t next; ///< The first portal that the apex has not passed.
    vec3 goal;
} funnel;

typedef struct turning {
    vec3 at;
    uint32_t portal; ///< Its place in the corridor.
} turning;

typedef struct path_writer {
    nav_path path;
    nav_point* corners;
    uint32_t capacity;
    nav_point last; ///< The start, and then the last corner that was written.
} path_writer;

static const mesh_edge* portal_at(const funnel* self, uint32_t place)
{
    return &mesh_edges(&self->mesh->ground)[self->portals.edges[place]];
}

static bool touches(const funnel* self, uint32_t place, vec3 point)
{
    const mesh_edge* edge = portal_at(self, place);
    return plan_gap_squared(edge->from, edge->to, point) <= square(self->mesh->tolerance / 2);
}

/// False if the goal can be seen from the apex.
static bool find_turning(funnel* self, vec3 apex, turning* found)
{
    while (self->next < self->portals.count && touches(self, self->next, apex)) self->next++;
    if (self->next == self->portals.count) return false;

    turning right = {portal_at(self, self->next)->from, self->next};
    turning left = {portal_at(self, self->next)->to, self->next};
    if (plan_turn(apex, right.at, left.at) <= 0) {
        // The portal is seen edge on, so every way through it passes its nearer end.
        *found = plan_distance_squared(apex, right.at) < plan_distance_squared(apex, left.at) ? right : left;
        return true;
    }
    for (uint32_t place = self->next + 1; place <= self->portals.count; place++) {
        bool is_goal = place == self->portals.count;
        vec3 new_right = is_goal ? self->goal : portal_at(self, place)->from;
        vec3 new_left = is_goal ? self->goal : portal_at(self, place)->to;
        bool narrows_right = plan_turn(apex, right.at, new_right) >= 0;
        bool narrows_left = plan_turn(apex, left.at, new_left) <= 0;
        if (narrows_right && plan_turn(apex, left.at, new_right) >= 0) {
            *found = left;
            return true;
        }
        if (narrows_left && plan_turn(apex, right.at, new_left) <= 0) {
            *found = right;
            return true;
        }
        if (narrows_right) right = (turning){new_right, place};
        if (narrows_left) left = (turning){new_left, place};
    }
    return false;
}

static bool is_in_plain_walk(const navigator* ways, nav_point from, nav_point to)
{
    nav_point reached;
    if (!foe_navmesh_walk_cheaply(ways, from, to.at, &reached)) return false;
    return reached.polygon == to.polygon || fabsf(reached.at.y - to.at.y) < SAME_FLOOR;
}

static void write_corner(path_writer* writer, nav_point corner)
{
    writer->path.length += vec3_distance(writer->last.at, corner.at);
    writer->last = corner;
    if (writer->path.count < writer->capacity) {
        writer->corners[writer->path.count++] = corner;
    } else {
        writer->path.is_cut_short = true;
    }
}

/// Writes all the corners before `end`.
static void pull_string(const navigator* ways, corridor portals, nav_point end, path_writer* writer)
{
    const navmesh* mesh = ways->data;
    funnel self = {mesh, portals, 0, end.at};
    while (self.portals.count > 0 && touches(&self, self.portals.count - 1, end.at)) self.portals.count--;

    nav_point held = {writer->last.at, 0};
    for (bool has_more = true; has_more;) {
        turning turn;
        nav_point next = end;
        has_more = find_turning(&self, held.at, &turn);
        if (has_more) {
            next = ground_point(mesh, portal_at(&self, turn.portal)->beyond, turn.at);
            self.next = turn.portal + 1;
        }
        if (held.polygon != 0 && !is_in_plain_walk(ways, writer->last, next)) write_corner(writer, held);
        held = next;
    }
}

typedef struct reach_test {
    const navigator* ways;
    uint32_t start;
    uint32_t island; ///< The latest that was asked about.
    bool is_reached;
} reach_test;

static bool is_reached(void* context, uint32_t polygon)
{
    reach_test* self = context;
    const navigator* ways = self->ways;
    if (is_closed(ways->marks, polygon)) return false;
    uint32_t island = island_of(ways, polygon);
    if (island != self->island) self->is_reached = foe_marks_connect(ways->marks, ways->keys, self->start, island);
    self->island = island;
    return self->is_reached;
}

static foe_path_status find_end(const navigator* ways, nav_point from, vec3 goal, nav_point* end)
{
    if (foe_navmesh_nearest_open(ways, goal, NAV_REACH, end) && ways->methods->reachable(ways, from, *end))
        return FOE_PATH_COMPLETE;

    const navmesh* mesh = ways->data;
    uint32_t start = island_of(ways, polygon_of(from));
    bool has_bridges = ways->marks && ways->marks->first_bridges[start] != NO_INDEX;
    uint32_t tree = has_bridges ? mesh->tree : mesh->island_trees[mesh->places[polygon_of(from)].island];
    polygon_filter filter = {is_reached, &(reach_test){ways, start, start, true}};
    *end = from;
    foe_navmesh_nearest_in(mesh, tree, goal, INFINITY, ways->marks ? &filter : NULL, end);
    return FOE_PATH_PARTIAL;
}

nav_path foe_navmesh_find_path(const navigator* self, void* scratch, nav_point from, vec3 goal, nav_point* corners,
                               uint32_t capacity)
{
    path_writer writer = {{.status = FOE_PATH_NONE, .end = from}, corners, capacity, from};
    if (!is_on_mesh(self->data, from)) return writer.path;

    // A goal that stands on the ground at the end of a plain walk is its own nearest point.
    nav_point* end = &writer.path.end;
    corridor way = {0};
    writer.path.status = FOE_PATH_COMPLETE;
    bool is_clear = foe_navmesh_walk_cheaply(self, from, goal, end);
    if (!is_clear || fabsf(end->at.y - goal.y) > SAME_FLOOR) {
        writer.path.status = find_end(self, from, goal, end);
        bool was_tried = !is_clear && plan_distance_squared(end->at, goal) == 0;
        if (was_tried || !is_in_plain_walk(self, from, *end)) {
            way = foe_search_corridor(self, scratch, from, *end);
            pull_string(self, way, way.hop ? way.hop->from : *end, &writer);
        }
    }
    write_corner(&writer, way.hop ? way.hop->from : *end);
    writer.path.length += way.cost_beyond;
    if (!writer.path.is_cut_short) writer.path.hop = way.hop;
    return writer.path;
}
