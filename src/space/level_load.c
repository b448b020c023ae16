// Reading a level file. The checksum catches damage, but anyone can forge one, so nothing is trusted on its word: each
// count is checked against the bytes that remain, and each number and index before it is used.
#include "base/errors.h"
#include "base/float_mode.h"
#include "space/level_file.h"
#include "space/level_parts.h"

#include <string.h>

enum { WORD_SIZE = 4, POINT_SIZE = 12 };

/// In tolerances: how far stitching can have dented a polygon, or left the two sides of a portal apart.
#define LEEWAY 4.0F

/// After its first fault it gives only zeros, so a caller need not check each value.
typedef struct reader {
    const uint8_t* next;
    size_t left;
    const char* fault;
} reader;

static void require(reader* self, bool is_sound, const char* fault)
{
    if (!is_sound && !self->fault) self->fault = fault;
}

static uint64_t take(reader* self, size_t size)
{
    require(self, size <= self->left, "a section ends too soon");
    if (self->fault) return 0;
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint64_t)self->next[i] << (8 * i);
    self->next += size;
    self->left -= size;
    return value;
}

static uint32_t take_word(reader* self)
{
    return (uint32_t)take(self, WORD_SIZE);
}

static uint32_t take_count(reader* self, size_t least_item_size)
{
    uint32_t count = take_word(self);
    require(self, count <= MOST_ELEMENTS && count <= self->left / least_item_size,
            "a count is too large for its section");
    return self->fault ? 0 : count;
}

static float take_float(reader* self)
{
    uint32_t bits = take_word(self);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static vec3 take_point(reader* self)
{
    vec3 point;
    point.x = take_float(self);
    point.y = take_float(self);
    point.z = take_float(self);
    require(self, vec3_is_sane(point), "a vertex is not a point within 1000 km of the origin");
    return point;
}

static void take_points(reader* self, uint32_t count, buffer* points)
{
    for (uint32_t i = 0; i < count; i++) {
        vec3 point = take_point(self);
        foe_buffer_append(points, &point, sizeof point);
    }
}

static void take_solid(reader* self, solid_mesh* solid)
{
    uint32_t vertex_count = take_count(self, POINT_SIZE);
    take_points(self, vertex_count, &solid->vertices);
    uint32_t index_count = 3 * take_count(self, 3 * (size_t)WORD_SIZE);
    for (uint32_t i = 0; i < index_count; i++) {
        uint32_t index = take_word(self);
        require(self, index < vertex_count, "a triangle names a vertex that does not exist");
        foe_buffer_append(&solid->indices, &index, sizeof index);
    }
}

static void take_polygon(reader* self, navmesh* mesh)
{
    uint32_t corner_count = take_count(self, POINT_SIZE + WORD_SIZE);
    require(self, corner_count >= 3, "a polygon has fewer than three corners");
    for (uint32_t i = 0; i < corner_count; i++) {
        mesh_edge edge = {.from = take_point(self), .beyond = NO_INDEX};
        edge.twin = take_word(self);
        foe_buffer_append(&mesh->ground.edges, &edge, sizeof edge);
    }
    foe_mesh_close_polygon(&mesh->ground);

    uint32_t triangle_count = take_count(self, 3 * (size_t)POINT_SIZE);
    foe_buffer_append(&mesh->detail_counts, &triangle_count, sizeof triangle_count);
    take_points(self, 3 * triangle_count, &mesh->detail);
    require(self,
            mesh_edge_count(&mesh->ground) <= MOST_ELEMENTS &&
                mesh->detail.size / sizeof(nav_triangle) <= MOST_ELEMENTS,
            "a navmesh is too large");
}

/// Checks how the polygons join, and tells each edge which polygon lies beyond it.
static void join_polygons(reader* self, const polygon_mesh* ground)
{
    mesh_edge* all = mesh_edges(ground);
    uint32_t edge_count = mesh_edge_count(ground);
    float leeway = LEEWAY * foe_tolerance_within(foe_polygon_box((edge_range){all, all + edge_count}));
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(ground) && !self->fault; polygon++) {
        edge_range edges = edges_of(ground, polygon);
        require(self, foe_polygon_is_convex(edges, leeway), "a polygon is not convex");
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            if (edge->twin == NO_INDEX) continue;
            require(self, edge->twin < edge_count, "an edge is joined to one that does not exist");
            if (self->fault) return;
            mesh_edge* twin = &all[edge->twin];
            require(self, twin->twin == (uint32_t)(edge - all), "an edge is joined to one that is not joined to it");
            require(self, twin < edges.begin || twin >= edges.end, "a polygon is joined to itself");
            require(self, flat_distance(edge->from, twin->to) <= leeway, "two edges are joined that do not meet");
            twin->beyond = polygon;
        }
    }
}

static void take_navmesh(reader* self, foe_level* level)
{
    foe_body_size body;
    body.radius = take_float(self);
    body.height = take_float(self);
    body.step_height = take_float(self);
    require(self, foe_body_is_valid(body), "a body has an impossible size");
    require(self, level->navmesh_count < FOE_MAX_BODIES, "there are too many navmeshes");
    uint32_t polygon_count = take_count(self, 3 * (size_t)POINT_SIZE);
    require(self, polygon_count > 0, "a navmesh has no polygons");
    if (self->fault) return;

    navmesh* mesh = foe_level_add_navmesh(level, body);
    for (uint32_t i = 0; i < polygon_count && !self->fault; i++) take_polygon(self, mesh);
    if (!self->fault && !mesh_failed(&mesh->ground)) join_polygons(self, &mesh->ground);
}

/// Sections with other tags are from a later release, and are skipped.
static void take_sections(reader* file, foe_level* level)
{
    bool has_solid = false;
    while (file->left > 0 && !file->fault) {
        const uint8_t* tag = file->next;
        take(file, TAG_SIZE);
        uint64_t size = take(file, sizeof size);
        require(file, size <= file->left, "a section runs past the end of the file");
        if (file->fault) return;
        reader section = {file->next, (size_t)size, NULL};
        file->next += size;
        file->left -= (size_t)size;

        if (memcmp(tag, "SOLI", TAG_SIZE) == 0) {
            require(&section, !has_solid, "it has two solid meshes");
            has_solid = true;
            take_solid(&section, &level->solid);
        } else if (memcmp(tag, "NAVM", TAG_SIZE) == 0) {
            take_navmesh(&section, level);
        } else {
            continue;
        }
        require(&section, section.left == 0, "a section is longer than its contents");
        file->fault = section.fault;
    }
    require(file, has_solid, "it has no solid mesh");
}

static foe_status check_header(const uint8_t* bytes, size_t size, foe_error* error)
{
    if (size < VERSION_AT || memcmp(bytes, LEVEL_MAGIC, VERSION_AT) != 0) {
        return foe_fail(error, FOE_BAD_DATA,
                        "this is not a baked level; make one with `foeman bake` or foe_level_save");
    }
    reader header = {bytes + VERSION_AT, size - VERSION_AT, NULL};
    uint32_t version = take_word(&header);
    if (!header.fault && version != LEVEL_VERSION) {
        return foe_fail(
            error, FOE_UNSUPPORTED,
            "the level file has format %u, and Foeman %s reads format %d; bake it again, or use a later Foeman",
            (unsigned)version, FOE_VERSION, LEVEL_VERSION);
    }
    uint64_t checksum = take(&header, sizeof checksum);
    uint64_t stated_size = take(&header, sizeof stated_size);
    if (header.fault || stated_size > size) {
        return foe_fail(error, FOE_BAD_DATA, "the level file is cut short; copy it or bake it again");
    }
    if (stated_size != size || checksum != level_checksum(bytes, size)) {
        return foe_fail(error, FOE_BAD_DATA,
                        "the level file is damaged: its checksum does not match; copy it as binary, or bake it again");
    }
    return FOE_OK;
}

static foe_status load(const foe_allocator* allocator, const uint8_t* bytes, size_t size, foe_level** result,
                       foe_error* error)
{
    if (!bytes) return foe_fail(error, FOE_INVALID_ARGUMENT, "the level file's bytes are null");
    foe_status status = check_header(bytes, size, error);
    if (status != FOE_OK) return status;
    foe_level* level = foe_level_create(allocator);
    if (!level) return foe_fail_memory(error);

    reader file = {bytes + HEADER_SIZE, size - HEADER_SIZE, NULL};
    take_sections(&file, level);
    if (file.fault) status = foe_fail(error, FOE_BAD_DATA, "the level file is corrupt: %s; bake it again", file.fault);
    return foe_level_finish(level, status, result, error);
}

foe_status foe_level_load(const foe_level_def* def, const void* bytes, size_t size, foe_level** level, foe_error* error)
{
    float_mode mode = foe_float_mode_enter();
    foe_level_def ours;
    foe_status status = foe_level_read_def(&ours, def, level, error);
    if (status == FOE_OK) status = load(&ours.allocator, bytes, size, level, error);
    foe_float_mode_restore(mode);
    return status;
}
