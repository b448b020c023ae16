// Random numbers for tests that see only the public API.
#pragma once

#include <stdint.h>

/// From 0 up to 1. Any number will do as the first `dice`.
static inline float draw(uint64_t* dice)
{
    *dice += 0x9e3779b97f4a7c15U;
    uint64_t bits = (*dice ^ *dice >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (float)(bits >> 40) / 16777216;
}
