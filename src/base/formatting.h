// Formatting that gives the same text in every locale.
#pragma once

#include <stdarg.h>
#include <stddef.h>

/// As vsnprintf, but every number has a decimal point. `size` is at least 1.
#ifdef __GNUC__
__attribute__((format(printf, 3, 0)))
#endif
void foe_format_list(char* text, size_t size, const char* format, va_list arguments);
