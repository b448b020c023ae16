// A run's events, as JSON Lines.
#pragma once

#include "simulation/simulation.h"

/// Writes a line for each event of the latest step.
void write_events(FILE* stream, const simulation* run);

/// Writes a `pose` line for each actor.
void write_poses(FILE* stream, const simulation* run);

/// The event's line, without its end, for the caller to free.
char* event_as_text(const simulation* run, const foe_event* event);
