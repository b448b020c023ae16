// Slots, and the generation-checked ids that name them.
//
// An id is a generation (32 bits), a slot (24) and a kind (8). A slot's generation is odd while it is in use, so an
// id is never zero and one comparison checks it.
#pragma once

#include "base/state.h"

#define NO_SLOT UINT32_MAX
#define MOST_SLOTS (1 << 24)

typedef enum id_kind {
    ID_ACTOR = 1,
    ID_LEASE,
    ID_ABILITY_RUN,
    ID_PRIVATE,
    ID_ROUTE,
    ID_VOLUME,
    ID_SPAWNER,
    ID_WINDOW,
    ID_HELD_HIT,
    ID_BLOCKER,
    ID_LINK
} id_kind;

static inline uint64_t id_make(id_kind kind, uint32_t slot, uint32_t generation)
{
    return (uint64_t)generation << 32 | (uint64_t)slot << 8 | (uint64_t)kind;
}

static inline id_kind id_kind_of(uint64_t id)
{
    return (id_kind)(id & 0xff);
}

/// Unchecked.
static inline uint32_t id_slot(uint64_t id)
{
    return (uint32_t)id >> 8;
}

STATE_BEGIN
typedef struct slot_counts {
    uint32_t used; ///< No slot at or past this has ever been taken.
    uint32_t free;
} slot_counts;
STATE_END

typedef struct slot_pool {
    slot_counts counts;
    uint32_t* generations;
    uint32_t* free_slots;
    uint32_t capacity;
    growth growth; ///< Its room is its capacity, unless it grows.
    id_kind kind;
} slot_pool;

void foe_slots_init(slot_pool* pool, state_table* table, const char* name, id_kind kind, uint32_t capacity);

/// A pool with little room at first. Taking a slot may move every array that is registered with its `growth`.
void foe_slots_init_growing(slot_pool* pool, state_table* table, const char* name, id_kind kind, uint32_t capacity);

/// NO_SLOT if the pool is full.
uint32_t foe_slots_take(slot_pool* pool);
void foe_slots_return(slot_pool* pool, uint32_t slot);

static inline bool slots_have_room(const slot_pool* pool)
{
    return pool->counts.free > 0 || pool->counts.used < pool->growth.room;
}

/// The slot that foe_slots_take would give. There must be room.
static inline uint32_t slots_next(const slot_pool* pool)
{
    return pool->counts.free > 0 ? pool->free_slots[pool->counts.free - 1] : pool->counts.used;
}

static inline bool slot_in_use(const slot_pool* pool, uint32_t slot)
{
    return (pool->generations[slot] & 1) != 0;
}

static inline uint64_t slot_id(const slot_pool* pool, uint32_t slot)
{
    return id_make(pool->kind, slot, pool->generations[slot]);
}

/// NO_SLOT if the id is null, stale or of another kind.
static inline uint32_t slot_of(const slot_pool* pool, uint64_t id)
{
    uint32_t slot = id_slot(id);
    return slot < pool->counts.used && slot_in_use(pool, slot) && slot_id(pool, slot) == id ? slot : NO_SLOT;
}
