// What each action of a script does to the world.
#pragma once

#include "simulation/simulation.h"

/// Applies the entry to each actor that it names, or to the world. An action that the world refuses is a warning.
void carry_out(const simulation* run, const script_entry* entry);
