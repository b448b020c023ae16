// The walls near a point. Polygons are opened nearest first, through portals, so a wall on another floor or behind a
// partition is not found, and if the list of polygons fills it is the far ones that are missed.
#include "space/marks.h"

enum { MOST_POLYGONS = 256 };

typedef struct sighting {
    uint32_t polygon;
    float distance; ///< Squared, to the portal by which it was found.
} sighting;

typedef struct wall_search {
    vec3 centre;
    float limit; ///< Squared. It shrinks once the list of walls is full.
    nav_wall* walls;
    uint32_t wall_count, capacity;
    sighting polygons[MOST_POLYGONS];
    uint32_t polygon_count;
} wall_search;

static float distance_to(const wall_search* self, uint32_t wall)
{
    return plan_gap_squared(self->walls[wall].from, self->walls[wall].to, self->centre);
}

static void add_wall(wall_search* self, const mesh_edge* edge, float distance)
{
    if (self->wall_count == self->capacity) {
        if (distance >= self->limit) return;
        self->wall_count--;
    }
    uint32_t place = self->wall_count++;
    for (; place > 0 && distance_to(self, place - 1) > distance; place--) self->walls[place] = self->walls[place - 1];
    self->walls[place] = (nav_wall){edge->from, edge->to};
    if (self->wall_count == self->capacity) self->limit = distance_to(self, self->capacity - 1);
}

static void add_polygon(wall_search* self, uint32_t polygon, float distance)
{
    for (sighting* known = self->polygons; known < self->polygons + self->polygon_count; known++) {
        if (known->polygon != polygon) continue;
        known->distance = min_float(known->distance, distance);
        return;
    }
    if (self->polygon_count < MOST_POLYGONS) self->polygons[self->polygon_count++] = (sighting){polygon, distance};
}

/// Swaps the nearest of the polygons from `first` on into that place.
static sighting take_nearest(wall_search* self, uint32_t first)
{
    uint32_t nearest = first;
    for (uint32_t i = first + 1; i < self->polygon_count; i++) {
        if (self->polygons[i].distance < self->polygons[nearest].distance) nearest = i;
    }
    sighting taken = self->polygons[nearest];
    self->polygons[nearest] = self->polygons[first];
    self->polygons[first] = taken;
    return taken;
}

uint32_t foe_navmesh_walls(const navigator* self, nav_point from, float radius, nav_wall* walls, uint32_t capacity)
{
    const navmesh* mesh = self->data;
    if (!is_on_mesh(mesh, from) || capacity == 0) return 0;

    wall_search search;
    search.centre = from.at;
    search.limit = square(radius);
    search.walls = walls;
    search.wall_count = 0;
    search.capacity = capacity;
    search.polygons[0] = (sighting){polygon_of(from), 0};
    search.polygon_count = 1;
    for (uint32_t opened = 0; opened < search.polygon_count; opened++) {
        sighting next = take_nearest(&search, opened);
        if (next.distance > search.limit) break;
        edge_range edges = edges_of(&mesh->ground, next.polygon);
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            // Most edges are ruled out by the distance to their line, which needs no division.
            vec3 along = vec3_sub(edge->to, edge->from);
            if (square(flat_cross(along, vec3_sub(from.at, edge->from))) > search.limit * flat_dot(along, along))
                continue;
            float distance = plan_gap_squared(edge->from, edge->to, from.at);
            if (distance > search.limit) continue;
            if (is_wall(self->marks, edge, cost_limit(self->marks, next.polygon))) {
                add_wall(&search, edge, distance);
            } else {
                add_polygon(&search, edge->beyond, distance);
            }
        }
    }
    return search.wall_count;
}
