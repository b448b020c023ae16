// Finding, before a run, the faults of its script that only a world can show.
#pragma once

#include "simulation/simulation.h"

bool needs_rehearsal(const scenario* scene);

/// Tries every `set`, and reports those that are wrong. It spoils the run.
bool rehearse_script(simulation* run);
