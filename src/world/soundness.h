// Whether state that came from a file can be trusted. A checksum only shows that the file is as it was written.
//
// State is sound if no later step or call can index out of bounds, loop for ever or overflow because of it. It need not
// be a state that a fight could reach, but every such state must be sound. What the systems check as they use it, such
// as a name, or an id that goes through slot_of, may be anything.
//
// Each function returns what is wrong, or null. `marks` is working memory: if that has failed, so has the check.
#pragma once

#include "world/world.h"

/// All that must hold before the overlay is rebuilt and actors are bound to their types. No count is past its capacity.
const char* foe_soundness_of_definitions(const foe_world* world, buffer* marks);

/// Once they are: the indices, ids and chains. If these are sound, they stay so.
const char* foe_soundness_of_systems(const foe_world* world, buffer* marks);

/// Once those are sound: the times, positions and rates. Their bounds are far beyond any that a fight comes to.
const char* foe_soundness_of_numbers(const foe_world* world);
