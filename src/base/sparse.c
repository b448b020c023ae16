#include "base/sparse.h"

#include "base/hash.h"

#include <string.h>

enum { BLANK_ROW, SCRATCH_ROW, FIRST_ROW };

enum { FIRST_PAGES = 2 };

static uint32_t most_pages(uint32_t capacity)
{
    return (capacity + FIRST_ROW) / ROWS_IN_A_PAGE + 1;
}

/// Adds that many pages, or as many as the capacity needs if that is fewer.
static bool grow(sparse_array* self, uint32_t count)
{
    uint32_t first = self->room / ROWS_IN_A_PAGE;
    if (count > most_pages(self->capacity) - first) count = most_pages(self->capacity) - first;
    if (count == 0) return true;
    size_t page_size = ROWS_IN_A_PAGE * self->item_size;
    void* block = foe_allocate(&self->allocator, lines_for(page_size, count), CACHE_LINE);
    if (!block) return false;
    self->blocks[self->block_count++] = block;
    for (uint32_t i = 0; i < count; i++) self->pages[first + i] = (uint8_t*)first_line(block) + i * page_size;
    self->room += count * ROWS_IN_A_PAGE;
    return true;
}

sparse_array* foe_sparse_create(const foe_allocator* allocator, shortage* told, size_t item_size, uint32_t capacity,
                                const void* blank)
{
    sparse_array* self = foe_allocate(allocator, 1, sizeof *self);
    if (!self) return NULL;
    *self = (sparse_array){.item_size = item_size,
                           .capacity = capacity,
                           .rows_used = FIRST_ROW,
                           .allocator = *allocator,
                           .shortage = told};
    self->rows = foe_allocate(allocator, capacity, sizeof *self->rows);
    self->pages = foe_allocate(allocator, most_pages(capacity), sizeof *self->pages);
    if (!self->rows || !self->pages || !grow(self, FIRST_PAGES)) {
        foe_sparse_destroy(self);
        return NULL;
    }
    if (blank) memcpy(sparse_row(self, BLANK_ROW), blank, item_size);
    return self;
}

void foe_sparse_destroy(sparse_array* self)
{
    if (!self) return;
    foe_allocator allocator = self->allocator;
    for (uint32_t i = 0; i < self->block_count; i++) foe_release(&allocator, self->blocks[i]);
    foe_release(&allocator, self->pages);
    foe_release(&allocator, self->rows);
    foe_release(&allocator, self);
}

static bool grow_to(sparse_array* self, uint32_t rows)
{
    while (self->room < rows) {
        if (!grow(self, self->room / ROWS_IN_A_PAGE)) return false;
    }
    return true;
}

bool foe_sparse_make_room(sparse_array* self, const sparse_array* like)
{
    uint32_t needed = self->rows_used + (self->first_free == 0);
    if (like && like->rows_used >= needed) needed = like->rows_used + 1;
    return grow_to(self, needed);
}

bool foe_sparse_reserve(sparse_array* self, uint32_t count)
{
    uint32_t never_used = self->capacity + FIRST_ROW - self->rows_used;
    return grow_to(self, self->rows_used + (count < never_used ? count : never_used) + 1);
}

bool foe_sparse_make_all_room(sparse_array* self)
{
    return grow(self, UINT32_MAX);
}

void* foe_sparse_claim(sparse_array* self, uint32_t index)
{
    if (self->rows[index] || self->item_size == 0) return sparse_row(self, self->rows[index]);
    if (!foe_sparse_make_room(self, NULL)) {
        self->shortage->has_lost = true;
        return NULL;
    }
    uint32_t row = self->first_free ? self->first_free : self->rows_used++;
    void* item = sparse_row(self, row);
    if (self->first_free) memcpy(&self->first_free, item, sizeof self->first_free);
    self->rows[index] = row;
    if (self->extent <= index) self->extent = index + 1;
    if (!foe_sparse_make_room(self, NULL)) self->shortage->is_short = true;
    return memcpy(item, sparse_row(self, BLANK_ROW), self->item_size);
}

void* foe_sparse_scratch(sparse_array* self)
{
    return memmove(sparse_row(self, SCRATCH_ROW), sparse_row(self, BLANK_ROW), self->item_size);
}

void foe_sparse_clear(sparse_array* self, uint32_t index)
{
    uint32_t row = self->rows[index];
    if (row == BLANK_ROW) return;
    memcpy(sparse_row(self, row), &self->first_free, sizeof self->first_free);
    self->first_free = row;
    self->rows[index] = BLANK_ROW;
}

static bool is_blank(const sparse_array* self, const void* item)
{
    return memcmp(item, sparse_row(self, BLANK_ROW), self->item_size) == 0;
}

bool foe_sparse_put(sparse_array* self, uint32_t index, const void* item)
{
    if (is_blank(self, item)) {
        foe_sparse_clear(self, index);
        return true;
    }
    void* row = foe_sparse_claim(self, index);
    if (row) memmove(row, item, self->item_size);
    return row != NULL;
}

void foe_sparse_copy(sparse_array* to, const sparse_array* from)
{
    memcpy(to->rows, from->rows, (to->extent > from->extent ? to->extent : from->extent) * sizeof *to->rows);
    for (uint32_t row = 0; from->extent > 0 && row < from->rows_used; row += ROWS_IN_A_PAGE) {
        uint32_t count = from->rows_used - row < ROWS_IN_A_PAGE ? from->rows_used - row : ROWS_IN_A_PAGE;
        memcpy(sparse_row(to, row), sparse_row(from, row), count * from->item_size);
    }
    to->extent = from->extent;
    to->rows_used = from->rows_used;
    to->first_free = from->first_free;
}

uint64_t foe_sparse_hash(const sparse_array* self)
{
    uint64_t hash = 0;
    for (uint32_t index = 0; index < self->extent; index++) {
        const void* item = sparse_find(self, index);
        if (item && !is_blank(self, item)) hash = foe_hash_bytes(hash_pair(hash, index), item, self->item_size);
    }
    return hash;
}
