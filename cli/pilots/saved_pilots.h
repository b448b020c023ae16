// A pilot's state, in an archive.
#pragma once

#include "io/archive.h"
#include "pilots/state.h"

void pilot_save(const pilot_state* pilot, archive* out);

/// `pilot` is as it is at the start of a run, and stays so if `group` holds none.
void pilot_restore(pilot_state* pilot, const archive_node* group);
