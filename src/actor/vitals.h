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

/// Regenerates the vitals of an actor with BODY_MENDING, up to its present time.
void foe_vitals_mend(actors* cast, uint32_t slot);
