// Playing the timelines of running abilities.
#pragma once

#include "combat/combat.h"

/// Flies projectiles and plays every run up to its user's present time. What they hit is added to `hits`.
void foe_timeline_advance(combat* self);

/// Ends the runs that have been played to their end. It comes after damage, so that a hit precedes its ability's end.
void foe_timeline_finish(combat* self);
