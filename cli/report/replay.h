// What the replay page needs of a run: its frames, quantised, and the events worth drawing.
#pragma once

#include "io/json.h"
#include "simulation/simulation.h"

typedef struct replay replay;

/// Takes the first frame, so call it before the first step.
replay* replay_create(const simulation* run);

/// Null is ignored.
void replay_destroy(replay* film);

/// Call it after every step.
void replay_observe(replay* film, const simulation* run);

/// One object, which viewer/replay.js reads.
void replay_write(const replay* film, const simulation* run, json* out);
