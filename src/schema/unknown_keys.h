// What to say of a key that its record does not have.
#pragma once

#include "schema/loader.h"

/// A record that is being decoded, and those round it.
typedef struct record_scope {
    const struct record_scope* outer;
    const foe_table* table;
    const char* name;
    bool may_extend;
    bool is_root;
} record_scope;

/// Reports the key. Returns the field of this record that it seems to be a misspelling of, or null.
const char* foe_report_unknown_key(foe_checker* loader, const record_scope* scope, const data_entry* entry);
