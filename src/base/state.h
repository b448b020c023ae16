// The table of state.
//
// Every array of a world is state or cache. State is registered here, and that alone is what gets it copied and
// hashed; world/saved_fields.c names its fields, for saves. It holds no pointers and no padding. A cache is registered
// too, so that it can be flushed: whatever it holds must be derivable from state, and must never change a result.
//
// An array is stored in one of three ways, which neither the hash nor a save can tell apart:
//  - whole, from the start: what nearly every actor needs;
//  - sparse: what few actors need, by slot;
//  - growing: what is used from the front, and seldom far. It moves when it grows.
#pragma once

#include "base/sparse.h"

// Structs that are state are declared between these two, which make padding a compile error: padding bytes are not
// copied reliably, and would make hashes differ.
#ifdef __GNUC__
#define STATE_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define STATE_END _Pragma("GCC diagnostic pop")
#else
#define STATE_BEGIN
#define STATE_END
#endif

typedef struct state_array {
    const char* name; ///< "system.array"
    void* items;
    size_t item_size;
    uint32_t capacity;
    const uint32_t* used; ///< How many items are live. It points into state registered earlier; null means all.
    bool is_cache;
    sparse_array* sparse;  ///< In place of `items`.
    struct growth* growth; ///< Null unless it grows.
    void* home;            ///< Then, the address of its owner's pointer to it.
    uint32_t room;         ///< How many items `items` holds.
    void* block;           ///< What holds them, if that is not the arena.
    const char* part;      ///< Tells apart the arrays of a slot pool, which share a name. Otherwise null.
} state_array;

/// Zero it, and set the arena's allocator, to begin. Check `memory.failed` once, after all are registered.
typedef struct state_table {
    arena memory;
    state_array* arrays;
    uint32_t count, capacity;
    shortage shortage;
    bool is_up_front; ///< Every array gets all its room at once, and so none grows.
} state_table;

/// Some arrays that grow together.
typedef struct growth {
    state_table* table;
    uint32_t room, capacity;
} growth;

/// Registers a single struct that the caller holds.
void foe_state_add_value(state_table* table, const char* name, void* value, size_t size);

/// Allocates and registers a zeroed array. Items past `*used` are neither copied nor hashed, and may hold anything:
/// clear an item when it comes into use.
void* foe_state_add(state_table* table, const char* name, size_t item_size, uint32_t capacity, const uint32_t* used);

/// `blank` is what each item holds until it is edited. Null means zeros.
sparse_array* foe_state_add_sparse(state_table* table, const char* name, size_t item_size, uint32_t capacity,
                                   const uint32_t* used, const void* blank);

/// One that is not registered, for foe_state_replace_sparse. Null if memory ran out.
sparse_array* foe_state_create_sparse(state_table* table, size_t item_size, uint32_t capacity, const void* blank);

/// With little room at first, unless the table takes all up front.
growth foe_growth_begin(state_table* table, uint32_t capacity);

/// Registers an array that grows with `group`, and keeps the pointer at `home` up to date. With no `used` it is a
/// cache. A few items past its room can always be read.
void foe_state_add_growing(growth* group, const char* name, void* home, size_t item_size, const uint32_t* used);

/// Makes room for that many, or for the capacity if that is less. What is added is zeroed.
bool foe_growth_reserve(growth* group, uint32_t count);

/// Gives each array of state room for one more than it holds, and for what `like` holds if that is not null.
bool foe_state_make_room(state_table* table, const state_table* like);

/// Allocates and registers a cache.
void* foe_state_add_cache(state_table* table, const char* name, size_t item_size, uint32_t capacity);

/// Each swaps a registered array for one that the caller took from the table's allocator, and that the table now owns.
void foe_state_replace(state_table* table, const void* old_items, void* items, size_t item_size);
void foe_state_replace_sparse(state_table* table, sparse_array** home, sparse_array* next);

static inline uint32_t state_live_count(const state_array* array)
{
    return array->used ? *array->used : array->room;
}

static inline const void* state_item(const state_array* array, uint32_t index)
{
    return array->sparse ? sparse_read(array->sparse, index) : (const char*)array->items + index * array->item_size;
}

/// True if the two have the same arrays with the same sizes.
bool foe_state_same_shape(const state_table* a, const state_table* b);

/// Room has been made in `to`.
void foe_state_copy(state_table* to, const state_table* from);
uint64_t foe_state_hash(const state_table* table);

/// The same, and a hash of each system besides: of the arrays whose names begin with that prefix.
uint64_t foe_state_hash_systems(const state_table* table, const char* const* prefixes, size_t count, uint64_t* hashes);

/// Fills every cache with junk, so that any code which trusts one without rebuilding it shows itself.
void foe_state_spoil_caches(state_table* table);

void foe_state_free(state_table* table);
