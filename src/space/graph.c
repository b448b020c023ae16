// The graph that searches use: portals, islands and dead ends.
#include "space/navmesh.h"

static void add_portal(navmesh* mesh, uint32_t polygon, const mesh_edge* edge)
{
    uint32_t index = (uint32_t)(edge - mesh_edges(&mesh->ground));
    nav_portal* portal = &mesh->portals[mesh->portal_count++];
    *portal = (nav_portal){.polygons = {polygon, edge->beyond}, .edges = {index, edge->twin}};
    for (int lane = 0; lane < LANES; lane++) {
        vec3 crossing = segment_point(edge->from, edge->to, (float)lane / (LANES - 1));
        portal->x[lane] = crossing.x;
        portal->z[lane] = crossing.z;
    }
}

static bool link_portals(navmesh* mesh)
{
    uint32_t polygon_count = mesh_polygon_count(&mesh->ground);
    uint32_t exit_count = 0;
    for (uint32_t polygon = 0; polygon < polygon_count; polygon++) {
        mesh->places[polygon].first_exit = exit_count;
        edge_range edges = edges_of(&mesh->ground, polygon);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) exit_count += edge->beyond != NO_INDEX;
    }
    mesh->exits = foe_arena_allocate(&mesh->memory, exit_count, sizeof(nav_exit));
    mesh->portals = foe_arena_allocate(&mesh->memory, exit_count / 2, sizeof(nav_portal));
    if (!mesh->exits || !mesh->portals) return false;

    for (uint32_t polygon = 0; polygon < polygon_count; polygon++) {
        edge_range edges = edges_of(&mesh->ground, polygon);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            if (edge->beyond == NO_INDEX || edge->beyond < polygon) continue;
            nav_place* here = &mesh->places[polygon];
            nav_place* there = &mesh->places[edge->beyond];
            mesh->exits[here->first_exit + here->exit_count++] = (nav_exit){mesh->portal_count, 1, 0};
            mesh->exits[there->first_exit + there->exit_count++] = (nav_exit){mesh->portal_count, 0, 0};
            add_portal(mesh, polygon, edge);
        }
    }
    return true;
}

static uint32_t neighbour(const navmesh* mesh, uint32_t polygon, uint32_t number)
{
    const nav_exit* way = &mesh->exits[mesh->places[polygon].first_exit + number];
    return mesh->portals[way->portal].polygons[way->far_side];
}

static void find_islands(navmesh* mesh, uint32_t* stack)
{
    uint32_t polygon_count = mesh_polygon_count(&mesh->ground);
    for (uint32_t polygon = 0; polygon < polygon_count; polygon++) mesh->places[polygon].island = NO_INDEX;
    for (uint32_t seed = 0; seed < polygon_count; seed++) {
        if (mesh->places[seed].island != NO_INDEX) continue;
        uint32_t island = mesh->island_count++;
        uint32_t count = 0;
        stack[count++] = seed;
        mesh->places[seed].island = island;
        while (count > 0) {
            uint32_t polygon = stack[--count];
            for (uint32_t i = 0; i < mesh->places[polygon].exit_count; i++) {
                uint32_t other = neighbour(mesh, polygon, i);
                if (mesh->places[other].island != NO_INDEX) continue;
                mesh->places[other].island = island;
                stack[count++] = other;
            }
        }
    }
}

/// Polygons with one way out are peeled off until none is left. Each connected set of peeled ones is a pocket.
static void find_pockets(navmesh* mesh, uint32_t* peeled, uint32_t* ways_out)
{
    uint32_t count = 0;
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(&mesh->ground); polygon++) {
        ways_out[polygon] = mesh->places[polygon].exit_count;
        if (ways_out[polygon] == 1) peeled[count++] = polygon;
    }
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t i = 0; i < mesh->places[peeled[next]].exit_count; i++) {
            uint32_t other = neighbour(mesh, peeled[next], i);
            if (--ways_out[other] == 1) peeled[count++] = other;
        }
    }
    // From the mouth of each pocket inwards.
    while (count > 0) {
        uint32_t polygon = peeled[--count];
        nav_place* place = &mesh->places[polygon];
        place->pocket = polygon + 1;
        for (uint32_t i = 0; i < place->exit_count; i++) {
            uint32_t pocket = mesh->places[neighbour(mesh, polygon, i)].pocket;
            if (pocket != 0) place->pocket = pocket;
        }
    }
    for (nav_exit* way = mesh->exits; way < mesh->exits + 2 * (size_t)mesh->portal_count; way++) {
        way->pocket = mesh->places[mesh->portals[way->portal].polygons[way->far_side]].pocket;
    }
}

bool foe_navmesh_build_graph(navmesh* mesh)
{
    uint32_t count = mesh_polygon_count(&mesh->ground);
    mesh->places = foe_arena_allocate(&mesh->memory, count, sizeof(nav_place));
    if (!mesh->places || !link_portals(mesh)) return false;

    uint32_t* work = foe_allocate(&mesh->memory.allocator, count, 2 * sizeof *work);
    if (!work) return false;
    find_islands(mesh, work);
    find_pockets(mesh, work, work + count);
    foe_release(&mesh->memory.allocator, work);
    return true;
}
