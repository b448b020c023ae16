#include "base/names.h"

#include <string.h>

// FNV-1a. Stored files hold these values, so the function can never change.
foe_name foe_name_of_bytes(const char* text, size_t length)
{
    if (length == 0) return 0;
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619U;
    return hash != 0 ? hash : 1;
}

foe_name foe_name_of(const char* text)
{
    return text ? foe_name_of_bytes(text, strlen(text)) : 0;
}

bool foe_tag_parse(const char* text, foe_tag* tag)
{
    if (!tag) return false;
    *tag = (foe_tag){0};
    if (!text) return false;

    foe_tag parsed = {0};
    const char* part = text;
    for (int depth = 0; depth < FOE_MAX_TAG_DEPTH; depth++) {
        const char* end = part + strcspn(part, ".");
        if (end == part) return false;
        parsed.path[depth] = foe_name_of_bytes(text, (size_t)(end - text));
        if (*end == '\0') {
            *tag = parsed;
            return true;
        }
        part = end + 1;
    }
    return false;
}

bool foe_tag_matches(const foe_tag* tag, foe_name name)
{
    for (int depth = 0; tag && depth < FOE_MAX_TAG_DEPTH && tag->path[depth] != 0; depth++) {
        if (tag->path[depth] == name) return true;
    }
    return false;
}

foe_name foe_tag_name(const foe_tag* tag)
{
    int depth = FOE_MAX_TAG_DEPTH - 1;
    while (depth > 0 && tag->path[depth] == 0) depth--;
    return tag->path[depth];
}

/// The name's entry, or the empty one where it belongs. The table is never full.
static name_entry* probe(const name_table* table, foe_name name)
{
    uint32_t mask = table->capacity - 1;
    uint32_t index = (name ^ (name >> 16)) & mask;
    while (table->entries[index].name != 0 && table->entries[index].name != name) index = (index + 1) & mask;
    return &table->entries[index];
}

static bool make_room(name_table* table, arena* memory)
{
    if (table->count < table->capacity / 2) return true;

    name_table grown = {.count = table->count, .capacity = table->capacity > 0 ? table->capacity * 2 : 512};
    grown.entries = foe_arena_allocate(memory, grown.capacity, sizeof(name_entry));
    if (!grown.entries) return false;
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].name != 0) *probe(&grown, table->entries[i].name) = table->entries[i];
    }
    *table = grown;
    return true;
}

static const char* add_one(name_table* table, arena* memory, const char* text, size_t length, foe_name parent)
{
    if (!make_room(table, memory)) return NULL;
    foe_name name = foe_name_of_bytes(text, length);
    name_entry* entry = probe(table, name);
    if (entry->name != 0) return entry->text;

    const char* copy = foe_arena_text(memory, text, length);
    if (!copy) return NULL;
    *entry = (name_entry){.name = name, .parent = parent, .text = copy};
    table->count++;
    return copy;
}

const char* foe_names_add(name_table* table, arena* memory, const char* text, size_t length)
{
    if (length == 0) return "";
    foe_name parent = 0;
    int depth = 1;
    for (size_t end = 1; end < length && depth < FOE_MAX_TAG_DEPTH; end++) {
        if (text[end] != '.') continue;
        if (!add_one(table, memory, text, end, parent)) return NULL;
        parent = foe_name_of_bytes(text, end);
        depth++;
    }
    return add_one(table, memory, text, length, parent);
}

const char* foe_names_text(const name_table* table, foe_name name)
{
    return table->capacity > 0 ? probe(table, name)->text : NULL;
}

bool foe_names_within(const name_table* table, foe_name name, foe_name ancestor)
{
    for (int depth = 0; depth < FOE_MAX_TAG_DEPTH && name != 0; depth++) {
        if (name == ancestor) return true;
        name = table->capacity > 0 ? probe(table, name)->parent : 0;
    }
    return false;
}
