// Time, as an integer count of microseconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t micros;

#define SECOND ((micros)1000000)
#define MILLISECOND ((micros)1000)

/// Later than anything, and still safe to add a duration to.
#define NEVER (INT64_MAX / 2)

/// To the nearest microsecond. What is negative or not a number is 0, and the longest is about 30 years.
static inline micros from_seconds(float seconds)
{
    if (!(seconds > 0)) return 0;
    return (micros)((double)(seconds < 1e9F ? seconds : 1e9F) * 1e6 + 0.5);
}

static inline float to_seconds(micros time)
{
    return (float)((double)time * 1e-6);
}

static inline micros earlier(micros a, micros b)
{
    return a < b ? a : b;
}

static inline micros later(micros a, micros b)
{
    return a > b ? a : b;
}

/// True once in each period. The next deadline counts from the last one, not from now, so the rate does not depend on
/// the length of a step; periods that were missed altogether are skipped.
static inline bool period_elapsed(micros* deadline, micros now, micros period)
{
    if (now < *deadline) return false;
    *deadline += ((now - *deadline) / period + 1) * period;
    return true;
}
