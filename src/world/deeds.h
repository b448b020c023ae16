// The effects of abilities that span systems: summons, noises, deaths and statuses.
#pragma once

#include "world/world.h"

/// Applies those that timelines have queued, and empties the queue.
void foe_deeds_apply(foe_world* world);

/// Gives a hit's victim the statuses of its ability.
void foe_deeds_on_hit(foe_world* world, const hit* landed);
