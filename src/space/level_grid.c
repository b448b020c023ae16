#include "space/level_grid.h"

#include "base/errors.h"
#include "base/float_mode.h"

#define SMALLEST_CELL 0.01F

foe_status foe_grid_begin(grid_map* map, const foe_level_def* def, foe_error* error)
{
    *map =
        (grid_map){.cell_size = def->cell_size, .open.allocator = def->allocator, .blocked.allocator = def->allocator};
    if (!(def->cell_size >= SMALLEST_CELL)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the cell size must be at least 0.01 m");
    }
    if (!(def->wall_height >= 0 && def->wall_height <= FARTHEST_POSITION)) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the wall height must be from 0 to 1000 km");
    }
    return FOE_OK;
}

void foe_grid_free(grid_map* map)
{
    foe_buffer_free(&map->open);
    foe_buffer_free(&map->blocked);
}

void foe_grid_add_row(grid_map* map, int row, const uint8_t* cells, bool (*is_open)(uint8_t cell))
{
    float size = map->cell_size;
    for (int first = 0, end = 0; first < map->width; first = end) {
        bool is_ground = is_open(cells[first]);
        while (end < map->width && is_open(cells[end]) == is_ground) end++;
        foe_box run = {{(float)first * size, 0, (float)row * size}, {(float)end * size, 0, (float)(row + 1) * size}};
        foe_buffer_append(is_ground ? &map->open : &map->blocked, &run, sizeof run);
    }
}

foe_status foe_grid_build(const foe_level_def* def, grid_map* map, foe_level** result, foe_error* error)
{
    vec3 far_corner = vec3_scale((vec3){(float)map->width, 0, (float)map->height}, map->cell_size);
    if (!vec3_is_sane(far_corner))
        return foe_fail(error, FOE_INVALID_ARGUMENT, "the map would be over 1000 km across; use a smaller cell size");
    if (!foe_slabs_unite(&map->open) || !foe_slabs_unite(&map->blocked)) return foe_fail_memory(error);
    foe_level* level = foe_level_create(&def->allocator);
    if (!level) return foe_fail_memory(error);

    foe_solid_add_box(&level->solid, (foe_box){{0, 0, 0}, far_corner});
    for (uint32_t i = 0; i < box_count_of(&map->blocked) && def->wall_height > 0; i++) {
        foe_box wall = ((const foe_box*)map->blocked.bytes)[i];
        wall.max.y = def->wall_height;
        foe_solid_add_box(&level->solid, wall);
    }

    foe_status status = FOE_OK;
    for (int i = 0; i < def->body_count && status == FOE_OK; i++) {
        buffer slabs = {.allocator = def->allocator};
        bool has_copy = foe_buffer_append(&slabs, map->open.bytes, map->open.size);
        status = has_copy ? foe_level_add_slabs(level, def->bodies[i], &slabs, error) : foe_fail_memory(error);
        foe_buffer_free(&slabs);
    }
    return foe_level_finish(level, status, result, error);
}

static bool is_zero(uint8_t cell)
{
    return cell == 0;
}

static foe_status read_cells(grid_map* map, const uint8_t* cells, int cell_count, int columns, foe_error* error)
{
    if (!cells || cell_count < 1 || columns < 1 || columns > LONGEST_SIDE || cell_count / columns > LONGEST_SIDE) {
        return foe_fail(error, FOE_INVALID_ARGUMENT, "a grid needs its `cells`, and from 1 to %d of them on each side",
                        LONGEST_SIDE);
    }
    if (cell_count % columns != 0) {
        return foe_fail(error, FOE_BAD_DATA,
                        "the grid's last row has %d cells of %d; fill it out, or correct `columns`",
                        cell_count % columns, columns);
    }
    map->width = columns;
    map->height = cell_count / columns;
    for (int row = 0; row < map->height; row++) {
        foe_grid_add_row(map, row, cells + (size_t)row * (size_t)columns, is_zero);
        if (map->open.failed || map->blocked.failed) return foe_fail_memory(error);
        if (grid_is_too_intricate(map))
            return foe_fail(error, FOE_BAD_DATA, "the grid is too intricate; divide it into several levels");
    }
    if (map->open.size > 0) return FOE_OK;
    return foe_fail(error, FOE_BAD_DATA, "no cell is walkable; the ground is 0, and any other value is a wall");
}

foe_status foe_level_from_grid(const foe_level_def* def, const uint8_t* cells, int cell_count, int columns,
                               foe_level** level, foe_error* error)
{
    float_mode mode = foe_float_mode_enter();
    foe_level_def ours;
    grid_map map = {0};
    foe_status status = foe_level_read_def(&ours, def, level, error);
    if (status == FOE_OK) status = foe_grid_begin(&map, &ours, error);
    if (status == FOE_OK) status = read_cells(&map, cells, cell_count, columns, error);
    if (status == FOE_OK) status = foe_grid_build(&ours, &map, level, error);
    foe_grid_free(&map);
    foe_float_mode_restore(mode);
    return status;
}
