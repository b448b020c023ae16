#include "world/scene.h"

TEST(death_happens_once_and_its_event_comes_last)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, cultist, 3);
    clear_log(&s);
    hurt(&s, cultist, hero, 500);
    hurt(&s, cultist, hero, 500);
    assert_ok(foe_actor_kill(s.world, cultist));
    foe_vec3 fell = pose(&s, cultist).position;
    run_for(&s, 5);

    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, cultist), 1);
    assert_near(last_event(&s, FOE_EVENT_DAMAGE, cultist).damage.amount, 100, 0);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, cultist), 1);
    int last = s.log_count - 1;
    while (s.log[last].actor != cultist) last--;
    assert_int_equal(s.log[last].kind, FOE_EVENT_DEATH);
    assert_int_equal(s.log[last].death.killer, hero);
    assert_named(info(&s, cultist).state, "dead");
    assert_int_equal(info(&s, cultist).target, 0);
    assert_near(distance_to(&s, cultist, fell.x, fell.z), 0, 0);
    assert_int_equal(foe_ability_start(s.world, cultist, foe_name_of("attack"), hero, NULL), FOE_REFUSED);
    close_scene(&s);
}

TEST(the_dead_neither_see_nor_hear)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    assert_ok(foe_actor_kill(s.world, agent));
    step(&s);
    clear_log(&s);
    foe_actor hero = spawn(&s, "dummy", 46, 50);
    make_noise(&s, hero, 46, 50);
    run_for(&s, 1);
    assert_int_equal(awareness_of(&s, agent, hero), FOE_AWARENESS_UNKNOWN);
    assert_int_equal(count_events(&s, FOE_EVENT_NOTICE, agent), 0);
    close_scene(&s);
}

TEST(two_who_strike_each_other_dead_both_die)
{
    scene s = open_scene(
        (scene_def){.yaml = "types: {glass: {extends: player, health: 1}, foe: {extends: glass, faction: enemies}}"});
    foe_actor one = spawn(&s, "glass", 51.5F, 50);
    foe_actor other = spawn_at(&s, "foe", (foe_vec3){50, 0, 50}, (foe_vec3){1, 0, 0});
    assert_ok(foe_ability_start(s.world, one, foe_name_of("sword"), other, NULL));
    assert_ok(foe_ability_start(s.world, other, foe_name_of("sword"), one, NULL));
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, 0), 2);
    close_scene(&s);
}

TEST(the_revived_fight_again_with_full_health)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "dummy", 48, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    assert_int_equal(foe_actor_revive(s.world, cultist, NULL), FOE_REFUSED);
    run_for(&s, 1);
    assert_ok(foe_actor_kill(s.world, cultist));
    run_for(&s, 1);
    assert_ok(foe_actor_set_time_scale(s.world, cultist, 0));
    assert_ok(foe_actor_revive(s.world, cultist, NULL));
    assert_near(info(&s, cultist).health, 100, 0);
    run_until(&s, FOE_EVENT_ABILITY_START, cultist, 2);
    close_scene(&s);
}

TEST(a_stun_overrides_the_brain_which_then_resumes)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "dummy", 31, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 0.5);
    assert_named(info(&s, cultist).state, "combat.chase");
    assert_ok(foe_actor_stun(s.world, cultist, 2));
    assert_ok(foe_actor_stun(s.world, cultist, 0.1F));
    assert_near(intent(&s, cultist).velocity.x, 0, 0);
    foe_vec3 stopped = pose(&s, cultist).position;
    run_for(&s, 1.95);
    assert_named(info(&s, cultist).state, "reaction.stunned");
    assert_near(distance_to(&s, cultist, stopped.x, stopped.z), 0, 0);

    foe_event resumed = run_until(&s, FOE_EVENT_STATE, cultist, 0.1);
    assert_named(resumed.state.to, "combat.chase");
    assert_near(resumed.time, 2.5, 1e-6);
    close_scene(&s);
}

TEST(each_change_of_state_follows_on_from_the_last_and_has_a_reason)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "player", 35, 50);
    foe_actor cultist = spawn(&s, "melee_cultist", 50, 50);
    run_until(&s, FOE_EVENT_DEATH, hero, 60);
    run_until_state(&s, cultist, "patrol", 15);

    foe_name state = foe_name_of("passive");
    for (int i = 0; i < s.log_count; i++) {
        if (s.log[i].kind != FOE_EVENT_STATE || s.log[i].actor != cultist) continue;
        assert_int_equal(s.log[i].state.from, state);
        assert_int_not_equal(s.log[i].state.to, state);
        assert_non_null(foe_catalogue_text(s.catalogue, s.log[i].state.reason));
        state = s.log[i].state.to;
    }
    assert_between(count_events(&s, FOE_EVENT_STATE, cultist), 30, 40);
    close_scene(&s);
}

TEST(tags_match_their_ancestors_and_timed_ones_run_on_the_actors_clock)
{
    scene s = open_scene((scene_def){.yaml = "types: {post: {tags: [class.undead]}}"});
    foe_actor actor = spawn(&s, "post", 50, 50);
    assert_ok(foe_actor_add_tag(s.world, actor, "weapon.ranged.long", 0));
    assert_ok(foe_actor_add_tag(s.world, actor, "burning", 1));
    assert_int_equal(foe_actor_add_tag(s.world, actor, "a..b", 0), FOE_INVALID_ARGUMENT);
    assert_true(foe_actor_has_tag(s.world, actor, foe_name_of("weapon.ranged")));
    assert_true(foe_actor_has_tag(s.world, actor, foe_name_of("class")));
    assert_false(foe_actor_has_tag(s.world, actor, foe_name_of("ranged")));

    assert_ok(foe_actor_set_time_scale(s.world, actor, 0.5F));
    run_for(&s, 1.9);
    assert_true(foe_actor_has_tag(s.world, actor, foe_name_of("burning")));
    run_for(&s, 0.2);
    assert_false(foe_actor_has_tag(s.world, actor, foe_name_of("burning")));
    assert_ok(foe_actor_remove_tag(s.world, actor, foe_name_of("weapon")));
    assert_false(foe_actor_has_tag(s.world, actor, foe_name_of("weapon.ranged.long")));
    close_scene(&s);
}

TEST(a_full_set_of_tags_gives_up_the_timed_one_nearest_its_end)
{
    scene s = open_scene((scene_def){0});
    foe_actor actor = spawn(&s, "post", 50, 50);
    for (char name[] = "a"; name[0] < 'g'; name[0]++) assert_ok(foe_actor_add_tag(s.world, actor, name, 0));
    assert_ok(foe_actor_add_tag(s.world, actor, "long", 9));
    assert_ok(foe_actor_add_tag(s.world, actor, "short", 2));
    assert_ok(foe_actor_add_tag(s.world, actor, "x", 0));
    assert_false(foe_actor_has_tag(s.world, actor, foe_name_of("short")));
    assert_true(foe_actor_has_tag(s.world, actor, foe_name_of("long")));
    assert_ok(foe_actor_add_tag(s.world, actor, "y", 0));
    assert_int_equal(foe_actor_add_tag(s.world, actor, "z", 0), FOE_FULL);
    close_scene(&s);
}

TEST(a_downed_agent_does_nothing_until_it_is_up_again)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "dummy", 31, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 0.5);
    foe_pose at = pose(&s, cultist);
    at.flags = FOE_POSE_DOWNED;
    assert_ok(foe_world_write_poses(s.world, &at, 1));
    assert_ok(foe_actor_stun(s.world, cultist, 0.5F));
    run_for(&s, 2);
    assert_named(info(&s, cultist).state, "reaction.downed");
    assert_near(distance_to(&s, cultist, at.position.x, at.position.z), 0, 0);
    at.flags = 0;
    assert_ok(foe_world_write_poses(s.world, &at, 1));
    run_until_state(&s, cultist, "combat.chase", 0.04);
    close_scene(&s);
}

TEST(what_the_game_gave_an_actor_outlasts_its_revival_and_its_tags_and_time_scale_do_not)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    set_number(&s, agent, "sight.radius", 7);
    assert_ok(foe_actor_pause(s.world, agent, foe_name_of("cutscene")));
    assert_ok(foe_actor_add_tag(s.world, agent, "burning", 0));
    assert_ok(foe_actor_set_time_scale(s.world, agent, 0));
    assert_ok(foe_actor_kill(s.world, agent));
    assert_ok(foe_actor_revive(s.world, agent, NULL));
    assert_near(info(&s, agent).sight_radius, 7, 0);
    assert_named(info(&s, agent).paused_by, "cutscene");
    assert_false(foe_actor_has_tag(s.world, agent, foe_name_of("burning")));
    assert_near(info(&s, agent).time_scale, 1, 0);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(death_happens_once_and_its_event_comes_last),
        cmocka_unit_test(the_dead_neither_see_nor_hear),
        cmocka_unit_test(two_who_strike_each_other_dead_both_die),
        cmocka_unit_test(the_revived_fight_again_with_full_health),
        cmocka_unit_test(a_stun_overrides_the_brain_which_then_resumes),
        cmocka_unit_test(each_change_of_state_follows_on_from_the_last_and_has_a_reason),
        cmocka_unit_test(tags_match_their_ancestors_and_timed_ones_run_on_the_actors_clock),
        cmocka_unit_test(a_full_set_of_tags_gives_up_the_timed_one_nearest_its_end),
        cmocka_unit_test(a_downed_agent_does_nothing_until_it_is_up_again),
        cmocka_unit_test(what_the_game_gave_an_actor_outlasts_its_revival_and_its_tags_and_time_scale_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
