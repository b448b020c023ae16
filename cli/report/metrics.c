#include "report/metrics.h"

#include "levels/geometry.h"
#include "simulation/saved_events.h"

#include <stdlib.h>
#include <string.h>

static const float stuck_distance = 0.5F;
static const double stuck_seconds = 5;

static void* widen(void* items, int count, int capacity, size_t size)
{
    char* wider = reallocate(items, (size_t)capacity * size);
    memset(wider + (size_t)count * size, 0, (size_t)(capacity - count) * size);
    return wider;
}

static void admit_newcomers(metrics* fight, const simulation* run)
{
    int had = fight->capacity;
    if (run->capacity > had) {
        fight->capacity = run->capacity;
        fight->actors = widen(fight->actors, had, fight->capacity, sizeof(actor_metrics));
        for (int i = 0; i < fight->states.count; i++) {
            fight->states.items[i].ticks = widen(fight->states.items[i].ticks, had, fight->capacity, sizeof(int64_t));
        }
        for (int i = 0; i < fight->pools.count; i++) {
            fight->pools.items[i].under_way = widen(fight->pools.items[i].under_way, had, fight->capacity, sizeof(int));
        }
    }
    for (; fight->count < run->count; fight->count++) {
        fight->actors[fight->count] = (actor_metrics){
            .anchor = run->poses[fight->count].position,
            .anchored_at = foe_world_time(run->world),
            .last_budgeted_start = -1,
        };
    }
}

metrics* metrics_create(const simulation* run)
{
    metrics* fight = ALLOCATE(metrics, 1);
    fight->first_attack_at = HUGE_VAL;
    fight->smallest_start_gap = HUGE_VAL;
    admit_newcomers(fight, run);
    return fight;
}

void metrics_destroy(metrics* fight)
{
    for (int i = 0; i < fight->states.count; i++) free(fight->states.items[i].ticks);
    for (int i = 0; i < fight->pools.count; i++) free(fight->pools.items[i].under_way);
    free(fight->states.items);
    free(fight->pools.items);
    free(fight->actors);
    free(fight);
}

static pool_metrics* pool_named(metrics* fight, const simulation* run, foe_name name)
{
    for (int i = 0; i < fight->pools.count; i++) {
        if (fight->pools.items[i].name == name) return &fight->pools.items[i];
    }
    pool_metrics added = {.name = name, .under_way = ALLOCATE(int, fight->capacity)};
    APPEND(fight->pools, added);
    pool_metrics* pool = &fight->pools.items[fight->pools.count - 1];
    const char* text = scenario_text(run->scene, name);
    for (; pool > fight->pools.items && strcmp(scenario_text(run->scene, pool[-1].name), text) > 0; pool--) {
        *pool = pool[-1];
    }
    *pool = added;
    return pool;
}

static state_metrics* state_named(metrics* fight, const simulation* run, foe_name name)
{
    for (int i = 0; i < fight->states.count; i++) {
        if (fight->states.items[i].name == name) return &fight->states.items[i];
    }
    bool is_combat = state_is_within(scenario_text(run->scene, name), "combat");
    APPEND(fight->states, (state_metrics){name, is_combat, ALLOCATE(int64_t, fight->capacity)});
    return &fight->states.items[fight->states.count - 1];
}

static void count_in_pools(metrics* fight, const simulation* run, const foe_ability_start_event* attack, int change)
{
    int target = simulation_member(run, attack->target);
    for (int i = 0; i < attack->token_count && target != NOBODY; i++) {
        pool_metrics* pool = pool_named(fight, run, attack->tokens[i].pool);
        pool->under_way[target] += change;
        if (pool->under_way[target] > pool->most_at_once) pool->most_at_once = pool->under_way[target];
    }
}

static void end_attack(metrics* fight, const simulation* run, actor_metrics* actor)
{
    count_in_pools(fight, run, &actor->holding, -1);
    actor->holding = (foe_ability_start_event){0};
}

static void start_attack(metrics* fight, const simulation* run, int member, const foe_event* event)
{
    actor_metrics* actor = &fight->actors[member];
    actor->total.attacks++;
    actor->anchor = run->poses[member].position;
    actor->anchored_at = event->time;
    if (event->time < fight->first_attack_at) fight->first_attack_at = event->time;

    int target = simulation_member(run, event->ability_start.target);
    if (event->ability_start.token_count == 0 || target == NOBODY) return;
    actor->holding = event->ability_start;
    count_in_pools(fight, run, &actor->holding, 1);

    double* previous = &fight->actors[target].last_budgeted_start;
    double gap = event->time - *previous;
    if (*previous >= 0 && gap < fight->smallest_start_gap) fight->smallest_start_gap = gap;
    *previous = event->time;
}

static void count_damage(metrics* fight, const simulation* run, int victim, const foe_hit* damage)
{
    double amount = (double)damage->amount;
    fight->actors[victim].total.damage_taken += amount;
    int source = simulation_member(run, damage->source);
    if (source == NOBODY) return;
    fight->actors[source].total.damage_dealt += amount;
    fight->actors[source].total.hits += damage->ability != 0 && amount > 0;
    if (source != victim &&
        foe_actor_attitude(run->world, damage->source, simulation_actor(run, victim)) == FOE_FRIENDLY) {
        fight->damage_to_allies += amount;
    }
}

static void observe_event(metrics* fight, const simulation* run, const foe_event* event)
{
    int member = simulation_member(run, event->actor);
    if (member == NOBODY) return;
    actor_metrics* actor = &fight->actors[member];
    switch (event->kind) {
    case FOE_EVENT_ABILITY_START: start_attack(fight, run, member, event); break;
    case FOE_EVENT_ABILITY_END:
        if (event->ability_end.run == actor->holding.run) end_attack(fight, run, actor);
        break;
    case FOE_EVENT_DAMAGE: count_damage(fight, run, member, &event->damage); break;
    case FOE_EVENT_DEATH: actor->total.deaths++; break;
    default: break;
    }
}

static void observe_actor(metrics* fight, const simulation* run, int member, double now)
{
    const foe_actor_info* info = &run->infos[member];
    state_metrics* state = state_named(fight, run, info->state);
    state->ticks[member]++;

    actor_metrics* actor = &fight->actors[member];
    foe_vec3 position = run->poses[member].position;
    bool should_move = state->is_combat && !info->has_order && !troupe_type(&run->troupe, member)->is_stationary;
    if (!should_move || distance_between(position, actor->anchor) >= stuck_distance) {
        actor->anchor = position;
        actor->anchored_at = now;
    } else if (now - actor->anchored_at >= stuck_seconds && actor->stuck_at == 0) {
        actor->stuck_at = now;
    }
}

void metrics_observe(metrics* fight, const simulation* run)
{
    admit_newcomers(fight, run);
    int count = 0;
    const foe_event* events = foe_world_events(run->world, &count);
    for (int i = 0; i < count; i++) observe_event(fight, run, &events[i]);

    double now = foe_world_time(run->world);
    for (int member = 0; member < run->count; member++) {
        if (simulation_has(run, member)) observe_actor(fight, run, member, now);
    }
}

static const archived_field fight_fields[] = {ARCHIVED(metrics, first_attack_at),
                                              ARCHIVED(metrics, smallest_start_gap),
                                              ARCHIVED(metrics, damage_to_allies),
                                              {0}};

static const archived_field pool_fields[] = {ARCHIVED(pool_metrics, name), ARCHIVED(pool_metrics, most_at_once), {0}};

static const archived_field actor_fields[] = {
    ARCHIVED(actor_metrics, total.attacks),
    ARCHIVED(actor_metrics, total.hits),
    ARCHIVED(actor_metrics, total.deaths),
    ARCHIVED(actor_metrics, total.damage_dealt),
    ARCHIVED(actor_metrics, total.damage_taken),
    ARCHIVED(actor_metrics, stuck_at),
    ARCHIVED(actor_metrics, anchor),
    ARCHIVED(actor_metrics, anchored_at),
    ARCHIVED(actor_metrics, last_budgeted_start),
    ARCHIVED(actor_metrics, holding.run),
    ARCHIVED(actor_metrics, holding.target),
    {0},
};

static void save_actor(const metrics* fight, const simulation* run, int member, archive* out)
{
    archive_begin(out, "actor");
    archive_put_id(out, "id", simulation_actor(run, member));
    archive_put_fields(out, actor_fields, &fight->actors[member]);
    tokens_save(out, &fight->actors[member].holding);
    for (int i = 0; i < fight->states.count; i++) {
        const state_metrics* state = &fight->states.items[i];
        if (state->ticks[member] == 0) continue;
        archive_begin(out, "state");
        archive_put_id(out, "name", state->name);
        archive_put_id(out, "ticks", (uint64_t)state->ticks[member]);
        archive_end(out);
    }
    archive_end(out);
}

void metrics_save(const metrics* fight, const simulation* run, archive* out)
{
    archive_begin(out, "metrics");
    archive_put_fields(out, fight_fields, fight);
    for (int i = 0; i < fight->pools.count; i++) archive_put_record(out, "pool", pool_fields, &fight->pools.items[i]);
    // Results list them in this order.
    for (int i = 0; i < fight->states.count; i++) archive_put_id(out, "state", fight->states.items[i].name);
    for (int member = 0; member < fight->count; member++) save_actor(fight, run, member, out);
    archive_end(out);
}

/// False for a state or a pool that the definitions have lost since the save.
static bool is_named(const simulation* run, uint64_t name)
{
    return name == 0 || foe_catalogue_text(run->scene->catalogue, (foe_name)name);
}

static void restore_actor(metrics* fight, const simulation* run, const archive_node* saved)
{
    int member = simulation_member(run, archive_id(saved, "id"));
    if (member == NOBODY) return;
    actor_metrics* actor = &fight->actors[member];
    archive_read_fields(saved, actor_fields, actor);
    tokens_restore(saved, &actor->holding);
    for (int i = 0; i < actor->holding.token_count; i++) {
        if (!is_named(run, actor->holding.tokens[i].pool)) actor->holding.token_count = i;
    }
    count_in_pools(fight, run, &actor->holding, 1);
    for (const archive_node* state = archive_find(saved, "state"); state; state = archive_next(state)) {
        uint64_t name = archive_id(state, "name");
        if (is_named(run, name))
            state_named(fight, run, (foe_name)name)->ticks[member] = (int64_t)archive_id(state, "ticks");
    }
}

metrics* metrics_restore(const simulation* run, const archive_node* saved)
{
    metrics* fight = metrics_create(run);
    const archive_node* own = archive_find(saved, "metrics");
    archive_read_fields(own, fight_fields, fight);
    for (const archive_node* pool = archive_find(own, "pool"); pool; pool = archive_next(pool)) {
        uint64_t name = archive_id(pool, "name");
        if (is_named(run, name)) archive_read_fields(pool, pool_fields, pool_named(fight, run, (foe_name)name));
    }
    for (const archive_node* state = archive_find(own, "state"); state; state = archive_next(state)) {
        uint64_t name = archive_value_as_id(state);
        if (is_named(run, name)) state_named(fight, run, (foe_name)name);
    }
    for (const archive_node* actor = archive_find(own, "actor"); actor; actor = archive_next(actor)) {
        restore_actor(fight, run, actor);
    }
    return fight;
}

tally metrics_tally(const metrics* fight, member_list members)
{
    tally sum = {0};
    for (int i = 0; i < members.count; i++) {
        const tally* part = &fight->actors[members.items[i]].total;
        sum.attacks += part->attacks;
        sum.hits += part->hits;
        sum.deaths += part->deaths;
        sum.damage_dealt += part->damage_dealt;
        sum.damage_taken += part->damage_taken;
    }
    return sum;
}

static int64_t ticks_in(const state_metrics* state, member_list members)
{
    int64_t sum = 0;
    for (int i = 0; i < members.count; i++) sum += state->ticks[members.items[i]];
    return sum;
}

double metrics_state_share(const metrics* fight, member_list members, int state)
{
    int64_t all = 0;
    for (int i = 0; i < fight->states.count; i++) all += ticks_in(&fight->states.items[i], members);
    return all > 0 ? (double)ticks_in(&fight->states.items[state], members) / (double)all : 0;
}

bool never_attacked(const metrics* fight, const simulation* run, int member)
{
    return troupe_party_of(&run->troupe, member)->is_armed && fight->actors[member].total.attacks == 0;
}

bool was_stuck(const metrics* fight, const simulation* run, int member)
{
    return troupe_type(&run->troupe, member)->brain && fight->actors[member].stuck_at > 0;
}
