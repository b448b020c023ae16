// A* over portals.
//
// With one point on each portal, as is usual, a route's length is misjudged by enough to take the wrong way round an
// obstacle. Here a portal has four crossings, each with its own cost, and they are relaxed together as one vector. A
// portal is opened again if any of its crossings is later reached more cheaply.
//
// The estimate of what remains is the larger of the straight line and what the landmarks prove: if the goal is 80 m
// from a landmark and a crossing is 30 m from it, they are at least 50 m apart. That keeps a search out of dead ends.
//
// Landmarks know nothing of links. So the way on foot is found first, and only if some link could beat that is there a
// second search, in which each hop is one more portal and the estimate is the straight line.
//
// Many requests for one goal share a search that spreads from the goal with no estimate, as far as each needs.
//
// Lengths are in plan, times the cost of the ground.
#include "space/search.h"

#include <string.h>

/// The estimate is inflated a little, or the search would try each of many routes that are all but equal.
#define GREED 1.01F

/// Each move costs this share more, and a little besides. Costs then rise strictly along a route, even between
/// crossings that share a corner, so following one backwards must end.
#define MOVE_SHARE (1 + 4 * FLT_EPSILON)
#define MOVE_COST 1e-4F

#define UNREACHED 1e30F

/// In place of a node, as the parent of the first portals.
#define FROM_START (NO_INDEX >> 1)

/// How often a shared search checks whether it has come to the one who is asking.
enum { NODES_BETWEEN_LOOKS = 16 };

typedef struct search_node {
    _Alignas(16) float costs[LANES];
    float estimates[LANES];
    uint32_t parents[LANES]; ///< The node before, doubled, plus which side of this portal it is on.
    uint32_t portal;
    uint32_t heap_place;    ///< NO_INDEX if it is not waiting.
    uint32_t sides_to_open; ///< A bit for each.
} search_node;

typedef struct heap_entry {
    float priority;
    uint32_t node;
} heap_entry;

typedef struct search {
    const navmesh* mesh;
    const nav_marks* marks;
    uint32_t keys;
    bool takes_hops;

    search_node* nodes;
    heap_entry* heap;
    uint32_t* node_of; ///< For each portal. It counts only if that node exists and names the portal, so needs no reset.
    uint32_t* route_end;
    uint32_t node_count, heap_count;

    bool has_goal;
    vec3 goal;
    uint32_t goal_polygon, start_pocket, goal_pocket;
    /// A crossing is at least this far from the goal: its bearing less `beyond`, or `short_of` less its bearing.
    float beyond[LANDMARKS], short_of[LANDMARKS];
    float best_cost;
    uint32_t best_node;
} search;

size_t foe_search_scratch_size(const navmesh* mesh, uint32_t hop_capacity)
{
    size_t each = sizeof(search_node) + sizeof(heap_entry) + sizeof(uint32_t) + LANES * sizeof(uint32_t);
    return (((size_t)mesh->portal_count + hop_capacity) * each + 15) / 16 * 16;
}

static search begin_search(const navigator* ways, void* scratch)
{
    search self = {
        ways->data, ways->marks, ways->keys, .nodes = scratch, .goal_polygon = NO_INDEX, .best_cost = UNREACHED};
    size_t capacity = (size_t)self.mesh->portal_count + (self.marks ? self.marks->hop_count : 0);
    self.heap = (heap_entry*)(self.nodes + capacity);
    self.node_of = (uint32_t*)(self.heap + capacity);
    self.route_end = self.node_of + capacity + LANES * capacity;
    return self;
}

/// Hops are numbered after the portals. Null for a true portal.
static inline const nav_hop* hop_of(const search* self, uint32_t portal)
{
    return self->takes_hops && portal >= self->mesh->portal_count
               ? &self->marks->hops[portal - self->mesh->portal_count]
               : NULL;
}

static inline const nav_portal* portal_of(const search* self, uint32_t portal)
{
    const nav_hop* hop = hop_of(self, portal);
    return hop ? &hop->landing : &self->mesh->portals[portal];
}

/// What a metre costs there.
static inline float rate_in(const search* self, uint32_t polygon)
{
    return is_closed(self->marks, polygon) ? 1 : marked_cost(self->marks, polygon);
}

static inline void place_in_heap(search* self, uint32_t place, heap_entry entry)
{
    self->heap[place] = entry;
    self->nodes[entry.node].heap_place = place;
}

static inline void schedule(search* self, uint32_t node, float priority)
{
    uint32_t place = self->nodes[node].heap_place;
    if (place == NO_INDEX) {
        place = self->heap_count++;
    } else if (self->heap[place].priority <= priority) {
        return;
    }
    for (; place > 0 && self->heap[(place - 1) / 2].priority > priority; place = (place - 1) / 2) {
        place_in_heap(self, place, self->heap[(place - 1) / 2]);
    }
    place_in_heap(self, place, (heap_entry){priority, node});
}

static inline uint32_t take_next(search* self)
{
    uint32_t taken = self->heap[0].node;
    heap_entry last = self->heap[--self->heap_count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < self->heap_count; child = 2 * place + 1) {
        // The entry past the end is `last` itself, which stops the descent if it is chosen.
        child += self->heap[child + 1].priority < self->heap[child].priority;
        if (self->heap[child].priority >= last.priority) break;
        place_in_heap(self, place, self->heap[child]);
        place = child;
    }
    place_in_heap(self, place, last);
    self->nodes[taken].heap_place = NO_INDEX;
    return taken;
}

/// From a point to each crossing.
static inline quad distances_to(const nav_portal* portal, float x, float z)
{
    quad across = quad_sub(quad_load(portal->x), quad_of(x));
    quad along = quad_sub(quad_load(portal->z), quad_of(z));
    return quad_sqrt(quad_add(quad_mul(across, across), quad_mul(along, along)));
}

static inline quad estimate(const search* self, uint32_t portal)
{
    if (!self->has_goal) return quad_of(0);
    quad least = distances_to(portal_of(self, portal), self->goal.x, self->goal.z);
    for (int landmark = 0; landmark < LANDMARKS && !self->takes_hops; landmark++) {
        quad bearings = quad_load(self->mesh->bearings[portal].distances[landmark]);
        least = quad_max(least, quad_max(quad_sub(bearings, quad_of(self->beyond[landmark])),
                                         quad_sub(quad_of(self->short_of[landmark]), bearings)));
    }
    return quad_mul(least, quad_of(GREED));
}

/// NO_INDEX if the search has not come to it.
static inline uint32_t find_node(const search* self, uint32_t portal)
{
    uint32_t index = self->node_of[portal];
    return index < self->node_count && self->nodes[index].portal == portal ? index : NO_INDEX;
}

static inline uint32_t node_for(search* self, uint32_t portal)
{
    uint32_t index = find_node(self, portal);
    if (index != NO_INDEX) return index;

    index = self->node_of[portal] = self->node_count++;
    search_node* node = &self->nodes[index];
    quad_store(node->costs, quad_of(UNREACHED));
    quad_store(node->estimates, estimate(self, portal));
    node->portal = portal;
    node->heap_place = NO_INDEX;
    node->sides_to_open = 0;
    return index;
}

/// Offers new costs for the crossings of an exit. `parent` is the node that they come from.
static inline void relax(search* self, const nav_exit* way, quad costs, uint32_t parent)
{
    uint32_t index = node_for(self, way->portal);
    search_node* node = &self->nodes[index];
    unsigned improved = quad_less(costs, quad_load(node->costs));
    if (!improved) return;
    quad_store(node->costs, quad_min(costs, quad_load(node->costs)));

    float priority = UNREACHED;
    for (; improved; improved &= improved - 1) {
        unsigned lane = first_lane(improved);
        node->parents[lane] = parent << 1 | (way->far_side ^ 1);
        priority = min_float(priority, node->costs[lane] + node->estimates[lane]);
    }
    node->sides_to_open |= 1U << way->far_side;
    schedule(self, index, priority);
}

static inline bool is_worth_entering(const search* self, uint32_t from, const nav_exit* way)
{
    if (self->marks &&
        self->marks->costs[self->mesh->portals[way->portal].polygons[way->far_side]] > cost_limit(self->marks, from))
        return false;
    return way->pocket == 0 || way->pocket == self->goal_pocket || way->pocket == self->start_pocket ||
           !self->has_goal || self->takes_hops;
}

/// The crossing of a node by which a point in a polygon beside it is reached most cheaply.
static unsigned best_lane(const search* self, uint32_t index, uint32_t polygon, vec3 point, float* cost)
{
    const search_node* node = &self->nodes[index];
    quad distances = distances_to(portal_of(self, node->portal), point.x, point.z);
    float costs[LANES];
    quad_store(costs, quad_add(quad_load(node->costs), quad_mul(distances, quad_of(rate_in(self, polygon)))));
    unsigned best = 0;
    for (unsigned lane = 1; lane < LANES; lane++) best = costs[lane] < costs[best] ? lane : best;
    *cost = costs[best];
    return best;
}

static void try_goal(search* self, uint32_t index, uint32_t polygon)
{
    float cost = 0;
    best_lane(self, index, polygon, self->goal, &cost);
    if (cost < self->best_cost) self->best_node = index;
    self->best_cost = min_float(cost, self->best_cost);
}

/// From a node, or else from the start.
static void take_hops(search* self, uint32_t index, uint32_t polygon, vec3 start)
{
    const nav_hop* hops = self->marks->hops;
    for (uint32_t i = self->marks->first_hops[polygon]; i != NO_INDEX; i = hops[i].next_in_polygon) {
        if (hops[i].keys & ~self->keys) continue;
        float cost = flat_distance(start, hops[i].from.at) * rate_in(self, polygon);
        if (index != FROM_START) best_lane(self, index, polygon, hops[i].from.at, &cost);
        nav_exit way = {self->mesh->portal_count + i, 1, 0};
        relax(self, &way, quad_of((cost + hops[i].cost) * MOVE_SHARE + MOVE_COST), index);
    }
}

static inline void cross_polygon(search* self, uint32_t index, uint32_t polygon)
{
    if (polygon == self->goal_polygon) {
        try_goal(self, index, polygon);
        return;
    }
    const navmesh* mesh = self->mesh;
    const search_node* node = &self->nodes[index];
    const nav_portal* from = portal_of(self, node->portal);
    quad rate = quad_of(rate_in(self, polygon));
    const nav_exit* way = &mesh->exits[mesh->places[polygon].first_exit];
    for (const nav_exit* end = way + mesh->places[polygon].exit_count; way < end; way++) {
        if (way->portal == node->portal || !is_worth_entering(self, polygon, way)) continue;
        const nav_portal* to = &mesh->portals[way->portal];
        quad costs = quad_of(UNREACHED);
        for (int lane = 0; lane < LANES; lane++) {
            quad across = quad_mul(distances_to(to, from->x[lane], from->z[lane]), rate);
            costs = quad_min(costs, quad_add(quad_of(node->costs[lane]), across));
        }
        relax(self, way, quad_add(quad_mul(costs, quad_of(MOVE_SHARE)), quad_of(MOVE_COST)), index);
    }
    if (self->takes_hops) take_hops(self, index, polygon, (vec3){0});
}

static void set_out(search* self, nav_point from)
{
    const navmesh* mesh = self->mesh;
    uint32_t polygon = polygon_of(from);
    const nav_place* start = &mesh->places[polygon];
    for (uint32_t i = 0; i < start->exit_count; i++) {
        const nav_exit* way = &mesh->exits[start->first_exit + i];
        if (!is_worth_entering(self, polygon, way)) continue;
        quad distances = distances_to(&mesh->portals[way->portal], from.at.x, from.at.z);
        relax(self, way, quad_mul(distances, quad_of(rate_in(self, polygon))), FROM_START);
    }
    if (self->takes_hops) take_hops(self, FROM_START, polygon, from.at);
}

static inline bool can_do_better(const search* self)
{
    return self->heap_count > 0 && self->heap[0].priority < self->best_cost;
}

/// Opens at most that many nodes.
static void run(search* self, uint32_t limit)
{
    for (; limit > 0 && can_do_better(self); limit--) {
        uint32_t index = take_next(self);
        search_node* node = &self->nodes[index];
        uint32_t sides = node->sides_to_open;
        node->sides_to_open = 0;
        for (; sides; sides &= sides - 1) {
            cross_polygon(self, index, portal_of(self, node->portal)->polygons[first_lane(sides)]);
        }
    }
}

static void set_goal(search* self, nav_point from, nav_point to)
{
    const navmesh* mesh = self->mesh;
    const nav_place* place = &mesh->places[polygon_of(to)];
    self->has_goal = true;
    self->goal = to.at;
    self->goal_polygon = polygon_of(to);
    self->goal_pocket = place->pocket;
    self->start_pocket = mesh->places[polygon_of(from)].pocket;

    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        quad beyond = quad_of(-UNREACHED);
        quad short_of = quad_of(UNREACHED);
        for (uint32_t i = 0; i < place->exit_count; i++) {
            uint32_t portal = mesh->exits[place->first_exit + i].portal;
            quad last_leg = distances_to(&mesh->portals[portal], to.at.x, to.at.z);
            quad bearings = quad_load(mesh->bearings[portal].distances[landmark]);
            beyond = quad_max(beyond, quad_sub(bearings, last_leg));
            short_of = quad_min(short_of, quad_add(bearings, last_leg));
        }
        self->beyond[landmark] = quad_greatest(beyond);
        self->short_of[landmark] = quad_least(short_of);
    }
}

/// Follows the route backwards, filling the list from its end. It meets no crossing twice, so the list has room.
static corridor read_corridor(const search* self)
{
    corridor found = {.cost = self->best_cost};
    uint32_t* first = self->route_end;
    uint32_t polygon = self->goal_polygon;
    vec3 at = self->goal;
    for (uint32_t index = self->best_node; index != FROM_START;) {
        const search_node* node = &self->nodes[index];
        const nav_portal* portal = portal_of(self, node->portal);
        const nav_hop* hop = hop_of(self, node->portal);
        float cost = 0;
        unsigned lane = best_lane(self, index, polygon, at, &cost);
        uint32_t parent = node->parents[lane];
        if (hop) {
            first = self->route_end;
            found.hop = hop;
            found.cost_beyond = self->best_cost - node->costs[lane] + hop->cost;
        } else if (portal->polygons[parent & 1] != polygon) {
            // Otherwise the route touches the portal and turns back, which is no crossing.
            *--first = portal->edges[parent & 1];
        }
        polygon = portal->polygons[parent & 1];
        at = hop ? hop->from.at : (vec3){portal->x[lane], 0, portal->z[lane]};
        index = parent >> 1;
    }
    found.edges = first;
    found.count = (uint32_t)(self->route_end - first);
    return found;
}

static corridor search_alone(const navigator* ways, void* scratch, nav_point from, nav_point to, bool takes_hops)
{
    search self = begin_search(ways, scratch);
    self.takes_hops = takes_hops;
    set_goal(&self, from, to);
    set_out(&self, from);
    run(&self, UINT32_MAX);
    return read_corridor(&self);
}

/// The shared search goes from the goal to each who asks, so its corridor is turned round.
static corridor search_together(const navigator* ways, void* scratch, nav_point from, nav_point to)
{
    nav_sharing* shared = ways->sharing;
    search self = begin_search(ways, (char*)scratch + ways->scratch_size);
    self.node_count = shared->node_count;
    self.heap_count = shared->heap_count;
    if (shared->root == 0) set_out(&self, to);
    shared->root = to.polygon;

    self.goal = from.at;
    const nav_place* place = &self.mesh->places[polygon_of(from)];
    for (;; run(&self, NODES_BETWEEN_LOOKS)) {
        for (uint32_t i = 0; i < place->exit_count; i++) {
            uint32_t index = find_node(&self, self.mesh->exits[place->first_exit + i].portal);
            if (index != NO_INDEX) try_goal(&self, index, polygon_of(from));
        }
        if (!can_do_better(&self)) break;
    }
    shared->node_count = self.node_count;
    shared->heap_count = self.heap_count;

    self.goal_polygon = polygon_of(from);
    corridor found = read_corridor(&self);
    const mesh_edge* edges = mesh_edges(&self.mesh->ground);
    uint32_t* route = self.route_end - found.count;
    for (uint32_t i = 0; 2 * i < found.count; i++) {
        uint32_t last = edges[route[found.count - 1 - i]].twin;
        route[found.count - 1 - i] = edges[route[i]].twin;
        route[i] = last;
    }
    return found;
}

/// A search with no estimate covers an area, where one with an estimate covers a strip.
static bool is_worth_sharing(const navigator* ways, nav_point from, nav_point to)
{
    const nav_sharing* shared = ways->sharing;
    if (!shared || is_closed(ways->marks, polygon_of(from))) return false;
    if (shared->root != 0) return shared->root == to.polygon;
    const navmesh* mesh = ways->data;
    float across = 1 + flat_distance(from.at, to.at) * mesh->polygons_per_metre;
    float area = min_float(2 * square(across), (float)mesh_polygon_count(&mesh->ground));
    return shared->waiting > 2 && (float)shared->waiting * (float)ways->methods->path_cost(ways, from, to.at) > area;
}

static bool might_hop(const navigator* ways, nav_point from, nav_point to, float on_foot)
{
    for (uint32_t i = 0; ways->marks && i < ways->marks->hop_count; i++) {
        const nav_hop* hop = &ways->marks->hops[i];
        if (hop->keys & ~ways->keys) continue;
        if (flat_distance(from.at, hop->from.at) + hop->cost + flat_distance(hop->to.at, to.at) < on_foot) return true;
    }
    return false;
}

corridor foe_search_corridor(const navigator* ways, void* scratch, nav_point from, nav_point to)
{
    if (from.polygon == to.polygon) return (corridor){0};
    if (island_of(ways, polygon_of(from)) == island_of(ways, polygon_of(to))) {
        corridor on_foot = is_worth_sharing(ways, from, to) ? search_together(ways, scratch, from, to)
                                                            : search_alone(ways, scratch, from, to, false);
        if (!might_hop(ways, from, to, on_foot.cost)) return on_foot;
    }
    return search_alone(ways, scratch, from, to, true);
}

void foe_search_bearings(navmesh* mesh, void* scratch, nav_point from, uint32_t landmark)
{
    search self = begin_search(&mesh->navigator, scratch);
    set_out(&self, from);
    run(&self, UINT32_MAX);
    for (const search_node* node = self.nodes; node < self.nodes + self.node_count; node++) {
        memcpy(mesh->bearings[node->portal].distances[landmark], node->costs, sizeof node->costs);
    }
}
