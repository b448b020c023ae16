// The effects that an ability's timeline is made of.
#pragma once

#include "base/clock.h"

#include <foeman/fields.h>

typedef struct sweep_effect {
    float damage, reach, radius, from, to, falloff, rehit;
    int32_t max_targets;
    foe_list sockets; ///< Of foe_name.
} sweep_effect;

typedef struct projectile_effect {
    float damage, speed, radius, range, lob, burst, fan, every;
    int32_t count;
} projectile_effect;

typedef struct beam_effect {
    float damage, every, range, radius, turn;
} beam_effect;

/// A burst or a hazard.
typedef struct zone_effect {
    float damage, radius, delay, every;
} zone_effect;

typedef enum dash_heading { DASH_TARGET, DASH_AWAY, DASH_SIDE, DASH_MOVE } dash_heading;

typedef struct dash_effect {
    int32_t towards; ///< A dash_heading.
    float distance, stop_short;
    bool leaps;
} dash_effect;

typedef struct summon_effect {
    foe_name type;
    int32_t count, max_alive;
    foe_range distance;
} summon_effect;

typedef struct heal_effect {
    float amount;
    foe_name vital;
} heal_effect;

typedef struct buff_effect {
    float speed, damage, damage_taken, visibility, aggression;
} buff_effect;

#define NO_BUFF ((buff_effect){1, 1, 1, 1, 0})

typedef struct launch_effect {
    float distance, time;
} launch_effect;

typedef struct noise_effect {
    float loudness, max_range;
    foe_tag tag;
} noise_effect;

typedef struct parry_effect {
    float half_angle, stagger;
} parry_effect;

// Each kind, and the member that makes an effect one of it. From `heal` on, they are statuses, which any actor can get.
// clang-format off
#define EFFECT_KINDS(X) \
    X(SWEEP, sweep) X(PROJECTILE, projectile) X(BEAM, beam) X(BURST, burst) \
    X(HAZARD, hazard) X(DASH, dash) X(SUMMON, summon) X(NOISE, noise) \
    X(CUE, cue) X(PARRY, parry) X(GUARD, guard) X(INVULNERABLE, invulnerable) \
    X(DIE, die) X(HEAL, heal) X(BUFF, buff) X(TAG, tag) \
    X(STUN, stun) X(LAUNCH, launch)
// clang-format on

typedef enum effect_kind {
#define X(kind, member) EFFECT_##kind,
    EFFECT_KINDS(X)
#undef X
} effect_kind;

/// The default of `within`. Since `foeman show` writes out every default, only another value says that it was meant.
#define USUAL_WITHIN 10

typedef enum effect_subject { TO_SELF, TO_TARGET, TO_ALLIES } effect_subject;

typedef struct effect {
    const sweep_effect* sweep;
    const projectile_effect* projectile;
    const beam_effect* beam;
    const zone_effect *burst, *hazard;
    const dash_effect* dash;
    const summon_effect* summon;
    const noise_effect* noise;
    const parry_effect* parry;
    const heal_effect* heal;
    const buff_effect* buff;
    const foe_tag* tag;
    const launch_effect* launch;
    foe_name cue;
    float stun;
    bool guard, invulnerable, die;

    float at, lasts, within;
    int32_t to; ///< An effect_subject.

    effect_kind kind;
    micros from, until; ///< On its ability's timeline.
} effect;

extern const foe_table foe_effect_table;

static inline bool effect_is_status(const effect* self)
{
    return self->kind >= EFFECT_HEAL;
}

static inline bool effect_does_harm(const effect* self)
{
    return self->kind <= EFFECT_HAZARD || ((self->stun > 0 || self->launch) && self->to == TO_TARGET);
}
