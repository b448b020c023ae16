#include "space/marks.h"

enum { MOST_HOPS = 2 * FOE_MAX_LINKS, POLYGON_ARRAYS = 4 };

size_t foe_marks_size(const navmesh* mesh, uint32_t link_capacity)
{
    size_t hops = 2 * (size_t)link_capacity * sizeof(nav_hop);
    return (POLYGON_ARRAYS * sizeof(uint32_t) * mesh_polygon_count(&mesh->ground) + hops + 15) / 16 * 16;
}

void foe_marks_begin(nav_marks* self, const navmesh* mesh, void* block)
{
    uint32_t count = mesh_polygon_count(&mesh->ground);
    *self = (nav_marks){.costs = block};
    self->islands = (uint32_t*)(self->costs + count);
    self->first_hops = self->islands + count;
    self->first_bridges = self->first_hops + count;
    self->hops = (nav_hop*)(self->first_bridges + count);
    for (uint32_t polygon = 0; polygon < count; polygon++) {
        self->costs[polygon] = 1;
        self->islands[polygon] = NO_INDEX;
    }
}

/// Spreads the islands of the queued polygons, from `next` on, breadth first. Returns the queue's new length.
static uint32_t spread(nav_marks* self, const navmesh* mesh, uint32_t* queue, uint32_t next, uint32_t end, float limit)
{
    for (; next < end; next++) {
        edge_range edges = edges_of(&mesh->ground, queue[next]);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            if (is_wall(self, edge, limit) || self->islands[edge->beyond] != NO_INDEX) continue;
            self->islands[edge->beyond] = self->islands[queue[next]];
            queue[end++] = edge->beyond;
        }
    }
    return end;
}

void foe_marks_find_islands(nav_marks* self, const navmesh* mesh)
{
    uint32_t count = mesh_polygon_count(&mesh->ground);
    uint32_t* queue = self->first_hops;
    uint32_t end = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        if (self->islands[seed] != NO_INDEX || is_closed(self, seed)) continue;
        self->islands[seed] = queue[end] = seed;
        end = spread(self, mesh, queue, end, end + 1, FLT_MAX);
    }
    if (end < count) spread(self, mesh, queue, 0, end, CLOSED);

    for (uint32_t polygon = 0; polygon < count; polygon++) {
        if (self->islands[polygon] == NO_INDEX) self->islands[polygon] = polygon;
        self->first_hops[polygon] = self->first_bridges[polygon] = NO_INDEX;
    }
}

void foe_marks_add_hop(nav_marks* self, nav_point from, nav_point to, float cost, uint32_t link, uint32_t keys)
{
    uint32_t start = polygon_of(from);
    uint32_t end = polygon_of(to);
    if (start == end || is_closed(self, start) || is_closed(self, end)) return;

    uint32_t index = self->hop_count++;
    nav_hop* hop = &self->hops[index];
    *hop = (nav_hop){{.polygons = {start, end}}, from, to, cost, link, keys, self->first_hops[start], NO_INDEX};
    for (int lane = 0; lane < LANES; lane++) {
        hop->landing.x[lane] = to.at.x;
        hop->landing.z[lane] = to.at.z;
    }
    self->first_hops[start] = index;
    if (self->islands[start] == self->islands[end]) return;
    hop->next_bridge = self->first_bridges[self->islands[start]];
    self->first_bridges[self->islands[start]] = index;
}

// An island that has bridges is known here by the first of them.
bool foe_marks_connect(const nav_marks* self, uint32_t keys, uint32_t from, uint32_t to)
{
    if (from == to) return true;
    if (!self || self->first_bridges[from] == NO_INDEX) return false;

    uint64_t is_seen[MOST_HOPS / 64] = {0};
    uint16_t stack[MOST_HOPS];
    uint32_t count = 0;
    stack[count++] = (uint16_t)self->first_bridges[from];
    is_seen[stack[0] / 64] |= UINT64_C(1) << stack[0] % 64;
    while (count > 0) {
        for (uint32_t i = stack[--count]; i != NO_INDEX; i = self->hops[i].next_bridge) {
            if (self->hops[i].keys & ~keys) continue;
            uint32_t island = self->islands[polygon_of(self->hops[i].to)];
            if (island == to) return true;
            uint32_t first = self->first_bridges[island];
            if (first == NO_INDEX || is_seen[first / 64] >> first % 64 & 1) continue;
            is_seen[first / 64] |= UINT64_C(1) << first % 64;
            stack[count++] = (uint16_t)first;
        }
    }
    return false;
}
