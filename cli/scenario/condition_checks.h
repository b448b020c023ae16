// Checking the actors and states that a condition names.
#pragma once

#include "scenario/cast.h"

/// A null condition is sound.
void check_condition_names(foe_checker* checker, const foe_catalogue* catalogue, const cast_list* cast,
                           const condition* self);
