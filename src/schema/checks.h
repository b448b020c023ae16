// What the `check` functions of tables share.
#pragma once

#include <foeman/fields.h>

#define FAULT(checker, value, ...) foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(value), __VA_ARGS__)

/// Turns on a switch that was not written, if the value was.
void foe_imply_switch(const foe_checker* checker, bool* is_on, const void* value, size_t size);

/// The same, if any field of the switch's record was.
void foe_imply_switch_by_any(const foe_checker* checker, bool* is_on, const foe_table* table, const void* record);
