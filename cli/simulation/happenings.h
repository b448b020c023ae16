// Which of the events that a scenario's `happened` conditions wait for have come.
#pragma once

#include "io/archive.h"
#include "simulation/simulation.h"

happenings* happenings_create(const scenario_settings* settings);
void happenings_destroy(happenings* self);

/// Reads the events of the latest step.
void happenings_observe(happenings* self, const simulation* run);

bool has_happened(const happenings* self, const condition* test);

void happenings_save(const happenings* self, archive* out);
void happenings_restore(happenings* self, const archive_node* saved);
