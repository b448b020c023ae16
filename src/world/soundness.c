// The order of the checks, and those of slot pools and chains, on which the rest rely.
#include "schema/map.h"
#include "world/admissible.h"
#include "world/soundness_parts.h"

bool* foe_soundness_marks(buffer* marks, size_t count)
{
    marks->size = 0;
    return foe_buffer_extend(marks, count * sizeof(bool));
}

/// The free list names each slot that is not in use, once.
static bool is_pool_sound(slot_counts counts, const uint32_t* generations, const uint32_t* free_slots, buffer* marks)
{
    bool* is_listed = foe_soundness_marks(marks, counts.used);
    if (!is_listed) return false;
    for (const uint32_t* slot = free_slots; slot < free_slots + counts.free; slot++) {
        if (*slot >= counts.used || is_listed[*slot]) return false;
        is_listed[*slot] = true;
    }
    for (uint32_t slot = 0; slot < counts.used; slot++) {
        if (is_listed[slot] == (generations[slot] & 1)) return false;
    }
    return true;
}

/// An item has one `previous`, so a walk that checks it cannot come round to any item twice.
static bool count_chain(const foe_world* world, const chain_family* family, uint32_t owner, uint32_t* count)
{
    const chain* list = (const void*)((const char*)family->first + owner * family->stride);
    uint32_t previous = 0;
    for (uint32_t item = chain_first(list); item != NO_SLOT; item = chain_next(family->links, item)) {
        if (item >= family->item_count || family->links[item].previous != previous) return false;
        if (family->owner_of(world, item) != owner) return false;
        previous = item + 1;
        ++*count;
    }
    return list->last == previous;
}

bool foe_soundness_of_chains(const foe_world* world, chain_family family)
{
    uint32_t chained = 0;
    for (uint32_t owner = 0; owner < (family.owners ? family.owners->counts.used : 1); owner++) {
        if (family.owners && !slot_in_use(family.owners, owner)) continue;
        if (!count_chain(world, &family, owner, &chained)) return false;
    }
    uint32_t expected = 0;
    for (uint32_t item = 0; item < family.item_count; item++) expected += family.owner_of(world, item) != NO_SLOT;
    return chained == expected;
}

const char* foe_soundness_of_definitions(const foe_world* world, buffer* marks)
{
    // The three arrays of a pool are registered together, and the first is a single value.
    for (const state_array* pool = world->state.arrays; pool < world->state.arrays + world->state.count; pool++) {
        if (!pool->part || pool->used) continue;
        REQUIRE(is_pool_sound(*(const slot_counts*)pool[0].items, pool[1].items, pool[2].items, marks),
                "a list of free slots disagrees with those in use");
    }
    REQUIRE_NO(foe_soundness_of_ground(world));
    return foe_soundness_of_actors(world, marks);
}

static const char* fault_of_mind(const foe_world* world, uint32_t slot)
{
    REQUIRE(actor_is(&world->actors, slot, BODY_AGENT) == (world->brains[slot] != NULL) &&
                actor_is(&world->actors, slot, BODY_PLAYER) == world_type(world, slot)->player,
            "an actor is not the agent or the player that its type makes it");
    const routine* own = routine_of(&world->routines, slot);
    REQUIRE(!own->run || (own->ability < (uint32_t)world->combat.abilities->count && foe_routines_brain(world, slot)),
            "an actor is running the subtree of an ability that has none");
    return NULL;
}

static const char* fault_of_spawner(const foe_world* world, const spawner* source)
{
    REQUIRE_NO(foe_fault_of_spawner(source));
    REQUIRE(source->spawned >= source->count || map_find(&world->def.catalogue->root.types, source->type) >= 0,
            "a spawner's type is not defined");
    return NULL;
}

const char* foe_soundness_of_systems(const foe_world* world, buffer* marks)
{
    EACH_IN_USE (slot, &world->actors.slots) REQUIRE_NO(fault_of_mind(world, slot));
    EACH_IN_USE (index, &world->spawners.slots) REQUIRE_NO(fault_of_spawner(world, &world->spawners.all[index]));
    REQUIRE_NO(foe_soundness_of_senses(world));
    REQUIRE_NO(foe_soundness_of_motion(world));
    REQUIRE_NO(foe_soundness_of_combat(world));
    REQUIRE_NO(foe_soundness_of_ledger(world));
    return foe_soundness_of_tactics(world, marks);
}
