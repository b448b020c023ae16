// Remembering and forgetting actors. These raise events, so only the stepping thread calls them, unless they say
// otherwise.
#pragma once

#include "sense/senses.h"

typedef enum arrival { ARRIVAL_SEEN, ARRIVAL_HEARD, ARRIVAL_FELT } arrival;

/// Null if the agent does not remember that actor in its present life. Any thread may ask.
memory* foe_memories_find(const senses* self, uint32_t agent, uint32_t other);

/// Records that `other` is where it now is. Any thread may.
void foe_memory_refresh(const senses* self, memory* remembered, uint32_t agent, uint32_t other);

/// Finds the memory, or makes one, as unknown, at `place`. With no room, the memory that matters least gives way, but
/// never the target's. Null if the newcomer matters less than all, which one who was felt never does.
memory* foe_memories_admit(senses* self, uint32_t agent, uint32_t other, vec3 place, arrival how);

/// How long until it is forgotten, if it is not sensed again.
micros foe_memory_time_left(const senses* self, uint32_t agent, const memory* remembered);

/// Follows a look: raises an event for each change of awareness, lets threat decay, and forgets those who are gone or
/// have been unseen for too long.
void foe_memories_review(senses* self, uint32_t agent);

/// Forgets every foe whom it has lost, but for the target.
void foe_memories_forget_lost(senses* self, uint32_t agent);

/// Forgets everything. The agent has no target.
void foe_memories_wipe(senses* self, uint32_t agent);
