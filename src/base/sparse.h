// An array in which most items are blank, and take no room.
//
// An item gets a row when it is first edited, and keeps it until it is cleared. Rows never move. Which row an item has,
// and whether a blank one has any, is no part of the state. One row is always kept spare, so that running out of memory
// is known before it loses an edit. Only the stepping thread may give an item a row or take it away.
#pragma once

#include "base/memory.h"

enum { ROWS_IN_A_PAGE = 32, MOST_DOUBLINGS = 24 };

/// How arrays that grow tell their owner that memory has run out. It clears these itself.
typedef struct shortage {
    bool is_short; ///< One has no spare room.
    bool has_lost; ///< One has had to refuse an edit.
} shortage;

typedef struct sparse_array {
    uint32_t* rows; ///< For each item. Row 0 is the blank.
    uint8_t** pages;
    size_t item_size;
    uint32_t capacity;
    uint32_t extent;          ///< No item at or past this has a row.
    uint32_t rows_used, room; ///< How many rows have ever been given out, and how many there are.
    uint32_t first_free;      ///< Or zero. Each free row starts with the next.
    void* blocks[MOST_DOUBLINGS];
    uint32_t block_count;
    foe_allocator allocator;
    shortage* shortage;
} sparse_array;

/// `blank` is copied, and null means zeros. Null if memory ran out.
sparse_array* foe_sparse_create(const foe_allocator* allocator, shortage* told, size_t item_size, uint32_t capacity,
                                const void* blank);
void foe_sparse_destroy(sparse_array* self);

/// Makes sure of a spare row, and of room for all that `like` holds if that is not null.
bool foe_sparse_make_room(sparse_array* self, const sparse_array* like);

/// For that many more items to get a row, and one to be spare.
bool foe_sparse_reserve(sparse_array* self, uint32_t count);

/// For every item to have a row.
bool foe_sparse_make_all_room(sparse_array* self);

/// Gives the item a row if it has none. Null if memory ran out.
void* foe_sparse_claim(sparse_array* self, uint32_t index);

/// Fills a row that is no item's with the blank, and returns it.
void* foe_sparse_scratch(sparse_array* self);

void foe_sparse_clear(sparse_array* self, uint32_t index);

/// Overwrites the item, and takes a row only if it is not blank. False if memory ran out.
bool foe_sparse_put(sparse_array* self, uint32_t index, const void* item);

/// `to` has room.
void foe_sparse_copy(sparse_array* to, const sparse_array* from);
uint64_t foe_sparse_hash(const sparse_array* self);

static inline void* sparse_row(const sparse_array* self, uint32_t row)
{
    return self->pages[row / ROWS_IN_A_PAGE] + row % ROWS_IN_A_PAGE * self->item_size;
}

/// What this points to does not follow an edit that gives the item a row.
static inline const void* sparse_read(const sparse_array* self, uint32_t index)
{
    return sparse_row(self, self->rows[index]);
}

/// Null if the item has no row, and so is blank. A worker may write to it.
static inline void* sparse_find(const sparse_array* self, uint32_t index)
{
    return self->rows[index] ? sparse_row(self, self->rows[index]) : NULL;
}

/// For an edit that can be lost: if memory has run out, it goes to the scratch row.
static inline void* sparse_edit(sparse_array* self, uint32_t index)
{
    void* item = self->rows[index] ? sparse_row(self, self->rows[index]) : foe_sparse_claim(self, index);
    return item ? item : foe_sparse_scratch(self);
}
