// Agents who are far from every player. A cultist's widest sense is 30 m: it is drowsy past 35, wakes at 50, and sleeps
// at 60.
#include "world/scene.h"

static void remove_the_level(foe_world_def* def)
{
    def->level = NULL;
}

static scene open_plain(const char* yaml)
{
    return open_scene((scene_def){yaml, .adjust = remove_the_level});
}

static bool sleeps(const scene* s, foe_actor agent)
{
    return info(s, agent).is_hibernating;
}

TEST(a_far_agent_does_not_think_sense_or_move_and_says_why)
{
    scene s = open_plain(NULL);
    spawn(&s, "dummy", 0, 0);
    foe_actor agent = spawn(&s, "melee_cultist", 200, 0);
    assert_ok(foe_actor_pause(s.world, agent, foe_name_of("cutscene")));
    foe_actor other = spawn(&s, "melee_cultist", 200, 10);
    step(&s);
    make_noise(&s, 0, 200, 5);
    run_for(&s, 20);
    assert_near(distance_to(&s, other, 200, 10), 0, 0);
    assert_named(info(&s, other).paused_by, "hibernation");
    assert_int_equal(count_events(&s, FOE_EVENT_NOTICE, 0) + count_events(&s, FOE_EVENT_STATE, 0), 0);

    foe_name locks[4];
    assert_int_equal(foe_actor_locks(s.world, agent, locks, 4), 2);
    assert_named(locks[1], "hibernation");
    assert_ok(foe_actor_wake(s.world, agent, 5));
    run_for(&s, 4.9);
    assert_int_equal(foe_actor_locks(s.world, agent, locks, 4), 1);
    assert_named(locks[0], "cutscene");
    run_for(&s, 0.3);
    assert_true(sleeps(&s, agent));
    close_scene(&s);
}

TEST(it_wakes_beyond_its_widest_sense_and_sleeps_farther_out_than_it_wakes)
{
    scene s = open_plain("types: {eagle: {extends: watcher, sight: {radius: 200, lose_radius: 200, half_angle: 1}}}");
    foe_actor hero = spawn(&s, "dummy", 300, 0);
    foe_actor agents[] = {spawn(&s, "eagle", 0, 2), spawn(&s, "watcher", 0, 0)};
    step(&s);
    order_to(&s, hero, 40, 0, 10);
    for (int i = 0; i < 2; i++) {
        assert_false(run_until(&s, FOE_EVENT_HIBERNATION, agents[i], 30).hibernation.is_hibernating);
        assert_between(distance_between(&s, hero, agents[i]), i == 0 ? 212 : 47, i == 0 ? 215 : 50);
    }
    order_to(&s, hero, 300, 0, 3);
    assert_true(run_until(&s, FOE_EVENT_HIBERNATION, agents[1], 30).hibernation.is_hibernating);
    assert_between(distance_between(&s, hero, agents[1]), 60, 60.5);
    close_scene(&s);
}

TEST(a_player_who_teleports_in_is_detected_as_fast_as_by_one_who_was_awake)
{
    for (int round = 0; round < 2; round++) {
        float from = round == 0 ? 45 : 450;
        scene s = open_plain(NULL);
        foe_actor hero = spawn(&s, "dummy", from, 0);
        foe_actor guard = spawn(&s, "guard", 0, 0);
        run_for(&s, 5);
        assert_true(from > 100 ? sleeps(&s, guard) : info(&s, guard).is_drowsy);
        teleport(&s, hero, -10, 0);
        assert_between(run_until(&s, FOE_EVENT_TARGET, guard, 2).time - 5, 0.75, 0.85);
        close_scene(&s);
    }
}

static bool count_think(void* thinks, foe_node_call* call)
{
    ((int*)thinks)[call->user_data]++;
    return true;
}

TEST(between_its_senses_and_its_wake_distance_it_thinks_a_fifth_as_often)
{
    int thinks[3] = {0};
    foe_node_def counter = {sizeof counter, FOE_NODE_CONDITION, "count", .context = thinks, .test = count_think};
    scene s = open_scene((scene_def){"brains: {watch: {if: count, abort: self, wait: forever}}\ntypes: {vigilant: "
                                     "{extends: watcher, hibernation: {enabled: false}}}",
                                     .nodes = &counter, .node_count = 1});
    spawn(&s, "dummy", 90, 50);
    assert_ok(foe_actor_attach(s.world, spawn(&s, "watcher", 57, 50), 0, false));
    assert_ok(foe_actor_attach(s.world, spawn(&s, "watcher", 50, 50), 1, false));
    assert_ok(foe_actor_attach(s.world, spawn(&s, "vigilant", 5, 50), 2, false));
    run_for(&s, 10);
    assert_in_range(thinks[0], 99, 101);
    assert_in_range(thinks[1], 19, 21);
    assert_in_range(thinks[2], 99, 101);
    close_scene(&s);
}

TEST(damage_an_alert_an_order_and_an_allys_call_wake_it)
{
    scene s = open_plain("types: {crier: {extends: watcher, call_out: {range: 80, rallies: true}}}");
    foe_actor hero = spawn(&s, "dummy", 0, 0);
    foe_actor agents[] = {spawn(&s, "sentry", 200, 0), spawn(&s, "sentry", 200, 30), spawn(&s, "sentry", 200, 60),
                          spawn(&s, "sentry", 85, 0)};
    run_for(&s, 1);
    hurt(&s, agents[0], hero, 1);
    assert_ok(foe_actor_alert(s.world, agents[1], FOE_RESPONSE_INVESTIGATE, 0, (foe_vec3){220, 0, 30}));
    order_to(&s, agents[2], 300, 60, 1);
    spawn(&s, "crier", 10, 0);
    run_for(&s, 4);
    const char* const states[] = {"combat.chase", "investigate", "defend", "investigate"};
    for (int i = 0; i < 4; i++) {
        assert_false(sleeps(&s, agents[i]));
        assert_named(info(&s, agents[i]).state, states[i]);
    }
    close_scene(&s);
}

TEST(an_arrow_finds_a_sleeper)
{
    scene s = open_plain("abilities: {bow: {effects: [{projectile: {damage: 20, speed: 80, range: 300}}]}}");
    foe_actor hero = spawn(&s, "dummy", 200, 0);
    foe_actor agent = spawn(&s, "sentry", 0, 0);
    run_for(&s, 1);
    assert_ok(foe_ability_start(s.world, hero, foe_name_of("bow"), agent, NULL));
    run_until(&s, FOE_EVENT_DAMAGE, agent, 4);
    close_scene(&s);
}

TEST(nobody_sleeps_in_a_fight_or_in_a_world_with_no_players)
{
    scene s = open_plain("types: {civilian: {health: 1000000, speed: {sprint: 0.1}}}");
    foe_actor ghoul = spawn(&s, "ghoul", 205, 0);
    foe_actor victim = spawn(&s, "civilian", 200, 0);
    foe_actor idler = spawn(&s, "sentry", 400, 0);
    run_for(&s, 1);
    assert_false(sleeps(&s, idler) || info(&s, idler).is_drowsy);
    spawn(&s, "dummy", 0, 0);
    run_for(&s, 20);
    assert_true(sleeps(&s, idler));
    assert_int_equal(count_events(&s, FOE_EVENT_HIBERNATION, ghoul) + count_events(&s, FOE_EVENT_HIBERNATION, victim),
                     0);
    close_scene(&s);
}

TEST(any_one_player_keeps_an_agent_awake)
{
    scene s = open_plain(NULL);
    for (int i = 0; i < 3; i++) {
        spawn(&s, "dummy", 300 * (float)i, 0);
        spawn(&s, "watcher", 300 * (float)i + 40, 0);
    }
    run_for(&s, 5);
    assert_int_equal(count_events(&s, FOE_EVENT_HIBERNATION, 0), 0);
    close_scene(&s);
}

TEST(falling_asleep_returns_its_tokens_and_its_timers_run_on)
{
    scene s = open_plain(NULL);
    foe_actor hero = spawn(&s, "dummy", 0, 0);
    foe_actor agent = spawn(&s, "watcher", 200, 0);
    assert_true(claim_tokens(s.world, agent, hero, &(foe_token_cost){foe_name_of("melee"), 1}, 1));
    assert_ok(foe_actor_add_tag(s.world, agent, "blessed", 3));
    run_for(&s, 2.9);
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    assert_true(foe_actor_has_tag(s.world, agent, foe_name_of("blessed")));
    run_for(&s, 0.2);
    assert_true(sleeps(&s, agent));
    assert_false(foe_actor_has_tag(s.world, agent, foe_name_of("blessed")));
    close_scene(&s);
}

TEST(a_refused_call_or_an_unchanged_pose_leaves_it_asleep_and_wider_senses_do_not)
{
    scene s = open_plain(NULL);
    foe_actor hero = spawn(&s, "dummy", 0, 0);
    foe_actor agent = spawn(&s, "watcher", 90, 0);
    foe_actor moved = spawn(&s, "watcher", 190, 0);
    run_for(&s, 1);
    uint64_t hash = foe_world_hash(s.world);
    assert_int_equal(foe_actor_revive(s.world, agent, NULL), FOE_REFUSED);
    assert_int_equal(foe_world_hash(s.world), hash);
    crouch(&s, agent, false);
    assert_true(sleeps(&s, agent));

    teleport(&s, moved, 10, 5);
    foe_volume_def tower = volume_at(90, 0, 2);
    tower.sense_range = 5;
    assert_ok(foe_volume_create(s.world, &tower, NULL));
    run_for(&s, 0.2);
    assert_int_equal(info(&s, agent).target, hero);
    assert_int_equal(info(&s, moved).target, hero);
    close_scene(&s);
}

TEST(whoever_is_near_a_roaming_player_is_awake_in_a_copy_too)
{
    scene s = open_plain(NULL);
    foe_actor hero = spawn(&s, "dummy", 0, 0);
    assert_ok(foe_actor_set_visibility(s.world, hero, 0));
    foe_actor agents[300];
    for (int i = 0; i < 300; i++)
        agents[i] = spawn(&s, "deer", (float)(i * 97 % 500) - 250, (float)(i * 61 % 470) - 235);
    foe_world* first = s.world;
    foe_world* second = NULL;
    assert_ok(foe_world_create(&s.def, &second, NULL));

    for (int leg = 0; leg < 24; leg++) {
        order_to(&s, hero, (float)(leg * 137 % 400) - 200, (float)(leg * 251 % 400) - 200, 30);
        run_for(&s, 2);
        foe_world* other = s.world == first ? second : first;
        assert_ok(foe_world_copy(other, s.world));
        s.world = other;
        assert_ok(foe_actor_despawn(s.world, agents[leg]));
        agents[leg] = spawn(&s, "deer", (float)leg * 10, 100);
        run_for(&s, 1);
        int asleep = 0;
        for (int i = 0; i < 300; i++) {
            asleep += sleeps(&s, agents[i]);
            if (distance_between(&s, hero, agents[i]) < 46) assert_false(sleeps(&s, agents[i]));
        }
        assert_in_range(asleep, 220, 300);
    }
    s.world = first;
    foe_world_destroy(second);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_far_agent_does_not_think_sense_or_move_and_says_why),
        cmocka_unit_test(it_wakes_beyond_its_widest_sense_and_sleeps_farther_out_than_it_wakes),
        cmocka_unit_test(a_player_who_teleports_in_is_detected_as_fast_as_by_one_who_was_awake),
        cmocka_unit_test(between_its_senses_and_its_wake_distance_it_thinks_a_fifth_as_often),
        cmocka_unit_test(damage_an_alert_an_order_and_an_allys_call_wake_it),
        cmocka_unit_test(an_arrow_finds_a_sleeper),
        cmocka_unit_test(nobody_sleeps_in_a_fight_or_in_a_world_with_no_players),
        cmocka_unit_test(any_one_player_keeps_an_agent_awake),
        cmocka_unit_test(falling_asleep_returns_its_tokens_and_its_timers_run_on),
        cmocka_unit_test(a_refused_call_or_an_unchanged_pose_leaves_it_asleep_and_wider_senses_do_not),
        cmocka_unit_test(whoever_is_near_a_roaming_player_is_awake_in_a_copy_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
