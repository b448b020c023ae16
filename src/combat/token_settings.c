#include "combat/ledger.h"

static const foe_field pool_fields[] = {
    {FOE_FIELD(pool_settings, budget, INT), .initial = "1", .max = 1000, .help = "How many tokens it has."},
    {FOE_FIELD(pool_settings, rest, FLOAT), .unit = "s", .initial = "0", .max = 3600,
     .help = "How long a returned token rests before it is handed out again."},
};

static const foe_table pool_table = {FOE_TABLE(pool_settings, pool_fields)};

static const foe_field token_fields[] = {
    {FOE_FIELD(token_settings, start_gap, FLOAT), .unit = "s", .initial = "0.35", .max = 3600,
     .help = "The least time between the starts of two budgeted attacks on one player."},
    {FOE_FIELD(token_settings, keep_time, FLOAT), .unit = "s", .initial = "2", .max = 3600,
     .help = "How long freed tokens are kept for the longest waiter."},
    {FOE_FIELD(token_settings, lease_time, FLOAT), .unit = "s", .initial = "10", .max = 3600,
     .flags = FOE_FIELD_FLAG_ABOVE_MIN, .help = "How long tokens can be held when no ability is using them."},
    {FOE_FIELD(token_settings, pools, RECORD), .shape = FOE_SHAPE_MAP, .table = &pool_table,
     .help = "What each player hands out. Other targets, and pools that are not listed, are unlimited."},
};

static void check_pool_count(foe_checker* checker, void* record)
{
    const token_settings* self = record;
    if (self->pools.count <= FOE_MAX_TOKEN_POOLS) return;
    foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(self->pools),
                       "there can be at most %d pools, counting `melee` and `ranged`; merge some, or remove one",
                       FOE_MAX_TOKEN_POOLS);
}

const foe_table foe_token_table = {FOE_TABLE(token_settings, token_fields), .check = check_pool_count};
