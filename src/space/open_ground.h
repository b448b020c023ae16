// The navigator for a world with no navmesh: an endless plain with no walls.
#pragma once

#include "space/navigator.h"

const navigator* foe_open_ground(void);
