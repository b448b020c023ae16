#include "world/scene.h"

static const char brawler[] = "types: {brawler: {extends: watcher, targeting: {players_only: false}},\n"
                              "        villager: {brain: none, faction: civilians},\n"
                              "        crate: {extends: villager, health: 0}}";

TEST(attitudes_need_not_be_symmetric_and_can_change_while_running)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor player = spawn(&s, "dummy", 45, 50);
    run_for(&s, 0.2);
    assert_int_equal(info(&s, guard).target, player);

    assert_ok(foe_faction_set_attitude(s.world, foe_name_of("enemies"), foe_name_of("players"), FOE_ATTITUDE_NEUTRAL));
    assert_int_equal(foe_actor_attitude(s.world, guard, player), FOE_ATTITUDE_NEUTRAL);
    assert_int_equal(foe_actor_attitude(s.world, player, guard), FOE_ATTITUDE_HOSTILE);
    assert_named(run_until(&s, FOE_EVENT_TARGET, guard, 0.2).target.reason, "no longer a foe");

    foe_actor civilian = spawn(&s, "civilian", 10, 10);
    assert_ok(
        foe_faction_set_attitude(s.world, foe_name_of("civilians"), foe_name_of("players"), FOE_ATTITUDE_HOSTILE));
    assert_int_equal(foe_actor_attitude(s.world, civilian, player), FOE_ATTITUDE_HOSTILE);
    assert_int_equal(foe_actor_attitude(s.world, player, civilian), FOE_ATTITUDE_FRIENDLY);
    close_scene(&s);
}

TEST(a_free_for_all_actor_fights_its_own_faction_but_not_one_that_it_excludes)
{
    scene s = open_scene((scene_def){.yaml = brawler});
    foe_actor rogue = spawn(&s, "brawler", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 47, 50);
    foe_actor comrade = spawn(&s, "post", 42, 51);
    assert_ok(foe_actor_set_free_for_all(s.world, rogue, true));
    assert_ok(foe_actor_exclude_faction(s.world, rogue, foe_name_of("players"), true));
    run_for(&s, 2);
    assert_int_equal(info(&s, rogue).target, comrade);
    assert_int_equal(foe_actor_attitude(s.world, comrade, rogue), FOE_ATTITUDE_HOSTILE);

    assert_ok(foe_actor_exclude_faction(s.world, rogue, foe_name_of("players"), false));
    run_for(&s, 2);
    assert_int_equal(info(&s, rogue).target, hero);
    close_scene(&s);
}

TEST(a_candidate_is_hostile_alive_upright_and_has_health)
{
    scene s = open_scene((scene_def){.yaml = brawler});
    foe_actor guard = spawn(&s, "brawler", 50, 50);
    foe_actor players_only = spawn(&s, "watcher", 50, 52);
    spawn(&s, "post", 48, 50);
    spawn(&s, "crate", 47, 50);
    assert_ok(foe_actor_kill(s.world, spawn(&s, "dummy", 46, 50)));
    foe_pose downed = pose(&s, spawn(&s, "dummy", 45, 50));
    downed.flags = FOE_POSE_DOWNED;
    assert_ok(foe_world_write_poses(s.world, &downed, 1));
    foe_actor villager = spawn(&s, "villager", 40, 50);
    run_for(&s, 1);
    assert_int_equal(info(&s, guard).target, villager);
    assert_int_equal(info(&s, players_only).target, 0);
    close_scene(&s);
}

TEST(a_clearly_nearer_foe_takes_over_and_a_slightly_nearer_one_does_not)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor first = spawn(&s, "dummy", 40, 50);
    run_for(&s, 0.2);
    foe_actor second = spawn(&s, "dummy", 42, 51);
    run_for(&s, 3);
    assert_int_equal(info(&s, guard).target, first);
    teleport(&s, second, 48, 51);
    run_for(&s, 0.2);
    assert_int_equal(info(&s, guard).target, second);
    close_scene(&s);
}

TEST(a_target_that_dies_goes_down_or_is_removed_is_dropped_at_once)
{
    static const char* const reasons[] = {"target died", "target downed", "target removed"};
    for (int way = 0; way < 3; way++) {
        scene s = open_scene((scene_def){0});
        foe_actor guard = spawn(&s, "sentry", 50, 50);
        foe_actor hero = spawn(&s, "dummy", 40, 50);
        run_for(&s, 0.5);
        foe_pose downed = pose(&s, hero);
        downed.flags = FOE_POSE_DOWNED;
        if (way == 0) assert_ok(foe_actor_kill(s.world, hero));
        if (way == 1) assert_ok(foe_world_write_poses(s.world, &downed, 1));
        if (way == 2) assert_ok(foe_actor_despawn(s.world, hero));
        assert_int_equal(info(&s, guard).target, 0);
        step(&s);
        assert_named(last_event(&s, FOE_EVENT_TARGET, guard).target.reason, reasons[way]);
        assert_named(info(&s, guard).state, "search");
        close_scene(&s);
    }
}

TEST(on_losing_one_target_it_takes_another_in_sight)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "sentry", 50, 50);
    foe_actor first = spawn(&s, "dummy", 45, 50);
    foe_actor second = spawn(&s, "dummy", 36, 50);
    run_for(&s, 0.5);
    assert_ok(foe_actor_kill(s.world, first));
    step(&s);
    assert_int_equal(info(&s, guard).target, second);
    close_scene(&s);
}

TEST(a_target_out_of_reach_loses_to_one_within_reach_for_good)
{
    scene s = open_scene((scene_def){BOXES({{45, 0, 49}, {47, 3, 51}})});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor perched = spawn_at(&s, "dummy", (foe_vec3){46.5F, 3, 50}, (foe_vec3){1, 0, 0});
    foe_actor distant = spawn(&s, "dummy", 38, 62);
    assert_int_equal(run_until(&s, FOE_EVENT_TARGET, guard, 1).target.target, perched);
    foe_event switched = run_until(&s, FOE_EVENT_TARGET, guard, 6);
    assert_near(switched.time, 5.1, 0.2);
    assert_int_equal(switched.target.target, distant);
    run_for(&s, 20);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, guard), 2);
    close_scene(&s);
}

TEST(a_revived_actor_and_a_newcomer_in_its_slot_are_strangers)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "sentry", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, guard, 3);
    assert_ok(foe_actor_kill(s.world, hero));
    teleport(&s, hero, 99, 99);
    assert_ok(foe_actor_revive(s.world, hero, NULL));
    assert_int_equal(foe_actor_awareness(s.world, guard, hero, NULL), FOE_AWARENESS_UNKNOWN);

    assert_ok(foe_actor_despawn(s.world, hero));
    foe_actor newcomer = spawn(&s, "dummy", 99, 99);
    assert_int_not_equal(newcomer, hero);
    assert_int_equal(foe_actor_kill(s.world, hero), FOE_STALE_ID);
    run_for(&s, 3);
    assert_int_equal(info(&s, guard).target, 0);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, guard), 1);
    close_scene(&s);
}

TEST(wildlife_is_prey_to_enemies_and_flees_from_players)
{
    scene s = open_scene((scene_def){0});
    foe_actor deer = spawn(&s, "deer", 50, 50);
    assert_int_equal(foe_actor_attitude(s.world, spawn(&s, "post", 5, 5), deer), FOE_ATTITUDE_HOSTILE);
    foe_actor hero = spawn(&s, "dummy", 44, 50);
    run_until_state(&s, deer, "scared", 1);
    run_for(&s, 3);
    assert_between(distance_between(&s, deer, hero), 18, 30);
    close_scene(&s);
}

TEST(one_who_hunts_only_players_leaves_their_companions_alone_even_when_struck)
{
    scene s = open_scene((scene_def){.yaml = "types: {squire: {brain: none, faction: players}}"});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    spawn(&s, "dummy", 85, 50);
    foe_actor squire = spawn(&s, "squire", 47, 50);
    run_for(&s, 1);
    hurt(&s, guard, squire, 5);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, guard), 0);
    close_scene(&s);
}

TEST(a_new_target_is_held_for_a_moment_and_a_switch_moves_the_agent_between_lists_of_hunters)
{
    scene s = open_scene((scene_def){0});
    foe_actor guard = spawn(&s, "watcher", 50, 50);
    foe_actor first = spawn(&s, "dummy", 33, 50);
    double chosen_at = run_until(&s, FOE_EVENT_TARGET, guard, 0.2).time;
    foe_actor second = spawn(&s, "dummy", 48, 51);
    assert_int_equal(foe_actor_hunters(s.world, first, NULL, 0), 1);
    assert_between(run_until(&s, FOE_EVENT_TARGET, guard, 2).time - chosen_at, 0.5, 2);

    foe_actor hunter = 0;
    assert_int_equal(foe_actor_hunters(s.world, first, NULL, 0), 0);
    assert_int_equal(foe_actor_hunters(s.world, second, &hunter, 1), 1);
    assert_int_equal(hunter, guard);
    close_scene(&s);
}

TEST(a_blow_hurts_another_faction_only_once_it_is_no_longer_a_friend)
{
    scene s = open_scene((scene_def){.yaml = brawler});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor villager = spawn(&s, "villager", 48.5F, 50);
    for (int is_neutral = 0; is_neutral < 2; is_neutral++) {
        assert_ok(foe_ability_start(s.world, hero, foe_name_of("sword"), villager, NULL));
        run_for(&s, 1);
        assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, villager), is_neutral);
        assert_ok(
            foe_faction_set_attitude(s.world, foe_name_of("players"), foe_name_of("civilians"), FOE_ATTITUDE_NEUTRAL));
    }
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attitudes_need_not_be_symmetric_and_can_change_while_running),
        cmocka_unit_test(a_free_for_all_actor_fights_its_own_faction_but_not_one_that_it_excludes),
        cmocka_unit_test(a_candidate_is_hostile_alive_upright_and_has_health),
        cmocka_unit_test(a_clearly_nearer_foe_takes_over_and_a_slightly_nearer_one_does_not),
        cmocka_unit_test(a_target_that_dies_goes_down_or_is_removed_is_dropped_at_once),
        cmocka_unit_test(on_losing_one_target_it_takes_another_in_sight),
        cmocka_unit_test(a_target_out_of_reach_loses_to_one_within_reach_for_good),
        cmocka_unit_test(a_revived_actor_and_a_newcomer_in_its_slot_are_strangers),
        cmocka_unit_test(wildlife_is_prey_to_enemies_and_flees_from_players),
        cmocka_unit_test(one_who_hunts_only_players_leaves_their_companions_alone_even_when_struck),
        cmocka_unit_test(a_new_target_is_held_for_a_moment_and_a_switch_moves_the_agent_between_lists_of_hunters),
        cmocka_unit_test(a_blow_hurts_another_faction_only_once_it_is_no_longer_a_friend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
