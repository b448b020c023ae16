// The tasks, conditions and scorers that every brain can use. A new one is a node_type in this folder, and a row here.
#pragma once

#include "brain/node_type.h"

// clang-format off
#define STOCK_NODES(X) \
    X(attack) X(use) X(hold) X(cue) \
    X(strafe) X(approach) X(chase) X(retreat) \
    X(move_to) X(wander) X(stand_guard) X(patrol) X(visit_hotspots) X(return) \
    X(stare) X(investigate) X(search) X(call_out) X(flee) \
    X(can_attack) X(waiting_for_token) X(has_turn) X(straight_walk) X(tokens_free) \
    X(has_tag) X(target_has_tag) X(world_has_tag) \
    X(raise_guard) X(can_guard) X(strikes_back) X(has_vital) \
    X(find_spot) X(take_spot) X(go_to_spot) X(keep_spot) X(foes_in_sight) X(in_weapon_range) \
    X(follow) X(make_way) X(join_friend) X(safe_to_join) X(can_use) X(equip) \
    X(repetition) X(follow_up) X(whim) X(vital_curve)
// clang-format on

#define X(name) extern const node_type foe_node_##name;
STOCK_NODES(X)
#undef X
