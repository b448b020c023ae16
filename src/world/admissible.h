// What may go into a world as it is, whether it comes from the game's call, a recording or a save.
// Each `fault` function returns what is wrong, or null.
#pragma once

#include "world/world.h"

#define FASTEST_CLOCK 16.0F
#define FASTEST_ORDER 1000.0F

const char* foe_fault_of_cost(float cost);

/// All but its shape.
const char* foe_fault_of_blocker(const blocker* self);
const char* foe_fault_of_link(const nav_link* self);
const char* foe_fault_of_volume(const volume* self);
const char* foe_fault_of_spawner(const spawner* self);
const char* foe_fault_of_window(const hit_window* self);
bool foe_is_stop_sane(const foe_stop* self);

/// Of an event that was read from a file. Its kind, and any enum in it, may be a later release's.
bool foe_is_event_sane(const foe_event* self);

/// For a call's time, on its way to one of those: what is negative or not a number stays negative.
static inline micros duration_or_fault(float seconds)
{
    return seconds >= 0 ? from_seconds(seconds) : -1;
}

/// For a handler whose command has the wrong amount of data, which only a recording can give it.
foe_status foe_reject_data(foe_world* world);
