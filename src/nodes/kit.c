// Nodes about what an agent holds.
#include "actor/loadouts.h"
#include "actor/tags.h"
#include "combat/abilities.h"
#include "nodes/choice.h"
#include "nodes/stock_nodes.h"
#include "schema/map.h"

typedef struct can_use_settings {
    foe_name ability;
} can_use_settings;

static bool can_use(brain_run* run, const void* settings)
{
    return foe_choice_can_use(run, ((const can_use_settings*)settings)->ability);
}

static const foe_field can_use_fields[] = {
    {FOE_FIELD(can_use_settings, ability, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "A name or a tag."},
};

static const foe_table can_use_table = {FOE_TABLE(can_use_settings, can_use_fields)};

const node_type foe_node_can_use = {
    .name = "can_use",
    .help = "It holds such an ability, which is ready, which it can pay for, and whose gates pass.",
    .role = NODE_CONDITION,
    .settings = &can_use_table,
    .test = can_use,
};

typedef struct equip_settings {
    foe_name loadout, replacing;
} equip_settings;

static task_status equip(brain_run* run, const void* settings, void* state)
{
    (void)state;
    const agent* self = run_agent(run);
    const equip_settings* wanted = settings;
    const uint32_t* numbers = actor_extras_of(self->actors, self->slot)->loadouts;
    int index = map_find(self->actors->loadouts, wanted->loadout);
    if (index < 0) return TASK_FAILED;
    for (uint32_t place = 0; place < FOE_MAX_LOADOUTS; place++) {
        if (numbers[place] == (uint32_t)index + 1) return TASK_FAILED;
    }
    for (uint32_t place = FOE_MAX_LOADOUTS; wanted->replacing && place-- > 0;) {
        const loadout* held = actor_loadout(self->actors, self->slot, place);
        if (held && foe_tags_include(&held->tags, wanted->replacing))
            foe_loadouts_equip(self->actors, self->slot, numbers[place] - 1, false);
    }
    if (!foe_loadouts_equip(self->actors, self->slot, (uint32_t)index, true)) return TASK_FAILED;
    foe_abilities_drop_lost(self->combat, self->slot, FOE_ABILITY_CANCELLED);
    return TASK_SUCCEEDED;
}

static const foe_field equip_fields[] = {
    {FOE_FIELD(equip_settings, loadout, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "loadouts",
     .help = "What it takes up."},
    {FOE_FIELD(equip_settings, replacing, NAME), .help = "It first puts down each loadout that grants this tag."},
};

static const foe_table equip_table = {FOE_TABLE(equip_settings, equip_fields)};

const node_type foe_node_equip = {
    .name = "equip",
    .help = "Takes up a loadout. It fails if it holds that one already, or has no room.",
    .settings = &equip_table,
    .enter = equip,
};
