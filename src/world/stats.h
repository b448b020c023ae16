// Giving an actor the stats and vitals that its type, level and tier come to.
#pragma once

#include "world/world.h"

/// A pool that it had already keeps its share, unless `is_fresh`.
void foe_stats_fit(foe_world* world, uint32_t slot, bool is_fresh);

/// The same for its poise and its guard alone, which follow settings and its present full health.
void foe_stats_fit_defences(foe_world* world, uint32_t slot);
