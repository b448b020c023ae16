// Linking a type's trigger rules, phases and roles, and abilities' subtrees.
#pragma once

#include "defs/catalogue.h"

/// Returns how many more abilities with a cooldown they can give it.
uint32_t foe_link_conduct(foe_checker* loader, foe_catalogue* self, actor_type* type);

/// The brains have been compiled.
void foe_link_routines(foe_catalogue* self);
