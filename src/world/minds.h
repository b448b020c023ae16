// Running each agent's brain.
#pragma once

#include "nodes/agent.h"
#include "world/world.h"

/// Bytes. The stock melee brain fits, as hordes have it.
enum { SHORT_MIND = 112 };

static inline bool is_long_mind(const brain* of)
{
    return of && foe_brain_memory_size(of) > SHORT_MIND;
}

static inline uint8_t* world_mind(const foe_world* world, uint32_t slot)
{
    return is_long_mind(world->brains[slot]) ? sparse_edit(world->long_minds, slot)
                                             : world->minds + (size_t)slot * SHORT_MIND;
}

/// An actor's turn in the executor. It points into itself, so it cannot be copied once it has begun.
typedef struct mind_session {
    agent host;
    brain_run run;
} mind_session;

/// `run.brain` is null if the actor has no brain.
void foe_minds_begin(foe_world* world, uint32_t slot, mind_session* session);

/// The queries' `appraise`.
float foe_minds_appraise_point(void* gate, uint32_t slot, const appraisal* terms, vec3 point);

/// For a new actor, or one that starts its life again.
void foe_minds_reset(foe_world* world, uint32_t slot);

/// Follows the look of this step's thinkers.
void foe_minds_try_own_senses(foe_world* world);

/// One think for each of this step's thinkers, in slot order.
void foe_minds_think(foe_world* world);

/// Exits whatever the agent's brain is running, and takes it out of any line. It starts again at its next think.
void foe_minds_interrupt(foe_world* world, uint32_t slot);

/// Tells its brain, and wakes it if the brain cares.
void foe_minds_send(foe_world* world, uint32_t slot, const foe_brain_event* event);

/// Leaves an actor that has just lost its brain with no target and no memories.
void foe_minds_vacate(foe_world* world, uint32_t slot);

/// Before it is given that brain. False if memory ran out.
bool foe_minds_make_room(const foe_world* world, uint32_t slot, const brain* next);
