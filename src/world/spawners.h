// Spawners. An actor knows which one made it, and a spawner only counts its living.
#pragma once

#include "base/clock.h"
#include "base/slots.h"

#include <foeman/places.h>

STATE_BEGIN
typedef struct spawner {
    foe_area area;
    foe_route route;
    micros interval, next_at;
    foe_vec3 facing;
    foe_name type, faction, tier;
    int32_t level;
    uint32_t flags;
    uint32_t start; ///< A foe_route_start.
    uint32_t count, max_alive, spawned, alive;
    uint32_t dice_drawn;
    uint32_t is_cleared;
    uint32_t unused;
} spawner;
STATE_END

typedef struct spawners {
    slot_pool slots;
    spawner* all;
} spawners;

void foe_spawners_init(spawners* self, state_table* table, uint32_t capacity);

/// Spawns as many as it may now.
void foe_spawner_run(foe_world* world, uint32_t index);
void foe_spawners_run_all(foe_world* world);

/// Tells its spawner or its summoner that the actor has died or been removed alive, or else has been revived.
void foe_spawners_count(foe_world* world, uint32_t slot, bool is_alive);

/// Raises the event of each spawner that has just been cleared.
void foe_spawners_report(foe_world* world);
