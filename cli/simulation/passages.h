// A scenario's blockers and links, in a running world. Each function that returns text gives null, or why it did
// nothing.
#pragma once

#include "simulation/simulation.h"

const char* blocker_create(const simulation* run, int index, foe_blocker* id);
const char* link_create(const simulation* run, int index, foe_link* id);

const char* passage_set_open(const simulation* run, place_id place, bool is_open);
const char* passage_set_cost(const simulation* run, place_id place, float cost);

/// Whether a blocker is in the way of sight now.
bool blockers_hide(const simulation* run, foe_vec3 from, foe_vec3 to);
