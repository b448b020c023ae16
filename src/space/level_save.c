// Writing a level file. It is written twice: first to nowhere, to learn its size.
#include "space/level_file.h"
#include "space/level_parts.h"

#include <string.h>

typedef struct writer {
    uint8_t* bytes; ///< Null while measuring.
    size_t size;
} writer;

static void put_at(const writer* self, size_t place, uint64_t value, size_t size)
{
    for (size_t i = 0; self->bytes && i < size; i++) self->bytes[place + i] = (uint8_t)(value >> (8 * i));
}

static void put(writer* self, uint64_t value, size_t size)
{
    put_at(self, self->size, value, size);
    self->size += size;
}

static void put_word(writer* self, uint32_t value)
{
    put(self, value, sizeof value);
}

static void put_float(writer* self, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    put_word(self, bits);
}

static void put_point(writer* self, vec3 point)
{
    put_float(self, point.x);
    put_float(self, point.y);
    put_float(self, point.z);
}

static void put_text(writer* self, const char* text)
{
    for (; *text; text++) put(self, (uint8_t)*text, 1);
}

/// Returns where its contents start, for end_section.
static size_t begin_section(writer* self, const char* tag)
{
    put_text(self, tag);
    put(self, 0, sizeof(uint64_t));
    return self->size;
}

static void end_section(const writer* self, size_t start)
{
    put_at(self, start - sizeof(uint64_t), self->size - start, sizeof(uint64_t));
}

static void put_solid(writer* self, foe_triangles solid)
{
    size_t start = begin_section(self, "SOLI");
    put_word(self, (uint32_t)solid.vertex_count);
    for (int i = 0; i < solid.vertex_count; i++) put_point(self, solid.vertices[i]);
    put_word(self, (uint32_t)solid.triangle_count);
    for (int i = 0; i < 3 * solid.triangle_count; i++) put_word(self, solid.indices[i]);
    end_section(self, start);
}

static void put_navmesh(writer* self, const navmesh* mesh)
{
    size_t start = begin_section(self, "NAVM");
    put_float(self, mesh->body.radius);
    put_float(self, mesh->body.height);
    put_float(self, mesh->body.step_height);
    put_word(self, mesh_polygon_count(&mesh->ground));

    const uint32_t* detail_counts = (const uint32_t*)mesh->detail_counts.bytes;
    size_t next_point = 0;
    for (uint32_t polygon = 0; polygon < mesh_polygon_count(&mesh->ground); polygon++) {
        edge_range edges = edges_of(&mesh->ground, polygon);
        put_word(self, (uint32_t)(edges.end - edges.begin));
        for (const mesh_edge* edge = edges.begin; edge < edges.end; edge++) {
            put_point(self, edge->from);
            put_word(self, edge->twin);
        }
        uint32_t triangle_count = mesh->detail_counts.size > 0 ? detail_counts[polygon] : 0;
        put_word(self, triangle_count);
        for (uint32_t i = 0; i < 3 * triangle_count; i++)
            put_point(self, ((const vec3*)mesh->detail.bytes)[next_point++]);
    }
    end_section(self, start);
}

static void put_level(writer* self, const foe_level* level)
{
    put_text(self, LEVEL_MAGIC);
    put_word(self, LEVEL_VERSION);
    self->size = HEADER_SIZE;
    put_solid(self, foe_solid_triangles(&level->solid));
    for (uint32_t i = 0; i < level->navmesh_count; i++) put_navmesh(self, &level->navmeshes[i]);
    if (!self->bytes) return;
    put_at(self, FILE_SIZE_AT, self->size, sizeof(uint64_t));
    put_at(self, CHECKSUM_AT, level_checksum(self->bytes, self->size), sizeof(uint64_t));
}

size_t foe_level_save(const foe_level* level, void* bytes, size_t capacity)
{
    if (!level) return 0;
    writer measure = {NULL, 0};
    put_level(&measure, level);
    if (bytes && capacity >= measure.size) put_level(&(writer){bytes, 0}, level);
    return measure.size;
}
