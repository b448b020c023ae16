// What a load refuses. Each is far above real use, and is listed in docs/definitions.md.
#pragma once

#include <foeman/authoring.h>

enum {
    MOST_FILE_MEGABYTES = FOE_MAX_FILE_MEGABYTES,
    MOST_FILES = 10000,
    DEEPEST_INCLUDE = 64,
    DEEPEST_NESTING = 128,
    DEEPEST_EXTENDS = 64,
    MOST_ALIASED_VALUES = 1000000, ///< In one file.
    MOST_VALUES = 10000000,        ///< Merged or decoded, in one load.
    MOST_PACKED_TEXT = 1 << 28,    ///< Bytes in a pack's keys and scalars, counting each use.
    MOST_DIAGNOSTICS = 1000,       ///< Of each severity.
};
