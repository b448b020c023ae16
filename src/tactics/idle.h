// What a type does when it has no target.
#pragma once

#include <foeman/fields.h>

typedef enum idle_mode { IDLE_WANDER, IDLE_STATIONARY } idle_mode;

typedef struct idle_settings {
    int32_t mode; ///< An idle_mode.
    float radius;
    foe_range pause;
} idle_settings;

extern const foe_table foe_idle_table;
extern const char* const foe_idle_modes[];
