// Which of the events that a scenario's `happened` conditions wait for have come.
#pragma once

#include "simulation/simulation.h"

happenings* happenings_create(const scenario_settings* settings);
void happenings_destroy(happenings* self);

/// Reads the events of the latest step.
void happenings_observe(happenings* self, const simulation* run);

bool has_happened(const happenings* self, const condition* test);
