// Checking routes, volumes and spawners against the cast, the level and the script.
#pragma once

#include "scenario/scenario.h"

void check_places(foe_checker* checker, const scenario* scene);

/// The index in `places` of a loaded name, or -1, with a report unless it is null. `noun` is such as "route".
int check_place_name(foe_checker* checker, const foe_map* places, const char* noun, const char* const* name);

/// Checks a loaded route's name, and the index of a stop on it, which may be null.
const route_settings* check_route_use(foe_checker* checker, const scenario* scene, const char* const* name,
                                      const int32_t* stop);

/// Checks the name under `create` or `destroy`.
void check_any_place_name(foe_checker* checker, const scenario_settings* settings, const char* const* name);

/// The same for the name of a blocker or a link.
void check_passage_name(foe_checker* checker, const scenario_settings* settings, const char* const* name);
