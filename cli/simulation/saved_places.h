// Which of a scenario's places are in the world, in an archive. They are matched by kind and name.
#pragma once

#include "io/archive.h"
#include "simulation/simulation.h"

void places_save(const simulation* run, archive* out);

/// Gives each place its id again, and destroys those that the scenario no longer has.
void places_restore(simulation* run, const archive_node* saved);

/// Creates those of that kind that the save does not have, unless they are `later`. False, with a report, on failure.
bool places_open_new(simulation* run, const archive_node* saved, place_kind kind);
