// Melee hits: a weapon swept through its arc, against the bodies near it.
#pragma once

#include "combat/combat.h"

typedef struct contact {
    const sweep_effect* weapon;
    uint32_t run, victim;
    vec3 point, direction;
} contact;

/// Contacts that wait to learn whether a wall shields them.
typedef struct sweep_batch {
    combat* combat;
    contact contacts[RAY_BATCH];
    uint32_t count;
} sweep_batch;

void foe_sweeps_begin(sweep_batch* batch, combat* owner);

/// Sweeps the part of the swing that the run has not played yet. The swing lasts `from` `until`, on its timeline.
void foe_sweeps_swing(sweep_batch* batch, uint32_t run_slot, const sweep_effect* weapon, micros from, micros until);

/// Turns the contacts that no wall shields into hits.
void foe_sweeps_flush(sweep_batch* batch);
