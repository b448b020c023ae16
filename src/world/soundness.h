// Whether state that came from a file can be trusted. A checksum only shows that the file is as it was written.
// Each function returns what is wrong, or null.
#pragma once

#include "world/world.h"

/// All that must hold before the overlay is rebuilt and actors are bound to their types.
const char* foe_soundness_of_definitions(const foe_world* world);

/// The rest, once they are.
const char* foe_soundness_of_systems(const foe_world* world);
