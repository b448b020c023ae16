// A long, messy fight that uses every system and every command, for tests of what must hold whatever happens.
#pragma once

#include "world/scene.h"

enum { BRAWLERS = 180, BRAWL_STEPS = 450 };

typedef struct brawl {
    scene scene;
    foe_actor actors[BRAWLERS];
} brawl;

/// Enough agents that every parallel stage is shared between threads.
brawl open_brawl(uint64_t seed, void (*adjust)(foe_world_def* def));

/// Does something to somebody, decided by the seed and the step alone, and then steps.
void brawl_step(brawl* self, int step_number);
