#include "space/neighbour_grid.h"

enum { TESTED_AT_ONCE = 60 };

static uint32_t bucket_bits_for(uint32_t count)
{
    uint32_t bits = 1;
    while (1U << bits < 2 * count) bits++;
    return bits;
}

void foe_neighbours_init(neighbour_grid* grid, state_table* table, uint32_t capacity, float cell_size)
{
    *grid = (neighbour_grid){.bucket_bits = 1, .cells_per_metre = 1 / cell_size};
    grid->added = foe_state_add_cache(table, "neighbours.added", sizeof(grid_point), capacity);
    float** columns[] = {&grid->x, &grid->y, &grid->z, &grid->radii, &grid->heights};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        *columns[i] = foe_state_add_cache(table, "neighbours.sorted", sizeof(float), capacity + LANES);
    grid->tags = foe_state_add_cache(table, "neighbours.tags", sizeof(uint32_t), capacity + LANES);
    grid->starts =
        foe_state_add_cache(table, "neighbours.starts", sizeof(uint32_t), (1U << bucket_bits_for(capacity)) + 2);
}

void foe_neighbours_init_growing(neighbour_grid* grid, growth* group, float cell_size)
{
    *grid = (neighbour_grid){.bucket_bits = 1, .cells_per_metre = 1 / cell_size};
    foe_state_add_growing(group, "neighbours.added", (void*)&grid->added, sizeof(grid_point), NULL);
    float** columns[] = {&grid->x, &grid->y, &grid->z, &grid->radii, &grid->heights};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        foe_state_add_growing(group, "neighbours.sorted", (void*)columns[i], sizeof(float), NULL);
    foe_state_add_growing(group, "neighbours.tags", (void*)&grid->tags, sizeof(uint32_t), NULL);
    // There are fewer than four buckets for each point.
    foe_state_add_growing(group, "neighbours.starts", (void*)&grid->starts, 4 * sizeof(uint32_t), NULL);
}

static inline uint32_t bucket_of(const neighbour_grid* grid, const grid_point* point)
{
    uint32_t layer = (point->tag & TAG_LAYER) >> TAG_LAYER_SHIFT;
    uint32_t row_share = grid_cell(grid, point->position.z, layer) * GOLDEN_FRACTION;
    return grid_first_bucket(grid, row_share, grid_cell(grid, point->position.x, layer));
}

void foe_neighbours_sort(neighbour_grid* grid, grid_filler filler)
{
    uint32_t count = (uint32_t)(filler.next - grid->added);
    if (count > 0 && count == grid->count && filler.differences == 0) return;
    grid->count = count;
    grid->bucket_bits = bucket_bits_for(count);

    // A copy, which no store can be taken to change.
    const neighbour_grid own = *grid;
    uint32_t buckets = 1U << own.bucket_bits;

    // Counts go two places up. Summed, place n + 1 is where bucket n starts; filled, it is where the next one does.
    uint32_t* starts = memset(own.starts, 0, (buckets + 2) * sizeof *starts);
    for (const grid_point* point = own.added; point < filler.next; point++) starts[bucket_of(&own, point) + 2]++;
    for (uint32_t i = 2, sum = 0; i < buckets + 2; i++) starts[i] = sum += starts[i];
    for (const grid_point* point = own.added; point < filler.next; point++) {
        uint32_t place = starts[bucket_of(&own, point) + 1]++;
        own.x[place] = point->position.x;
        own.y[place] = point->position.y;
        own.z[place] = point->position.z;
        own.radii[place] = point->radius;
        own.heights[place] = point->height;
        own.tags[place] = point->tag;
    }
}

neighbour_search foe_neighbours_near(const neighbour_grid* grid, vec3 centre, float radius, uint32_t layer)
{
    return (neighbour_search){grid, grid_runs_near(grid, centre, radius, layer), centre, radius * radius,
                              .layer = layer};
}

bool foe_neighbours_find_more(neighbour_search* search)
{
    const neighbour_grid* grid = search->grid;
    grid_runs* runs = &search->runs;
    quad centre_x = quad_of(search->centre.x);
    quad centre_z = quad_of(search->centre.z);
    quad limit = quad_of(search->radius_squared);
    quad layer = quad_of_bits(neighbour_tag(0, search->layer));
    while (runs->next < runs->end || grid_next_run(grid, runs)) {
        uint32_t first = runs->next;
        uint32_t count = runs->end - first < TESTED_AT_ONCE ? runs->end - first : TESTED_AT_ONCE;
        uint64_t found = 0;
        for (size_t i = 0; i < count; i += LANES) {
            quad x = quad_sub(quad_load(grid->x + first + i), centre_x);
            quad z = quad_sub(quad_load(grid->z + first + i), centre_z);
            quad layers = quad_and(quad_load_bits(grid->tags + first + i), quad_of_bits(TAG_LAYER));
            quad is_near = quad_is_at_most(quad_dot(x, z, x, z), limit);
            found |= (uint64_t)quad_lanes(quad_and(is_near, quad_is_same_bits(layers, layer))) << i;
        }
        runs->next += count;
        search->first = first;
        search->found = found & (((uint64_t)1 << count) - 1);
        if (search->found) return true;
    }
    return false;
}
