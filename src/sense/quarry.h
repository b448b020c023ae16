// The index of those whom this step's thinkers might be looking for, and lists of the best few among them.
#pragma once

#include "sense/senses.h"

enum { MOST_LAYERS = BODY_LAYER + 1 };

void foe_quarry_index(senses* self);

figure foe_figure_of(const senses* self, uint32_t slot);

/// Lists the layers of `quarry` that hold the agent's foes and, if `with_others`, its bystanders and allies' bodies.
/// They hold some who are none of these.
uint32_t foe_quarry_layers(const senses* self, uint32_t agent, bool with_others, uint32_t layers[MOST_LAYERS]);

/// Null unless the actor that is remembered is among the quarry, and in the same life.
static inline const figure* quarry_figure(const senses* self, const memory* remembered)
{
    uint32_t place = self->figure_places[id_slot(remembered->actor)];
    if (place >= self->quarry.count) return NULL;
    const figure* shown = &self->figures[place];
    return shown->actor == remembered->actor && shown->life == remembered->life ? shown : NULL;
}

static inline vec3 figure_seen_at(const figure* shown)
{
    return (vec3){shown->position.x, shown->seen_height, shown->position.z};
}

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
