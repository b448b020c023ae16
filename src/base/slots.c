#include "base/slots.h"

static void name_parts(state_table* table)
{
    static const char* const parts[] = {"counts", "generations", "free"};
    if (table->memory.failed) return;
    for (size_t i = 0; i < COUNT_OF(parts); i++) table->arrays[table->count - COUNT_OF(parts) + i].part = parts[i];
}

void foe_slots_init(slot_pool* pool, state_table* table, const char* name, id_kind kind, uint32_t capacity)
{
    *pool = (slot_pool){.capacity = capacity, .growth = {table, capacity, capacity}, .kind = kind};
    foe_state_add_value(table, name, &pool->counts, sizeof pool->counts);
    pool->generations = foe_state_add(table, name, sizeof(uint32_t), capacity, &pool->counts.used);
    pool->free_slots = foe_state_add(table, name, sizeof(uint32_t), capacity, &pool->counts.free);
    name_parts(table);
}

void foe_slots_init_growing(slot_pool* pool, state_table* table, const char* name, id_kind kind, uint32_t capacity)
{
    *pool = (slot_pool){.capacity = capacity, .growth = foe_growth_begin(table, capacity), .kind = kind};
    foe_state_add_value(table, name, &pool->counts, sizeof pool->counts);
    foe_state_add_growing(&pool->growth, name, (void*)&pool->generations, sizeof(uint32_t), &pool->counts.used);
    foe_state_add_growing(&pool->growth, name, (void*)&pool->free_slots, sizeof(uint32_t), &pool->counts.free);
    name_parts(table);
}

uint32_t foe_slots_take(slot_pool* pool)
{
    if (pool->counts.free > 0) {
        uint32_t slot = pool->free_slots[--pool->counts.free];
        pool->generations[slot]++;
        return slot;
    }
    if (!slots_have_room(pool)) return NO_SLOT;
    uint32_t slot = pool->counts.used++;
    pool->generations[slot] = 1;
    // It grows one slot early, so that whether there is room can be told without trying.
    if (!foe_growth_reserve(&pool->growth, pool->counts.used + 1)) pool->growth.table->shortage.is_short = true;
    return slot;
}

void foe_slots_return(slot_pool* pool, uint32_t slot)
{
    pool->generations[slot]++;
    pool->free_slots[pool->counts.free++] = slot;
}
