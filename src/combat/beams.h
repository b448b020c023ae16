// Sustained beams.
#pragma once

#include "combat/combat.h"

typedef struct held_beam {
    const beam_effect* effect;
    ability_run* run;
    micros duration; ///< Of this step's part of it.
} held_beam;

/// Beams that wait to learn where walls stop them.
typedef struct beam_batch {
    combat* combat;
    held_beam beams[RAY_BATCH];
    uint32_t count;
} beam_batch;

/// Turns the beam towards its aim, and holds it there for `duration`. False once its user has given it up.
bool foe_beams_hold(beam_batch* batch, ability_run* run, const beam_effect* beam, micros duration);

/// Finds the first body in each, and adds the hits.
void foe_beams_flush(beam_batch* batch);
