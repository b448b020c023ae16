// The suspicion meter: how a look turns someone who is in view into someone who is detected, and back.
#pragma once

#include "sense/senses.h"

/// The agent has a clear view of `other`. Any thread may call these two for its own agent.
void foe_suspicion_see(const senses* self, uint32_t agent, memory* remembered, uint32_t other);
void foe_suspicion_miss(const senses* self, uint32_t agent, memory* remembered);

/// Follows a look: sends the agent after anyone who has slipped away, and finds whom it is staring at.
void foe_suspicion_review(senses* self, uint32_t agent);

/// From how far the agent can first see `other`.
static inline float sight_radius_for(const sight_settings* sight, const body* other)
{
    return other->flags & BODY_CROUCHED ? min_float(sight->crouched_radius, sight->radius) : sight->radius;
}

static inline float senses_visibility(const senses* self, uint32_t slot)
{
    const presence* shown = &self->presences[slot];
    return senses_settings(self, slot)->visibility * shown->visibility * shown->buffed_visibility *
           shown->volumes.visibility;
}
