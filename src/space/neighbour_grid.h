// Who is near a point. It is a cache, filled afresh whenever it is needed, and sorted again only if anything differs.
//
// The plane is cut into square cells, and a counting sort puts the points in the order of a ring of buckets. A row of
// cells is a run of buckets, and so of memory, and each row starts a golden fraction of the ring on from the last. That
// fills the ring evenly whatever shape the crowd has, even a line, and there are no bounds to keep. Far-away points
// that share a bucket are dropped by the distance test that a search makes anyway, four points at a time.
#pragma once

#include "base/hash.h"
#include "base/prefetch.h"
#include "base/state.h"
#include "space/quad.h"

#include <string.h>

/// A point's tag is its slot, then its layer, then bits that are the owner's. A search sees one layer only.
enum { TAG_SLOT = (1 << 22) - 1, TAG_LAYER_SHIFT = 22, TAG_LAYER = 127 << TAG_LAYER_SHIFT, FIRST_OWN_TAG = 1 << 29 };

typedef struct grid_point {
    vec3 position;
    uint32_t tag;
    float radius, height; ///< Only kept for the owner.
} grid_point;

typedef struct neighbour_grid {
    grid_point* added;

    // The same, sorted. Each has room for a quad to be read from its last place.
    float *x, *y, *z, *radii, *heights;
    uint32_t* tags;

    uint32_t* starts; ///< Where each bucket begins in those, and one more for the end.
    uint32_t count;
    uint32_t bucket_bits; ///< There are two to the power of this.
    float cells_per_metre;
} neighbour_grid;

void foe_neighbours_init(neighbour_grid* grid, state_table* table, uint32_t capacity, float cell_size);

/// It holds as many points as `group` has room for.
void foe_neighbours_init_growing(neighbour_grid* grid, growth* group, float cell_size);

/// Takes the points of a grid, one after another.
typedef struct grid_filler {
    grid_point* next;
    uint64_t differences; ///< From what the grid held.
} grid_filler;

static inline grid_filler neighbours_begin(const neighbour_grid* grid)
{
    return (grid_filler){grid->added, 0};
}

static inline uint32_t neighbour_tag(uint32_t slot, uint32_t layer)
{
    return slot | layer << TAG_LAYER_SHIFT;
}

/// Copies 4 or 8 bytes, and returns the bits that changed.
static inline uint64_t overwrite(void* to, const void* from, size_t size)
{
    uint64_t old = 0;
    uint64_t next = 0;
    memcpy(&old, to, size);
    memcpy(&next, from, size);
    memcpy(to, &next, size);
    return old ^ next;
}

static inline void neighbours_add(grid_filler* filler, const vec3* position, uint32_t tag)
{
    grid_point* point = filler->next++;
    filler->differences |= overwrite(&point->position, position, 2 * sizeof(float)) |
                           overwrite(&point->position.z, &position->z, sizeof(float)) |
                           overwrite(&point->tag, &tag, sizeof tag);
}

/// For the point that was just added.
static inline void neighbours_give_size(grid_filler* filler, const float* radius, const float* height)
{
    filler->differences |= overwrite(&filler->next[-1].radius, radius, sizeof *radius) |
                           overwrite(&filler->next[-1].height, height, sizeof *height);
}

/// Must come between the last addition and the first search.
void foe_neighbours_sort(neighbour_grid* grid, grid_filler filler);

/// The runs of sorted points that cover a square.
typedef struct grid_runs {
    uint32_t next, end; ///< Of the present run.
    uint32_t column, columns, rows_left;
    uint32_t row_share; ///< How far round the ring the next row starts, in 2^32nds.
    uint32_t wrapped;   ///< Columns of the last row that lie past the ring's seam, and are still to do.
} grid_runs;

/// Layers are shifted against each other, so that two crowds in one place do not share buckets. The cell at zero is
/// twice as wide as the others, which spares rounding down.
static inline uint32_t grid_cell(const neighbour_grid* grid, float coordinate, uint32_t layer)
{
    return (uint32_t)(int32_t)clamp(coordinate * grid->cells_per_metre, -1e9F, 1e9F) + layer * 37;
}

static inline grid_runs grid_runs_near(const neighbour_grid* grid, vec3 centre, float radius, uint32_t layer)
{
    uint32_t column = grid_cell(grid, centre.x - radius, layer);
    uint32_t row = grid_cell(grid, centre.z - radius, layer);
    uint32_t columns = grid_cell(grid, centre.x + radius, layer) - column + 1;
    uint32_t rows = grid_cell(grid, centre.z + radius, layer) - row + 1;

    // The starts of n rows are over a third of 1/n of the ring apart. If these could overlap, it takes the whole ring
    // once.
    uint32_t buckets = 1U << grid->bucket_bits;
    if (3 * (uint64_t)rows * ((uint64_t)columns + 1) > buckets) return (grid_runs){.columns = buckets, .rows_left = 1};
    return (grid_runs){.column = column, .columns = columns, .rows_left = rows, .row_share = row * GOLDEN_FRACTION};
}

static inline uint32_t grid_first_bucket(const neighbour_grid* grid, uint32_t row_share, uint32_t column)
{
    return ((row_share >> (32 - grid->bucket_bits)) + column) & ((1U << grid->bucket_bits) - 1);
}

/// Where the first three start, which is all of them for a body's own neighbours.
static inline void grid_prefetch_runs(const neighbour_grid* grid, const grid_runs* runs)
{
    for (uint32_t row = 0; row < 3; row++)
        prefetch_line(&grid->starts[grid_first_bucket(grid, runs->row_share + row * GOLDEN_FRACTION, runs->column)]);
}

static inline bool grid_next_run(const neighbour_grid* grid, grid_runs* runs)
{
    uint32_t column = 0;
    uint32_t columns = runs->wrapped;
    if (columns == 0) {
        if (runs->rows_left == 0) return false;
        uint32_t buckets = 1U << grid->bucket_bits;
        column = grid_first_bucket(grid, runs->row_share, runs->column);
        columns = runs->columns < buckets - column ? runs->columns : buckets - column;
        runs->wrapped = runs->columns - columns;
        runs->row_share += GOLDEN_FRACTION;
        runs->rows_left--;
    } else {
        runs->wrapped = 0;
    }
    runs->next = grid->starts[column];
    runs->end = grid->starts[column + columns];
    return true;
}

typedef struct neighbour {
    vec3 position;
    uint32_t slot;
} neighbour;

typedef struct neighbour_search {
    const neighbour_grid* grid;
    grid_runs runs;
    vec3 centre;
    float radius_squared;
    uint32_t layer;
    uint32_t first; ///< The place that the lowest bit of `found` stands for.
    uint64_t found; ///< And not yet given.
    neighbour latest;
} neighbour_search;

/// Finds each point within `radius` on the ground plane, once. The order depends only on what was added.
neighbour_search foe_neighbours_near(const neighbour_grid* grid, vec3 centre, float radius, uint32_t layer);

/// Tests more points, until it has found some. False when there are no more.
bool foe_neighbours_find_more(neighbour_search* search);

/// Null when there are no more. It lasts until the next call.
static inline const neighbour* neighbours_next(neighbour_search* search)
{
    if (!search->found && !foe_neighbours_find_more(search)) return NULL;
    const neighbour_grid* grid = search->grid;
    uint32_t place = search->first + first_lane(search->found);
    search->found &= search->found - 1;
    search->latest = (neighbour){{grid->x[place], grid->y[place], grid->z[place]}, grid->tags[place] & TAG_SLOT};
    return &search->latest;
}
