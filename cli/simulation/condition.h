// The conditions of `when` and `until`.
#pragma once

#include "simulation/simulation.h"

/// Judged on the world as the latest step left it.
bool condition_holds(const simulation* run, const condition* self);
