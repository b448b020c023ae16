#include "report/pressure.h"

#include "levels/geometry.h"
#include "simulation/passages.h"

#include <string.h>

/// The cosine of half of a player's field of view, which is 90 degrees.
static const float view_cosine = 0.70710678F;

pool_metrics* pressure_pool(metrics* fight, const simulation* run, foe_name name)
{
    for (int i = 0; i < fight->pools.count; i++) {
        if (fight->pools.items[i].name == name) return &fight->pools.items[i];
    }
    pool_metrics added = {
        .name = name, .under_way = ALLOCATE(int, fight->capacity), .held = ALLOCATE(int, fight->capacity)};
    APPEND(fight->pools, added);
    pool_metrics* pool = &fight->pools.items[fight->pools.count - 1];
    const char* text = scenario_text(run->scene, name);
    for (; pool > fight->pools.items && strcmp(scenario_text(run->scene, pool[-1].name), text) > 0; pool--) {
        *pool = pool[-1];
    }
    *pool = added;
    return pool;
}

static void count_in_pools(metrics* fight, const simulation* run, const foe_ability_start_event* attack, int change)
{
    int target = simulation_member(run, attack->target);
    for (int i = 0; i < attack->token_count && target != NOBODY; i++) {
        pool_metrics* pool = pressure_pool(fight, run, attack->tokens[i].pool);
        pool->under_way[target] += change;
        pool->held[target] += change * attack->tokens[i].count;
        if (pool->under_way[target] > pool->most_at_once) pool->most_at_once = pool->under_way[target];
    }
}

static void end_holding(metrics* fight, const simulation* run, actor_metrics* actor)
{
    count_in_pools(fight, run, &actor->holding, -1);
    actor->holding = (foe_ability_start_event){0};
}

static void count_attacker(metrics* fight, const simulation* run, const actor_metrics* attacker, int change)
{
    int player = simulation_member(run, attacker->assaulted);
    if (player == NOBODY) return;
    fight->actors[player].attackers += change;
    if (fight->actors[player].attackers > fight->most_attackers)
        fight->most_attackers = fight->actors[player].attackers;
}

static void end_assault(metrics* fight, const simulation* run, actor_metrics* actor)
{
    count_attacker(fight, run, actor, -1);
    actor->assault = 0;
    actor->assaulted = 0;
}

/// The library keeps time in microseconds, and the setting is a float.
static const double rounding_seconds = 1e-5;

/// Asked only as an attack starts, since lowering a budget revokes nothing.
static bool breaks_budget(metrics* fight, const simulation* run, const foe_ability_start_event* attack, int target,
                          double gap)
{
    for (int i = 0; i < attack->token_count; i++) {
        foe_pool_info pool;
        foe_name name = attack->tokens[i].pool;
        if (foe_tokens_read_pool(run->world, attack->target, name, &pool, sizeof(pool)) != FOE_OK) continue;
        if (gap < (double)pool.start_gap - rounding_seconds) return true;
        if (pressure_pool(fight, run, name)->held[target] > pool.budget || pool.held > pool.budget) return true;
    }
    return false;
}

static void start_budgeted(metrics* fight, const simulation* run, actor_metrics* actor, int target,
                           const foe_event* start)
{
    // One who starts a second attack before its first has ended does so on the same lease.
    end_holding(fight, run, actor);
    actor->holding = start->ability_start;
    count_in_pools(fight, run, &actor->holding, 1);

    double* previous = &fight->actors[target].last_budgeted_start;
    double gap = *previous >= 0 ? start->time - *previous : HUGE_VAL;
    if (gap < fight->smallest_start_gap) fight->smallest_start_gap = gap;
    *previous = start->time;

    if (!breaks_budget(fight, run, &actor->holding, target, gap)) return;
    if (fight->budget_breaks++ == 0) fight->first_break_at = start->time;
}

static foe_vec3 eyes_of(const simulation* run, int member)
{
    foe_vec3 feet = run->poses[member].position;
    return at_height(feet, feet.y + troupe_type(&run->troupe, member)->eye_height);
}

static bool is_in_view(const simulation* run, int player, int other)
{
    foe_vec3 from = eyes_of(run, player);
    foe_vec3 to = eyes_of(run, other);
    foe_vec3 facing = run->poses[player].facing;
    float ahead = (to.x - from.x) * facing.x + (to.z - from.z) * facing.z;
    if (ahead < view_cosine * flat_distance_between(from, to)) return false;
    const foe_level* level = simulation_level(run);
    return (!level || foe_level_cast_ray(level, from, to) >= 1) && !blockers_hide(run, from, to);
}

static void start_assault(metrics* fight, const simulation* run, int member, int player, const foe_event* start)
{
    actor_metrics* actor = &fight->actors[member];
    end_assault(fight, run, actor);
    actor->assault = start->ability_start.run;
    actor->assaulted = start->ability_start.target;
    count_attacker(fight, run, actor, 1);
    actor->total.attacks_on_players++;
    actor->total.unseen_attacks += !is_in_view(run, player, member);

    double* previous = &fight->actors[player].last_start;
    if (*previous >= 0) {
        fight->gap_count++;
        fight->gap_sum += start->time - *previous;
        fight->longest_gap = fmax(fight->longest_gap, start->time - *previous);
    }
    *previous = start->time;
}

void pressure_start(metrics* fight, const simulation* run, int member, const foe_event* start)
{
    int target = simulation_member(run, start->ability_start.target);
    if (target == NOBODY) return;
    if (start->ability_start.token_count > 0) start_budgeted(fight, run, &fight->actors[member], target, start);
    if (troupe_type(&run->troupe, target)->is_player &&
        foe_actor_attitude(run->world, start->actor, start->ability_start.target) == FOE_ATTITUDE_HOSTILE) {
        start_assault(fight, run, member, target, start);
    }
}

void pressure_end(metrics* fight, const simulation* run, int member, foe_ability_run ended)
{
    actor_metrics* actor = &fight->actors[member];
    if (ended == actor->holding.run) end_holding(fight, run, actor);
    if (ended == actor->assault) end_assault(fight, run, actor);
}

void pressure_restore(metrics* fight, const simulation* run, int member)
{
    count_in_pools(fight, run, &fight->actors[member].holding, 1);
    count_attacker(fight, run, &fight->actors[member], 1);
}
