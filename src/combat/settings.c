#include "combat/settings.h"

#include "base/maths.h"
#include "schema/checks.h"

static const char* const movements[] = {"free", "stationary", NULL};

static const char* const sides[] = {"open", "behind", NULL};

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
    {FOE_FIELD(combat_settings, strafe_side, CHOICE), .choices = sides, .initial = "open",
     .help = "It circles away from its allies, or towards its target's back."},
    {FOE_FIELD(combat_settings, shy_attention, FLOAT), .initial = "0", .max = 1,
     .help = "With this much `attention` on it, a strafe changes side. 0 is never."},
    {FOE_FIELD(combat_settings, aggression, FLOAT), .initial = "0.5", .max = 1,
     .help = "Above 0.5 it takes more openings and pauses less: at 1, half as long. The difficulty adds to it."},
    {FOE_FIELD(combat_settings, reaction_time, FLOAT), .unit = "s", .initial = "0.15", .max = 3600,
     .help = "The least time between what triggers a reaction and its start."},
    {RANGE(preferred_range, "0"), .help = "The distance that it likes to fight from. 0 makes it a melee fighter."},
    {RANGE(min_engagement_range, "0"), .help = "It retreats from a target nearer than this. 0 never retreats."},
    {RANGE(retreat_distance, "0"), .help = "How far it retreats to. 0 means its preferred range."},
    {RANGE(approach_range, "5"), .help = "Within this it closes in at a run."},
    {RANGE(engagement_range, "8"),
     .help = "Beyond this it chases. If unset, a ranged fighter's is at least its attack range."},
    {FOE_FIELD(combat_settings, pressure_moves, BOOL), .initial = "true",
     .help = "In range but pausing, it sidesteps. Otherwise it presses straight in."},
};

void foe_combat_derive_engagement(combat_settings* self)
{
    if (combat_is_ranged(self)) self->engagement_range = max_float(self->engagement_range, self->attack_range);
}

static void check_ranges(foe_checker* checker, void* record)
{
    combat_settings* self = record;
    if (!foe_checker_is_written(checker, FOE_AT(self->engagement_range))) foe_combat_derive_engagement(self);
    if (self->min_attack_range > self->attack_range && foe_checker_is_sound(checker, FOE_AT(self->attack_range))) {
        foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(self->min_attack_range),
                           "`min_attack_range` is beyond `attack_range`, so it could never attack; lower one or raise "
                           "the other");
    }
}

const foe_table foe_combat_table = {FOE_TABLE(combat_settings, combat_fields), .check = check_ranges};
const foe_table foe_combat_change_table = {FOE_TABLE(combat_settings, combat_fields)};

#define TIME(type, member, value) FOE_FIELD(type, member, FLOAT), .unit = "s", .initial = (value), .max = 3600
#define SHARE(type, member, value) FOE_FIELD(type, member, FLOAT), .initial = (value), .max = 1

static const foe_field aim_fields[] = {
    {FOE_FIELD(aim_settings, error, FLOAT), .unit = "degrees", .initial = "5", .max = 90,
     .help = "How far off it can be when it has just caught sight of its target."},
    {TIME(aim_settings, settle_time, "1.5"), .help = "How long that error takes to fade."},
    {TIME(aim_settings, lag, "0.1"), .min = -10,
     .help = "How far behind a moving target it aims. Less than 0 leads it."},
    {FOE_FIELD(aim_settings, sway, FLOAT), .unit = "degrees", .initial = "1", .max = 90,
     .help = "How far its aim swings to each side."},
    {TIME(aim_settings, sway_time, "2"), .min = 0.01, .help = "How long one swing, there and back, takes."},
};

const foe_table foe_aim_table = {FOE_TABLE(aim_settings, aim_fields)};

static const foe_field flinch_fields[] = {
    {FOE_FIELD(flinch_settings, enabled, BOOL), .initial = "true", .help = "A hit interrupts it."},
    {TIME(flinch_settings, time, "0.3"), .help = "For how long."},
    {FOE_FIELD(flinch_settings, threshold, RANGE), .initial = "[1, 3]", .min = 1, .max = 100,
     .help = "At a hit in a row drawn from this, it does not flinch, and strikes back."},
    {TIME(flinch_settings, window, "3"), .help = "How soon a hit must follow another to be in a row."},
};

const foe_table foe_flinch_table = {FOE_TABLE(flinch_settings, flinch_fields)};

static const foe_field poise_fields[] = {
    {FOE_FIELD(poise_settings, max, FLOAT), .initial = "60", .max = 1e12,
     .help = "How much it has. With 0 it never staggers."},
    {FOE_FIELD(poise_settings, regen_share, FLOAT), .initial = "0.5", .max = 1000,
     .help = "The share of it that comes back in a second."},
    {TIME(poise_settings, delay, "2"), .help = "How long after a hit that starts."},
    {TIME(poise_settings, stagger_time, "1.2"), .help = "How long it staggers when none is left."},
    {TIME(poise_settings, safe_time, "1"), .help = "How long after that before it can lose poise again."},
    {FOE_FIELD(poise_settings, scales, BOOL), .initial = "true", .help = "Level, tier and archetype scale it."},
};

const foe_table foe_poise_table = {FOE_TABLE(poise_settings, poise_fields)};

static const foe_field guard_fields[] = {
    {FOE_FIELD(guard_settings, enabled, BOOL), .initial = "false",
     .help = "It has a guard. If unset, it has one when any other of these is set."},
    {FOE_FIELD(guard_settings, half_angle, FLOAT), .unit = "degrees", .initial = "60", .max = 180,
     .help = "How far from its facing that covers."},
    {SHARE(guard_settings, leak, "0.2"), .help = "The share of a blow that gets through."},
    {SHARE(guard_settings, speed, "0.8"), .help = "Multiplies its speed while the guard is up."},
    {FOE_FIELD(guard_settings, share, FLOAT), .initial = "0.3", .min = 0.001, .max = 100,
     .help = "The pool that blows are charged to, as a share of its full health."},
    {FOE_FIELD(guard_settings, scales, BOOL), .initial = "true",
     .help = "That is its present full health, and not its type's."},
    {FOE_FIELD(guard_settings, regen_share, FLOAT), .initial = "0.2", .max = 1000,
     .help = "The share of the pool that comes back in a second."},
    {TIME(guard_settings, delay, "3"), .help = "How long after any damage that starts."},
    {TIME(guard_settings, break_time, "1.8"), .help = "How long it staggers when the pool is empty."},
    {TIME(guard_settings, raise_wait, "0.75"), .help = "How long after the guard drops before it can be raised."},
    {TIME(guard_settings, break_wait, "4"), .help = "The same, after a break."},
    {SHARE(guard_settings, raise_chance, "0.5"), .help = "The chance that a hit makes an agent raise it."},
    {FOE_FIELD(guard_settings, up_time, RANGE), .unit = "s", .initial = "[3, 5]", .max = 3600,
     .help = "How long an agent keeps it up."},
    {FOE_FIELD(guard_settings, down_time, RANGE), .unit = "s", .initial = "[1, 2]", .max = 3600,
     .help = "How long it then goes without."},
};

static void derive_guard(foe_checker* checker, void* record)
{
    foe_imply_switch_by_any(checker, &((guard_settings*)record)->enabled, &foe_guard_table, record);
}

const foe_table foe_guard_table = {FOE_TABLE(guard_settings, guard_fields), .check = derive_guard};

static const foe_field difficulty_fields[] = {
    {FOE_FIELD(difficulty, aim, FLOAT), .initial = "1", .max = 100,
     .help = "Multiplies every error, sway and lag of aim."},
    {FOE_FIELD(difficulty, reaction_time, FLOAT), .initial = "1", .max = 100,
     .help = "Multiplies reaction times and hesitation."},
    {FOE_FIELD(difficulty, budgets, FLOAT), .initial = "1", .max = 100,
     .help = "Multiplies each pool's budget, which is rounded, and never brought below 1."},
    {SHARE(difficulty, aggression, "0.5"), .help = "How far this is from 0.5 is added to each agent's own."},
};

const foe_table foe_difficulty_table = {FOE_TABLE(difficulty, difficulty_fields)};
