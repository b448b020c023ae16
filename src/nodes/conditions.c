#include "actor/tags.h"
#include "combat/abilities.h"
#include "combat/attack_gate.h"
#include "nodes/choice.h"
#include "nodes/stock_nodes.h"

typedef struct can_attack_settings {
    foe_name with;
} can_attack_settings;

static const foe_field can_attack_fields[] = {
    {FOE_FIELD(can_attack_settings, with, NAME), .initial = "$primary_attack",
     .help = "A name or a tag, or `any`. It asks about the match that scores best."},
};

static const foe_table can_attack_table = {FOE_TABLE(can_attack_settings, can_attack_fields)};

static bool can_attack(brain_run* run, const void* settings)
{
    return foe_choice_can_attack(run, ((const can_attack_settings*)settings)->with);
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
    {FOE_FIELD(has_tag_settings, tag, NAME), .flags = FOE_FIELD_FLAG_REQUIRED,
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

static bool target_has_tag(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    return self->facts.has_target &&
           foe_tags_has(self->actors, id_slot(self->facts.target), ((const has_tag_settings*)settings)->tag);
}

const node_type foe_node_target_has_tag = {
    .name = "target_has_tag",
    .help = "Its target holds a tag.",
    .role = NODE_CONDITION,
    .settings = &has_tag_table,
    .test = target_has_tag,
};

static bool world_has_tag(brain_run* run, const void* settings)
{
    return foe_tags_has(run_agent(run)->actors, NO_SLOT, ((const has_tag_settings*)settings)->tag);
}

const node_type foe_node_world_has_tag = {
    .name = "world_has_tag",
    .help = "The world holds a tag.",
    .role = NODE_CONDITION,
    .settings = &has_tag_table,
    .test = world_has_tag,
};

typedef struct tokens_free_settings {
    foe_name pool;
} tokens_free_settings;

static const foe_field tokens_free_fields[] = {
    {FOE_FIELD(tokens_free_settings, pool, NAME),
     .help = "The pool to ask about. If unset, it is all that the ability being scored costs."},
};

static const foe_table tokens_free_table = {FOE_TABLE(tokens_free_settings, tokens_free_fields)};

static bool tokens_free(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    foe_name pool = ((const tokens_free_settings*)settings)->pool;
    token_claim claim = {.holder = self->slot, .target = actor_slot(self->actors, self->facts.target)};
    if (pool && !combat_ignores_budget(self->combat, self->slot))
        foe_claim_require(&self->combat->ledger, &claim, pool, agent_combat(self)->attack_weight);
    if (!pool && self->appraised != NO_SLOT)
        claim = foe_abilities_cost(self->combat, self->slot, self->appraised, claim.target);
    return foe_ledger_judge(&self->combat->ledger, &claim) != TOKENS_TAKEN;
}

const node_type foe_node_tokens_free = {
    .name = "tokens_free",
    .help = "Its target has the tokens to spare. Asking claims nothing, and joins no line.",
    .role = NODE_CONDITION,
    .settings = &tokens_free_table,
    .test = tokens_free,
};

typedef struct foes_settings {
    int32_t at_least;
    float within;
} foes_settings;

static bool foes_in_sight(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    const foes_settings* wanted = settings;
    const memory* memories = senses_memories(self->senses, self->slot);
    int count = 0;
    for (const memory* foe = memories; foe != memories + self->senses->perceptions[self->slot].memory_count; foe++)
        count +=
            foe->is_foe && memory_in_sight(foe) && vec3_distance(self->facts.position, foe->position) <= wanted->within;
    return count >= wanted->at_least;
}

static const foe_field foes_fields[] = {
    {FOE_FIELD(foes_settings, at_least, INT), .initial = "1", .min = 1, .max = 255, .help = "How many."},
    {FOE_FIELD(foes_settings, within, FLOAT), .unit = "m", .initial = "10000", .max = 10000, .usual_max = 10000,
     .help = "How near."},
};

static const foe_table foes_table = {FOE_TABLE(foes_settings, foes_fields)};

const node_type foe_node_foes_in_sight = {
    .name = "foes_in_sight",
    .help = "It sees so many foes. With none, it believes itself hidden.",
    .role = NODE_CONDITION,
    .settings = &foes_table,
    .test = foes_in_sight,
};

typedef struct range_settings {
    float share;
} range_settings;

static bool in_weapon_range(brain_run* run, const void* settings)
{
    const agent* self = run_agent(run);
    return self->facts.has_target && self->facts.distance <= ((const range_settings*)settings)->share *
                                                                 foe_gate_longest_range(self->combat, self->slot);
}

static const foe_field range_fields[] = {
    {FOE_FIELD(range_settings, share, FLOAT), .initial = "1", .max = 100,
     .help = "The share of that range which counts."},
};

static const foe_table range_table = {FOE_TABLE(range_settings, range_fields)};

const node_type foe_node_in_weapon_range = {
    .name = "in_weapon_range",
    .help = "Its target is within the longest range of the attacks that it now holds.",
    .role = NODE_CONDITION,
    .settings = &range_table,
    .test = in_weapon_range,
};
