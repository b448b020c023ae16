// Who sleeps, who is drowsy, and who is wide awake.
#pragma once

#include "space/neighbour_grid.h"

#include <foeman/world.h>

typedef struct watch {
    uint32_t is_on;         ///< State: the world's `hibernates`.
    neighbour_grid players; ///< Cache.
} watch;

void foe_hibernation_init(watch* self, state_table* table, const foe_world_def* def);

/// Wakes those whom a player has come near.
void foe_hibernation_wake(foe_world* world);

/// Puts to sleep, or makes drowsy, the idle agents who are far from every player. True if any may have fallen asleep.
bool foe_hibernation_settle(foe_world* world);

/// Wakes a sleeper whose bed no longer fits: it has been moved, or its senses or its brain have changed.
void foe_hibernation_check_bed(foe_world* world, uint32_t slot);
