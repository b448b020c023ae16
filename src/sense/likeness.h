// What can be seen of an actor, and when, in the few bytes that a memory has for it.
#pragma once

#include "base/clock.h"
#include "base/maths.h"
#include "base/state.h"

STATE_BEGIN
typedef struct likeness {
    int16_t velocity_x, velocity_z; ///< In cm/s.
    uint16_t eye_height;            ///< Above its feet, for aiming, in steps of 5 mm.
    uint16_t radius;                ///< In mm.
    uint16_t health;                ///< In ten-thousandths of its full health.
    int8_t facing_x, facing_z;      ///< In 127ths.
} likeness;
STATE_END

#define VELOCITY_STEPS 100.0F
#define EYE_STEPS 200.0F
#define RADIUS_STEPS 1000.0F
#define HEALTH_STEPS 10000.0F

static inline int16_t signed_steps(float steps)
{
    return (int16_t)clamp(steps + copysignf(0.5F, steps), -INT16_MAX, INT16_MAX);
}

static inline uint16_t unsigned_steps(float steps)
{
    return (uint16_t)clamp(steps + 0.5F, 0, UINT16_MAX);
}

/// Of one who stands still and faces no way.
static inline likeness likeness_at_rest(float eye_height, float radius, float health)
{
    return (likeness){.eye_height = unsigned_steps(eye_height * EYE_STEPS),
                      .radius = unsigned_steps(radius * RADIUS_STEPS),
                      .health = unsigned_steps(health * HEALTH_STEPS)};
}

static inline void likeness_set_motion(likeness* self, vec3 velocity, vec3 facing)
{
    self->velocity_x = signed_steps(velocity.x * VELOCITY_STEPS);
    self->velocity_z = signed_steps(velocity.z * VELOCITY_STEPS);
    self->facing_x = (int8_t)(127 * facing.x);
    self->facing_z = (int8_t)(127 * facing.z);
}

static inline vec3 likeness_velocity(const likeness* self)
{
    return (vec3){(float)self->velocity_x / VELOCITY_STEPS, 0, (float)self->velocity_z / VELOCITY_STEPS};
}

/// Not of length 1.
static inline vec3 likeness_facing(const likeness* self)
{
    return (vec3){self->facing_x, 0, self->facing_z};
}

static inline float likeness_eye_height(const likeness* self)
{
    return (float)self->eye_height / EYE_STEPS;
}

static inline float likeness_radius(const likeness* self)
{
    return (float)self->radius / RADIUS_STEPS;
}

static inline float likeness_health(const likeness* self)
{
    return (float)self->health / HEALTH_STEPS;
}

enum { STAMP_SHIFT = 9 };

/// A time to the millisecond, which is never zero. It comes round again after 25 days.
static inline uint32_t sight_stamp(micros time)
{
    return (uint32_t)(time >> STAMP_SHIFT) | 1;
}

/// NEVER for a stamp of zero.
static inline micros time_since_stamp(uint32_t stamp, micros now)
{
    return stamp ? (micros)(sight_stamp(now) - stamp) << STAMP_SHIFT : NEVER;
}
