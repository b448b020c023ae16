// The ledger of attack tokens: who may swing at whom. It picks no targets and moves nobody.
#pragma once

#include "actor/actors.h"
#include "base/chain.h"

typedef struct pool_settings {
    int32_t budget;
    float rest;
} pool_settings;

typedef struct token_settings {
    float start_gap, keep_time, lease_time;
    foe_map pools; ///< Of pool_settings.
} token_settings;

extern const foe_table foe_token_table;

STATE_BEGIN
/// A count for each of an account's pools.
typedef struct token_counts {
    uint16_t of[FOE_MAX_TOKEN_POOLS];
} token_counts;

/// The tokens of one target.
typedef struct account {
    micros next_start;
    chain line; ///< Of waiters, longest first.
    foe_name pools[FOE_MAX_TOKEN_POOLS];
    float rest[FOE_MAX_TOKEN_POOLS];
    token_counts budget, held, resting, kept;
    token_counts reported; ///< How many were free, as the latest event had it.
    foe_lease gap_begun_by;
    uint32_t target;
    uint32_t own_budgets; ///< A bit for each pool whose budget the game has set.
} account;

typedef struct lease {
    foe_actor holder, target;
    micros ends_at; ///< When it expires; or, once it is resting, when it was released.
    token_counts tokens;
    bool is_resting; ///< It has ended, and lingers only until its tokens can be reissued.
    uint8_t unused;
    uint16_t pins;  ///< How many running abilities use it. With any, it does not expire.
    uint32_t owner; ///< The task of its holder's that claimed it, or zero.
} lease;

/// An actor's dealings with the ledger.
typedef struct ledger_entry {
    micros called_until; ///< All that it wants is kept for it until then. Zero if not.
    token_counts wants, kept;
    chain leases;
    uint32_t own_account; ///< Each of these is an account plus one, or zero.
    uint32_t waits_at;
} ledger_entry;
STATE_END

typedef struct ledger {
    slot_pool account_slots, lease_slots;
    account* accounts;
    lease* leases;
    chain_link* lease_links;
    ledger_entry* entries;
    chain_link* line_links;

    actors* actors;
    const token_settings* settings;
    const float* budget_scale;
} ledger;

/// What one attack asks of one target.
typedef struct token_claim {
    uint32_t holder, target;
    token_counts tokens; ///< All zero if the target sets no limit on it.
} token_claim;

typedef enum token_verdict { TOKENS_GRANTED, TOKENS_TAKEN, TOKENS_TOO_SOON } token_verdict;

/// The caller has set the last group of fields.
void foe_ledger_init(ledger* self, state_table* table, uint32_t account_capacity);

bool foe_ledger_has_room_for_account(const ledger* self);

/// For a new actor. One that `hands_out` tokens gets the pools of the settings; the caller has checked for room.
void foe_ledger_enrol(ledger* self, uint32_t slot, bool hands_out);

/// For an actor that is being removed. Ends its leases and those on it, and sends its waiters away.
void foe_ledger_strike_off(ledger* self, uint32_t slot);

/// Adds a requirement. Of two for one pool the larger stands, and one for a pool that the target lacks is free.
void foe_claim_require(const ledger* self, token_claim* claim, foe_name pool, int32_t count);

/// The one policy behind both advice and claims.
token_verdict foe_ledger_judge(const ledger* self, const token_claim* claim);

/// Why a claim has just been denied, for the debugger.
denial foe_ledger_explain(const ledger* self, const token_claim* claim);

/// All the tokens or none. A holder gets the lease that it has, renewed. Null if denied, or if there is no room for a
/// lease.
foe_lease foe_ledger_claim(ledger* self, const token_claim* claim);

/// A claim for an ability that starts now. Even a holder must keep the gap. The lease neither expires nor can be
/// released until it is unpinned.
foe_lease foe_ledger_pin(ledger* self, const token_claim* claim);

/// The lease ends once no ability uses it.
void foe_ledger_unpin(ledger* self, foe_lease id);

/// Before a lease is unpinned: puts its holder at the head of the line, for the same tokens. False if they will not
/// be coming back.
bool foe_ledger_keep_turn(ledger* self, foe_lease id);

/// Null if the lease has ended.
lease* foe_ledger_lease(const ledger* self, foe_lease id);

bool foe_ledger_release(ledger* self, foe_lease id);
int foe_ledger_release_all(ledger* self, uint32_t holder);
void foe_ledger_release_owned(ledger* self, uint32_t holder, uint32_t owner);

/// Puts a holder who was denied in line. One who is there already keeps its place, even if it wants other tokens.
void foe_ledger_wait(ledger* self, const token_claim* claim);
void foe_ledger_stop_waiting(ledger* self, uint32_t slot);

/// The settings have changed, but not which pools there are. A lower budget revokes nothing that is held.
void foe_ledger_follow_settings(ledger* self);

/// Ends every lease and every wait, and opens an account for each who is a player now. Budgets that the game set stay.
void foe_ledger_start_afresh(ledger* self);

/// False if there is no room for the pool, or for an account.
bool foe_ledger_set_budget(ledger* self, uint32_t target, foe_name name, uint16_t budget);
void foe_ledger_clear_budget(ledger* self, uint32_t target, foe_name name);

/// Ends all its leases and waits, and leaves it with what the settings give it.
void foe_ledger_clear_target(ledger* self, uint32_t target);

/// Ends the leases, rests and calls whose time is up, and reports each pool whose free count has changed.
void foe_ledger_tick(ledger* self);

/// Lists the pools that a lease holds tokens of, and returns how many.
int foe_ledger_costs(const ledger* self, foe_lease id, foe_token_cost costs[FOE_MAX_TOKEN_POOLS]);

/// Null if the target hands out no tokens.
static inline account* ledger_account(const ledger* self, uint32_t target)
{
    uint32_t number = target == NO_SLOT ? 0 : self->entries[target].own_account;
    return number != 0 ? &self->accounts[number - 1] : NULL;
}

/// -1 if the account is null, or has no such pool.
static inline int account_pool(const account* from, foe_name name)
{
    for (int pool = 0; from && name != 0 && pool < FOE_MAX_TOKEN_POOLS; pool++) {
        if (from->pools[pool] == name) return pool;
    }
    return -1;
}

static inline int account_free(const account* from, int pool)
{
    int count = from->budget.of[pool] - from->held.of[pool] - from->resting.of[pool];
    return count > 0 ? count : 0;
}

static inline bool claim_is_free(const token_claim* claim)
{
    unsigned any = 0;
    for (int pool = 0; pool < FOE_MAX_TOKEN_POOLS; pool++) any |= claim->tokens.of[pool];
    return any == 0;
}

/// Its turn has come: the tokens that it waited for are being kept for it.
static inline bool ledger_is_called(const ledger* self, uint32_t slot)
{
    return self->entries[slot].called_until != 0;
}

static inline bool ledger_is_waiting(const ledger* self, uint32_t slot)
{
    return self->entries[slot].waits_at != 0 && !ledger_is_called(self, slot);
}
