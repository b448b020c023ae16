// The document: what the files say, as a tree, before any table has given it meaning.
// YAML, overrides and defaults all become this one form, so everything after it is written once.
#pragma once

#include "base/memory.h"

#include <foeman/fields.h>

typedef enum data_kind { DATA_NULL, DATA_SCALAR, DATA_LIST, DATA_MAP } data_kind;

typedef struct data_entry {
    const char* key; ///< Null in a list.
    foe_file_place key_place;
    const foe_data* value;
} data_entry;

/// Immutable once made, so merged trees share their unchanged parts.
struct foe_data {
    data_kind kind;
    bool quoted;
    foe_file_place place;
    const char* text; ///< Of a scalar.
    const data_entry* entries;
    int count;

    bool is_blank;      ///< A null with nothing written at all, as in `types:`.
    bool is_default;    ///< It comes from a field's `initial`, and has no place.
    bool replaces;      ///< A map that hides whatever it is laid over, because it followed a null.
    bool is_incomplete; ///< An entry whose `extends` could not be followed.
    /// The entry that this one extends. Inherited values keep the place where they were written.
    const foe_data* parent;

    /// A large map's hash index: each slot is an entry's number plus one. Without it, keys are searched in turn,
    /// so a copy whose entries are changed by hand must clear it.
    const uint32_t* slots;
    uint32_t slot_mask;
};

static inline bool data_is(const foe_data* data, data_kind kind)
{
    return (data ? data->kind : DATA_NULL) == kind;
}

/// The number of a map's entry, or -1. `key` need not be terminated.
int foe_data_index(const foe_data* data, const char* key, size_t length);

/// A list or map that is being made. If memory ran out, `data` is null and adding to it does nothing.
typedef struct data_draft {
    foe_data* data;
    data_entry* entries;
    uint32_t* slots;
} data_draft;

/// Begins with the kind, place, flags and entries of `model`, and room for `extra` more entries.
data_draft foe_draft_begin(arena* memory, const foe_data* model, int extra);

/// Adds an entry. In a map that has its key already, it takes the old entry's position. A null value is ignored.
void foe_draft_put(data_draft* draft, data_entry entry);

/// A copy of a map without one key, or the map itself if it has none such.
const foe_data* foe_data_without(arena* memory, const foe_data* map, const char* key);
