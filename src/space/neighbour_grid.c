#include "space/neighbour_grid.h"

#include <string.h>

static uint32_t bucket_bits_for(uint32_t count)
{
    uint32_t bits = 1;
    while (1U << bits < 2 * count) bits++;
    return bits;
}

void foe_neighbours_init(neighbour_grid* grid, state_table* table, uint32_t capacity, float cell_size)
{
    *grid = (neighbour_grid){.bucket_bits = 1, .cells_per_metre = 1 / cell_size};
    grid->added = foe_state_add_cache(table, "neighbours.added", sizeof(neighbour), capacity);
    grid->sorted = foe_state_add_cache(table, "neighbours.sorted", sizeof(neighbour), capacity);
    grid->starts =
        foe_state_add_cache(table, "neighbours.starts", sizeof(uint32_t), (1U << bucket_bits_for(capacity)) + 2);
}

/// Layers are shifted against each other, so that two crowds in one place do not share buckets.
static uint32_t cell_of(const neighbour_grid* grid, float coordinate, uint32_t layer)
{
    float cell = clamp(coordinate * grid->cells_per_metre, -1e9F, 1e9F);
    int32_t towards_zero = (int32_t)cell;
    return (uint32_t)(towards_zero - (cell < (float)towards_zero)) + layer * 37;
}

static uint32_t bucket_of(const neighbour_grid* grid, const neighbour* point)
{
    uint32_t row_share = cell_of(grid, point->position.z, point->layer) * GOLDEN_FRACTION;
    uint32_t bucket = (row_share >> (32 - grid->bucket_bits)) + cell_of(grid, point->position.x, point->layer);
    return bucket & ((1U << grid->bucket_bits) - 1);
}

void foe_neighbours_sort(neighbour_grid* grid)
{
    grid->bucket_bits = bucket_bits_for(grid->count);
    uint32_t buckets = 1U << grid->bucket_bits;

    // Counts go two places up. Summed, place n + 1 is where bucket n starts; filled, it is where the next one does.
    uint32_t* starts = memset(grid->starts, 0, (buckets + 2) * sizeof *starts);
    for (uint32_t i = 0; i < grid->count; i++) starts[bucket_of(grid, &grid->added[i]) + 2]++;
    for (uint32_t i = 2; i < buckets + 2; i++) starts[i] += starts[i - 1];
    for (uint32_t i = 0; i < grid->count; i++) {
        grid->sorted[starts[bucket_of(grid, &grid->added[i]) + 1]++] = grid->added[i];
    }
}

neighbour_search foe_neighbours_near(const neighbour_grid* grid, vec3 centre, float radius, uint32_t layer)
{
    uint32_t column = cell_of(grid, centre.x - radius, layer);
    uint32_t row = cell_of(grid, centre.z - radius, layer);
    uint32_t columns = cell_of(grid, centre.x + radius, layer) - column + 1;
    uint32_t rows = cell_of(grid, centre.z + radius, layer) - row + 1;

    // The starts of n rows are over a third of 1/n of the ring apart. If these could overlap, it takes the whole ring
    // once.
    uint32_t buckets = 1U << grid->bucket_bits;
    bool is_whole = (uint64_t)rows * ((uint64_t)columns + 1) > buckets / 3;
    return (neighbour_search){
        .grid = grid,
        .centre = centre,
        .radius_squared = radius * radius,
        .layer = layer,
        .column = column,
        .columns = is_whole ? buckets : columns,
        .rows_left = is_whole ? 1 : rows,
        .row_share = row * GOLDEN_FRACTION,
    };
}
