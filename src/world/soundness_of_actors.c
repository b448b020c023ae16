// What an actor refers to in the catalogue, and its own settings.
#include "defs/setting_index.h"
#include "world/soundness_parts.h"

#include <string.h>

static bool is_choice(const foe_field* field, int32_t index)
{
    int32_t count = 0;
    while (field->choices[count]) count++;
    return index >= 0 && index < count;
}

/// Whether foe_actor_set_setting could have written it.
static bool is_setting_sound(const foe_catalogue* catalogue, const own_setting* own)
{
    const setting* found = foe_setting_find(catalogue, own->path);
    if (!found) return false;
    int32_t whole = 0;
    foe_range range;
    memcpy(&whole, own->value, sizeof whole);
    memcpy(&range, own->value, sizeof range);

    foe_value value = {FOE_VALUE_NUMBER, .number = range.min};
    switch (found->field->kind) {
    case FOE_FIELD_BOOL: return own->value[0] <= 1;
    case FOE_FIELD_NAME: return true;
    case FOE_FIELD_CHOICE: return is_choice(found->field, whole);
    case FOE_FIELD_INT: value.number = (float)whole; break;
    case FOE_FIELD_RANGE: value = (foe_value){FOE_VALUE_RANGE, .range = range}; break;
    default: break;
    }
    uint8_t encoded[LARGEST_SETTING];
    return foe_setting_encode(found, &value, encoded);
}

static const char* fault_of_tuning(const foe_world* world, uint32_t index, bool* is_owned)
{
    REQUIRE(is_taken(&world->profiles.tuning_slots, index) && !is_owned[index], "an actor's own settings are missing");
    is_owned[index] = true;
    const own_setting* settings = world->profiles.tunings[index].settings;
    for (const own_setting* own = settings; own < settings + FOE_MAX_OWN_SETTINGS; own++) {
        REQUIRE(!own->path || is_setting_sound(world->def.catalogue, own),
                "an actor's own setting is unknown, or out of range");
    }
    return NULL;
}

static const char* fault_of_actor(const foe_world* world, uint32_t slot)
{
    const definitions* root = &world->def.catalogue->root;
    const body* own = &world->actors.bodies[slot];
    const actor_record* record = &world->actors.records[slot];
    REQUIRE(record->type < root->types.count && is_side_defined(world, own->side),
            "an actor has no type or no faction");
    REQUIRE(record->phase == 0 ||
                record->phase < (uint32_t)catalogue_type(world->def.catalogue, record->type)->phases.count,
            "an actor is in a phase that its type lacks");
    for (int i = 0; i < FOE_MAX_LOADOUTS; i++)
        REQUIRE(actor_extras_of(&world->actors, slot)->loadouts[i] <= (uint32_t)root->loadouts.count,
                "an actor's loadout is not defined");
    return NULL;
}

const char* foe_soundness_of_actors(const foe_world* world, buffer* marks)
{
    bool* is_owned = foe_soundness_marks(marks, world->profiles.tuning_slots.counts.used);
    REQUIRE(is_owned, "memory ran out");
    EACH_IN_USE (slot, &world->actors.slots) {
        REQUIRE_NO(fault_of_actor(world, slot));
        uint32_t number = actor_extras_of(&world->actors, slot)->tuning;
        if (number != 0) REQUIRE_NO(fault_of_tuning(world, number - 1, is_owned));
    }
    return NULL;
}
