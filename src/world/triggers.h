// Trigger rules, which turn a telegraph or a hit into a reaction.
#pragma once

#include "defs/conduct.h"

#include <foeman/hits.h>

STATE_BEGIN
typedef struct trigger_state {
    micros due_at;  ///< When its waiting reaction starts.
    micros over_at; ///< When that is given up, if its user has not been able to act.
    foe_actor attacker;
    foe_name ability; ///< That reaction, or zero.
    int32_t priority;
    micros ready_at[MOST_TRIGGERS];
} trigger_state;
STATE_END

void foe_triggers_init(foe_world* world);

/// Lets agents answer the telegraphs that are queued, and empties the queue.
void foe_triggers_answer_telegraphs(foe_world* world);

void foe_triggers_feel_hit(foe_world* world, uint32_t slot, const foe_hit* result);

/// Before a think: starts the agent's reaction if it is due. Returns when it next needs to be asked.
micros foe_triggers_react(foe_world* world, uint32_t slot);
