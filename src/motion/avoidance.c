// Avoidance has two parts, because one rule does neither job well.
//
// Steering looks about a second ahead and picks, from a fan of headings at full speed, the one that best trades its
// detour against how soon it would meet someone. Unlike a velocity constraint, which slows to a halt before a row of
// standing bodies, it walks round them; and it remembers which side it took, so that it does not dither.
//
// Contact then looks one step ahead, and removes whatever part of the velocity would close more than this body's
// share of the gap to a neighbour. That alone is what keeps bodies from overlapping.
//
// Both read only where bodies were, and how they moved, in the last step, so their order does not matter.
#include "motion/avoidance.h"

enum { MOST_NEARBY = 8, MOST_WALL_PROBES = 3 };

#define LOOK_AHEAD 1.7F      // Metres beyond touching.
#define LOOK_AHEAD_TIME 1.0F // Seconds.
#define ELBOW_ROOM 0.08F     // Metres that steering leaves between bodies.
#define WALL_PROBE 0.5F      // Metres of clear ground that a detour needs.
#define EASING_TIME 0.08F    // Seconds in which an overlap is undone.
#define TOLERATED_OVERLAP 0.01F

#define COLLISION_COST 2.0F
#define CHANGE_OF_SIDE_COST 0.25F

typedef struct nearby {
    vec3 offset, velocity;
    float gap;      ///< Between the two surfaces.
    float touching; ///< The distance between centres when the gap is zero.
    uint32_t slot;
    bool gives_way; ///< It will make half of any room that is needed.
} nearby;

typedef struct surroundings {
    nearby bodies[MOST_NEARBY];
    uint32_t count;
} surroundings;

static void keep_nearest(surroundings* around, const nearby* added)
{
    uint32_t place = around->count;
    if (place == MOST_NEARBY) {
        if (added->gap >= around->bodies[--place].gap) return;
    } else {
        around->count++;
    }
    for (; place > 0 && around->bodies[place - 1].gap > added->gap; place--) {
        around->bodies[place] = around->bodies[place - 1];
    }
    around->bodies[place] = *added;
}

static void survey(const actors* cast, uint32_t slot, float reach, surroundings* around)
{
    const body* own = &cast->bodies[slot];
    const body_settings* size = actor_size(cast, slot);
    neighbour_search search =
        foe_neighbours_near(&cast->crowd, own->position, size->radius + cast->largest_radius + reach, 0);

    around->count = 0;
    for (const neighbour* found = neighbours_next(&search); found; found = neighbours_next(&search)) {
        const body* other = &cast->bodies[found->slot];
        // A firm body shoulders through those who can be pushed: a player is never penned in by its enemies.
        if (found->slot == slot || (own->flags & BODY_FIRM && !(other->flags & BODY_FIRM))) continue;

        const body_settings* other_size = actor_size(cast, found->slot);
        vec3 offset = vec3_sub(found->position, own->position);
        if (offset.y >= size->height || -offset.y >= other_size->height) continue;

        float touching = size->radius + other_size->radius;
        nearby added = {
            .offset = flat(offset),
            .velocity = flat(other->velocity),
            .gap = flat_length(offset) - touching,
            .touching = touching,
            .slot = found->slot,
            .gives_way = !(other->flags & BODY_FIRM),
        };
        if (added.gap <= reach) keep_nearest(around, &added);
    }
}

/// From 0, if it meets nobody within `horizon` seconds, to 1, if it is pressing on someone now.
static float urgency(const surroundings* around, vec3 velocity, float horizon, uint32_t ignored)
{
    float soonest = horizon;
    for (uint32_t i = 0; i < around->count; i++) {
        const nearby* other = &around->bodies[i];
        vec3 closing = vec3_sub(velocity, other->velocity);
        float approach = flat_dot(closing, other->offset);
        if (approach <= 0 || other->slot == ignored || flat_dot(velocity, other->offset) <= 0) continue;

        float clearance = flat_dot(other->offset, other->offset) - square(other->touching + ELBOW_ROOM);
        float discriminant = square(approach) - flat_dot(closing, closing) * clearance;
        if (discriminant <= 0) continue;
        soonest = min_float(soonest, max_float(clearance, 0) / (approach + sqrtf(discriminant)));
    }
    return 1 - soonest / horizon;
}

static bool has_room(const actors* cast, uint32_t slot, vec3 velocity)
{
    const navigator* ways = cast->navigators[slot];
    nav_point from = cast->bodies[slot].ground;
    vec3 probe = vec3_along(from.at, velocity, WALL_PROBE / flat_length(velocity));
    return from.polygon == 0 || ways->methods->walk(ways, from, probe, NULL);
}

static vec3 steer(const motion* self, uint32_t slot, const surroundings* around, vec3 wanted, float horizon)
{
    // Every 20 degrees to each side, out to 100.
    static const rotation fan[] = {
        {0.93969262F, 0.34202014F},   {0.93969262F, -0.34202014F}, {0.76604444F, 0.64278761F},
        {0.76604444F, -0.64278761F},  {0.5F, 0.8660254F},          {0.5F, -0.8660254F},
        {0.17364818F, 0.98480775F},   {0.17364818F, -0.98480775F}, {-0.17364818F, 0.98480775F},
        {-0.17364818F, -0.98480775F},
    };
    mover* moving = &self->movers[slot];
    foe_actor target = self->senses->perceptions[slot].target;
    uint32_t ignored = target && moving->is_closing_in ? id_slot(target) : NO_SLOT;
    float seconds = min_float(LOOK_AHEAD_TIME, horizon / flat_length(wanted));

    float best_cost = COLLISION_COST * urgency(around, wanted, seconds, ignored);
    if (best_cost == 0) {
        moving->side = 0;
        return wanted;
    }

    vec3 best = wanted;
    int8_t best_side = moving->side;
    int failed_probes = 0;
    for (size_t i = 0; i < COUNT_OF(fan) && 1 - fan[i].cos < best_cost && failed_probes < MOST_WALL_PROBES * 2; i++) {
        int8_t side = fan[i].sin > 0 ? 1 : -1;
        vec3 velocity = flat_rotate(wanted, fan[i]);
        float cost = 1 - fan[i].cos + (side == -moving->side ? CHANGE_OF_SIDE_COST : 0);
        if (cost < best_cost) cost += COLLISION_COST * urgency(around, velocity, seconds, ignored);
        if (cost >= best_cost) continue;
        if (!has_room(self->actors, slot, velocity)) {
            failed_probes++;
            continue;
        }
        best = velocity;
        best_cost = cost;
        best_side = side;
    }
    moving->side = best_side;
    return best;
}

/// Two bodies on one spot part along a line that both derive from their slots.
static vec3 direction_to(const nearby* other, uint32_t slot)
{
    float distance = other->gap + other->touching;
    if (distance > 1e-4F) return vec3_scale(other->offset, 1 / distance);
    rotation line = foe_rotation((float)((slot + other->slot) % 1024) * 2.4F);
    return vec3_scale((vec3){line.cos, 0, line.sin}, slot < other->slot ? 1.0F : -1.0F);
}

/// The fastest that it may move towards the other. Negative means that it must move away.
static float closing_limit(const nearby* other, vec3 direction, float step, bool is_firm)
{
    float gap_speed = other->gap >= 0 ? other->gap / step
                                      : min_float(other->gap + TOLERATED_OVERLAP, 0) / max_float(step, EASING_TIME);
    float receding = flat_dot(other->velocity, direction);
    if (is_firm) return max_float(gap_speed, 0) * (receding == 0 ? 1 : 0.5F);
    if (!other->gives_way) return gap_speed + min_float(receding, 0.5F * receding);

    // One who is moving away may stop at any step, so only half of its speed is counted on.
    return 0.5F * (gap_speed + max_float(receding, 0));
}

static vec3 keep_apart(const actors* cast, uint32_t slot, const surroundings* around, vec3 velocity, float top_speed)
{
    float step = cast->clocks[slot].step;
    bool is_firm = actor_is(cast, slot, BODY_FIRM);
    for (int pass = 0; pass < 3; pass++) {
        bool was_changed = false;
        // Farthest first, so that the nearest has the last word.
        for (uint32_t i = around->count; i-- > 0;) {
            const nearby* other = &around->bodies[i];
            if (other->gap > 2 * top_speed * step) continue;
            vec3 direction = direction_to(other, slot);
            float excess = flat_dot(velocity, direction) - closing_limit(other, direction, step, is_firm);
            if (excess <= 1e-4F) continue;
            velocity = vec3_along(velocity, direction, -excess);
            was_changed = true;

            // Pushed straight back, it would be bulldozed all the way, so it slips to one side as well.
            if (!other->gives_way && pass == 0 && flat_dot(other->velocity, direction) < 0) {
                float side = flat_cross(other->velocity, direction) > 0 ? 1.0F : -1.0F;
                velocity = vec3_along(velocity, (vec3){-direction.z, 0, direction.x}, -0.5F * side * excess);
            }
        }
        if (!was_changed) break;
    }
    float speed = flat_length(velocity);
    return speed > top_speed ? vec3_scale(velocity, top_speed / speed) : velocity;
}

vec3 foe_avoid(const motion* self, uint32_t slot, vec3 wanted, float horizon)
{
    const actors* cast = self->actors;
    float speed = flat_length(wanted);
    if (speed == 0 && actor_is(cast, slot, BODY_FIRM)) return wanted;

    float top_speed = max_float(speed, motion_speeds(self, slot)->sprint);
    float reach = 2 * top_speed * cast->clocks[slot].step;
    bool is_steering = speed > 1e-3F && horizon > 0;

    surroundings around;
    survey(cast, slot, is_steering ? max_float(reach, min_float(horizon, LOOK_AHEAD)) : reach, &around);
    vec3 velocity = is_steering ? steer(self, slot, &around, wanted, horizon) : wanted;
    return around.count > 0 ? keep_apart(cast, slot, &around, velocity, top_speed) : velocity;
}
