#include "combat/ability.h"

#include "actor/tags.h"

#define DAMAGE(type) FOE_FIELD(type, damage, FLOAT), .initial = "10", .max = 1e9, .help = "The health that a hit takes."
#define TIME(type, member, value) FOE_FIELD(type, member, FLOAT), .unit = "s", .initial = (value), .max = 3600

static const foe_field sweep_fields[] = {
    {DAMAGE(sweep_effect)},
    {FOE_FIELD(sweep_effect, reach, FLOAT), .unit = "m", .initial = "2", .max = 100, .flags = FOE_FIELD_ABOVE_MIN,
     .help = "How far the tip of the weapon is from the body's centre."},
    {FOE_FIELD(sweep_effect, radius, FLOAT), .unit = "m", .initial = "0.2", .max = 100,
     .help = "How thick the weapon is."},
    {FOE_FIELD(sweep_effect, from, FLOAT), .unit = "degrees", .initial = "-60", .min = -720, .max = 720,
     .help = "The angle from the facing at which the swing starts."},
    {FOE_FIELD(sweep_effect, to, FLOAT), .unit = "degrees", .initial = "60", .min = -720, .max = 720,
     .help = "The angle at which it ends. The same as `from` makes a thrust."},
    {FOE_FIELD(sweep_effect, max_targets, INT), .initial = "8", .min = 1, .max = 255,
     .help = "How many bodies it can hit."},
};

static const foe_table sweep_table = {FOE_TABLE(sweep_effect, sweep_fields)};

static const foe_field projectile_fields[] = {
    {DAMAGE(projectile_effect)},
    {FOE_FIELD(projectile_effect, speed, FLOAT), .unit = "m/s", .initial = "20", .min = 0.01, .max = 10000,
     .help = "How fast it flies; if it is lobbed, over the ground."},
    {FOE_FIELD(projectile_effect, radius, FLOAT), .unit = "m", .initial = "0.1", .max = 100,
     .help = "Its size, against bodies. Walls stop it when its centre meets them."},
    {FOE_FIELD(projectile_effect, range, FLOAT), .unit = "m", .initial = "40", .max = 10000,
     .flags = FOE_FIELD_ABOVE_MIN, .help = "How far it flies before it is gone."},
    {FOE_FIELD(projectile_effect, lob, FLOAT), .unit = "m", .initial = "0", .max = 1000,
     .help = "How high it arcs on its way to the target's feet. With 0 it flies straight, at the eyes."},
    {FOE_FIELD(projectile_effect, burst, FLOAT), .unit = "m", .initial = "0", .max = 1000,
     .help = "Where it lands, it hurts everyone this near whom no wall shields."},
};

static const foe_table projectile_table = {FOE_TABLE(projectile_effect, projectile_fields)};

static const foe_field beam_fields[] = {
    {DAMAGE(beam_effect)},
    {FOE_FIELD(beam_effect, every, FLOAT), .unit = "s", .initial = "0.3", .min = 0.01, .max = 3600,
     .help = "How much unbroken contact makes one hit."},
    {FOE_FIELD(beam_effect, range, FLOAT), .unit = "m", .initial = "15", .max = 10000, .flags = FOE_FIELD_ABOVE_MIN,
     .help = "How long it is."},
    {FOE_FIELD(beam_effect, radius, FLOAT), .unit = "m", .initial = "0.1", .max = 100,
     .help = "How thick it is, against bodies."},
    {FOE_FIELD(beam_effect, turn, FLOAT), .unit = "degrees/s", .initial = "40", .max = 100000,
     .help = "How fast it follows the target."},
};

static const foe_table beam_table = {FOE_TABLE(beam_effect, beam_fields)};

static const foe_field effect_fields[] = {
    {FOE_FIELD(effect, sweep, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &sweep_table,
     .help = "A melee weapon that swings through an arc, until the next sweep starts or the active time ends."},
    {FOE_FIELD(effect, projectile, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &projectile_table,
     .help = "A shot at where the target is believed to be."},
    {FOE_FIELD(effect, beam, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &beam_table,
     .help = "A ray that hurts the first body in it, until the active time ends or an agent has lost its target."},
    {FOE_FIELD(effect, cue, NAME), .help = "An event for the game to make a sound, a shake or anything else of."},
    {TIME(effect, at, "0"), .min = -3600,
     .help = "How far into the active time it happens. Less than 0 is in the wind-up."},
};

static void check_effect(foe_checker* checker, void* record)
{
    const effect* self = record;
    int kinds = (self->sweep != NULL) + (self->projectile != NULL) + (self->beam != NULL) + (self->cue != 0);
    if (kinds == 1 || !foe_checker_is_sound(checker, FOE_VALUE(*self))) return;
    foe_checker_report(
        checker, FOE_SEVERITY_ERROR, FOE_VALUE(*self),
        "an effect is exactly one of `sweep`, `projectile`, `beam` and `cue`; give each its own item in the list");
}

static const foe_table effect_table = {FOE_TABLE(effect, effect_fields), .check = check_effect};

static const foe_field ability_fields[] = {
    {FOE_FIELD(ability, tags, TAG), .shape = FOE_SHAPE_LIST,
     .help = "What it is, such as `attack.melee`. It can be started by any of these."},
    {TIME(ability, windup, "0"), .help = "The warning before it takes effect. Its user turns to its target meanwhile."},
    {TIME(ability, active, "0"), .help = "How long its effects last."},
    {TIME(ability, recovery, "0"), .help = "How long its user is still busy afterwards."},
    {TIME(ability, cooldown, "0"), .help = "How long after it starts before it can start again."},
    {FOE_FIELD(ability, tokens, INT), .shape = FOE_SHAPE_MAP, .min = 1, .max = 1000,
     .help = "What it takes from each of its target's pools while it runs, such as `{melee: 1}`."},
    {FOE_FIELD(ability, effects, RECORD), .shape = FOE_SHAPE_LIST, .table = &effect_table, .help = "What it does."},
    {FOE_FIELD(ability, advance, FLOAT), .unit = "m/s", .initial = "0", .max = 200,
     .help = "How fast its user steps towards its target during the wind-up."},
    {FOE_FIELD(ability, advance_to, FLOAT), .unit = "m", .initial = "1.5", .max = 10000,
     .help = "How near those steps bring it."},
    {FOE_FIELD(ability, can_move, BOOL), .initial = "false", .help = "Its user keeps moving while it runs."},
    {FOE_FIELD(ability, hits_allies, BOOL), .initial = "false", .help = "It passes the friendly-fire gate."},
    {FOE_FIELD(ability, weight, FLOAT), .initial = "1", .max = 1e6,
     .help =
         "Its score when an agent chooses, before its scorers. With 0 it is used only when it is asked for by name."},
    {FOE_FIELD(ability, range, RANGE), .shape = FOE_SHAPE_OPTIONAL, .unit = "m", .max = 10000,
     .help = "The nearest and farthest from which an agent starts it, in place of its user's attack range. One number "
             "is the farthest."},
    {FOE_FIELD(ability, gates, DATA),
     .help = "Conditions, written as a node's `if`. An agent chooses it only if all hold."},
    {FOE_FIELD(ability, scorers, DATA), .help = "Factors of its score, written as a node's `scorers`."},
    {FOE_FIELD(ability, data, DATA), .help = "Anything that the game wants to read back, such as an animation."},
};

static void check_ability(foe_checker* checker, void* record)
{
    const ability* self = record;
    if (self->tokens.count > FOE_MAX_TOKEN_POOLS) {
        foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_VALUE(self->tokens),
                           "an ability can draw on at most %d pools; merge some", FOE_MAX_TOKEN_POOLS);
    }
    for (int i = 0; i < self->effects.count && foe_checker_is_sound(checker, FOE_VALUE(self->active)); i++) {
        if (ability_effect(self, i)->at <= self->active) continue;
        foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_VALUE(ability_effect(self, i)->at),
                           "`at` is past the end of the active time, so the effect would never happen; lower it or "
                           "raise `active`");
    }
}

const foe_table foe_ability_table = {FOE_TABLE(ability, ability_fields), .check = check_ability};

bool foe_ability_is_called(const foe_map* abilities, uint32_t index, foe_name wanted)
{
    return abilities->names[index] == wanted ||
           foe_tags_include(&((const ability*)abilities->items)[index].tags, wanted);
}
