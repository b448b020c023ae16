#include "tactics/following.h"

#include "tactics/places.h"

enum { MOST_SEATS = 64, ESCAPE_HEADINGS = 16 };

#define MOVING 0.3F // m/s.

/// A leader's lane reaches this many metres beyond touching, and as far as it goes in this many seconds.
#define LANE_LENGTH 1.0F
#define LANE_TIME 0.6F

// Metres between the two bodies.
#define LANE_MARGIN 0.1F // At which it is in the lane.
#define CLEARANCE 0.35F  // That it tries to leave.
#define TOUCHING 0.35F   // At which the leader may be stopped by it, and it starts to slip past.

#define ESCAPE_LENGTH 3.0F

/// Where a leader is about to walk.
typedef struct lane {
    vec3 start, heading;
    float length;
    float half_width; ///< At which the two bodies touch.
} lane;

static bool is_alive(const actors* cast, foe_actor actor)
{
    uint32_t slot = actor_slot(cast, actor);
    return slot != NO_SLOT && !actor_is(cast, slot, BODY_DEAD);
}

static foe_actor choose_leader(const duties* self, uint32_t slot)
{
    const duty_goal* own = duty_goal_of(self, slot);
    if (self->modes[slot] != IDLE_FOLLOW) return 0;
    if (own->kind == FOE_GOAL_FOLLOW) return own->other;
    if (own->kind != FOE_GOAL_NONE) return 0;

    const foe_actor choices[] = {actor_extras_of(self->actors, slot)->maker, own->leader,
                                 senses_concerns(self->senses, slot)->supported};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        // Two who followed each other would go nowhere.
        if (is_alive(self->actors, choices[i]) && (i == 0 || !duty_goal_of(self, id_slot(choices[i]))->leader))
            return choices[i];
    }
    return 0;
}

static void take_seat(duties* self, uint32_t slot, foe_actor leader)
{
    const slot_list* awake = &self->actors->awake;
    uint64_t taken = 0;
    for (uint32_t i = 0; leader && i < awake->count; i++) {
        const duty_goal* other = duty_goal_of(self, awake->slots[i]);
        if (other->leader == leader) taken |= (uint64_t)1 << other->seat;
    }
    duty_goal* own = duty_edit_goal(self, slot);
    own->leader = leader;
    own->seat = 0;
    while (own->seat + 1 < MOST_SEATS && taken >> own->seat & 1) own->seat++;
}

/// A leader who has been stopped still shows where it means to go: by its path, or if the game moves it, by facing the
/// body that it is pressed against. The length is zero if it is going nowhere.
static lane lane_of(const duties* self, const motion* movers, uint32_t slot)
{
    const actors* cast = self->actors;
    uint32_t leader = id_slot(duty_goal_of(self, slot)->leader);
    const body* ahead = &cast->bodies[leader];
    lane way = {ahead->position, ahead->facing, 0, actor_size(cast, slot)->radius + actor_size(cast, leader)->radius};
    float speed = flat_length(ahead->velocity);
    foe_intent intent = foe_move_intent(movers, leader);
    if (intent.distance_left > 0) {
        way.heading = flat_direction(ahead->position, intent.next_corner, ahead->facing);
        way.length = way.half_width + min_float(LANE_LENGTH + LANE_TIME * speed, intent.distance_left + LANE_MARGIN);
    } else if (speed > MOVING) {
        way.heading = vec3_scale(flat(ahead->velocity), 1 / speed);
        way.length = way.half_width + LANE_LENGTH + LANE_TIME * speed;
    } else if (actor_is(cast, leader, BODY_MOVED_BY_GAME)) {
        way.length = way.half_width + TOUCHING;
    }
    return way;
}

static float along(const lane* way, vec3 place)
{
    return flat_dot(way->heading, vec3_sub(place, way->start));
}

static float across(const lane* way, vec3 place)
{
    return flat_cross(way->heading, vec3_sub(place, way->start));
}

void foe_following_review(duties* self, const motion* movers, uint32_t slot)
{
    foe_actor chosen = choose_leader(self, slot);
    if (chosen != duty_goal_of(self, slot)->leader) take_seat(self, slot, chosen);
    duty_goal* own = sparse_find(self->goals, slot);
    actors* cast = self->actors;
    bool was_slipping = actor_is(cast, slot, BODY_SLIPPING);
    actor_mark(cast, slot, BODY_SLIPPING, false);
    if (own) own->is_in_the_way = false;
    if (!own || !chosen) return;

    uint32_t leader = id_slot(chosen);
    if (actor_is(cast, leader, BODY_ASLEEP | BODY_DEAD)) return;
    if (!actor_is(cast, leader, BODY_DROWSY)) foe_actors_rouse(cast, slot, BRIEF_WAKING, WORD_GAME);

    lane way = lane_of(self, movers, slot);
    vec3 here = cast->bodies[slot].position;
    own->is_in_the_way = along(&way, here) > 0 && along(&way, here) < way.length &&
                         fabsf(across(&way, here)) < way.half_width + LANE_MARGIN &&
                         fabsf(here.y - way.start.y) < actor_size(cast, leader)->height;

    // It may be in a dead end, too slow, or in the middle of an ability. Whatever its brain does, the leader gets by.
    bool goes_on = was_slipping && movers->movers[slot].status == FOE_MOVE_UNDER_WAY;
    float gap = flat_distance(here, way.start) - way.half_width;
    actor_mark(cast, slot, BODY_SLIPPING, (own->is_in_the_way && gap < TOUCHING) || (goes_on && gap < 0));
}

void foe_following_stop(duties* self, uint32_t slot)
{
    duty_goal* own = sparse_find(self->goals, slot);
    actor_mark(self->actors, slot, BODY_SLIPPING, false);
    if (!own) return;
    own->leader = 0;
    own->is_in_the_way = false;
}

/// Seats are in pairs, to the left and to the right, each pair a body farther back than the last.
vec3 foe_following_place(const duties* self, uint32_t slot)
{
    const actors* cast = self->actors;
    const duty_goal* own = duty_goal_of(self, slot);
    const body* leader = &cast->bodies[id_slot(own->leader)];
    const follow_settings* settings = duty_following(self, slot);
    float radius = actor_size(cast, slot)->radius;
    uint32_t pair = own->seat / 2U;

    vec3 heading = flat_length(leader->velocity) > MOVING ? vec3_direction(flat(leader->velocity), leader->facing)
                                                          : leader->facing;
    vec3 offset = flat_rotate(heading, foe_rotation(radians(own->seat % 2 ? settings->angle : -settings->angle)));
    vec3 wanted =
        vec3_along(vec3_along(leader->position, offset, settings->distance), heading, -3 * radius * (float)pair);
    vec3 place = foe_places_beside(cast, slot, leader->position, wanted);
    if (flat_distance(place, wanted) < radius) return place;

    // With a wall there, they fall into single file.
    float back = settings->distance + 3 * radius * (float)own->seat;
    return foe_places_beside(cast, slot, leader->position, vec3_along(leader->position, heading, -back));
}

/// The nearest that is clear of the lane: straight to one side, or else slanting ahead, as out of a doorway.
static bool find_place_aside(const actors* cast, uint32_t slot, const lane* way, vec3* place)
{
    static const float slants[] = {0, 1, 2.5F};
    vec3 here = cast->bodies[slot].position;
    vec3 left = flat_rotate(way->heading, (rotation){0, 1});
    float nearer = across(way, here) < 0 ? -1.0F : 1.0F;
    for (size_t i = 0; i < 2 * COUNT_OF(slants); i++) {
        float side = i % 2 ? -nearer : nearer;
        vec3 wanted = vec3_along(here, left, side * (way->half_width + CLEARANCE) - across(way, here));
        *place = foe_places_sliding(cast, slot, vec3_along(wanted, way->heading, slants[i / 2]));
        if (fabsf(across(way, *place)) >= way->half_width + LANE_MARGIN) return true;
    }
    return false;
}

/// Whichever walk takes it farthest from the leader, which finds the way round a corner.
static vec3 place_ahead(const actors* cast, uint32_t slot, const lane* way)
{
    vec3 here = cast->bodies[slot].position;
    vec3 best = here;
    for (int i = -ESCAPE_HEADINGS / 4; i <= ESCAPE_HEADINGS / 4; i++) {
        vec3 heading = flat_rotate(way->heading, foe_rotation((float)i * (2 * PI / ESCAPE_HEADINGS)));
        vec3 end = foe_places_sliding(cast, slot, vec3_along(here, heading, ESCAPE_LENGTH));
        if (flat_distance(way->start, end) > flat_distance(way->start, best)) best = end;
    }
    return best;
}

vec3 foe_following_way_out(const duties* self, const motion* movers, uint32_t slot)
{
    const actors* cast = self->actors;
    lane way = lane_of(self, movers, slot);
    vec3 place;
    if (find_place_aside(cast, slot, &way, &place)) return place;
    if (!actor_is(cast, slot, BODY_SLIPPING)) return place_ahead(cast, slot, &way);
    return foe_places_beside(cast, slot, way.start, vec3_along(way.start, way.heading, -way.half_width - LANE_LENGTH));
}
