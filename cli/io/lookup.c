#include "io/lookup.h"

#include "io/memory.h"

#include <stdlib.h>

static lookup_entry* entry_for(const lookup* table, uint64_t key)
{
    uint32_t at = (uint32_t)(key * 0x9E3779B97F4A7C15U >> 32) % table->capacity;
    while (table->entries[at].key && table->entries[at].key != key) at = (at + 1) % table->capacity;
    return &table->entries[at];
}

int lookup_find(const lookup* table, uint64_t key)
{
    const lookup_entry* entry = key && table->capacity ? entry_for(table, key) : NULL;
    return entry && entry->key ? entry->index : -1;
}

void lookup_add(lookup* table, uint64_t key, int index)
{
    if (2 * table->count >= table->capacity) {
        lookup old = *table;
        table->capacity = 2 * old.capacity + 61;
        table->entries = ALLOCATE(lookup_entry, table->capacity);
        for (uint32_t i = 0; i < old.capacity; i++) {
            if (old.entries[i].key) *entry_for(table, old.entries[i].key) = old.entries[i];
        }
        free(old.entries);
    }
    *entry_for(table, key) = (lookup_entry){key, index};
    table->count++;
}

uint64_t key_of_text(const char* text)
{
    uint64_t key = 0xCBF29CE484222325U;
    for (; *text; text++) key = (key ^ (unsigned char)*text) * 0x100000001B3U;
    return key ? key : 1;
}
