// A game that makes every call there is, at random. Many are refused, which is no matter.
#pragma once

#include "yard.h"

/// Fills an empty yard with a hero and some enemies.
void populate(foe_world* world, uint64_t* dice);

/// One call that changes the world, other than a step, a reload or a change of level.
void meddle(foe_world* world, uint64_t* dice);

/// Steps, with `calls` before each. FOE_OK, or else the first failure of a step.
foe_status play_on(foe_world* world, uint64_t* dice, int steps, int calls);

/// Reads all that a game can.
void read_everything(foe_world* world);

/// All that a world which came from a file must survive. Its structure must be as sound afterwards as it was before.
void put_through_its_paces(foe_world* world);
