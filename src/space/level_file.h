// The level file's framing. docs/levels.md describes the whole format.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define LEVEL_MAGIC "FOELEVEL"

enum {
    LEVEL_VERSION = 1,

    // Where the header's fields are. The checksum covers everything after itself.
    VERSION_AT = 8,
    CHECKSUM_AT = 12,
    FILE_SIZE_AT = 20,
    HEADER_SIZE = 28,

    TAG_SIZE = 4,
};

/// Files outlive any hash that the simulation uses, so they have their own: 64-bit FNV-1a.
static inline uint64_t level_checksum(const uint8_t* file, size_t size)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = FILE_SIZE_AT; i < size; i++) hash = (hash ^ file[i]) * 0x100000001b3U;
    return hash;
}
