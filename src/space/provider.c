#include "space/provider.h"

#include "space/open_ground.h"

/// What a path is taken to cost the game, in the budget's units for each metre, and at most.
#define COST_OF_A_METRE 2.0F
#define DEAREST_PATH 2000.0F

#define AT_THE_CORNER 0.005F // Metres.

/// Room for the start, for the far end of a link, and for those that are passed while the answer is on its way.
enum { SPARE_CORNERS = 6 };

void foe_provider_init(nav_provider* self, state_table* table, uint32_t actor_capacity, uint32_t path_corners)
{
    uint32_t count = self->capacity = actor_capacity;
    self->corner_capacity = path_corners + SPARE_CORNERS;
    self->requests = foe_state_add_cache(table, "space.nav_requests", sizeof(foe_nav_request), count);
    self->answers = foe_state_add_cache(table, "space.nav_answers", sizeof(foe_nav_answer), count);
    self->strides = foe_state_add_cache(table, "space.strides", sizeof(stride), count);
    self->path_requests = foe_state_add_cache(table, "space.path_requests", sizeof(foe_nav_request), count);
    self->paths = foe_state_add_cache(table, "space.path_answers", sizeof(foe_path_answer), count);
    self->corners = foe_state_add_cache(table, "space.path_corners", sizeof(foe_corner) * self->corner_capacity, count);
    self->navigators = foe_state_add_cache(table, "space.provided_navigators", sizeof(navigator), count);
}

static bool can_ask(const navigator* self)
{
    return !*((const nav_provider*)self->data)->is_in_parallel_stage;
}

static foe_nav_answer ask(const navigator* self, nav_question question, foe_nav_request request)
{
    const nav_provider* provider = self->data;
    foe_nav_answer answer;
    provider->ask(provider->gate, question, &request, &answer, 1);
    return answer;
}

static bool nearest(const navigator* self, vec3 point, float reach, nav_point* found)
{
    foe_nav_request request = nav_request(self, point, point);
    request.reach = reach;
    foe_nav_answer answer = can_ask(self) ? ask(self, NAV_NEAREST, request) : (foe_nav_answer){point, .is_found = true};
    if (answer.is_found) *found = (nav_point){answer.point, PROVIDED_GROUND};
    return answer.is_found;
}

static bool reachable(const navigator* self, nav_point from, nav_point to)
{
    if (from.polygon == 0 || to.polygon == 0) return false;
    if (!can_ask(self) || !((const nav_provider*)self->data)->offers[NAV_REACHABLE]) return true;
    return ask(self, NAV_REACHABLE, nav_request(self, from.at, to.at)).is_found;
}

static bool take_stride(const navigator* self, nav_question question, nav_point* point, vec3 to)
{
    if (point->polygon == 0) return false;
    stride step = {.request = nav_request(self, point->at, to), .at = {to.x, point->at.y, to.z}, .is_clear = true};
    if (can_ask(self)) foe_provider_take_strides(self->data, question, &step, 1);
    point->at = step.at;
    return step.is_clear;
}

static nav_point slide(const navigator* self, nav_point from, vec3 to)
{
    take_stride(self, NAV_SLIDE, &from, to);
    return from;
}

static bool walk(const navigator* self, nav_point from, vec3 to, nav_point* reached)
{
    bool is_clear = take_stride(self, NAV_WALK, &from, to);
    if (reached) *reached = from;
    return is_clear;
}

static bool may_skip(const navigator* self, nav_point from, vec3 corner, vec3 next)
{
    (void)self, (void)next;
    return flat_distance(from.at, corner) <= AT_THE_CORNER;
}

static uint32_t walls(const navigator* self, nav_point from, float radius, nav_wall* found, uint32_t capacity)
{
    return foe_open_ground()->methods->walls(self, from, radius, found, capacity);
}

static uint32_t path_cost(const navigator* self, nav_point from, vec3 goal)
{
    (void)self;
    return 1 + (uint32_t)min_float(COST_OF_A_METRE * vec3_distance(from.at, goal), DEAREST_PATH);
}

void foe_provider_find_paths(const nav_provider* self, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        self->paths[i] = (foe_path_answer){.corners = &self->corners[(size_t)i * self->corner_capacity],
                                           .capacity = (int)self->corner_capacity};
    }
    if (count > 0) self->ask_paths(self->gate, self->path_requests, self->paths, count);
}

/// For one who cannot wait. A path that is pending is taken to be straight.
static nav_path find_path(const navigator* self, void* scratch, nav_point from, vec3 goal, nav_point* corners,
                          uint32_t capacity)
{
    const nav_provider* provider = self->data;
    if (can_ask(self)) {
        provider->path_requests[0] = nav_request(self, from.at, goal);
        foe_provider_find_paths(provider, 1);
        const foe_corner* link = NULL;
        if (provider->paths->status == FOE_PATH_NONE) return (nav_path){.status = FOE_PATH_NONE};
        if (provider->paths->status != FOE_PATH_PENDING)
            return foe_provider_read_path(provider->path_requests, provider->paths, from.at, corners, capacity, &link);
    }
    return foe_open_ground()->methods->find_path(self, scratch, from, goal, corners, capacity);
}

navigator foe_provider_navigator(const nav_provider* self, foe_actor asker, foe_body_size body)
{
    static const navigator_methods methods = {nearest, reachable, slide, walk, may_skip, walls, path_cost, find_path};
    return (navigator){&methods, self, .asker = asker, .body = body};
}
