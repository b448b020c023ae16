// Recordings on disk. The command compresses its own with zstd, and reads those and the plain ones that a game writes.
#pragma once

#include "io/files.h"

#include <foeman/foeman.h>

/// Null, with a report, if the file cannot be read or is no recording. Free it with foe_recording_destroy.
foe_recording* recording_open(const char* path, diagnostics* log);

/// A compressed file is taken for one without being expanded.
bool is_recording(const file_contents* file);

typedef struct recording_writer recording_writer;

/// Records the world into an open output. Null, with a report, if it cannot.
recording_writer* recording_begin(foe_world* world, output* file, diagnostics* log);

/// Stops the recording and frees the writer; null is ignored. A failed write shows when the output is committed.
void recording_end(recording_writer* writer);
