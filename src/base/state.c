#include "base/state.h"

#include "base/hash.h"

#include <string.h>

enum { FIRST_ROOM = 128 };

/// Items past the room of an array that grows, for a quad to be read from its last place.
enum { SLACK = 4 };

/// Null if there was no room.
static state_array* add(state_table* table, state_array array)
{
    if (table->count == table->capacity) {
        uint32_t capacity = table->capacity > 0 ? table->capacity * 2 : 64;
        state_array* arrays = foe_arena_allocate(&table->memory, capacity, sizeof *arrays);
        if (!arrays) return NULL;
        if (table->count > 0) memcpy(arrays, table->arrays, table->count * sizeof *arrays);
        table->arrays = arrays;
        table->capacity = capacity;
    }
    array.room = array.capacity;
    table->arrays[table->count] = array;
    return &table->arrays[table->count++];
}

void foe_state_add_value(state_table* table, const char* name, void* value, size_t size)
{
    add(table, (state_array){.name = name, .items = value, .item_size = size, .capacity = 1});
}

static void* add_whole(state_table* table, state_array array)
{
    void* block = foe_arena_allocate(&table->memory, lines_for(array.item_size, array.capacity), CACHE_LINE);
    array.items = block ? first_line(block) : NULL;
    return block && add(table, array) ? array.items : NULL;
}

void* foe_state_add(state_table* table, const char* name, size_t item_size, uint32_t capacity, const uint32_t* used)
{
    return add_whole(table, (state_array){name, .item_size = item_size, .capacity = capacity, .used = used});
}

void* foe_state_add_cache(state_table* table, const char* name, size_t item_size, uint32_t capacity)
{
    return add_whole(table, (state_array){name, .item_size = item_size, .capacity = capacity, .is_cache = true});
}

sparse_array* foe_state_create_sparse(state_table* table, size_t item_size, uint32_t capacity, const void* blank)
{
    sparse_array* made = foe_sparse_create(&table->memory.allocator, &table->shortage, item_size, capacity, blank);
    if (!made || !table->is_up_front || foe_sparse_make_all_room(made)) return made;
    foe_sparse_destroy(made);
    return NULL;
}

sparse_array* foe_state_add_sparse(state_table* table, const char* name, size_t item_size, uint32_t capacity,
                                   const uint32_t* used, const void* blank)
{
    state_array* array = add(table, (state_array){name, .item_size = item_size, .capacity = capacity, .used = used});
    if (array) array->sparse = foe_state_create_sparse(table, item_size, capacity, blank);
    if (array && array->sparse) return array->sparse;
    table->memory.failed = true;
    return NULL;
}

static bool enlarge(const state_table* table, state_array* array, uint32_t room)
{
    void* block = foe_allocate(&table->memory.allocator, lines_for(array->item_size, room + SLACK), CACHE_LINE);
    if (!block) return false;
    void* items = first_line(block);
    if (array->items) memcpy(items, array->items, array->room * array->item_size);
    foe_release(&table->memory.allocator, array->block);
    array->block = block;
    array->items = items;
    array->room = room;
    memcpy(array->home, (const void*)&items, sizeof items);
    return true;
}

growth foe_growth_begin(state_table* table, uint32_t capacity)
{
    return (growth){table, table->is_up_front || capacity < FIRST_ROOM ? capacity : FIRST_ROOM, capacity};
}

void foe_state_add_growing(growth* group, const char* name, void* home, size_t item_size, const uint32_t* used)
{
    state_table* table = group->table;
    state_array* array = add(table, (state_array){name, .item_size = item_size, .capacity = group->capacity,
                                                  .used = used, .is_cache = !used, .growth = group, .home = home});
    if (!array || !enlarge(table, array, group->room)) table->memory.failed = true;
}

bool foe_growth_reserve(growth* group, uint32_t count)
{
    if (count <= group->room || group->room == group->capacity) return true;
    uint32_t room = group->room;
    while (room < count && room < group->capacity) room *= 2;
    if (room > group->capacity) room = group->capacity;

    state_table* table = group->table;
    for (state_array* array = table->arrays; array < table->arrays + table->count; array++) {
        if (array->growth == group && array->room < room && !enlarge(table, array, room)) return false;
    }
    group->room = room;
    return true;
}

bool foe_state_make_room(state_table* table, const state_table* like)
{
    for (uint32_t i = 0; i < table->count; i++) {
        const state_array* array = &table->arrays[i];
        const state_array* model = like ? &like->arrays[i] : array;
        if (array->sparse && !foe_sparse_make_room(array->sparse, like ? model->sparse : NULL)) return false;
        if (array->growth && array->used && !foe_growth_reserve(array->growth, *model->used + 1)) return false;
    }
    return true;
}

void foe_state_replace(state_table* table, const void* old_items, void* items, size_t item_size)
{
    state_array* array = table->arrays;
    while (array->items != old_items) array++;
    foe_release(&table->memory.allocator, array->block);
    array->block = array->items = items;
    array->item_size = item_size;
}

void foe_state_replace_sparse(state_table* table, sparse_array** home, sparse_array* next)
{
    state_array* array = table->arrays;
    while (array->sparse != *home) array++;
    foe_sparse_destroy(array->sparse);
    array->sparse = *home = next;
    array->item_size = next->item_size;
}

static size_t live_size(const state_array* array)
{
    return array->item_size * state_live_count(array);
}

bool foe_state_same_shape(const state_table* a, const state_table* b)
{
    if (a->count != b->count) return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const state_array* left = &a->arrays[i];
        const state_array* right = &b->arrays[i];
        if (left->is_cache && right->is_cache) continue;
        if (left->item_size != right->item_size || left->capacity != right->capacity) return false;
    }
    return true;
}

void foe_state_copy(state_table* to, const state_table* from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        const state_array* array = &from->arrays[i];
        if (array->sparse) {
            foe_sparse_copy(to->arrays[i].sparse, array->sparse);
        } else if (!array->is_cache) {
            memcpy(to->arrays[i].items, array->items, live_size(array));
        }
    }
}

uint64_t foe_state_hash_systems(const state_table* table, const char* const* prefixes, size_t count, uint64_t* hashes)
{
    uint64_t whole = 0;
    for (size_t i = 0; i < count; i++) hashes[i] = 0;
    for (const state_array* array = table->arrays; array < table->arrays + table->count; array++) {
        if (array->is_cache) continue;
        uint64_t hash =
            array->sparse ? foe_sparse_hash(array->sparse) : foe_hash_bytes(0, array->items, live_size(array));
        whole = hash_pair(whole, hash);
        for (size_t i = 0; i < count; i++) {
            if (strncmp(array->name, prefixes[i], strlen(prefixes[i])) == 0) hashes[i] = hash_pair(hashes[i], hash);
        }
    }
    return whole;
}

uint64_t foe_state_hash(const state_table* table)
{
    return foe_state_hash_systems(table, NULL, 0, NULL);
}

void foe_state_spoil_caches(state_table* table)
{
    for (uint32_t i = 0; i < table->count; i++) {
        const state_array* array = &table->arrays[i];
        if (array->is_cache) memset(array->items, 0xa5, live_size(array));
    }
}

void foe_state_free(state_table* table)
{
    for (uint32_t i = 0; i < table->count; i++) {
        foe_release(&table->memory.allocator, table->arrays[i].block);
        foe_sparse_destroy(table->arrays[i].sparse);
    }
    foe_arena_free(&table->memory);
    table->arrays = NULL;
    table->count = table->capacity = 0;
}
