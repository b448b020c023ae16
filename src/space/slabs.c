// A line sweeps towards +z, stopping wherever a box starts or ends. Between two stops the covered ground is a row of
// intervals in x. One that is the same as in the row before lengthens that strip; any other starts a new one.
#include "space/slabs.h"

#include "space/sort.h"

/// A side of a box that the line is crossing.
typedef struct border {
    float x, last_z;
    int8_t kept, cut; ///< How the number of boxes of each kind changes here.
} border;

slab_sweep foe_sweep_create(const foe_allocator* allocator)
{
    buffer empty = {.allocator = *allocator};
    return (slab_sweep){empty, empty, empty, empty};
}

void foe_sweep_free(slab_sweep* sweep)
{
    foe_buffer_free(&sweep->order);
    foe_buffer_free(&sweep->borders);
    foe_buffer_free(&sweep->open);
    foe_buffer_free(&sweep->opening);
}

typedef struct sweep_line {
    border* borders; ///< In order of x.
    uint32_t border_count;
    uint32_t* open; ///< The strips of the row before, in order of x, as indices into `result`.
    uint32_t* opening;
    uint32_t open_count;
    float height;
    buffer* result;
} sweep_line;

static void insert_border(sweep_line* line, border added)
{
    uint32_t place = line->border_count++;
    for (; place > 0 && line->borders[place - 1].x > added.x; place--) line->borders[place] = line->borders[place - 1];
    line->borders[place] = added;
}

/// Drops the borders that end by `z`, and returns where the next one does.
static float expire_borders(sweep_line* line, float z)
{
    float next = INFINITY;
    uint32_t count = 0;
    for (uint32_t i = 0; i < line->border_count; i++) {
        if (line->borders[i].last_z <= z) continue;
        next = min_float(next, line->borders[i].last_z);
        line->borders[count++] = line->borders[i];
    }
    line->border_count = count;
    return next;
}

/// Returns the strip's index. `cursor` moves along the open strips.
static uint32_t add_interval(sweep_line* line, foe_box piece, uint32_t* cursor)
{
    foe_box* strips = (foe_box*)line->result->bytes;
    while (*cursor < line->open_count && strips[line->open[*cursor]].min.x < piece.min.x) ++*cursor;
    if (*cursor < line->open_count) {
        foe_box* strip = &strips[line->open[*cursor]];
        if (strip->min.x == piece.min.x && strip->max.x == piece.max.x) {
            strip->max.z = piece.max.z;
            return line->open[*cursor];
        }
    }
    uint32_t index = box_count_of(line->result);
    foe_buffer_append(line->result, &piece, sizeof piece);
    return index;
}

static void add_row(sweep_line* line, float from_z, float to_z)
{
    foe_box piece = {{0, line->height, from_z}, {0, line->height, to_z}};
    uint32_t cursor = 0;
    uint32_t count = 0;
    int kept = 0;
    int cut = 0;
    bool was_covered = false;
    for (uint32_t i = 0; i < line->border_count; i++) {
        const border* here = &line->borders[i];
        kept += here->kept;
        cut += here->cut;
        if (i + 1 < line->border_count && here[1].x == here->x) continue;

        bool is_covered = kept > 0 && cut == 0;
        if (is_covered && !was_covered) piece.min.x = here->x;
        if (was_covered && !is_covered) {
            piece.max.x = here->x;
            line->opening[count++] = add_interval(line, piece, &cursor);
        }
        was_covered = is_covered;
    }
    uint32_t* closed = line->open;
    line->open = line->opening;
    line->opening = closed;
    line->open_count = count;
}

static void* room_for(buffer* self, size_t count, size_t size)
{
    return foe_buffer_reserve(self, count * size) ? self->bytes : NULL;
}

bool foe_slabs_combine(slab_sweep* sweep, const foe_box* boxes, uint32_t count, uint32_t kept_count, buffer* result)
{
    sweep_line line = {.height = boxes[0].max.y, .result = result};
    sort_key* order = room_for(&sweep->order, count, sizeof *order);
    line.borders = room_for(&sweep->borders, count, 2 * sizeof(border));
    line.open = room_for(&sweep->open, count, sizeof(uint32_t));
    line.opening = room_for(&sweep->opening, count, sizeof(uint32_t));
    if (!order || !line.borders || !line.open || !line.opening) return false;

    for (uint32_t i = 0; i < count; i++) order[i] = key_of_float(boxes[i].min.z, i);
    foe_sort_keys(order, count);

    uint32_t started = 0;
    for (float z = boxes[key_index(order[0])].min.z; z < INFINITY && !result->failed;) {
        for (; started < count && boxes[key_index(order[started])].min.z <= z; started++) {
            const foe_box* box = &boxes[key_index(order[started])];
            int8_t kept = (int8_t)(key_index(order[started]) < kept_count);
            insert_border(&line, (border){box->min.x, box->max.z, kept, (int8_t)(1 - kept)});
            insert_border(&line, (border){box->max.x, box->max.z, (int8_t)-kept, (int8_t)(kept - 1)});
        }
        float next = expire_borders(&line, z);
        if (started < count) next = min_float(next, boxes[key_index(order[started])].min.z);
        add_row(&line, z, next);
        z = next;
    }
    return !result->failed;
}

bool foe_slabs_unite(buffer* slabs)
{
    arena memory = {.allocator = slabs->allocator};
    uint32_t count = box_count_of(slabs);
    sort_key* order = foe_arena_allocate(&memory, count, sizeof *order);
    foe_box* sorted = foe_arena_allocate(&memory, count, sizeof *sorted);
    bool succeeded = order && sorted && !slabs->failed;
    if (succeeded) {
        const foe_box* given = (const foe_box*)slabs->bytes;
        for (uint32_t i = 0; i < count; i++) order[i] = key_of_float(given[i].max.y, i);
        foe_sort_keys(order, count);
        for (uint32_t i = 0; i < count; i++) sorted[i] = given[key_index(order[i])];
        foe_buffer_clear(slabs);
    }

    slab_sweep sweep = foe_sweep_create(&slabs->allocator);
    for (uint32_t first = 0, end = 0; first < count && succeeded; first = end) {
        while (end < count && sorted[end].max.y == sorted[first].max.y) end++;
        succeeded = foe_slabs_combine(&sweep, sorted + first, end - first, end - first, slabs);
    }
    foe_sweep_free(&sweep);
    foe_arena_free(&memory);
    return succeeded;
}

void foe_slabs_to_mesh(const buffer* slabs, polygon_mesh* mesh)
{
    for (uint32_t i = 0; i < box_count_of(slabs); i++) {
        foe_box slab = ((const foe_box*)slabs->bytes)[i];
        foe_mesh_add_corner(mesh, slab.min);
        foe_mesh_add_corner(mesh, (vec3){slab.max.x, slab.min.y, slab.min.z});
        foe_mesh_add_corner(mesh, slab.max);
        foe_mesh_add_corner(mesh, (vec3){slab.min.x, slab.min.y, slab.max.z});
        foe_mesh_close_polygon(mesh);
    }
}
