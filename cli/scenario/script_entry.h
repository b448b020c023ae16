// One entry of a script, as it is written. An action is a member of the entry, a row of ACTIONS and of the table in
// script_entry.c, and a case in simulation/actions.c.
#pragma once

#include "scenario/condition_settings.h"

#include <foeman/fields.h>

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

// X(identifier, key, member of script_entry, whether it needs an actor)
#define ACTIONS(X)                                                                                                     \
    X(MOVE_TO, "move_to", move_to, true)                                                                               \
    X(TELEPORT, "teleport", teleport, true)                                                                            \
    X(FACE, "face", face, true)                                                                                        \
    X(DAMAGE, "damage", damage, true)                                                                                  \
    X(STUN, "stun", stun, true)                                                                                        \
    X(USE, "use", use, true)                                                                                           \
    X(DO, "do", deed, true)                                                                                            \
    X(NOISE, "noise", noise, false)                                                                                    \
    X(SEND, "send", send, true)                                                                                        \
    X(PAUSE, "pause", pause, true)                                                                                     \
    X(RESUME, "resume", resume, true)                                                                                  \
    X(TAG, "tag", tag, false)                                                                                          \
    X(UNTAG, "untag", untag, false)                                                                                    \
    X(EQUIP, "equip", equip, true)                                                                                     \
    X(UNEQUIP, "unequip", unequip, true)                                                                               \
    X(BRAIN, "brain", brain, true)                                                                                     \
    X(SET, "set", set, true)

typedef enum action_kind {
#define X(identifier, key, member, needs_actor) ACTION_##identifier,
    ACTIONS(X)
#undef X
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

extern const foe_table script_entry_table;
