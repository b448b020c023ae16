// Writing loaded definitions back as YAML, with every value resolved and a comment that says where it came from.
#pragma once

#include "schema/loader.h"

/// What a finished load left behind.
typedef struct loaded_document {
    const foe_table* root;
    const void* record;
    const foe_data* document;
    const name_table* names;
} loaded_document;

/// Writes the entry `key` of the first of `sections`, and then each entry of a later one that those before it name.
/// The user's entries in the root's other maps follow as they were written, if those above mention their names.
/// Every one of `sections` is a map of records, and the list ends with null.
/// FOE_UNKNOWN_NAME if there is no such entry.
foe_status foe_write_resolved(buffer* out, const loaded_document* loaded, const char* const* sections, const char* key,
                              foe_error* error);
