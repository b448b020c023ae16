// Blockers and links, for the tests of each.
#pragma once

#include "scene.h"

/// A wall across the floor at x = 50, with a doorway from z = 49 to 51.
#define WALL_WITH_DOORWAY                                                                                              \
    {{49.5F, 0, 0}, {50.5F, 3, 49}},                                                                                   \
    {                                                                                                                  \
        {49.5F, 0, 51},                                                                                                \
        {                                                                                                              \
            50.5F, 3, 100                                                                                              \
        }                                                                                                              \
    }

#define WALKER "types: {walker: {extends: watcher, combat: {movement: free}}}\n"

static inline foe_blocker_def blocker_at(float x, float z, float half_x, float half_z)
{
    foe_blocker_def def;
    foe_blocker_def_init(&def, sizeof def);
    def.area = (foe_area){.centre = {x, 1.4F, z}, .half_size = {half_x, 1.5F, half_z}};
    return def;
}

static inline foe_blocker add_blocker(scene* s, foe_blocker_def def)
{
    foe_blocker made = 0;
    assert_ok(foe_blocker_create(s->world, &def, &made));
    return made;
}

static inline foe_link_def link_between(foe_link_kind kind, foe_vec3 from, foe_vec3 to)
{
    foe_link_def def;
    foe_link_def_init(&def, sizeof def);
    def.kind = kind;
    def.from = from;
    def.to = to;
    return def;
}

static inline foe_link add_link(scene* s, foe_link_def def)
{
    foe_link made = 0;
    assert_ok(foe_link_create(s->world, &def, &made));
    return made;
}

/// Orders it there, and says how that ended.
static inline foe_move_status go(scene* s, foe_actor actor, float x, float y, float z)
{
    assert_ok(foe_actor_move_to(s->world, actor, (foe_vec3){x, y, z}, 6));
    return run_until(s, FOE_EVENT_MOVE, actor, 120).move.status;
}

/// Of the path that it would take.
static inline float path_length(scene* s, foe_actor actor, float x, float z)
{
    order_to(s, actor, x, z, 0.001F);
    step(s);
    float length = intent(s, actor).distance_left;
    assert_ok(foe_actor_cancel_order(s->world, actor));
    return length;
}
