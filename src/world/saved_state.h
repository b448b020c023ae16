// A world's state as a chunk.
//
//     state    a count of arrays, and each; the memories; the events that wait for the next step
//     array    its name; its part; a count of items; how many elements each has; a shape; the records
//     memories for each actor, its brain's and then its ability's
#pragma once

#include "base/wire.h"
#include "world/world.h"

void foe_state_save(const foe_world* world, buffer* out);

/// Into a new world, which has the definitions that it was saved under. On failure that is fit only to be destroyed.
/// `is_same_level` is false if the saved world stood on other navmeshes.
foe_status foe_state_load(foe_world* world, wire_reader in, bool is_same_level, foe_error* error);
