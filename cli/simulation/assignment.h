// A script's `set`: values as they were written, given to an actor's settings or to its brain's keys.
#pragma once

#include "simulation/simulation.h"

/// Makes one of the assignments of `set`. Returns null, or why it was refused, for the caller to free.
char* assign(const simulation* run, foe_actor actor, const foe_data* set, int index);
