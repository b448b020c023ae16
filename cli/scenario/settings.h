// The `scenario` section, as it is written. What each setting means is in its row of a table in settings.c.
#pragma once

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

typedef enum condition_test {
    TEST_STATE,
    TEST_HEALTH_BELOW,
    TEST_WITHIN,
    TEST_DEAD,
    TEST_ALL,
    TEST_ANY,
    TEST_NOT,
} condition_test;

typedef struct condition {
    const char* actor;
    const char* state;
    float health_below;
    float within;
    const char* of;
    const char* dead;
    foe_list all, any; ///< condition
    const struct condition* negated;

    condition_test test; ///< Derived.
} condition;

typedef struct noise_settings {
    foe_vec3 at;
    float loudness, max_range;
    foe_tag tag;
} noise_settings;

typedef struct payload_settings {
    const char* actor;
    foe_vec3 vector;
    float number;
} payload_settings;

typedef enum action_kind {
    ACTION_MOVE_TO,
    ACTION_TELEPORT,
    ACTION_FACE,
    ACTION_DAMAGE,
    ACTION_STUN,
    ACTION_USE,
    ACTION_DO,
    ACTION_NOISE,
    ACTION_SEND,
    ACTION_PAUSE,
    ACTION_RESUME,
    ACTION_TAG,
    ACTION_UNTAG,
    ACTION_EQUIP,
    ACTION_UNEQUIP,
    ACTION_BRAIN,
    ACTION_SET,
} action_kind;

typedef enum deed_kind {
    DEED_KILL,
    DEED_DESPAWN,
    DEED_REVIVE,
    DEED_CROUCH,
    DEED_STAND,
    DEED_RESUME,
    DEED_OWN_BRAIN,
} deed_kind;

typedef struct script_entry {
    float time;
    const condition* when;
    const char* actor;
    foe_vec3 move_to;
    float speed;
    foe_vec3 teleport, face;
    float damage;
    const char* source;
    float stun;
    foe_name use;
    const char* target;
    int32_t deed; ///< deed_kind
    const noise_settings* noise;
    const char* send;
    payload_settings payload;
    foe_name pause, resume;
    foe_tag tag, untag;
    float tag_time;
    foe_name equip, unequip, brain;
    const foe_data* set;

    action_kind action; ///< Derived.
} script_entry;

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

/// How many steps the scenario lasts, unless `until` ends it.
int64_t scenario_tick_count(const scenario_settings* settings);

/// The first step that starts at or after `time`, counting from 0.
int64_t scenario_tick_at(const scenario_settings* settings, float time);
