// The balance tables: how level, tier, archetype and attributes scale an actor's stats.
#pragma once

#include <foeman/fields.h>

typedef enum stat { STAT_HEALTH, STAT_ARMOUR, STAT_POISE, STAT_DAMAGE, STAT_COUNT } stat;

typedef struct growth_curve {
    float growth, exponent;
} growth_curve;

/// A tier, an archetype, or what one point of an attribute adds.
typedef struct stat_table {
    float of[STAT_COUNT];
    bool ignores_budget;
} stat_table;

typedef struct balance_settings {
    growth_curve curves[STAT_COUNT];
} balance_settings;

extern const foe_table foe_balance_table;
extern const foe_table foe_tier_table;
extern const foe_table foe_archetype_table;
extern const foe_table foe_attribute_table;
