// A trial: a simulation, with the metrics and the referee that follow it. It is all that a run's results come from.
#pragma once

#include "expect/referee.h"

typedef struct trial {
    simulation* run;
    metrics* fight;
    referee* judge;
} trial;

/// False, with a report, if the simulation could not be made. Free it either way.
bool trial_begin(trial* self, const scenario* scene, uint64_t seed, int thread_count, diagnostics* log);
void trial_free(trial* self);

/// False, with a report, if the step failed.
bool trial_step(trial* self);

/// After this it can be read, but neither stepped nor saved.
verdict_list trial_finish(trial* self);

/// All but the world.
void trial_save(const trial* self, archive* out);

/// Call it when the world is as it was at the save. False, with a report, on failure.
bool trial_restore(trial* self, const archive_node* saved);
