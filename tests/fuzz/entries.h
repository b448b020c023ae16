// The entries of a recording's calls, as world/journal.c lays them out.
#pragma once

#include "world/commands.h"

typedef struct entry {
    uint32_t kind; ///< An entry_kind.
    uint32_t size;
    command command; ///< If it is one. Its data follows.
} entry;

/// Steps past the entry at `*cursor`, and returns it. Null if it is not whole.
static inline entry* next_entry(const buffer* entries, size_t* cursor)
{
    size_t left = entries->size - *cursor;
    if (left < offsetof(entry, command)) return NULL;
    entry* found = (entry*)(void*)(entries->bytes + *cursor);
    size_t size = offsetof(entry, command) + ((size_t)found->size + 7) / 8 * 8;
    if (size > left || (found->kind == ENTRY_COMMAND && found->size < sizeof(command))) return NULL;
    *cursor += size;
    return found;
}
