// Fairness without waste.
//
// If tokens went to whoever asked first, an attacker who needs two would almost never find both free. If only the
// head of a queue could claim, tokens would lie idle while it walked over. So free tokens are *kept*: dealt down the
// line, longest waiter first, as far as they go. Several waiters can be called at once, a heavy one collects its tokens
// as they come back, and whatever nobody waits for is open to all. A waiter who is called and does not come in time
// loses its place.
#include "combat/accounts.h"

#include <string.h>

void foe_ledger_init(ledger* self, state_table* table, uint32_t account_capacity)
{
    uint32_t capacity = self->actors->slots.capacity;
    const uint32_t* used = &self->actors->slots.counts.used;
    self->entries = foe_state_add(table, "ledger.entries", sizeof(ledger_entry), capacity, used);
    self->line_links = foe_state_add(table, "ledger.line_links", sizeof(chain_link), capacity, used);

    foe_slots_init(&self->account_slots, table, "ledger.account_slots", ID_PRIVATE, account_capacity);
    self->accounts =
        foe_state_add(table, "ledger.accounts", sizeof(account), account_capacity, &self->account_slots.counts.used);

    // One for everybody, and some for those that are resting.
    uint32_t lease_capacity = capacity + 16 * account_capacity;
    const uint32_t* leases_used = &self->lease_slots.counts.used;
    foe_slots_init_growing(&self->lease_slots, table, "ledger.lease_slots", ID_LEASE, lease_capacity);
    foe_state_add_growing(&self->lease_slots.growth, "ledger.leases", (void*)&self->leases, sizeof(lease), leases_used);
    foe_state_add_growing(&self->lease_slots.growth, "ledger.lease_links", (void*)&self->lease_links,
                          sizeof(chain_link), leases_used);
}

static bool covers(const token_counts* have, const token_counts* want)
{
    EACH_POOL (pool) {
        if (have->of[pool] < want->of[pool]) return false;
    }
    return true;
}

/// Keeps the free tokens for those in line, and calls each who then has all that it wants.
void foe_ledger_deal(ledger* self, account* from)
{
    for (uint32_t slot = chain_first(&from->line); slot != NO_SLOT; slot = chain_next(self->line_links, slot)) {
        ledger_entry* waiter = &self->entries[slot];
        if (waiter->called_until != 0 || !covers(&from->budget, &waiter->wants)) continue;
        EACH_POOL (pool) {
            while (waiter->kept.of[pool] < waiter->wants.of[pool] && from->kept.of[pool] < account_free(from, pool)) {
                waiter->kept.of[pool]++;
                from->kept.of[pool]++;
            }
        }
        if (!covers(&waiter->kept, &waiter->wants)) continue;
        waiter->called_until =
            later(self->actors->time.now, from->next_start) + from_seconds(self->settings->keep_time) + 1;
        actor_wake(self->actors, slot);
    }
}

static void leave_line(ledger* self, uint32_t slot)
{
    ledger_entry* waiter = &self->entries[slot];
    account* from = &self->accounts[waiter->waits_at - 1];
    chain_remove(&from->line, self->line_links, slot);
    EACH_POOL (pool) from->kept.of[pool] = (uint16_t)(from->kept.of[pool] - waiter->kept.of[pool]);
    *waiter = (ledger_entry){.leases = waiter->leases, .own_account = waiter->own_account};
}

void foe_ledger_dismiss_line(ledger* self, const account* from)
{
    while (chain_first(&from->line) != NO_SLOT) leave_line(self, chain_first(&from->line));
}

void foe_ledger_stop_waiting(ledger* self, uint32_t slot)
{
    uint32_t number = self->entries[slot].waits_at;
    if (number == 0) return;
    leave_line(self, slot);
    foe_ledger_deal(self, &self->accounts[number - 1]);
}

/// The waiter keeps its place, and what was kept for it is dealt again.
static void change_wants(ledger* self, account* from, ledger_entry* waiter, const token_counts* wants)
{
    if (memcmp(&waiter->wants, wants, sizeof *wants) == 0) return;
    EACH_POOL (pool) from->kept.of[pool] = (uint16_t)(from->kept.of[pool] - waiter->kept.of[pool]);
    waiter->kept = (token_counts){0};
    waiter->wants = *wants;
    waiter->called_until = 0;
    foe_ledger_deal(self, from);
}

void foe_ledger_wait(ledger* self, const token_claim* claim)
{
    ledger_entry* waiter = &self->entries[claim->holder];
    uint32_t number = self->entries[claim->target].own_account;
    if (number != 0 && waiter->waits_at == number && !claim_is_free(claim)) {
        change_wants(self, &self->accounts[number - 1], waiter, &claim->tokens);
        return;
    }

    foe_ledger_stop_waiting(self, claim->holder);
    if (claim_is_free(claim)) return;
    waiter->waits_at = number;
    waiter->wants = claim->tokens;
    chain_append(&self->accounts[number - 1].line, self->line_links, claim->holder);
    foe_ledger_deal(self, &self->accounts[number - 1]);
}

void foe_claim_require(const ledger* self, token_claim* claim, foe_name pool, int32_t count)
{
    int index = account_pool(ledger_account(self, claim->target), pool);
    if (index < 0 || count <= claim->tokens.of[index]) return;
    claim->tokens.of[index] = (uint16_t)(count < UINT16_MAX ? count : UINT16_MAX);
}

/// A lease of the holder's that already pays for the claim, or NO_SLOT.
static uint32_t covering_lease(const ledger* self, const token_claim* claim)
{
    foe_actor target = actor_id(self->actors, claim->target);
    uint32_t slot = chain_first(&self->entries[claim->holder].leases);
    for (; slot != NO_SLOT; slot = chain_next(self->lease_links, slot)) {
        if (self->leases[slot].target == target && covers(&self->leases[slot].tokens, &claim->tokens)) break;
    }
    return slot;
}

token_verdict foe_ledger_judge(const ledger* self, const token_claim* claim)
{
    if (claim_is_free(claim) || covering_lease(self, claim) != NO_SLOT) return TOKENS_GRANTED;

    const account* from = ledger_account(self, claim->target);
    const ledger_entry* asker = &self->entries[claim->holder];
    bool is_in_line = asker->waits_at == self->entries[claim->target].own_account;
    EACH_POOL (pool) {
        int kept_for_others = from->kept.of[pool] - (is_in_line ? asker->kept.of[pool] : 0);
        int wanted = claim->tokens.of[pool];
        if (wanted > 0 && wanted > account_free(from, pool) - kept_for_others) return TOKENS_TAKEN;
    }
    return self->actors->time.now < from->next_start ? TOKENS_TOO_SOON : TOKENS_GRANTED;
}

/// Nobody who is called should lose its turn to a gap that another began.
static void begin_gap(ledger* self, account* from, foe_lease cause)
{
    micros now = later(self->actors->time.now, from->next_start);
    from->next_start = self->actors->time.now + from_seconds(self->settings->start_gap);
    from->gap_begun_by = cause;
    for (uint32_t slot = chain_first(&from->line); slot != NO_SLOT; slot = chain_next(self->line_links, slot)) {
        if (ledger_is_called(self, slot)) self->entries[slot].called_until += from->next_start - now;
    }
}

foe_lease foe_ledger_claim(ledger* self, const token_claim* claim)
{
    if (foe_ledger_judge(self, claim) != TOKENS_GRANTED) return 0;
    uint32_t slot = covering_lease(self, claim);
    micros expiry = self->actors->time.now + from_seconds(self->settings->lease_time);
    if (slot != NO_SLOT) {
        self->leases[slot].ends_at = expiry;
        return slot_id(&self->lease_slots, slot);
    }

    slot = foe_slots_take(&self->lease_slots);
    if (slot == NO_SLOT) return 0;
    self->leases[slot] = (lease){
        .holder = actor_id(self->actors, claim->holder),
        .target = actor_id(self->actors, claim->target),
        .ends_at = expiry,
        .tokens = claim->tokens,
    };
    chain_append(&self->entries[claim->holder].leases, self->lease_links, slot);

    if (!claim_is_free(claim)) {
        account* from = ledger_account(self, claim->target);
        EACH_POOL (pool) from->held.of[pool] = (uint16_t)(from->held.of[pool] + claim->tokens.of[pool]);
        begin_gap(self, from, slot_id(&self->lease_slots, slot));
        foe_ledger_stop_waiting(self, claim->holder);
    }
    return slot_id(&self->lease_slots, slot);
}

foe_lease foe_ledger_pin(ledger* self, const token_claim* claim)
{
    account* from = ledger_account(self, claim->target);
    uint32_t held = covering_lease(self, claim);
    if (held != NO_SLOT) {
        foe_lease id = slot_id(&self->lease_slots, held);
        bool is_own_gap = from->gap_begun_by == id && self->leases[held].pins == 0;
        if (self->actors->time.now < from->next_start && !is_own_gap) return 0;
        begin_gap(self, from, id);
    }
    foe_lease id = foe_ledger_claim(self, claim);
    if (id) self->leases[id_slot(id)].pins++;
    return id;
}

/// Reissues those of a resting lease's tokens that have rested, and frees it once all have.
static void reissue(ledger* self, uint32_t slot)
{
    lease* ended = &self->leases[slot];
    account* from = ledger_account(self, actor_slot(self->actors, ended->target));
    bool is_any_left = false;
    bool is_any_back = false;
    EACH_POOL (pool) {
        if (!from || ended->tokens.of[pool] == 0) continue;
        if (self->actors->time.now < ended->ends_at + from_seconds(from->rest[pool])) {
            is_any_left = true;
            continue;
        }
        from->resting.of[pool] = (uint16_t)(from->resting.of[pool] - ended->tokens.of[pool]);
        ended->tokens.of[pool] = 0;
        is_any_back = true;
    }
    if (!is_any_left) foe_slots_return(&self->lease_slots, slot);
    if (is_any_back) foe_ledger_deal(self, from);
}

void foe_ledger_end_lease(ledger* self, uint32_t slot)
{
    lease* ending = &self->leases[slot];
    chain_remove(&self->entries[id_slot(ending->holder)].leases, self->lease_links, slot);
    ending->is_resting = true;
    ending->ends_at = self->actors->time.now;

    account* from = ledger_account(self, actor_slot(self->actors, ending->target));
    EACH_POOL (pool) {
        if (!from) break;
        from->held.of[pool] = (uint16_t)(from->held.of[pool] - ending->tokens.of[pool]);
        from->resting.of[pool] = (uint16_t)(from->resting.of[pool] + ending->tokens.of[pool]);
    }
    reissue(self, slot);
}

lease* foe_ledger_lease(const ledger* self, foe_lease id)
{
    uint32_t slot = slot_of(&self->lease_slots, id);
    if (slot == NO_SLOT || self->leases[slot].is_resting) return NULL;
    return actor_slot(self->actors, self->leases[slot].target) != NO_SLOT ? &self->leases[slot] : NULL;
}

bool foe_ledger_release(ledger* self, foe_lease id)
{
    const lease* held = foe_ledger_lease(self, id);
    if (!held || held->pins > 0) return false;
    foe_ledger_end_lease(self, id_slot(id));
    return true;
}

void foe_ledger_unpin(ledger* self, foe_lease id)
{
    lease* held = foe_ledger_lease(self, id);
    if (held && --held->pins == 0) foe_ledger_end_lease(self, id_slot(id));
}

bool foe_ledger_keep_turn(ledger* self, foe_lease id)
{
    const lease* held = foe_ledger_lease(self, id);
    uint32_t number = held ? self->entries[id_slot(held->target)].own_account : 0;
    if (number == 0 || held->pins > 1) return false;

    uint32_t holder = id_slot(held->holder);
    foe_ledger_stop_waiting(self, holder);
    self->entries[holder].waits_at = number;
    self->entries[holder].wants = held->tokens;
    chain_prepend(&self->accounts[number - 1].line, self->line_links, holder);
    return true;
}

int foe_ledger_release_all(ledger* self, uint32_t holder)
{
    int count = 0;
    for (uint32_t slot = chain_first(&self->entries[holder].leases); slot != NO_SLOT;) {
        uint32_t next = chain_next(self->lease_links, slot);
        count += foe_ledger_release(self, slot_id(&self->lease_slots, slot));
        slot = next;
    }
    return count;
}

void foe_ledger_release_owned(ledger* self, uint32_t holder, uint32_t owner)
{
    for (uint32_t slot = chain_first(&self->entries[holder].leases); slot != NO_SLOT;) {
        uint32_t next = chain_next(self->lease_links, slot);
        if (self->leases[slot].owner == owner && self->leases[slot].pins == 0) foe_ledger_end_lease(self, slot);
        slot = next;
    }
}

static int total_of(const token_counts* counts)
{
    int total = 0;
    EACH_POOL (pool) total += counts->of[pool];
    return total;
}

/// Those who are called are near the head of the line, so it stops once it has met all that is being kept.
static void pass_over_latecomers(ledger* self, account* from)
{
    bool has_changed = false;
    int kept = total_of(&from->kept);
    for (uint32_t slot = chain_first(&from->line); slot != NO_SLOT && (kept > 0 || ledger_is_called(self, slot));) {
        uint32_t next = chain_next(self->line_links, slot);
        kept -= total_of(&self->entries[slot].kept);
        if (ledger_is_called(self, slot) && self->actors->time.now >= self->entries[slot].called_until) {
            leave_line(self, slot);
            has_changed = true;
        }
        slot = next;
    }
    if (has_changed) foe_ledger_deal(self, from);
}

static void report_changes(ledger* self, account* from)
{
    EACH_POOL (pool) {
        int count = account_free(from, pool);
        if (count == from->reported.of[pool]) continue;
        from->reported.of[pool] = (uint16_t)count;
        foe_actors_emit(self->actors, FOE_EVENT_TOKENS, from->target)->tokens =
            (foe_tokens_event){from->pools[pool], count, from->budget.of[pool]};
    }
}

void foe_ledger_tick(ledger* self)
{
    for (uint32_t slot = 0; slot < self->lease_slots.counts.used; slot++) {
        if (!slot_in_use(&self->lease_slots, slot)) continue;
        const lease* running = &self->leases[slot];
        bool has_expired = running->pins == 0 && self->actors->time.now >= running->ends_at;
        if (running->is_resting) {
            reissue(self, slot);
        } else if (has_expired || actor_slot(self->actors, running->target) == NO_SLOT) {
            foe_ledger_end_lease(self, slot);
        }
    }
    for (uint32_t index = 0; index < self->account_slots.counts.used; index++) {
        if (!slot_in_use(&self->account_slots, index)) continue;
        pass_over_latecomers(self, &self->accounts[index]);
        report_changes(self, &self->accounts[index]);
    }
}

int foe_ledger_costs(const ledger* self, foe_lease id, foe_token_cost costs[FOE_MAX_TOKEN_POOLS])
{
    const lease* held = foe_ledger_lease(self, id);
    int count = 0;
    EACH_POOL (pool) {
        if (!held || held->tokens.of[pool] == 0) continue;
        costs[count++] =
            (foe_token_cost){ledger_account(self, id_slot(held->target))->pools[pool], held->tokens.of[pool]};
    }
    return count;
}
