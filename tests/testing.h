// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/// What a test program returns when the data that it needs is absent, for CTest to report it as skipped.
enum { TESTS_SKIPPED = 77 };

#define TEST(name) static void name(void** unused __attribute__((unused)))

#define assert_between(value, low, high)                                                                               \
    check_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)

#define assert_near(value, expected, tolerance)                                                                        \
    assert_between(value, (double)(expected) - (double)(tolerance), (double)(expected) + (double)(tolerance))

static inline void check_between(double value, double low, double high, const char* text, const char* file, int line)
{
    if (value >= low && value <= high) return;
    print_error("%s is %g, not between %g and %g\n", text, value, low, high);
    _fail(file, line);
}
