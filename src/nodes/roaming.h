// Going from place to place, and stopping at each to look around: the rhythm of both wandering and searching.
#pragma once

#include "nodes/agent.h"

STATE_BEGIN
/// Zeroed, it is ready for its first place.
typedef struct roaming {
    micros stop_until;
    micros next_glance;
    move_ticket ticket; ///< Zero while it is stopped.
    uint32_t unused;
} roaming;
STATE_END

extern const state_shape foe_roaming_shape;

void foe_roaming_go(const agent* self, roaming* state, move_request request);

/// Stops where it is, for a time drawn from `pause`.
void foe_roaming_stop(brain_run* run, roaming* state, foe_range pause);

/// Carries on, stopping when its move ends. True when a stop is over, and it needs another place to go.
bool foe_roaming_update(brain_run* run, roaming* state, foe_range pause);

/// Of those whom it sees; or null.
const memory* foe_roaming_nearest_player(const agent* self);

/// The exit of a task whose state starts with a `roaming`.
void foe_roaming_exit(brain_run* run, const void* settings, void* state, exit_reason reason);
