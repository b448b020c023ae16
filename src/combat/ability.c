#include "combat/ability.h"

#include "actor/tags.h"
#include "schema/checks.h"

#define TIME(type, member, value) FOE_FIELD(type, member, FLOAT), .unit = "s", .initial = (value), .max = 3600

static const foe_field hit_fields[] = {
    {FOE_FIELD(hit_settings, type, NAME), .help = "The kind of damage, such as `fire`, which a type can resist."},
    {FOE_FIELD(hit_settings, poise, FLOAT), .initial = "1", .max = 1000,
     .help = "The poise that it takes for each point of damage."},
    {FOE_FIELD(hit_settings, unblockable, BOOL), .initial = "false", .help = "It passes a guard."},
    {FOE_FIELD(hit_settings, unparriable, BOOL), .initial = "false", .help = "It passes a parry."},
    {FOE_FIELD(hit_settings, effects, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_effect_table,
     .help =
         "Statuses for each victim who neither dodges, parries nor blocks: `stun`, `launch`, `buff`, `tag` or `heal`."},
};

static const foe_table hit_table = {FOE_TABLE(hit_settings, hit_fields)};

static const char* const kinds[] = {"blocking", "reaction", "fire_and_forget", "passive", NULL};

static const foe_field ability_fields[] = {
    {FOE_FIELD(ability, tags, TAG), .shape = FOE_SHAPE_LIST,
     .help = "What it is, such as `attack.melee`. It can be started by any of these."},
    {FOE_FIELD(ability, kind, CHOICE), .choices = kinds, .initial = "blocking",
     .help = "A `reaction` cancels a `blocking` one, and takes no token. The other two leave their user free; a "
             "`passive` one outlasts a stun."},
    {TIME(ability, windup, "0"), .help = "The warning before it takes effect. Its user turns to its target meanwhile."},
    {TIME(ability, active, "0"), .help = "How long its effects last."},
    {TIME(ability, recovery, "0"), .help = "How long its user is still busy afterwards."},
    {TIME(ability, cooldown, "0"), .help = "How long after it starts before it can start again."},
    {FOE_FIELD(ability, tokens, INT), .shape = FOE_SHAPE_MAP, .min = 1, .max = 1000,
     .help = "What it takes from each of its target's pools while it runs, such as `{melee: 1}`."},
    {FOE_FIELD(ability, costs, FLOAT), .shape = FOE_SHAPE_MAP, .max = 1e12,
     .help = "What it takes from its user's vitals, such as `{stamina: 20}`: all, or it does not start."},
    {FOE_FIELD(ability, effects, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_effect_table, .help = "What it does."},
    {FOE_FIELD(ability, hit, RECORD), .table = &hit_table, .help = "What its hits are like."},
    {FOE_FIELD(ability, subtree, NAME), .refers_to = "brains",
     .help = "A brain that runs from the end of the wind-up. The active time lasts until that ends."},
    {FOE_FIELD(ability, broken_by, NAME),
     .help = "It is cancelled when its user starts another with this name or tag, as a disguise is by an attack."},
    {TIME(ability, timeout, "30"), .help = "How long it can wait, in all, for its subtree or the game's animation."},
    {FOE_FIELD(ability, unflinching, BOOL), .initial = "false",
     .help = "Its user does not flinch until the active time is over."},
    {FOE_FIELD(ability, holds_facing, BOOL), .initial = "true",
     .help = "Once the wind-up is over its user cannot turn, unless it `can_move`."},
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
    {FOE_FIELD(ability, pause, RANGE), .shape = FOE_SHAPE_OPTIONAL, .unit = "s", .max = 3600,
     .help = "The pause after it, in place of its user's `cooldown`. A short one lets a combo go on."},
    {FOE_FIELD(ability, keeps_turn, BOOL), .initial = "false",
     .help = "When an agent completes it, its tokens are kept for that agent's next attack, ahead of the line. For "
             "the blows of a combo but the last, and eight in a row at most."},
    {FOE_FIELD(ability, gates, DATA),
     .help = "Conditions, written as a node's `if`. An agent chooses it only if all hold."},
    {FOE_FIELD(ability, scorers, DATA), .help = "Factors of its score, written as a node's `scorers`."},
    {FOE_FIELD(ability, data, DATA), .help = "Anything that the game wants to read back, such as an animation."},
};

static micros start_of(const ability* self, const effect* part)
{
    micros offset = part->at < 0 ? -from_seconds(-part->at) : from_seconds(part->at);
    return earlier(later(ability_active_from(self) + offset, 0), ability_active_until(self));
}

static micros end_of(const ability* self, const effect* part)
{
    if (part->lasts > 0) return earlier(part->from + from_seconds(part->lasts), ability_length(self));
    micros until = ability_active_until(self);
    for (int i = 0; i < self->effects.count && part->sweep; i++) {
        micros other = start_of(self, ability_effect(self, i));
        if (ability_effect(self, i)->sweep && other > part->from) until = earlier(until, other);
    }
    return until;
}

static float reach_of(const effect* part)
{
    if (part->sweep) return part->sweep->reach + part->sweep->radius;
    if (part->projectile) return part->projectile->range;
    if (part->beam) return part->beam->range;
    const zone_effect* zone = part->burst ? part->burst : part->hazard;
    return zone && part->to == TO_SELF ? zone->radius : part->within;
}

static void check_effect_fits(foe_checker* checker, const ability* self, const effect* part)
{
    if (part->at > self->active) {
        FAULT(checker, part->at,
              "`at` is past the end of the active time, so the effect would never happen; lower it or raise `active`");
    }
    // One that extends another may shorten the wind-up, and what began that then begins the shorter one.
    if (part->at < 0 && !foe_checker_is_written(checker, FOE_AT(self->windup)))
        FAULT(checker, part->at, "`at` is negative, but there is no wind-up; raise it, or set `windup`");
    bool needs_time = part->dash || part->beam || part->parry || part->guard || part->invulnerable;
    if (needs_time && part->until == part->from && part->at <= self->active && !self->subtree) {
        FAULT(checker, *part, "this effect would last for no time; give the ability an `active` time");
    }
    if (part->dash && !ability_blocks(self))
        FAULT(checker, *part, "a dash needs its user's legs, so the ability must be `blocking` or a `reaction`");
    if ((part->buff || part->tag) && part->lasts == 0 && part->to != TO_SELF)
        FAULT(checker, *part, "a buff or a tag for another needs `for`, the seconds that it lasts");
    if (part->projectile &&
        part->from + (part->projectile->count - 1) * from_seconds(part->projectile->every) > ability_length(self)) {
        FAULT(checker, *part, "the volley outlasts the ability; raise `active`");
    }
}

static void time_effects(foe_checker* checker, ability* self)
{
    float travel = self->advance * self->windup;
    bool has_sweep = false;
    self->lands_at = NEVER;
    for (int i = 0; i < self->effects.count; i++) {
        effect* part = (effect*)self->effects.items + i;
        part->from = start_of(self, part);
        part->until = end_of(self, part);
        if (foe_checker_is_sound(checker, FOE_AT(*self))) check_effect_fits(checker, self, part);
        if (part->dash && part->dash->towards == DASH_TARGET) travel += part->dash->distance;
        if (!effect_does_harm(part)) continue;
        has_sweep |= part->sweep != NULL;
        self->threat_reach = max_float(self->threat_reach, reach_of(part));
        self->lands_at = earlier(self->lands_at, part->from);
    }
    if (self->threat_reach > 0) self->threat_reach += travel;
    self->is_ranged = self->threat_reach > 0 && !has_sweep;
}

static void check_hit_effect(foe_checker* checker, effect* part)
{
    if (!foe_checker_is_sound(checker, FOE_AT(*part))) return;
    if (!effect_is_status(part))
        FAULT(checker, *part,
              "a hit's effect is one of `stun`, `launch`, `buff`, `tag` and `heal`; move this to the ability's "
              "`effects`");
    if ((part->buff || part->tag) && part->lasts == 0)
        FAULT(checker, *part, "a buff or a tag for a victim needs `for`, the seconds that it lasts");
    if (!foe_checker_is_written(checker, FOE_AT(part->to))) part->to = TO_TARGET;
    if (part->to != TO_TARGET || part->at != 0 || part->within != USUAL_WITHIN)
        FAULT(checker, *part,
              "a hit's effect goes to its victim as it lands; remove `to`, `at` and `within`, or move this to "
              "the ability's `effects`");
}

static void check_ability(foe_checker* checker, void* record)
{
    ability* self = record;
    if (self->tokens.count > FOE_MAX_TOKEN_POOLS)
        FAULT(checker, self->tokens, "an ability can draw on at most %d pools; merge some", FOE_MAX_TOKEN_POOLS);
    if (self->subtree && !ability_blocks(self))
        FAULT(checker, self->subtree, "only a `blocking` ability or a `reaction` can run a subtree");
    if (self->subtree && !foe_checker_is_written(checker, FOE_AT(self->can_move))) self->can_move = true;
    time_effects(checker, self);
    for (int i = 0; i < self->hit.effects.count; i++) check_hit_effect(checker, (effect*)self->hit.effects.items + i);
}

const foe_table foe_ability_table = {FOE_TABLE(ability, ability_fields), .check = check_ability};

bool foe_ability_is_called(const foe_map* abilities, uint32_t index, foe_name wanted)
{
    return abilities->names[index] == wanted ||
           foe_tags_include(&((const ability*)abilities->items)[index].tags, wanted);
}
