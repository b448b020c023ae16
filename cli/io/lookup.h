// A hash table from a 64-bit key, which is never zero, to an index.
#pragma once

#include <stdint.h>

typedef struct lookup_entry {
    uint64_t key;
    int index;
} lookup_entry;

/// All zero is empty; free its `entries`.
typedef struct lookup {
    lookup_entry* entries;
    uint32_t count, capacity;
} lookup;

/// -1 if the key is absent or zero.
int lookup_find(const lookup* table, uint64_t key);

/// The key must be absent.
void lookup_add(lookup* table, uint64_t key, int index);

uint64_t key_of_text(const char* text);
