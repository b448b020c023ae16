// Reporting a failure to the caller.
#pragma once

#include <foeman/base.h>

/// Fills `error`, which may be null, and returns `status`.
foe_status foe_fail(foe_error* error, foe_status status, const char* format, ...) FOE_PRINTF(3);

foe_status foe_fail_memory(foe_error* error);
