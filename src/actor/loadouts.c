#include "actor/loadouts.h"

#include "base/short_set.h"

static const foe_field loadout_fields[] = {
    {FOE_FIELD(loadout, tags, TAG), .shape = FOE_SHAPE_LIST,
     .help = "Context tags that its holder has, such as `weapon.ranged.long`."},
    {FOE_FIELD(loadout, abilities, NAME), .shape = FOE_SHAPE_LIST, .refers_to = "abilities",
     .help = "What its holder can do."},
    {FOE_FIELD(loadout, weapon, BOOL), .initial = "false", .help = "A holder with `death.drops_weapon` drops it."},
    {FOE_FIELD(loadout, data, DATA), .help = "Anything that the game wants to read back, such as a model."},
};

const foe_table foe_loadout_table = {FOE_TABLE(loadout, loadout_fields)};

bool foe_loadouts_equip(const actors* cast, uint32_t slot, uint32_t index, bool equipped)
{
    return short_set_put(actor_edit_extras(cast, slot)->loadouts, FOE_MAX_LOADOUTS, index + 1, equipped);
}
