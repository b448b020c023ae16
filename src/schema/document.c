#include "schema/document.h"

#include "base/hash.h"
#include "schema/loader.h"

#include <string.h>

enum { MOST_KEYS_WITHOUT_INDEX = 12 };

static bool has_key(const data_entry* entry, const char* key, size_t length)
{
    return strncmp(entry->key, key, length) == 0 && entry->key[length] == '\0';
}

/// The key's slot, or the empty one where it belongs. The index is never more than half full.
static uint32_t probe(const foe_data* map, const char* key, size_t length)
{
    uint32_t slot = (uint32_t)foe_hash_bytes(0, key, length) & map->slot_mask;
    while (map->slots[slot] != 0 && !has_key(&map->entries[map->slots[slot] - 1], key, length)) {
        slot = (slot + 1) & map->slot_mask;
    }
    return slot;
}

int foe_data_index(const foe_data* data, const char* key, size_t length)
{
    if (!data || data->kind != DATA_MAP) return -1;
    if (data->slots) return (int)data->slots[probe(data, key, length)] - 1;
    for (int i = 0; i < data->count; i++) {
        if (has_key(&data->entries[i], key, length)) return i;
    }
    return -1;
}

data_draft foe_draft_begin(arena* memory, const foe_data* model, int extra)
{
    size_t capacity = (size_t)model->count + (size_t)extra;
    data_draft draft = {0};
    draft.data = foe_arena_copy(memory, model, sizeof *model);
    draft.entries = foe_arena_allocate(memory, capacity, sizeof(data_entry));
    if (!draft.data || !draft.entries) return (data_draft){0};

    uint32_t slot_count = 1;
    if (model->kind == DATA_MAP && capacity > MOST_KEYS_WITHOUT_INDEX) {
        while (slot_count < 2 * capacity) slot_count *= 2;
        draft.slots = foe_arena_allocate(memory, slot_count, sizeof(uint32_t));
        if (!draft.slots) return (data_draft){0};
    }
    draft.data->entries = draft.entries;
    draft.data->count = 0;
    draft.data->slots = draft.slots;
    draft.data->slot_mask = slot_count - 1;
    for (int i = 0; i < model->count; i++) foe_draft_put(&draft, model->entries[i]);
    return draft;
}

void foe_draft_put(data_draft* draft, data_entry entry)
{
    if (!draft->data || !entry.value) return;
    size_t length = entry.key ? strlen(entry.key) : 0;
    int index = entry.key ? foe_data_index(draft->data, entry.key, length) : -1;
    if (index < 0) {
        index = draft->data->count++;
        if (entry.key && draft->slots) draft->slots[probe(draft->data, entry.key, length)] = (uint32_t)index + 1;
    }
    draft->entries[index] = entry;
}

const foe_data* foe_data_without(arena* memory, const foe_data* map, const char* key)
{
    int index = foe_data_index(map, key, strlen(key));
    if (index < 0) return map;

    foe_data emptied = *map;
    emptied.count = 0;
    data_draft draft = foe_draft_begin(memory, &emptied, map->count - 1);
    for (int i = 0; i < map->count; i++) {
        if (i != index) foe_draft_put(&draft, map->entries[i]);
    }
    return draft.data;
}

const foe_data* foe_data_find(const foe_data* data, const char* key)
{
    return key ? foe_data_item(data, foe_data_index(data, key, strlen(key))) : NULL;
}

int foe_data_count(const foe_data* data)
{
    return data ? data->count : 0;
}

const foe_data* foe_data_item(const foe_data* data, int index)
{
    return data && index >= 0 && index < data->count ? data->entries[index].value : NULL;
}

const char* foe_data_key(const foe_data* data, int index)
{
    return data && index >= 0 && index < data->count ? data->entries[index].key : NULL;
}

const char* foe_data_text(const foe_data* data)
{
    return data && data->kind == DATA_SCALAR ? data->text : NULL;
}

double foe_data_number(const foe_data* data, double otherwise)
{
    double number = 0;
    return foe_parse_number(foe_data_text(data), &number) ? number : otherwise;
}
