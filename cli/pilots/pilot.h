// Pilots: what stands in for a human at the controls of an actor with no brain.
#pragma once

#include "pilots/state.h"
#include "simulation/simulation.h"

/// One for each member of the cast, for the caller to free.
pilot_state* pilots_create(const cast_list* cast, uint64_t seed);

/// Shows each pilot the events of the step that has just ended, which a save does not keep.
void pilots_observe(simulation* run);

/// Lets each pilot give its orders, and aims each camera, for the next step.
void pilots_steer(simulation* run);

/// The script has ordered the member to move, so its pilot, if it has one, lets go until that move ends.
void pilot_yield(const simulation* run, int member);
