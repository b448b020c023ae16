// When each entry of a scenario's script fires.
#pragma once

#include "io/archive.h"
#include "simulation/simulation.h"

script_state* script_create(const scenario_settings* settings);
void script_destroy(script_state* script);

/// Fires what is due before the next step: timed entries by time, and then those whose condition holds.
void script_fire(simulation* run);

void script_save(const script_state* script, archive* out);

/// A timed entry has fired if its time is past. One with a condition has if the save has one just like it.
void script_restore(simulation* run, const archive_node* saved);
