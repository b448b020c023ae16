// Vitals: health, and every other pool that is spent and comes back.
#pragma once

#include "actor/actors.h"

typedef struct vital_settings {
    float max, regen, delay;
} vital_settings;

extern const foe_table foe_vital_table;

/// Null if the actor has no pool of that name.
vital* foe_vitals_find(const actors* cast, uint32_t slot, foe_name name);

/// Takes as much of `amount` as there is, and returns that. Even nothing holds off its regeneration.
float foe_vital_take(actors* cast, uint32_t slot, vital* pool, float amount);

/// Returns how much it had room for.
float foe_vital_give(vital* pool, float amount);

bool foe_vital_can_pay(const actors* cast, uint32_t slot, const vital* pool, float amount);

/// Keeps its share.
void foe_vital_resize(vital* pool, float max);

/// For changing which pools an actor has. Those that it lacks are zeroed, and so take no room.
void foe_vitals_get(const actors* cast, uint32_t slot, vital pools[FOE_MAX_VITALS]);
void foe_vitals_put(const actors* cast, uint32_t slot, const vital pools[FOE_MAX_VITALS]);

/// Regenerates the vitals of an actor with BODY_MENDING, up to its present time.
void foe_vitals_mend(actors* cast, uint32_t slot);
