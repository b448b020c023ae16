// What a recording says of itself, from one pass over its frames: its title, its times and the names of things.
#pragma once

#include "io/lookup.h"
#include "io/recording_file.h"

typedef struct replay_name {
    uint64_t id;
    char* text;
    bool is_actor;
} replay_name;

typedef struct replay {
    foe_recording* recording;
    char *title, *seed; ///< Null unless they were noted.
    double start, end;  ///< Seconds.
    /// Actors are in order of appearance. One with no `name` note has its type's, and a number: `ghoul.2`.
    ARRAY(replay_name) names;
    lookup indices;
} replay;

/// False, with a report, if the file cannot be read. Either way, close it.
bool replay_open(replay* self, const char* path, diagnostics* log);
void replay_close(replay* self);

/// A foe_namer, for actors and places, whose context is a replay.
const char* replay_name_of(void* self, uint64_t id);

/// A replay's world with inspection on, or null with `error` set.
foe_world* replay_world(const replay* self, foe_error* error);

/// FOE_OK after any step that is as it was recorded, even one that failed in the game.
foe_status replay_step(foe_world* world);
