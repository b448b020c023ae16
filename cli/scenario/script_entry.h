// One entry of a script, as it is written. An action is a member of the entry, a row of ACTIONS and of the table in
// script_entry.c, and a case in simulation/actions.c.
#pragma once

#include "scenario/condition_settings.h"

#include <foeman/fields.h>
#include <foeman/goals.h>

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

typedef struct impact_settings {
    foe_vec3 at;
    float speed;
} impact_settings;

typedef struct alert_settings {
    int32_t response; ///< A foe_response, less one: an alert cannot be ignored.
    const char* source;
    const foe_vec3* at;
} alert_settings;

typedef struct scare_settings {
    foe_vec3 from;
    float seconds;
} scare_settings;

typedef struct boost_settings {
    float range, memory;
    bool through_walls;
    const char* while_alive;
    float seconds;
} boost_settings;

typedef struct attitude_settings {
    foe_name of, towards;
    int32_t is; ///< foe_attitude
    bool mutual;
} attitude_settings;

typedef struct launch_settings {
    foe_vec3 velocity;
    float seconds;
} launch_settings;

typedef struct vital_settings {
    const char* name;
    const float *max, *set, *add;
} vital_settings;

typedef struct budget_settings {
    const char* pool;
    const int32_t* tokens;
} budget_settings;

typedef struct cost_settings {
    const char* of;
    float is;
} cost_settings;

typedef enum action_scope { ON_ACTOR, ON_WORLD, ON_EITHER } action_scope;

// X(identifier, key, member of script_entry, action_scope)
#define ACTIONS(X)                                                                                                     \
    X(MOVE_TO, "move_to", move_to, ON_ACTOR)                                                                           \
    X(TELEPORT, "teleport", teleport, ON_ACTOR)                                                                        \
    X(FACE, "face", face, ON_ACTOR)                                                                                    \
    X(DAMAGE, "damage", damage, ON_ACTOR)                                                                              \
    X(STUN, "stun", stun, ON_ACTOR)                                                                                    \
    X(LAUNCH, "launch", launch, ON_ACTOR)                                                                              \
    X(VITAL, "vital", vital, ON_ACTOR)                                                                                 \
    X(GUARD, "guard", guard, ON_ACTOR)                                                                                 \
    X(PHASE, "phase", phase, ON_ACTOR)                                                                                 \
    X(ROLE, "role", role, ON_ACTOR)                                                                                    \
    X(BUDGET, "budget", budget, ON_ACTOR)                                                                              \
    X(DIFFICULTY, "difficulty", difficulty, ON_WORLD)                                                                  \
    X(USE, "use", use, ON_ACTOR)                                                                                       \
    X(DO, "do", deed, ON_ACTOR)                                                                                        \
    X(NOISE, "noise", noise, ON_EITHER)                                                                                \
    X(SEND, "send", send, ON_ACTOR)                                                                                    \
    X(PAUSE, "pause", pause, ON_ACTOR)                                                                                 \
    X(RESUME, "resume", resume, ON_ACTOR)                                                                              \
    X(TAG, "tag", tag, ON_EITHER)                                                                                      \
    X(UNTAG, "untag", untag, ON_EITHER)                                                                                \
    X(EQUIP, "equip", equip, ON_ACTOR)                                                                                 \
    X(UNEQUIP, "unequip", unequip, ON_ACTOR)                                                                           \
    X(BRAIN, "brain", brain, ON_ACTOR)                                                                                 \
    X(SET, "set", set, ON_ACTOR)                                                                                       \
    X(IMPACT, "impact", impact, ON_EITHER)                                                                             \
    X(ALERT, "alert", alert, ON_ACTOR)                                                                                 \
    X(SCARE, "scare", scare, ON_ACTOR)                                                                                 \
    X(WAKE, "wake", wake, ON_ACTOR)                                                                                    \
    X(ROUTE, "route", route, ON_ACTOR)                                                                                 \
    X(HOME, "home", home, ON_ACTOR)                                                                                    \
    X(VISIBILITY, "visibility", visibility, ON_ACTOR)                                                                  \
    X(BOOST, "boost", boost, ON_ACTOR)                                                                                 \
    X(FACTION, "faction", faction, ON_ACTOR)                                                                           \
    X(ATTITUDE, "attitude", attitude, ON_WORLD)                                                                        \
    X(GOAL, "goal", goal, ON_ACTOR)                                                                                    \
    X(OPEN, "open", open, ON_WORLD)                                                                                    \
    X(CLOSE, "close", close, ON_WORLD)                                                                                 \
    X(COST, "cost", cost, ON_WORLD)                                                                                    \
    X(LEVEL, "level", level, ON_WORLD)                                                                                 \
    X(CREATE, "create", create, ON_WORLD)                                                                              \
    X(DESTROY, "destroy", destroy, ON_WORLD)

typedef enum action_kind {
#define X(identifier, key, member, scope) ACTION_##identifier,
    ACTIONS(X)
#undef X
} action_kind;

typedef enum deed_kind {
    DEED_KILL,
    DEED_DESPAWN,
    DEED_REVIVE,
    DEED_RESET,
    DEED_CROUCH,
    DEED_STAND,
    DEED_RESUME,
    DEED_OWN_BRAIN,
    DEED_OWN_ROUTE,
    DEED_OWN_ROLE,
    DEED_NEXT_STOP,
    DEED_END_BOOST,
} deed_kind;

typedef struct script_entry {
    const condition* when;
    const char* actor;
    float time;
    foe_vec3 move_to;
    float speed;
    foe_vec3 teleport, face;
    float damage, stun;
    const char* source;
    const launch_settings* launch;
    const vital_settings* vital;
    bool guard;
    int32_t phase;
    const char* role;
    const budget_settings* budget;
    foe_name difficulty;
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
    const impact_settings* impact;
    const alert_settings* alert;
    const scare_settings* scare;
    float wake;
    const char* route;
    const int32_t* stop;
    foe_vec3 home, facing;
    float visibility;
    const boost_settings* boost;
    foe_name faction;
    const attitude_settings* attitude;
    int32_t goal; ///< foe_goal
    foe_vec3 at;
    float radius;
    const char *open, *close;
    const cost_settings* cost;
    const char* level;
    const char *create, *destroy;

    // Derived.
    action_kind action;
    bool has_home;
} script_entry;

/// Whether it revives or resets.
static inline bool entry_restarts(const script_entry* entry)
{
    return entry->deed == DEED_REVIVE || entry->deed == DEED_RESET;
}

/// The name of the place that it creates, destroys or changes, or null.
const char* entry_place(const script_entry* entry);

extern const foe_table script_entry_table;
