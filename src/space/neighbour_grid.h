// Who is near a point. It is a cache, built afresh whenever it is needed.
//
// The plane is cut into square cells, and a counting sort puts the points in the order of a ring of buckets. A row of
// cells is a run of buckets, and so of memory, and each row starts a golden fraction of the ring on from the last. That
// fills the ring evenly whatever shape the crowd has, even a line, and there are no bounds to keep. Far-away points
// that share a bucket are dropped by the distance test that a search makes anyway.
#pragma once

#include "base/maths.h"
#include "base/state.h"

#define GOLDEN_FRACTION 0x9e3779b9U

typedef struct neighbour {
    vec3 position;
    uint32_t slot : 24;
    uint32_t layer : 8; ///< A search sees one layer only.
} neighbour;

typedef struct neighbour_grid {
    neighbour* added;
    neighbour* sorted;
    uint32_t* starts; ///< Where each bucket begins in `sorted`, and one more for the end.
    uint32_t count;
    uint32_t bucket_bits; ///< There are two to the power of this.
    float cells_per_metre;
} neighbour_grid;

void foe_neighbours_init(neighbour_grid* grid, state_table* table, uint32_t capacity, float cell_size);

static inline void neighbours_clear(neighbour_grid* grid)
{
    grid->count = 0;
}

static inline void neighbours_add(neighbour_grid* grid, vec3 position, uint32_t slot, uint32_t layer)
{
    grid->added[grid->count++] = (neighbour){position, slot & 0xffffffU, layer & 0xffU};
}

/// Must come between the last addition and the first search.
void foe_neighbours_sort(neighbour_grid* grid);

typedef struct neighbour_search {
    const neighbour_grid* grid;
    const neighbour* next;
    const neighbour* end;
    vec3 centre;
    float radius_squared;
    uint32_t layer;
    uint32_t column, columns, rows_left;
    uint32_t row_share; ///< How far round the ring the next row starts, in 2^32nds.
    uint32_t wrapped;   ///< Columns of the last row that lie past the ring's seam, and are still to do.
} neighbour_search;

/// Finds each point within `radius` on the ground plane, once. The order depends only on what was added.
neighbour_search foe_neighbours_near(const neighbour_grid* grid, vec3 centre, float radius, uint32_t layer);

static inline bool neighbours_next_run(neighbour_search* search)
{
    const neighbour_grid* grid = search->grid;
    uint32_t column = 0;
    uint32_t columns = search->wrapped;
    if (columns == 0) {
        if (search->rows_left == 0) return false;
        uint32_t buckets = 1U << grid->bucket_bits;
        column = ((search->row_share >> (32 - grid->bucket_bits)) + search->column) & (buckets - 1);
        columns = search->columns < buckets - column ? search->columns : buckets - column;
        search->wrapped = search->columns - columns;
        search->row_share += GOLDEN_FRACTION;
        search->rows_left--;
    } else {
        search->wrapped = 0;
    }
    const uint32_t* starts = &grid->starts[column];
    search->next = grid->sorted + starts[0];
    search->end = grid->sorted + starts[columns];
    return true;
}

/// Null when there are no more.
static inline const neighbour* neighbours_next(neighbour_search* search)
{
    do {
        while (search->next != search->end) {
            const neighbour* found = search->next++;
            vec3 offset = vec3_sub(found->position, search->centre);
            if (flat_dot(offset, offset) <= search->radius_squared && found->layer == search->layer) return found;
        }
    } while (neighbours_next_run(search));
    return NULL;
}

/// Takes the next few at once, and returns how many; zero when there are no more. It does not branch on each point,
/// which makes it the faster way where about as many are rejected as found.
static inline uint32_t neighbours_take(neighbour_search* search, const neighbour** found, uint32_t capacity)
{
    uint32_t count = 0;
    do {
        for (; search->next != search->end; search->next++) {
            if (count == capacity) return count;
            vec3 offset = vec3_sub(search->next->position, search->centre);
            found[count] = search->next;
            count +=
                (uint32_t)(flat_dot(offset, offset) <= search->radius_squared) & (search->next->layer == search->layer);
        }
    } while (neighbours_next_run(search));
    return count;
}
