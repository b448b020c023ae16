// The public calls on the ledger of attack tokens.
#include "base/errors.h"
#include "base/sized.h"
#include "schema/map.h"
#include "world/admissible.h"
#include "world/commands.h"

enum { MOST_COSTS = 64 };

static bool are_costs_valid(const foe_token_cost* costs, int count)
{
    if (count < 0 || count > MOST_COSTS || (count > 0 && !costs)) return false;
    for (int i = 0; i < count; i++) {
        if (costs[i].count < 0) return false;
    }
    return true;
}

static foe_status reject_costs(foe_world* world)
{
    return foe_reject(world, "a claim lists from 0 to 64 costs, none of them negative");
}

static token_claim claim_for(const foe_world* world, uint32_t holder, uint32_t target, const foe_token_cost* costs,
                             size_t count)
{
    token_claim claim = {.holder = holder, .target = target};
    for (size_t i = 0; i < count && !combat_ignores_budget(&world->combat, holder); i++) {
        foe_claim_require(&world->combat.ledger, &claim, costs[i].pool, costs[i].count);
    }
    return claim;
}

bool foe_tokens_available(const foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs,
                          int cost_count)
{
    uint32_t holder_slot = world_slot(world, holder);
    uint32_t target_slot = world_slot(world, target);
    if (holder_slot == NO_SLOT || target_slot == NO_SLOT || !are_costs_valid(costs, cost_count)) return false;
    token_claim claim = claim_for(world, holder_slot, target_slot, costs, (size_t)cost_count);
    return !actor_is(&world->actors, holder_slot, BODY_DEAD) &&
           foe_ledger_judge(&world->combat.ledger, &claim) == TOKENS_GRANTED;
}

foe_status foe_apply_claim_tokens(foe_world* world, call* request)
{
    if (request->data_size % sizeof(foe_token_cost) != 0) return foe_reject_data(world);
    size_t count = request->data_size / sizeof(foe_token_cost);
    if (!are_costs_valid(request->data, (int)count)) return reject_costs(world);
    uint32_t target = world_slot(world, request->command.other);
    if (target == NO_SLOT) return foe_fail(&world->error, FOE_STALE_ID, "the target is null, or has been despawned");
    if (actor_is(&world->actors, request->slot, BODY_DEAD))
        return foe_fail(&world->error, FOE_REFUSED, "the dead hold no tokens");

    token_claim claim = claim_for(world, request->slot, target, request->data, count);
    request->result = foe_ledger_claim(&world->combat.ledger, &claim);
    const task_holdings* task = scope_holdings(&world->scope, request->slot);
    lease* held = foe_ledger_lease(&world->combat.ledger, request->result);
    if (held && task && held->owner == 0) held->owner = task->lease_owner;
    if (held) return FOE_OK;
    switch (foe_ledger_judge(&world->combat.ledger, &claim)) {
    case TOKENS_TAKEN:
        world->combat.fighters[request->slot].waits_for = request->command.other;
        foe_ledger_wait(&world->combat.ledger, &claim);
        return foe_fail(&world->error, FOE_REFUSED, "the tokens are held, resting, or kept for a waiter");
    case TOKENS_TOO_SOON: return foe_fail(&world->error, FOE_REFUSED, "the target's start gap has not passed");
    default:
        return foe_fail(&world->error, FOE_FULL, "there is no room for another lease; raise the world's `max_actors`");
    }
}

foe_status foe_tokens_claim(foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs,
                            int cost_count, foe_lease* id)
{
    if (id) *id = 0;
    if (!are_costs_valid(costs, cost_count)) return reject_costs(world);
    call request = {{COMMAND_claim_tokens, .actor = holder, .other = target},
                    .data = costs,
                    .data_size = (size_t)cost_count * sizeof *costs};
    foe_status status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

foe_status foe_apply_release_tokens(foe_world* world, call* request)
{
    ledger* book = &world->combat.ledger;
    if (foe_ledger_release(book, request->command.other)) return FOE_OK;
    if (foe_ledger_lease(book, request->command.other))
        return foe_fail(&world->error, FOE_REFUSED, "an ability is using the lease");
    return foe_fail(&world->error, FOE_STALE_ID, "the lease has ended, or its target is gone");
}

foe_status foe_tokens_release(foe_world* world, foe_lease id)
{
    return foe_submit(world, (command){COMMAND_release_tokens, .other = id});
}

foe_status foe_apply_release_all_tokens(foe_world* world, call* request)
{
    request->result = (uint64_t)foe_ledger_release_all(&world->combat.ledger, request->slot);
    return FOE_OK;
}

foe_status foe_tokens_release_all(foe_world* world, foe_actor holder, int* count)
{
    call request = {.command = {COMMAND_release_all_tokens, .actor = holder}};
    foe_status status = foe_dispatch(world, &request);
    if (count) *count = (int)request.result;
    return status;
}

foe_actor foe_lease_target(const foe_world* world, foe_lease id)
{
    const lease* held = world ? foe_ledger_lease(&world->combat.ledger, id) : NULL;
    return held ? held->target : 0;
}

/// The lease in that slot, if it has tokens of the pool, and is resting or not as asked.
static const lease* lease_on(const ledger* book, uint32_t slot, foe_actor target, int pool, bool is_resting)
{
    const lease* each = &book->leases[slot];
    return slot_in_use(&book->lease_slots, slot) && each->target == target && each->tokens.of[pool] > 0 &&
                   each->is_resting == is_resting
               ? each
               : NULL;
}

foe_status foe_tokens_read_pool(const foe_world* world, foe_actor target, foe_name pool, foe_pool_info* info,
                                size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    const ledger* book = &world->combat.ledger;
    uint32_t slot = world_slot(world, target);
    const account* from = ledger_account(book, slot);
    int index = account_pool(from, pool);
    foe_pool_info ours = {0};
    if (index >= 0) {
        ours = (foe_pool_info){from->budget.of[index], from->held.of[index], from->resting.of[index],
                               .free = account_free(from, index), .start_gap = book->settings->start_gap};
        for (uint32_t waiter = chain_first(&from->line); waiter != NO_SLOT;
             waiter = chain_next(book->line_links, waiter))
            ours.waiting += book->entries[waiter].wants.of[index] > 0;
        micros soonest = NEVER;
        for (uint32_t i = 0; ours.resting > 0 && i < book->lease_slots.counts.used; i++) {
            if (lease_on(book, i, target, index, true)) soonest = earlier(soonest, book->leases[i].ends_at);
        }
        if (ours.resting > 0)
            ours.next_reissue =
                to_seconds(later(soonest + from_seconds(from->rest[index]) - world->actors.time.now, 0));
    }
    foe_sized_write(info, size, &ours, sizeof ours);
    if (slot == NO_SLOT) return FOE_STALE_ID;
    return index >= 0 ? FOE_OK : FOE_UNKNOWN_NAME;
}

int foe_tokens_holders(const foe_world* world, foe_actor target, foe_name pool, foe_actor* holders, int capacity)
{
    int index = world ? account_pool(ledger_account(&world->combat.ledger, world_slot(world, target)), pool) : -1;
    int count = 0;
    for (uint32_t i = 0; index >= 0 && i < world->combat.ledger.lease_slots.counts.used; i++) {
        const lease* held = lease_on(&world->combat.ledger, i, target, index, false);
        if (held && holders && count < capacity) holders[count] = held->holder;
        count += held != NULL;
    }
    return count;
}

bool foe_tokens_held_by(const foe_world* world, foe_actor holder, foe_actor target)
{
    uint32_t slot = world_slot(world, holder);
    if (slot == NO_SLOT) return false;
    const ledger* book = &world->combat.ledger;
    for (uint32_t i = chain_first(&book->entries[slot].leases); i != NO_SLOT; i = chain_next(book->lease_links, i)) {
        const lease* held = foe_ledger_lease(book, slot_id(&book->lease_slots, i));
        if (held && (!target || held->target == target) && !claim_is_free(&(token_claim){.tokens = held->tokens}))
            return true;
    }
    return false;
}

bool foe_tokens_handed_out_by(const foe_world* world, foe_actor target)
{
    const account* from = world ? ledger_account(&world->combat.ledger, world_slot(world, target)) : NULL;
    return from && (from->pools[0] != 0 || from->own_budgets != 0);
}

foe_status foe_apply_set_budget(foe_world* world, call* request)
{
    if (!request->command.name || request->command.option > 1000)
        return foe_reject(world, "a budget needs the name of a pool, and is from 0 to 1000");
    if (foe_ledger_set_budget(&world->combat.ledger, request->slot, request->command.name,
                              (uint16_t)request->command.option))
        return FOE_OK;
    return foe_fail(&world->error, FOE_FULL,
                    "a target can have %d pools, and `max_token_targets` lets %d actors have any", FOE_MAX_TOKEN_POOLS,
                    world->def.max_token_targets);
}

foe_status foe_tokens_set_budget(foe_world* world, foe_actor target, foe_name pool, int budget)
{
    return foe_submit(world, (command){COMMAND_set_budget, (uint32_t)budget, .actor = target, .name = pool});
}

foe_status foe_apply_clear_budget(foe_world* world, call* request)
{
    foe_ledger_clear_budget(&world->combat.ledger, request->slot, request->command.name);
    return FOE_OK;
}

foe_status foe_tokens_clear_budget(foe_world* world, foe_actor target, foe_name pool)
{
    return foe_submit(world, (command){COMMAND_clear_budget, .actor = target, .name = pool});
}

foe_status foe_apply_clear_token_target(foe_world* world, call* request)
{
    foe_ledger_clear_target(&world->combat.ledger, request->slot);
    return FOE_OK;
}

foe_status foe_tokens_clear_target(foe_world* world, foe_actor target)
{
    return foe_submit(world, (command){COMMAND_clear_token_target, .actor = target});
}

foe_status foe_apply_set_role(foe_world* world, call* request)
{
    foe_name name = request->command.name;
    if (name && map_find(&world_type(world, request->slot)->roles, name) < 0)
        return foe_fail(&world->error, FOE_UNKNOWN_NAME, "the actor's type has no role `%s`",
                        foe_catalogue_label(world->def.catalogue, name));
    casting_edit(&world->castings, request->slot)->local = name;
    foe_roles_leave_fight(world, request->slot);
    actor_wake(&world->actors, request->slot);
    return FOE_OK;
}

foe_status foe_actor_set_role(foe_world* world, foe_actor actor, foe_name name)
{
    return foe_submit(world, (command){COMMAND_set_role, .actor = actor, .name = name});
}
