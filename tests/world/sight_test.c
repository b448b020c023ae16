#include "world/tactics.h"

static bool sees(scene* s, foe_actor agent, foe_actor other)
{
    run_for(s, 0.2);
    return foe_actor_awareness(s->world, agent, other, NULL) == FOE_AWARENESS_DETECTED;
}

TEST(sight_acquires_within_one_radius_and_keeps_within_a_larger)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 29.8F, 50);
    assert_false(sees(&s, guard, hero));
    teleport(&s, hero, 30.2F, 50);
    assert_true(sees(&s, guard, hero));
    teleport(&s, hero, 20.2F, 50);
    assert_true(sees(&s, guard, hero));
    teleport(&s, hero, 19.8F, 50);
    assert_false(sees(&s, guard, hero));
    close_scene(&s);
}

TEST(the_cone_widens_with_a_target_and_narrows_once_it_is_forgotten)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 50.3F, 60);
    assert_false(sees(&s, guard, hero));
    teleport(&s, hero, 49.7F, 60);
    assert_true(sees(&s, guard, hero));
    teleport(&s, hero, 60, 50);
    assert_true(sees(&s, guard, hero));

    teleport(&s, hero, 99, 99);
    run_for(&s, 8);
    assert_int_equal(info(&s, guard).target, 0);
    assert_near(info(&s, guard).sight_half_angle, 180, 0);
    run_for(&s, 13);
    assert_int_equal(last_event(&s, FOE_EVENT_AWARENESS, guard).awareness.to, FOE_AWARENESS_FORGOTTEN);
    teleport(&s, hero, 60, 50);
    assert_false(sees(&s, guard, hero));
    close_scene(&s);
}

TEST(sight_runs_from_eye_to_eye_in_three_dimensions)
{
    scene s = open_scene((scene_def){BOXES({{41, 0, 45}, {41.5F, 1.3F, 55}}, {{33, 0, 58}, {37, 12, 62}})});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor behind_low_wall = spawn(&s, "dummy", 40, 50);
    foe_actor on_tower = spawn_at(&s, "dummy", (foe_vec3){36.5F, 12, 58.5F}, (foe_vec3){1, 0, 0});
    assert_true(sees(&s, guard, behind_low_wall));

    foe_pose crouched = pose(&s, behind_low_wall);
    crouched.flags = FOE_POSE_CROUCHED;
    assert_ok(foe_world_write_poses(s.world, &crouched, 1));
    assert_false(sees(&s, guard, behind_low_wall));

    // 15.95 m away over the ground and 12 m up is just within 20; a step back is not.
    assert_true(sees(&s, guard, on_tower));
    assert_false(sees(&s, spawn(&s, "watcher", 51, 49), on_tower));
    close_scene(&s);
}

TEST(a_wall_blocks_sight_unless_the_type_sees_through_walls)
{
    scene s = open_scene((scene_def){"types: {seer: {extends: watcher, sight: {through_walls: true}}}",
                                     BOXES({{45, 0, 40}, {46, 3, 60}})});
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    assert_false(sees(&s, spawn(&s, "watcher", 50, 50), hero));
    assert_true(sees(&s, spawn(&s, "seer", 50, 52), hero));
    close_scene(&s);
}

TEST(a_hidden_crowd_does_not_hide_someone_in_the_open)
{
    scene s = open_scene((scene_def){BOXES({{47, 0, 40}, {48, 3, 52}})});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    for (int i = 0; i < 30; i++) spawn(&s, "dummy", 45 - (float)(i % 5), 44 + (float)(i % 6));
    foe_actor exposed = spawn(&s, "dummy", 48, 68);
    assert_int_equal(run_until(&s, FOE_EVENT_TARGET, guard, 5).target.target, exposed);
    close_scene(&s);
}

TEST(an_agent_in_a_crowd_remembers_the_nearest_and_does_not_churn)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor players[16];
    for (int i = 0; i < 16; i++) players[i] = spawn(&s, "dummy", 32 + (float)i, 50);
    run_for(&s, 1);
    for (int i = 0; i < 16; i++) assert_int_equal(sees(&s, guard, players[i]), i >= 8);
    assert_int_equal(count_events(&s, FOE_EVENT_AWARENESS, guard), 8);
    close_scene(&s);
}

TEST(an_unseen_target_is_chased_to_where_it_was_last_seen)
{
    scene s = open_scene((scene_def){0});
    foe_actor hunter = spawn(&s, "sentry", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 32, 50);
    run_until(&s, FOE_EVENT_TARGET, hunter, 1);
    teleport(&s, hero, 95, 95);
    run_for(&s, 3.5);
    assert_near(info(&s, hunter).last_known_position.x, 32, 1e-4);
    assert_between(distance_to(&s, hunter, 32, 50), 0, 2);
    close_scene(&s);
}

TEST(where_an_unseen_player_goes_changes_nothing_for_the_pack)
{
    foe_vec3 ends[2][6];
    for (int run = 0; run < 2; run++) {
        scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
        foe_actor pack[6];
        for (int i = 0; i < 6; i++) pack[i] = spawn(&s, i < 4 ? "melee_cultist" : "ranged_cultist", 50, 50 + (float)i);
        foe_actor hero = spawn(&s, "dummy", 38, 52);
        run_for(&s, 4);
        teleport(&s, hero, run == 0 ? 30 : 60, 75);
        assert_ok(foe_actor_move_to(s.world, hero, (foe_vec3){run == 0 ? 90 : 5, 0, 80}, 2));
        run_for(&s, 20);
        for (int i = 0; i < 6; i++) ends[run][i] = pose(&s, pack[i]).position;
        close_scene(&s);
    }
    assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
}

TEST(the_target_is_kept_for_the_grace_and_seeing_it_again_cancels_that)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    run_for(&s, 1);
    teleport(&s, hero, 99, 99);
    run_for(&s, 4.5);
    teleport(&s, hero, 40, 50);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, guard), 1);

    double lost_at = now(&s);
    teleport(&s, hero, 99, 99);
    foe_event dropped = run_until(&s, FOE_EVENT_TARGET, guard, 6);
    assert_near(dropped.time - lost_at, 5, 0.11);
    assert_int_equal(dropped.target.target, 0);
    assert_named(dropped.target.reason, "lost sight");
    close_scene(&s);
}

TEST(a_searcher_sweeps_near_the_spot_until_its_time_is_up)
{
    scene s = open_scene((scene_def){.yaml = "types: {searcher: {extends: sentry, search: {time: 12, radius: 4}}}"});
    foe_actor hunter = spawn(&s, "searcher", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    run_for(&s, 0.2);
    teleport(&s, hero, 99, 99);
    run_until_state(&s, hunter, "search", 6);

    double started = now(&s);
    double walked = 0;
    for (; info(&s, hunter).state == foe_name_of("search"); step(&s)) {
        walked += (double)speed_of(&s, hunter) / s.rate;
        assert_between(distance_to(&s, hunter, 40, 50), 0, 4.1);
        assert_between(now(&s) - started, 0, 13);
    }
    assert_between(now(&s) - started, 12, 13);
    assert_between(walked, 4, 18);
    assert_int_equal(foe_actor_awareness(s.world, hunter, hero, NULL), FOE_AWARENESS_UNKNOWN);
    close_scene(&s);
}

TEST(a_mindless_agent_gives_up_at_the_spot)
{
    scene s =
        open_scene((scene_def){.yaml = "types: {husk: {extends: sentry, search: {time: 0}, sight: {grace: 0.5}}}"});
    foe_actor hunter = spawn(&s, "husk", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 32, 50);
    run_for(&s, 0.2);
    teleport(&s, hero, 99, 99);
    run_until_state(&s, hunter, "search", 1);
    run_until_state(&s, hunter, "passive", 4.5);
    assert_between(distance_to(&s, hunter, 32, 50), 0, 1.3);
    close_scene(&s);
}

TEST(an_ally_who_sees_the_target_keeps_the_others_on_its_trail)
{
    scene s = open_scene(
        (scene_def){"types: {caller: {extends: watcher, call_out: {range: 15}}}", BOXES({{45, 0, 52}, {46, 3, 90}})});
    spawn(&s, "caller", 42, 40);
    foe_actor near = spawn(&s, "watcher", 48, 53);
    foe_actor far = spawn(&s, "watcher", 48, 58);
    foe_actor hero = spawn(&s, "dummy", 47, 45);
    teleport(&s, hero, 40, 45);
    run_for(&s, 0.2);
    teleport(&s, hero, 47, 45);
    run_for(&s, 0.2);
    teleport(&s, hero, 40, 60);
    run_for(&s, 8);
    assert_int_equal(info(&s, near).target, hero);
    assert_near(info(&s, near).last_known_position.z, 60, 1e-4);
    assert_false(info(&s, near).is_target_visible);
    assert_int_equal(info(&s, far).target, 0);
    close_scene(&s);
}

static void make_tagged_noise(scene* s, float x, float z, const char* tag)
{
    foe_noise_def def;
    foe_noise_def_init(&def, sizeof def);
    def.position = (foe_vec3){x, 0, z};
    def.tag = tag;
    assert_ok(foe_world_make_noise(s->world, &def));
}

TEST(a_noise_in_range_is_investigated_and_then_searched)
{
    scene s = open_scene((scene_def){BOXES({{45, 0, 40}, {46, 3, 60}})});
    foe_actor guard = spawn(&s, "sentry", 50, 50);
    make_tagged_noise(&s, 65.5F, 50, "impact");
    make_tagged_noise(&s, 42, 50, "impact");
    make_tagged_noise(&s, 55, 50, "whisper");
    make_tagged_noise(&s, 55, 50, "whisper");
    run_for(&s, 0.5);
    assert_named(info(&s, guard).state, "passive");
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 1);

    make_tagged_noise(&s, 64.5F, 50, "impact.glass");
    run_until_state(&s, guard, "investigate", 0.1);
    run_until_state(&s, guard, "search", 10);
    assert_between(distance_to(&s, guard, 64.5F, 50), 0, 1.3);
    close_scene(&s);
}

TEST(a_cultist_struck_from_behind_turns_on_its_attacker)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "sentry", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 55, 50);
    run_for(&s, 1);
    hurt(&s, guard, hero, 1);
    step(&s);
    assert_int_equal(info(&s, guard).target, hero);
    close_scene(&s);
}

TEST(a_type_has_the_stock_body_and_its_own_name_for_display_unless_it_says_otherwise)
{
    foe_catalogue* catalogue = load_definitions(NULL);
    foe_type_info type;
    assert_ok(foe_catalogue_read_type(catalogue, foe_name_of("post"), &type, sizeof type));
    assert_near(type.radius, 0.4, 1e-6);
    assert_near(type.height, 1.8, 1e-6);
    assert_near(type.eye_height, 1.6, 1e-6);
    assert_near(type.step_height, 0.5, 1e-6);
    assert_string_equal(type.display_name, "post");
    assert_ok(foe_catalogue_read_type(catalogue, foe_name_of("melee_cultist"), &type, sizeof type));
    assert_string_equal(type.display_name, "Cultist");
    foe_catalogue_release(catalogue);
}

TEST(facing_aim_and_distance_keep_to_where_an_unseen_target_was_last_seen)
{
    scene s = open_scene((scene_def){.yaml = "types: {tower_archer: {combat: {attack_range: 5}}}"});
    foe_actor archer = spawn(&s, "tower_archer", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 43, 50);
    run_for(&s, 0.5);
    teleport(&s, hero, 50, 95);
    run_for(&s, 2);
    assert_near(pose(&s, archer).facing.x, -1, 1e-3);
    assert_near(key_of(&s, archer, "distance").number, 7, 1e-3);
    assert_near(key_of(&s, archer, "angle").number, 0, 0.1);

    assert_ok(foe_ability_start(s.world, archer, foe_name_of("cultist_shot"), hero, NULL));
    run_for(&s, 0.3);
    foe_ability_run_info shot;
    assert_ok(foe_ability_read_run(s.world, info(&s, archer).ability_run, &shot, sizeof shot));
    assert_near(shot.aim.x, 43, 1e-3);
    assert_near(shot.aim.z, 50, 1e-3);
    close_scene(&s);
}

TEST(a_searcher_looks_around_at_each_stop_and_goes_only_where_it_can_get)
{
    scene s = open_scene((scene_def){"types: {guard: {search: {time: 60}}}", BOXES({{0, 0, 55}, {100, 0.9F, 55.5F}})});
    foe_actor guard = spawn(&s, "guard", 50, 50);
    make_noise(&s, 0, 50, 54);
    run_until_state(&s, guard, "search", 5);
    int glancing_steps = 0;
    while (is_in_state(&s, guard, "search")) {
        glancing_steps += step_turns_on_the_spot(&s, guard);
        assert_in_range(info(&s, guard).move_status, 0, FOE_MOVE_ARRIVED);
    }
    assert_between(glancing_steps / s.rate, 5, 30);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_acquires_within_one_radius_and_keeps_within_a_larger),
        cmocka_unit_test(the_cone_widens_with_a_target_and_narrows_once_it_is_forgotten),
        cmocka_unit_test(sight_runs_from_eye_to_eye_in_three_dimensions),
        cmocka_unit_test(a_wall_blocks_sight_unless_the_type_sees_through_walls),
        cmocka_unit_test(a_hidden_crowd_does_not_hide_someone_in_the_open),
        cmocka_unit_test(an_agent_in_a_crowd_remembers_the_nearest_and_does_not_churn),
        cmocka_unit_test(an_unseen_target_is_chased_to_where_it_was_last_seen),
        cmocka_unit_test(where_an_unseen_player_goes_changes_nothing_for_the_pack),
        cmocka_unit_test(the_target_is_kept_for_the_grace_and_seeing_it_again_cancels_that),
        cmocka_unit_test(a_searcher_sweeps_near_the_spot_until_its_time_is_up),
        cmocka_unit_test(a_mindless_agent_gives_up_at_the_spot),
        cmocka_unit_test(an_ally_who_sees_the_target_keeps_the_others_on_its_trail),
        cmocka_unit_test(a_noise_in_range_is_investigated_and_then_searched),
        cmocka_unit_test(a_cultist_struck_from_behind_turns_on_its_attacker),
        cmocka_unit_test(a_type_has_the_stock_body_and_its_own_name_for_display_unless_it_says_otherwise),
        cmocka_unit_test(facing_aim_and_distance_keep_to_where_an_unseen_target_was_last_seen),
        cmocka_unit_test(a_searcher_looks_around_at_each_stop_and_goes_only_where_it_can_get),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
