#include "defs/balance.h"

static const foe_field curve_fields[] = {
    {FOE_FIELD(growth_curve, growth, FLOAT), .initial = "0.1", .max = 1000,
     .help = "The stat is multiplied by 1 + growth x level ^ exponent."},
    {FOE_FIELD(growth_curve, exponent, FLOAT), .initial = "1", .min = 0.01, .max = 4,
     .help = "Above 1, each level adds more than the last."},
};

static const foe_table curve_table = {FOE_TABLE(growth_curve, curve_fields)};

#define EACH_STAT(ROW)                                                                                                 \
    ROW("health", STAT_HEALTH), ROW("armour", STAT_ARMOUR), ROW("poise", STAT_POISE), ROW("damage", STAT_DAMAGE)

#define CURVE(key, index)                                                                                              \
    {                                                                                                                  \
        .name = (key), .kind = FOE_FIELD_RECORD, .offset = offsetof(balance_settings, curves[index]),                  \
        .table = &curve_table, .help = "How " key " grows with level."                                                 \
    }
#define FACTOR(key, index)                                                                                             \
    {                                                                                                                  \
        .name = (key), .kind = FOE_FIELD_FLOAT, .offset = offsetof(stat_table, of[index]), .initial = "1",             \
        .min = 0.001, .max = 1e6, .help = "Multiplies " key "."                                                        \
    }
#define BONUS(key, index)                                                                                              \
    {                                                                                                                  \
        .name = (key), .kind = FOE_FIELD_FLOAT, .offset = offsetof(stat_table, of[index]), .initial = "0", .max = 1e6, \
        .help = "What each point adds to base " key "."                                                                \
    }

static const foe_field balance_fields[] = {EACH_STAT(CURVE)};
static const foe_field archetype_fields[] = {EACH_STAT(FACTOR)};
static const foe_field attribute_fields[] = {EACH_STAT(BONUS)};
static const foe_field tier_fields[] = {
    EACH_STAT(FACTOR),
    {FOE_FIELD(stat_table, ignores_budget, BOOL), .initial = "false", .help = "Its members take no tokens."},
};

const foe_table foe_balance_table = {FOE_TABLE(balance_settings, balance_fields)};
const foe_table foe_tier_table = {FOE_TABLE(stat_table, tier_fields)};
const foe_table foe_archetype_table = {FOE_TABLE(stat_table, archetype_fields)};
const foe_table foe_attribute_table = {FOE_TABLE(stat_table, attribute_fields)};
