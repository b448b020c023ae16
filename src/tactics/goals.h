// The goal that a script has given an agent. It overrides the agent's duty, which is still there when it ends.
#pragma once

#include "tactics/duties.h"

extern const char* const foe_goal_words[];

/// Of `wanted`, it reads `kind`, `other`, `position` and `radius`. The caller sees to any order.
void foe_goal_set(duties* self, uint32_t slot, const duty_goal* wanted, word reason);

/// Does nothing if it has none.
void foe_goal_end(duties* self, uint32_t slot, word reason);

/// Before it chooses a target: ends a goal that is over, and tells it where the one whom it attacks is.
void foe_goal_review(duties* self, uint32_t slot);

/// The only one whom it may fight, or null.
static inline foe_actor goal_quarry(const duties* self, uint32_t slot)
{
    return duty_goal_of(self, slot)->kind == FOE_GOAL_ATTACK ? duty_goal_of(self, slot)->other : 0;
}
