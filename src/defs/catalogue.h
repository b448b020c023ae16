// The loaded catalogue. All of it lives in one arena, and none of it changes after the load.
#pragma once

#include "combat/ledger.h"
#include "defs/actor_type.h"
#include "defs/balance.h"

#include <stdatomic.h>

enum { MOST_SECTIONS = 16, LARGEST_SETTING = 8 };

/// One plain value within a type.
typedef struct setting {
    foe_name path; ///< Such as `combat.attack_range`.
    uint32_t offset, size;
    const foe_field* field;
} setting;

/// The root of the document.
typedef struct definitions {
    token_settings tokens;
    role_settings roles;
    balance_settings balance;
    foe_map tiers, archetypes, attributes; ///< Of stat_table.
    foe_map difficulties;                  ///< Of difficulty.
    foe_map factions;                      ///< Of faction_settings.
    foe_map abilities;                     ///< Of ability.
    foe_map loadouts;                      ///< Of loadout.
    foe_map queries;                       ///< Of query.
    foe_map nodes;                         ///< Declarations of the game's own.
    foe_map brains;                        ///< Of const foe_data*.
    foe_map types;                         ///< Of actor_type.
    const foe_data* unclaimed_scenario;
    const void* sections[MOST_SECTIONS]; ///< The program's own.
} definitions;

struct foe_catalogue {
    atomic_int holds;
    arena memory;
    arena absent_nodes; ///< What stands for the game's nodes, if it came out of a save or a recording.
    name_table names;
    const origin_table* origins;
    const foe_table* root_table;
    const foe_data* document; ///< All the files and overrides, merged.
    brain_vocabulary vocabulary;
    definitions root;
    foe_name section_names[MOST_SECTIONS];

    const brain** brains; ///< Those of `root`, compiled.
    /// Each type as it is in each of its phases and roles. Systems read these, and never resolve anything.
    actor_type* variants;
    uint32_t variant_count;
    setting settings[MOST_SETTINGS];
    uint32_t setting_count;

    // The most that any one actor needs.
    uint32_t brain_memory_size, routine_memory_size;
    uint32_t cooldown_count;
};

/// Takes one more hold on the catalogue, for foe_catalogue_release to give up.
void foe_catalogue_retain(foe_catalogue* self);

/// The text of a name, or a placeholder, for a message.
const char* foe_catalogue_label(const foe_catalogue* self, foe_name name);

/// The brain of an actor of that type that has been given the one named. Zero, or a name that is no longer defined,
/// means its type's. Null if it has none.
const brain* foe_catalogue_brain(const foe_catalogue* self, const actor_type* type, foe_name given);

/// Whether any type that has a brain lists the tag of a noise.
bool foe_catalogue_hears(const foe_catalogue* self, const foe_tag* tag);

/// What level, tier and the type's archetype multiply a stat by; the stat before that, with the type's attributes; and
/// their product.
float foe_catalogue_scale(const foe_catalogue* self, const actor_type* type, stat which, uint32_t level, foe_name tier);
float foe_catalogue_base(const foe_catalogue* self, const actor_type* type, stat which);
float foe_catalogue_stat(const foe_catalogue* self, const actor_type* type, stat which, uint32_t level, foe_name tier);

/// A type that lists no phases has one.
static inline uint32_t type_phase_count(const actor_type* type)
{
    return type->phases.count > 0 ? (uint32_t)type->phases.count : 1;
}

/// `role_index` is into the type's roles, or -1.
static inline uint32_t type_variant(const actor_type* type, uint32_t phase_index, int role_index)
{
    return type->first_variant + phase_index * (uint32_t)(type->roles.count + 1) + (uint32_t)(role_index + 1);
}

static inline const actor_type* catalogue_type(const foe_catalogue* self, uint32_t index)
{
    return (const actor_type*)self->root.types.items + index;
}
