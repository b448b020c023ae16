// Writing a recording, a step at a time. Once anything fails it writes no more, and says so when it is finished.
#pragma once

#include "world/journal.h"

typedef struct recorder recorder;

// For a command that is about to be written.
void foe_recorder_add_definitions(recorder* self, const foe_catalogue* catalogue);
void foe_recorder_add_level(recorder* self, const foe_level* level);

/// Once its events are published.
void foe_recorder_add_step(foe_world* world);

/// `recording` and `error` may be null.
foe_status foe_recorder_finish(journal* entries, foe_recording** recording, foe_error* error);
