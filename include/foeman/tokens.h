// The ledger of attack tokens, and roles. Tokens work on any actor, with a brain or without.
#pragma once

#include <foeman/base.h>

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
/// that the target lacks is unlimited. FOE_REFUSED if any pool cannot pay, or if the target's start gap has not
/// passed. `lease` may be null, and receives the null id on failure. A lease that is not released expires by itself.
///
/// One who is denied for want of tokens joins the line: when its turn comes they are kept for it, for a short time, so
/// it should keep asking. One whose lease already covers the costs gets that lease again, renewed.
FOE_API foe_status foe_tokens_claim(foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs,
                                    int cost_count, foe_lease* lease);

/// It does nothing, and is FOE_STALE_ID, if the lease has already ended or its target is gone; or FOE_REFUSED if an
/// ability is using it.
FOE_API foe_status foe_tokens_release(foe_world* world, foe_lease id);

/// Releases every lease of the actor's that no ability is using. `count` may be null, and receives how many there were.
FOE_API foe_status foe_tokens_release_all(foe_world* world, foe_actor holder, int* count);

/// The actor whose tokens the lease holds, or null if it has ended.
FOE_API foe_actor foe_lease_target(const foe_world* world, foe_lease id);

typedef struct foe_pool_info {
    int budget;
    int held;
    int resting;        ///< Returned, and not yet reissued.
    int free;           ///< Neither held nor resting. Some may be kept for a waiter.
    int waiting;        ///< Agents in line for this pool.
    float next_reissue; ///< Seconds until the first of those that are resting is free, or 0.
    float start_gap;    ///< The fewest seconds between two starts on this target, from any of its pools.
} foe_pool_info;

/// FOE_UNKNOWN_NAME if the target has no such pool.
FOE_API foe_status foe_tokens_read_pool(const foe_world* world, foe_actor target, foe_name pool, foe_pool_info* info,
                                        size_t size);

/// Returns how many leases hold tokens of that pool, and writes the holders of the first `capacity`.
FOE_API int foe_tokens_holders(const foe_world* world, foe_actor target, foe_name pool, foe_actor* holders,
                               int capacity);

/// Whether the actor holds a token of `target`'s; or with a null `target`, of anyone's.
FOE_API bool foe_tokens_held_by(const foe_world* world, foe_actor holder, foe_actor target);

/// Whether the actor has any pool.
FOE_API bool foe_tokens_handed_out_by(const foe_world* world, foe_actor target);

/// Gives any actor a budget of its own for one pool, from 0 to 1000, which difficulty and reloads leave alone. Lowering
/// it revokes nothing. FOE_FULL past FOE_MAX_TOKEN_POOLS, or the world's `max_token_targets`.
FOE_API foe_status foe_tokens_set_budget(foe_world* world, foe_actor target, foe_name pool, int budget);

/// The pool goes back to what the definitions say, which may be that it is unlimited.
FOE_API foe_status foe_tokens_clear_budget(foe_world* world, foe_actor target, foe_name pool);

/// Ends every lease on the target, sends its line away, and clears its own budgets. Running abilities go on.
FOE_API foe_status foe_tokens_clear_target(foe_world* world, foe_actor target);

/// Gives an agent one of its type's roles for good. It takes no slot. Zero goes back to what its type says.
FOE_API foe_status foe_actor_set_role(foe_world* world, foe_actor actor, foe_name role);
