// One step of the world.
#include "base/errors.h"
#include "combat/attack_gate.h"
#include "combat/projectiles.h"
#include "combat/timeline.h"
#include "combat/zones.h"
#include "motion/planning.h"
#include "motion/walking.h"
#include "sense/hearing.h"
#include "sense/sight.h"
#include "sense/support.h"
#include "sense/targeting.h"
#include "tactics/following.h"
#include "tactics/goals.h"
#include "tactics/leash.h"
#include "tactics/survey.h"
#include "world/commands.h"
#include "world/crossings.h"
#include "world/deeds.h"
#include "world/feed.h"
#include "world/life.h"
#include "world/minds.h"
#include "world/recorder.h"
#include "world/reeling.h"

#define LONGEST_STEP (100 * MILLISECOND)
#define LONGEST_CALL 3600.0

static void wake(foe_world* world, micros step)
{
    actors* cast = &world->actors;
    foe_actors_list_awake(cast);
    foe_hibernation_wake(world);
    foe_hearing_rouse_for_calls(&world->senses);
    foe_projectiles_rouse_sleepers(&world->combat, to_seconds(step));
    foe_zones_rouse_sleepers(&world->combat);
    foe_spawners_run_all(world);
    foe_actors_advance(cast, step);
    foe_reeling_recover(world);
    foe_actors_index_crowd(cast);
    foe_volumes_apply(&world->senses);
    if (!foe_hibernation_settle(world)) return;
    foe_apply_deferred(world);
    foe_actors_list_awake(cast);
    foe_actors_index_crowd(cast);
}

static void sense(foe_world* world)
{
    // Hearing comes first, since a noise makes its listeners think, and whoever thinks looks first.
    foe_hearing_listen(&world->senses);
    foe_actors_list_thinkers(&world->actors);
    foe_sight_look(&world->senses);
    foe_minds_try_own_senses(world);
}

static bool is_within_leash(const void* context, uint32_t slot, vec3 place)
{
    const foe_world* world = context;
    return foe_leash_allows(&world->duties, slot, place, world_type(world, slot)->combat.attack_range);
}

static void prefetch_choice(const foe_world* world, uint32_t slot)
{
    PREFETCH(world->actors.bodies[slot]);
    prefetch_line(&world->actors.clocks[slot]);
    prefetch_line(&world->combat.fighters[slot].waits_for);
    prefetch_line(&world->combat.ledger.entries[slot].waits_at);
    senses_prefetch_target(&world->senses, slot);
}

static void choose_targets(foe_world* world)
{
    const slot_list* thinkers = &world->actors.thinkers;
    for (uint32_t i = 0; i < thinkers->count; i++) {
        if (i + 6 < thinkers->count) PREFETCH(world->senses.perceptions[thinkers->slots[i + 6]]);
        if (i + 3 < thinkers->count) prefetch_choice(world, thinkers->slots[i + 3]);
        uint32_t slot = thinkers->slots[i];
        const combat_settings* style = &world_type(world, slot)->combat;
        foe_goal_review(&world->duties, slot);
        foe_duty_review(&world->duties, slot, world->def.catalogue->root.types.names);
        foe_following_review(&world->duties, &world->motion, slot);
        target_reach reach = {style->attack_range, style->movement == MOVEMENT_FREE, is_within_leash, world,
                              goal_quarry(&world->duties, slot)};
        foe_targeting_choose(&world->senses, slot, &reach, world->senses.findings[i].is_content && !reach.only);
        foe_support_choose(&world->senses, slot);
        foe_leash_review(&world->duties, slot);
        foe_gate_review(&world->combat, slot);
    }
    foe_roles_deal(world);
}

static void think(foe_world* world)
{
    foe_routines_think(world);
    foe_minds_think(world);
    foe_apply_deferred(world);
}

static void move(foe_world* world)
{
    foe_crossings_start(world);
    foe_walking_step(&world->motion);
    foe_crossings_advance(world);
}

static void settle(foe_world* world)
{
    foe_harm_settle(world);
    foe_deeds_apply(world);
    foe_harm_expire(world);
    foe_apply_deferred(world);
    foe_timeline_finish(&world->combat);
    foe_life_end_step(world);
    foe_ledger_tick(&world->combat.ledger);
    foe_spawners_report(world);
}

static void run_stages(foe_world* world, micros step)
{
    profiler* timer = &world->profiler;
    foe_profile* times = &timer->latest;
    wake(world, step), profiler_lap(timer, &times->wake);
    foe_thread_pool_hold(world->jobs.pool, true);
    sense(world), profiler_lap(timer, &times->sense);
    choose_targets(world), profiler_lap(timer, &times->choose);
    think(world), profiler_lap(timer, &times->think);
    foe_surveys_run(&world->queries), profiler_lap(timer, &times->query);
    foe_planning_run(&world->motion), profiler_lap(timer, &times->path);
    move(world), profiler_lap(timer, &times->move);
    foe_thread_pool_hold(world->jobs.pool, false); // No later stage is parallel.
    foe_timeline_advance(&world->combat), profiler_lap(timer, &times->abilities);
    foe_harm_resolve(world), profiler_lap(timer, &times->resolve);
    settle(world), profiler_lap(timer, &times->settle);
    if (timer->is_on) times->thinks += (int32_t)world->actors.thinkers.count;
}

/// Whole microseconds. What rounding leaves over is carried, so thirty steps of 1.0 / 30 make exactly a second.
static micros take_time(world_clock* clock, double seconds)
{
    if (seconds == 0) return 0;
    double wanted = seconds * (double)SECOND + clock->remainder;
    micros whole = later((micros)(wanted + 0.5), 0);
    clock->remainder = wanted - (double)whole;
    return whole;
}

foe_status foe_apply_step(foe_world* world, call* request)
{
    double seconds = request->command.seconds;
    if (!(seconds >= 0 && seconds <= LONGEST_CALL)) {
        return foe_reject(world, "a step lasts from 0 to 3600 seconds; this one is negative, longer, or not a number");
    }

    profiler_begin(&world->profiler);
    micros left = take_time(&world->actors.time, seconds);
    // A float's 0.1 is a hair over, and is not worth cutting in two.
    for (micros parts = later((left + LONGEST_STEP - 2) / LONGEST_STEP, 1); parts > 0; parts--) {
        micros step = left / parts;
        run_stages(world, step);
        left -= step;
    }

    bool is_whole = foe_event_log_publish(&world->actors.events) && !world->state.shortage.is_short;
    if (world->actors.traces.of) foe_traces_note_events(&world->actors.traces, &world->actors.events.published);
    if (world->journal.writing) foe_recorder_add_step(world);
    foe_feeds_hear(world);
    buffer* const queues[] = {&world->combat.hits, &world->combat.deeds, &world->combat.telegraphs};
    for (size_t i = 0; i < COUNT_OF(queues); i++) {
        is_whole &= !queues[i]->failed;
        foe_buffer_clear(queues[i]);
    }
    if (world->profiler.is_on) foe_profiler_finish(world);
    return is_whole ? FOE_OK : foe_fail_memory(&world->error);
}

foe_status foe_world_step(foe_world* world, double seconds)
{
    return foe_submit(world, (command){COMMAND_step, .seconds = seconds});
}
