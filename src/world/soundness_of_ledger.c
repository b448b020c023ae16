// Accounts, leases and lines. A wrong count of tokens is only unfair, so the counts are not checked.
#include "world/soundness_parts.h"

static uint32_t line_of(const foe_world* world, uint32_t slot)
{
    return slot_in_use(&world->actors.slots, slot) ? world->combat.ledger.entries[slot].waits_at - 1 : NO_SLOT;
}

static uint32_t holder_of(const foe_world* world, uint32_t index)
{
    const ledger* self = &world->combat.ledger;
    bool is_held = slot_in_use(&self->lease_slots, index) && !self->leases[index].is_resting;
    return is_held ? owner_named(world, self->leases[index].holder) : NO_SLOT;
}

static const char* fault_of_accounts(const ledger* self)
{
    const slot_pool* slots = &self->actors->slots;
    EACH_IN_USE (slot, slots) {
        uint32_t index = self->entries[slot].own_account - 1;
        // Players are counted by their accounts.
        REQUIRE(index != NO_SLOT || !actor_is(self->actors, slot, BODY_PLAYER), "a player has no tokens");
        REQUIRE(index == NO_SLOT || (is_taken(&self->account_slots, index) && self->accounts[index].target == slot),
                "an actor's tokens are missing, or another's");
    }
    EACH_IN_USE (index, &self->account_slots) {
        const account* from = &self->accounts[index];
        REQUIRE(is_taken(slots, from->target) && self->entries[from->target].own_account == index + 1,
                "some tokens are nobody's");
        // A reload makes room for players, and for those with a budget of their own.
        REQUIRE(from->own_budgets != 0 || actor_is(self->actors, from->target, BODY_PLAYER),
                "an actor has tokens, and no budget");
    }
    return NULL;
}

const char* foe_soundness_of_ledger(const foe_world* world)
{
    const ledger* self = &world->combat.ledger;
    const slot_pool* slots = &world->actors.slots;
    REQUIRE_NO(fault_of_accounts(self));

    chain_family lines = {self->line_links,     slots->counts.used,    line_of,
                          &self->account_slots, &self->accounts->line, sizeof(account)};
    REQUIRE(foe_soundness_of_chains(world, lines), "a line for tokens disagrees with those who wait");
    chain_family leases = {self->lease_links,      self->lease_slots.counts.used, holder_of, slots,
                           &self->entries->leases, sizeof(ledger_entry)};
    REQUIRE(foe_soundness_of_chains(world, leases), "a list of leases disagrees with their holders");
    return NULL;
}
