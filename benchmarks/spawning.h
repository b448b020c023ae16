// Spawning, for the benchmarks.
#pragma once

#include <foeman/foeman.h>

#include <stdio.h>
#include <stdlib.h>

/// On the floor, facing -X. It exits on failure.
static inline foe_actor spawn(foe_world* world, const char* type, float x, float z)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = (foe_vec3){x, 0, z};
    def.facing = (foe_vec3){-1, 0, 0};
    foe_actor actor = 0;
    if (foe_actor_spawn(world, &def, &actor) == FOE_OK) return actor;
    fprintf(stderr, "error: %s\n", foe_world_error(world));
    exit(1);
}
