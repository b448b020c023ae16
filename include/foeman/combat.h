// Abilities, attack tokens, damage and death.
#pragma once

#include <foeman/base.h>

/// Starts one of the actor's abilities, by name or by tag. Players and agents pay the same costs and cooldowns.
/// `target` and `run` may be null. FOE_REFUSED if it is dead, stunned, busy, cooling down or denied its tokens.
FOE_API foe_status foe_ability_start(foe_world* world, foe_actor actor, foe_name name_or_tag, foe_actor target,
                                     foe_ability_run* run);

/// Ends a run as cancelled. FOE_STALE_ID if it has already ended.
FOE_API foe_status foe_ability_cancel(foe_world* world, foe_ability_run run);

typedef enum foe_ability_end {
    FOE_ABILITY_COMPLETED,
    FOE_ABILITY_INTERRUPTED, ///< By a stun, death or despawn.
    FOE_ABILITY_CANCELLED,   ///< By the game, or by its user's brain.
    FOE_ABILITY_TIMED_OUT,
    FOE_ABILITY_FAILED,
} foe_ability_end;

/// The most pools that one target has, and so the most that one claim can draw on.
#define FOE_MAX_TOKEN_POOLS 4

typedef struct foe_token_cost {
    foe_name pool;
    int32_t count;
} foe_token_cost;

/// Advice: whether foe_tokens_claim would succeed now. It is true for one who already holds such tokens.
FOE_API bool foe_tokens_available(const foe_world* world, foe_actor holder, foe_actor target,
                                  const foe_token_cost* costs, int cost_count);

/// Takes every listed token from `target`, or none of them. A pool listed twice costs the larger count, and a pool
/// that the target lacks is unlimited. Returns the null lease if any pool cannot pay, if the target's start gap has
/// not passed, or on an error; foe_world_error says which. A lease that is not released expires by itself.
///
/// One who is denied for want of tokens joins the line: when its turn comes they are kept for it, for a short time, so
/// it should keep asking. One whose lease already covers the costs gets that lease again, renewed.
FOE_API foe_lease foe_tokens_claim(foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs,
                                   int cost_count);

/// Returns false, and does nothing, if the lease has already ended, its target is gone, or an ability is using it.
FOE_API bool foe_tokens_release(foe_world* world, foe_lease id);

/// Releases every lease of the actor's that no ability is using, and returns how many there were.
FOE_API int foe_tokens_release_all(foe_world* world, foe_actor holder);

/// The actor whose tokens the lease holds, or null if it has ended.
FOE_API foe_actor foe_lease_target(const foe_world* world, foe_lease id);

typedef struct foe_pool_info {
    int budget;
    int held;
    int resting; ///< Returned, and not yet reissued.
    int free;    ///< Neither held nor resting. Some may be kept for a waiter.
    int waiting; ///< Agents in line for this pool.
} foe_pool_info;

/// FOE_UNKNOWN_NAME if the target has no such pool.
FOE_API foe_status foe_tokens_read_pool(const foe_world* world, foe_actor target, foe_name pool, foe_pool_info* info,
                                        size_t size);

typedef struct foe_damage_def {
    uint32_t size;
    foe_actor victim;
    /// Optional, and it may have been despawned: an arrow outlives its archer.
    foe_actor source;
    /// The side that the damage comes from, if `source` is null or gone. With neither, it is a hazard, which the
    /// friendly-fire gate never stops.
    foe_name source_faction;
    float amount;     ///< Finite, and not negative.
    bool hits_allies; ///< Passes the friendly-fire gate.
    bool exact;       ///< The victim loses exactly this much, whatever would reduce or stop it.
} foe_damage_def;

FOE_API void foe_damage_def_init(foe_damage_def* def, size_t size);

/// A hit that the gate stops, or one on the dead, does nothing and is not an error.
FOE_API foe_status foe_actor_damage(foe_world* world, const foe_damage_def* def);

/// Interrupts the actor, and keeps it from acting for `seconds` of its own time. It never shortens a stun.
FOE_API foe_status foe_actor_stun(foe_world* world, foe_actor actor, float seconds);

/// The body stays until it is despawned. Killing the dead does nothing.
FOE_API foe_status foe_actor_kill(foe_world* world, foe_actor actor);

/// Restarts a dead actor where it lies, with full health and no memory. FOE_REFUSED if it is alive.
FOE_API foe_status foe_actor_revive(foe_world* world, foe_actor actor);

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
