// The index of those whom this step's thinkers might be looking for, and lists of the best few among them.
#pragma once

#include "sense/senses.h"

void foe_quarry_index(senses* self);

/// Calls `visit` for everyone within `radius`, on the ground plane, who might be the agent's foe, and if `with_others`,
/// its bystander or an ally's body. It sees some who are none of these.
void foe_quarry_scan(const senses* self, uint32_t agent, float radius, bool with_others,
                     void (*visit)(void* context, uint32_t other), void* context);

typedef struct ranked {
    float rank;
    uint32_t slot;
} ranked;

/// Keeps `list` sorted, lowest rank first. Returns the slot that no longer fits, or NO_SLOT.
static inline uint32_t ranked_keep_best(ranked* list, uint32_t* count, uint32_t capacity, ranked added)
{
    for (uint32_t i = 0; i < *count; i++) {
        if (added.rank < list[i].rank || (added.rank == list[i].rank && added.slot < list[i].slot)) {
            ranked displaced = list[i];
            list[i] = added;
            added = displaced;
        }
    }
    if (*count == capacity) return added.slot;
    list[(*count)++] = added;
    return NO_SLOT;
}
