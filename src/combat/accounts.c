// Opening and closing accounts, and changing their budgets.
#include "combat/accounts.h"

#include "schema/map.h"

static uint16_t defined_budget(const ledger* self, int index)
{
    int32_t budget = ((const pool_settings*)self->settings->pools.items)[index].budget;
    return (uint16_t)(budget > 0 ? clamp(floorf((float)budget * *self->budget_scale + 0.5F), 1, UINT16_MAX) : 0);
}

/// Gives each pool what the settings say, but for the budgets that the game has set.
static void follow_settings(const ledger* self, account* from)
{
    EACH_POOL (pool) {
        int index = from->pools[pool] ? map_find(&self->settings->pools, from->pools[pool]) : -1;
        if (index < 0) continue;
        from->rest[pool] = ((const pool_settings*)self->settings->pools.items)[index].rest;
        if (!(from->own_budgets >> pool & 1)) from->budget.of[pool] = defined_budget(self, index);
    }
}

static account* open_account(ledger* self, uint32_t slot, bool has_pools)
{
    uint32_t index = foe_slots_take(&self->account_slots);
    account* opened = &self->accounts[index];
    self->entries[slot].own_account = index + 1;
    *opened = (account){.target = slot};
    for (int pool = 0; has_pools && pool < self->settings->pools.count; pool++)
        opened->pools[pool] = self->settings->pools.names[pool];
    follow_settings(self, opened);
    opened->reported = opened->budget;
    return opened;
}

bool foe_ledger_has_room_for_account(const ledger* self)
{
    return slots_have_room(&self->account_slots);
}

void foe_ledger_enrol(ledger* self, uint32_t slot, bool hands_out)
{
    self->entries[slot] = (ledger_entry){0};
    self->line_links[slot] = (chain_link){0};
    if (hands_out) open_account(self, slot, true);
}

/// With less to give than is being kept, it takes back all that it kept, and deals again. Nobody loses its place.
static void redeal(ledger* self, account* from)
{
    bool is_short = false;
    EACH_POOL (pool) is_short |= from->kept.of[pool] > account_free(from, pool);
    for (uint32_t slot = chain_first(&from->line); slot != NO_SLOT && is_short;
         slot = chain_next(self->line_links, slot)) {
        self->entries[slot].kept = (token_counts){0};
        self->entries[slot].called_until = 0;
    }
    if (is_short) from->kept = (token_counts){0};
    foe_ledger_deal(self, from);
}

void foe_ledger_follow_settings(ledger* self)
{
    for (uint32_t index = 0; index < self->account_slots.counts.used; index++) {
        if (!slot_in_use(&self->account_slots, index)) continue;
        follow_settings(self, &self->accounts[index]);
        redeal(self, &self->accounts[index]);
    }
}

bool foe_ledger_set_budget(ledger* self, uint32_t target, foe_name name, uint16_t budget)
{
    account* from = ledger_account(self, target);
    if (!from && !foe_ledger_has_room_for_account(self)) return false;
    if (!from) from = open_account(self, target, false);

    int pool = account_pool(from, name);
    for (int place = 0; pool < 0 && place < FOE_MAX_TOKEN_POOLS; place++) pool = from->pools[place] ? -1 : place;
    if (pool < 0) return false;
    from->pools[pool] = name;
    from->own_budgets |= 1U << pool;
    from->budget.of[pool] = budget;
    follow_settings(self, from);
    redeal(self, from);
    return true;
}

static void close_account(ledger* self, uint32_t target)
{
    foe_ledger_dismiss_line(self, ledger_account(self, target));
    foe_slots_return(&self->account_slots, self->entries[target].own_account - 1);
    self->entries[target].own_account = 0;
}

void foe_ledger_clear_budget(ledger* self, uint32_t target, foe_name name)
{
    account* from = ledger_account(self, target);
    int pool = account_pool(from, name);
    if (pool < 0) return;
    from->own_budgets &= ~(1U << pool);
    bool is_player = actor_is(self->actors, target, BODY_PLAYER);
    if (is_player && map_find(&self->settings->pools, name) >= 0) {
        follow_settings(self, from);
        redeal(self, from);
        return;
    }

    // The pool is unlimited from now on, so nobody holds or waits for any of it.
    for (uint32_t slot = 0; slot < self->lease_slots.counts.used; slot++) {
        if (slot_in_use(&self->lease_slots, slot) && self->leases[slot].target == actor_id(self->actors, target))
            self->leases[slot].tokens.of[pool] = 0;
    }
    foe_ledger_dismiss_line(self, from);
    from->pools[pool] = 0;
    from->rest[pool] = 0;
    from->budget.of[pool] = from->held.of[pool] = from->resting.of[pool] = from->reported.of[pool] = 0;
    if (!is_player && from->own_budgets == 0) close_account(self, target);
}

void foe_ledger_clear_target(ledger* self, uint32_t target)
{
    const account* from = ledger_account(self, target);
    token_counts reported = from ? from->reported : (token_counts){0};
    if (from) close_account(self, target);
    for (uint32_t slot = 0; slot < self->lease_slots.counts.used; slot++) {
        if (!slot_in_use(&self->lease_slots, slot) || self->leases[slot].target != actor_id(self->actors, target))
            continue;
        if (self->leases[slot].is_resting) {
            foe_slots_return(&self->lease_slots, slot);
        } else {
            foe_ledger_end_lease(self, slot);
        }
    }
    if (!actor_is(self->actors, target, BODY_PLAYER)) return;
    account* opened = open_account(self, target, true);
    for (int pool = 0; pool < self->settings->pools.count; pool++) opened->reported.of[pool] = reported.of[pool];
}

// The leases on it are left to the next tick, which finds their target gone.
void foe_ledger_strike_off(ledger* self, uint32_t slot)
{
    foe_ledger_stop_waiting(self, slot);
    const chain* held = &self->entries[slot].leases;
    while (chain_first(held) != NO_SLOT) foe_ledger_end_lease(self, chain_first(held));
    if (ledger_account(self, slot)) close_account(self, slot);
}

void foe_ledger_start_afresh(ledger* self)
{
    const slot_pool* actor_slots = &self->actors->slots;
    for (uint32_t slot = 0; slot < actor_slots->counts.used; slot++) {
        if (!slot_in_use(actor_slots, slot)) continue;
        const account* from = ledger_account(self, slot);
        account old = from ? *from : (account){0};
        if (from) close_account(self, slot);
        for (uint32_t index = 0; index < self->lease_slots.counts.used && from; index++) {
            if (slot_in_use(&self->lease_slots, index) && self->leases[index].target == actor_id(self->actors, slot))
                self->leases[index].tokens = (token_counts){0};
        }
        EACH_POOL (pool) {
            if (old.own_budgets >> pool & 1 && !ledger_account(self, slot))
                open_account(self, slot, actor_is(self->actors, slot, BODY_PLAYER));
            if (old.own_budgets >> pool & 1) foe_ledger_set_budget(self, slot, old.pools[pool], old.budget.of[pool]);
        }
    }
    for (uint32_t slot = 0; slot < actor_slots->counts.used; slot++) {
        if (!slot_in_use(actor_slots, slot)) continue;
        const chain* held = &self->entries[slot].leases;
        while (chain_first(held) != NO_SLOT) foe_ledger_end_lease(self, chain_first(held));
        if (actor_is(self->actors, slot, BODY_PLAYER) && !ledger_account(self, slot)) open_account(self, slot, true);
    }
}
