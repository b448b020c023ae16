#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16, PAGE_SIZE = 32 * 1024 };

/// No request is this large, and sums of a few such sizes cannot overflow.
#define LARGEST_BLOCK (SIZE_MAX / 4)

static bool is_too_large(size_t count, size_t size)
{
    return size != 0 && count > LARGEST_BLOCK / size;
}

void* foe_allocate(const foe_allocator* allocator, size_t count, size_t size)
{
    if (is_too_large(count, size)) return NULL;
    size_t total = count * size > 0 ? count * size : 1;
    if (!allocator->allocate) return calloc(1, total);

    void* block = allocator->allocate(allocator->context, total);
    return block ? memset(block, 0, total) : NULL;
}

void foe_release(const foe_allocator* allocator, void* block)
{
    if (!allocator->allocate) {
        free(block);
    } else if (block) {
        allocator->release(allocator->context, block);
    }
}

bool foe_allocator_is_valid(const foe_allocator* allocator)
{
    return !allocator->allocate == !allocator->release;
}

bool foe_buffer_reserve(buffer* self, size_t capacity)
{
    if (self->bytes && capacity <= self->capacity) return true;

    size_t grown = self->capacity > 0 ? self->capacity * 2 : 256;
    if (grown < capacity) grown = capacity;
    uint8_t* bytes = foe_allocate(&self->allocator, grown, 1);
    if (!bytes) {
        self->failed = true;
        return false;
    }
    if (self->bytes) memcpy(bytes, self->bytes, self->size);
    foe_release(&self->allocator, self->bytes);
    self->bytes = bytes;
    self->capacity = grown;
    return true;
}

void* foe_buffer_extend(buffer* self, size_t size)
{
    if (!foe_buffer_reserve(self, size > LARGEST_BLOCK ? size : self->size + size)) return NULL;
    void* added = memset(self->bytes + self->size, 0, size);
    self->size += size;
    return added;
}

bool foe_buffer_append(buffer* self, const void* bytes, size_t size)
{
    if (size == 0) return true;
    void* added = foe_buffer_extend(self, size);
    if (added) memcpy(added, bytes, size);
    return added != NULL;
}

void foe_buffer_clear(buffer* self)
{
    self->size = 0;
    self->failed = false;
}

void foe_buffer_free(buffer* self)
{
    foe_release(&self->allocator, self->bytes);
    *self = (buffer){.allocator = self->allocator};
}

typedef struct arena_page {
    struct arena_page* next;
    size_t used, capacity;
    _Alignas(ALIGNMENT) uint8_t bytes[];
} arena_page;

static arena_page* add_page(arena* self, size_t needed)
{
    bool is_own_page = needed > PAGE_SIZE / 4;
    size_t capacity = is_own_page ? needed : PAGE_SIZE;
    arena_page* page = foe_allocate(&self->allocator, 1, sizeof(arena_page) + capacity);
    if (!page) return NULL;
    page->capacity = capacity;

    // A large block goes behind the page in use, whose free space would otherwise be lost.
    arena_page** link = is_own_page && self->pages ? &self->pages->next : &self->pages;
    page->next = *link;
    *link = page;
    return page;
}

void* foe_arena_allocate(arena* self, size_t count, size_t size)
{
    // Even an empty block has an address of its own: loaded values are looked up by address.
    size_t needed = count * size > 0 ? (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    arena_page* page = self->pages;
    if (is_too_large(count, size)) {
        page = NULL;
    } else if (!page || page->capacity - page->used < needed) {
        page = add_page(self, needed);
    }
    if (!page) {
        self->failed = true;
        return NULL;
    }
    void* block = page->bytes + page->used;
    page->used += needed;
    return block;
}

void* foe_arena_copy(arena* self, const void* bytes, size_t size)
{
    void* copy = foe_arena_allocate(self, size, 1);
    if (copy && size > 0) memcpy(copy, bytes, size);
    return copy;
}

char* foe_arena_text(arena* self, const char* text, size_t length)
{
    char* copy = foe_arena_allocate(self, length + 1, 1);
    if (copy && length > 0) memcpy(copy, text, length);
    return copy;
}

void foe_arena_free(arena* self)
{
    // The arena may live in one of its own pages.
    arena freed = *self;
    self->pages = NULL;
    while (freed.pages) {
        arena_page* next = freed.pages->next;
        foe_release(&freed.allocator, freed.pages);
        freed.pages = next;
    }
}
