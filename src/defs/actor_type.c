#include "defs/actor_type.h"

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
    {FOE_FIELD(lookout_settings, type, NAME), .flags = FOE_FIELD_REQUIRED, .refers_to = "types",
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
     .help = "Its body is despawned. Otherwise it stays until the game does that."},
    {FOE_FIELD(death_settings, after, FLOAT), .unit = "s", .initial = "0", .max = 3600,
     .help = "How long after its death."},
};

static const foe_table death_table = {FOE_TABLE(death_settings, death_fields)};

static const foe_field type_fields[] = {
    {FOE_FIELD(actor_type, display_name, TEXT), .help = "What players call it. If unset, it is the type's name."},
    {FOE_FIELD(actor_type, faction, NAME), .initial = "enemies", .refers_to = "factions",
     .help = "Whose side it is on."},
    {FOE_FIELD(actor_type, health, FLOAT), .initial = "100", .max = 1e12,
     .help = "Its full health. With 0 it is scenery, which cannot be hurt or targeted."},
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
    {PART("hibernation", hibernation, hibernation_table), .help = "How it rests while no player is near."},
    {PART("death", death, death_table), .help = "What follows its death."},
    {PART("combat", combat, foe_combat_table), .help = "How it fights. Each of these is also a blackboard key."},
    {FOE_FIELD(actor_type, data, DATA), .help = "Anything that the game wants to read back, such as a prefab or loot."},
};

const foe_table foe_actor_type_table = {FOE_TABLE(actor_type, type_fields)};
