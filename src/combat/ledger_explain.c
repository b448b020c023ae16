// Why the ledger has denied a claim.
#include "combat/ledger.h"

static void list_holders(const ledger* self, const token_claim* claim, int pool, denial* found)
{
    for (uint32_t i = 0; i < self->lease_slots.counts.used; i++) {
        const lease* held = &self->leases[i];
        if (!slot_in_use(&self->lease_slots, i) || held->is_resting || held->tokens.of[pool] == 0 ||
            held->target != actor_id(self->actors, claim->target))
            continue;
        if (found->holder_count < TRACED_HOLDERS) found->holders[found->holder_count] = held->holder;
        found->holder_count++;
    }
}

denial foe_ledger_explain(const ledger* self, const token_claim* claim)
{
    denial found = {self->actors->time.now, .cause = DENIED_TOO_SOON};
    const account* from = ledger_account(self, claim->target);
    if (!from || foe_ledger_judge(self, claim) != TOKENS_TAKEN) return found;

    // Of the pools that it wants, the one that falls shortest.
    int pool = 0;
    int least = INT32_MAX;
    for (int i = 0; i < FOE_MAX_TOKEN_POOLS; i++) {
        int spare = account_free(from, i) - from->kept.of[i] - claim->tokens.of[i];
        if (claim->tokens.of[i] == 0 || spare >= least) continue;
        pool = i;
        least = spare;
    }
    found.pool = from->pools[pool];
    list_holders(self, claim, pool, &found);
    if (account_free(from, pool) >= claim->tokens.of[pool]) {
        found.cause = DENIED_KEPT;
    } else {
        bool would_do = from->budget.of[pool] - from->held.of[pool] >= claim->tokens.of[pool];
        found.cause = would_do ? DENIED_RESTING : DENIED_TAKEN;
    }
    return found;
}
