// The definition of an ability: a timeline, what it costs, and the effects that it has.
#pragma once

#include "brain/appraisal.h"
#include "combat/effects.h"

typedef enum ability_kind { KIND_BLOCKING, KIND_REACTION, KIND_FIRE_AND_FORGET, KIND_PASSIVE } ability_kind;

/// What all of an ability's hits have in common.
typedef struct hit_settings {
    foe_name type;
    float poise;
    bool unblockable, unparriable;
    foe_list effects;
} hit_settings;

typedef struct ability {
    foe_list tags; ///< Of foe_tag.
    int32_t kind;  ///< An ability_kind.
    float windup, active, recovery, cooldown, timeout;
    foe_map tokens; ///< Of int32_t.
    foe_map costs;  ///< Of float.
    foe_list effects;
    hit_settings hit;
    foe_name subtree;
    foe_name broken_by;
    float advance, advance_to;
    bool can_move, hits_allies, unflinching, holds_facing, keeps_turn;
    const foe_data* data;

    // For an agent's choice among its abilities.
    float weight;
    const foe_range *range, *pause;
    const foe_data *gates, *scorers;

    // Found once it has been read.
    const appraisal* appraisal; ///< Its gates and scorers; null if it has neither.
    const brain* routine;       ///< Its subtree, or null.
    float threat_reach;         ///< How far its harm can reach, or 0 if it does none.
    bool is_ranged;             ///< It does harm, and none of that with a sweep.
    micros lands_at;            ///< When its first harm starts.
} ability;

extern const foe_table foe_ability_table;

/// Whether `wanted` is the name, or one of the tags, of that entry of a catalogue's abilities.
bool foe_ability_is_called(const foe_map* abilities, uint32_t index, foe_name wanted);

/// An action or a reaction. An actor runs one of these at a time, and any number of the rest.
static inline bool ability_blocks(const ability* self)
{
    return self->kind <= KIND_REACTION;
}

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
