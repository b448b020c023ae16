// A body: its size, which its type gives, and where it is.
#pragma once

#include "actor/factions.h"
#include "space/navigator.h"

#include <foeman/actor.h>
#include <foeman/fields.h>

typedef enum part_side { SIDE_ANY, SIDE_FRONT, SIDE_BACK } part_side;

typedef struct body_part {
    foe_range height;
    int32_t side; ///< A part_side.
    float multiplier;
    foe_name surface;
} body_part;

typedef struct body_settings {
    float radius, height, crouched_height, eye_height, step_height;
    int32_t contact; ///< A foe_contact_kind.
    foe_name surface;
    foe_map parts; ///< Of body_part.
} body_settings;

extern const foe_table foe_body_size_table;

typedef enum body_flag {
    BODY_MOVED_BY_GAME = FOE_GAME_MOVES,
    BODY_GAME_PARTS = 0x1f, ///< Every foe_game_part is a flag too.
    BODY_ENGAGED = 1 << 7,  ///< It has a target.
    BODY_AGENT = 1 << 8,
    BODY_PLAYER = 1 << 9,
    BODY_FIRM = 1 << 10, ///< A crowd cannot push it.
    BODY_DEAD = 1 << 11,
    BODY_REELING = 1 << 12,
    BODY_DOWNED = 1 << 13,
    BODY_CROUCHED = 1 << 14,
    BODY_AIRBORNE = 1 << 15,
    BODY_TELEPORTED = 1 << 16, ///< Since the last step.
    BODY_ASLEEP = 1 << 17,     ///< It hibernates.
    BODY_DROWSY = 1 << 18,     ///< It thinks less often.
    BODY_FOUND = 1 << 19,      ///< It is dead, and an ally has seen it so.
    BODY_CHANGING = 1 << 20,   ///< It is playing the transition between two phases.
    BODY_UNBUDGETED = 1 << 21, ///< Its tier takes no tokens.
    BODY_SENSOR = 1 << 22,     ///< Nothing is stopped by it.
    BODY_MENDING = 1 << 23,    ///< One of its vitals may be regenerating.
    BODY_PACED = 1 << 24,      ///< It has a buff, or its guard is up.
    BODY_SLIPPING = 1 << 25,   ///< It is a follower that passes through other bodies, to let its leader by.
    BODY_TREADS = 1 << 26,     ///< It makes footsteps.
    BODY_TELLING = 1 << 27,    ///< It may have a call or a cry to make.
    BODY_ON_LINK = 1 << 28,    ///< Its `ground` is where it will land.
    BODY_EXPIRES = 1 << 29,    ///< It may be due to die by itself.
    BODY_SCRIPTED = 1 << 30,   ///< It may be using an ability that has a subtree.

    /// With any of these, or with no brain, an actor is among the `unusual`.
    BODY_UNUSUAL = BODY_REELING | BODY_MENDING | BODY_PACED | BODY_TREADS | BODY_TELLING | BODY_SCRIPTED,
} body_flag;

STATE_BEGIN
typedef struct body {
    vec3 position;
    vec3 velocity;
    vec3 facing;      ///< Flat, and of length 1.
    nav_point ground; ///< The walkable point that it is at or nearest to. The game may have put it off the navmesh.
    allegiance side;
    uint16_t life; ///< How often it has died, so that a memory of it does not outlive it.
    uint32_t flags;
} body;
STATE_END

_Static_assert(sizeof(body) == CACHE_LINE, "every stage reads bodies, so whatever else can should go in a record");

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

/// As foe_pose has them.
static inline uint32_t body_pose_flags(const body* self)
{
    return (self->flags & BODY_AIRBORNE ? FOE_POSE_AIRBORNE : 0U) |
           (self->flags & BODY_CROUCHED ? FOE_POSE_CROUCHED : 0U) | (self->flags & BODY_DOWNED ? FOE_POSE_DOWNED : 0U);
}
