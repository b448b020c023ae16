// How large a world a scenario needs.
#pragma once

#include "scenario/scenario.h"

#include <foeman/world.h>

/// Sets the capacities of a def that holds the defaults.
void fit_capacities(foe_world_def* def, const scenario* scene);
