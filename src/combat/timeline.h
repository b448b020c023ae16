// Playing the timelines of running abilities.
#pragma once

#include "combat/combat.h"

/// Flies projectiles, plays each run up to its user's present time, sweeps the open windows, and sets off zones. Hits
/// and deeds are left in their queues.
void foe_timeline_advance(combat* self);

/// Closes the windows, and ends the runs, whose time is up.
void foe_timeline_finish(combat* self);

/// The game's animation has reached the active time, the recovery or its end. One that the run has passed does nothing.
void foe_timeline_report(combat* self, ability_run* run, foe_report report);

/// Gives an ability's effects that need no body all at once, where the actor stands. For one that has died.
void foe_timeline_flash(combat* self, uint32_t slot, foe_name name);
