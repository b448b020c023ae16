// Every task, condition, service or scorer that a catalogue's brains can use.
#pragma once

#include "brain/brain.h"
#include "brain/own_types.h"

#include <string.h>

/// The next type of that role, or null. `*cursor` starts at zero.
static inline const node_type* next_leaf(const brain_vocabulary* vocabulary, node_role role, int* cursor)
{
    while (*cursor < vocabulary->type_count + OWN_TYPE_COUNT) {
        int index = (*cursor)++;
        bool is_own = index >= vocabulary->type_count;
        const node_type* type = is_own ? foe_own_types[index - vocabulary->type_count] : vocabulary->types[index];
        bool is_listed = type->role == role;
        // The host's type hides the executor's of the same name.
        for (int i = 0; is_own && is_listed && i < vocabulary->type_count; i++) {
            is_listed = vocabulary->types[i]->role != role || strcmp(vocabulary->types[i]->name, type->name) != 0;
        }
        if (is_listed) return type;
    }
    return NULL;
}
