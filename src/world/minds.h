// Running each agent's brain.
#pragma once

#include "nodes/agent.h"
#include "world/world.h"

static inline uint8_t* world_mind(const foe_world* world, uint32_t slot)
{
    return world->minds + (size_t)slot * world->def.catalogue->brain_memory_size;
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
