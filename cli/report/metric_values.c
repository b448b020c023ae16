#include "report/metric_values.h"

#include <math.h>

static double count_passing(const metrics* fight, const simulation* run, member_list members, member_test* test)
{
    int count = 0;
    for (int i = 0; i < members.count; i++) count += test(fight, run, members.items[i]);
    return count;
}

static double total_health(const simulation* run, member_list members)
{
    double sum = 0;
    for (int i = 0; i < members.count; i++) sum += (double)run->infos[members.items[i]].health;
    return sum;
}

static double most_at_once(const metrics* fight, foe_name pool)
{
    for (int i = 0; i < fight->pools.count; i++) {
        if (fight->pools.items[i].name == pool) return fight->pools.items[i].most_at_once;
    }
    return 0;
}

static double share_within(const metrics* fight, const simulation* run, member_list members, const char* state)
{
    double sum = 0;
    for (int i = 0; i < fight->states.count; i++) {
        if (!state_is_within(scenario_text(run->scene, fight->states.items[i].name), state)) continue;
        sum += metrics_state_share(fight, members, i);
    }
    return sum;
}

double metric_value(const metrics* fight, const simulation* run, metric_id metric, member_list members, const char* key)
{
    switch (metric) {
    case METRIC_TICKS: return (double)run->ticks;
    case METRIC_TIME: return foe_world_time(run->world);
    case METRIC_ACTORS: return run->scene->cast.members.count;
    case METRIC_SPAWNED: return run->count - run->scene->cast.members.count;
    case METRIC_ALIVE: return simulation_count_alive(run, members);
    case METRIC_HEALTH: return total_health(run, members);
    case METRIC_ATTACKS: return (double)metrics_tally(fight, members).attacks;
    case METRIC_HITS: return (double)metrics_tally(fight, members).hits;
    case METRIC_DAMAGE_DEALT: return metrics_tally(fight, members).damage_dealt;
    case METRIC_DAMAGE_TAKEN: return metrics_tally(fight, members).damage_taken;
    case METRIC_DEATHS: return (double)metrics_tally(fight, members).deaths;
    case METRIC_FIRST_ATTACK: return fight->first_attack_at;
    case METRIC_MOST_AT_ONCE: return most_at_once(fight, foe_name_of(key));
    case METRIC_SMALLEST_START_GAP: return fight->smallest_start_gap;
    case METRIC_DAMAGE_TO_ALLIES: return fight->damage_to_allies;
    case METRIC_NEVER_ATTACKED: return count_passing(fight, run, members, never_attacked);
    case METRIC_STUCK: return count_passing(fight, run, members, was_stuck);
    case METRIC_STATES: return share_within(fight, run, members, key);
    }
    return HUGE_VAL;
}
