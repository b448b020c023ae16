// Being seen by degrees: the warden's numbers, crouching, shadow and awareness.
#include "world/scene.h"

static const double rates[] = {10, 30, 120};

#define EACH_RATE(rate) for (const double*(rate) = rates; (rate) != rates + 3; (rate)++)

/// The guard is at (50, 50), and faces -X. The player appears at a moment that depends on `phase`.
static double time_to_detect(scene_def def, float distance, bool is_crouched, int phase)
{
    scene s = open_scene(def);
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 60, 50);
    crouch(&s, hero, is_crouched);
    for (int i = 0; i < phase; i++) step(&s);
    teleport(&s, hero, 50 - distance, 50);
    crouch(&s, hero, is_crouched);

    double appeared = now(&s);
    while (now(&s) < appeared + 8 && !info(&s, guard).target) step(&s);
    double time = info(&s, guard).target ? now(&s) - appeared : (double)INFINITY;
    close_scene(&s);
    return time;
}

TEST(the_warden_detects_in_three_quarters_of_a_second_and_the_crouched_in_twice_that)
{
    EACH_RATE (rate) {
        for (int phase = 0; phase < 13; phase++) {
            assert_between(time_to_detect((scene_def){.rate = *rate}, 21.9F, false, phase), 0.75 - 1e-6, 0.85);
            assert_between(time_to_detect((scene_def){.rate = *rate}, 10.9F, true, phase), 1.5 - 1e-6, 1.6);
        }
    }
}

TEST(the_warden_never_detects_beyond_its_radii_or_through_a_wall)
{
    EACH_RATE (rate) {
        assert_true(isinf(time_to_detect((scene_def){.rate = *rate}, 11.05F, true, 0)));
        assert_true(isinf(time_to_detect((scene_def){.rate = *rate}, 22.05F, false, 0)));
        assert_true(isinf(time_to_detect((scene_def){BOXES({{47, 0, 40}, {48, 3, 60}}), .rate = *rate}, 5, false, 0)));
    }
}

TEST(a_low_wall_hides_only_the_crouched)
{
    assert_between(time_to_detect((scene_def){BOXES({{43, 0, 40}, {43.5F, 1.3F, 60}})}, 8, false, 0), 0.75, 0.85);
    assert_true(isinf(time_to_detect((scene_def){BOXES({{43, 0, 40}, {43.5F, 1.3F, 60}})}, 8, true, 0)));
}

TEST(distance_can_slow_the_meter_and_a_time_of_zero_detects_at_once)
{
    assert_between(time_to_detect((scene_def){.yaml = "types: {guard: {sight: {far_rate: 0}}}"}, 11, false, 0), 1.5,
                   1.6);
    assert_between(time_to_detect((scene_def){.yaml = "types: {guard: {sight: {detect_time: 0}}}"}, 11, false, 0), 0,
                   0.1);
}

TEST(the_edge_of_the_view_can_slow_the_meter)
{
    scene s = open_scene(
        (scene_def){.yaml = "types: {guard: {brain: watch, subtrees: null, sight: {half_angle: 90, edge_rate: 0}}}"});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    spawn(&s, "dummy", 45, 55);
    assert_between(run_until(&s, FOE_EVENT_TARGET, guard, 2).time, 1.5, 1.6);
    close_scene(&s);
}

TEST(shadow_and_an_actors_own_visibility_slow_the_meter_and_shorten_the_radius)
{
    for (int by_volume = 0; by_volume < 2; by_volume++) {
        scene s = open_scene((scene_def){0});
        foe_actor guard = spawn(&s, "guard", 50, 50);
        foe_actor hero = spawn(&s, "dummy", 38, 50);
        foe_volume_def shadow = volume_at(39, 50, 3);
        shadow.visibility = 0.5F;
        assert_ok(by_volume ? foe_volume_create(s.world, &shadow, NULL)
                            : foe_actor_set_visibility(s.world, hero, 0.5F));
        run_for(&s, 5);
        assert_int_equal(awareness_of(&s, guard, hero), FOE_AWARENESS_UNKNOWN);
        teleport(&s, hero, 40, 50);
        assert_between(run_until(&s, FOE_EVENT_TARGET, guard, 2).time - 5, 1.5, 1.6);
        close_scene(&s);
    }
}

TEST(a_suspicious_agent_stops_and_stares_and_investigates_when_the_actor_slips_away)
{
    scene s = open_scene((scene_def){.yaml = "types: {warden: {sight: {detect_time: 4}, idle: {route: beat}}}"});
    add_route(&s, "beat", STOPS({STOP(10, 50)}, {STOP(99, 50)}), false);
    foe_actor guard = spawn(&s, "warden", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 70, 50);
    run_for(&s, 1);
    assert_near(speed_of(&s, guard), 1.5, 0.01);

    teleport(&s, hero, 40, 58);
    run_for(&s, 2);
    assert_int_equal(awareness_of(&s, guard, hero), FOE_AWARENESS_SUSPICIOUS);
    assert_near(info(&s, guard).suspicion, 0.5, 0.05);
    assert_near(speed_of(&s, guard), 0, 0);
    assert_between(pose(&s, guard).facing.z, 0.65, 0.72);

    teleport(&s, hero, 80, 50);
    run_for(&s, 0.5);
    assert_near(memory_of(&s, guard, hero).suspicion, 0.25, 0.07);
    run_for(&s, 0.7);
    assert_int_equal(awareness_of(&s, guard, hero), FOE_AWARENESS_UNKNOWN);
    assert_named(info(&s, guard).state, "investigate");
    run_until_state(&s, guard, "search", 9);
    assert_between(distance_to(&s, guard, 40, 58), 0, 1.3);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, guard), 0);
    close_scene(&s);
}

TEST(each_change_of_awareness_is_an_event_and_forgetting_fires_once)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 35, 50);
    run_for(&s, 1);
    teleport(&s, hero, 50, 80);
    run_for(&s, 60);

    static const foe_awareness expected[] = {FOE_AWARENESS_UNKNOWN, FOE_AWARENESS_SUSPICIOUS, FOE_AWARENESS_DETECTED,
                                             FOE_AWARENESS_LOST, FOE_AWARENESS_FORGOTTEN};
    int changes = 0;
    assert_int_equal(count_events(&s, FOE_EVENT_AWARENESS, guard), 4);
    for (int i = 0; i < s.log_count && changes < 4; i++) {
        if (s.log[i].kind != FOE_EVENT_AWARENESS) continue;
        assert_int_equal(s.log[i].awareness.from, expected[changes]);
        assert_int_equal(s.log[i].awareness.to, expected[++changes]);
    }
    close_scene(&s);
}

TEST(a_warden_who_loses_its_target_searches_for_ten_seconds_returns_and_is_wary)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 35, 50);
    run_for(&s, 1);
    teleport(&s, hero, 50, 80);
    run_until_state(&s, guard, "search", 1.15);
    double began = now(&s);
    assert_between(began, 1.9, 2.1);
    run_for(&s, 3);
    for (; is_in_state(&s, guard, "search"); step(&s)) assert_between(distance_to(&s, guard, 35, 50), 0, 5.01);
    assert_near(now(&s) - began, 10, 0.11);
    assert_named(info(&s, guard).state, "return");

    run_until_state(&s, guard, "passive", 14);
    run_for(&s, 3);
    assert_between(distance_to(&s, guard, 50, 50), 0, 0.2);
    assert_near(pose(&s, guard).facing.x, -1, 0.01);
    teleport(&s, hero, 35, 50);
    double appeared = now(&s);
    assert_between(run_until(&s, FOE_EVENT_TARGET, guard, 1).time - appeared, 0.5, 0.6);
    close_scene(&s);
}

TEST(only_sight_fills_the_meter_and_a_target_seen_again_is_known_at_once)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 50, 80);
    for (int i = 0; i < 10; i++, step(&s)) make_noise(&s, hero, 45, 50);
    assert_near(memory_of(&s, guard, hero).suspicion, 0, 0);

    teleport(&s, hero, 35, 50);
    run_until(&s, FOE_EVENT_TARGET, guard, 1);
    teleport(&s, hero, 50, 80);
    run_for(&s, 0.7);
    teleport(&s, hero, 35, 50);
    run_for(&s, 0.1);
    assert_int_equal(awareness_of(&s, guard, hero), FOE_AWARENESS_DETECTED);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, guard), 1);
    close_scene(&s);
}

TEST(attention_fills_in_three_seconds_within_fifteen_degrees_of_a_camera_and_decays)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    foe_actor inside = spawn(&s, "watcher", 60, 55.2F);
    foe_actor outside = spawn(&s, "watcher", 60, 44.5F);
    assert_ok(foe_actor_set_camera(s.world, hero, (foe_vec3){40, 1.26F, 50}, (foe_vec3){2, 0, 0}));
    run_for(&s, 1.5);
    assert_near(key_of(&s, inside, "attention").number, 0.5, 0.04);
    run_for(&s, 1.6);
    assert_near(info(&s, inside).attention, 1, 1e-4);
    assert_near(info(&s, outside).attention, 0, 0);

    assert_ok(foe_actor_despawn(s.world, hero));
    run_for(&s, 1.5);
    assert_near(info(&s, inside).attention, 0.5, 0.04);
    close_scene(&s);
}

TEST(a_noise_that_is_engaged_gives_a_target_and_leaves_the_meter_empty)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 90, 50);
    make_noise(&s, hero, 55, 50);
    assert_int_equal(run_until(&s, FOE_EVENT_TARGET, agent, 0.1).target.target, hero);
    assert_near(memory_of(&s, agent, hero).suspicion, 0, 0);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_warden_detects_in_three_quarters_of_a_second_and_the_crouched_in_twice_that),
        cmocka_unit_test(the_warden_never_detects_beyond_its_radii_or_through_a_wall),
        cmocka_unit_test(a_low_wall_hides_only_the_crouched),
        cmocka_unit_test(distance_can_slow_the_meter_and_a_time_of_zero_detects_at_once),
        cmocka_unit_test(the_edge_of_the_view_can_slow_the_meter),
        cmocka_unit_test(shadow_and_an_actors_own_visibility_slow_the_meter_and_shorten_the_radius),
        cmocka_unit_test(a_suspicious_agent_stops_and_stares_and_investigates_when_the_actor_slips_away),
        cmocka_unit_test(each_change_of_awareness_is_an_event_and_forgetting_fires_once),
        cmocka_unit_test(a_warden_who_loses_its_target_searches_for_ten_seconds_returns_and_is_wary),
        cmocka_unit_test(only_sight_fills_the_meter_and_a_target_seen_again_is_known_at_once),
        cmocka_unit_test(attention_fills_in_three_seconds_within_fifteen_degrees_of_a_camera_and_decays),
        cmocka_unit_test(a_noise_that_is_engaged_gives_a_target_and_leaves_the_meter_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
