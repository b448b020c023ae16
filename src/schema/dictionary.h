// A hash table from bytes to a pointer, for what the loader must remember while it works.
#pragma once

#include "base/memory.h"

/// Zero it to begin. It lives in the arena that is passed to foe_dictionary_put.
typedef struct dictionary {
    struct dictionary_entry* entries;
    uint32_t count, capacity;
} dictionary;

/// Null if the key is absent.
void* foe_dictionary_find(const dictionary* self, const void* key, size_t size);

/// Copies the key, and replaces any value that it had. Does nothing if memory runs out.
void foe_dictionary_put(dictionary* self, arena* memory, const void* key, size_t size, void* value);
