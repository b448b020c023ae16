// Footsteps, noises, and the senses that are not sight.
#include "world/scene.h"

/// The player passes behind the guard, and comes no nearer than `distance`. A footstep falls at that very place.
static bool hears_passing(double rate, float distance, float speed, bool is_crouched)
{
    scene s = open_scene((scene_def){.rate = rate});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 50 + distance, is_crouched ? 50 - 2.2F : 50 - 3.2F);
    crouch(&s, hero, is_crouched);
    step(&s);
    order_to(&s, hero, 50 + distance, 51.5F, speed);
    run_for(&s, 5 / (double)speed);
    bool has_heard = count_events(&s, FOE_EVENT_NOTICE, guard) > 0;
    close_scene(&s);
    return has_heard;
}

TEST(the_warden_hears_a_walk_to_10_m_a_sprint_to_25_and_a_crouched_step_to_one_and_a_quarter)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        assert_true(hears_passing(rates[i], 9.95F, 2, false));
        assert_false(hears_passing(rates[i], 10.05F, 2, false));
        assert_true(hears_passing(rates[i], 24.95F, 5, false));
        assert_false(hears_passing(rates[i], 25.05F, 6, false));
        assert_true(hears_passing(rates[i], 1.22F, 1, true));
        assert_false(hears_passing(rates[i], 1.28F, 1, true));
    }
}

TEST(footsteps_fall_by_distance_and_not_in_a_teleport_or_in_the_air)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    order_to(&s, hero, 26.1F, 50, 4);
    run_for(&s, 5);
    assert_int_equal(count_events(&s, FOE_EVENT_NOISE, hero), 10);
    foe_noise_event last = last_event(&s, FOE_EVENT_NOISE, hero).noise;
    assert_near(last.position.x, 26, 0.01);
    assert_named(last.tag, "footstep");
    assert_near(last.loudness, 1, 0);

    clear_log(&s);
    teleport(&s, hero, 10, 20);
    assert_ok(foe_actor_cancel_order(s.world, hero));
    step(&s);
    assert_ok(foe_actor_attach(s.world, hero, 0, true));
    for (int i = 0; i < 60; i++, step(&s)) {
        foe_pose flying = {hero, {10 + (float)i / 10, 0, 20}, .flags = i < 30 ? FOE_POSE_AIRBORNE : FOE_POSE_CROUCHED};
        assert_ok(foe_world_write_poses(s.world, &flying, 1));
    }
    assert_int_equal(count_events(&s, FOE_EVENT_NOISE, hero), 2);
    assert_near(last_event(&s, FOE_EVENT_NOISE, hero).noise.loudness, 0.05, 1e-6);
    assert_near(last_event(&s, FOE_EVENT_NOISE, hero).noise.max_range, 15, 0.01);
    close_scene(&s);
}

TEST(an_impact_is_as_loud_as_it_is_fast)
{
    scene s = open_scene((scene_def){0});
    foe_actor near = spawn(&s, "guard", 50, 62);
    foe_actor far = spawn(&s, "guard", 50, 37);
    assert_ok(foe_world_report_impact(s.world, 0, (foe_vec3){50, 0, 50}, 3));
    assert_int_equal(foe_world_report_impact(s.world, 0, (foe_vec3){50, 0, 50}, -3), FOE_INVALID_ARGUMENT);
    step(&s);
    assert_named(info(&s, near).state, "investigate");
    assert_named(last_event(&s, FOE_EVENT_NOTICE, near).notice.sense, "noise");
    assert_named(info(&s, far).state, "passive");
    assert_near(last_event(&s, FOE_EVENT_NOISE, 0).noise.max_range, 25, 0);
    close_scene(&s);
}

TEST(a_second_noise_moves_a_search_and_starts_its_time_again_and_detection_ends_it)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    make_noise(&s, 0, 55, 50);
    run_until_state(&s, guard, "search", 5);
    run_for(&s, 6);
    make_noise(&s, 0, 55, 64);
    double heard = now(&s);
    run_for(&s, 6);
    for (; is_in_state(&s, guard, "search"); step(&s)) assert_between(distance_to(&s, guard, 55, 64), 0, 5.01);
    assert_near(now(&s) - heard, 10, 0.15);

    make_noise(&s, 0, 40, 64);
    run_for(&s, 2);
    spawn(&s, "dummy", 40, 64);
    run_until(&s, FOE_EVENT_TARGET, guard, 1);
    assert_false(key_of(&s, guard, "is_investigating").is_true);
    close_scene(&s);
}

TEST(one_who_cannot_get_to_a_noise_searches_from_as_near_as_it_can)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 55}, {100, 0.9F, 56}})});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    make_noise(&s, 0, 50, 70);
    run_until_state(&s, guard, "search", 4);
    assert_near(pose(&s, guard).position.z, 54.6, 0.1);
    close_scene(&s);
}

TEST(allies_within_ten_metres_notice_an_attack_unless_a_wall_is_between)
{
    scene s = open_scene((scene_def){"types: {avenger: {extends: guard, responses: {ally_attacked: engage}}}",
                                     BOXES({{45, 0, 53}, {55, 3, 54}})});
    foe_actor hero = spawn(&s, "dummy", 80, 50);
    foe_actor victim = spawn(&s, "post", 50, 50);
    foe_actor near = spawn(&s, "guard", 41, 50);
    foe_actor avenger = spawn(&s, "avenger", 50, 45);
    foe_actor others[] = {spawn(&s, "guard", 39, 50), spawn(&s, "guard", 50, 57), spawn(&s, "deer", 46, 46)};
    step(&s);
    clear_log(&s);
    hurt(&s, victim, hero, 1000);
    step(&s);
    foe_notice_event notice = last_event(&s, FOE_EVENT_NOTICE, near).notice;
    assert_named(notice.sense, "ally_attacked");
    assert_near(notice.position.x, 50, 0);
    assert_int_equal(info(&s, avenger).target, hero);
    for (int i = 0; i < 3; i++) assert_int_equal(count_events(&s, FOE_EVENT_NOTICE, others[i]), 0);
    close_scene(&s);
}

TEST(damage_is_ignored_investigated_or_engaged)
{
    scene s = open_scene((scene_def){.yaml = "types: {numb: {extends: guard, responses: {damage: ignore}}}"});
    foe_actor hero = spawn(&s, "dummy", 80, 50);
    foe_actor victims[] = {spawn(&s, "numb", 50, 20), spawn(&s, "guard", 50, 50), spawn(&s, "sentry", 50, 80)};
    for (int i = 0; i < 3; i++) hurt(&s, victims[i], hero, 5);
    run_for(&s, 0.4); // For a flinch.
    assert_named(info(&s, victims[0]).state, "passive");
    assert_named(info(&s, victims[1]).state, "investigate");
    assert_int_equal(awareness_of(&s, victims[1], hero), FOE_AWARENESS_UNKNOWN);
    assert_named(info(&s, victims[2]).state, "combat.chase");
    close_scene(&s);
}

TEST(an_allys_body_is_investigated_once)
{
    scene s = open_scene((scene_def){0});
    foe_actor body = spawn(&s, "sentry", 40, 50);
    assert_ok(foe_actor_kill(s.world, body));
    assert_ok(foe_actor_kill(s.world, spawn(&s, "civilian", 45, 52)));
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_notice_event notice = run_until(&s, FOE_EVENT_NOTICE, guard, 0.11).notice;
    assert_named(notice.sense, "body");
    assert_near(notice.position.x, 40, 0);
    run_for(&s, 60);
    assert_int_equal(count_events(&s, FOE_EVENT_NOTICE, guard), 1);
    assert_named(info(&s, guard).state, "passive");
    close_scene(&s);
}

TEST(a_call_reaches_allies_in_range_and_does_not_chain)
{
    scene s = open_scene((scene_def){.yaml = "types: {crier: {extends: watcher, sight: {radius: 8}, call_out: {range: "
                                             "12, rallies: true}, responses: {call: engage}}}"});
    foe_actor hero = spawn(&s, "dummy", 15, 50);
    foe_actor first = spawn(&s, "crier", 20, 50);
    foe_actor second = spawn(&s, "crier", 30, 50);
    foe_actor third = spawn(&s, "crier", 40, 50);
    foe_actor curious = spawn_at(&s, "guard", (foe_vec3){20, 0, 60}, (foe_vec3){0, 0, 1});
    run_for(&s, 0.3);
    assert_int_equal(info(&s, first).target, hero);
    assert_int_equal(info(&s, second).target, hero);
    assert_near(info(&s, second).last_known_position.x, 15, 0);
    assert_named(last_event(&s, FOE_EVENT_NOTICE, curious).notice.sense, "call");
    run_for(&s, 3);
    assert_int_equal(awareness_of(&s, third, hero), FOE_AWARENESS_UNKNOWN);
    close_scene(&s);
}

static bool is_downwind(void* context, foe_node_call* call)
{
    (void)context;
    foe_pose other = {.actor = call->choice->target};
    foe_world_read_poses(call->world, &other, 1);
    return call->choice->purpose == FOE_CHOICE_SENSE && other.position.z < 50;
}

TEST(a_sense_of_its_own_is_a_condition_on_each_foe_in_range)
{
    foe_node_def gate = {sizeof gate, FOE_NODE_GATE, "is_downwind", .test = is_downwind};
    scene s = open_scene(
        (scene_def){"types: {nose: {extends: watcher, sight: {radius: 0},\n"
                    "  senses: {smell: {range: 12, if: [{target_has_tag: bleeding}, is_downwind], response: engage}}}}",
                    .nodes = &gate, .node_count = 1});
    assert_ok(foe_world_record_to_memory(s.world));
    foe_actor nose = spawn(&s, "nose", 50, 50);
    foe_actor whole = spawn(&s, "dummy", 50, 45);
    assert_ok(foe_actor_add_tag(s.world, spawn(&s, "dummy", 50, 55), "bleeding", 0));
    assert_ok(foe_actor_add_tag(s.world, spawn(&s, "dummy", 50, 37), "bleeding", 0));
    run_for(&s, 2);
    assert_int_equal(info(&s, nose).target, 0);

    assert_ok(foe_actor_add_tag(s.world, whole, "bleeding", 0));
    assert_named(run_until(&s, FOE_EVENT_NOTICE, nose, 0.6).notice.sense, "smell");
    assert_int_equal(info(&s, nose).target, whole);
    assert_replays(&s);
    close_scene(&s);
}

TEST(an_arena_widens_senses_and_lengthens_memory_for_those_inside)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
    foe_volume_def def = volume_at(50, 50, 0);
    def.area.half_size = (foe_vec3){3, 0, 3};
    def.sense_range = 2;
    def.sense_memory = 3;
    def.tag = "place.arena";
    foe_volume arena = 0;
    assert_ok(foe_volume_create(s.world, &def, &arena));
    foe_actor hero = spawn(&s, "dummy", 12, 50);
    foe_actor inside = spawn(&s, "watcher", 50, 52);
    foe_actor outside = spawn(&s, "watcher", 50, 54);
    run_for(&s, 1);
    assert_int_equal(info(&s, inside).target, hero);
    assert_int_equal(info(&s, outside).target, 0);
    assert_true(foe_actor_has_tag(s.world, inside, foe_name_of("place")));

    teleport(&s, hero, 50, 80);
    assert_between(run_until(&s, FOE_EVENT_TARGET, inside, 20).time, 15.9, 16.1);
    assert_ok(foe_volume_destroy(s.world, arena));
    assert_int_equal(foe_volume_destroy(s.world, arena), FOE_STALE_ID);
    step(&s);
    assert_near(info(&s, inside).sight_radius, 20, 0);
    assert_false(foe_actor_has_tag(s.world, inside, foe_name_of("place")));
    close_scene(&s);
}

TEST(a_boost_lasts_for_its_time)
{
    scene s = open_scene((scene_def){BOXES({{40, 0, 0}, {41, 3, 100}})});
    foe_actor hero = spawn(&s, "dummy", 20, 50);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    assert_ok(
        foe_actor_boost_senses(s.world, agent, &(foe_boost_def){sizeof(foe_boost_def), 2, 1, true, .seconds = 2}));
    run_for(&s, 1.9);
    assert_int_equal(awareness_of(&s, agent, hero), FOE_AWARENESS_DETECTED);
    run_for(&s, 0.3);
    assert_int_equal(awareness_of(&s, agent, hero), FOE_AWARENESS_LOST);
    close_scene(&s);
}

TEST(one_who_ignores_calls_is_not_kept_on_the_trail_by_them)
{
    for (int ignores = 0; ignores < 2; ignores++) {
        scene s = open_scene((scene_def){.yaml = "types:\n"
                                                 "  caller: {extends: watcher, call_out: {range: 30}}\n"
                                                 "  deaf: {extends: watcher, responses: {call: ignore}}"});
        foe_actor hero = spawn(&s, "dummy", 45, 50);
        foe_actor caller = spawn(&s, "caller", 50, 52);
        foe_actor listener = spawn(&s, ignores ? "deaf" : "watcher", 50, 50);
        run_for(&s, 1);
        set_number(&s, listener, "sight.radius", 0);
        set_number(&s, listener, "sight.lose_radius", 0);
        run_for(&s, 6);
        assert_int_equal(info(&s, caller).target, hero);
        assert_int_equal(info(&s, listener).target, ignores ? 0 : hero);
        close_scene(&s);
    }
}

static bool hears_through_a_wall(const char* type, float max_range)
{
    scene s = open_scene((scene_def){.yaml = "types: {keen: {extends: watcher, hearing: {through_walls: true}}}",
                                     BOXES({{45, 0, 40}, {46, 3, 60}})});
    foe_actor listener = spawn(&s, type, 50, 50);
    foe_noise_def def;
    foe_noise_def_init(&def, sizeof def);
    def.position = (foe_vec3){max_range > 0 ? 42 : 50, 0, 50};
    def.max_range = max_range;
    assert_ok(foe_world_make_noise(s.world, &def));
    run_for(&s, 0.2);
    assert_int_equal(count_events(&s, FOE_EVENT_NOISE, 0), 1);
    bool has_heard = count_events(&s, FOE_EVENT_NOTICE, listener) > 0;
    close_scene(&s);
    return has_heard;
}

TEST(a_listener_can_hear_through_walls_but_not_beyond_a_noises_range_and_zero_is_silent)
{
    assert_false(hears_through_a_wall("watcher", 25));
    assert_true(hears_through_a_wall("keen", 8.1F));
    assert_false(hears_through_a_wall("keen", 7.9F));
    assert_false(hears_through_a_wall("keen", 0));
}

TEST(a_boost_can_last_for_as_long_as_another_actor_lives)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    foe_boost_def def;
    foe_boost_def_init(&def, sizeof def);
    def.range = 2;
    def.while_alive = spawn(&s, "post", 60, 50);
    assert_ok(foe_actor_boost_senses(s.world, agent, &def));
    run_for(&s, 5);
    assert_near(info(&s, agent).sight_radius, 40, 0);
    assert_ok(foe_actor_kill(s.world, def.while_alive));
    assert_ok(foe_actor_revive(s.world, def.while_alive, NULL));
    run_for(&s, 0.2);
    assert_near(info(&s, agent).sight_radius, 20, 0);
    close_scene(&s);
}

TEST(a_crouched_stride_is_1_1_m)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 10, 50);
    crouch(&s, hero, true);
    order_to(&s, hero, 21.5F, 50, 2);
    run_for(&s, 7);
    assert_int_equal(count_events(&s, FOE_EVENT_NOISE, hero), 10);
    assert_near(last_event(&s, FOE_EVENT_NOISE, hero).noise.position.x, 21, 0.01);
    close_scene(&s);
}

TEST(a_foes_noise_is_only_investigated_and_the_search_leaves_the_listener_wary_for_a_time)
{
    scene s = open_scene((scene_def){.yaml = "types: {guard: {search: {time: 2, wary_time: 4}}}"});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    make_noise(&s, spawn(&s, "dummy", 90, 50), 54, 50);
    assert_int_equal(run_until(&s, FOE_EVENT_NOTICE, guard, 0.1).notice.response, FOE_RESPONSE_INVESTIGATE);
    run_until_state(&s, guard, "return", 6);
    run_for(&s, 3.8);
    assert_true(key_of(&s, guard, "is_wary").is_true);
    run_for(&s, 0.4);
    assert_false(key_of(&s, guard, "is_wary").is_true);
    close_scene(&s);
}

TEST(a_call_sends_allies_to_look_where_the_caller_last_saw_its_target)
{
    scene s =
        open_scene((scene_def){.yaml = "types: {crier: {extends: sentry, brain: cry}}\n"
                                       "brains: {cry: {sequence: [{wait: 2}, {call_out: {}}, {wait: forever}]}}"});
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    spawn(&s, "crier", 50, 50);
    foe_actor ally = spawn(&s, "guard", 70, 50);
    run_for(&s, 1);
    teleport(&s, hero, 5, 50);
    foe_notice_event notice = run_until(&s, FOE_EVENT_NOTICE, ally, 1.5).notice;
    assert_int_equal(notice.response, FOE_RESPONSE_INVESTIGATE);
    assert_near(notice.position.x, 40, 0);
    close_scene(&s);
}

TEST(a_boost_stretches_hearing_grace_and_memory)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    foe_boost_def def;
    foe_boost_def_init(&def, sizeof def);
    def.range = 1.5F;
    def.memory = 2;
    assert_ok(foe_actor_boost_senses(s.world, agent, &def));
    make_noise(&s, 0, 72, 50);
    run_until(&s, FOE_EVENT_NOTICE, agent, 0.1);

    foe_actor hero = spawn(&s, "dummy", 40, 50);
    run_for(&s, 1);
    teleport(&s, hero, 99, 99);
    double lost_at = now(&s);
    assert_near(run_until(&s, FOE_EVENT_TARGET, agent, 11).time - lost_at, 2 * 5, 0.11);
    assert_near(run_until(&s, FOE_EVENT_AWARENESS, agent, 31).time - lost_at, 2 * (5 + 15), 0.11);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_warden_hears_a_walk_to_10_m_a_sprint_to_25_and_a_crouched_step_to_one_and_a_quarter),
        cmocka_unit_test(footsteps_fall_by_distance_and_not_in_a_teleport_or_in_the_air),
        cmocka_unit_test(an_impact_is_as_loud_as_it_is_fast),
        cmocka_unit_test(a_second_noise_moves_a_search_and_starts_its_time_again_and_detection_ends_it),
        cmocka_unit_test(one_who_cannot_get_to_a_noise_searches_from_as_near_as_it_can),
        cmocka_unit_test(allies_within_ten_metres_notice_an_attack_unless_a_wall_is_between),
        cmocka_unit_test(damage_is_ignored_investigated_or_engaged),
        cmocka_unit_test(an_allys_body_is_investigated_once),
        cmocka_unit_test(a_call_reaches_allies_in_range_and_does_not_chain),
        cmocka_unit_test(a_sense_of_its_own_is_a_condition_on_each_foe_in_range),
        cmocka_unit_test(an_arena_widens_senses_and_lengthens_memory_for_those_inside),
        cmocka_unit_test(a_boost_lasts_for_its_time),
        cmocka_unit_test(one_who_ignores_calls_is_not_kept_on_the_trail_by_them),
        cmocka_unit_test(a_listener_can_hear_through_walls_but_not_beyond_a_noises_range_and_zero_is_silent),
        cmocka_unit_test(a_boost_can_last_for_as_long_as_another_actor_lives),
        cmocka_unit_test(a_crouched_stride_is_1_1_m),
        cmocka_unit_test(a_foes_noise_is_only_investigated_and_the_search_leaves_the_listener_wary_for_a_time),
        cmocka_unit_test(a_call_sends_allies_to_look_where_the_caller_last_saw_its_target),
        cmocka_unit_test(a_boost_stretches_hearing_grace_and_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
