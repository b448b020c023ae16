// Hashing that is the same on every platform.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// In 2^32nds. Its multiples fall evenly round a ring, however many are taken.
#define GOLDEN_FRACTION 0x9e3779b9U

/// A bijection in which every bit of the input affects every bit of the output (the SplitMix64 finaliser).
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_pair(uint64_t first, uint64_t second)
{
    return hash_mix(hash_mix(first + 0x9e3779b97f4a7c15U) ^ second);
}

/// For finding differences and damage, not for resisting an adversary.
uint64_t foe_hash_bytes(uint64_t seed, const void* bytes, size_t size);
