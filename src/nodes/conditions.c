#include "actor/tags.h"
#include "combat/attack_gate.h"
#include "nodes/agent.h"
#include "nodes/stock_nodes.h"

typedef struct can_attack_settings {
    foe_name with;
} can_attack_settings;

static const foe_field can_attack_fields[] = {
    {FOE_FIELD(can_attack_settings, with, NAME), .initial = "$primary_attack", .help = "An ability's name or tag."},
};

static const foe_table can_attack_table = {FOE_TABLE(can_attack_settings, can_attack_fields)};

static bool can_attack(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    return foe_gate_judge(self->combat, self->slot, ((const can_attack_settings*)settings)->with) == FOE_ATTACK_ALLOWED;
}

const node_type foe_node_can_attack = {
    .name = "can_attack",
    .help = "The attack gate passes: range, cooldown, sight, tokens, and last a roll.",
    .role = NODE_CONDITION,
    .settings = &can_attack_table,
    .test = can_attack,
};

static bool waiting_for_token(brain_run* run, const void* settings)
{
    (void)settings;
    return ledger_is_waiting(&run_agent(run)->combat->ledger, run_agent(run)->slot);
}

const node_type foe_node_waiting_for_token = {
    .name = "waiting_for_token",
    .help = "It was denied a token, and its turn has not come.",
    .role = NODE_CONDITION,
    .test = waiting_for_token,
};

static bool has_turn(brain_run* run, const void* settings)
{
    (void)settings;
    return ledger_is_called(&run_agent(run)->combat->ledger, run_agent(run)->slot);
}

const node_type foe_node_has_turn = {
    .name = "has_turn",
    .help = "The tokens that it waited for are being kept for it.",
    .role = NODE_CONDITION,
    .test = has_turn,
};

static bool straight_walk(brain_run* run, const void* settings)
{
    (void)settings;
    return foe_agent_has_straight_walk(run_agent(run));
}

const node_type foe_node_straight_walk = {
    .name = "straight_walk",
    .help = "It could walk in a straight line to its target's last known position.",
    .role = NODE_CONDITION,
    .test = straight_walk,
};

typedef struct has_tag_settings {
    foe_name tag;
} has_tag_settings;

static const foe_field has_tag_fields[] = {
    {FOE_FIELD(has_tag_settings, tag, NAME), .flags = FOE_FIELD_REQUIRED,
     .help = "It also matches any tag beneath it."},
};

static const foe_table has_tag_table = {FOE_TABLE(has_tag_settings, has_tag_fields)};

static bool has_tag(brain_run* run, const void* settings)
{
    return foe_tags_has(run_agent(run)->actors, run_agent(run)->slot, ((const has_tag_settings*)settings)->tag);
}

const node_type foe_node_has_tag = {
    .name = "has_tag",
    .help = "The agent holds a tag.",
    .role = NODE_CONDITION,
    .settings = &has_tag_table,
    .test = has_tag,
};
