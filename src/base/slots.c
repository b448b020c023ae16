#include "base/slots.h"

void foe_slots_init(slot_pool* pool, state_table* table, const char* name, id_kind kind, uint32_t capacity)
{
    *pool = (slot_pool){.capacity = capacity, .kind = kind};
    foe_state_add_value(table, name, &pool->counts, sizeof pool->counts);
    pool->generations = foe_state_add(table, name, sizeof(uint32_t), capacity, &pool->counts.used);
    pool->free_slots = foe_state_add(table, name, sizeof(uint32_t), capacity, &pool->counts.free);
    if (table->memory.failed) return;
    static const char* const parts[] = {"counts", "generations", "free"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) table->arrays[table->count - COUNT_OF(parts) + i].part = parts[i];
}

uint32_t foe_slots_take(slot_pool* pool)
{
    if (pool->counts.free > 0) {
        uint32_t slot = pool->free_slots[--pool->counts.free];
        pool->generations[slot]++;
        return slot;
    }
    if (pool->counts.used == pool->capacity) return NO_SLOT;
    pool->generations[pool->counts.used] = 1;
    return pool->counts.used++;
}

void foe_slots_return(slot_pool* pool, uint32_t slot)
{
    pool->generations[slot]++;
    pool->free_slots[pool->counts.free++] = slot;
}
