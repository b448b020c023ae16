// Doors, smoke, costly and closed areas, and changing the level.
#include "passages.h"
#include "world/caches.h"

#include <stdlib.h>

TEST(a_closed_door_stops_walking_and_an_open_one_does_not)
{
    scene s = open_scene((scene_def){WALKER, BOXES(WALL_WITH_DOORWAY)});
    foe_blocker door = add_blocker(&s, blocker_at(50, 50, 0.1F, 1));
    foe_actor walker = spawn(&s, "walker", 40, 50);
    assert_int_equal(go(&s, walker, 60, 0, 50), FOE_MOVE_PARTIAL);
    assert_between(pose(&s, walker).position.x, 49.4, 49.51);

    assert_ok(foe_blocker_set_open(s.world, door, true));
    assert_int_equal(go(&s, walker, 60, 0, 50), FOE_MOVE_ARRIVED);
    assert_ok(foe_blocker_set_open(s.world, door, false));
    assert_int_equal(go(&s, walker, 40, 0, 50), FOE_MOVE_PARTIAL);
    assert_ok(foe_blocker_destroy(s.world, door));
    assert_int_equal(go(&s, walker, 40, 0, 50), FOE_MOVE_ARRIVED);
    assert_int_equal(foe_blocker_set_open(s.world, door, true), FOE_STALE_ID);
    close_scene(&s);
}

TEST(a_path_adapts_when_a_door_shuts_ahead_and_again_when_it_opens)
{
    scene s = open_scene((scene_def){WALKER, BOXES({{49.5F, 0, 0}, {50.5F, 3, 49}}, {{49.5F, 0, 51}, {50.5F, 3, 80}})});
    foe_blocker_def def = blocker_at(50, 50, 0.1F, 1);
    def.is_open = true;
    foe_blocker door = add_blocker(&s, def);
    foe_actor walker = spawn(&s, "walker", 30, 50);
    order_to(&s, walker, 70, 50, 4);
    run_for(&s, 1);
    assert_between(intent(&s, walker).distance_left, 35.5, 36.5);
    assert_ok(foe_blocker_set_open(s.world, door, false));
    step(&s);
    assert_between(intent(&s, walker).distance_left, 68, 73);
    assert_ok(foe_blocker_set_open(s.world, door, true));
    step(&s);
    assert_between(intent(&s, walker).distance_left, 35, 36.5);
    close_scene(&s);
}

TEST(a_closed_door_stops_sight_sound_and_shots)
{
    for (int is_open = 0; is_open < 2; is_open++) {
        scene s = open_scene((scene_def){"types: {listener: {extends: guard, sight: {radius: 1, lose_radius: 1}}}",
                                         BOXES(WALL_WITH_DOORWAY)});
        foe_blocker_def def = blocker_at(50, 50, 0.1F, 1);
        def.is_open = is_open;
        foe_blocker door = add_blocker(&s, def);
        foe_actor hero = spawn(&s, "dummy", 44, 50);
        foe_actor archer = spawn(&s, "tower_archer", 56, 50);
        run_for(&s, 2);
        assert_int_equal(awareness_of(&s, archer, hero), is_open ? FOE_AWARENESS_DETECTED : FOE_AWARENESS_UNKNOWN);

        foe_actor listener = spawn(&s, "listener", 66, 50);
        make_noise(&s, hero, 44, 50);
        run_for(&s, 0.3);
        assert_int_equal(count_events(&s, FOE_EVENT_NOTICE, listener), is_open);

        assert_ok(foe_blocker_set_open(s.world, door, true));
        run_until(&s, FOE_EVENT_SHOT, archer, 20);
        assert_ok(foe_blocker_set_open(s.world, door, is_open));
        clear_log(&s);
        run_for(&s, 1.2);
        assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, hero), is_open);
        close_scene(&s);
    }
}

static void clear_rays(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context;
    (void)rays;
    for (int i = 0; i < count; i++) fractions[i] = 1;
}

static void answer_rays(foe_world_def* def)
{
    def->cast_rays = clear_rays;
}

TEST(smoke_stops_only_sight_whoever_answers_the_rays)
{
    for (int is_games = 0; is_games < 2; is_games++) {
        scene s = open_scene((scene_def){WALKER, .adjust = is_games ? answer_rays : NULL});
        foe_blocker_def def = blocker_at(50, 50, 0, 0);
        def.area.radius = 3;
        def.stops = FOE_STOPS_SIGHT;
        add_blocker(&s, def);
        foe_actor hero = spawn(&s, "dummy", 45, 50);
        foe_actor walker = spawn(&s, "walker", 55, 50);
        run_for(&s, 2);
        assert_int_equal(awareness_of(&s, walker, hero), FOE_AWARENESS_UNKNOWN);
        assert_between(path_length(&s, walker, 46, 50), 8.99, 9.01);
        teleport(&s, hero, 49, 56);
        run_for(&s, 2);
        assert_int_equal(awareness_of(&s, walker, hero), FOE_AWARENESS_DETECTED);
        close_scene(&s);
    }
}

TEST(costly_ground_is_gone_round_only_while_that_is_cheaper)
{
    scene s = open_scene((scene_def){.yaml = WALKER});
    foe_blocker_def def = blocker_at(50, 50, 5, 10);
    def.stops = 0;
    foe_blocker swamp = add_blocker(&s, def);
    foe_actor walker = spawn(&s, "walker", 30, 50);
    assert_between(path_length(&s, walker, 70, 50), 39.99, 40.01);
    assert_ok(foe_blocker_set_cost(s.world, swamp, 1.2F));
    assert_between(path_length(&s, walker, 70, 50), 39.99, 40.01);
    assert_ok(foe_blocker_set_cost(s.world, swamp, 4));
    assert_between(path_length(&s, walker, 70, 50), 46, 47.5);

    order_to(&s, walker, 70, 50, 6);
    for (clear_log(&s); count_events(&s, FOE_EVENT_MOVE, walker) == 0; step(&s)) {
        foe_vec3 at = pose(&s, walker).position;
        assert_true(fabsf(at.x - 50) > 4.5F || fabsf(at.z - 50) > 9.5F);
    }
    assert_int_equal(go(&s, walker, 50, 0, 50), FOE_MOVE_ARRIVED);
    close_scene(&s);
}

TEST(a_closing_door_pushes_a_body_out_and_one_deep_in_a_closed_area_walks_out)
{
    scene s = open_scene((scene_def){WALKER, BOXES(WALL_WITH_DOORWAY)});
    foe_actor leaning = spawn(&s, "walker", 49.8F, 50);
    foe_actor deep = spawn(&s, "walker", 20, 20);
    add_blocker(&s, blocker_at(50, 50, 0.1F, 1));
    add_blocker(&s, blocker_at(20, 20, 8, 8));
    assert_between(pose(&s, leaning).position.x, 49.49, 49.51);
    assert_between(distance_to(&s, deep, 20, 20), 0, 0.001);
    assert_int_equal(go(&s, leaning, 60, 0, 50), FOE_MOVE_PARTIAL);
    assert_int_equal(go(&s, deep, 40, 0, 20), FOE_MOVE_ARRIVED);
    assert_int_equal(go(&s, deep, 20, 0, 20), FOE_MOVE_PARTIAL);
    assert_between(distance_to(&s, deep, 20, 20), 8.39, 8.41);
    close_scene(&s);
}

TEST(a_door_leaves_the_floor_above_it_open)
{
    scene s = open_scene((scene_def){WALKER, BOXES({{40, 2.7F, 40}, {60, 3, 60}})});
    foe_blocker_def def = blocker_at(50, 50, 0.1F, 50);
    def.area.centre.y = 1.5F;
    add_blocker(&s, def);
    assert_int_equal(go(&s, spawn_at(&s, "walker", (foe_vec3){42, 3, 50}, (foe_vec3){1, 0, 0}), 58, 3, 50),
                     FOE_MOVE_ARRIVED);
    assert_int_equal(go(&s, spawn(&s, "walker", 42, 50), 58, 0, 50), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

static float roll(uint32_t* seed, float low, float high)
{
    *seed = *seed * 1664525U + 1013904223U;
    return low + (high - low) * (float)(*seed >> 8) / (float)(1 << 24);
}

static float depth_in(const foe_blocker_def* def, foe_vec3 at)
{
    float x = at.x - def->area.centre.x;
    float z = at.z - def->area.centre.z;
    float across = fabsf(x * def->facing.z - z * def->facing.x) - def->area.half_size.x;
    float along = fabsf(x * def->facing.x + z * def->facing.z) - def->area.half_size.z;
    return def->area.radius + 0.4F - hypotf(fmaxf(across, 0), fmaxf(along, 0));
}

static foe_blocker_def random_blocker(uint32_t* seed, int number)
{
    foe_blocker_def def = blocker_at(0, 0, 0, 0);
    def.area.centre.x = roll(seed, 10, 40);
    def.area.centre.z = roll(seed, 10, 40);
    def.area.half_size.x = roll(seed, 0, 3);
    def.area.half_size.z = roll(seed, 0, 0.5F);
    float angle = number % 3 ? roll(seed, 0, 6.28F) : 0;
    def.facing = (foe_vec3){sinf(angle), 0, cosf(angle)};
    def.area.radius = number % 4 ? 0 : roll(seed, 0, 1.5F);
    def.is_open = true;
    return def;
}

TEST(among_random_blockers_no_body_enters_a_closed_one_and_open_ones_change_no_path)
{
    enum { COUNT = 24 };
    for (uint32_t round = 0; round < 25; round++) {
        uint32_t seed = round * 7919 + 1;
        scene s = open_scene((scene_def){WALKER, BOXES({{20, 0, 10}, {22, 3, 30}}, {{28, 0, 22}, {34, 0.3F, 38}})});
        foe_actor walker = spawn(&s, "walker", 2, 2);
        float plain = path_length(&s, walker, 48, 47);

        foe_blocker_def defs[COUNT];
        foe_blocker ids[COUNT];
        for (int i = 0; i < COUNT; i++) {
            defs[i] = random_blocker(&seed, i);
            ids[i] = add_blocker(&s, defs[i]);
        }
        assert_between(path_length(&s, walker, 48, 47) / plain, 0.98, 1.02);

        for (int i = 0; i < COUNT; i++) assert_ok(foe_blocker_set_open(s.world, ids[i], false));
        for (int trip = 0; trip < 5; trip++) {
            order_to(&s, walker, trip < 4 ? roll(&seed, 5, 45) : 48, trip < 4 ? roll(&seed, 5, 45) : 47, 12);
            for (clear_log(&s); count_events(&s, FOE_EVENT_MOVE, walker) == 0; step(&s)) {
                for (int i = 0; i < COUNT; i++) assert_true(depth_in(&defs[i], pose(&s, walker).position) < 0.03F);
            }
            foe_move_status status = last_event(&s, FOE_EVENT_MOVE, walker).move.status;
            assert_true(status == FOE_MOVE_ARRIVED || (status == FOE_MOVE_PARTIAL && trip < 4));
        }
        close_scene(&s);
    }
}

static foe_level* level_with(const foe_box* boxes, int count)
{
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_boxes(&def, 100, 100, boxes, count, &level, NULL));
    return level;
}

TEST(a_pack_comes_through_a_wall_that_is_dug_out_in_mid_fight)
{
    scene s = open_scene((scene_def){BOXES({{49.5F, 0, 0}, {50.5F, 1, 100}})});
    assert_ok(foe_world_record_to_memory(s.world));
    foe_actor hero = spawn(&s, "dummy", 45, 50);
    for (int i = 0; i < 4; i++) spawn(&s, "sentry", 56, 47 + 2 * (float)i);
    run_for(&s, 3);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, hero), 0);

    foe_level* dug = level_with((foe_box[]){{{49.5F, 0, 0}, {50.5F, 1, 54}}, {{49.5F, 0, 56}, {50.5F, 1, 100}}}, 2);
    assert_ok(foe_world_set_level(s.world, dug));
    foe_level_release(dug);
    run_until(&s, FOE_EVENT_DAMAGE, hero, 10);
    assert_ok(foe_world_set_level(s.world, NULL));
    run_for(&s, 1);
    assert_replays(&s);
    close_scene(&s);
}

TEST(blockers_outlast_a_change_of_level_and_a_buried_body_steps_aside)
{
    scene s = open_scene((scene_def){.yaml = WALKER});
    add_blocker(&s, blocker_at(50, 50, 0.1F, 1));
    foe_actor walker = spawn(&s, "walker", 49.7F, 20);
    foe_level* walled = level_with((foe_box[]){WALL_WITH_DOORWAY}, 2);
    assert_ok(foe_world_set_level(s.world, walled));
    foe_level_release(walled);
    assert_between(distance_to(&s, walker, 49.1F, 20), 0, 0.01);
    assert_int_equal(go(&s, walker, 60, 0, 50), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

TEST(a_copy_takes_the_level_and_the_doors_of_its_moment)
{
    scene s = open_scene((scene_def){WALKER, BOXES(WALL_WITH_DOORWAY)});
    foe_world* earlier = NULL;
    assert_ok(foe_world_create(&s.def, &earlier, NULL));
    foe_blocker door = add_blocker(&s, blocker_at(50, 50, 0.1F, 1));
    add_link(&s, link_between(FOE_LINK_JUMP, (foe_vec3){48, 0, 70}, (foe_vec3){52, 0, 70}));
    order_to(&s, spawn(&s, "walker", 40, 50), 60, 50, 6);
    run_for(&s, 1);
    assert_ok(foe_world_copy(earlier, s.world));
    run_for(&s, 8);
    uint64_t expected = foe_world_hash(s.world);

    for (int change = 0; change < 3; change++) {
        if (change == 0) assert_ok(foe_blocker_set_open(s.world, door, true));
        if (change == 1) assert_ok(foe_blocker_destroy(s.world, door));
        if (change == 2) assert_ok(foe_world_set_level(s.world, NULL));
        assert_ok(foe_world_copy(s.world, earlier));
        for (int i = 0; i < 240; i++) {
            if (change == 1) assert_ok(foe_world_flush_caches(s.world));
            step(&s);
        }
        assert_int_equal(foe_world_hash(s.world), expected);
    }
    foe_world_destroy(earlier);
    close_scene(&s);
}

static int allocations_left = -1;

static void* allocate_some(void* context, size_t size)
{
    (void)context;
    return allocations_left-- == 0 ? NULL : malloc(size);
}

static void release(void* context, void* block)
{
    (void)context;
    free(block);
}

static void ration_memory(foe_world_def* def)
{
    def->allocator = (foe_allocator){allocate_some, release, NULL};
}

TEST(a_change_that_is_refused_or_runs_out_of_memory_changes_nothing)
{
    scene s = open_scene((scene_def){WALKER, BOXES(WALL_WITH_DOORWAY), .adjust = ration_memory});
    foe_actor walker = spawn(&s, "walker", 40, 50);
    uint64_t before = foe_world_hash(s.world);
    foe_blocker_def def = blocker_at(50, NAN, 0.1F, 1);
    assert_int_equal(foe_blocker_create(s.world, &def, NULL), FOE_INVALID_ARGUMENT);
    def = blocker_at(50, 50, 0.1F, 1);
    def.cost = 0.5F;
    assert_int_equal(foe_blocker_create(s.world, &def, NULL), FOE_INVALID_ARGUMENT);
    def.cost = 1;

    int failures = 0;
    for (foe_status status = FOE_OUT_OF_MEMORY; status != FOE_OK; failures++) {
        assert_int_equal(status, FOE_OUT_OF_MEMORY);
        assert_int_equal(foe_world_hash(s.world), before);
        allocations_left = failures;
        status = foe_blocker_create(s.world, &def, NULL);
    }
    allocations_left = -1;
    assert_true(failures > 10);
    assert_int_equal(go(&s, walker, 60, 0, 50), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_door_stops_walking_and_an_open_one_does_not),
        cmocka_unit_test(a_path_adapts_when_a_door_shuts_ahead_and_again_when_it_opens),
        cmocka_unit_test(a_closed_door_stops_sight_sound_and_shots),
        cmocka_unit_test(smoke_stops_only_sight_whoever_answers_the_rays),
        cmocka_unit_test(costly_ground_is_gone_round_only_while_that_is_cheaper),
        cmocka_unit_test(a_closing_door_pushes_a_body_out_and_one_deep_in_a_closed_area_walks_out),
        cmocka_unit_test(a_door_leaves_the_floor_above_it_open),
        cmocka_unit_test(among_random_blockers_no_body_enters_a_closed_one_and_open_ones_change_no_path),
        cmocka_unit_test(a_pack_comes_through_a_wall_that_is_dug_out_in_mid_fight),
        cmocka_unit_test(blockers_outlast_a_change_of_level_and_a_buried_body_steps_aside),
        cmocka_unit_test(a_copy_takes_the_level_and_the_doors_of_its_moment),
        cmocka_unit_test(a_change_that_is_refused_or_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
