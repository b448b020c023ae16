// Noticing numbers that were written in the wrong unit.
#pragma once

#include "schema/values.h"

/// Warns if a number that is within its bounds looks like centimetres, milliseconds or radians.
void foe_check_unit(const value_source* source, double number);

/// For a number that is too large: what it would be in the unit that is often used by mistake, such as "if that is
/// centimetres, write 20". Empty if there is no such unit, or the result would be above `highest` too.
phrase foe_suggest_conversion(const foe_field* field, double number, double highest);
