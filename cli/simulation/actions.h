// What each action of a script does to the world.
#pragma once

#include "simulation/simulation.h"

/// Applies the entry to each actor that it names, or to the world. An action that the world refuses is a warning.
void carry_out(simulation* run, const script_entry* entry);

/// A name in the entry that nobody has had so far, or null.
const char* first_absentee(const simulation* run, const script_entry* entry);
