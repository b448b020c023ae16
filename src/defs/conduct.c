#include "defs/conduct.h"

#include "schema/checks.h"

#define CONDITION(type, key, member) .name = (key), .kind = FOE_FIELD_DATA, .offset = offsetof(type, member)

const char* const foe_trigger_causes[] = {"telegraph", "damage", "blocked", "parried", "dodged", NULL};

static const foe_field trigger_fields[] = {
    {FOE_FIELD(trigger_rule, on, CHOICE), .choices = foe_trigger_causes, .initial = "telegraph",
     .help = "It sees a foe wind up at it; or it is hurt; or it has just blocked, parried or dodged a hit."},
    {FOE_FIELD(trigger_rule, against, NAME), .help = "Only for an attack with this name or tag."},
    {FOE_FIELD(trigger_rule, use, NAME), .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "The name or tag of an ability. It takes the match that scores best."},
    {FOE_FIELD(trigger_rule, priority, INT), .initial = "0", .min = -1000, .max = 1000,
     .help = "Rules are tried highest first, and then in order, until one fires."},
    {FOE_FIELD(trigger_rule, chance, FLOAT), .initial = "1", .max = 1, .help = "How likely it is to fire."},
    {FOE_FIELD(trigger_rule, interval, FLOAT), .unit = "s", .initial = "1", .max = 3600,
     .help = "The least time between two firings."},
    {FOE_FIELD(trigger_rule, lead, FLOAT), .unit = "s", .initial = "0", .max = 3600,
     .help = "It waits until this long before a telegraphed blow lands. With 0 it reacts as soon as it can."},
    {CONDITION(trigger_rule, "if", condition), .help = "What must hold. The attacker stands in as the target."},
    {FOE_FIELD(trigger_rule, scorers, DATA), .help = "Factors of its chance."},
};

static void check_trigger(foe_checker* checker, void* record)
{
    const trigger_rule* self = record;
    if (self->lead > 0 && self->on != ON_TELEGRAPH)
        FAULT(checker, self->lead,
              "only a telegraphed blow can be met before it lands; remove `lead`, or set `on: telegraph`");
}

const foe_table foe_trigger_table = {FOE_TABLE(trigger_rule, trigger_fields), .check = check_trigger};

// `changes` is the first member of both a phase and a role.
#define OVERLAY_FIELDS                                                                                                 \
    {FOE_FIELD(overlay, abilities, NAME), .shape = FOE_SHAPE_LIST, .refers_to = "abilities",                           \
     .help = "What it can do meanwhile, besides its type's."},                                                         \
        {FOE_FIELD(overlay, tags, TAG), .shape = FOE_SHAPE_LIST, .help = "Context tags that it holds meanwhile."},     \
        {FOE_FIELD(overlay, reactions, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_trigger_table,                  \
         .help = "Trigger rules in place of its type's."},                                                             \
        {FOE_FIELD(overlay, combat, RECORD), .table = &foe_combat_change_table,                                        \
         .help = "The combat settings that it changes."},                                                              \
    {                                                                                                                  \
        FOE_FIELD(overlay, speed, RECORD), .table = &foe_speed_table, .help = "The speeds that it changes."            \
    }

static const foe_field phase_fields[] = {
    {FOE_FIELD(phase, name, NAME), .help = "What its event calls it."},
    {FOE_FIELD(phase, health, FLOAT), .initial = "0", .max = 1,
     .help = "It begins at this share of health, or less. 0 is never."},
    {FOE_FIELD(phase, when, DATA), .help = "It also begins when this condition holds."},
    {FOE_FIELD(phase, transition, NAME), .refers_to = "abilities",
     .help = "An ability that plays as it begins, which only death or a later phase can stop."},
    {FOE_FIELD(phase, cue, NAME), .help = "Emitted as it begins."},
    OVERLAY_FIELDS,
};

const foe_table foe_phase_table = {FOE_TABLE(phase, phase_fields)};

static const foe_field role_fields[] = {
    {FOE_FIELD(role_def, fitness, FLOAT), .initial = "1", .max = 1e6,
     .help = "How well it suits the role, before nearness and its scorers. 0 is not at all."},
    {CONDITION(role_def, "if", condition), .help = "It is dealt the role only if this holds."},
    {FOE_FIELD(role_def, scorers, DATA), .help = "Factors of its fitness."},
    {FOE_FIELD(role_def, loadouts, NAME), .shape = FOE_SHAPE_LIST, .refers_to = "loadouts",
     .help = "What it holds meanwhile: a weapon, say."},
    OVERLAY_FIELDS,
};

const foe_table foe_role_table = {FOE_TABLE(role_def, role_fields)};

static const foe_field role_settings_fields[] = {
    {FOE_FIELD(role_settings, slots, INT), .shape = FOE_SHAPE_MAP, .max = MOST_ROLE_SLOTS,
     .help = "How many of each role one target has, dealt in this order. The rest get `waiter`."},
    {FOE_FIELD(role_settings, redeal_time, FLOAT), .unit = "s", .initial = "8", .min = 0.1, .max = 3600,
     .help = "How often they are all dealt again."},
    {FOE_FIELD(role_settings, loyalty, FLOAT), .initial = "1.25", .min = 1, .max = 1000,
     .help = "Multiplies the fitness of a role's present holder."},
};

const foe_table foe_role_settings_table = {FOE_TABLE(role_settings, role_settings_fields)};
