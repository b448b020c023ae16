// What makes each stock type itself.
#include "world/tactics.h"

static double damage_to(const scene* s, foe_actor victim)
{
    double total = 0;
    for (int i = 0; i < s->log_count; i++) {
        if (s->log[i].kind == FOE_EVENT_DAMAGE && s->log[i].actor == victim) total += (double)s->log[i].damage.amount;
    }
    return total;
}

TEST(the_wardens_beam_does_ten_for_each_three_tenths_of_a_second_at_any_step_rate)
{
    static const double rates[] = {10, 35, 122.5};
    for (int each = 0; each < 3; each++) {
        double rate = rates[each];
        scene s = open_scene((scene_def){.rate = rate});
        foe_actor hero = spawn(&s, "dummy", 39.5F, 50);
        foe_actor guard = spawn(&s, "guard", 50, 50);
        foe_event start = run_until(&s, FOE_EVENT_ABILITY_START, guard, 1);
        assert_int_equal(pool(&s, hero, "ranged").held, 1);
        assert_between(run_until(&s, FOE_EVENT_DAMAGE, hero, 1).time - start.time, 0.8 - 1e-5, 0.8 + 1 / rate);

        foe_beam beam;
        assert_int_equal(foe_world_beams(s.world, &beam, 1), 1);
        assert_int_equal(beam.victim, hero);
        assert_near(hypotf(beam.to.x - 39.5F, beam.to.z - 50), 0.5, 0.01);
        run_until(&s, FOE_EVENT_ABILITY_END, guard, 3.1);
        assert_near(damage_to(&s, hero), 100, 0);
        assert_int_equal(foe_world_beams(s.world, NULL, 0), 0);

        run_for(&s, 10);
        assert_near(distance_between(&s, guard, hero), 6, 0.5);
        close_scene(&s);
    }
}

TEST(the_beam_burns_a_friend_who_is_in_the_way_and_contact_must_be_unbroken)
{
    scene s = open_scene((scene_def){.yaml = "types: {guard: {combat: {movement: stationary}}, post: {health: 1000}}"});
    foe_actor hero = spawn(&s, "dummy", 42, 50);
    foe_actor guard = spawn(&s, "guard", 50, 50);
    foe_actor ally = spawn(&s, "post", 46, 50);
    run_until(&s, FOE_EVENT_DAMAGE, ally, 2);
    for (int i = 0; i < 8; i++) {
        teleport(&s, ally, 46, i % 2 ? 50 : 55);
        run_for(&s, 0.26);
    }
    assert_true(info(&s, guard).ability_run);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 1);
    assert_near(damage_to(&s, hero), 0, 0);
    close_scene(&s);
}

TEST(a_warden_stops_firing_at_one_who_is_hidden_and_is_removed_on_death)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
    foe_actor hero = spawn(&s, "dummy", 42, 50);
    foe_actor guard = spawn(&s, "guard", 50, 50);
    run_until(&s, FOE_EVENT_DAMAGE, hero, 2);
    teleport(&s, hero, 50, 80);
    run_until(&s, FOE_EVENT_ABILITY_END, guard, 0.9);
    hurt(&s, guard, hero, 200);
    step(&s);
    assert_false(foe_actor_exists(s.world, guard));
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, guard), 1);
    close_scene(&s);
}

TEST(a_warden_hunts_the_nearest_player_whoever_hurts_it_and_no_civilian)
{
    scene s = open_scene(
        (scene_def){.yaml = "types: {guard: {combat: {movement: stationary}}, civilian: {brain: none, health: 9999}}"});
    foe_actor near = spawn(&s, "dummy", 38, 50);
    foe_actor far = spawn(&s, "dummy", 30, 52);
    spawn(&s, "civilian", 46, 48);
    foe_actor guard = spawn(&s, "guard", 50, 50);
    run_for(&s, 3);
    hurt(&s, guard, far, 150);
    run_for(&s, 3);
    assert_int_equal(info(&s, guard).target, near);
    assert_near(info(&s, guard).health, 50, 0);
    close_scene(&s);
}

TEST(a_cultist_engages_at_a_noise_that_a_warden_only_investigates)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 58, 50);
    foe_actor cultist = spawn(&s, "melee_cultist", 50, 49);
    foe_actor warden = spawn(&s, "warden", 50, 51);
    make_noise(&s, hero, 58, 50);
    step(&s);
    assert_int_equal(info(&s, cultist).target, hero);
    assert_named(info(&s, warden).state, "investigate");
    close_scene(&s);
}

TEST(artillery_shells_over_a_wall_until_its_spotter_dies)
{
    scene s = open_scene((scene_def){BOXES({{40, 0, 0}, {41, 4, 100}})});
    foe_actor hero = spawn(&s, "dummy", 25, 50);
    foe_actor gun = spawn(&s, "artillery", 60, 50);
    step(&s);
    foe_event born = last_event(&s, FOE_EVENT_SPAWN, 0);
    assert_named(born.spawn.type, "spotter");
    assert_int_equal(born.spawn.summoner, gun);
    assert_between(distance_between(&s, gun, born.actor), 8, 16);

    foe_burst_event blast = run_until(&s, FOE_EVENT_BURST, gun, 5).burst;
    assert_near(blast.position.x, 25, 0.7);
    assert_near(damage_to(&s, hero), 30, 0);

    // A shell cannot follow one who runs.
    run_until(&s, FOE_EVENT_ABILITY_END, gun, 6);
    order_to(&s, hero, 25, 56, 0);
    run_until(&s, FOE_EVENT_BURST, gun, 5);
    assert_near(damage_to(&s, hero), 30, 0);

    assert_ok(foe_actor_kill(s.world, born.actor));
    run_for(&s, 2);
    assert_near(info(&s, gun).sight_radius, 8, 0);
    assert_int_equal(info(&s, gun).target, 0);
    close_scene(&s);
}

TEST(each_guns_spotter_stands_somewhere_else)
{
    scene s = open_scene((scene_def){0});
    int to_the_east = 0;
    for (int i = 0; i < 20; i++) {
        foe_actor gun = spawn(&s, "artillery", 50, 50);
        step(&s);
        to_the_east += last_event(&s, FOE_EVENT_SPAWN, 0).spawn.position.x > 50;
        assert_ok(foe_actor_despawn(s.world, gun));
    }
    assert_in_range(to_the_east, 4, 16);
    close_scene(&s);
}

TEST(a_ghoul_takes_whichever_is_nearer_of_a_civilian_and_a_player_and_gives_up_soon)
{
    for (int civilian_is_nearer = 0; civilian_is_nearer < 2; civilian_is_nearer++) {
        scene s = open_scene((scene_def){BOXES({{0, 0, 70}, {100, 3, 71}})});
        foe_actor hero = spawn(&s, "dummy", civilian_is_nearer ? 36 : 48, 51);
        foe_actor civilian = spawn(&s, "civilian", civilian_is_nearer ? 48 : 36, 49);
        foe_actor ghoul = spawn(&s, "ghoul", 50, 50);
        assert_int_equal(run_until(&s, FOE_EVENT_TARGET, ghoul, 0.2).target.target,
                         civilian_is_nearer ? civilian : hero);
        teleport(&s, hero, 50, 80);
        teleport(&s, civilian, 55, 80);
        run_until_state(&s, ghoul, "patrol", 2.5);
        close_scene(&s);
    }
}

TEST(a_ghoul_runs_down_a_civilian_but_not_a_deer)
{
    for (int is_deer = 0; is_deer < 2; is_deer++) {
        scene s = open_scene((scene_def){0});
        foe_actor prey = spawn_at(&s, is_deer ? "deer" : "civilian", (foe_vec3){70, 0, 50}, (foe_vec3){1, 0, 0});
        spawn(&s, "ghoul", 80, 50);
        run_until_state(&s, prey, "scared", 0.6);
        run_for(&s, 2);
        assert_between(pose(&s, prey).position.x, 0, 65);
        run_for(&s, 38);
        assert_int_equal(info(&s, prey).is_dead, !is_deer);
        assert_int_equal(count_events(&s, FOE_EVENT_TARGET, prey), 0);
        close_scene(&s);
    }
}

TEST(civilians_and_deer_wander_when_they_are_left_alone)
{
    scene s = open_scene((scene_def){0});
    foe_actor actors[] = {spawn(&s, "civilian", 20, 20), spawn(&s, "deer", 80, 80)};
    double walked[2] = {0};
    for (; now(&s) < 30; step(&s)) {
        for (int i = 0; i < 2; i++) walked[i] += (double)speed_of(&s, actors[i]) / s.rate;
    }
    for (int i = 0; i < 2; i++) assert_between(walked[i], 5, 36);
    close_scene(&s);
}

TEST(a_civilian_who_is_saved_calms_down_and_goes_home)
{
    scene s = open_scene((scene_def){0});
    foe_actor civilian = spawn_at(&s, "civilian", (foe_vec3){70, 0, 50}, (foe_vec3){1, 0, 0});
    foe_actor ghoul = spawn(&s, "ghoul", 82, 50);
    run_for(&s, 4);
    assert_ok(foe_actor_kill(s.world, ghoul));
    run_until_state(&s, civilian, "return", 5.2);
    run_until_state(&s, civilian, "patrol", 25);
    close_scene(&s);
}

TEST(a_fighter_flees_when_it_is_told_to_or_is_badly_hurt)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {fear: {health_below: 0.3}}}"});
    foe_actor hero = spawn(&s, "dummy", 46, 50);
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    run_for(&s, 0.2);
    assert_ok(foe_actor_scare(s.world, agent, (foe_vec3){46, 0, 50}, 1));
    run_for(&s, 0.9);
    assert_named(info(&s, agent).state, "scared");
    assert_int_equal(info(&s, agent).target, hero);
    run_until(&s, FOE_EVENT_DAMAGE, hero, 10);

    hurt(&s, agent, hero, 71);
    clear_log(&s);
    run_for(&s, 4.5);
    assert_between(distance_between(&s, agent, hero), 18.7, 23);
    run_for(&s, 30);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, agent), 0);
    close_scene(&s);
}

TEST(a_blow_or_an_arrow_draws_a_ghoul_off_its_prey)
{
    for (int seed = 1; seed <= 40; seed++) {
        scene s = open_scene((scene_def){.yaml = "types: {prey: {extends: civilian, brain: none, health: 10000}}",
                                         .seed = (uint64_t)seed});
        foe_actor prey = spawn(&s, "prey", 48.5F, 50);
        foe_actor ghoul = spawn(&s, "ghoul", 50, 50);
        run_for(&s, 3);
        bool is_near = seed % 2;
        foe_actor hero = spawn(&s, "dummy", is_near ? 52.5F : 60, 50);
        assert_int_equal(info(&s, ghoul).target, prey);
        hurt(&s, ghoul, hero, is_near ? 25 : 20);
        run_for(&s, 0.2);
        assert_int_equal(info(&s, ghoul).target, hero);
        close_scene(&s);
    }
}

TEST(one_turret_shoots_foes_and_the_other_heals_friends_and_neither_moves)
{
    scene s = open_scene((scene_def){0});
    foe_actor gun = spawn(&s, "auto_turret", 50, 50);
    foe_actor healer = spawn(&s, "healing_turret", 50, 54);
    foe_actor near = spawn(&s, "post", 54, 54);
    foe_actor far = spawn(&s, "post", 58, 54);
    foe_actor hero = spawn(&s, "dummy", 52, 56);
    run_for(&s, 3);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, healer), 0);
    hurt(&s, near, hero, 30);
    hurt(&s, far, hero, 30);
    run_for(&s, 8);
    assert_near(info(&s, near).health, 100, 0);
    assert_near(info(&s, far).health, 70, 0);
    assert_int_equal(count_events(&s, FOE_EVENT_HEAL, hero), 0);
    assert_true(damage_taken(&s, hero) > 50);
    assert_near(distance_to(&s, gun, 50, 50) + distance_to(&s, healer, 50, 54), 0, 0);
    close_scene(&s);
}

TEST(a_healer_with_no_summoner_follows_the_first_friend_that_it_sees_and_runs_to_the_most_hurt)
{
    scene s = open_scene((scene_def){0});
    foe_actor healer = spawn(&s, "healer_companion", 50, 50);
    foe_actor leader = spawn(&s, "post", 58, 50);
    run_for(&s, 4);
    assert_int_equal(goal_of(&s, healer).leader, leader);
    assert_between(distance_between(&s, healer, leader), 1, 3);

    foe_actor other = spawn(&s, "post", 45, 58);
    assert_ok(foe_actor_set_vital(s.world, leader, foe_name_of("health"), 95));
    assert_ok(foe_actor_set_vital(s.world, other, foe_name_of("health"), 75));
    assert_int_equal(run_until(&s, FOE_EVENT_HEAL, 0, 4).actor, other);
    run_for(&s, 6);
    assert_between(distance_between(&s, healer, leader), 1, 4);
    close_scene(&s);
}

TEST(a_shopkeeper_is_a_living_statue_until_she_follows_and_then_blesses_the_player)
{
    scene s = open_scene((scene_def){0});
    foe_actor keeper = spawn(&s, "shopkeeper", 50, 50);
    foe_actor hero = spawn(&s, "dummy", 46, 50);
    order_to(&s, hero, 50, 54, 2);
    run_for(&s, 5);
    assert_near(pose(&s, keeper).facing.z, 1, 0.01);
    assert_near(distance_to(&s, keeper, 50, 50), 0, 0);
    assert_false(has_tag(&s, hero, "blessed"));

    set_goal(&s, keeper, FOE_GOAL_FOLLOW, hero, 0, 0);
    order_to(&s, hero, 50, 75, 0);
    run_for(&s, 9);
    assert_true(has_tag(&s, hero, "blessed"));
    assert_between(strike(&s, blow(hero, 0, 100)).amount, 50, 90);
    assert_between(distance_between(&s, keeper, hero), 1, 4);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 0);
    close_scene(&s);
}

TEST(a_shopkeeper_and_a_bot_help_a_friend_through_one_subtree)
{
    scene s = open_scene(
        (scene_def){.yaml = "brains: {help_a_friend: {if: not dead, sequence: [{cue: helping}, {wait: forever}]}}"});
    spawn(&s, "shopkeeper", 10, 10);
    spawn(&s, "arena_bot", 90, 90);
    run_for(&s, 0.2);
    assert_int_equal(count_cues(&s, "helping"), 2);
    close_scene(&s);
}

static void assert_combat_range(const scene* s, foe_actor actor, const char* key, float min, float max)
{
    assert_near(key_of(s, actor, key).range.min, min, 0);
    assert_near(key_of(s, actor, key).range.max, max, 0);
}

#define assert_setting(s, actor, path, number) assert_near(setting_of(s, actor, path), number, 1e-6)

TEST(the_melee_cultist_has_the_default_combat_settings)
{
    scene s = open_scene((scene_def){.yaml = "types: {plain: {}}"});
    foe_actor actors[] = {spawn(&s, "plain", 50, 50), spawn(&s, "melee_cultist", 50, 52)};
    for (int i = 0; i < 2; i++) {
        assert_setting(&s, actors[i], "combat.attack_range", 2.5);
        assert_setting(&s, actors[i], "combat.min_attack_range", 0);
        assert_setting(&s, actors[i], "combat.attack_probability", 0.4);
        assert_setting(&s, actors[i], "combat.attack_weight", 1);
        assert_setting(&s, actors[i], "combat.strafe_radius", 5);
        assert_setting(&s, actors[i], "combat.strafe_angle", 40);
        assert_setting(&s, actors[i], "combat.spiral_speed", 0.6);
        assert_setting(&s, actors[i], "combat.preferred_range", 0);
        assert_setting(&s, actors[i], "combat.min_engagement_range", 0);
        assert_setting(&s, actors[i], "combat.retreat_distance", 0);
        assert_setting(&s, actors[i], "combat.approach_range", 5);
        assert_setting(&s, actors[i], "combat.engagement_range", 8);
        assert_combat_range(&s, actors[i], "cooldown", 1, 2.5F);
        assert_combat_range(&s, actors[i], "strafe_time", 1.5F, 4);
    }
    close_scene(&s);
}

TEST(the_bowman_the_tower_archer_and_the_warden_have_their_ranges_and_tempers)
{
    scene s = open_scene((scene_def){0});
    foe_actor bowman = spawn(&s, "ranged_cultist", 50, 50);
    assert_setting(&s, bowman, "combat.min_attack_range", 3);
    assert_setting(&s, bowman, "combat.attack_range", 18);
    assert_setting(&s, bowman, "combat.engagement_range", 18);
    assert_setting(&s, bowman, "combat.attack_probability", 0.5);
    assert_setting(&s, bowman, "combat.preferred_range", 12);
    assert_setting(&s, bowman, "combat.min_engagement_range", 4);
    assert_setting(&s, bowman, "combat.retreat_distance", 12);
    assert_setting(&s, bowman, "combat.strafe_radius", 12);
    assert_setting(&s, bowman, "combat.spiral_speed", 0.3);
    assert_combat_range(&s, bowman, "cooldown", 2, 4);

    foe_actor archer = spawn(&s, "tower_archer", 50, 52);
    assert_setting(&s, archer, "combat.min_attack_range", 2);
    assert_setting(&s, archer, "combat.attack_range", 25);
    assert_setting(&s, archer, "sight.radius", 25);
    assert_setting(&s, archer, "combat.attack_probability", 0.6);
    assert_combat_range(&s, archer, "cooldown", 1.5F, 3);

    foe_actor warden = spawn(&s, "warden", 50, 54);
    assert_setting(&s, warden, "sight.lose_radius", 24);
    assert_setting(&s, warden, "sight.half_angle", 65);
    assert_setting(&s, warden, "search.radius", 5);
    assert_setting(&s, warden, "combat.attack_range", 11);
    assert_setting(&s, warden, "combat.attack_probability", 1);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wardens_beam_does_ten_for_each_three_tenths_of_a_second_at_any_step_rate),
        cmocka_unit_test(the_beam_burns_a_friend_who_is_in_the_way_and_contact_must_be_unbroken),
        cmocka_unit_test(a_warden_stops_firing_at_one_who_is_hidden_and_is_removed_on_death),
        cmocka_unit_test(a_warden_hunts_the_nearest_player_whoever_hurts_it_and_no_civilian),
        cmocka_unit_test(a_cultist_engages_at_a_noise_that_a_warden_only_investigates),
        cmocka_unit_test(artillery_shells_over_a_wall_until_its_spotter_dies),
        cmocka_unit_test(each_guns_spotter_stands_somewhere_else),
        cmocka_unit_test(a_ghoul_takes_whichever_is_nearer_of_a_civilian_and_a_player_and_gives_up_soon),
        cmocka_unit_test(a_ghoul_runs_down_a_civilian_but_not_a_deer),
        cmocka_unit_test(civilians_and_deer_wander_when_they_are_left_alone),
        cmocka_unit_test(a_civilian_who_is_saved_calms_down_and_goes_home),
        cmocka_unit_test(a_fighter_flees_when_it_is_told_to_or_is_badly_hurt),
        cmocka_unit_test(a_blow_or_an_arrow_draws_a_ghoul_off_its_prey),
        cmocka_unit_test(one_turret_shoots_foes_and_the_other_heals_friends_and_neither_moves),
        cmocka_unit_test(a_healer_with_no_summoner_follows_the_first_friend_that_it_sees_and_runs_to_the_most_hurt),
        cmocka_unit_test(a_shopkeeper_is_a_living_statue_until_she_follows_and_then_blesses_the_player),
        cmocka_unit_test(a_shopkeeper_and_a_bot_help_a_friend_through_one_subtree),
        cmocka_unit_test(the_melee_cultist_has_the_default_combat_settings),
        cmocka_unit_test(the_bowman_the_tower_archer_and_the_warden_have_their_ranges_and_tempers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
