// The leaves that the executor brings with it.
#pragma once

#include "brain/program.h"

enum { OWN_TYPE_COUNT = 9 };
extern const node_type* const foe_own_types[OWN_TYPE_COUNT];

typedef struct assignment {
    operand to, from;
} assignment;

/// Their settings are a foe_list of assignments. No table can describe that, since the author chooses the keys.
extern const node_type foe_set_task, foe_set_service;

typedef struct wait_settings {
    foe_range time;
} wait_settings;

typedef struct factor_settings {
    float by;
} factor_settings;

typedef struct event_settings {
    foe_name name;
} event_settings;

extern const node_type foe_wait_task, foe_fail_task, foe_send_task, foe_event_condition;
extern const node_type foe_curve_scorer, foe_factor_scorer;
