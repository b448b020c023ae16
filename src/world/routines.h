// An ability's subtree: a second run of the executor, beside the agent's brain.
#pragma once

#include "base/clock.h"
#include "base/state.h"

STATE_BEGIN
typedef struct routine {
    foe_ability_run run; ///< Whose subtree its memory holds, or null. That may have ended since.
    micros wake_at;
    uint32_t ability;
    uint32_t unused;
} routine;
STATE_END

typedef struct routines {
    sparse_array* all;
    sparse_array* memories; ///< The catalogue's `routine_memory_size` bytes for each actor.
} routines;

static inline const routine* routine_of(const routines* self, uint32_t slot)
{
    return sparse_read(self->all, slot);
}

void foe_routines_init(foe_world* world);

/// Exits the subtrees of abilities that have ended, and gives each of the rest a think if it is due.
void foe_routines_think(foe_world* world);

/// Exits whatever the actor's subtree is running.
void foe_routines_interrupt(foe_world* world, uint32_t slot);

/// The subtree that the actor's memory is of, or null.
const struct brain* foe_routines_brain(const foe_world* world, uint32_t slot);

/// Null unless it has such a subtree.
uint8_t* foe_routines_memory(const foe_world* world, uint32_t slot);
