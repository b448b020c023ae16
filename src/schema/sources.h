// What a load read, kept after it so that it can be packed.
#pragma once

#include "schema/dictionary.h"
#include "schema/loader.h"

typedef struct source_record {
    /// The files and overrides, merged, but with `extends` not yet followed.
    const foe_data* document;
    /// From the address of a place's `file` to that file's path from the folder of the one that was loaded.
    /// Built-in files and overrides have none.
    dictionary portable_paths;
} source_record;

/// It lives with the origins, and lasts as long.
source_record* foe_origins_sources(origin_table* origins);
const source_record* foe_origins_read_sources(const origin_table* origins);

static inline void sources_add_file(source_record* self, arena* storage, const char* file, char* portable_path)
{
    foe_dictionary_put(&self->portable_paths, storage, &file, sizeof file, portable_path);
}

static inline const char* sources_portable_path(const source_record* self, const char* file)
{
    return foe_dictionary_find(&self->portable_paths, &file, sizeof file);
}
