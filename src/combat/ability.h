// The definition of an ability: a timeline, what it costs, and the effects that it has while it is active.
#pragma once

#include "brain/appraisal.h"

typedef struct sweep_effect {
    float damage, reach, radius, from, to;
    int32_t max_targets;
} sweep_effect;

typedef struct projectile_effect {
    float damage, speed, radius, range, lob, burst;
} projectile_effect;

typedef struct beam_effect {
    float damage, every, range, radius, turn;
} beam_effect;

/// Exactly one of all but the last is set.
typedef struct effect {
    const sweep_effect* sweep;
    const projectile_effect* projectile;
    const beam_effect* beam;
    foe_name cue;
    float at;
} effect;

typedef struct ability {
    foe_list tags; ///< Of foe_tag.
    float windup, active, recovery, cooldown;
    foe_map tokens; ///< Of int32_t.
    foe_list effects;
    float advance, advance_to;
    bool can_move, hits_allies;
    const foe_data* data;

    // For an agent's choice among its abilities.
    float weight;
    const foe_range* range;
    const foe_data *gates, *scorers;
    const appraisal* appraisal; ///< Those two, compiled; null if it has neither.
} ability;

extern const foe_table foe_ability_table;

/// Whether `wanted` is the name, or one of the tags, of that entry of a catalogue's abilities.
bool foe_ability_is_called(const foe_map* abilities, uint32_t index, foe_name wanted);

// Moments on the timeline, from its start.

static inline micros ability_active_from(const ability* self)
{
    return from_seconds(self->windup);
}

static inline micros ability_active_until(const ability* self)
{
    return ability_active_from(self) + from_seconds(self->active);
}

static inline micros ability_length(const ability* self)
{
    return ability_active_until(self) + from_seconds(self->recovery);
}

static inline const effect* ability_effect(const ability* self, int index)
{
    return (const effect*)self->effects.items + index;
}
