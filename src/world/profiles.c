#include "world/profiles.h"

#include "defs/setting_index.h"
#include "schema/map.h"
#include "world/world.h"

#include <string.h>

void foe_profiles_init(profiles* self, state_table* table, uint32_t capacity)
{
    foe_slots_init(&self->tuning_slots, table, "world.tuning_slots", ID_PRIVATE, capacity);
    self->tunings = foe_state_add(table, "world.tunings", sizeof(tuning), capacity, &self->tuning_slots.counts.used);
    self->tuned_types = foe_state_add_cache(table, "world.tuned_types", sizeof(actor_type), capacity);
}

bool foe_profiles_fall_back(const foe_world_def* def, const foe_catalogue* catalogue, actor_type** types)
{
    *types = NULL;
    if (!def->fallback_type) return true;
    *types = foe_allocate(&def->allocator, catalogue->variant_count, sizeof **types);
    if (!*types) return false;

    const actor_type* fallback =
        catalogue_type(catalogue, (uint32_t)map_find(&catalogue->root.types, def->fallback_type));
    for (uint32_t i = 0; i < catalogue->variant_count; i++) {
        (*types)[i] = catalogue->variants[i];
        foe_settings_fall_back(catalogue, &(*types)[i], fallback);
    }
    return true;
}

static const actor_type* resolve(const foe_world* world, uint32_t slot)
{
    const profiles* self = &world->profiles;
    const actor_record* record = &world->actors.records[slot];
    const actor_type* written = catalogue_type(world->def.catalogue, world->actors.records[slot].type);
    uint32_t index = type_variant(written, record->phase, record->role ? map_find(&written->roles, record->role) : -1);
    const actor_type* type = self->fallen_back ? &self->fallen_back[index] : &world->def.catalogue->variants[index];
    uint32_t number = actor_extras_of(&world->actors, slot)->tuning;
    if (number == 0) return type;

    actor_type* tuned = &self->tuned_types[number - 1];
    *tuned = *type;
    const own_setting* own = self->tunings[number - 1].settings;
    for (int i = 0; i < FOE_MAX_OWN_SETTINGS && own[i].path != 0; i++) {
        const setting* changed = foe_setting_find(world->def.catalogue, own[i].path);
        memcpy((char*)tuned + changed->offset, own[i].value, changed->size);
    }
    return tuned;
}

void foe_profiles_bind(foe_world* world, uint32_t slot)
{
    const actor_type* type = resolve(world, slot);
    world->actors.settings[slot] = type;
    world->actors.navigators[slot] = foe_overlay_navigator(&world->overlay, type->body.radius, type->body.height);
    if (world->hooks.navigates) {
        world->provider.navigators[slot] = foe_world_navigator(world, actor_id(&world->actors, slot), &type->body);
        world->actors.navigators[slot] = &world->provider.navigators[slot];
    }
    world->brains[slot] =
        foe_catalogue_brain(world->def.catalogue, type, actor_extras_of(&world->actors, slot)->given_brain);
}

void foe_profiles_bind_all(foe_world* world)
{
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++) {
        if (slot_in_use(&world->actors.slots, slot)) foe_profiles_bind(world, slot);
    }
}

void foe_profiles_refresh(foe_world* world, uint32_t slot)
{
    foe_profiles_bind(world, slot);
    const actor_type* type = world_type(world, slot);
    bool is_agent = world->brains[slot] != NULL;
    if (type->senses.footsteps.enabled && !actor_is(&world->actors, slot, BODY_TREADS))
        senses_edit_presence(&world->senses, slot)->last_position = world->actors.bodies[slot].position;
    actor_mark(&world->actors, slot, BODY_TREADS, type->senses.footsteps.enabled);
    actor_mark(&world->actors, slot, BODY_PLAYER, type->player);
    actor_mark(&world->actors, slot, BODY_AGENT, is_agent);
    actor_mark(&world->actors, slot, BODY_SENSOR, type->body.contact == FOE_CONTACT_SENSOR);
    actor_mark(&world->actors, slot, BODY_FIRM, !is_agent || type->combat.movement == MOVEMENT_STATIONARY);
}

void foe_profiles_release(foe_world* world, uint32_t slot)
{
    uint32_t number = actor_extras_of(&world->actors, slot)->tuning;
    if (number == 0) return;
    foe_slots_return(&world->profiles.tuning_slots, number - 1);
    actor_edit_extras(&world->actors, slot)->tuning = 0;
}

bool foe_profiles_tune(foe_world* world, uint32_t slot, foe_name path, const uint8_t* value)
{
    profiles* self = &world->profiles;
    uint32_t* number = &actor_edit_extras(&world->actors, slot)->tuning;
    if (*number == 0) {
        if (!value) return true;
        if (!slots_have_room(&self->tuning_slots)) return false;
        *number = foe_slots_take(&self->tuning_slots) + 1;
        self->tunings[*number - 1] = (tuning){0};
    }

    own_setting* own = self->tunings[*number - 1].settings;
    size_t place = 0;
    while (place < FOE_MAX_OWN_SETTINGS && own[place].path != 0 && own[place].path != path) place++;
    if (place == FOE_MAX_OWN_SETTINGS) return !value;

    if (value) {
        own[place].path = path;
        memcpy(own[place].value, value, LARGEST_SETTING);
    } else {
        memmove(&own[place], &own[place + 1], (FOE_MAX_OWN_SETTINGS - 1 - place) * sizeof *own);
        own[FOE_MAX_OWN_SETTINGS - 1] = (own_setting){0};
        if (own[0].path == 0) foe_profiles_release(world, slot);
    }
    foe_profiles_refresh(world, slot);
    return true;
}
