// What only a world can tell about the types of a scenario: whom each brings with it, and what it does when idle.
#pragma once

#include "scenario/scenario.h"

/// Spawns each type alone in an empty world. It fills in the scenario's `head_count` and `forewarned`, and warns of
/// routes and hotspots that are missing, and of names for actors that nobody makes.
void audition_cast(scenario* scene, diagnostics* log);

/// Whether an agent of the type has an ability that does harm, in any phase. Its roles are not tried.
bool audition_is_armed(const scenario* scene, foe_name type);
