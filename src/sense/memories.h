// Remembering and forgetting actors, and leads. These raise events, so only the stepping thread calls them.
#pragma once

#include "sense/senses.h"

/// Null if the agent does not remember that actor in its present life. Any thread may ask.
memory* foe_memories_find(const senses* self, uint32_t agent, uint32_t other);

/// Records that `other` is where it now is. Any thread may.
void foe_memory_refresh(const senses* self, memory* remembered, uint32_t agent, uint32_t other);

/// Finds or makes the memory, and refreshes it. With no room, the memory that matters least gives way: the one
/// unseen for longest, or else the farthest, but never the target. Null if the newcomer matters less than all.
memory* foe_memories_note(senses* self, uint32_t agent, uint32_t other);

/// Raises an event for each change of awareness, and forgets those who are gone or have been unseen for too long.
void foe_memories_review(senses* self, uint32_t agent);

/// Forgets everyone who is out of sight, but for the target.
void foe_memories_forget_lost(senses* self, uint32_t agent);

/// Forgets everything. The agent has no target.
void foe_memories_wipe(senses* self, uint32_t agent);

/// Gives the agent somewhere to look into. If it is already searching, the search moves there and starts again.
void foe_lead_give(senses* self, uint32_t agent, lead_kind kind, vec3 place);

/// The agent is at its lead, or as near as it can get, and its search time starts.
void foe_lead_reach(senses* self, uint32_t agent);

void foe_lead_drop(senses* self, uint32_t agent);

/// Acts on a sign of `source`, which may be NO_SLOT, at `place`, as a sense's response says.
void foe_senses_respond(senses* self, uint32_t agent, sense_response response, uint32_t source, vec3 place);

/// The refresh that it has just had was by sight.
static inline void memory_see(memory* remembered)
{
    remembered->awareness = FOE_DETECTED;
    remembered->seen_at = remembered->sensed_at;
}
