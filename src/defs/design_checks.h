// Faults of design that are legal, and would show only as an enemy who stands still. Each is a warning with its fix.
// Those that lie within one brain are found by its compiler; these span a type, its brain and its abilities.
#pragma once

#include "defs/catalogue.h"

/// The definitions have no errors.
void foe_check_design(foe_checker* loader, const foe_catalogue* self);
