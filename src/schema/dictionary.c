#include "schema/dictionary.h"

#include "base/hash.h"

#include <string.h>

typedef struct dictionary_entry {
    const void* key;
    size_t size;
    void* value;
} dictionary_entry;

/// The key's entry, or the empty one where it belongs. The table is never full.
static dictionary_entry* probe(const dictionary* self, const void* key, size_t size)
{
    uint32_t mask = self->capacity - 1;
    for (uint32_t index = (uint32_t)foe_hash_bytes(0, key, size) & mask;; index = (index + 1) & mask) {
        dictionary_entry* entry = &self->entries[index];
        if (!entry->key || (entry->size == size && memcmp(entry->key, key, size) == 0)) return entry;
    }
}

static bool make_room(dictionary* self, arena* memory)
{
    if (self->count < self->capacity / 2) return true;

    dictionary grown = {.count = self->count, .capacity = self->capacity > 0 ? self->capacity * 2 : 16};
    grown.entries = foe_arena_allocate(memory, grown.capacity, sizeof(dictionary_entry));
    if (!grown.entries) return false;
    for (uint32_t i = 0; i < self->capacity; i++) {
        const dictionary_entry* entry = &self->entries[i];
        if (entry->key) *probe(&grown, entry->key, entry->size) = *entry;
    }
    *self = grown;
    return true;
}

void* foe_dictionary_find(const dictionary* self, const void* key, size_t size)
{
    return self->capacity > 0 ? probe(self, key, size)->value : NULL;
}

void foe_dictionary_put(dictionary* self, arena* memory, const void* key, size_t size, void* value)
{
    if (!make_room(self, memory)) return;
    dictionary_entry* entry = probe(self, key, size);
    if (!entry->key) {
        entry->key = foe_arena_copy(memory, key, size);
        if (!entry->key) return;
        entry->size = size;
        self->count++;
    }
    entry->value = value;
}
