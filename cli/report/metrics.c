#include "report/metrics.h"

#include "levels/geometry.h"
#include "report/outcome.h"
#include "report/pressure.h"

#include <stdlib.h>
#include <string.h>

static const float stuck_distance = 0.5F;
static const double stuck_seconds = 5;
static const float standing_speed = 0.1F;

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
            fight->pools.items[i].held = widen(fight->pools.items[i].held, had, fight->capacity, sizeof(int));
        }
    }
    for (; fight->count < run->count; fight->count++) {
        fight->actors[fight->count] = (actor_metrics){
            .anchor = run->poses[fight->count].position,
            .anchored_at = foe_world_time(run->world),
            .last_start = -1,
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
    for (int i = 0; i < fight->pools.count; i++) {
        free(fight->pools.items[i].under_way);
        free(fight->pools.items[i].held);
    }
    free(fight->states.items);
    free(fight->pools.items);
    free(fight->feuds.items);
    free(fight->actors);
    free(fight);
}

state_metrics* metrics_state(metrics* fight, const simulation* run, foe_name name)
{
    for (int i = 0; i < fight->states.count; i++) {
        if (fight->states.items[i].name == name) return &fight->states.items[i];
    }
    bool is_combat = state_is_within(scenario_text(run->scene, name), "combat");
    APPEND(fight->states, (state_metrics){name, is_combat, ALLOCATE(int64_t, fight->capacity)});
    return &fight->states.items[fight->states.count - 1];
}

static void drop_anchor(actor_metrics* actor, foe_vec3 position, double now)
{
    actor->anchor = position;
    actor->anchored_at = now;
    actor->anchored_ticks = 0;
}

static void start_ability(metrics* fight, const simulation* run, int member, const foe_event* event)
{
    actor_metrics* actor = &fight->actors[member];
    drop_anchor(actor, run->poses[member].position, event->time);
    foe_ability_info info = {0};
    foe_catalogue_read_ability(run->scene->catalogue, event->ability_start.ability, &info, sizeof(info));
    if (!info.is_harmful && event->ability_start.token_count == 0) return;

    actor->total.attacks++;
    if (event->time < fight->first_attack_at) fight->first_attack_at = event->time;
    pressure_start(fight, run, member, event);
}

static void count_damage(metrics* fight, const simulation* run, int victim, const foe_hit* damage)
{
    double amount = (double)damage->amount;
    fight->actors[victim].total.damage_taken += amount;
    int source = simulation_member(run, damage->source);
    if (source == NOBODY) return;
    outcome_note_meeting(fight, run, source, victim);
    fight->actors[source].total.damage_dealt += amount;
    fight->actors[source].total.hits += damage->ability != 0 && amount > 0;
    if (source != victim &&
        foe_actor_attitude(run->world, damage->source, simulation_actor(run, victim)) == FOE_ATTITUDE_FRIENDLY) {
        fight->damage_to_allies += amount;
    }
}

static void count_detection(metrics* fight, const simulation* run, int member, const foe_event* event)
{
    int other = simulation_member(run, event->awareness.other);
    if (event->awareness.to != FOE_AWARENESS_DETECTED || other == NOBODY) return;
    if (foe_actor_attitude(run->world, event->actor, event->awareness.other) != FOE_ATTITUDE_HOSTILE) return;
    outcome_note_meeting(fight, run, member, other);
    actor_metrics* actor = &fight->actors[member];
    if (actor->detected_foe_at == 0) actor->detected_foe_at = event->time;
    if (actor->detected_player_at == 0 && troupe_type(&run->troupe, other)->is_player)
        actor->detected_player_at = event->time;
}

/// Turning from one who has fallen is no choice, and so no switch.
static bool is_switch(const simulation* run, const foe_target_event* change)
{
    int previous = simulation_member(run, change->previous);
    return change->target && previous != NOBODY && simulation_has_alive(run, previous);
}

static void observe_event(metrics* fight, const simulation* run, const foe_event* event)
{
    int member = simulation_member(run, event->actor);
    if (member == NOBODY) return;
    actor_metrics* actor = &fight->actors[member];
    switch (event->kind) {
    case FOE_EVENT_ABILITY_START: start_ability(fight, run, member, event); break;
    case FOE_EVENT_ABILITY_END: pressure_end(fight, run, member, event->ability_end.run); break;
    case FOE_EVENT_DAMAGE: count_damage(fight, run, member, &event->damage); break;
    case FOE_EVENT_AWARENESS: count_detection(fight, run, member, event); break;
    case FOE_EVENT_TARGET: actor->total.target_switches += is_switch(run, &event->target); break;
    case FOE_EVENT_DEATH:
        actor->total.deaths++;
        actor->fell_at = event->time;
        break;
    case FOE_EVENT_DESPAWN:
        if (actor->fell_at == 0) actor->fell_at = event->time;
        break;
    case FOE_EVENT_REVIVE:
        actor->fell_at = 0;
        actor->last_start = -1;
        break;
    default: break;
    }
}

static bool is_standing(const foe_pose* pose)
{
    return distance_between(pose->velocity, (foe_vec3){0}) < standing_speed;
}

static bool is_own_master(const foe_actor_info* info)
{
    return info->reeling == FOE_REELING_STEADY && !info->paused_by && info->time_scale > 0;
}

static bool is_free_to_move(const simulation* run, int member)
{
    const foe_actor_info* info = &run->infos[member];
    return info->can_move && !info->has_order && is_own_master(info) &&
           troupe_type(&run->troupe, member)->run_speed > 0;
}

static void observe_actor(metrics* fight, const simulation* run, int member, double now)
{
    const foe_actor_info* info = &run->infos[member];
    const foe_pose* pose = &run->poses[member];
    state_metrics* state = metrics_state(fight, run, info->state);
    state->ticks[member]++;

    actor_metrics* actor = &fight->actors[member];
    actor->total.denied_ticks += info->is_waiting_for_token;
    actor->total.idle_ticks += state->is_combat && !info->ability_run && is_own_master(info) && is_standing(pose);
    if (!state->is_combat || distance_between(pose->position, actor->anchor) >= stuck_distance ||
        !is_free_to_move(run, member)) {
        drop_anchor(actor, pose->position, now);
        return;
    }
    actor->anchored_ticks++;
    if (now - actor->anchored_at < stuck_seconds || !troupe_type(&run->troupe, member)->brain) return;
    if (actor->stuck_at == 0) actor->stuck_at = now;
    actor->total.stuck_ticks += actor->anchored_ticks;
    actor->anchored_ticks = 0;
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
        sum.attacks_on_players += part->attacks_on_players;
        sum.unseen_attacks += part->unseen_attacks;
        sum.target_switches += part->target_switches;
        sum.denied_ticks += part->denied_ticks;
        sum.idle_ticks += part->idle_ticks;
        sum.stuck_ticks += part->stuck_ticks;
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
    (void)run;
    return fight->actors[member].stuck_at > 0;
}
