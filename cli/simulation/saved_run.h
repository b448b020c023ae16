// All that a simulation keeps outside its world, in an archive.
#pragma once

#include "io/archive.h"
#include "simulation/simulation.h"

void simulation_save(const simulation* run, archive* out);

uint64_t saved_seed(const archive_node* saved);

/// Gives the world the level that it had, ready for the saved world to be loaded. False, with a report at `path`, if
/// the scenario cannot go on from this save.
bool simulation_prepare(simulation* run, const archive_node* saved, const char* path);

/// Call it when the world is as it was at the save. What the scenario has gained since is added to the world, and what
/// it has lost is taken out. False, with a report, if that failed; the run can then only be destroyed.
bool simulation_restore(simulation* run, const archive_node* saved);
