// Rewinding a trial after every step and running it forward again, as rollback netcode would.
#pragma once

#include "trial/trial.h"

typedef struct rewinder rewinder;

/// Remembers the trial as it is now. Null, with a report, if there is no memory for so many worlds.
rewinder* rewinder_create(const trial* self, int steps);

/// Null is ignored.
void rewinder_destroy(rewinder* history);

/// Call it after every step. It goes back that many, or as far as it can, and then forward to the same step.
/// EXIT_CHECK_FAILED, with a report, if the hash then differs.
exit_status rewind_and_return(rewinder* history, trial* self);
