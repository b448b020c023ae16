// Using abilities, and what they leave in the world.
#pragma once

#include <foeman/base.h>

/// Starts one of the actor's abilities, by name or by tag. Players and agents pay the same costs and cooldowns.
/// `target` and `run` may be null. FOE_REFUSED if it is dead, reeling, busy, cooling down, cannot pay, or is denied its
/// tokens. An ability of the kind `reaction` cancels an action instead of being refused.
FOE_API foe_status foe_ability_start(foe_world* world, foe_actor actor, foe_name name_or_tag, foe_actor target,
                                     foe_ability_run* run);

/// Ends a run as cancelled. FOE_STALE_ID if it has already ended.
FOE_API foe_status foe_ability_cancel(foe_world* world, foe_ability_run run);

typedef enum foe_ability_end {
    FOE_ABILITY_COMPLETED,
    FOE_ABILITY_INTERRUPTED, ///< By reeling, death, a change of phase, a reload or a despawn.
    FOE_ABILITY_CANCELLED,   ///< By the game, a reaction, or its user's brain.
    FOE_ABILITY_TIMED_OUT,
    FOE_ABILITY_FAILED,
} foe_ability_end;

typedef enum foe_report {
    FOE_REPORT_ACTIVE,   ///< The wind-up is over: windows open and shots fly.
    FOE_REPORT_RECOVERY, ///< The active time is over.
    FOE_REPORT_COMPLETED,
    FOE_REPORT_FAILED,
} foe_report;

/// Tells how far an animation has got. For an actor with FOE_GAME_ANIMATES, a timeline waits at the end of each part
/// for this, and a run that is never ended times out. Repeating a report does nothing. One for a run that has ended is
/// FOE_STALE_ID, and does nothing to a later run.
FOE_API foe_status foe_ability_report(foe_world* world, foe_ability_run run, foe_report report);

typedef enum foe_ability_part { FOE_PART_WINDUP, FOE_PART_ACTIVE, FOE_PART_RECOVERY } foe_ability_part;

typedef struct foe_ability_run_info {
    foe_actor user, target;
    foe_lease lease; ///< Null if it holds no tokens.
    foe_name ability;
    foe_ability_part part;
    float elapsed; ///< Seconds of its timeline.
    foe_vec3 aim;
} foe_ability_run_info;

FOE_API foe_status foe_ability_read_run(const foe_world* world, foe_ability_run run, foe_ability_run_info* info,
                                        size_t size);

/// Returns how many abilities the actor is running, those in the background too, and writes the first `capacity`.
FOE_API int foe_actor_runs(const foe_world* world, foe_actor actor, foe_ability_run* runs, int capacity);

/// Seconds until one of the actor's abilities with that name or tag has cooled down; negative if it has none.
FOE_API float foe_ability_ready_in(const foe_world* world, foe_actor actor, foe_name name_or_tag);

/// Announces an attack that the game runs itself, which will land in `seconds`, so that agents can react to it.
/// `target` and `tag` are optional. With no target, it threatens the agents that are fighting the attacker within 4 m.
FOE_API foe_status foe_actor_telegraph(foe_world* world, foe_actor attacker, foe_actor target, const char* tag,
                                       float seconds);

/// Overrides the point that the actor faces and, if it has no brain, aims at. A null `point` ends that.
FOE_API foe_status foe_actor_set_focus(foe_world* world, foe_actor actor, const foe_vec3* point);

/// Keeps the actor from turning. With an `owner`, one of its runs, the lock is lifted when that ends. With none, locks
/// are counted, and each needs an unlock. Death lifts them all.
FOE_API foe_status foe_actor_lock_facing(foe_world* world, foe_actor actor, foe_ability_run owner);

/// Lifts one counted lock, if there is one; or with `force`, every lock, owned or not.
FOE_API foe_status foe_actor_unlock_facing(foe_world* world, foe_actor actor, bool force);

/// One of the catalogue's `difficulties`. It scales aim, reaction times, budgets and aggression from now on.
FOE_API foe_status foe_world_set_difficulty(foe_world* world, foe_name preset);

typedef struct foe_projectile {
    foe_actor source;
    foe_vec3 position, velocity;
    foe_name ability;
    float radius;
    uint32_t serial; ///< Tells one projectile from another across steps.
    uint32_t reserved;
} foe_projectile;

/// Returns how many are in flight, and writes the first `capacity` of them.
FOE_API int foe_world_projectiles(const foe_world* world, foe_projectile* projectiles, int capacity);

typedef struct foe_beam {
    foe_actor source;
    foe_actor victim; ///< The body that it ends on, or null.
    foe_vec3 from, to;
    foe_name ability;
    float radius;
    uint32_t reserved[2];
} foe_beam;

/// Returns how many are being fired, and writes the first `capacity` of them.
FOE_API int foe_world_beams(const foe_world* world, foe_beam* beams, int capacity);

/// A lingering hazard, or a burst that has yet to go off.
typedef struct foe_zone {
    foe_actor source;
    foe_vec3 position;
    float radius;
    foe_name ability;
    float time_left;
    uint32_t is_hazard;
    uint32_t reserved;
} foe_zone;

/// Returns how many there are, and writes the first `capacity` of them.
FOE_API int foe_world_zones(const foe_world* world, foe_zone* zones, int capacity);
