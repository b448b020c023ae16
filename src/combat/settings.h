// What a type says about how it fights.
#pragma once

#include <foeman/fields.h>

typedef enum combat_movement { MOVEMENT_FREE, MOVEMENT_STATIONARY } combat_movement;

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
    float preferred_range, min_engagement_range, retreat_distance, approach_range, engagement_range;
} combat_settings;

extern const foe_table foe_combat_table;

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
