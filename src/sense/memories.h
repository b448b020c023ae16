// Remembering and forgetting actors. These raise events, so only the stepping thread calls them, unless they say
// otherwise.
#pragma once

#include "sense/senses.h"

typedef enum arrival { ARRIVAL_SEEN, ARRIVAL_HEARD, ARRIVAL_FELT } arrival;

/// Null if the agent does not remember that actor in its present life. Any thread may ask.
memory* foe_memories_find(const senses* self, uint32_t agent, uint32_t other);

/// Records that the actor is as it now looks.
static inline void memory_refresh(memory* remembered, const figure* seen, micros now)
{
    remembered->sensed_at = now;
    remembered->position = seen->position;
    remembered->looks = seen->looks;
}

/// Makes a memory of a stranger who is seen, in a place that is free. Null if none is. Any thread may, for its own
/// agent.
memory* foe_memories_admit_quietly(const senses* self, uint32_t agent, uint32_t other);

/// Whether that stranger would displace a memory. Any thread may ask.
bool foe_memories_would_displace(const senses* self, uint32_t agent, uint32_t other);

/// Finds the memory, or makes one, as unknown, at `place`. With no room, the memory that matters least gives way, but
/// never the target's. Null if the newcomer matters less than all, which one who was felt never does.
memory* foe_memories_admit(senses* self, uint32_t agent, uint32_t other, vec3 place, arrival how);

/// How long until it is forgotten, if it is not sensed again.
micros foe_memory_time_left(const senses* self, uint32_t agent, const memory* remembered);

/// Follows a look, on any thread: lets threat decay, and says whether there is anything for a review to do.
bool foe_memories_age(const senses* self, uint32_t agent);

/// Raises an event for each change of awareness, and forgets those who are gone or have been unseen for too long.
void foe_memories_review(senses* self, uint32_t agent);

/// Forgets every foe whom it has lost, but for the target.
void foe_memories_forget_lost(senses* self, uint32_t agent);

/// Forgets everything. The agent has no target.
void foe_memories_wipe(senses* self, uint32_t agent);
