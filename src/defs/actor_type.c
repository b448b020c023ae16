#include "defs/actor_type.h"

#define PART(key, member, rows)                                                                                        \
    .name = (key), .kind = FOE_FIELD_RECORD, .offset = offsetof(actor_type, member), .table = &(rows)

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
    {PART("responses", senses.responses, foe_response_table),
     .help = "What it does about what it senses but does not see."},
    {PART("call_out", senses.call_out, foe_call_out_table), .help = "What it tells its allies."},
    {PART("search", senses.search, foe_search_table), .help = "How it looks for someone whom it has lost."},
    {PART("targeting", senses.targeting, foe_targeting_table), .help = "How it chooses whom to fight."},
    {PART("idle", idle, foe_idle_table), .help = "What it does with no target."},
    {PART("combat", combat, foe_combat_table), .help = "How it fights. Each of these is also a blackboard key."},
    {FOE_FIELD(actor_type, data, DATA), .help = "Anything that the game wants to read back, such as a prefab or loot."},
};

const foe_table foe_actor_type_table = {FOE_TABLE(actor_type, type_fields)};
