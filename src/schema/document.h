// The document: what the files say, as a tree, before any table has given it meaning.
// YAML, overrides and defaults all become this one form, so everything after it is written once.
#pragma once

#include <foeman/fields.h>

typedef enum data_kind { DATA_NULL, DATA_SCALAR, DATA_LIST, DATA_MAP } data_kind;

typedef struct data_entry {
    const char* key; ///< Null in a list.
    foe_place key_place;
    const foe_data* value;
} data_entry;

/// Immutable once made, so merged trees share their unchanged parts.
struct foe_data {
    data_kind kind;
    bool quoted;
    foe_place place;
    const char* text; ///< Of a scalar.
    const data_entry* entries;
    int count;
};
