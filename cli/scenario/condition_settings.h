// A condition on the run, as it is written.
#pragma once

#include <foeman/fields.h>

/// Those before TEST_DEAD are asked of each member of a group.
typedef enum condition_test {
    TEST_STATE,
    TEST_HEALTH_BELOW,
    TEST_VITAL,
    TEST_PHASE,
    TEST_GUARDING,
    TEST_ROLE,
    TEST_WITHIN,
    TEST_IN,
    TEST_HAS_TARGET,
    TEST_TARGET,
    TEST_AWARE_OF,
    TEST_SUSPICION_ABOVE,
    TEST_HIBERNATING,
    TEST_TAG,
    TEST_DEAD,
    TEST_HAPPENED,
    TEST_ALL,
    TEST_ANY,
    TEST_NOT,
} condition_test;

typedef struct condition {
    const char *actor, *every;
    const char* state;
    int32_t at_least;
    float health_below;
    const char* vital;
    float below;
    int32_t phase;
    const char* role;
    float within;
    const char* of;
    foe_vec3 near;
    const char* in;
    bool has_target, hibernating, guarding;
    const char *target, *aware_of;
    float suspicion_above;
    foe_tag tag;
    const char* dead;
    const foe_data* happened;
    foe_list all, any; ///< condition
    const struct condition* negated;

    condition_test test; ///< Derived.
} condition;

extern const foe_table condition_table;

/// The actor or group that it tests. Null if it is about an event, or only joins other conditions.
static inline const char* condition_subject(const condition* self)
{
    if (self->test == TEST_DEAD) return self->dead;
    return self->every ? self->every : self->actor;
}
