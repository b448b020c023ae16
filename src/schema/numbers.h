// Reading numbers without the C library, whose results depend on the locale and the platform.
#pragma once

#include "schema/loader.h"

/// Reads the decimal number that `text` starts with, and returns what follows it. Null if there is none. A number
/// that is too large for a double is infinite.
const char* foe_scan_number(const char* text, double* number);

/// Reads all of `text` as a decimal or `0x` hexadecimal integer, exactly. False if it is anything else, or too large.
bool foe_parse_unsigned(const char* text, uint64_t* number);
