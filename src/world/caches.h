// For tests, which prove with it that no result depends on a cache.
#pragma once

#include <foeman/base.h>

/// Fills all that the world has derived from its state with junk, and rebuilds what a step expects to find.
foe_status foe_world_flush_caches(foe_world* world);
