// Memory: single blocks, growing buffers and arenas, all from the caller's allocator.
#pragma once

#include <foeman/base.h>

enum { CACHE_LINE = 64 };

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/// `count` zeroed items, or null. A count of zero still gives a block.
void* foe_allocate(const foe_allocator* allocator, size_t count, size_t size);

/// Null is ignored.
void foe_release(const foe_allocator* allocator, void* block);

/// How many lines of the cache to allocate, for the items to begin on one. Too many, if their size would overflow.
static inline size_t lines_for(size_t item_size, uint32_t count)
{
    return item_size > 0 && count > SIZE_MAX / 2 / item_size ? SIZE_MAX : count * item_size / CACHE_LINE + 2;
}

/// The first address in a block that begins a line of the cache.
static inline void* first_line(void* block)
{
    return (char*)block + -(uintptr_t)block % CACHE_LINE;
}

/// True if it has both functions or neither.
bool foe_allocator_is_valid(const foe_allocator* allocator);

/// Bytes that grow by doubling. Zero it, and set the allocator, to begin.
typedef struct buffer {
    foe_allocator allocator;
    uint8_t* bytes;
    size_t size, capacity;
    bool failed; ///< Some growth was refused since the last clear, so a writer can check once at its end.
} buffer;

/// Makes room for `capacity` bytes in all.
bool foe_buffer_reserve(buffer* self, size_t capacity);
/// Adds `size` zeroed bytes and returns them, or null. Earlier pointers into the buffer go stale.
void* foe_buffer_extend(buffer* self, size_t size);
bool foe_buffer_append(buffer* self, const void* bytes, size_t size);
void foe_buffer_clear(buffer* self);
void foe_buffer_free(buffer* self);

/// Many blocks that never move, freed together. Zero it, and set the allocator, to begin.
typedef struct arena {
    foe_allocator allocator;
    struct arena_page* pages;
    bool failed; ///< Some allocation was refused.
} arena;

/// `count` zeroed items aligned to 16 bytes, or null.
void* foe_arena_allocate(arena* self, size_t count, size_t size);
void* foe_arena_copy(arena* self, const void* bytes, size_t size);
/// A terminated copy of `length` bytes.
char* foe_arena_text(arena* self, const char* text, size_t length);
void foe_arena_free(arena* self);
