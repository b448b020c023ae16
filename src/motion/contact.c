// Contact looks one step ahead, and removes whatever part of the velocity would close more than this body's share of
// the gap to a neighbour. That counts on a neighbour who is moving away to go on doing so, and knows nothing of walls;
// so the step is then shortened until no neighbour's choice, and no wall, could make the two overlap by much.
#include "motion/contact.h"

enum { MOST_PASSES = 3 };

#define EASING_TIME 0.08F // Seconds in which an overlap is undone.
#define TOLERATED_OVERLAP 0.01F
#define DEEPEST_PRESS 0.2F // As a share of the smaller radius.

/// What one neighbour allows.
typedef struct restraint {
    vec3 direction;
    float limit; ///< The fastest that this body may move that way. Negative means that it must move away.
    float slip;  ///< How much of a push it turns into a step to the side, and which way.
    float room;  ///< The farthest that it may move that way in this step, whatever the other does.
} restraint;

static restraint restraint_from(const actors* cast, uint32_t slot, const surroundings* around, uint32_t index,
                                bool is_standing)
{
    float step = cast->clocks[slot].step;
    float gap = around->gap[index];
    float press =
        DEEPEST_PRESS * min_float(actor_size(cast, slot)->radius, actor_size(cast, around->slot[index])->radius);
    restraint result = {.direction = direction_to(around, index, slot),
                        .room = 0.5F * max_float(gap + press, 0) + 1e-4F};
    vec3 velocity = {around->velocity_x[index], 0, around->velocity_z[index]};
    float receding = flat_dot(velocity, result.direction);

    // One who stands does not give to a press, or a queue would slowly drive it along.
    bool holds_ground = is_standing && !actor_is(cast, around->slot[index], BODY_FIRM);
    float tolerated = TOLERATED_OVERLAP + (holds_ground ? press : 0);
    float gap_speed = gap >= 0 ? max_float(gap - around->courtesy[index], 0) / step
                               : min_float(gap + tolerated, 0) / max_float(step, EASING_TIME);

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

static vec3 obey(mover* moving, const restraint* restraints, uint32_t count, vec3 velocity)
{
    bool was_changed = true;
    for (int pass = 0; pass < MOST_PASSES && was_changed; pass++) {
        was_changed = false;
        // Farthest first, so that the nearest has the last word.
        for (uint32_t i = count; i-- > 0;) {
            vec3 direction = restraints[i].direction;
            float excess = flat_dot(velocity, direction) - restraints[i].limit;
            if (excess <= 1e-4F) continue;
            velocity = vec3_along(velocity, direction, -excess);
            if (pass == 0)
                velocity = vec3_along(velocity, (vec3){direction.z, 0, -direction.x}, restraints[i].slip * excess);
            moving->is_shoved |= restraints[i].slip != 0 && restraints[i].limit < 0;
            was_changed = true;
        }
    }
    return velocity;
}

static vec3 shorten(const actors* cast, uint32_t slot, const restraint* restraints, uint32_t count, vec3 velocity)
{
    float step = cast->clocks[slot].step;
    const navigator* ways = cast->navigators[slot];
    nav_point from = cast->bodies[slot].ground;
    vec3 shift = vec3_scale(velocity, step);
    if (from.polygon != 0)
        shift = flat(vec3_sub(ways->methods->slide(ways, from, vec3_add(from.at, shift)).at, from.at));

    float share = 1;
    for (uint32_t i = 0; i < count; i++) {
        float closing = flat_dot(shift, restraints[i].direction);
        if (closing * share > restraints[i].room) share = restraints[i].room / closing;
    }
    return share < 1 ? vec3_scale(shift, share / step) : velocity;
}

vec3 foe_contact_restrain(const motion* self, uint32_t slot, const surroundings* around, vec3 wanted, float top_speed)
{
    const actors* cast = self->actors;
    restraint restraints[MOST_NEARBY];
    uint32_t count = 0;
    for (uint32_t i = 0; i < around->count; i++) {
        if (around->gap[i] - around->courtesy[i] <= 2 * top_speed * cast->clocks[slot].step)
            restraints[count++] = restraint_from(cast, slot, around, i, flat_dot(wanted, wanted) == 0);
    }
    if (count == 0) return wanted;

    vec3 velocity = obey(&self->movers[slot], restraints, count, wanted);
    float speed = flat_length(velocity);
    if (speed > top_speed) velocity = vec3_scale(velocity, top_speed / speed);

    // One who is shoved must get out of the way, whoever else is there.
    if (speed == 0 || self->movers[slot].is_shoved || actor_is(cast, slot, BODY_FIRM)) return velocity;
    return shorten(cast, slot, restraints, count, velocity);
}
