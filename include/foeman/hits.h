// From a swing to a wound: sockets, windows, contacts and damage.
//
// The order for a hit is: the friendly-fire gate, invulnerability, parry, armour, guard, health, death, phase, poise,
// flinch.
#pragma once

#include <foeman/base.h>

typedef enum foe_hit_flag {
    // What it is.
    FOE_HIT_EXACT = 1 << 0,        ///< It passes invulnerability, parry, armour and guard.
    FOE_HIT_HURTS_ALLIES = 1 << 1, ///< It passes the friendly-fire gate, as a hazard always does.
    FOE_HIT_UNBLOCKABLE = 1 << 2,
    FOE_HIT_UNPARRIABLE = 1 << 3,
    // What it did.
    FOE_HIT_DODGED = 1 << 16, ///< The victim was invulnerable.
    FOE_HIT_PARRIED = 1 << 17,
    FOE_HIT_BLOCKED = 1 << 18,
    FOE_HIT_BROKE_GUARD = 1 << 19,
    FOE_HIT_KILLED = 1 << 20,
} foe_hit_flag;

/// A blow before it lands; and afterwards, with its three amounts changed to what was lost, its result.
typedef struct foe_hit {
    foe_actor source; ///< The instigator. May be null or stale.
    uint64_t causer;  ///< The `owner` of the socket that struck, if it has one; or else `source`.
    uint64_t payload; ///< The game's own.
    foe_vec3 point, direction;
    foe_name ability; ///< Its tags and its `hit` settings apply. May be zero, as may the next five.
    foe_name socket, part, surface, type;
    foe_name tag; ///< One more, of the game's own.
    float amount, poise, guard;
    uint32_t flags; ///< Of foe_hit_flag.
    uint32_t reserved[4];
} foe_hit;

typedef struct foe_damage_def {
    uint32_t size;
    foe_actor victim;
    /// Optional, and it may have been despawned: an arrow outlives its archer.
    foe_actor source;
    /// The side that the damage comes from, if `source` is null or gone. With neither, it is a hazard, which the
    /// friendly-fire gate never stops.
    foe_name source_faction;
    float amount;   ///< Finite, and not negative.
    uint32_t flags; ///< Of foe_hit_flag: the first four.
    /// The rest are optional. An ability gives the hit its type, poise and effects, as its `hit` says.
    foe_name ability, socket, part, surface, type, tag;
    uint64_t causer, payload;
    foe_vec3 point;     ///< Zero means the victim's chest.
    foe_vec3 direction; ///< The way that the blow travels. Zero means from the source.
} foe_damage_def;

FOE_API void foe_damage_def_init(foe_damage_def* def, size_t size);

/// A hit that the gate stops, or one on the dead, does nothing and is not an error.
FOE_API foe_status foe_actor_damage(foe_world* world, const foe_damage_def* def);

/// For a victim with FOE_GAME_KEEPS_HEALTH: says how much health FOE_EVENT_HIT left it with, and lets the hit go on to
/// death, phase, poise and flinch. A report that is repeated, or over 5 s late, is FOE_STALE_ID and does nothing; so is
/// one from before a death or a reset. One that comes after the report of a later hit leaves health alone.
FOE_API foe_status foe_hit_report(foe_world* world, foe_held_hit id, float health);

/// A point or an edge of a weapon, which the game's skeleton moves. While an actor has a socket that a window is open
/// on, that is swept in place of the ability's arc.
typedef struct foe_socket_def {
    uint32_t size;
    foe_name name;                ///< FOE_REFUSED if the actor has a socket of that name.
    float radius;                 ///< Default 0.1.
    uint64_t owner;               ///< The game's own: a weapon, say.
    foe_name only_tag, never_tag; ///< Optional: it touches only bodies that hold the one, and none that hold the other.
} foe_socket_def;

FOE_API void foe_socket_def_init(foe_socket_def* def, size_t size);
FOE_API foe_status foe_socket_add(foe_world* world, foe_actor actor, const foe_socket_def* def);

/// That the actor has none such is no error. The name, and the owner, may not be zero.
FOE_API foe_status foe_socket_remove(foe_world* world, foe_actor actor, foe_name name);
FOE_API foe_status foe_socket_remove_owned(foe_world* world, foe_actor actor, uint64_t owner);
FOE_API foe_status foe_socket_remove_all(foe_world* world, foe_actor actor);

/// Returns how many the actor has, and writes the names of the first `capacity`.
FOE_API int foe_actor_sockets(const foe_world* world, foe_actor actor, foe_name* names, int capacity);

typedef struct foe_socket_pose {
    foe_actor actor;
    foe_name socket;
    foe_vec3 base, tip; ///< In the world. A sphere has them the same.
    uint32_t reserved;
} foe_socket_pose;

/// As with foe_world_write_poses, one whose actor is stale is passed over. If a socket is unknown, none is written.
FOE_API foe_status foe_world_write_sockets(foe_world* world, const foe_socket_pose* poses, int count);

#define FOE_MAX_WINDOW_LIST 4

typedef struct foe_window_def {
    uint32_t size;
    foe_actor actor;
    /// Optional. It closes when that ends, and takes that ability unless it names one. FOE_STALE_ID if it has ended.
    foe_ability_run run;
    foe_name ability;                      ///< Optional: its hits are as this ability's `hit` says.
    float damage;                          ///< Negative means the actor's base damage. Default -1.
    float falloff;                         ///< Multiplies the damage once for each body already hit. Default 1.
    float rehit;                           ///< Seconds after which a body can be hit again. 0 is never.
    int max_targets;                       ///< 0 means the world's `max_hits`.
    foe_name sockets[FOE_MAX_WINDOW_LIST]; ///< With none, all.
    foe_actor ignored[FOE_MAX_WINDOW_LIST];
    uint64_t payload;
} foe_window_def;

FOE_API void foe_window_def_init(foe_window_def* def, size_t size);

/// Opens a window by hand. It closes by itself when its actor reels or dies, or after 30 s. `id` may be null.
FOE_API foe_status foe_window_open(foe_world* world, const foe_window_def* def, foe_window* id);

/// FOE_STALE_ID if it has already closed.
FOE_API foe_status foe_window_close(foe_world* world, foe_window id);

/// Each returns how many there are, and writes the first `capacity`: the actor's open windows; the bodies touched so
/// far.
FOE_API int foe_actor_windows(const foe_world* world, foe_actor actor, foe_window* windows, int capacity);
FOE_API int foe_window_touched(const foe_world* world, foe_window id, foe_actor* touched, int capacity);

typedef enum foe_contact_kind {
    FOE_CONTACT_DAMAGEABLE,
    FOE_CONTACT_INERT,   ///< It is reported, and counts as one of the swing's targets.
    FOE_CONTACT_SCENERY, ///< It is reported, and stops the swing.
    FOE_CONTACT_SENSOR,  ///< It is reported, and spends nothing.
    FOE_CONTACT_IGNORED, ///< Only `classify_contact` gives this.
} foe_contact_kind;

typedef struct foe_contact {
    foe_window window;
    foe_actor source, victim;
    foe_vec3 point, direction;
    foe_name socket, part, surface; ///< Each may be zero.
    foe_contact_kind kind;
    uint32_t reserved[2];
} foe_contact;

/// A contact that the game's physics found. `source` and `kind` are filled in, and so are a `part` and a `surface` of
/// zero. One that repeats or is over the cap does nothing; one for a window that has closed is FOE_STALE_ID.
FOE_API foe_status foe_window_report(foe_world* world, const foe_contact* contact);
