// Avoidance has three parts, because no one rule does all their jobs well. Right of way (traffic.c) settles who goes
// first in a jam. Steering goes round those ahead. Contact (contact.c) keeps bodies from overlapping.
//
// Steering looks about a second ahead and picks, from a fan of headings at full speed, the least detour that meets
// nobody. Unlike a velocity constraint, which slows to a halt before a row of standing bodies, it walks round them; and
// it keeps to the side that it took until its way is clear, so that it does not dither.
//
// Two cases would still last for ever: a fighter wedged behind allies who are busy fighting, and a body pushed along a
// passage by a player. Such a body slowly comes to tolerate an overlap, gets by, and loses the tolerance again.
//
// All parts read only where bodies were, and how they moved, in the last step, so the order of bodies does not matter.
#include "motion/avoidance.h"

#include "motion/contact.h"
#include "motion/traffic.h"

enum { FAN_SIZE = 5, NO_WAY = FAN_SIZE };

/// Every 20 degrees, out to 100.
static const rotation fan[FAN_SIZE] = {
    {0.93969262F, 0.34202014F}, {0.76604444F, 0.64278761F},  {0.5F, 0.8660254F},
    {0.17364818F, 0.98480775F}, {-0.17364818F, 0.98480775F},
};

/// How many places of the fan better the other side must be, for one who has taken a side to change.
enum { STUBBORNNESS = 3 };

#define LOOK_AHEAD 1.7F      // Metres beyond touching.
#define LOOK_AHEAD_TIME 1.0F // Seconds.
#define WALL_PROBE 0.5F      // Metres of clear ground that a detour needs.
#define INERTIA 0.12F        // Seconds in which one in a jam gets up to speed.
#define SQUEEZE_RATE 1.0F    // Each second.
#define UNSQUEEZE_RATE 0.6F
#define DEEPEST_SQUEEZE 0.95F
#define QUEUE_STOPPED 0.5F // Seconds of patience spent, after which a queue is a wedge.
#define ARMS_LENGTH 1.0F   // Metres from its target within which a fighter is not wedged, only there.

static bool meets_nobody(const surroundings* around, vec3 velocity, float seconds)
{
    int meetings = 0;
    for (int i = 0; i < MOST_NEARBY; i++) {
        float closing_x = velocity.x - around->velocity_x[i];
        float closing_z = velocity.z - around->velocity_z[i];
        float approach = closing_x * around->x[i] + closing_z * around->z[i];
        float nearest_at = min_float(approach / (closing_x * closing_x + closing_z * closing_z + 1e-9F), seconds);
        float miss = square(around->x[i] - closing_x * nearest_at) + square(around->z[i] - closing_z * nearest_at);
        float ahead = velocity.x * around->x[i] + velocity.z * around->z[i];
        meetings += (approach > 0) & (ahead > 0) & (miss < around->berth[i]);
    }
    return meetings == 0;
}

static bool has_room(const actors* cast, uint32_t slot, vec3 velocity)
{
    const navigator* ways = cast->navigators[slot];
    nav_point from = cast->bodies[slot].ground;
    vec3 probe = vec3_along(from.at, velocity, WALL_PROBE / flat_length(velocity));
    return from.polygon == 0 || ways->methods->walk(ways, from, probe, NULL);
}

static vec3 detour(vec3 wanted, int place, int8_t side)
{
    return flat_rotate(wanted, (rotation){fan[place].cos, fan[place].sin * (float)side});
}

/// The first place in the fan, on that side and before `limit`, that is clear of bodies and walls; or NO_WAY.
static int least_detour(const actors* cast, uint32_t slot, const surroundings* around, vec3 wanted, float seconds,
                        int8_t side, int limit)
{
    for (int place = 0; place < limit; place++) {
        vec3 velocity = detour(wanted, place, side);
        if (meets_nobody(around, velocity, seconds)) return has_room(cast, slot, velocity) ? place : NO_WAY;
    }
    return NO_WAY;
}

static vec3 steer(const motion* self, uint32_t slot, const surroundings* around, vec3 wanted, float horizon)
{
    mover* moving = &self->movers[slot];
    float seconds = min_float(LOOK_AHEAD_TIME, horizon / flat_length(wanted));
    if (meets_nobody(around, wanted, seconds)) {
        moving->side = 0;
        return wanted;
    }

    // With nothing to choose between the sides all take the same one, so two who meet head-on pass.
    int8_t side = (int8_t)(moving->side != 0 ? moving->side : 1);
    int place = least_detour(self->actors, slot, around, wanted, seconds, side, FAN_SIZE);
    int limit = moving->side == 0 || place == NO_WAY ? place : place - STUBBORNNESS + 1;
    int other_place = least_detour(self->actors, slot, around, wanted, seconds, (int8_t)-side, limit);
    if (other_place != NO_WAY) {
        moving->has_turned_back |= moving->side != 0;
        side = (int8_t)-side;
        place = other_place;
    }

    // Hemmed in, it keeps its heading, and contact lets it creep as far as there is room.
    if (place == NO_WAY) return wanted;
    moving->side = side;
    return detour(wanted, place, side);
}

/// In a jam its wishes change from step to step, and without some weight it would tremble.
static vec3 with_inertia(const motion* self, uint32_t slot, vec3 wanted, bool may_coast)
{
    float step = self->actors->clocks[slot].step;
    vec3 velocity = vec3_lerp(self->steerings[slot].velocity, wanted, step / (step + INERTIA));
    float speed = flat_length(velocity);
    return may_coast || speed <= flat_length(wanted) ? velocity : vec3_scale(velocity, flat_length(wanted) / speed);
}

vec3 foe_avoid(const motion* self, uint32_t slot, vec3 wanted, float horizon)
{
    const actors* cast = self->actors;
    float speed = flat_length(wanted);
    self->movers[slot].is_shoved = false;
    float top_speed = max_float(speed, motion_speeds(self, slot)->sprint);
    float reach = 2 * top_speed * cast->clocks[slot].step;
    bool is_steering = speed > 1e-3F && horizon > 0;
    if (is_steering)
        reach = max_float(reach, clamp(horizon, TRAFFIC_REACH, LOOK_AHEAD));
    else if (self->movers[slot].is_ordered)
        reach = max_float(reach, TRAFFIC_REACH);

    surroundings around;
    around.count = 0;
    if (speed > 0 || !actor_is(cast, slot, BODY_FIRM)) foe_survey(self, slot, reach, &around);
    vec3 velocity = foe_traffic_decide(self, slot, &around, wanted, horizon);

    const traffic* turn = &self->traffic[slot];
    bool is_making_room = turn->pause > 0;
    if (is_making_room || (turn->is_queuing && !is_footwork(&self->movers[slot]))) {
        self->movers[slot].side = 0;
    } else if (is_steering) {
        velocity = steer(self, slot, &around, wanted, horizon);
    }
    if (is_making_room || turn->is_queuing || (turn->is_in_traffic && turn->seniority > 0))
        velocity = with_inertia(self, slot, velocity, is_making_room);
    return foe_contact_restrain(self, slot, &around, velocity, top_speed);
}

void foe_avoid_ease(const motion* self, uint32_t slot, bool is_stalled)
{
    const mover* moving = &self->movers[slot];
    bool is_in_moving_queue =
        self->traffic[slot].is_in_traffic && !self->traffic[slot].is_behind_a_fight && moving->stalled < QUEUE_STOPPED;
    const memory* target =
        is_stalled && moving->is_closing_in && !is_in_moving_queue ? senses_target(self->senses, slot) : NULL;
    float arms_length = actor_size(self->actors, slot)->radius + ARMS_LENGTH;
    bool is_wedged =
        target && flat_distance(self->actors->bodies[slot].position, target->position) > arms_length + target->radius;

    float* squeeze = &self->steerings[slot].squeeze;
    float rate = is_wedged || moving->is_shoved ? SQUEEZE_RATE : -UNSQUEEZE_RATE;
    float step = self->actors->clocks[slot].step;
    float* slipping = &self->traffic[slot].slipping;
    if (*slipping > 0) {
        *slipping = max_float(*slipping - step, 0);
        *squeeze = *slipping > 0 ? DEEPEST_SQUEEZE : 0;
    } else {
        *squeeze = clamp(*squeeze + rate * step, 0, DEEPEST_SQUEEZE);
    }
}
