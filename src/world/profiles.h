// Which settings each actor reads: its own, over its role's and its phase's, over its type's, over the world's fallback
// type's.
//
// Systems read one record for an actor, and never resolve anything. For most actors that is their type's. One with
// settings of its own gets a copy with those written in; only the list of changes is state, and the copy is a cache.
#pragma once

#include "base/slots.h"
#include "defs/catalogue.h"

STATE_BEGIN
typedef struct own_setting {
    foe_name path; ///< Zero past the last.
    uint8_t value[LARGEST_SETTING];
} own_setting;

typedef struct tuning {
    own_setting settings[FOE_MAX_OWN_SETTINGS];
} tuning;
STATE_END

typedef struct profiles {
    slot_pool tuning_slots;
    tuning* tunings;
    actor_type* tuned_types; ///< Cache: one for each tuning.
    actor_type* fallen_back; ///< The catalogue's variants with the fallback applied, or null if there is no fallback.
} profiles;

void foe_profiles_init(profiles* self, state_table* table, uint32_t capacity);

/// The variants of `catalogue` with the world's fallback applied. False if memory ran out.
bool foe_profiles_fall_back(const foe_world_def* def, const foe_catalogue* catalogue, actor_type** types);

/// Points an actor's lasting caches at its settings, its navigator and its brain.
void foe_profiles_bind(foe_world* world, uint32_t slot);
void foe_profiles_bind_all(foe_world* world);

/// The same, after a change of its type, settings or brain, which its flags must follow too.
void foe_profiles_refresh(foe_world* world, uint32_t slot);

/// Gives an actor a setting of its own; or with a null `value`, takes it back. False if there is no room.
bool foe_profiles_tune(foe_world* world, uint32_t slot, foe_name path, const uint8_t* value);

/// Takes back all of its own settings.
void foe_profiles_release(foe_world* world, uint32_t slot);
