// What the design checks share: the type under review, and where to lay the blame.
#pragma once

#include "combat/ability.h"
#include "defs/catalogue.h"

typedef enum holding { HELD_NEVER, HELD_IF_GIVEN, HELD_BY_DESIGN } holding;

/// One type under review, and what its brain was found to do.
typedef struct review {
    foe_checker* loader;
    const foe_catalogue* catalogue;
    const actor_type* type;
    bool* is_used;      ///< For each ability, by any type.
    holding* holdings;  ///< For each ability. One in a loadout that it does not expect is held only if given.
    bool* may_hold;     ///< For each loadout: the type lists it, or its brain asks for one of its tags.
    bool needs_gait[3]; ///< By a `move_to`, counting from a walk.
    bool attacks, strafes, approaches, chases, retreats, wanders, flees;
} review;

typedef struct value_at {
    const void* address;
    size_t size;
} value_at;

#define VALUE(lvalue) ((value_at){FOE_AT(lvalue)})

/// Of two values that clash, the place of one that the designer wrote; or else that of the type.
foe_file_place foe_review_blame(const review* self, value_at first, value_at second);

#define WARN_AT(loader, ...) foe_loader_report(loader, DIAGNOSTIC_DESIGN_FAULT, __VA_ARGS__)
#define WARN(self, first, second, ...)                                                                                 \
    WARN_AT((self)->loader, foe_review_blame(self, VALUE(first), VALUE(second)), __VA_ARGS__)

static inline foe_file_place review_place(const review* self, value_at value)
{
    return foe_origin_place(self->catalogue->origins, value.address, value.size);
}

static inline float sight_boost(const actor_type* type)
{
    return type->lookout && type->lookout->range > 1 ? type->lookout->range : 1;
}

static inline const ability* ability_at(const foe_catalogue* catalogue, uint32_t index)
{
    return (const ability*)catalogue->root.abilities.items + index;
}

/// Its phases, and then its roles.
static inline int overlay_count(const actor_type* type)
{
    return type->phases.count + type->roles.count;
}

static inline const overlay* overlay_at(const actor_type* type, int index)
{
    if (index < type->phases.count) return &((const phase*)type->phases.items)[index].changes;
    return &((const role_def*)type->roles.items)[index - type->phases.count].changes;
}

// design_of_fighters.c

/// Its phases, roles, guard and vitals, once its arsenal has been reviewed.
void foe_review_fighter(const review* self);

// design_of_types.c

/// Its ranges, speeds and senses, against what its brain does.
void foe_review_settings(review* self);

// design_of_abilities.c

/// Whether it has, and can use, what its brain asks for. It also marks those as used.
void foe_review_arsenal(review* self);

/// Each ability by itself, once every type has been reviewed.
void foe_review_abilities(const review* self);

// design_of_ranges.c

/// The ranges from which it starts the ability at that index, against its body, its sight and that ability's reach.
void foe_review_ranges(const review* self, uint32_t index);

// design_of_brains.c

/// What a brain, a gate or a scorer says of the stock nodes, facts and events, which its compiler cannot judge.
void foe_review_brains(review* self);
