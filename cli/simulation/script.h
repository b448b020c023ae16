// Playing a scenario's script.
#pragma once

#include "simulation/simulation.h"

script_state* script_create(const scenario_settings* settings);
void script_destroy(script_state* script);

/// Fires what is due before the next step: timed entries by time, and then those whose condition holds.
/// An action that the world refuses is a warning.
void script_fire(simulation* run);

/// Tries every `set`, which only a world can check, and reports those that are wrong. It spoils the run.
bool script_rehearse(simulation* run);
