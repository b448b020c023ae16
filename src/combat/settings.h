// What a type says about how it fights.
#pragma once

#include "brain/appraisal.h"

#include <foeman/fields.h>

typedef enum combat_movement { MOVEMENT_FREE, MOVEMENT_STATIONARY } combat_movement;

typedef enum strafe_side { SIDE_OPEN, SIDE_BEHIND } strafe_side;

typedef struct combat_settings {
    int32_t movement; ///< A combat_movement.
    foe_name primary_attack;
    float attack_range, min_attack_range, attack_probability;
    foe_range cooldown;
    int32_t attack_weight;
    bool ignores_budget;
    bool edge_to_edge;
    bool pressure_moves;
    float hesitation;
    foe_range retry_time;
    float strafe_radius, strafe_angle;
    foe_range strafe_time;
    float spiral_speed;
    int32_t strafe_side;
    float shy_attention, aggression, reaction_time;
    float preferred_range, min_engagement_range, retreat_distance, approach_range, engagement_range;
} combat_settings;

typedef struct aim_settings {
    float error, settle_time, lag, sway, sway_time;
} aim_settings;

typedef struct flinch_settings {
    bool enabled;
    float time, window;
    foe_range threshold;
} flinch_settings;

typedef struct poise_settings {
    float max, regen_share, delay, stagger_time, safe_time;
    bool scales;
} poise_settings;

typedef struct guard_settings {
    bool enabled, scales;
    float half_angle, leak, speed, share, regen_share, delay;
    float raise_wait, break_wait, break_time, raise_chance;
    foe_range up_time, down_time;
} guard_settings;

/// What a type says about taking and dealing blows.
typedef struct fighter_settings {
    aim_settings aim;
    flinch_settings flinch;
    poise_settings poise;
    guard_settings guard;
    foe_map resists; ///< Of float.
} fighter_settings;

typedef struct difficulty {
    float aim, reaction_time, budgets, aggression;
} difficulty;

extern const foe_table foe_combat_table;
extern const foe_table foe_aim_table;
extern const foe_table foe_flinch_table;
extern const foe_table foe_poise_table;
extern const foe_table foe_guard_table;
extern const foe_table foe_difficulty_table;

/// The same rows as foe_combat_table, for a phase or a role that changes only some.
extern const foe_table foe_combat_change_table;

/// A ranged fighter that leaves its engagement range unset has at least its attack range.
void foe_combat_derive_engagement(combat_settings* self);

static inline bool combat_is_ranged(const combat_settings* self)
{
    return self->preferred_range > 0;
}

/// The distance that it tries to fight from.
static inline float combat_wanted_range(const combat_settings* self)
{
    bool can_attack_from_there = combat_is_ranged(self) && self->preferred_range <= self->attack_range;
    return can_attack_from_there ? self->preferred_range : 0.9F * self->attack_range;
}
