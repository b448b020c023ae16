// The level file's framing. docs/levels.md describes the whole format.
#pragma once

#include "base/wire.h"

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

static inline uint64_t level_checksum(const uint8_t* file, size_t size)
{
    return foe_wire_checksum(file + FILE_SIZE_AT, size - FILE_SIZE_AT);
}
