#include "defs/actor_type.h"

#include "schema/checks.h"
#include "schema/map.h"

#define PART(key, member, rows)                                                                                        \
    .name = (key), .kind = FOE_FIELD_RECORD, .offset = offsetof(actor_type, member), .table = &(rows)

static const foe_field hibernation_fields[] = {
    {FOE_FIELD(hibernation_settings, enabled, BOOL), .initial = "true",
     .help = "Far from every player it sleeps, and nearer but beyond its senses it thinks less often."},
    {FOE_FIELD(hibernation_settings, wake_distance, FLOAT), .unit = "m", .initial = "50", .max = 100000,
     .help = "How near a player wakes it. It is never less than 15 m beyond its widest sense."},
};

static const foe_table hibernation_table = {FOE_TABLE(hibernation_settings, hibernation_fields)};

static const foe_field lookout_fields[] = {
    {FOE_FIELD(lookout_settings, type, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "types",
     .help = "What the lookout is."},
    {FOE_FIELD(lookout_settings, distance, RANGE), .unit = "m", .initial = "[5, 15]", .max = 10000,
     .help = "How far away it is spawned, at a random place."},
    {FOE_FIELD(lookout_settings, range, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies the range of this type's senses."},
    {FOE_FIELD(lookout_settings, memory, FLOAT), .initial = "1", .max = 1000,
     .help = "Multiplies its grace and its memory."},
    {FOE_FIELD(lookout_settings, through_walls, BOOL), .initial = "false", .help = "Lets it see through walls."},
};

static const foe_table lookout_table = {FOE_TABLE(lookout_settings, lookout_fields)};

static const foe_field death_fields[] = {
    {FOE_FIELD(death_settings, removes, BOOL), .initial = "false",
     .help =
         "Its body is despawned. Otherwise it stays until the game does that. If unset, it is when `after` is set."},
    {FOE_FIELD(death_settings, after, FLOAT), .unit = "s", .initial = "0", .max = 3600,
     .help = "How long after its death."},
    {FOE_FIELD(death_settings, drops_weapon, BOOL), .initial = "false",
     .help = "It loses each loadout that is a `weapon`, and the game is asked to drop it."},
    {FOE_FIELD(death_settings, weapon_time, FLOAT), .unit = "s", .initial = "10", .max = 3600,
     .help = "How long that should lie there."},
    {FOE_FIELD(death_settings, loot, NAME), .help = "What else the game is asked to drop."},
    {FOE_FIELD(death_settings, ability, NAME), .refers_to = "abilities",
     .help = "Its bursts, hazards, summons, noises, cues and statuses for allies all happen as it dies."},
};

static void derive_removal(foe_checker* checker, void* record)
{
    death_settings* self = record;
    foe_imply_switch(checker, &self->removes, FOE_AT(self->after));
}

static const foe_table death_table = {FOE_TABLE(death_settings, death_fields), .check = derive_removal};

static const foe_field type_fields[] = {
    {FOE_FIELD(actor_type, display_name, TEXT), .help = "What players call it. If unset, it is the type's name."},
    {FOE_FIELD(actor_type, faction, NAME), .initial = "enemies", .refers_to = "factions",
     .help = "Whose side it is on."},
    {FOE_FIELD(actor_type, health, FLOAT), .initial = "100", .max = 1e12,
     .help = "Its full health. With 0 it is scenery, which cannot be hurt or targeted."},
    {FOE_FIELD(actor_type, armour, FLOAT), .initial = "0", .max = 1e9,
     .help = "Damage is multiplied by 100 / (100 + armour)."},
    {FOE_FIELD(actor_type, damage, FLOAT), .initial = "10", .max = 1e9,
     .help = "Its base damage, for a hit that gives none of its own."},
    {FOE_FIELD(actor_type, level, INT), .initial = "0", .max = UINT16_MAX,
     .help = "Scales its health, armour, poise and damage, as `balance` says."},
    {FOE_FIELD(actor_type, tier, NAME), .initial = "normal", .refers_to = "tiers", .help = "Its rank."},
    {FOE_FIELD(actor_type, archetype, NAME), .initial = "balanced", .refers_to = "archetypes", .help = "Its build."},
    {FOE_FIELD(actor_type, attributes, FLOAT), .shape = FOE_SHAPE_MAP, .keys_refer_to = "attributes", .max = 1e6,
     .help = "Its points of each primary attribute, which add to its base stats."},
    {FOE_FIELD(actor_type, vitals, RECORD), .shape = FOE_SHAPE_MAP, .table = &foe_vital_table,
     .help = "Up to five pools of its own, such as `stamina`. One called `health` sets how that regenerates."},
    {.name = "resists",
     .kind = FOE_FIELD_FLOAT,
     .shape = FOE_SHAPE_MAP,
     .offset = offsetof(actor_type, fighter.resists),
     .max = 1000,
     .help = "What each type of damage is multiplied by: `{fire: 0.5}`."},
    {FOE_FIELD(actor_type, player, BOOL), .initial = "false",
     .help = "It is a player, and so hands out attack tokens."},
    {FOE_FIELD(actor_type, brain, NAME), .initial = "stock", .help = "The brain that runs it, or `none`."},
    {FOE_FIELD(actor_type, subtrees, NAME), .shape = FOE_SHAPE_MAP, .refers_to = "brains",
     .help = "For each `tag` of a node in its brain, a brain to run there instead."},
    {FOE_FIELD(actor_type, abilities, NAME), .shape = FOE_SHAPE_LIST, .refers_to = "abilities",
     .help = "What it can do."},
    {FOE_FIELD(actor_type, loadouts, NAME), .shape = FOE_SHAPE_LIST, .refers_to = "loadouts",
     .help = "What it is spawned holding: four at most."},
    {FOE_FIELD(actor_type, tags, TAG), .shape = FOE_SHAPE_LIST, .help = "Context tags that it always holds."},
    {PART("body", body, foe_body_size_table), .help = "Its size."},
    {PART("speed", speed, foe_speed_table), .help = "How fast each gait is, and how fast it turns."},
    {PART("sight", senses.sight, foe_sight_table), .help = "What it sees, and how long it remembers."},
    {PART("hearing", senses.hearing, foe_hearing_table), .help = "What it hears."},
    {PART("responses", senses.responses, foe_response_table), .help = "What it does about each thing that it senses."},
    {PART("senses", senses.own, foe_own_sense_table), .shape = FOE_SHAPE_MAP,
     .help = "Senses of its own, such as smell."},
    {FOE_FIELD(actor_type, lookout, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &lookout_table,
     .help = "Another actor that is spawned with it, and sharpens its senses for as long as it lives."},
    {PART("attention", senses.attention, foe_attention_table), .help = "How it notices that a camera is on it."},
    {PART("footsteps", senses.footsteps, foe_footstep_table), .help = "The noise that it makes by moving."},
    {.name = "visibility",
     .kind = FOE_FIELD_FLOAT,
     .offset = offsetof(actor_type, senses.visibility),
     .initial = "1",
     .max = 1000,
     .help = "Multiplies how fast suspicion of it grows and, if it is below 1, from how far it can be seen."},
    {PART("call_out", senses.call_out, foe_call_out_table), .help = "What it tells its allies."},
    {PART("search", senses.search, foe_search_table), .help = "How it looks for someone whom it has lost."},
    {PART("targeting", senses.targeting, foe_targeting_table), .help = "How it chooses whom to fight."},
    {PART("support", senses.support, foe_support_table),
     .help = "How it chooses a friend to help, if it sees friends."},
    {PART("fear", senses.fear, foe_fear_table), .help = "When it flees, and how far."},
    {PART("idle", idle, foe_idle_table), .help = "What it does with no target."},
    {PART("leash", leash, foe_leash_table), .help = "How far a fight can draw it."},
    {PART("follow", follow, foe_follow_table), .help = "How it keeps with a leader."},
    {PART("hibernation", hibernation, hibernation_table), .help = "How it rests while no player is near."},
    {PART("death", death, death_table), .help = "What follows its death."},
    {PART("combat", combat, foe_combat_table), .help = "How it fights. Each of these is also a blackboard key."},
    {PART("aim", fighter.aim, foe_aim_table), .help = "How well it shoots."},
    {PART("flinch", fighter.flinch, foe_flinch_table), .help = "How a hit interrupts it."},
    {PART("poise", fighter.poise, foe_poise_table), .help = "How much it takes to stagger it."},
    {PART("guard", fighter.guard, foe_guard_table), .help = "How it blocks."},
    {FOE_FIELD(actor_type, reactions, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_trigger_table,
     .help = "Up to eight trigger rules, which answer an attack with an ability."},
    {FOE_FIELD(actor_type, phases, RECORD), .shape = FOE_SHAPE_LIST, .table = &foe_phase_table,
     .help = "A boss's phases. It starts in the first."},
    {FOE_FIELD(actor_type, roles, RECORD), .shape = FOE_SHAPE_MAP, .table = &foe_role_table,
     .help = "The roles that it can be dealt. With none, it takes no part in that."},
    {FOE_FIELD(actor_type, role, NAME), .help = "One of those, which it always has, and which takes no slot."},
    {FOE_FIELD(actor_type, data, DATA), .help = "Anything that the game wants to read back, such as a prefab or loot."},
};

static void check_vitals(foe_checker* checker, const foe_map* vitals)
{
    int own = 0;
    for (int i = 0; i < vitals->count; i++) {
        const vital_settings* pool = (const vital_settings*)vitals->items + i;
        bool is_health = vitals->names[i] == foe_word_name(WORD_HEALTH);
        if (is_health && foe_checker_is_written(checker, FOE_AT(pool->max)))
            FAULT(checker, pool->max, "full health is the type's `health`; move this there");
        if (vitals->names[i] == foe_word_name(WORD_POISE) || vitals->names[i] == foe_word_name(WORD_GUARD))
            FAULT(checker, *pool, "`%s` has a section of its own, beside `vitals`; move this there", vitals->keys[i]);
        own += !is_health;
    }
    if (own > FOE_MAX_VITALS - FIRST_OWN_VITAL)
        FAULT(checker, *vitals, "a type can have at most %d vitals of its own", FOE_MAX_VITALS - FIRST_OWN_VITAL);
}

static void check_phase_names(foe_checker* checker, const foe_list* phases)
{
    const phase* all = phases->items;
    for (int i = 1; i < phases->count && i < MOST_PHASES; i++) {
        bool is_taken = false;
        for (int other = 0; other < i; other++) is_taken |= all[other].name == all[i].name;
        if (all[i].name && is_taken) FAULT(checker, all[i].name, "an earlier phase has this name; give each its own");
    }
}

static void check_type(foe_checker* checker, void* record)
{
    const actor_type* self = record;
    check_vitals(checker, &self->vitals);
    check_phase_names(checker, &self->phases);
    if (self->phases.count > MOST_PHASES)
        FAULT(checker, self->phases, "a type can have at most %d phases", MOST_PHASES);
    if (self->roles.count > MOST_ROLES) FAULT(checker, self->roles, "a type can have at most %d roles", MOST_ROLES);
    if (self->role && map_find(&self->roles, self->role) < 0)
        FAULT(checker, self->role, "this is not one of the type's `roles`; add it there");
}

const foe_table foe_actor_type_table = {FOE_TABLE(actor_type, type_fields), .check = check_type};
