// A tile grid on its way to becoming a level, whether it comes as cells or as text.
// Only the runs of open and of blocked cells in each row are kept, and those are then merged into larger slabs.
#pragma once

#include "space/level_parts.h"
#include "space/slabs.h"

enum { LONGEST_SIDE = 16384, MOST_RUNS = 1 << 22 };

typedef struct grid_map {
    int width, height;
    float cell_size;
    buffer open, blocked; ///< Slabs.
} grid_map;

/// Checks the def. The grid must be freed either way.
foe_status foe_grid_begin(grid_map* map, const foe_level_def* def, foe_error* error);
void foe_grid_free(grid_map* map);

void foe_grid_add_row(grid_map* map, int row, const uint8_t* cells, bool (*is_open)(uint8_t cell));

foe_status foe_grid_build(const foe_level_def* def, grid_map* map, foe_level** result, foe_error* error);

static inline bool grid_is_too_intricate(const grid_map* map)
{
    return box_count_of(&map->open) + box_count_of(&map->blocked) > MOST_RUNS;
}
