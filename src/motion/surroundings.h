// The few bodies nearest to one that is deciding how to move.
#pragma once

#include "motion/motion.h"

enum { MOST_NEARBY = 8 };

/// Nearest first, laid out so that a compiler can test them all at once. Unused places are zero.
typedef struct surroundings {
    float x[MOST_NEARBY], z[MOST_NEARBY]; ///< From this body.
    float velocity_x[MOST_NEARBY], velocity_z[MOST_NEARBY];
    float berth[MOST_NEARBY]; ///< How far off steering passes it, squared. Zero for one that it does not steer round.
    float gap[MOST_NEARBY];   ///< Between the two surfaces.
    float courtesy[MOST_NEARBY]; ///< How much of that gap it leaves open.
    uint32_t slot[MOST_NEARBY];
    uint32_t count;
} surroundings;

/// Those whose surfaces are within `reach` of its own, and that it cannot walk through.
void foe_survey(const motion* self, uint32_t slot, float reach, surroundings* around);

/// From the body in `slot`, and of length 1. Two on one spot get opposite directions, derived from their slots.
static inline vec3 direction_to(const surroundings* around, uint32_t index, uint32_t slot)
{
    vec3 offset = {around->x[index], 0, around->z[index]};
    if (flat_dot(offset, offset) > 1e-8F) return vec3_scale(offset, 1 / flat_length(offset));
    rotation line = foe_rotation((float)((slot + around->slot[index]) % 1024) * 2.4F);
    return vec3_scale((vec3){line.cos, 0, line.sin}, slot < around->slot[index] ? 1.0F : -1.0F);
}
