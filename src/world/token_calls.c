// The public calls on the ledger of attack tokens.
#include "base/errors.h"
#include "base/sized.h"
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

static token_claim claim_for(const foe_world* world, uint32_t holder, uint32_t target, const foe_token_cost* costs,
                             size_t count)
{
    token_claim claim = {.holder = holder, .target = target};
    for (size_t i = 0; i < count && !world_type(world, holder)->combat.ignores_budget; i++) {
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
    uint32_t target = world_slot(world, request->command.other);
    if (target == NO_SLOT) return foe_fail(&world->error, FOE_STALE_ID, "the target is null, or has been despawned");
    if (actor_is(&world->actors, request->slot, BODY_DEAD))
        return foe_fail(&world->error, FOE_REFUSED, "the dead hold no tokens");

    token_claim claim =
        claim_for(world, request->slot, target, request->data, request->data_size / sizeof(foe_token_cost));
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

foe_lease foe_tokens_claim(foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs,
                           int cost_count)
{
    if (!are_costs_valid(costs, cost_count)) {
        foe_reject(world, "a claim lists from 0 to 64 costs, none of them negative");
        return 0;
    }
    call request = {{COMMAND_claim_tokens, .actor = holder, .other = target},
                    .data = costs,
                    .data_size = (size_t)cost_count * sizeof *costs};
    foe_dispatch(world, &request);
    return request.result;
}

foe_status foe_apply_release_tokens(foe_world* world, call* request)
{
    request->result = foe_ledger_release(&world->combat.ledger, request->command.other);
    return FOE_OK;
}

bool foe_tokens_release(foe_world* world, foe_lease id)
{
    call request = {.command = {COMMAND_release_tokens, .other = id}};
    foe_dispatch(world, &request);
    return request.result != 0;
}

foe_status foe_apply_release_all_tokens(foe_world* world, call* request)
{
    request->result = (uint64_t)foe_ledger_release_all(&world->combat.ledger, request->slot);
    return FOE_OK;
}

int foe_tokens_release_all(foe_world* world, foe_actor holder)
{
    call request = {.command = {COMMAND_release_all_tokens, .actor = holder}};
    foe_dispatch(world, &request);
    return (int)request.result;
}

foe_actor foe_lease_target(const foe_world* world, foe_lease id)
{
    const lease* held = world ? foe_ledger_lease(&world->combat.ledger, id) : NULL;
    return held ? held->target : 0;
}

foe_status foe_tokens_read_pool(const foe_world* world, foe_actor target, foe_name pool, foe_pool_info* info,
                                size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t slot = world_slot(world, target);
    foe_pool_info ours = {0};
    bool is_found = slot != NO_SLOT && foe_ledger_read_pool(&world->combat.ledger, slot, pool, &ours);
    foe_sized_write(info, size, &ours, sizeof ours);
    if (slot == NO_SLOT) return FOE_STALE_ID;
    return is_found ? FOE_OK : FOE_UNKNOWN_NAME;
}
