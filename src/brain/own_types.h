// The leaves that the executor brings with it.
#pragma once

#include "brain/program.h"

enum { OWN_TYPE_COUNT = 5 };
extern const node_type* const foe_own_types[OWN_TYPE_COUNT];

typedef struct assignment {
    operand to, from;
} assignment;

/// Their settings are a foe_list of assignments. No table can describe that, since the author chooses the keys.
extern const node_type foe_set_task, foe_set_service;

extern const node_type foe_fail_task;
