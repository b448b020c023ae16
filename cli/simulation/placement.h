// Where each actor starts.
#pragma once

#include "scenario/scenario.h"

/// A position for each member of the cast, for the caller to free.
foe_vec3* place_cast(const scenario* scene, uint64_t seed);
