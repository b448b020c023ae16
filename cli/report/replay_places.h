// The routes, volumes and spawners of a replay: their shapes, and when each was in the world.
#pragma once

#include "io/json.h"
#include "simulation/simulation.h"

typedef struct place_change {
    place_id place;
    double time;
} place_change;

/// All zero is a history before the start.
typedef struct place_history {
    bool* was_there[PLACE_KINDS];
    ARRAY(place_change) changes; ///< Those of one place alternate between coming and going.
} place_history;

void place_history_observe(place_history* self, const simulation* run);
void place_history_free(place_history* self);

/// The members `routes`, `volumes` and `spawners` of an object.
void place_history_write(const place_history* self, const simulation* run, json* out);
