// Checking an event to match against the description of events, the cast and the catalogue.
#pragma once

#include "scenario/scenario.h"

/// `pattern` is a loaded value, and may hold null.
void check_pattern(foe_checker* checker, const scenario* scene, const foe_data* const* pattern);
