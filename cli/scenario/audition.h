// What only a world can tell about the types of a scenario: whom each brings with it, and what it does when idle.
#pragma once

#include "scenario/scenario.h"

/// Spawns each type alone in an empty world. It fills in the scenario's `head_count` and `forewarned`, warns of routes
/// and hotspots that are missing, and returns false if it reported an error.
bool audition_cast(scenario* scene, diagnostics* log);
