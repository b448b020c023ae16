// A trial on disk: a save of its world, whose notes are an archive of the rest.
#pragma once

#include "trial/trial.h"

/// Commits the output. False, with a report, on failure.
bool save_file_write(const trial* self, output* file);

/// In place of trial_begin, and with the saved seed.
bool save_file_resume(trial* self, const char* path, const scenario* scene, int thread_count, diagnostics* log);
