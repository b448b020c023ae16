// Names and hierarchical tags, and the table that turns a name back into text.
#pragma once

#include "base/memory.h"

foe_name foe_name_of_bytes(const char* text, size_t length);

/// The tag's full name, or zero if it is empty.
foe_name foe_tag_name(const foe_tag* tag);

typedef struct name_entry {
    foe_name name;
    foe_name parent; ///< The name up to the last dot, or zero.
    const char* text;
} name_entry;

/// Zero it to begin. It lives in the arena that is passed to foe_names_add.
typedef struct name_table {
    name_entry* entries;
    uint32_t count, capacity;
} name_table;

/// Remembers the text, and that of its dotted ancestors. Returns the table's copy, which differs from `text` if
/// another word has the same hash, or null if memory ran out.
const char* foe_names_add(name_table* table, arena* memory, const char* text, size_t length);

/// Null if the name is not in the table.
const char* foe_names_text(const name_table* table, foe_name name);

/// True if `name` is `ancestor` or lies beneath it.
bool foe_names_within(const name_table* table, foe_name name, foe_name ancestor);
