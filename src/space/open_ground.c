#include "space/open_ground.h"

/// Any polygon but zero means "on the ground".
enum { EVERYWHERE = 1 };

static bool nearest(const navigator* self, vec3 point, float reach, nav_point* found)
{
    (void)self;
    (void)reach;
    *found = (nav_point){point, EVERYWHERE};
    return true;
}

static bool reachable(const navigator* self, nav_point from, nav_point to)
{
    (void)self;
    return from.polygon != 0 && to.polygon != 0;
}

static nav_point slide(const navigator* self, nav_point from, vec3 to)
{
    (void)self;
    return (nav_point){{to.x, from.at.y, to.z}, EVERYWHERE};
}

static bool walk(const navigator* self, nav_point from, vec3 to, nav_point* reached)
{
    if (reached) *reached = slide(self, from, to);
    return true;
}

static bool may_skip(const navigator* self, nav_point from, vec3 corner, vec3 next)
{
    (void)corner;
    return walk(self, from, next, NULL);
}

static uint32_t walls(const navigator* self, nav_point from, float radius, nav_wall* found, uint32_t capacity)
{
    (void)self;
    (void)from;
    (void)radius;
    (void)found;
    (void)capacity;
    return 0;
}

static uint32_t path_cost(const navigator* self, nav_point from, vec3 goal)
{
    (void)self;
    (void)from;
    (void)goal;
    return 1;
}

static nav_path find_path(const navigator* self, void* scratch, nav_point from, vec3 goal, nav_point* corners,
                          uint32_t capacity)
{
    (void)self;
    (void)scratch;
    nav_point end = {goal, EVERYWHERE};
    if (capacity > 0) corners[0] = end;
    return (nav_path){FOE_PATH_COMPLETE, vec3_distance(from.at, goal), end, capacity > 0, capacity == 0, NULL};
}

const navigator* foe_open_ground(void)
{
    static const navigator_methods methods = {nearest, reachable, slide, walk, may_skip, walls, path_cost, find_path};
    static const navigator open_ground = {.methods = &methods};
    return &open_ground;
}
