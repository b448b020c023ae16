#include "world/soundness.h"

static const char* fault_of_actor(const foe_world* world, uint32_t slot)
{
    const definitions* root = &world->def.catalogue->root;
    const body* own = &world->actors.bodies[slot];
    const actor_record* record = &world->actors.records[slot];
    if (own->type >= root->types.count || own->side.faction >= root->factions.count)
        return "an actor has no type or no faction";
    if (record->phase > 0 && record->phase >= (uint32_t)catalogue_type(world->def.catalogue, own->type)->phases.count)
        return "an actor is in a phase that its type lacks";
    return record->tuning > world->profiles.tuning_slots.counts.used ? "an actor's own settings are missing" : NULL;
}

const char* foe_soundness_of_definitions(const foe_world* world)
{
    const char* fault = NULL;
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used && !fault; slot++) {
        if (slot_in_use(&world->actors.slots, slot)) fault = fault_of_actor(world, slot);
    }
    return fault;
}

const char* foe_soundness_of_systems(const foe_world* world)
{
    for (uint32_t slot = 0; slot < world->actors.slots.counts.used; slot++) {
        const routine* own = &world->routines.all[slot];
        if (own->run && own->ability >= (uint32_t)world->def.catalogue->root.abilities.count)
            return "an actor is running an ability that is not defined";
    }
    return NULL;
}
