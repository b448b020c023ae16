// The parts of a type that change how it fights as a fight goes on: trigger rules, phases and roles.
#pragma once

#include "combat/settings.h"
#include "motion/motion.h"

enum { MOST_TRIGGERS = 8, MOST_PHASES = 16, MOST_ROLES = 8, MOST_ROLE_SLOTS = 64 };

typedef enum trigger_cause { ON_TELEGRAPH, ON_DAMAGE, ON_BLOCKED, ON_PARRIED, ON_DODGED } trigger_cause;

typedef struct trigger_rule {
    int32_t on; ///< A trigger_cause.
    foe_name against, use;
    int32_t priority;
    float chance, interval, lead;
    const foe_data *condition, *scorers;
    const appraisal* test; ///< Those two, compiled; or null.
} trigger_rule;

/// What a phase or a role lays over its type.
typedef struct overlay {
    foe_list abilities; ///< Of foe_name.
    foe_list tags;      ///< Of foe_tag.
    foe_list reactions; ///< Of trigger_rule.
    combat_settings combat;
    speed_settings speed;
} overlay;

typedef struct phase {
    overlay changes;
    foe_name name, transition, cue;
    float health;
    const foe_data* when;
    const appraisal* test;
} phase;

typedef struct role_def {
    overlay changes;
    foe_list loadouts; ///< Of foe_name.
    float fitness;
    const foe_data *condition, *scorers;
    const appraisal* test;
} role_def;

typedef struct role_settings {
    foe_map slots; ///< Of int32_t.
    float redeal_time, loyalty;
} role_settings;

extern const foe_table foe_trigger_table;
extern const foe_table foe_phase_table;
extern const foe_table foe_role_table;
extern const foe_table foe_role_settings_table;
extern const char* const foe_trigger_causes[];
