// The horde scene at 10,000 agents, beside DetourCrowd moving as many on the same level from the same places.
//
// There are five rounds. In each, the scene is run afresh on one thread, on two of the built-in pool and on two of a
// game's, and DetourCrowd takes its turn, so that a change in the machine's speed falls on all. Everything is timed
// after its first 5 s.
#include "support/horde.h"
#include "peers/detour.h"
#include "support/job_system.h"
#include "support/stages.h"
#include "support/tally.h"
#include "support/timing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { AGENTS = 10000, ROUNDS = 5, TIMED_STEPS = 10 * RATE, CROWD_STEPS = RATE / 2, ALERTED_STEPS = 30 };

#define GOAL_REACH 20.0F

typedef struct run {
    double median, slow; ///< The second is the 99th percentile.
    uint64_t hash;
    int warm_allocations;
} run;

typedef enum threading { GAME_JOBS, OWN_POOL, ALONE, THREADINGS } threading;

static run run_fight(horde* scene, threading threads, tally* memory, stages* breakdown)
{
    foe_world_def def = horde_def(scene);
    def.thread_count = threads == ALONE ? 1 : 2;
    job_system jobs;
    if (threads == GAME_JOBS) job_system_start(&jobs, &def);
    def.allocator = tally_allocator(memory);
    horde_begin(scene, &def);
    horde_warm(scene);
    foe_world_set_profiling(scene->world, true);
    int allocations = memory->allocations;
    double times[TIMED_STEPS];
    for (int step = 0; step < TIMED_STEPS; step++) {
        times[step] = horde_step(scene);
        stages_add(breakdown, scene->world);
    }
    if (threads == GAME_JOBS) job_system_stop(&jobs);
    double median = quantile(times, TIMED_STEPS, 0.5);
    return (run){median, quantile(times, TIMED_STEPS, 0.99), foe_world_hash(scene->world),
                 memory->allocations - allocations};
}

/// The cultists are at peace for 5 s. Then, between two steps, each is made hostile and told where its player is.
static double slowest_after_alert(horde* scene)
{
    foe_world_def def = horde_def(scene);
    horde_begin(scene, &def);
    foe_faction_set_attitude(scene->world, foe_name_of("enemies"), foe_name_of("players"), FOE_ATTITUDE_NEUTRAL);
    horde_warm(scene);
    require(count_fighting(scene->world) == 0, "the cultists were not at peace");

    foe_faction_set_attitude(scene->world, foe_name_of("enemies"), foe_name_of("players"), FOE_ATTITUDE_HOSTILE);
    for (int i = 0; i < scene->agents; i++) {
        foe_actor player = scene->actors[scene->agents + i / PACK];
        foe_pose pose = {.actor = player};
        foe_world_read_poses(scene->world, &pose, 1);
        foe_actor_alert(scene->world, scene->actors[i], FOE_RESPONSE_ENGAGE, player, pose.position);
    }
    double slowest = 0;
    for (int step = 0; step < ALERTED_STEPS; step++) slowest = fmax(slowest, horde_step(scene));
    require(count_fighting(scene->world) == scene->agents, "some ignored the alert");
    return slowest;
}

/// Zero where the system does not say.
static double resident_bytes(void)
{
    FILE* status = fopen("/proc/self/status", "r");
    double kilobytes = 0;
    for (char line[256]; status && fgets(line, sizeof line, status);) {
        if (strncmp(line, "RssAnon:", strlen("RssAnon:")) == 0) kilobytes = strtod(line + strlen("RssAnon:"), NULL);
    }
    if (status) fclose(status);
    return 1024 * kilobytes;
}

/// With the default allocator, and before the process has freed much that it could use again.
static double resident_for_a_world(horde* scene)
{
    double before = resident_bytes();
    foe_world_def def = horde_def(scene);
    horde_begin(scene, &def);
    horde_warm(scene);
    return resident_bytes() - before;
}

static double run_crowd(detour_crowd* crowd, int steps)
{
    double times[WARM_STEPS];
    for (int step = 0; step < steps; step++) {
        detour_crowd_give_goals(crowd, GOAL_REACH);
        double start = seconds_now();
        detour_crowd_update(crowd, 1.0F / RATE);
        times[step] = seconds_now() - start;
    }
    return quantile(times, steps, 0.5);
}

typedef struct results {
    double theirs[ROUNDS];
    double ours[THREADINGS][ROUNDS];
    stages breakdowns[THREADINGS];
    double slow, alerted; ///< Over the median, in the best round.
    size_t held, most;
    int allocations;
} results;

static void run_round(horde* scene, detour_crowd* crowd, int round, tally* memory, results* all)
{
    run runs[THREADINGS];
    for (threading threads = 0; threads < THREADINGS; threads++) {
        runs[threads] = run_fight(scene, threads, memory, &all->breakdowns[threads]);
        require(runs[threads].hash == runs[0].hash, "the threads changed the hash");
        all->ours[threads][round] = runs[threads].median;
        all->allocations += runs[threads].warm_allocations;
    }
    if (round == 0) printf("%d of %d agents are fighting.\n", count_fighting(scene->world), AGENTS);
    all->held = memory->held;
    all->most = memory->most;
    all->theirs[round] = run_crowd(crowd, CROWD_STEPS);
    all->slow = fmin(all->slow, runs[ALONE].slow / runs[ALONE].median);
    all->alerted = fmin(all->alerted, slowest_after_alert(scene) / runs[ALONE].median);
}

static void report(results* all, double resident)
{
    double update = quantile(all->theirs, ROUNDS, 0.5);
    double alone = quantile(all->ours[ALONE], ROUNDS, 0.5);
    double pool = quantile(all->ours[OWN_POOL], ROUNDS, 0.5);
    double jobs = quantile(all->ours[GAME_JOBS], ROUNDS, 0.5);
    printf("DetourCrowd's update  %7.2f ms\n", 1e3 * update);
    printf("a step, one thread    %7.2f ms  %.2f times as fast as DetourCrowd\n", 1e3 * alone, update / alone);
    printf("two of the pool       %7.2f ms  %.2f times as fast as one, with the same hash\n", 1e3 * pool, alone / pool);
    printf("two of a game's jobs  %7.2f ms  %.2f times as fast as one, with the same hash\n", 1e3 * jobs, alone / jobs);
    printf("99th percentile       %7.2f times the median, in the best round\n", all->slow);
    printf("slowest after alert   %7.2f times the median, in the best round\n", all->alerted);
    printf("memory for each agent %7zu bytes allocated, and %.0f resident; %d allocations in warm steps\n",
           all->held / AGENTS, resident / AGENTS, all->allocations);
    printf("as the horde arrives  %7zu bytes at most\n\n", all->most / AGENTS);
    stages_print((stages[]){all->breakdowns[ALONE], all->breakdowns[OWN_POOL]},
                 (const char*[]){"one thread", "two of the pool"}, 2);
}

int main(void)
{
    horde scene = horde_lay_out(AGENTS);
    double resident = resident_for_a_world(&scene);
    detour* ground = detour_bake(foe_level_solid(scene.level), 0.2F, 0.1F);
    detour_crowd* crowd = ground ? detour_crowd_create(ground, scene.places, AGENTS) : NULL;
    require(crowd != NULL, "DetourCrowd could not be set up");
    run_crowd(crowd, WARM_STEPS);

    tally memory = {0};
    results all = {.slow = HUGE_VAL, .alerted = HUGE_VAL};
    for (int round = 0; round < ROUNDS; round++) run_round(&scene, crowd, round, &memory, &all);
    printf("%d of DetourCrowd's are moving.\n\n", detour_crowd_count_moving(crowd));
    report(&all, resident);

    detour_crowd_free(crowd);
    detour_free(ground);
    horde_free(&scene);
    return 0;
}
