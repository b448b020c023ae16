// A scenario that a person is playing: its run, which can be started again, and its files, which can be reloaded.
#pragma once

#include "play/avatar.h"
#include "play/file_watch.h"

typedef struct bout {
    const char* path;
    diagnostics* log;
    scenario* scene;
    simulation* run;
    avatar hands;
    foe_vec3 start; ///< Where the player began.
    file_watch files;
    char* faults; ///< What the latest load reported, if it failed, or null.
} bout;

/// Reads the files, and starts from the beginning. If that fails, it reports why and any earlier run goes on.
/// Before the first call, set `path` and `log` and leave the rest zero.
bool bout_start(bout* self);

/// Gives the run what the files define now. If that fails, it reports why and the old definitions stay in force.
/// The `scenario` section waits for the next start.
bool bout_reload(bout* self);

/// False, with a report, if the step failed. Neither the scenario's `duration` nor its `until` ends a bout.
bool bout_step(bout* self, const foe_controls* controls);

/// Brings a dead player back, where it began.
void bout_revive(bout* self);

void bout_free(bout* self);
