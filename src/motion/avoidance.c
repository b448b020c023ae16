// Avoidance has two parts, because one rule does neither job well.
//
// Steering looks about a second ahead and picks, from a fan of headings at full speed, the least detour that meets
// nobody. Unlike a velocity constraint, which slows to a halt before a row of standing bodies, it walks round them; and
// it keeps to the side that it took until its way is clear, so that it does not dither.
//
// Contact then looks one step ahead, and removes whatever part of the velocity would close more than this body's
// share of the gap to a neighbour. That alone is what keeps bodies from overlapping.
//
// Two cases would still last for ever: a fighter wedged among allies in a door or a passage, and a body pushed along
// one by a player. Such a body slowly comes to tolerate an overlap, gets by, and loses the tolerance again.
//
// Both parts read only where bodies were, and how they moved, in the last step, so their order does not matter.
#include "motion/avoidance.h"

#include <string.h>

enum { MOST_NEARBY = 8, FAN_SIZE = 5, NO_WAY = FAN_SIZE };

/// Every 20 degrees, out to 100.
static const rotation fan[FAN_SIZE] = {
    {0.93969262F, 0.34202014F}, {0.76604444F, 0.64278761F},  {0.5F, 0.8660254F},
    {0.17364818F, 0.98480775F}, {-0.17364818F, 0.98480775F},
};

/// How many places of the fan better the other side must be, for one who has taken a side to change.
enum { STUBBORNNESS = 3 };

#define LOOK_AHEAD 1.7F      // Metres beyond touching.
#define LOOK_AHEAD_TIME 1.0F // Seconds.
#define ELBOW_ROOM 0.08F     // Metres that steering leaves between bodies.
#define WALL_PROBE 0.5F      // Metres of clear ground that a detour needs.
#define EASING_TIME 0.08F    // Seconds in which an overlap is undone.
#define SQUEEZE_RATE 1.0F    // Each second.
#define UNSQUEEZE_RATE 0.6F
#define DEEPEST_SQUEEZE 0.95F
#define ARMS_LENGTH 1.0F // Metres from its target within which a fighter is not wedged, only there.
#define TOLERATED_OVERLAP 0.01F
#define DEEPEST_OVERLAP 128.0F // More than any two radii.

/// The nearest bodies, nearest first, laid out so that a compiler can test them all at once. Unused places are zero.
typedef struct surroundings {
    float x[MOST_NEARBY], z[MOST_NEARBY]; ///< From this body.
    float velocity_x[MOST_NEARBY], velocity_z[MOST_NEARBY];
    float berth[MOST_NEARBY]; ///< How far off steering passes it, squared. Zero for one that it means to walk up to.
    float gap[MOST_NEARBY];   ///< Between the two surfaces.
    uint32_t slot[MOST_NEARBY];
    uint32_t count;
} surroundings;

/// A key sorts by gap and then by slot, as one integer: the bits of a positive float are in the order of its value.
static uint64_t key_of(float gap, uint32_t slot)
{
    float positive = gap + DEEPEST_OVERLAP;
    uint32_t bits = 0;
    memcpy(&bits, &positive, sizeof bits);
    return (uint64_t)bits << 32 | slot;
}

/// An insertion with no branch: in a crowd, the processor could not guess one.
static void keep_nearest(uint64_t nearest[MOST_NEARBY], uint64_t key)
{
    for (int i = 0; i < MOST_NEARBY; i++) {
        uint64_t held = nearest[i];
        nearest[i] = key < held ? key : held;
        key = key < held ? held : key;
    }
}

static void list_nearest(const actors* cast, uint32_t slot, float reach, uint64_t nearest[MOST_NEARBY])
{
    const body* own = &cast->bodies[slot];
    const body_settings* size = actor_size(cast, slot);
    for (int i = 0; i < MOST_NEARBY; i++) nearest[i] = UINT64_MAX;

    const neighbour* found[32];
    neighbour_search search =
        foe_neighbours_near(&cast->crowd, own->position, size->radius + cast->largest_radius + reach, 0);
    for (uint32_t count = 0; (count = neighbours_take(&search, found, COUNT_OF(found))) > 0;) {
        for (const neighbour** other = found; other != found + count; other++) {
            const body_settings* other_size = actor_size(cast, (*other)->slot);
            vec3 offset = vec3_sub((*other)->position, own->position);
            float gap = flat_length(offset) - size->radius - other_size->radius;
            if (gap > reach || offset.y >= size->height || -offset.y >= other_size->height) continue;

            // A firm body shoulders through those who can be pushed: a player is never penned in by its enemies.
            if (own->flags & BODY_FIRM && !actor_is(cast, (*other)->slot, BODY_FIRM)) continue;
            if (actor_is(cast, (*other)->slot, BODY_SENSOR)) continue;

            if ((*other)->slot != slot) keep_nearest(nearest, key_of(gap, (*other)->slot));
        }
    }
}

static float squeeze_between(const motion* self, uint32_t slot, uint32_t other)
{
    const body* neighbour_body = &self->actors->bodies[other];
    bool stands_firm =
        neighbour_body->flags & BODY_FIRM && flat_dot(neighbour_body->velocity, neighbour_body->velocity) == 0;
    return stands_firm ? 0 : max_float(self->steerings[slot].squeeze, self->steerings[other].squeeze);
}

static void survey(const motion* self, uint32_t slot, float reach, surroundings* around)
{
    const actors* cast = self->actors;
    uint64_t nearest[MOST_NEARBY];
    list_nearest(cast, slot, reach, nearest);

    foe_actor target = self->senses->perceptions[slot].target;
    uint32_t ignored = target && self->movers[slot].is_closing_in ? id_slot(target) : NO_SLOT;
    *around = (surroundings){0};
    for (uint32_t i = 0; i < MOST_NEARBY && nearest[i] != UINT64_MAX; i++, around->count++) {
        uint32_t other = (uint32_t)nearest[i];
        vec3 offset = vec3_sub(cast->bodies[other].position, cast->bodies[slot].position);
        float touching = (actor_size(cast, slot)->radius + actor_size(cast, other)->radius) *
                         (1 - squeeze_between(self, slot, other));
        around->x[i] = offset.x;
        around->z[i] = offset.z;
        around->velocity_x[i] = cast->bodies[other].velocity.x;
        around->velocity_z[i] = cast->bodies[other].velocity.z;
        around->berth[i] = other == ignored ? 0 : square(touching + ELBOW_ROOM);
        around->gap[i] = flat_length(offset) - touching;
        around->slot[i] = other;
    }
}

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

/// Two bodies on one spot part along a line that both derive from their slots.
static vec3 direction_to(const surroundings* around, uint32_t index, uint32_t slot)
{
    vec3 offset = {around->x[index], 0, around->z[index]};
    if (flat_dot(offset, offset) > 1e-8F) return vec3_scale(offset, 1 / flat_length(offset));
    rotation line = foe_rotation((float)((slot + around->slot[index]) % 1024) * 2.4F);
    return vec3_scale((vec3){line.cos, 0, line.sin}, slot < around->slot[index] ? 1.0F : -1.0F);
}

/// What one neighbour allows.
typedef struct restraint {
    vec3 direction;
    float limit; ///< The fastest that this body may move that way. Negative means that it must move away.
    float slip;  ///< How much of a push it turns into a step to the side, and which way.
} restraint;

static restraint restraint_from(const actors* cast, uint32_t slot, const surroundings* around, uint32_t index)
{
    float step = cast->clocks[slot].step;
    float gap = around->gap[index];
    float gap_speed = gap >= 0 ? gap / step : min_float(gap + TOLERATED_OVERLAP, 0) / max_float(step, EASING_TIME);
    vec3 velocity = {around->velocity_x[index], 0, around->velocity_z[index]};
    restraint result = {.direction = direction_to(around, index, slot)};
    float receding = flat_dot(velocity, result.direction);

    if (actor_is(cast, slot, BODY_FIRM)) {
        result.limit = max_float(gap_speed, 0) * (receding == 0 ? 1 : 0.5F);
    } else if (actor_is(cast, around->slot[index], BODY_FIRM)) {
        // It makes all the room. Pushed straight back it would be bulldozed along, so it slips to one side as well.
        result.limit = gap_speed + min_float(receding, 0.5F * receding);
        if (receding < 0) result.slip = flat_cross(velocity, result.direction) > 0 ? 0.5F : -0.5F;
    } else {
        // Each makes half the room. One who is moving away may stop at any step, so only half its speed is counted on.
        result.limit = 0.5F * (gap_speed + max_float(receding, 0));
    }
    return result;
}

static vec3 keep_apart(const motion* self, uint32_t slot, const surroundings* around, vec3 velocity, float top_speed)
{
    const actors* cast = self->actors;
    restraint restraints[MOST_NEARBY];
    uint32_t count = 0;
    for (uint32_t i = 0; i < around->count; i++) {
        if (around->gap[i] <= 2 * top_speed * cast->clocks[slot].step)
            restraints[count++] = restraint_from(cast, slot, around, i);
    }

    bool was_changed = true;
    for (int pass = 0; pass < 3 && was_changed; pass++) {
        was_changed = false;
        // Farthest first, so that the nearest has the last word.
        for (uint32_t i = count; i-- > 0;) {
            vec3 direction = restraints[i].direction;
            float excess = flat_dot(velocity, direction) - restraints[i].limit;
            if (excess <= 1e-4F) continue;
            velocity = vec3_along(velocity, direction, -excess);
            if (pass == 0)
                velocity = vec3_along(velocity, (vec3){direction.z, 0, -direction.x}, restraints[i].slip * excess);
            self->movers[slot].is_shoved |= restraints[i].slip != 0 && restraints[i].limit < 0;
            was_changed = true;
        }
    }
    float speed = flat_length(velocity);
    return speed > top_speed ? vec3_scale(velocity, top_speed / speed) : velocity;
}

vec3 foe_avoid(const motion* self, uint32_t slot, vec3 wanted, float horizon)
{
    const actors* cast = self->actors;
    float speed = flat_length(wanted);
    self->movers[slot].is_shoved = false;
    if (speed == 0 && actor_is(cast, slot, BODY_FIRM)) return wanted;

    float top_speed = max_float(speed, motion_speeds(self, slot)->sprint);
    float reach = 2 * top_speed * cast->clocks[slot].step;
    bool is_steering = speed > 1e-3F && horizon > 0;

    surroundings around;
    survey(self, slot, is_steering ? max_float(reach, min_float(horizon, LOOK_AHEAD)) : reach, &around);
    vec3 velocity = is_steering ? steer(self, slot, &around, wanted, horizon) : wanted;
    return around.count > 0 ? keep_apart(self, slot, &around, velocity, top_speed) : velocity;
}

void foe_avoid_ease(const motion* self, uint32_t slot, bool is_stalled)
{
    const mover* moving = &self->movers[slot];
    const memory* target = is_stalled && moving->is_closing_in ? senses_target(self->senses, slot) : NULL;
    float arms_length = actor_size(self->actors, slot)->radius + ARMS_LENGTH;
    bool is_wedged =
        target && flat_distance(self->actors->bodies[slot].position, target->position) > arms_length + target->radius;

    float* squeeze = &self->steerings[slot].squeeze;
    float rate = is_wedged || moving->is_shoved ? SQUEEZE_RATE : -UNSQUEEZE_RATE;
    *squeeze = clamp(*squeeze + rate * self->actors->clocks[slot].step, 0, DEEPEST_SQUEEZE);
}
