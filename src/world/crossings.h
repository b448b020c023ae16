// Crossing a link: taking turns, the tag, the ability, the door and the events.
#pragma once

#include <foeman/events.h>

/// Before bodies move: those who have come to a link start on it, or wait.
void foe_crossings_start(foe_world* world);

/// After bodies move.
void foe_crossings_advance(foe_world* world);

/// The one way off a link. Does nothing if it is on none.
void foe_crossings_end(foe_world* world, uint32_t slot, foe_link_stage stage);
