#include "failure.h"

#include <stdarg.h>
#include <stdio.h>

foe_status foe_bake_fail(foe_error* error, foe_status status, const char* format, ...)
{
    if (!error) return status;
    error->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}
