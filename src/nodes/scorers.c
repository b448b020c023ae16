// Scorers that know about abilities. The executor has the general ones, such as `curve`.
#include "nodes/choice.h"
#include "nodes/stock_nodes.h"
#include "schema/map.h"

#define FACTOR(type, value) FOE_FIELD(type, factor, FLOAT), .initial = (value), .max = 1e6

typedef struct repetition_settings {
    float factor;
} repetition_settings;

static float repetition(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    const fighter* history = &self->combat->fighters[self->slot];
    if (history->last_ability != foe_choice_describe(run).ability) return 1;
    float product = 1;
    for (int i = 0; i < history->repeats; i++)
        product = min_float(product * ((const repetition_settings*)settings)->factor, 1e6F);
    return product;
}

static const foe_field repetition_fields[] = {
    {FACTOR(repetition_settings, "0.5"), .help = "What each use in a row multiplies its score by."},
};

static const foe_table repetition_table = {FOE_TABLE(repetition_settings, repetition_fields)};

const node_type foe_node_repetition = {
    .name = "repetition",
    .help = "Scales an ability once for each time in a row that it has just been used.",
    .role = NODE_SCORER,
    .settings = &repetition_table,
    .score = repetition,
};

typedef struct follow_up_settings {
    foe_name after;
    float within, factor, otherwise;
} follow_up_settings;

static float follow_up(brain_run* run, const void* settings)
{
    const follow_up_settings* combo = settings;
    const agent* self = run_agent(run);
    const fighter* history = &self->combat->fighters[self->slot];
    int last = map_find(self->combat->abilities, history->last_ability);
    bool follows = last >= 0 && foe_choice_matches(self->combat->abilities, (uint32_t)last, combo->after) &&
                   history->last_end == FOE_ABILITY_COMPLETED &&
                   run->now - history->ended_at <= from_seconds(combo->within);
    return follows ? combo->factor : combo->otherwise;
}

static const foe_field follow_up_fields[] = {
    {FOE_FIELD(follow_up_settings, after, NAME), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "The name or tag of the ability that it follows."},
    {FOE_FIELD(follow_up_settings, within, FLOAT), .unit = "s", .initial = "3", .max = 3600,
     .help = "How soon after that one ends."},
    {FACTOR(follow_up_settings, "4"), .help = "The score if it follows."},
    {FOE_FIELD(follow_up_settings, otherwise, FLOAT), .initial = "1", .max = 1e6,
     .help = "The score if not. 0 makes it a follow-up only."},
};

static const foe_table follow_up_table = {FOE_TABLE(follow_up_settings, follow_up_fields)};

const node_type foe_node_follow_up = {
    .name = "follow_up",
    .help = "Favours what comes next in a combo: it counts if the last ability completed, and lately.",
    .role = NODE_SCORER,
    .settings = &follow_up_table,
    .score = follow_up,
};

typedef struct whim_settings {
    foe_range between;
} whim_settings;

static float whim(brain_run* run, const void* settings)
{
    foe_range between = ((const whim_settings*)settings)->between;
    uint32_t drawn = 0;
    return random_between((random_stream){foe_choice_describe(run).seed, &drawn}, between.min, between.max);
}

static const foe_field whim_fields[] = {
    {FOE_FIELD(whim_settings, between, RANGE), .initial = "[0.5, 1.5]", .max = 1e6, .help = "The least and the most."},
};

static const foe_table whim_table = {FOE_TABLE(whim_settings, whim_fields)};

const node_type foe_node_whim = {
    .name = "whim",
    .help = "A random factor. An ability's holds until the agent next starts one, and an option's until its "
            "`utility` node is entered again.",
    .role = NODE_SCORER,
    .settings = &whim_table,
    .score = whim,
};
