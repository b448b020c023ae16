// The fighting pilots: `novice`, `average` and `expert`.
#pragma once

#include "pilots/state.h"
#include "simulation/simulation.h"

/// Takes the controls for one step. False if it knows of nobody to fight, and has left them alone.
bool fight(const simulation* run, int member, pilot_kind kind, pilot_state* pilot);

/// Takes in the events of the latest step.
void fighter_observe(const simulation* run, int member, pilot_kind kind, pilot_state* pilot);
