// Reporting a failure. The addon uses only the library's public API, so it cannot borrow the library's way.
#pragma once

#include <foeman/base.h>

#include <stdio.h>

/// Fills `error`, which may be null, and returns `status`.
static inline foe_status fail(foe_error* error, foe_status status, const char* message)
{
    if (!error) return status;
    error->status = status;
    snprintf(error->message, sizeof error->message, "%s", message);
    return status;
}
