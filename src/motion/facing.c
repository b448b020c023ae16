#include "motion/facing.h"

static inline foe_facing_mode aim(const motion* self, uint32_t slot, vec3* look_point)
{
    const mover* moving = &self->movers[slot];
    const body* own = &self->actors->bodies[slot];
    *look_point = vec3_add(own->position, own->facing);

    if (own->flags & (BODY_DEAD | BODY_REELING) || mover_is_facing_locked(moving)) return FOE_FACE_LOCKED;
    if (moving->has_focus) {
        *look_point = motion_focus(self, slot);
        return FOE_FACE_POINT;
    }
    if (moving->claim.owns_facing) {
        *look_point = moving->claim.look_point;
        return FOE_FACE_POINT;
    }
    if (moving->facing_mode == FOE_FACE_POINT) *look_point = moving->look_point;
    if (moving->facing_mode != FOE_FACE_TARGET) return (foe_facing_mode)moving->facing_mode;

    const pursuit* target = motion_pursuit(self, slot);
    if (!target) return FOE_FACE_PATH;
    *look_point = target->position;
    return FOE_FACE_TARGET;
}

static inline vec3 turn_towards(const motion* self, uint32_t slot, vec3 heading)
{
    const body* own = &self->actors->bodies[slot];
    vec3 look_point;
    foe_facing_mode mode = aim(self, slot, &look_point);
    if (mode == FOE_FACE_LOCKED) return own->facing;

    vec3 wanted =
        vec3_direction(flat(mode == FOE_FACE_PATH ? heading : vec3_sub(look_point, own->position)), own->facing);
    float most = radians(motion_speeds(self, slot)->turn) * self->actors->clocks[slot].step;
    float side = flat_cross(own->facing, wanted);
    float agreement = flat_dot(own->facing, wanted);

    // An angle is never less than its sine, nor more than its tangent, which settles most turns with no series.
    if (most >= PI || (agreement > 0 && fabsf(side) <= most * agreement)) return wanted;
    rotation turn = foe_rotation(side < 0 ? -most : most);
    return agreement >= turn.cos ? wanted : vec3_direction(flat_rotate(own->facing, turn), wanted);
}

foe_facing_mode foe_facing_aim(const motion* self, uint32_t slot, vec3* look_point)
{
    return aim(self, slot, look_point);
}

vec3 foe_facing_turn(const motion* self, uint32_t slot, vec3 heading)
{
    return turn_towards(self, slot, heading);
}

void foe_facing_turn_all(const motion* self, walkers* batch)
{
    EACH_WALKER (each, batch) self->steerings[each->slot].facing = turn_towards(self, each->slot, each->wanted);
}
