// The `scenario` section, as it is written. What each setting means is in its row of a table in settings.c.
#pragma once

#include "scenario/condition_settings.h"
#include "scenario/script_entry.h"

#include <foeman/fields.h>

enum { MOST_ACTORS = 100000 };

typedef struct level_settings {
    foe_list size;  ///< float
    foe_list boxes; ///< foe_box
    const char* mesh;
    float scale;
    int32_t up; ///< up_axis
    const char* grid;
    float cell_size, wall_height;
    const char* baked;
} level_settings;

typedef enum pilot_kind { PILOT_STILL, PILOT_WANDER } pilot_kind;

typedef struct actor_settings {
    const char* name;
    foe_name type;
    foe_vec3 at, facing;
    bool crouched;
    foe_name faction;
    int32_t pilot; ///< pilot_kind
    int32_t count;
    float spread;

    // Derived.
    bool is_group, has_spread;
} actor_settings;

typedef struct scenario_settings {
    uint64_t seed;
    float duration, tick_rate;
    const condition* until;
    foe_name fallback_type;
    level_settings level;
    foe_list actors; ///< actor_settings
    foe_list script; ///< script_entry
    foe_list expect; ///< const foe_data*
} scenario_settings;

/// Its checks find the faults that lie within one record. Those that span records are found in scenario.c.
extern const foe_table scenario_table;

extern const char* const pilot_names[];

/// Null if the level is not read from one.
const char* level_file_of(const level_settings* level);

/// How many steps the scenario lasts, unless `until` ends it.
int64_t scenario_tick_count(const scenario_settings* settings);

/// The first step that starts at or after `time`, counting from 0.
int64_t scenario_tick_at(const scenario_settings* settings, float time);
