#include "base/errors.h"

#include "base/formatting.h"

/// It goes up in any release that changes a hash.
enum { SIMULATION_VERSION = 1 };

const char* foe_version(void)
{
    return FOE_VERSION;
}

int foe_simulation_version(void)
{
    return SIMULATION_VERSION;
}

const char* foe_status_text(foe_status status)
{
    switch (status) {
    case FOE_OK: return "ok";
    case FOE_INVALID_ARGUMENT: return "invalid argument";
    case FOE_OUT_OF_MEMORY: return "out of memory";
    case FOE_STALE_ID: return "stale id";
    case FOE_UNKNOWN_NAME: return "unknown name";
    case FOE_BAD_DATA: return "bad data";
    case FOE_FULL: return "full";
    case FOE_OFF_LEVEL: return "off the level";
    case FOE_REFUSED: return "refused";
    case FOE_IN_CALLBACK: return "not allowed in a callback";
    case FOE_UNSUPPORTED: return "unsupported";
    case FOE_DIVERGED: return "diverged";
    case FOE_FINISHED: return "finished";
    case FOE_CANNOT_WRITE: return "cannot write";
    }
    return "unknown status";
}

foe_status foe_fail(foe_error* error, foe_status status, const char* format, ...)
{
    if (!error) return status;
    va_list arguments;
    va_start(arguments, format);
    foe_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->status = status;
    return status;
}

foe_status foe_fail_memory(foe_error* error)
{
    return foe_fail(error, FOE_OUT_OF_MEMORY, "the allocator ran out of memory");
}
