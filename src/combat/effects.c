#include "combat/effects.h"

#include "schema/checks.h"

#include <foeman/hits.h>

#define DAMAGE(type)                                                                                                   \
    FOE_FIELD(type, damage, FLOAT),                                                                                    \
        .min = -1, .max = 1e9, .initial = "-1",                                                                        \
        .help = "The health that a hit takes, before scaling. -1 means its user's base `damage`."
#define TIME(type, member, value) FOE_FIELD(type, member, FLOAT), .unit = "s", .initial = (value), .max = 3600
#define LENGTH(type, member, value) FOE_FIELD(type, member, FLOAT), .unit = "m", .initial = (value), .max = 10000
#define FACTOR(type, member) FOE_FIELD(type, member, FLOAT), .initial = "1", .max = 100

static const foe_field sweep_fields[] = {
    {DAMAGE(sweep_effect)},
    {FOE_FIELD(sweep_effect, reach, FLOAT), .unit = "m", .initial = "2", .max = 100, .flags = FOE_FIELD_FLAG_ABOVE_MIN,
     .help = "How far the tip of the weapon is from the body's centre."},
    {FOE_FIELD(sweep_effect, radius, FLOAT), .unit = "m", .initial = "0.2", .max = 100,
     .help = "How thick the weapon is."},
    {FOE_FIELD(sweep_effect, from, FLOAT), .unit = "degrees", .initial = "-60", .min = -720, .max = 720,
     .help = "The angle from the facing at which the swing starts."},
    {FOE_FIELD(sweep_effect, to, FLOAT), .unit = "degrees", .initial = "60", .min = -720, .max = 720,
     .help = "The angle at which it ends. The same as `from` makes a thrust."},
    {FOE_FIELD(sweep_effect, max_targets, INT), .initial = "8", .min = 1, .max = 255,
     .help = "How many bodies it can hit."},
    {FACTOR(sweep_effect, falloff), .help = "Multiplies its damage once for each body that it has already hit."},
    {TIME(sweep_effect, rehit, "0"), .help = "How soon it can hit one body again. 0 is never."},
    {FOE_FIELD(sweep_effect, sockets, NAME), .shape = FOE_SHAPE_LIST,
     .help = "Which of the sockets that a game feeds are swept in place of the arc. If unset, all."},
};

static const foe_table sweep_table = {FOE_TABLE(sweep_effect, sweep_fields)};

static const foe_field projectile_fields[] = {
    {DAMAGE(projectile_effect)},
    {FOE_FIELD(projectile_effect, speed, FLOAT), .unit = "m/s", .initial = "20", .min = 0.01, .max = 10000,
     .usual_max = 1000, .help = "How fast it flies; if it is lobbed, over the ground."},
    {FOE_FIELD(projectile_effect, radius, FLOAT), .unit = "m", .initial = "0.1", .max = 100,
     .help = "Its size, against bodies. Walls stop it when its centre meets them."},
    {FOE_FIELD(projectile_effect, range, FLOAT), .unit = "m", .initial = "40", .max = 10000,
     .flags = FOE_FIELD_FLAG_ABOVE_MIN, .help = "How far it flies before it is gone."},
    {FOE_FIELD(projectile_effect, lob, FLOAT), .unit = "m", .initial = "0", .max = 1000,
     .help = "How high it arcs on its way to the target's feet. With 0 it flies straight, at the eyes."},
    {FOE_FIELD(projectile_effect, burst, FLOAT), .unit = "m", .initial = "0", .max = 1000,
     .help = "Where it lands, it hurts everyone this near whom no wall shields."},
    {FOE_FIELD(projectile_effect, count, INT), .initial = "1", .min = 1, .max = 100,
     .help = "How many shots there are."},
    {FOE_FIELD(projectile_effect, fan, FLOAT), .unit = "degrees", .initial = "0", .max = 360,
     .help = "The angle between the first and the last."},
    {TIME(projectile_effect, every, "0"), .help = "The time between two."},
};

static const foe_table projectile_table = {FOE_TABLE(projectile_effect, projectile_fields)};

static const foe_field beam_fields[] = {
    {DAMAGE(beam_effect)},
    {FOE_FIELD(beam_effect, every, FLOAT), .unit = "s", .initial = "0.3", .min = 0.01, .max = 3600,
     .help = "How much unbroken contact makes one hit."},
    {FOE_FIELD(beam_effect, range, FLOAT), .unit = "m", .initial = "15", .max = 10000,
     .flags = FOE_FIELD_FLAG_ABOVE_MIN, .help = "How long it is."},
    {FOE_FIELD(beam_effect, radius, FLOAT), .unit = "m", .initial = "0.1", .max = 100,
     .help = "How thick it is, against bodies."},
    {FOE_FIELD(beam_effect, turn, FLOAT), .unit = "degrees/s", .initial = "40", .max = 100000,
     .help = "How fast it follows the target."},
};

static const foe_table beam_table = {FOE_TABLE(beam_effect, beam_fields)};

static const foe_field burst_fields[] = {
    {DAMAGE(zone_effect)},
    {LENGTH(zone_effect, radius, "3"), .help = "How far it reaches."},
    {TIME(zone_effect, delay, "0"), .help = "How long after it is placed it goes off, whatever becomes of its user."},
};

static const foe_table burst_table = {FOE_TABLE(zone_effect, burst_fields)};

static const foe_field hazard_fields[] = {
    {DAMAGE(zone_effect)},
    {LENGTH(zone_effect, radius, "2"), .help = "How far it reaches."},
    {TIME(zone_effect, delay, "0"), .help = "How long after it is placed it first hurts."},
    {TIME(zone_effect, every, "0.5"), .min = 0.01, .help = "The time between two hits."},
};

static const foe_table hazard_table = {FOE_TABLE(zone_effect, hazard_fields)};

static const char* const headings[] = {"target", "away", "side", "move", NULL};

static const foe_field dash_fields[] = {
    {FOE_FIELD(dash_effect, towards, CHOICE), .choices = headings, .initial = "target",
     .help =
         "At its aim, away from that, to whichever side has room, or the way that it was going and otherwise back."},
    {LENGTH(dash_effect, distance, "4"), .help = "The farthest that it goes."},
    {LENGTH(dash_effect, stop_short, "1"), .help = "How far short of its target it means to land."},
    {FOE_FIELD(dash_effect, leaps, BOOL), .initial = "false", .help = "It is airborne on the way."},
};

static const foe_table dash_table = {FOE_TABLE(dash_effect, dash_fields)};

static const foe_field summon_fields[] = {
    {FOE_FIELD(summon_effect, type, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "types",
     .help = "What it raises, on its user's side."},
    {FOE_FIELD(summon_effect, count, INT), .initial = "1", .min = 1, .max = 100, .help = "How many at once."},
    {FOE_FIELD(summon_effect, max_alive, INT), .initial = "3", .min = 1, .max = 10000,
     .help = "The most of its user's summons that can be alive. With that many, an agent does not choose it."},
    {FOE_FIELD(summon_effect, distance, RANGE), .unit = "m", .initial = "[1.5, 3]", .max = 10000,
     .help = "How far away they appear."},
};

static const foe_table summon_table = {FOE_TABLE(summon_effect, summon_fields)};

static const foe_field heal_fields[] = {
    {FOE_FIELD(heal_effect, amount, FLOAT), .flags = FOE_FIELD_FLAG_REQUIRED, .max = 1e12,
     .help = "How much it gives."},
    {FOE_FIELD(heal_effect, vital, NAME), .initial = "health", .help = "To which pool."},
};

static const foe_table heal_table = {FOE_TABLE(heal_effect, heal_fields)};

static const foe_field buff_fields[] = {
    {FACTOR(buff_effect, speed), .help = "Multiplies how fast it moves."},
    {FACTOR(buff_effect, damage), .help = "Multiplies the damage that it deals."},
    {FACTOR(buff_effect, damage_taken), .help = "Multiplies the damage that it takes."},
    {FACTOR(buff_effect, visibility), .help = "Multiplies its `visibility`."},
    {FOE_FIELD(buff_effect, aggression, FLOAT), .initial = "0", .min = -1, .max = 1,
     .help = "Adds to its `aggression`."},
};

static const foe_table buff_table = {FOE_TABLE(buff_effect, buff_fields)};

static const foe_field launch_fields[] = {
    {LENGTH(launch_effect, distance, "3"), .help = "How far it is thrown."},
    {TIME(launch_effect, time, "0.6"), .min = 0.05, .help = "How long that takes."},
};

static const foe_table launch_table = {FOE_TABLE(launch_effect, launch_fields)};

static const foe_field noise_fields[] = {
    {FOE_FIELD(noise_effect, loudness, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies each listener's hearing range."},
    {LENGTH(noise_effect, max_range, "25"), .help = "Nobody hears it from farther."},
    {FOE_FIELD(noise_effect, tag, TAG), .initial = "impact", .help = "What kind of noise it is."},
};

static const foe_table noise_table = {FOE_TABLE(noise_effect, noise_fields)};

static const foe_field parry_fields[] = {
    {FOE_FIELD(parry_effect, half_angle, FLOAT), .unit = "degrees", .initial = "70", .max = 180,
     .help = "How far from its facing it covers."},
    {TIME(parry_effect, stagger, "1"), .help = "How long it staggers the one whose swing it turns."},
};

static const foe_table parry_table = {FOE_TABLE(parry_effect, parry_fields)};

static const char* const subjects[] = {"self", "target", "allies", NULL};

#define KIND(member) FOE_FIELD(effect, member, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &member##_table

static const foe_field effect_fields[] = {
    {KIND(sweep), .help = "A melee weapon that swings through an arc, until the next sweep starts."},
    {KIND(projectile), .help = "A shot, or a volley, at where the target is believed to be."},
    {KIND(beam), .help = "A ray that hurts the first body in it. An agent that loses its target gives it up."},
    {KIND(burst), .help = "A blast, which walls shield from."},
    {KIND(hazard), .help = "Ground that hurts friend and foe, but not its maker. It needs `for`."},
    {KIND(dash), .help = "Moves its user in a straight line, to a place that is fixed as it starts."},
    {KIND(summon), .help = "Spawns allies, who know of its user's target. With `for`, they die after that long."},
    {KIND(noise), .help = "Makes a noise."},
    {FOE_FIELD(effect, cue, NAME), .help = "An event for the game to make a sound, a shake or anything else of."},
    {KIND(parry), .help = "Turns aside the melee blows that come from in front."},
    {FOE_FIELD(effect, guard, BOOL), .help = "Raises its user's guard."},
    {FOE_FIELD(effect, invulnerable, BOOL), .help = "Every hit on its user misses."},
    {FOE_FIELD(effect, die, BOOL), .help = "Its user dies at the end of that step, with no killer."},
    {KIND(heal), .help = "Fills a vital."},
    {KIND(buff),
     .help = "Changes speed, damage, visibility or aggression. A second from the same ability replaces the first."},
    {FOE_FIELD(effect, tag, TAG), .shape = FOE_SHAPE_OPTIONAL, .help = "Grants a context tag."},
    {FOE_FIELD(effect, stun, FLOAT), .unit = "s", .max = 3600, .help = "Stuns for this long."},
    {KIND(launch), .help = "Throws a body away from the user."},
    {TIME(effect, at, "0"), .min = -3600,
     .help = "How far into the active time it starts. Less than 0 is in the wind-up."},
    {.name = "for",
     .kind = FOE_FIELD_FLOAT,
     .offset = offsetof(effect, lasts),
     .unit = "s",
     .max = 3600,
     .help = "How long it lasts. If unset, it is the rest of the active time; for a buff or a tag on its user, of the "
             "ability."},
    {FOE_FIELD(effect, to, CHOICE), .choices = subjects, .initial = "self",
     .help =
         "Who gets a status, or where a burst, hazard or noise is. If unset, a stun or a launch is for the target."},
    {LENGTH(effect, within, "10"), .help = "How near the target or an ally must be, to get a status."},
};

/// Null if it deals none.
static const float* damage_of(const effect* self)
{
    if (self->sweep) return &self->sweep->damage;
    if (self->projectile) return &self->projectile->damage;
    if (self->beam) return &self->beam->damage;
    const zone_effect* zone = self->burst ? self->burst : self->hazard;
    return zone ? &zone->damage : NULL;
}

/// `to`, `within` and `for` each mean something to only some kinds.
static void check_modifiers(foe_checker* checker, const effect* self)
{
    bool has_place = self->burst || self->hazard || self->noise;
    if (self->to != TO_SELF && !effect_is_status(self) && (!has_place || self->to == TO_ALLIES))
        FAULT(checker, self->to, "this effect cannot be given to `%s`; remove `to`", subjects[self->to]);
    if (self->within != USUAL_WITHIN && !effect_is_status(self))
        FAULT(checker, self->within,
              "only a status is given `within` a distance; remove this, and set the ability's `range`");

    if (self->lasts == 0) {
        if (self->hazard) FAULT(checker, *self, "a hazard needs `for`, the seconds that it lingers");
    } else if (self->stun > 0 || self->launch) {
        FAULT(checker, self->lasts, "a stun or a launch gives its own time; remove `for`");
    } else if (self->projectile || self->burst || self->noise || self->cue || self->heal || self->die) {
        FAULT(checker, self->lasts, "this effect happens once, and does not last; remove `for`");
    }
}

static void check_effect(foe_checker* checker, void* record)
{
    effect* self = record;
    int kinds = 0;
#define X(name, member)                                                                                                \
    kinds += self->member != 0;                                                                                        \
    self->kind = self->member != 0 ? EFFECT_##name : self->kind;
    EFFECT_KINDS(X)
#undef X
    if (!foe_checker_is_sound(checker, FOE_AT(*self))) return;
    if (kinds != 1) {
        FAULT(checker, *self,
              "an effect is exactly one thing, such as a `sweep`, a `projectile` or a `cue`; give each its own "
              "item in the list");
        return;
    }
    if (!foe_checker_is_written(checker, FOE_AT(self->to)) && self->kind >= EFFECT_STUN) self->to = TO_TARGET;
    check_modifiers(checker, self);

    const float* damage = damage_of(self);
    if (damage && *damage < 0 && *damage > -1)
        FAULT(checker, *damage, "`damage` cannot be negative, but for -1, its user's base damage; to heal, use `heal`");
    if (self->sweep && self->sweep->sockets.count > FOE_MAX_WINDOW_LIST)
        FAULT(checker, self->sweep->sockets, "a sweep can name at most %d sockets; name none, for all",
              FOE_MAX_WINDOW_LIST);
}

const foe_table foe_effect_table = {FOE_TABLE(effect, effect_fields), .check = check_effect};
