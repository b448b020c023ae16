// When each entry of a scenario's script fires.
#pragma once

#include "simulation/simulation.h"

script_state* script_create(const scenario_settings* settings);
void script_destroy(script_state* script);

/// Fires what is due before the next step: timed entries by time, and then those whose condition holds.
void script_fire(simulation* run);
