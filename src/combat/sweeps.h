// Melee contacts: a weapon swept through its arc, or from a socket's last place to its present one.
#pragma once

#include "combat/combat.h"

/// Contacts that wait to learn whether a wall shields them.
typedef struct sweep_batch {
    combat* combat;
    foe_contact contacts[RAY_BATCH];
    uint32_t count;
} sweep_batch;

/// Sweeps the part of the arc between what the run has played and `elapsed`, in the run's open window.
void foe_sweeps_swing(sweep_batch* batch, const ability_run* run, const effect* part, micros elapsed);

/// Sweeps each socket that the window in that slot is open on.
void foe_sweeps_follow_sockets(sweep_batch* batch, uint32_t index);

/// Hands on the contacts that no wall shields.
void foe_sweeps_flush(sweep_batch* batch);
