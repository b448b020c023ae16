// What became of a run's expectations.
#pragma once

#include <foeman/fields.h>

typedef struct verdict {
    const char* name; ///< May be null.
    foe_file_place place;
    char* expected;
    char* found; ///< What happened instead, and when. Null if it was met.
} verdict;

typedef struct verdict_list {
    verdict* items;
    int count, failures;
} verdict_list;
