// The player's body, under a person's hands. It uses the same calls and the same abilities as a pilot.
#pragma once

#include "simulation/simulation.h"

#include <foeman/inspector.h>

/// All zero to start with.
typedef struct avatar {
    foe_ability_run block; ///< The one that it is holding.
    uint32_t wish;         ///< A button that was pressed while the body was busy.
    double wish_ends_at;
    bool is_crouched;
} avatar;

/// Gives `run->human` its orders for the next step.
void avatar_steer(avatar* self, const simulation* run, const foe_controls* controls);
