// The notes by which a recording tells its viewer what things are called. Each is a line: `title TEXT`, `seed N`, or
// `name ID TEXT` with the id in decimal. All of these do nothing while the world is not being recorded.
#pragma once

#include "simulation/simulation.h"

/// Call it when a recording has begun.
void label_everything(simulation* run);

/// Those who have joined the troupe since the last call.
void label_newcomers(simulation* run);

void label_place(const simulation* run, place_id place);
