// Memories, targets and volumes.
#include "world/admissible.h"
#include "world/soundness_parts.h"

static const char* fault_of_perception(const foe_world* world, uint32_t slot)
{
    const perception* known = &world->senses.perceptions[slot];
    const memory* memories = senses_memories(&world->senses, slot);
    REQUIRE(known->memory_count <= world->senses.memory_capacity, "an agent has too many memories");
    for (const memory* each = memories; each < memories + known->memory_count; each++) {
        REQUIRE(id_slot(each->actor) < world->actors.slots.counts.used, "an agent remembers an actor who never was");
        REQUIRE(each->awareness <= FOE_AWARENESS_FORGOTTEN && each->reported <= FOE_AWARENESS_FORGOTTEN,
                "an awareness is unknown");
    }
    REQUIRE(!known->target ||
                (known->target_memory < known->memory_count && memories[known->target_memory].actor == known->target),
            "an agent does not remember its target");
    REQUIRE(known->lead_kind <= LEAD_SEARCH, "a kind of lead is unknown");
    return NULL;
}

static uint32_t target_of(const foe_world* world, uint32_t slot)
{
    foe_actor target = world->senses.perceptions[slot].target;
    return target && slot_in_use(&world->actors.slots, slot) ? owner_named(world, target) : NO_SLOT;
}

const char* foe_soundness_of_senses(const foe_world* world)
{
    const senses* self = &world->senses;
    const slot_pool* slots = &world->actors.slots;
    EACH_IN_USE (slot, slots) REQUIRE_NO(fault_of_perception(world, slot));
    EACH_IN_USE (index, &self->volumes.slots) REQUIRE_NO(foe_fault_of_volume(&self->volumes.all[index]));
    chain_family hunters = {self->hunter_links, slots->counts.used, target_of, slots, self->hunters, sizeof(chain)};
    REQUIRE(foe_soundness_of_chains(world, hunters), "a list of hunters disagrees with their targets");
    return NULL;
}
