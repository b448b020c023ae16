// Volumes: shadow, arenas and hotspots.
#pragma once

#include "base/slots.h"
#include "space/area.h"

STATE_BEGIN
typedef struct volume_effect {
    float visibility, range, memory;
} volume_effect;

typedef struct volume {
    foe_area area;
    volume_effect effect;
    foe_tag tag;
    float weight;
} volume;
STATE_END

/// However many volumes overlap.
#define LARGEST_MULTIPLIER 1000.0F

static inline bool is_multiplier(float value)
{
    return value >= 0 && value <= LARGEST_MULTIPLIER;
}

#define NO_VOLUME ((volume_effect){1, 1, 1})

typedef struct volumes {
    slot_pool slots;
    volume* all;
} volumes;

struct senses;

void foe_volumes_init(volumes* self, state_table* table, uint32_t capacity);

/// Works out what volumes do to each actor that is awake, and renews their tags. The crowd is indexed.
void foe_volumes_apply(struct senses* owner);

bool foe_volumes_have_hotspot(const volumes* self);

/// A hotspot drawn by weight, which is `avoided` only if there is no other; or null.
foe_volume foe_volumes_draw_hotspot(const volumes* self, foe_volume avoided, random_stream dice);
