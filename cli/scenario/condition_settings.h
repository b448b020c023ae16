// A condition on the run, as it is written.
#pragma once

#include <foeman/fields.h>

typedef enum condition_test {
    TEST_STATE,
    TEST_HEALTH_BELOW,
    TEST_WITHIN,
    TEST_DEAD,
    TEST_ALL,
    TEST_ANY,
    TEST_NOT,
} condition_test;

typedef struct condition {
    const char* actor;
    const char* state;
    float health_below;
    float within;
    const char* of;
    const char* dead;
    foe_list all, any; ///< condition
    const struct condition* negated;

    condition_test test; ///< Derived.
} condition;

extern const foe_table condition_table;
