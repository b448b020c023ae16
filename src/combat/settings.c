#include "combat/settings.h"

#include "base/maths.h"

static const char* const movements[] = {"free", "stationary", NULL};

#define RANGE(member, value) FOE_FIELD(combat_settings, member, FLOAT), .unit = "m", .initial = (value), .max = 10000

static const foe_field combat_fields[] = {
    {FOE_FIELD(combat_settings, movement, CHOICE), .choices = movements, .initial = "free",
     .help = "A stationary agent never moves to fight: it only attacks or holds."},
    {FOE_FIELD(combat_settings, primary_attack, NAME), .initial = "any",
     .help = "The name or tag of the abilities that it chooses its attacks from, or `any`."},
    {RANGE(attack_range, "2.5"), .help = "The farthest from which it starts an attack."},
    {RANGE(min_attack_range, "0"), .help = "The nearest from which it starts an attack."},
    {FOE_FIELD(combat_settings, attack_probability, FLOAT), .initial = "0.4", .max = 1,
     .help = "The chance that it takes an opening at its full range. That rises to 1 at its least range."},
    {FOE_FIELD(combat_settings, cooldown, RANGE), .unit = "s", .initial = "[1, 2.5]", .max = 3600,
     .help = "Its pause between attacks, from the end of one."},
    {FOE_FIELD(combat_settings, attack_weight, INT), .initial = "1", .min = 1, .max = 1000,
     .help = "The least that an attack of its costs, in each pool that the ability draws on: 2 for a heavy attacker."},
    {FOE_FIELD(combat_settings, ignores_budget, BOOL), .initial = "false",
     .help = "It takes no tokens, and does not wait for the gap between starts."},
    {FOE_FIELD(combat_settings, edge_to_edge, BOOL), .initial = "false",
     .help = "Its ranges are measured between the bodies' edges, not their centres."},
    {FOE_FIELD(combat_settings, hesitation, FLOAT), .unit = "s", .initial = "0.4", .max = 3600,
     .help = "How long it waits after letting an opening pass."},
    {FOE_FIELD(combat_settings, retry_time, RANGE), .unit = "s", .initial = "[0.3, 0.6]", .max = 3600,
     .help = "How long it waits after being denied a token before it asks again."},
    {RANGE(strafe_radius, "5"), .help = "The ring that it drifts to while it waits for a token."},
    {FOE_FIELD(combat_settings, strafe_angle, FLOAT), .unit = "degrees", .initial = "40", .min = 1, .max = 120,
     .help = "How far round its target it goes in one straight segment."},
    {FOE_FIELD(combat_settings, strafe_time, RANGE), .unit = "s", .initial = "[1.5, 4]", .max = 3600,
     .help = "How long it strafes before it decides again."},
    {FOE_FIELD(combat_settings, spiral_speed, FLOAT), .unit = "m/s", .initial = "0.6", .max = 200,
     .help = "How fast a strafe drifts in or out towards the range that it wants."},
    {RANGE(preferred_range, "0"), .help = "The distance that it likes to fight from. 0 makes it a melee fighter."},
    {RANGE(min_engagement_range, "0"), .help = "It retreats from a target nearer than this. 0 never retreats."},
    {RANGE(retreat_distance, "0"), .help = "How far it retreats to. 0 means its preferred range."},
    {RANGE(approach_range, "5"), .help = "Within this it closes in at a run."},
    {RANGE(engagement_range, "8"),
     .help = "Beyond this it chases. If unset, a ranged fighter's is at least its attack range."},
    {FOE_FIELD(combat_settings, pressure_moves, BOOL), .initial = "true",
     .help = "In range but pausing, it sidesteps. Otherwise it presses straight in."},
};

static void check_ranges(foe_checker* checker, void* record)
{
    combat_settings* self = record;
    if (combat_is_ranged(self) && !foe_checker_is_written(checker, FOE_VALUE(self->engagement_range))) {
        self->engagement_range = max_float(self->engagement_range, self->attack_range);
    }
    if (self->min_attack_range > self->attack_range && foe_checker_is_sound(checker, FOE_VALUE(self->attack_range))) {
        foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_VALUE(self->min_attack_range),
                           "`min_attack_range` is beyond `attack_range`, so it could never attack; lower one or raise "
                           "the other");
    }
}

const foe_table foe_combat_table = {FOE_TABLE(combat_settings, combat_fields), .check = check_ranges};
