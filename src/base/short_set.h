// A few numbers other than zero, in the order in which they were added, with zeros after them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Adds the value or removes it. False, with nothing changed, if there is no room to add it.
static inline bool short_set_put(uint32_t* values, uint32_t capacity, uint32_t value, bool is_member)
{
    uint32_t place = 0;
    while (place < capacity && values[place] != 0 && values[place] != value) place++;
    if (place == capacity) return !is_member;

    if (is_member) {
        values[place] = value;
    } else {
        for (; place + 1 < capacity; place++) values[place] = values[place + 1];
        values[place] = 0;
    }
    return true;
}
