// A type: every system's settings for one kind of actor, in one record.
#pragma once

#include "actor/body.h"
#include "actor/vitals.h"
#include "brain/brain.h"
#include "combat/settings.h"
#include "defs/conduct.h"
#include "sense/settings.h"
#include "tactics/idle.h"

enum { MOST_SETTINGS = 256 };

typedef struct hibernation_settings {
    bool enabled;
    float wake_distance;
} hibernation_settings;

typedef struct lookout_settings {
    foe_name type;
    foe_range distance;
    float range, memory;
    bool through_walls;
} lookout_settings;

typedef struct death_settings {
    bool removes, drops_weapon;
    float after, weapon_time;
    foe_name loot, ability;
} death_settings;

typedef struct actor_type {
    const char* display_name;
    foe_name faction, brain;
    float health, armour, damage;
    int32_t level;
    foe_name tier, archetype, role;
    foe_map attributes; ///< Of float.
    foe_map vitals;     ///< Of vital_settings.
    foe_list reactions; ///< Of trigger_rule.
    foe_list phases;    ///< Of phase.
    foe_map roles;      ///< Of role.
    bool player;
    foe_list tags;      ///< Of foe_tag.
    foe_list abilities; ///< Of foe_name.
    foe_list loadouts;  ///< Of foe_name.
    foe_map subtrees;   ///< Of foe_name.
    const foe_data* data;
    body_settings body;
    speed_settings speed;
    sense_settings senses;
    idle_settings idle;
    leash_settings leash;
    follow_settings follow;
    combat_settings combat;
    fighter_settings fighter;
    hibernation_settings hibernation;
    death_settings death;
    const lookout_settings* lookout;

    // Found once everything has been read.
    /// A bit for each of the catalogue's settings that it leaves at its default.
    uint64_t open_settings[MOST_SETTINGS / 64];
    uint32_t faction_index;
    uint32_t first_variant;      ///< Among the catalogue's.
    foe_list ability_indices;    ///< Of uint32_t.
    const brain* compiled_brain; ///< Null if it has none.
} actor_type;

extern const foe_table foe_actor_type_table;
