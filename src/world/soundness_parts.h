// What the checks of each system share.
#pragma once

#include "world/soundness.h"

#define REQUIRE(condition, fault)                                                                                      \
    do {                                                                                                               \
        if (!(condition)) return fault;                                                                                \
    } while (0)

#define REQUIRE_NO(fault)                                                                                              \
    do {                                                                                                               \
        const char* found_ = (fault);                                                                                  \
        if (found_) return found_;                                                                                     \
    } while (0)

#define EACH_IN_USE(slot, pool)                                                                                        \
    for (uint32_t(slot) = next_in_use(pool, 0); (slot) != NO_SLOT; (slot) = next_in_use(pool, (slot) + 1))

static inline uint32_t next_in_use(const slot_pool* pool, uint32_t slot)
{
    while (slot < pool->counts.used && !slot_in_use(pool, slot)) slot++;
    return slot < pool->counts.used ? slot : NO_SLOT;
}

/// `slot` may be any number.
static inline bool is_taken(const slot_pool* pool, uint32_t slot)
{
    return slot < pool->counts.used && slot_in_use(pool, slot);
}

static inline bool is_side_defined(const foe_world* world, allegiance side)
{
    int count = world->def.catalogue->root.factions.count;
    for (int i = 0; i < FOE_MAX_EXCLUSIONS; i++) {
        if (side.exclusions[i] > count) return false;
    }
    return side.faction < count;
}

/// For a chain_family. An owner that is gone has no chain, so the item is then missed.
static inline uint32_t owner_named(const foe_world* world, foe_actor owner)
{
    uint32_t slot = world_slot(world, owner);
    return slot != NO_SLOT ? slot : MOST_SLOTS;
}

/// That many flags, all false. Null if memory ran out.
bool* foe_soundness_marks(buffer* marks, size_t count);

/// Chains that share an array of links, one for each owner. An item says whose chain it should be in.
typedef struct chain_family {
    const chain_link* links;
    uint32_t item_count;
    uint32_t (*owner_of)(const foe_world* world, uint32_t item); ///< NO_SLOT if it should be in none.
    const slot_pool* owners;                                     ///< Null if there is one chain, whose owner is 0.
    const chain* first;
    size_t stride; ///< From one owner's chain to the next.
} chain_family;

/// Whether each chain runs from end to end, both ways, and holds just the items that it should.
bool foe_soundness_of_chains(const foe_world* world, chain_family family);

const char* foe_soundness_of_ground(const foe_world* world);
const char* foe_soundness_of_actors(const foe_world* world, buffer* marks);
const char* foe_soundness_of_senses(const foe_world* world);
const char* foe_soundness_of_motion(const foe_world* world);
const char* foe_soundness_of_combat(const foe_world* world);
const char* foe_soundness_of_ledger(const foe_world* world);
const char* foe_soundness_of_tactics(const foe_world* world, buffer* marks);
