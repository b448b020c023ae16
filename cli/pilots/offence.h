// How a fighting pilot picks a foe, closes with it, aims and attacks.
#pragma once

#include "pilots/cockpit.h"

/// False if it has no foe in view.
bool choose_foe(const cockpit* self, sighting* foe);

/// One who `is_wary` starts no shot, which would root it for too long.
void press_attack(const cockpit* self, const sighting* foe, bool is_wary);
