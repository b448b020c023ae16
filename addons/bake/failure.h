// Reporting a failure. The addon uses only the library's public API, so it cannot borrow the library's way.
#pragma once

#include <foeman/base.h>

/// Fills `error`, which may be null, and returns `status`.
foe_status foe_bake_fail(foe_error* error, foe_status status, const char* format, ...) FOE_PRINTF(3);
