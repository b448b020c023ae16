// Giving an actor the stats and vitals that its type, level and tier come to.
#pragma once

#include "world/world.h"

/// A pool that it had already keeps its share, unless `is_fresh`.
void foe_stats_fit(foe_world* world, uint32_t slot, bool is_fresh);

/// The same for its poise or its guard alone, if the setting at that offset of its type is one of theirs.
void foe_stats_follow_setting(foe_world* world, uint32_t slot, size_t offset);

/// Gives one of its pools a size of the game's choosing. What is a share of that size follows.
void foe_stats_resize(foe_world* world, uint32_t slot, vital* pool, float max);
