// Checking the actors, states and places that a condition names.
#pragma once

#include "scenario/scenario.h"

/// A null condition is sound.
void check_condition_names(foe_checker* checker, const scenario* scene, const condition* self);

/// Checks the name of a state that lies in a loaded value.
void check_state_text(foe_checker* checker, const foe_catalogue* catalogue, const char* state, const void* value,
                      size_t size);
