// The suspicion meter: how a look turns someone who is in view into someone who is detected, and back.
#pragma once

#include "sense/memories.h"

/// For one who is in view, and not yet known to be there.
void foe_suspicion_grow(const senses* self, uint32_t agent, memory* remembered, const figure* seen);

static inline void suspicion_detect(memory* remembered)
{
    remembered->suspicion = 1;
    remembered->awareness = FOE_AWARENESS_DETECTED;
    remembered->is_in_view = remembered->was_detected = true;
    remembered->seen_at = sight_stamp(remembered->sensed_at);
}

/// The agent has a clear view of that actor. Any thread may call this and the next for its own agent.
static inline void suspicion_see(const senses* self, uint32_t agent, memory* remembered, const figure* seen,
                                 bool is_foe)
{
    memory_refresh(remembered, seen, actor_now(self->actors, agent));
    remembered->is_foe = is_foe;
    if (memory_in_sight(remembered) || !is_foe || remembered->is_news ||
        seen->actor == self->perceptions[agent].target) {
        suspicion_detect(remembered);
    } else {
        foe_suspicion_grow(self, agent, remembered, seen);
    }
}

void foe_suspicion_miss(const senses* self, uint32_t agent, memory* remembered);

/// Follows a look: sends the agent after anyone who has slipped away, and finds whom it is staring at.
void foe_suspicion_review(senses* self, uint32_t agent);

/// From how far the agent can first see a body with those flags.
static inline float sight_radius_for(const sight_settings* sight, uint32_t flags)
{
    return flags & BODY_CROUCHED ? min_float(sight->crouched_radius, sight->radius) : sight->radius;
}

static inline float senses_visibility(const senses* self, uint32_t slot)
{
    const presence* shown = senses_presence(self, slot);
    return senses_settings(self, slot)->visibility * shown->visibility * shown->buffed_visibility *
           shown->volumes.visibility;
}
