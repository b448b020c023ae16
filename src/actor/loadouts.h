// Loadouts: a weapon or a class, as the abilities and tags that it grants.
// They are never merged into the actor. Whoever asks looks through its type's lists and then its loadouts'.
#pragma once

#include "actor/actors.h"

typedef struct loadout {
    foe_list tags;      ///< Of foe_tag.
    foe_list abilities; ///< Of foe_name.
    bool weapon;
    const foe_data* data;
    foe_list ability_indices; ///< Of uint32_t. Found once everything has been read.
} loadout;

extern const foe_table foe_loadout_table;

/// False, with nothing changed, if there is no room for another.
bool foe_loadouts_equip(const actors* cast, uint32_t slot, uint32_t index, bool equipped);

/// The actor's loadout in that place, or null past the last.
static inline const loadout* actor_loadout(const actors* self, uint32_t slot, uint32_t place)
{
    uint32_t number = place < FOE_MAX_LOADOUTS ? actor_extras_of(self, slot)->loadouts[place] : 0;
    return number != 0 ? (const loadout*)self->loadouts->items + (number - 1) : NULL;
}
