// Finding an entry of a loaded map.
#pragma once

#include <foeman/fields.h>

/// The index of the entry with that name, or -1.
static inline int map_find(const foe_map* map, foe_name name)
{
    for (int i = 0; i < map->count; i++) {
        if (map->names[i] == name) return i;
    }
    return -1;
}
