// Steering and contact treat all bodies alike, so two crowds that meet in a door would press on each other for ever.
// Right of way breaks the tie: whoever has been held up longest goes first.
//
// A junior keeps well back from a senior, which leaves the crowd loose enough to pass through, and makes room when
// the senior comes at it. While it does so it bears the senior's rank, so that those behind make room for it in turn.
// One who follows a senior takes on nearly its seniority, and so a door is passed in files, not by turns. A senior who
// gets nowhere, perhaps because the other is in a dead end, gives up its seniority.
//
// A body reads only the signals that its neighbours showed in the last step, so news travels by one body a step.
#include "motion/traffic.h"

/// How many bodies deep a push is passed on.
enum { DEEPEST_PUSH = 12, PUSHES_LEFT = 0xff };

#define FOLLOWER_LAG ((uint32_t)(20 * MILLISECOND))
#define FOOTWORK_CEILING ((uint32_t)(2 * SECOND))
#define TRAVEL_FLOOR ((uint32_t)(3 * SECOND))

#define SAME_WAY 0.5F     // The cosine of the angle within which two are going the same way.
#define COMING_AT 0.2F    // And within which one is coming at another.
#define GETTING_OUT 0.05F // And within which its own way already leads away from a push.

#define WAITING_GAP 0.45F    // Metres.
#define PUSHING_GAP 0.2F     // Metres.
#define NEAR_MISS 0.02F      // Metres.
#define GIVING_REACH 0.3F    // Metres that one who makes room asks of the next.
#define GIVING_PROBE 0.1F    // Metres.
#define SIDESTEP 0.4F        // How far it steps out of a senior's line, for each metre that it backs off.
#define SLOWEST_GIVING 0.25F // As a share of its running speed.

#define FARTHEST_CARRIED 3.0F // Metres.
#define NEARLY_THERE 4.0F     // Metres.
#define FORGETTING 0.1F       // Metres of that, each second.
#define LANE_TOLERANCE 0.01F  // Metres.
#define SLIP_LENGTH 2.5F      // How far it goes to slip past, in the two bodies' radii together.

#define PAUSE 0.5F // Seconds that it stands after making room, so as not to rush back into the gap.
#define FOOTWORK_PAUSE 0.1F
#define CLEAR_AFTER 1.0F     // Seconds out of traffic after which its seniority lapses.
#define THWARTED_FOR 1.5F    // Seconds.
#define INSISTING_AFTER 0.3F // Seconds of patience spent, after which it stops going round those who could make room.
#define HEARSAY_COST 0.02F   // Seconds added to news of progress by each who passes it on, so that it cannot circle.

/// Ranks compare as integers: by seniority, then by slot, and then a pusher above those whom it pushes.
static uint64_t rank_of(uint32_t seniority, uint32_t slot)
{
    return (uint64_t)seniority << 32 | (uint64_t)slot << 8 | DEEPEST_PUSH;
}

static uint32_t seniority_in(uint64_t rank)
{
    return (uint32_t)(rank >> 32);
}

static vec3 urge_of(const traffic_signal* shown)
{
    return (vec3){shown->urge_x, 0, shown->urge_z};
}

static traffic_role role_of(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    if (moving->claim.owns_legs || self->traffic[slot].slipping > 0 ||
        actor_is(self->actors, slot, BODY_FIRM | BODY_REELING | BODY_DEAD | BODY_SENSOR))
        return TRAFFIC_APART;
    if (moving->status == FOE_MOVE_UNDER_WAY) return TRAFFIC_WALKING;
    if (!moving->is_ordered) return TRAFFIC_APART;
    return moving->status == FOE_MOVE_ARRIVED ? TRAFFIC_POSTED : TRAFFIC_STOPPED;
}

static bool is_hostile(const actors* cast, uint32_t slot, uint32_t other)
{
    return faction_attitude(&cast->factions, &cast->bodies[slot].side, &cast->bodies[other].side) ==
           FOE_ATTITUDE_HOSTILE;
}

/// Whether there is room for only one of them where they were sent.
static bool are_rivals(const motion* self, uint32_t slot, uint32_t other)
{
    float touching = actor_size(self->actors, slot)->radius + actor_size(self->actors, other)->radius;
    return vec3_distance_squared(self->movers[slot].end, self->movers[other].end) < square(touching);
}

/// Whether right of way holds between the two. One who has a place keeps it from a rival, or they would never rest.
static inline bool has_dealings(const motion* self, uint32_t slot, uint32_t other, bool is_ahead)
{
    traffic* own = &self->traffic[slot];
    traffic_role role = self->signals[other].role;
    if (role == TRAFFIC_APART || is_hostile(self->actors, slot, other)) return false;
    if (role == TRAFFIC_WALKING && own->signal.role == TRAFFIC_WALKING) return true;
    if (!are_rivals(self, slot, other)) return role != TRAFFIC_STOPPED;
    own->is_crowded_out |= is_ahead;
    return false;
}

static void fall_in_behind(traffic* own, const traffic_signal* senior, vec3 wanted)
{
    vec3 urge = urge_of(senior);
    uint32_t seniority = seniority_in(senior->rank);
    own->is_queuing |= flat_dot(urge, wanted) > 0;
    if ((senior->rank & PUSHES_LEFT) == DEEPEST_PUSH && seniority > own->seniority + FOLLOWER_LAG &&
        flat_dot(urge, wanted) > SAME_WAY * sqrtf(flat_dot(urge, urge) * flat_dot(wanted, wanted)))
        own->seniority = seniority - FOLLOWER_LAG;
}

/// Whether it is near, and would run into this body if it went as far as it means to.
static bool is_pushing(const traffic_signal* senior, const surroundings* around, uint32_t index)
{
    if (around->gap[index] >= PUSHING_GAP || (senior->rank & PUSHES_LEFT) == 0) return false;
    float speed = flat_length(urge_of(senior));
    vec3 line = vec3_scale(urge_of(senior), speed > 1e-6F ? 1 / speed : 0);
    vec3 offset = {-around->x[index], 0, -around->z[index]};
    float along = flat_dot(offset, line);
    vec3 miss = vec3_along(offset, line, -min_float(along, senior->reach));
    float touching = around->distance[index] - around->gap[index];
    return (along > COMING_AT * around->distance[index]) & (flat_dot(miss, miss) < square(touching + NEAR_MISS));
}

/// One who gets nowhere by going round walks up to those who could make room. Otherwise it would mill about at the
/// edge of a queue, too far off to hear that the queue is moving.
static void insist(const motion* self, uint32_t slot, surroundings* around)
{
    for (uint32_t i = 0; i < around->count; i++) {
        if (has_dealings(self, slot, around->slot[i], false)) around->berth[i] = 0;
    }
}

/// Returns the place in `around` of the highest in rank of those who push it, or NO_SLOT.
static uint32_t read_signals(const motion* self, uint32_t slot, surroundings* around, vec3 wanted)
{
    traffic* own = &self->traffic[slot];
    uint64_t rank = own->signal.rank;
    uint32_t pusher = NO_SLOT;
    float stalled = self->movers[slot].stalled;
    for (uint32_t i = 0; i < around->count && around->gap[i] < TRAFFIC_REACH; i++) {
        bool is_ahead = wanted.x * around->x[i] + wanted.z * around->z[i] > 0;
        if (!has_dealings(self, slot, around->slot[i], is_ahead)) continue;
        const traffic_signal* other = &self->signals[around->slot[i]];
        own->is_in_traffic |= is_ahead;
        own->is_behind_a_fight |= is_ahead && other->is_footwork;
        if (other->role == TRAFFIC_WALKING && own->seniority > 0) around->berth[i] = 0;
        // Footwork starts afresh all the time, which says nothing of whether a queue is moving.
        if (other->role == TRAFFIC_WALKING && !other->is_footwork)
            stalled = min_float(stalled, other->stalled + HEARSAY_COST);
        if (other->rank <= rank || seniority_in(other->rank) == 0) continue;

        if (is_ahead) {
            fall_in_behind(own, other, wanted);
            around->courtesy[i] = WAITING_GAP;
        }
        if (other->rank > own->signal.rank && is_pushing(other, around, i)) {
            own->signal.rank = other->rank - 1;
            pusher = i;
        }
    }
    // A queue is not blocked while any of it moves.
    if (!own->is_crowded_out && !is_footwork(&self->movers[slot])) self->movers[slot].stalled = stalled;
    return pusher;
}

/// What is left of a direction once walls have had their say.
static vec3 along_walls(const actors* cast, uint32_t slot, vec3 direction)
{
    const navigator* ways = cast->navigators[slot];
    nav_point from = cast->bodies[slot].ground;
    nav_point to = ways->methods->slide(ways, from, vec3_along(from.at, direction, GIVING_PROBE));
    return vec3_scale(flat(vec3_sub(to.at, from.at)), 1 / GIVING_PROBE);
}

/// Away and a little to the side; or, with a wall there, along the pusher's own way.
static vec3 make_room(const motion* self, uint32_t slot, vec3 urge, vec3 away)
{
    vec3 line = vec3_direction(urge, away);
    vec3 across = {line.z, 0, -line.x};
    vec3 way = vec3_direction(vec3_along(away, across, flat_dot(across, away) < 0 ? -SIDESTEP : SIDESTEP), away);
    way = along_walls(self->actors, slot, way);
    if (flat_length(way) < 0.5F) way = along_walls(self->actors, slot, line);
    float run = motion_speeds(self, slot)->run;
    return vec3_scale(vec3_direction(way, away), clamp(flat_dot(urge, away), SLOWEST_GIVING * run, run));
}

static float room_towards(const actors* cast, uint32_t slot, vec3 direction, float most)
{
    const navigator* ways = cast->navigators[slot];
    nav_point from = cast->bodies[slot].ground;
    nav_point reached = from;
    ways->methods->walk(ways, from, vec3_along(from.at, direction, most), &reached);
    return flat_distance(from.at, reached.at);
}

/// Two whose posts are in the wrong order along a narrow lane would push each other up and down it for ever.
static void watch_for_a_lane(const motion* self, uint32_t slot, uint32_t pusher, vec3 way)
{
    const actors* cast = self->actors;
    traffic* own = &self->traffic[slot];
    // One who is only passing will soon be gone.
    if (vec3_distance(cast->bodies[pusher].position, self->movers[pusher].end) > NEARLY_THERE) return;
    float needed = actor_size(cast, slot)->radius + actor_size(cast, pusher)->radius;
    vec3 across = vec3_direction((vec3){way.z, 0, -way.x}, (vec3){1, 0, 0});
    float width = room_towards(cast, slot, across, needed) + room_towards(cast, slot, vec3_scale(across, -1), needed);
    if (width > needed - LANE_TOLERANCE) return;

    own->carried += flat_length(way) * cast->clocks[slot].step;
    if (own->carried < FARTHEST_CARRIED) return;
    own->carried = 0;
    own->slipping = SLIP_LENGTH * needed / max_float(motion_speed(self, slot), 0.1F);
}

static void give_way(const motion* self, walker* junior, uint32_t pusher)
{
    uint32_t slot = junior->slot;
    surroundings* around = &junior->around;
    traffic* own = &self->traffic[slot];
    mover* moving = &self->movers[slot];
    // With the pusher's rank it is senior to the rest.
    memset(around->courtesy, 0, sizeof around->courtesy);
    moving->bypass_left = 0;
    own->pause = 0;
    vec3 away = vec3_scale(direction_to(around, pusher, slot), -1);
    if (flat_dot(junior->wanted, away) > GETTING_OUT * junior->speed) return;

    own->pause = is_footwork(moving) ? FOOTWORK_PAUSE : PAUSE;
    own->has_made_room = true;
    junior->velocity = make_room(self, slot, urge_of(&self->signals[around->slot[pusher]]), away);
    if (own->signal.role == TRAFFIC_POSTED || moving->is_returning)
        watch_for_a_lane(self, slot, around->slot[pusher], junior->velocity);
}

static inline void decide(const motion* self, walker* each)
{
    uint32_t slot = each->slot;
    traffic* own = &self->traffic[slot];
    traffic_role role = role_of(self, slot);
    own->signal = (traffic_signal){.rank = rank_of(own->seniority, slot), .role = (uint8_t)role};
    own->is_in_traffic = own->is_queuing = own->is_crowded_out = own->is_behind_a_fight = false;
    float step = self->actors->clocks[slot].step;
    own->pause = max_float(own->pause - step, 0);
    own->carried = max_float(own->carried - FORGETTING * step, 0);
    each->velocity = each->wanted;
    if (role != TRAFFIC_WALKING && role != TRAFFIC_POSTED) {
        own->pause = 0;
        return;
    }

    const mover* moving = &self->movers[slot];
    if ((role == TRAFFIC_WALKING) & (moving->stalled > INSISTING_AFTER) & !is_footwork(moving))
        insist(self, slot, &each->around);
    uint32_t pusher = read_signals(self, slot, &each->around, each->wanted);
    if (pusher != NO_SLOT) {
        give_way(self, each, pusher);
    } else if (own->pause > 0) {
        each->velocity = (vec3){0};
    }
    own->is_in_traffic |= pusher != NO_SLOT || own->pause > 0;
    own->signal.reach = own->pause > 0 ? GIVING_REACH : each->horizon;
    own->signal.urge_x = each->velocity.x;
    own->signal.urge_z = each->velocity.z;
}

void foe_traffic_decide(const motion* self, walkers* batch)
{
    EACH_WALKER (each, batch) decide(self, each);
}

/// Footwork ranks below any who is going somewhere: an attacker does not wait for a strafe.
static uint32_t next_seniority(const mover* moving, const traffic* own, bool is_waiting, uint32_t tick)
{
    if (own->seniority == 0 && !is_waiting) return 0;
    uint32_t seniority = own->seniority + tick;
    if (is_footwork(moving)) return seniority < FOOTWORK_CEILING ? seniority : FOOTWORK_CEILING;
    return seniority > TRAVEL_FLOOR ? seniority : TRAVEL_FLOOR;
}

void foe_traffic_signal(const motion* self, uint32_t slot, bool is_held_up)
{
    const mover* moving = &self->movers[slot];
    traffic* own = &self->traffic[slot];
    float step = self->actors->clocks[slot].step;
    bool is_pushed = (own->signal.rank & PUSHES_LEFT) != DEEPEST_PUSH;
    bool is_waiting = own->is_in_traffic && (is_held_up || own->seniority > 0 || moving->is_closing_in);
    bool is_thwarted = is_held_up && !is_pushed && !own->is_queuing && own->pause == 0;
    own->clear = is_waiting ? 0 : min_float(own->clear + step, CLEAR_AFTER);
    own->thwarted = max_float(own->thwarted + (is_thwarted ? step : -step), 0);

    uint32_t tick = (uint32_t)(min_float(step, 1) * (float)SECOND);
    bool lapses = own->signal.role != TRAFFIC_WALKING || own->is_crowded_out || own->clear >= CLEAR_AFTER ||
                  own->thwarted > THWARTED_FOR;
    own->seniority = lapses ? 0 : next_seniority(moving, own, is_waiting, tick);
    if (lapses) own->thwarted = 0;

    traffic_signal* shown = &self->signals[slot];
    float squeeze = shown->squeeze;
    *shown = own->signal;
    shown->squeeze = squeeze;
    if (!is_pushed) shown->rank = rank_of(own->seniority, slot);
    // A borrowed rank ages as its owner's does.
    if (is_pushed && seniority_in(shown->rank) >= TRAVEL_FLOOR) shown->rank += (uint64_t)tick << 32;
    shown->stalled = moving->stalled;
    shown->is_footwork = is_footwork(moving);
}
