// The processor's floating-point mode. Engines often flush denormals, which would change results, so every way into
// the library sets the default mode and puts the caller's back.
#pragma once

#include <stdint.h>

typedef uint64_t float_mode;

/// Rounds to nearest, keeps denormals and masks traps. Returns the mode that was in force.
float_mode foe_float_mode_enter(void);
void foe_float_mode_restore(float_mode mode);
