// A* over portals.
//
// With one point on each portal, as is usual, a route's length is misjudged by enough to take the wrong way round an
// obstacle. Here a portal has four crossings, each with its own cost, and they are relaxed together as one vector. A
// portal is opened again if any of its crossings is later reached more cheaply.
//
// The estimate of what remains is the larger of the straight line and what the landmarks prove: if the goal is 80 m
// from a landmark and a crossing is 30 m from it, they are at least 50 m apart. That keeps a search out of dead ends.
//
// Lengths are in plan.
#include "space/search.h"

#include <string.h>

/// The estimate is inflated a little, or the search would try each of many routes that are all but equal.
#define GREED 1.01F

/// Each hop costs this share more, and a little besides. Costs then rise strictly along a route, even between crossings
/// that share a corner, so following one backwards must end.
#define HOP_SHARE (1 + 4 * FLT_EPSILON)
#define HOP_COST 1e-4F

#define UNREACHED 1e30F

/// In place of a node, as the parent of the first portals.
#define FROM_START (NO_INDEX >> 1)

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
    search_node* nodes;
    heap_entry* heap;
    uint32_t* node_of; ///< For each portal. It counts only if that node exists and names the portal, so needs no reset.
    uint32_t* route;
    uint32_t node_count, heap_count;

    bool has_goal;
    vec3 goal;
    uint32_t goal_polygon, start_pocket, goal_pocket;
    /// A crossing is at least this far from the goal: its bearing less `beyond`, or `short_of` less its bearing.
    float beyond[LANDMARKS], short_of[LANDMARKS];
    float best_cost;
    uint32_t best_node;
} search;

size_t foe_search_scratch_size(const navmesh* mesh)
{
    size_t each = sizeof(search_node) + sizeof(heap_entry) + sizeof(uint32_t) + LANES * sizeof(uint32_t);
    return (mesh->portal_count * each + 15) / 16 * 16;
}

static search begin_search(const navmesh* mesh, void* scratch)
{
    search self = {.mesh = mesh, .nodes = scratch, .goal_polygon = NO_INDEX, .best_cost = UNREACHED};
    self.heap = (heap_entry*)(self.nodes + mesh->portal_count);
    self.node_of = (uint32_t*)(self.heap + mesh->portal_count);
    self.route = self.node_of + mesh->portal_count;
    return self;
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
    quad least = distances_to(&self->mesh->portals[portal], self->goal.x, self->goal.z);
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        quad bearings = quad_load(self->mesh->bearings[portal].distances[landmark]);
        least = quad_max(least, quad_max(quad_sub(bearings, quad_of(self->beyond[landmark])),
                                         quad_sub(quad_of(self->short_of[landmark]), bearings)));
    }
    return quad_mul(least, quad_of(GREED));
}

static inline uint32_t node_for(search* self, uint32_t portal)
{
    uint32_t index = self->node_of[portal];
    if (index < self->node_count && self->nodes[index].portal == portal) return index;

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

static inline bool is_worth_entering(const search* self, const nav_exit* way)
{
    return way->pocket == 0 || way->pocket == self->goal_pocket || way->pocket == self->start_pocket || !self->has_goal;
}

/// The crossing of a node by which a point is reached most cheaply.
static unsigned best_lane(const search* self, uint32_t index, float x, float z, float* cost)
{
    const search_node* node = &self->nodes[index];
    float costs[LANES];
    quad_store(costs, quad_add(quad_load(node->costs), distances_to(&self->mesh->portals[node->portal], x, z)));
    unsigned best = 0;
    for (unsigned lane = 1; lane < LANES; lane++) best = costs[lane] < costs[best] ? lane : best;
    *cost = costs[best];
    return best;
}

static inline void cross_polygon(search* self, uint32_t index, uint32_t polygon)
{
    if (polygon == self->goal_polygon) {
        float cost = 0;
        best_lane(self, index, self->goal.x, self->goal.z, &cost);
        if (cost < self->best_cost) self->best_node = index;
        self->best_cost = min_float(cost, self->best_cost);
        return;
    }
    const navmesh* mesh = self->mesh;
    const search_node* node = &self->nodes[index];
    const nav_portal* from = &mesh->portals[node->portal];
    const nav_exit* way = &mesh->exits[mesh->places[polygon].first_exit];
    for (const nav_exit* end = way + mesh->places[polygon].exit_count; way < end; way++) {
        if (way->portal == node->portal || !is_worth_entering(self, way)) continue;
        const nav_portal* to = &mesh->portals[way->portal];
        quad costs = quad_of(UNREACHED);
        for (int lane = 0; lane < LANES; lane++) {
            costs =
                quad_min(costs, quad_add(quad_of(node->costs[lane]), distances_to(to, from->x[lane], from->z[lane])));
        }
        relax(self, way, quad_add(quad_mul(costs, quad_of(HOP_SHARE)), quad_of(HOP_COST)), index);
    }
}

static void run(search* self, nav_point from)
{
    const navmesh* mesh = self->mesh;
    const nav_place* start = &mesh->places[polygon_of(from)];
    for (uint32_t i = 0; i < start->exit_count; i++) {
        const nav_exit* way = &mesh->exits[start->first_exit + i];
        if (!is_worth_entering(self, way)) continue;
        relax(self, way, distances_to(&mesh->portals[way->portal], from.at.x, from.at.z), FROM_START);
    }
    while (self->heap_count > 0 && self->heap[0].priority < self->best_cost) {
        uint32_t index = take_next(self);
        search_node* node = &self->nodes[index];
        uint32_t sides = node->sides_to_open;
        node->sides_to_open = 0;
        for (; sides; sides &= sides - 1) {
            cross_polygon(self, index, mesh->portals[node->portal].polygons[first_lane(sides)]);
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
    uint32_t* end = self->route + (size_t)LANES * self->mesh->portal_count;
    uint32_t* first = end;
    uint32_t polygon = self->goal_polygon;
    vec3 at = self->goal;
    for (uint32_t index = self->best_node; index != FROM_START;) {
        const nav_portal* portal = &self->mesh->portals[self->nodes[index].portal];
        float cost = 0;
        unsigned lane = best_lane(self, index, at.x, at.z, &cost);
        uint32_t parent = self->nodes[index].parents[lane];
        // A route may touch a portal and turn back, which is no crossing.
        if (portal->polygons[parent & 1] != polygon) *--first = portal->edges[parent & 1];
        polygon = portal->polygons[parent & 1];
        at = (vec3){portal->x[lane], 0, portal->z[lane]};
        index = parent >> 1;
    }
    return (corridor){first, (uint32_t)(end - first)};
}

corridor foe_search_corridor(const navmesh* mesh, void* scratch, nav_point from, nav_point to)
{
    if (from.polygon == to.polygon) return (corridor){NULL, 0};
    search self = begin_search(mesh, scratch);
    set_goal(&self, from, to);
    run(&self, from);
    return read_corridor(&self);
}

void foe_search_bearings(navmesh* mesh, void* scratch, nav_point from, uint32_t landmark)
{
    search self = begin_search(mesh, scratch);
    run(&self, from);
    for (const search_node* node = self.nodes; node < self.nodes + self.node_count; node++) {
        memcpy(mesh->bearings[node->portal].distances[landmark], node->costs, sizeof node->costs);
    }
}
