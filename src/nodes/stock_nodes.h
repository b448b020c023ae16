// The tasks and conditions that every brain can use. A new one is a node_type in a file of this folder, and a row here.
#pragma once

#include "brain/node_type.h"

// clang-format off
#define STOCK_NODES(X) \
    X(attack) X(use) X(hold) \
    X(strafe) X(approach) X(chase) X(retreat) \
    X(move_to) X(wander) X(stand_guard) X(investigate) X(search) \
    X(can_attack) X(waiting_for_token) X(has_turn) X(straight_walk) X(has_tag)
// clang-format on

#define X(name) extern const node_type foe_node_##name;
STOCK_NODES(X)
#undef X
