// Convex polygons, and how they join. Every kind of level is turned into one of these, and it into a navmesh.
#pragma once

#include "base/memory.h"
#include "space/geometry.h"

#define NO_INDEX UINT32_MAX

/// An edge is a *portal* if it leads to another polygon, and a *wall* if not. Its own polygon is on its left.
typedef struct mesh_edge {
    vec3 from, to;
    uint32_t twin;   ///< The same edge in the polygon beyond, which may be a step higher or lower; or NO_INDEX.
    uint32_t beyond; ///< That polygon, or NO_INDEX.
} mesh_edge;

typedef struct mesh_polygon {
    uint32_t first_edge, edge_count;
} mesh_polygon;

typedef struct polygon_mesh {
    buffer polygons; ///< mesh_polygon
    buffer edges;    ///< mesh_edge
} polygon_mesh;

static inline polygon_mesh mesh_empty(const foe_allocator* allocator)
{
    return (polygon_mesh){{.allocator = *allocator}, {.allocator = *allocator}};
}

static inline bool mesh_failed(const polygon_mesh* mesh)
{
    return mesh->polygons.failed || mesh->edges.failed;
}

static inline uint32_t mesh_polygon_count(const polygon_mesh* mesh)
{
    return (uint32_t)(mesh->polygons.size / sizeof(mesh_polygon));
}

static inline uint32_t mesh_edge_count(const polygon_mesh* mesh)
{
    return (uint32_t)(mesh->edges.size / sizeof(mesh_edge));
}

static inline mesh_edge* mesh_edges(const polygon_mesh* mesh)
{
    return (mesh_edge*)mesh->edges.bytes;
}

typedef struct edge_range {
    const mesh_edge* begin;
    const mesh_edge* end;
} edge_range;

static inline edge_range edges_of(const polygon_mesh* mesh, uint32_t polygon)
{
    mesh_polygon span = ((const mesh_polygon*)mesh->polygons.bytes)[polygon];
    const mesh_edge* begin = mesh_edges(mesh) + span.first_edge;
    return (edge_range){begin, begin + span.edge_count};
}

/// Adds a corner to the polygon that is being made, with a wall after it.
void foe_mesh_add_corner(polygon_mesh* mesh, vec3 corner);

/// Makes a polygon of the corners that were added since the last.
void foe_mesh_close_polygon(polygon_mesh* mesh);

void foe_mesh_free(polygon_mesh* mesh);

foe_box foe_polygon_box(edge_range polygon);

/// True if it has area to the left of its edges, and no corner is dented by more than `tolerance`.
bool foe_polygon_is_convex(edge_range polygon, float tolerance);

/// How far apart two points within the box can be and still count as one: a few roundings, and at least a millimetre.
float foe_tolerance_within(foe_box box);

/// Joins polygons wherever two edges run together, within `tolerance` in plan and `step_height` in height. An edge
/// that meets several is split. Polygons keep their numbers. False if memory ran out, now or earlier.
bool foe_mesh_stitch(polygon_mesh* mesh, float tolerance, float step_height);

/// Replaces a stitched mesh by unstitched polygons that cover the same ground and are better shaped. Each connected
/// piece must be level, with its walls along the axes and no corner away from a wall. False if memory ran out.
bool foe_mesh_reshape(polygon_mesh* mesh);
