#include "motion/provided.h"

#include "motion/walking.h"

enum { BODIES_PER_JOB = 128 };

/// How often, and how many metres ahead, one who follows a path checks that there is still ground along it.
#define LOOK_PERIOD (250 * MILLISECOND)
#define LOOK_DISTANCE 2.0F

static uint32_t slot_of_stride(const stride* self)
{
    return id_slot(self->request.actor);
}

static foe_nav_request request_towards(const motion* self, uint32_t slot, vec3 to)
{
    return nav_request(self->actors->navigators[slot], self->actors->bodies[slot].ground.at, to);
}

static bool is_on_its_way(const motion* self, uint32_t slot)
{
    const body* own = &self->actors->bodies[slot];
    return mover_has_path(&self->movers[slot]) && own->ground.polygon != 0 && !(own->flags & BODY_ON_LINK) &&
           self->actors->clocks[slot].step > 0;
}

/// One who keeps to its line comes to the very corner, and needs to ask nothing.
static bool is_rounding_a_corner(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    if (!is_on_its_way(self, slot) || moving->corner + 1 == moving->corner_count) return false;
    const body* own = &self->actors->bodies[slot];
    float sight = CORNER_SIGHT + flat_length(own->velocity) * self->actors->clocks[slot].step;
    return (moving->strayed > 0 || own->flags & BODY_MOVED_BY_GAME) &&
           flat_distance(own->ground.at, motion_corners(self, slot)[moving->corner].at) <= sight;
}

static bool gather_corner(const motion* self, uint32_t slot, stride* walk)
{
    if (!is_rounding_a_corner(self, slot)) return false;
    walk->request = request_towards(self, slot, motion_corners(self, slot)[self->movers[slot].corner + 1].at);
    return true;
}

static void round_corners(const motion* self)
{
    stride* walks = self->provider->strides;
    const slot_list* awake = &self->actors->awake;
    uint32_t count = 0;
    for (uint32_t i = 0; i < awake->count; i++) count += gather_corner(self, awake->slots[i], &walks[count]);
    while (count > 0) {
        foe_provider_take_strides(self->provider, NAV_WALK, walks, count);
        uint32_t asked = count;
        count = 0;
        for (const stride* walk = walks; walk < walks + asked; walk++) {
            if (!walk->is_clear || fabsf(walk->at.y - walk->request.to.y) >= FLOOR_GAP) continue;
            foe_walking_pass_corner(self, slot_of_stride(walk));
            count += gather_corner(self, slot_of_stride(walk), &walks[count]);
        }
    }
}

/// The crowd may have pushed it behind a wall; and nobody tells it when a door shuts, or a tile streams out.
static void watch_the_way(motion* self)
{
    stride* walks = self->provider->strides;
    const slot_list* awake = &self->actors->awake;
    uint32_t count = 0;
    for (uint32_t i = 0; i < awake->count; i++) {
        uint32_t slot = awake->slots[i];
        if (!is_on_its_way(self, slot) || self->movers[slot].is_queued ||
            actor_now(self->actors, slot) < self->provided[slot].next_look)
            continue;
        self->provided[slot].next_look = actor_now(self->actors, slot) + LOOK_PERIOD;
        vec3 here = self->actors->bodies[slot].ground.at;
        vec3 corner = motion_corners(self, slot)[self->movers[slot].corner].at;
        float distance = flat_distance(here, corner);
        vec3 ahead = distance > LOOK_DISTANCE ? vec3_lerp(here, corner, LOOK_DISTANCE / distance) : corner;
        walks[count++].request = request_towards(self, slot, ahead);
    }
    foe_provider_take_strides(self->provider, NAV_WALK, walks, count);
    for (const stride* walk = walks; walk < walks + count; walk++) {
        if (!walk->is_clear) foe_move_replan(self, slot_of_stride(walk));
    }
}

void foe_provided_look_ahead(motion* self)
{
    round_corners(self);
    watch_the_way(self);
}

typedef struct moving_stage {
    const motion* motion;
    body_mover* move;
} moving_stage;

/// Leaves a stride for each who is awake, with no actor if it has not moved. The body's position stays where it was.
static void move_some(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const moving_stage* stage = argument;
    const motion* self = stage->motion;
    for (uint32_t i = begin; i < end; i++) {
        uint32_t slot = self->actors->awake.slots[i];
        body* own = &self->actors->bodies[slot];
        foe_nav_request* request = &self->provider->strides[i].request;
        request->actor = 0;
        if (own->flags & (BODY_MOVED_BY_GAME | BODY_ON_LINK) || self->actors->clocks[slot].step == 0) continue;

        vec3 start = own->position;
        uint8_t corner = self->movers[slot].corner;
        stage->move(self, slot, self->actors->clocks[slot].step);
        if (flat_distance(start, own->position) == 0) continue;

        // Past a corner, the straight line from the start would cut it.
        bool has_turned = self->movers[slot].corner != corner;
        vec3 from = has_turned ? motion_corners(self, slot)[self->movers[slot].corner - 1].at : start;
        *request = nav_request(self->actors->navigators[slot], from, own->position);
        own->position = start;
    }
}

void foe_provided_move_bodies(const motion* self, body_mover* move)
{
    stride* slides = self->provider->strides;
    uint32_t awake = self->actors->awake.count;
    foe_parallel_for(self->jobs, awake, BODIES_PER_JOB, move_some, &(moving_stage){self, move});
    uint32_t count = 0;
    for (uint32_t i = 0; i < awake; i++) {
        if (slides[i].request.actor) slides[count++].request = slides[i].request;
    }
    foe_provider_take_strides(self->provider, NAV_SLIDE, slides, count);
    for (const stride* slide = slides; slide < slides + count; slide++) {
        body* own = &self->actors->bodies[slot_of_stride(slide)];
        float step = self->actors->clocks[slot_of_stride(slide)].step;
        own->velocity = vec3_scale(vec3_sub(slide->at, own->position), 1 / step);
        own->position = own->ground.at = slide->at;
    }
}

void foe_provided_find_ground(const motion* self, const foe_pose* poses, size_t count)
{
    const nav_provider* provider = self->provider;
    for (const foe_pose* pose = poses; pose < poses + count;) {
        uint32_t asked = 0;
        for (; pose < poses + count && asked < provider->capacity; pose++) {
            uint32_t slot = actor_slot(self->actors, pose->actor);
            if (slot == NO_SLOT) continue;
            const body* own = &self->actors->bodies[slot];
            if (own->flags & BODY_MOVED_BY_GAME && !(own->flags & BODY_ON_LINK))
                provider->requests[asked++] = nav_request(self->actors->navigators[slot], own->position, own->position);
        }
        if (asked > 0) provider->ask(provider->gate, NAV_NEAREST, provider->requests, provider->answers, asked);
        for (uint32_t i = 0; i < asked; i++) {
            const foe_nav_answer* answer = &provider->answers[i];
            self->actors->bodies[id_slot(provider->requests[i].actor)].ground =
                (nav_point){answer->point, answer->is_found ? PROVIDED_GROUND : 0};
        }
    }
}
