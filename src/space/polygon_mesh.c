#include "space/polygon_mesh.h"

void foe_mesh_add_corner(polygon_mesh* mesh, vec3 corner)
{
    mesh_edge edge = {corner, corner, NO_INDEX, NO_INDEX};
    if (mesh->edges.size + sizeof edge > mesh->edges.capacity) {
        foe_buffer_append(&mesh->edges, &edge, sizeof edge);
        return;
    }
    mesh_edges(mesh)[mesh_edge_count(mesh)] = edge;
    mesh->edges.size += sizeof edge;
}

void foe_mesh_close_polygon(polygon_mesh* mesh)
{
    if (mesh_failed(mesh)) return;
    uint32_t count = mesh_polygon_count(mesh);
    mesh_edge* edges = mesh_edges(mesh);
    uint32_t first = count > 0 ? (uint32_t)(edges_of(mesh, count - 1).end - edges) : 0;
    uint32_t end = mesh_edge_count(mesh);
    for (uint32_t i = first; i < end; i++) edges[i].to = edges[i + 1 < end ? i + 1 : first].from;

    mesh_polygon polygon = {first, end - first};
    foe_buffer_append(&mesh->polygons, &polygon, sizeof polygon);
}

void foe_mesh_free(polygon_mesh* mesh)
{
    foe_buffer_free(&mesh->polygons);
    foe_buffer_free(&mesh->edges);
}

foe_box foe_polygon_box(edge_range polygon)
{
    foe_box box = EMPTY_BOX;
    for (const mesh_edge* edge = polygon.begin; edge < polygon.end; edge++) box = box_with(box, edge->from);
    return box;
}

bool foe_polygon_is_convex(edge_range polygon, float tolerance)
{
    double area = 0;
    const mesh_edge* previous = polygon.end - 1;
    for (const mesh_edge* edge = polygon.begin; edge < polygon.end; previous = edge++) {
        double chord = sqrt(plan_dot(previous->from, edge->to, edge->to));
        if (plan_turn(previous->from, edge->from, edge->to) < -(double)tolerance * chord) return false;
        area += plan_turn(polygon.begin->from, edge->from, edge->to);
    }
    return area > 0;
}

float foe_tolerance_within(foe_box box)
{
    float farthest = max_float(max_float(-box.min.x, box.max.x), max_float(-box.min.z, box.max.z));
    return max_float(1e-3F, farthest * 4 * FLT_EPSILON);
}
