// Each effect that an ability can be made of, but the plain sweep and shot.
#include "world/fighting.h"

#include <stdio.h>

TEST(a_volley_fans_out_over_time)
{
    scene s = open_scene((scene_def){
        .yaml = HERO_WITH("{active: 0.4, effects: [{projectile: {damage: 5, count: 3, fan: 60, every: 0.2}}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor victims[] = {spawn(&s, "post", 44.8F, 47), spawn(&s, "post", 44, 50), spawn(&s, "post", 44.8F, 53)};
    use(&s, hero, "act", victims[1]);
    double first = run_until(&s, FOE_EVENT_SHOT, hero, 1).time;
    assert_near(run_until(&s, FOE_EVENT_SHOT, hero, 1).time - first, 0.2, 0.034);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_SHOT, hero), 3);
    for (int i = 0; i < 3; i++) assert_near(damage_taken(&s, victims[i]), 5, 0);
    close_scene(&s);
}

TEST(a_shot_and_a_beam_slope_to_a_target_at_another_height)
{
    static const char* const types[] = {"archer", "beamer"};
    for (int i = 0; i < 2; i++) {
        scene s = open_scene((scene_def){.yaml = "types: {archer: {extends: tower_archer, body: {height: 6}},\n"
                                                 "        beamer: {extends: guard, body: {height: 6}}}"});
        foe_actor hero = spawn(&s, "dummy", 42, 50);
        spawn(&s, types[i], 50, 50);
        run_until(&s, FOE_EVENT_DAMAGE, hero, 8);
        close_scene(&s);
    }
}

TEST(a_lob_clears_a_wall_and_bursts_where_its_target_stood)
{
    scene s =
        open_scene((scene_def){.yaml = HERO_WITH("{effects: [{projectile: {damage: 9, speed: 8, lob: 5, burst: 2}}]}"),
                               BOXES({{44, 0, 40}, {45, 3, 60}})});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor victim = spawn(&s, "post", 38, 50);
    foe_actor beside = spawn(&s, "post", 38, 51.8F);
    foe_actor clear = spawn(&s, "post", 38, 54);
    use(&s, hero, "act", victim);
    assert_near(run_until(&s, FOE_EVENT_BURST, hero, 2).burst.position.x, 38, 1.2);
    assert_near(damage_taken(&s, victim), 9, 0);
    assert_near(damage_taken(&s, beside), 9, 0);
    assert_near(damage_taken(&s, clear), 0, 0);
    close_scene(&s);
}

TEST(a_delayed_burst_outlasts_its_maker_and_walls_shield_from_it)
{
    scene s =
        open_scene((scene_def){.yaml = HERO_WITH("{effects: [{burst: {damage: 30, radius: 4, delay: 1}, to: target}]}"),
                               BOXES({{40, 0, 51}, {48, 3, 51.5F}})});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor victim = spawn(&s, "post", 44, 50);
    foe_actor shielded = spawn(&s, "post", 44, 52.5F);
    foe_actor friend = spawn(&s, "player", 44, 48);
    use(&s, hero, "act", victim);
    run_for(&s, 0.5);
    foe_zone waiting;
    assert_int_equal(foe_world_zones(s.world, &waiting, 1), 1);
    assert_near(waiting.time_left, 0.5, 0.04);
    assert_ok(foe_actor_despawn(s.world, hero));
    run_for(&s, 1);
    assert_near(damage_taken(&s, victim), 30, 0);
    assert_near(damage_taken(&s, shielded) + damage_taken(&s, friend), 0, 0);
    assert_int_equal(foe_world_zones(s.world, NULL, 0), 0);
    close_scene(&s);
}

TEST(a_hazard_hurts_friend_and_foe_as_often_at_any_rate)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){
            .yaml = HERO_WITH("{effects: [{hazard: {damage: 4, radius: 3, every: 0.25}, for: 2}]}"), .rate = rates[i]});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        foe_actor victims[] = {spawn(&s, "post", 48, 50), spawn(&s, "player", 52, 50)};
        use(&s, hero, "act", 0);
        run_for(&s, 4);
        for (int each = 0; each < 2; each++) assert_near(damage_taken(&s, victims[each]), 32, 0);
        assert_near(damage_taken(&s, hero), 0, 0);
        close_scene(&s);
    }
}

TEST(a_leap_lands_where_it_was_aimed_at_take_off_at_any_rate)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){
            .yaml =
                HERO_WITH("{windup: 0.3, active: 0.5, effects: [{dash: {distance: 8, stop_short: 1, leaps: true}}]}"),
            .rate = rates[i]});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        foe_actor victim = spawn(&s, "post", 44, 50);
        use(&s, hero, "act", victim);
        run_for(&s, 0.4);
        assert_true(pose(&s, hero).flags & FOE_POSE_AIRBORNE);
        assert_near(intent(&s, hero).destination.x, 45, 0.01);
        teleport(&s, victim, 44, 56);
        run_for(&s, 1);
        assert_near(distance_to(&s, hero, 45, 50), 0, 0.05);
        assert_false(pose(&s, hero).flags & FOE_POSE_AIRBORNE);
        close_scene(&s);
    }
}

TEST(a_dash_stops_at_a_wall_and_a_sideways_one_takes_the_open_side)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        scene s =
            open_scene((scene_def){.yaml = HERO_WITH("{active: 0.3, effects: [{dash: {towards: side, distance: 3}}]}"),
                                   BOXES({{40, 0, 51}, {60, 3, 52}}, {{40, 0, 46.6F}, {60, 3, 47.6F}}),
                                   .seed = seed});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        use(&s, hero, "act", 0);
        run_for(&s, 1);
        assert_near(distance_to(&s, hero, 50, 48), 0, 0.05);
        close_scene(&s);
    }
}

TEST(summons_take_their_makers_side_and_are_capped_while_they_live)
{
    scene s =
        open_scene((scene_def){.yaml = HERO_WITH("{effects: [{summon: {type: ghoul, count: 2, max_alive: 3}}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    for (int i = 0; i < 2; i++) {
        use(&s, hero, "act", 0);
        step(&s);
    }
    assert_int_equal(foe_world_actors(s.world, NULL, 0), 4);
    foe_event last = last_event(&s, FOE_EVENT_SPAWN, 0);
    assert_int_equal(last.spawn.summoner, hero);
    assert_named(info(&s, last.actor).faction, "players");
    assert_between(distance_between(&s, hero, last.actor), 1.4, 3.2);
    assert_refused(try_to_use(&s, hero, "act", 0));

    assert_ok(foe_actor_kill(s.world, last.actor));
    use(&s, hero, "act", 0);
    step(&s);
    assert_int_equal(foe_world_actors(s.world, NULL, 0), 5);
    close_scene(&s);
}

TEST(a_heal_reaches_near_allies_and_neither_foes_nor_the_dead)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{effects: [{heal: {amount: 30}, to: allies, within: 5}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor others[] = {spawn(&s, "player", 52, 50), spawn(&s, "player", 58, 50), spawn(&s, "post", 48, 50),
                          spawn(&s, "player", 50, 52)};
    for (int i = 0; i < 4; i++) hurt(&s, others[i], 0, i == 3 ? 100 : 20);
    use(&s, hero, "act", 0);
    assert_near(run_until(&s, FOE_EVENT_HEAL, others[0], 0.1).heal.amount, 20, 0);
    assert_int_equal(count_events(&s, FOE_EVENT_HEAL, 0), 1);
    assert_near(damage_taken(&s, others[0]), 0, 0);
    close_scene(&s);
}

TEST(a_buff_changes_speed_and_damage_for_its_time_and_does_not_stack_with_itself)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {rage: {kind: fire_and_forget, effects: [{buff: {speed: 1.5, "
                                             "damage: 2, damage_taken: 0.5}, for: "
                                             "2}]}}\n"
                                             "types: {player: {abilities: [rage, sword]}}"});
    foe_actor hero = spawn(&s, "player", 50, 50);
    foe_actor foe = spawn(&s, "post", 48.5F, 50);
    for (int i = 0; i < 2; i++) {
        use(&s, hero, "rage", 0);
        step(&s);
    }
    assert_near(strike(&s, blow(hero, foe, 10)).amount, 5, 1e-4);
    use(&s, hero, "sword", foe);
    run_for(&s, 0.7);
    assert_near(damage_taken(&s, foe), 50, 0);
    order_to(&s, hero, 90, 50, 0);
    run_for(&s, 1);
    assert_near(speed_of(&s, hero), 6, 0.01);
    run_for(&s, 1);
    assert_near(speed_of(&s, hero), 4, 0.01);
    close_scene(&s);
}

TEST(a_tag_with_no_time_lasts_as_long_as_its_ability)
{
    scene s =
        open_scene((scene_def){.yaml = HERO_WITH("{active: 1, effects: [{tag: stance.low}, {tag: marked, for: 3}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_ability_run run = use(&s, hero, "act", 0);
    step(&s);
    assert_true(foe_actor_has_tag(s.world, hero, foe_name_of("stance")));
    assert_ok(foe_ability_cancel(s.world, run));
    assert_false(foe_actor_has_tag(s.world, hero, foe_name_of("stance")));
    run_for(&s, 2.9);
    assert_true(foe_actor_has_tag(s.world, hero, foe_name_of("marked")));
    run_for(&s, 0.2);
    assert_false(foe_actor_has_tag(s.world, hero, foe_name_of("marked")));
    close_scene(&s);
}

TEST(a_hit_can_stun_and_launch_its_victim_who_then_recovers)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{active: 0.1, effects: [{sweep: {}}], hit: {effects: [{launch: "
                                                       "{distance: 4, time: 0.5}}, {stun: 0.2}]}}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor victim = spawn(&s, "watcher", 48.5F, 50);
    use(&s, hero, "act", victim);
    run_until_state(&s, victim, "reaction.launched", 0.2);
    run_for(&s, 0.3);
    assert_true(pose(&s, victim).flags & FOE_POSE_AIRBORNE);
    run_for(&s, 0.5);
    assert_near(distance_to(&s, victim, 44.5F, 50), 0, 0.3);
    assert_int_equal(info(&s, victim).reeling, FOE_REELING_STEADY);
    assert_false(pose(&s, victim).flags & FOE_POSE_AIRBORNE);
    close_scene(&s);
}

TEST(a_timeline_makes_noises_and_cues_at_their_moments)
{
    scene s = open_scene(
        (scene_def){.yaml = HERO_WITH("{windup: 1, active: 1, effects: [{cue: roar, at: -0.5}, {noise: {}, at: 0.5}]}"),
                    .rate = 100});
    foe_actor hero = spawn(&s, "hero", 60, 50);
    foe_actor listener = spawn(&s, "guard", 50, 50);
    use(&s, hero, "act", 0);
    assert_near(run_until(&s, FOE_EVENT_CUE, hero, 2).time, 0.5, 1e-6);
    assert_near(run_until(&s, FOE_EVENT_NOISE, hero, 2).time, 1.5, 0.011);
    run_until_state(&s, listener, "investigate", 0.2);
    close_scene(&s);
}

TEST(an_effect_in_a_shortened_wind_up_happens_as_that_starts)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{extends: raise_ghoul, windup: 0.5}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    use(&s, hero, "act", 0);
    assert_near(run_until(&s, FOE_EVENT_CUE, hero, 1).time, 0, 0.04);
    close_scene(&s);
}

TEST(an_effect_that_makes_no_sense_is_an_error_that_says_why)
{
    static const char* const cases[][2] = {
        {"{effects: [{hazard: {}}]}", "a hazard needs `for`"},
        {"{effects: [{dash: {}}]}", "would last for no time"},
        {"{kind: passive, active: 1, effects: [{dash: {}}]}", "needs its user's legs"},
        {"{effects: [{buff: {}, to: allies}]}", "needs `for`"},
        {"{effects: [{sweep: {}, to: target}]}", "cannot be given to `target`"},
        {"{effects: [{projectile: {count: 3, every: 1}}]}", "outlasts the ability"},
        {"{effects: [{summon: {type: goul}}]}", "did you mean `ghoul`?"},
        {"{effects: [{heal: {amount: 20}, for: 4}]}", "happens once"},
        {"{effects: [{projectile: {}, for: 4}]}", "happens once"},
        {"{effects: [{burst: {}, for: 4}]}", "happens once"},
        {"{effects: [{stun: 1, for: 4}]}", "gives its own time"},
        {"{effects: [{burst: {}, to: target, within: 4}]}", "only a status"},
        {"{effects: [{sweep: {damage: -0.5}}]}", "cannot be negative"},
        {"{effects: [{cue: early, at: -0.6}]}", "there is no wind-up"},
        {"{hit: {effects: [{heal: {amount: 5}, to: self}]}}", "goes to its victim"},
        {"{hit: {effects: [{stun: 1, at: 1}]}}", "goes to its victim"},
        {"{hit: {effects: [{stun: 1, within: 1}]}}", "goes to its victim"},
        {"{effects: [{heal: {amount: -1}}]}", "1e+12"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        char yaml[200];
        snprintf(yaml, sizeof yaml, "abilities: {act: %s}", cases[i][0]);
        assert_says(diagnostics_of(yaml), cases[i][1]);
    }
}

TEST(an_ability_takes_back_only_what_it_alone_gave)
{
    scene s = open_scene((scene_def){
        .yaml =
            HERO_WITH("{kind: fire_and_forget, active: 2, effects: [{tag: glowing}, {buff: {damage_taken: 0.5}}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    use(&s, hero, "act", 0);
    assert_ok(foe_actor_add_tag(s.world, hero, "glowing.red", 0));
    run_for(&s, 1);
    use(&s, hero, "act", 0);
    run_for(&s, 1.5);
    assert_true(strike(&s, blow(hero, 0, 10)).amount == 5);
    run_for(&s, 1);
    assert_true(strike(&s, blow(hero, 0, 10)).amount == 10);
    assert_true(foe_actor_has_tag(s.world, hero, foe_name_of("glowing.red")));

    assert_ok(foe_actor_remove_tag(s.world, hero, foe_name_of("glowing")));
    assert_ok(foe_actor_add_tag(s.world, hero, "glowing", 0));
    use(&s, hero, "act", 0);
    run_for(&s, 3);
    assert_true(foe_actor_has_tag(s.world, hero, foe_name_of("glowing")));
    close_scene(&s);
}

TEST(a_stun_or_a_launch_on_a_timeline_misses_one_who_dodges_and_an_ally)
{
    static const char* const abilities[] = {HERO_WITH("{effects: [{stun: 1}]}"),
                                            HERO_WITH("{effects: [{launch: {}}]}")};
    for (int i = 0; i < 2; i++) {
        scene s = open_scene((scene_def){.yaml = abilities[i]});
        foe_actor hero = spawn(&s, "hero", 50, 50);
        foe_actor other = spawn(&s, "dummy", 52, 50);
        use(&s, hero, "act", other);
        run_for(&s, 0.2);
        assert_ok(foe_actor_set_faction(s.world, other, foe_name_of("enemies")));
        use(&s, other, "dodge", 0);
        use(&s, hero, "act", other);
        run_for(&s, 1);
        assert_int_equal(count_events(&s, FOE_EVENT_REELING, other), 0);
        use(&s, hero, "act", other);
        run_until(&s, FOE_EVENT_REELING, other, 0.1);
        close_scene(&s);
    }
}

TEST(one_who_is_launched_and_stunned_lands_on_time_and_stays_stunned)
{
    scene s = open_scene((scene_def){0});
    foe_actor foe = spawn(&s, "sentry", 50, 50);
    assert_ok(foe_actor_stun(s.world, foe, 3));
    assert_ok(foe_actor_launch(s.world, foe, (foe_vec3){4, 0, 0}, 0.5F));
    run_for(&s, 0.4);
    assert_true(is_in_state(&s, foe, "reaction.launched") && pose(&s, foe).flags & FOE_POSE_AIRBORNE);
    run_for(&s, 0.2);
    assert_false(pose(&s, foe).flags & FOE_POSE_AIRBORNE);
    assert_true(is_in_state(&s, foe, "reaction.stunned"));
    run_for(&s, 2.3);
    assert_int_equal(info(&s, foe).reeling, FOE_REELING_STUNNED);
    run_for(&s, 0.2);
    assert_int_equal(info(&s, foe).reeling, FOE_REELING_STEADY);
    close_scene(&s);
}

TEST(a_timelines_noise_that_no_type_hears_is_one_warning)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{effects: [{noise: {tag: whistle}}, {noise: {}}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    for (int i = 0; i < 2; i++, run_for(&s, 1)) use(&s, hero, "act", 0);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 1);
    assert_named(last_event(&s, FOE_EVENT_WARNING, 0).warning.subject, "whistle");
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_volley_fans_out_over_time),
        cmocka_unit_test(a_shot_and_a_beam_slope_to_a_target_at_another_height),
        cmocka_unit_test(a_lob_clears_a_wall_and_bursts_where_its_target_stood),
        cmocka_unit_test(a_delayed_burst_outlasts_its_maker_and_walls_shield_from_it),
        cmocka_unit_test(a_hazard_hurts_friend_and_foe_as_often_at_any_rate),
        cmocka_unit_test(a_leap_lands_where_it_was_aimed_at_take_off_at_any_rate),
        cmocka_unit_test(a_dash_stops_at_a_wall_and_a_sideways_one_takes_the_open_side),
        cmocka_unit_test(summons_take_their_makers_side_and_are_capped_while_they_live),
        cmocka_unit_test(a_heal_reaches_near_allies_and_neither_foes_nor_the_dead),
        cmocka_unit_test(a_buff_changes_speed_and_damage_for_its_time_and_does_not_stack_with_itself),
        cmocka_unit_test(a_tag_with_no_time_lasts_as_long_as_its_ability),
        cmocka_unit_test(a_hit_can_stun_and_launch_its_victim_who_then_recovers),
        cmocka_unit_test(a_timeline_makes_noises_and_cues_at_their_moments),
        cmocka_unit_test(an_effect_in_a_shortened_wind_up_happens_as_that_starts),
        cmocka_unit_test(an_effect_that_makes_no_sense_is_an_error_that_says_why),
        cmocka_unit_test(an_ability_takes_back_only_what_it_alone_gave),
        cmocka_unit_test(a_stun_or_a_launch_on_a_timeline_misses_one_who_dodges_and_an_ally),
        cmocka_unit_test(one_who_is_launched_and_stunned_lands_on_time_and_stays_stunned),
        cmocka_unit_test(a_timelines_noise_that_no_type_hears_is_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
