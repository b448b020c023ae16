// The C example, recorded as it runs.
#include "world/scene.h"

#include <stdio.h>

// The example is compiled into this test, so that it is the real one that is checked.
#define main example_main
#undef printf
#define printf(...) ((void)snprintf(NULL, 0, __VA_ARGS__))
int example_main(void);
#include "../../examples/c/game_loop.c" // NOLINT(bugprone-suspicious-include)
#undef main

static void count_and_cast(void* asked, const foe_ray* rays, float* fractions, int count)
{
    *(int*)asked += count;
    cast_rays(NULL, rays, fractions, count);
}

TEST(a_recording_of_the_example_replays_to_the_same_hash_without_its_callbacks)
{
    int rays_asked = 0;
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.catalogue = load_definitions(NULL);
    def.cast_rays = count_and_cast;
    def.context = &rays_asked;
    foe_world* world = NULL;
    assert_ok(foe_world_create(&def, &world, NULL));
    foe_catalogue_release(def.catalogue);

    foe_recording* recording = NULL;
    assert_ok(foe_world_record_to_memory(world));
    play(world);
    assert_ok(foe_world_stop_recording(world, &recording));
    uint64_t hash = foe_world_hash(world);
    foe_world_destroy(world);
    assert_true(rays_asked > 100);

    rays_asked = 0;
    int steps = 0;
    int hits = 0;
    assert_ok(foe_replay_create(recording, &world, NULL));
    for (; foe_replay_step(world) == FOE_OK; steps++) {
        int count = 0;
        const foe_event* events = foe_world_events(world, &count);
        for (int i = 0; i < count; i++) hits += events[i].kind == FOE_EVENT_DAMAGE;
    }
    assert_int_equal(steps, 15 * FRAME_RATE);
    assert_int_equal(foe_world_hash(world), hash);
    assert_int_equal(rays_asked, 0);
    assert_in_range(hits, 5, 10);
    foe_world_destroy(world);
    foe_recording_destroy(recording);
}

TEST(the_example_runs)
{
    assert_int_equal(example_main(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_of_the_example_replays_to_the_same_hash_without_its_callbacks),
        cmocka_unit_test(the_example_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
