#include "world/brawl.h"
#include "world/caches.h"

#include <inttypes.h>
#include <stdlib.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

/// The same under every compiler, optimisation level and platform. When a change of behaviour is meant, the failing
/// test prints the new value; after a release, the simulation version must go up with it.
#define PINNED_HASH UINT64_C(0xdd8df6c31e367543)

static uint64_t finish(brawl* fight, int from)
{
    for (int i = from; i < BRAWL_STEPS; i++) brawl_step(fight, i);
    uint64_t hash = foe_world_hash(fight->scene.world);
    close_scene(&fight->scene);
    return hash;
}

static void assert_pinned(uint64_t hash)
{
    if (hash != PINNED_HASH) fail_msg("the hash is 0x%016" PRIx64, hash);
}

TEST(the_fight_ends_on_the_pinned_hash_and_another_seed_does_not)
{
    brawl fight = open_brawl(1, NULL);
    assert_pinned(finish(&fight, 0));
    fight = open_brawl(2, NULL);
    assert_int_not_equal(finish(&fight, 0), PINNED_HASH);
}

static void two_threads(foe_world_def* def)
{
    def->thread_count = 2;
}

static void many_threads_and_more_room(foe_world_def* def)
{
    def->thread_count = 5;
    def->max_actors = 3000;
    def->max_token_targets = 100;
}

TEST(threads_and_spare_capacity_change_neither_state_nor_events)
{
    brawl alone = open_brawl(1, NULL);
    brawl shared = open_brawl(1, two_threads);
    for (int i = 0; i < BRAWL_STEPS; i++) {
        brawl_step(&alone, i);
        brawl_step(&shared, i);
    }
    assert_int_equal(alone.scene.log_count, shared.scene.log_count);
    assert_memory_equal(alone.scene.log, shared.scene.log, (size_t)alone.scene.log_count * sizeof(foe_event));
    close_scene(&alone.scene);
    assert_pinned(finish(&shared, BRAWL_STEPS));

    shared = open_brawl(1, many_threads_and_more_room);
    assert_pinned(finish(&shared, 0));
}

static void* run_jobs_backwards(void* calls, foe_job* job, void* argument, int count)
{
    for (int index = count; index-- > 0;) job(argument, index);
    return calls;
}

static void count_call(void* context, void* calls)
{
    (void)context;
    ++*(int*)calls;
}

static int job_calls;

static void own_jobs(foe_world_def* def)
{
    def->thread_count = 3;
    def->start_jobs = run_jobs_backwards;
    def->finish_jobs = count_call;
    def->context = &job_calls;
}

TEST(the_games_job_system_changes_nothing)
{
    brawl fight = open_brawl(1, own_jobs);
    assert_pinned(finish(&fight, 0));
    assert_true(job_calls > BRAWL_STEPS);
}

TEST(flushing_every_cache_at_every_step_changes_nothing)
{
    brawl fight = open_brawl(1, NULL);
    for (int i = 0; i < BRAWL_STEPS; i++) {
        assert_ok(foe_world_flush_caches(fight.scene.world));
        brawl_step(&fight, i);
    }
    assert_pinned(finish(&fight, BRAWL_STEPS));
}

TEST(a_copy_taken_half_way_goes_on_alike_and_can_be_rewound_to)
{
    brawl fight = open_brawl(1, NULL);
    for (int i = 0; i < BRAWL_STEPS / 2; i++) brawl_step(&fight, i);
    foe_world* copy = NULL;
    assert_ok(foe_world_create(&fight.scene.def, &copy, NULL));
    assert_ok(foe_world_copy(copy, fight.scene.world));

    // The original goes down another road, and is then rewound.
    brawl half_way = fight;
    for (int i = 0; i < 100; i++) brawl_step(&fight, 1000 + i);
    assert_ok(foe_world_copy(fight.scene.world, copy));
    half_way.scene = fight.scene;
    brawl rewound = half_way;

    half_way.scene = (scene){.world = copy, .def = fight.scene.def, .rate = 30};
    assert_pinned(finish(&half_way, BRAWL_STEPS / 2));
    assert_pinned(finish(&rewound, BRAWL_STEPS / 2));
}

TEST(the_callers_floating_point_mode_changes_nothing_and_is_kept)
{
#ifdef __SSE2__
    enum { FLUSH_DENORMALS_AND_ROUND_DOWN = 0x8040 | 0x2000, STATUS_FLAGS = 0x3f };
    unsigned usual = _mm_getcsr();
    brawl plain = open_brawl(1, NULL);
    brawl odd = open_brawl(1, two_threads);
    for (int i = 0; i < 100; i++) {
        assert_ok(foe_world_step(plain.scene.world, 0.03125));
        _mm_setcsr(usual | FLUSH_DENORMALS_AND_ROUND_DOWN);
        foe_status status = foe_world_step(odd.scene.world, 0.03125);
        unsigned after = _mm_getcsr();
        _mm_setcsr(usual);
        assert_ok(status);
        assert_int_equal(after | STATUS_FLAGS, usual | FLUSH_DENORMALS_AND_ROUND_DOWN | STATUS_FLAGS);
    }
    assert_int_equal(finish(&plain, BRAWL_STEPS), finish(&odd, BRAWL_STEPS));
#else
    skip();
#endif
}

static void ask_the_level(void* level, const foe_ray* rays, float* fractions, int count)
{
    for (int i = 0; i < count; i++) fractions[i] = foe_level_cast_ray(level, rays[i].from, rays[i].to);
}

static void own_rays(foe_world_def* def)
{
    def->cast_rays = ask_the_level;
    def->context = def->level;
    def->thread_count = 2;
}

TEST(a_recording_begun_mid_fight_replays_without_the_games_rays)
{
    brawl fight = open_brawl(1, own_rays);
    for (int i = 0; i < 100; i++) brawl_step(&fight, i);
    assert_ok(foe_world_record_to_memory(fight.scene.world));
    for (int i = 100; i < BRAWL_STEPS; i++) brawl_step(&fight, i);
    foe_recording* recording = NULL;
    assert_ok(foe_world_stop_recording(fight.scene.world, &recording));
    foe_actor someone = fight.actors[1];
    assert_pinned(finish(&fight, BRAWL_STEPS));

    foe_world* replay = NULL;
    assert_ok(foe_replay_create(recording, &replay, NULL));
    assert_int_equal(foe_world_step(replay, 0.1), FOE_REFUSED);
    for (int i = 100; i < BRAWL_STEPS; i++) assert_ok(foe_replay_step(replay));
    assert_int_equal(foe_replay_step(replay), FOE_FINISHED);
    assert_int_equal(foe_actor_kill(replay, someone), FOE_REFUSED);
    assert_pinned(foe_world_hash(replay));
    foe_world_destroy(replay);
    foe_recording_destroy(recording);
}

static void check_tokens(const brawl* fight)
{
    for (int player = 0; player < BRAWLERS; player += 15) {
        int held = 0;
        for (int i = 0; i < BRAWLERS; i++) {
            foe_ability_run running = info(&fight->scene, fight->actors[i]).ability_run;
            for (int e = fight->scene.log_count; running && e-- > 0;) {
                const foe_event* event = &fight->scene.log[e];
                if (event->kind != FOE_EVENT_ABILITY_START || event->ability_start.run != running) continue;
                if (event->ability_start.target == fight->actors[player]) held += event->ability_start.tokens[0].count;
                break;
            }
        }
        foe_pool_info melee = pool(&fight->scene, fight->actors[player], "melee");
        foe_pool_info ranged = pool(&fight->scene, fight->actors[player], "ranged");
        assert_int_equal(melee.held + ranged.held, held);
        assert_int_equal(melee.held + melee.free, 3);
        assert_int_equal(ranged.held + ranged.resting + ranged.free, 2);
    }
}

TEST(whatever_happens_every_token_belongs_to_a_running_ability)
{
    for (uint64_t seed = 3; seed < 6; seed++) {
        brawl fight = open_brawl(seed, NULL);
        for (int i = 0; i < BRAWL_STEPS; i++) {
            brawl_step(&fight, i);
            if (i % 10 == 0) check_tokens(&fight);
        }
        assert_between(count_events(&fight.scene, FOE_EVENT_ABILITY_START, 0), 100, 1000);
        close_scene(&fight.scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fight_ends_on_the_pinned_hash_and_another_seed_does_not),
        cmocka_unit_test(threads_and_spare_capacity_change_neither_state_nor_events),
        cmocka_unit_test(the_games_job_system_changes_nothing),
        cmocka_unit_test(flushing_every_cache_at_every_step_changes_nothing),
        cmocka_unit_test(a_copy_taken_half_way_goes_on_alike_and_can_be_rewound_to),
        cmocka_unit_test(the_callers_floating_point_mode_changes_nothing_and_is_kept),
        cmocka_unit_test(a_recording_begun_mid_fight_replays_without_the_games_rays),
        cmocka_unit_test(whatever_happens_every_token_belongs_to_a_running_ability),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
