// A step of walking is two parallel passes. The first decides every velocity from where all bodies are; the second
// moves them. So no body sees another half-way through a step, and the order of bodies does not matter.
//
// A path is only its corners. A body heads for one, and takes the next as soon as it could walk straight to that.
// When the crowd has moved it off its line, it checks that its corner is still in plain walk, and if not asks again.
#include "motion/walking.h"

#include "motion/avoidance.h"
#include "motion/bypass.h"
#include "motion/facing.h"
#include "motion/provided.h"
#include "motion/traffic.h"

enum { BODIES_PER_JOB = 128, PREFETCHED = WALKERS_AT_ONCE };

#define STRAY_CHECK 0.25F   // Seconds.
#define REAL_PROGRESS 0.3F  // Metres.
#define EXACT_ARRIVAL 0.01F // Metres.
#define LOOSE_ARRIVAL 0.2F  // For a body that the game moves, which may have inertia.

#define STALLED_SHARE 0.25F

/// How fast its patience is spent while it goes round something, waits in traffic, or finds its place taken.
#define SKIRTING_SHARE 0.4F
#define TRAFFIC_SHARE 0.33F
#define REGAINING_SHARE 0.1F
#define CROWDED_OUT_SHARE 3.0F

/// Seconds without progress after which it looks for a way round, and how often it does before it gives up.
#define BYPASS_AFTER 0.5F
enum { MOST_BYPASSES = 3 };

/// How far one who was ordered to stay somewhere can be pushed before it goes back; and how far, if it made room.
#define DISPLACED 0.75F
#define OUT_OF_PLACE 0.05F

static bool is_in_plain_walk(const navigator* ways, nav_point from, nav_point to)
{
    nav_point reached;
    return ways->methods->walk(ways, from, to.at, &reached) && fabsf(reached.at.y - to.at.y) < FLOOR_GAP;
}

static void pass_corner(mover* moving, const nav_point* corners)
{
    float leg = vec3_distance(corners[moving->corner].at, corners[moving->corner + 1].at);
    bool is_last = ++moving->corner + 1 == moving->corner_count && !moving->is_cut_short && !moving->ends_at_link;
    moving->length_beyond = is_last ? 0 : max_float(moving->length_beyond - leg, 0);
    moving->bypass_tries = 0;
}

static bool is_on_last_leg(const mover* moving)
{
    return moving->corner + 1 == moving->corner_count && !moving->is_cut_short && !moving->ends_at_link;
}

/// Ends the move if the body is there. A move that waits for a new path is not at its end, only at its old one's.
static inline bool check_arrival(const motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    const body* own = &self->actors->bodies[slot];
    if (!is_on_last_leg(moving) || moving->is_queued) return false;

    float least = own->flags & BODY_MOVED_BY_GAME ? LOOSE_ARRIVAL : EXACT_ARRIVAL;
    float within = max_float(moving->is_partial ? 0 : moving->within, least);
    if (plan_distance_squared(own->ground.at, moving->end) > square(within)) return false;
    if (fabsf(own->ground.at.y - moving->end.y) > FLOOR_GAP + within) return false;
    mover_end(moving, moving->is_partial ? FOE_MOVE_PARTIAL : FOE_MOVE_ARRIVED);
    return true;
}

/// The velocity that would follow the path if nobody were in the way, and how far that holds.
static vec3 follow(const motion* self, uint32_t slot, float* horizon)
{
    mover* moving = &self->movers[slot];
    const body* own = &self->actors->bodies[slot];
    const nav_point* corners = motion_corners(self, slot);
    if (own->ground.polygon == 0) {
        mover_end(moving, FOE_MOVE_NO_PATH);
        return (vec3){0};
    }

    while (moving->corner + 1 < moving->corner_count) {
        float distance = flat_distance(own->ground.at, corners[moving->corner].at);
        if (distance > CORNER_SIGHT && moving->strayed == 0) break;
        const navigator* ways = self->actors->navigators[slot];
        if (distance > 1e-6F &&
            !ways->methods->may_skip(ways, own->ground, corners[moving->corner].at, corners[moving->corner + 1].at))
            break;
        pass_corner(moving, corners);
    }
    if (check_arrival(self, slot)) return (vec3){0};

    if (moving->stalled >= BYPASS_AFTER && !moving->has_sought_bypass && moving->bypass_tries < MOST_BYPASSES) {
        moving->has_sought_bypass = true;
        moving->bypass_tries++;
        foe_bypass_seek(self, slot);
    }

    vec3 next = corners[moving->corner].at;
    vec3 aside;
    bool is_bypassing = moving->bypass_left > 0 && foe_bypass_next(self, slot, &aside);
    vec3 offset = flat(vec3_sub(is_bypassing ? aside : next, own->position));
    float distance = flat_length(offset);
    float speed = motion_speed(self, slot);
    bool must_stop = is_bypassing || moving->corner + 1 == moving->corner_count;
    if (must_stop) speed = min_float(speed, distance / self->actors->clocks[slot].step);
    *horizon = must_stop ? distance : distance + moving->length_beyond;
    return distance > 1e-6F ? vec3_scale(offset, speed / distance) : (vec3){0};
}

static bool is_following(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    return mover_has_path(moving) && !moving->claim.owns_legs && !moving->awaits_link &&
           !actor_is(self->actors, slot, BODY_REELING);
}

/// A dash never passes its destination, however long the step.
static vec3 claimed_velocity(const motion* self, uint32_t slot)
{
    const body_claim* claim = &self->movers[slot].claim;
    float speed_squared = flat_dot(claim->velocity, claim->velocity);
    if (!claim->is_dashing || speed_squared == 0) return claim->velocity;
    float time_left =
        flat_dot(vec3_sub(claim->destination, self->actors->bodies[slot].position), claim->velocity) / speed_squared;
    return vec3_scale(claim->velocity, clamp(time_left / self->actors->clocks[slot].step, 0, 1));
}

/// False if the body has nothing to decide.
static inline bool set_out(const motion* self, uint32_t slot, walker* wish)
{
    const body* own = &self->actors->bodies[slot];
    steering* steered = &self->steerings[slot];
    self->is_hindered[slot] = false;
    if (own->flags & BODY_ON_LINK) return false;
    if (own->flags & BODY_DEAD || self->actors->clocks[slot].step == 0) {
        // A step of no length changes nothing, but hit-stop stops the body.
        if (own->flags & BODY_DEAD || self->actors->clocks[slot].scale == 0) {
            steered->velocity = (vec3){0};
            steered->facing = own->facing;
        }
        return false;
    }

    wish->slot = slot;
    wish->horizon = 0;
    wish->wanted = is_following(self, slot) ? follow(self, slot, &wish->horizon) : claimed_velocity(self, slot);
    return true;
}

static void decide(const motion* self, walkers* batch)
{
    foe_facing_turn_all(self, batch);
    foe_avoid(self, batch);
    EACH_WALKER (each, batch) {
        self->steerings[each->slot].velocity = each->velocity;
        self->is_hindered[each->slot] = (each->velocity.x != each->wanted.x) | (each->velocity.z != each->wanted.z) |
                                        (self->movers[each->slot].bypass_left > 0);
    }
}

/// An unhindered body keeps exactly to its path, and spends what is left of a step beyond a corner on the next leg.
static nav_point walk_path(const motion* self, uint32_t slot, float distance)
{
    mover* moving = &self->movers[slot];
    const navigator* ways = self->actors->navigators[slot];
    const nav_point* corners = motion_corners(self, slot);
    nav_point at = self->actors->bodies[slot].ground;
    for (;;) {
        vec3 corner = corners[moving->corner].at;
        float leg = flat_distance(at.at, corner);
        if (leg > distance) return ways->methods->slide(ways, at, vec3_lerp(at.at, corner, distance / leg));

        at = ways->methods->slide(ways, at, corner);
        if (moving->corner + 1 == moving->corner_count || flat_distance(at.at, corner) > EXACT_ARRIVAL) return at;
        distance -= leg;
        pass_corner(moving, corners);
    }
}

static void move_body(const motion* self, uint32_t slot, float step)
{
    body* own = &self->actors->bodies[slot];
    const steering* steered = &self->steerings[slot];
    own->facing = steered->facing;
    own->velocity = (vec3){0};
    if (steered->velocity.x == 0 && steered->velocity.z == 0) return;

    const navigator* ways = self->actors->navigators[slot];
    if (is_following(self, slot) && !self->is_hindered[slot]) {
        own->ground = walk_path(self, slot, flat_length(steered->velocity) * step);
    } else {
        own->ground = ways->methods->slide(ways, own->ground, vec3_along(own->position, steered->velocity, step));
    }
    own->velocity = vec3_scale(vec3_sub(own->ground.at, own->position), 1 / step);
    own->position = own->ground.at;
}

static float impatience(const motion* self, uint32_t slot, float gained)
{
    const mover* moving = &self->movers[slot];
    float speed = motion_speed(self, slot);
    if (self->traffic[slot].is_crowded_out) return CROWDED_OUT_SHARE;
    // It is making up the ground that it gave.
    if (self->traffic[slot].has_made_room && moving->progress < 0 && gained > 0.5F * speed) return REGAINING_SHARE;
    if (self->traffic[slot].is_in_traffic && !is_footwork(moving)) return TRAFFIC_SHARE;

    // Going steadily round something is not being stuck, though it may come to that.
    bool is_skirting = moving->side != 0 && !moving->has_turned_back &&
                       flat_length(self->actors->bodies[slot].velocity) > 0.5F * speed;
    return is_skirting ? SKIRTING_SHARE : 1;
}

static void watch_progress(const motion* self, uint32_t slot, float gained, float step)
{
    mover* moving = &self->movers[slot];
    const body* own = &self->actors->bodies[slot];
    float speed = motion_speed(self, slot);

    moving->length_left =
        vec3_distance(own->ground.at, motion_corners(self, slot)[moving->corner].at) + moving->length_beyond;
    moving->progress += gained * step;
    moving->stalled += impatience(self, slot, gained) * step;
    if (moving->progress >= min_float(REAL_PROGRESS, 0.25F * speed * moving->patience) && speed > 0) {
        moving->progress = moving->stalled = 0;
        moving->has_turned_back = moving->has_sought_bypass = false;
    } else if (moving->stalled >= moving->patience) {
        mover_end(moving, FOE_MOVE_BLOCKED);
        return;
    }

    bool is_off_line = self->is_hindered[slot] | ((own->flags & BODY_MOVED_BY_GAME) != 0) | (gained < 0.5F * speed);
    moving->strayed += (float)(is_off_line | (moving->strayed > 0)) * step;
    if (moving->strayed >= STRAY_CHECK) {
        moving->strayed = 0;
        nav_point corner = motion_corners(self, slot)[moving->corner];
        const navigator* ways = self->actors->navigators[slot];
        moving->needs_path = !is_in_plain_walk(ways, own->ground, corner);
        if (moving->bypass_left > 0 &&
            !ways->methods->walk(ways, own->ground, motion_bypass(self, slot)->points[moving->bypass_left - 1], NULL))
            moving->bypass_left = 0;
    }
    if (moving->is_cut_short && moving->corner + 1 == moving->corner_count) moving->needs_path = true;
}

static vec3 next_point(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    return moving->bypass_left > 0 ? motion_bypass(self, slot)->points[moving->bypass_left - 1]
                                   : motion_corners(self, slot)[moving->corner].at;
}

/// For a steered body it is exact, or shuffling from side to side near the point would add up to progress. One that is
/// not steered may have gone past the point in this step.
static float closing_speed(const body* own, vec3 from, vec3 point, bool was_steered, float step)
{
    if (was_steered) return (flat_distance(from, point) - flat_distance(own->position, point)) / step;
    return flat_dot(own->velocity, flat_direction(from, point, (vec3){0}));
}

/// One body's step, between making it and judging it.
typedef struct progress {
    uint32_t slot;
    vec3 from, next;
    bool was_following, is_moved_here;
} progress;

/// False if there is nothing to judge.
static inline bool take_step(const motion* self, uint32_t slot, progress* made)
{
    body* own = &self->actors->bodies[slot];
    float step = self->actors->clocks[slot].step;
    bool is_ours = !(own->flags & BODY_MOVED_BY_GAME);
    if (step == 0) {
        if (is_ours && self->actors->clocks[slot].scale == 0) own->velocity = (vec3){0};
        return false;
    }
    if (own->flags & BODY_ON_LINK) {
        self->traffic[slot] = (traffic){0};
        self->signals[slot] = (traffic_signal){0};
        return false;
    }

    made->slot = slot;
    made->was_following = is_following(self, slot);
    made->from = own->position;
    made->next = made->was_following ? next_point(self, slot) : own->position;
    made->is_moved_here = is_ours && !self->provider;
    if (made->is_moved_here) move_body(self, slot, step);
    return true;
}

static inline void judge_step(const motion* self, const progress* made)
{
    uint32_t slot = made->slot;
    float step = self->actors->clocks[slot].step;
    bool was_steered = self->is_hindered[slot] && made->is_moved_here;
    float gained =
        made->was_following ? closing_speed(&self->actors->bodies[slot], made->from, made->next, was_steered, step) : 0;
    bool is_held_up = made->was_following & (gained < STALLED_SHARE * motion_speed(self, slot));
    foe_avoid_ease(self, slot, is_held_up);
    foe_traffic_signal(self, slot, is_held_up);
    if (made->was_following && !check_arrival(self, slot)) watch_progress(self, slot, gained, step);
}

static uint32_t batch_end(uint32_t begin, uint32_t end)
{
    return end - begin > WALKERS_AT_ONCE ? begin + WALKERS_AT_ONCE : end;
}

/// Walking reads these in bursts, which the processor does not take for a stream.
static inline void prefetch_walker(const motion* self, uint32_t slot)
{
    prefetch_line(&self->actors->bodies[slot]);
    PREFETCH(self->movers[slot]);
    prefetch_line(&self->traffic[slot]);
    prefetch_line(&self->only_corners[slot]);
}

static void decide_all(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const motion* self = argument;
    const uint32_t* slots = self->actors->awake.slots;
    walkers batch;
    for (uint32_t i = begin; i < end;) {
        batch.count = 0;
        for (uint32_t last = batch_end(i, end); i < last; i++) {
            if (i + PREFETCHED < end) prefetch_walker(self, slots[i + PREFETCHED]);
            batch.count += set_out(self, slots[i], &batch.of[batch.count]);
        }
        decide(self, &batch);
    }
}

/// A worker cannot make room for a bypass, so that is done in the step before it may seek one.
static inline bool expects_bypass(const mover* moving)
{
    return (moving->stalled >= BYPASS_AFTER) | (moving->bypass_left > 0);
}

static void advance_all(void* argument, uint32_t begin, uint32_t end, int worker)
{
    (void)worker;
    const motion* self = argument;
    const uint32_t* slots = self->actors->awake.slots;
    for (uint32_t first = begin; first < end; first = batch_end(first, end)) {
        progress made[WALKERS_AT_ONCE];
        uint32_t count = 0;
        for (uint32_t i = first; i < batch_end(first, end); i++) {
            if (i + PREFETCHED < end) prefetch_walker(self, slots[i + PREFETCHED]);
            count += take_step(self, slots[i], &made[count]);
        }
        for (uint32_t i = 0; i < count; i++) judge_step(self, &made[i]);
        for (uint32_t i = first; i < batch_end(first, end); i++) {
            const mover* moving = &self->movers[slots[i]];
            self->has_news[i] = moving->has_ended | moving->needs_path | moving->is_ordered |
                                (expects_bypass(moving) != (self->bypasses->rows[slots[i]] != 0));
        }
    }
}

static void keep_post(motion* self, uint32_t slot)
{
    mover* moving = &self->movers[slot];
    traffic* turn = &self->traffic[slot];
    // A body that the game moves may be elsewhere because the game wants it so.
    if (turn->pause > 0 || (actor_is(self->actors, slot, BODY_FIRM | BODY_MOVED_BY_GAME) && !turn->has_made_room))
        return;
    float distance = flat_distance(self->actors->bodies[slot].position, moving->end);
    float allowed = turn->has_made_room ? OUT_OF_PLACE : DISPLACED;
    turn->has_made_room = false;
    if (distance <= allowed) return;
    foe_move_order(self, slot, &(move_request){moving->goal, (foe_gait)moving->gait, .speed = moving->speed});
    moving->is_returning = true;
}

void foe_walking_step(motion* self)
{
    const slot_list* awake = &self->actors->awake;
    foe_actors_index_crowd(self->actors);
    if (self->provider) foe_provided_look_ahead(self);
    foe_parallel_for(self->jobs, awake->count, BODIES_PER_JOB, decide_all, self);
    if (self->provider) foe_provided_move_bodies(self, move_body);
    foe_parallel_for(self->jobs, awake->count, BODIES_PER_JOB * 2, advance_all, self);

    for (uint32_t i = 0; i < awake->count; i++) {
        if (!self->has_news[i]) continue;
        uint32_t slot = awake->slots[i];
        mover* moving = &self->movers[slot];
        if (moving->has_ended) foe_move_announce_end(self, slot);
        if (moving->is_ordered && moving->status == FOE_MOVE_ARRIVED) keep_post(self, slot);
        if (moving->needs_path) foe_move_replan(self, slot);
        moving->needs_path = false;
        if (expects_bypass(moving)) {
            ((bypass*)sparse_edit(self->bypasses, slot))->is_expected = true;
        } else {
            foe_sparse_clear(self->bypasses, slot);
        }
    }
}

void foe_walking_place(motion* self, uint32_t slot, vec3 position, bool is_teleport)
{
    body* own = &self->actors->bodies[slot];
    const navigator* ways = self->actors->navigators[slot];
    if (own->flags & BODY_ON_LINK) {
        foe_walking_find_ground(self, slot);
        foe_move_replan(self, slot);
        return;
    }

    // Sliding from where it was is cheaper than a search, and keeps it on its own floor when it jumps.
    bool is_found = false;
    if (!is_teleport && own->ground.polygon != 0) {
        own->ground = ways->methods->slide(ways, own->ground, position);
        is_found =
            flat_distance(own->ground.at, position) < EXACT_ARRIVAL && fabsf(own->ground.at.y - position.y) < FLOOR_GAP;
    }
    if (!is_found && !ways->methods->nearest(ways, position, NAV_REACH, &own->ground)) {
        own->ground = (nav_point){.at = position};
    }
    own->position = own->flags & BODY_MOVED_BY_GAME ? position : own->ground.at;

    if (is_teleport) {
        self->movers[slot].corner = self->movers[slot].corner_count = 0;
        self->movers[slot].bypass_left = 0;
        provided_forget_request(self, slot);
        foe_move_replan(self, slot);
    }
}

void foe_walking_find_ground(motion* self, uint32_t slot)
{
    body* own = &self->actors->bodies[slot];
    const navigator* ways = self->actors->navigators[slot];
    vec3 place = own->flags & BODY_ON_LINK ? own->ground.at : own->position;
    if (!ways->methods->nearest(ways, place, NAV_REACH, &own->ground)) own->ground = (nav_point){.at = place};
    if (!(own->flags & (BODY_MOVED_BY_GAME | BODY_ON_LINK))) own->position = own->ground.at;
}

void foe_walking_pass_corner(const motion* self, uint32_t slot)
{
    pass_corner(&self->movers[slot], motion_corners(self, slot));
}
