// Short forms for checks. Each takes a loaded value, and needs a `foe_checker* checker` in scope.
#pragma once

#include <foeman/fields.h>

#define WRITTEN(value) foe_checker_is_written(checker, FOE_VALUE(value))
#define SOUND(value) foe_checker_is_sound(checker, FOE_VALUE(value))
#define FAULT(value, ...) foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_VALUE(value), __VA_ARGS__)
#define DOUBT(value, ...) foe_checker_report(checker, FOE_SEVERITY_WARNING, FOE_VALUE(value), __VA_ARGS__)
