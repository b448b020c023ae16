// A body: its size, which its type gives, and where it is.
#pragma once

#include "actor/factions.h"
#include "space/navigator.h"

#include <foeman/fields.h>

typedef struct body_settings {
    float radius, height, crouched_height, eye_height, step_height;
} body_settings;

extern const foe_table foe_body_size_table;

typedef enum body_flag {
    BODY_AGENT = 1 << 0,
    BODY_PLAYER = 1 << 1,
    BODY_MOVED_BY_GAME = 1 << 2,
    BODY_FIRM = 1 << 3, ///< A crowd cannot push it.
    BODY_DEAD = 1 << 4,
    BODY_STUNNED = 1 << 5,
    BODY_DOWNED = 1 << 6,
    BODY_CROUCHED = 1 << 7,
    BODY_AIRBORNE = 1 << 8,
    BODY_TELEPORTED = 1 << 9, ///< Since the last step.
    BODY_ASLEEP = 1 << 10,    ///< It hibernates.
    BODY_DROWSY = 1 << 11,    ///< It thinks less often.
    BODY_FOUND = 1 << 12,     ///< It is dead, and an ally has seen it so.
} body_flag;

STATE_BEGIN
typedef struct body {
    vec3 position;
    vec3 velocity;
    vec3 facing;      ///< Flat, and of length 1.
    nav_point ground; ///< The walkable point that it is at or nearest to. The game may have put it off the navmesh.
    allegiance side;
    uint16_t type; ///< An index into the catalogue.
    uint16_t life; ///< How often it has died, so that a memory of it does not outlive it.
    uint16_t level;
    uint32_t flags;
} body;
STATE_END

static inline float body_height(const body* self, const body_settings* settings)
{
    return self->flags & BODY_CROUCHED ? settings->crouched_height : settings->height;
}

static inline vec3 body_eyes(const body* self, const body_settings* settings)
{
    float scale = self->flags & BODY_CROUCHED ? settings->crouched_height / settings->height : 1;
    return vec3_raised(self->position, settings->eye_height * scale);
}

/// Where a weapon is held.
static inline vec3 body_chest(const body* self, const body_settings* settings)
{
    return vec3_raised(self->position, 0.7F * body_height(self, settings));
}
