// The combat tasks, each on its own, and then the stock brains that put them together.
#include "world/scene.h"

// One that runs a task once it has a target, and then shows the result as its state. It never attacks unless its
// settings let it.
#define DRILL(task, combat)                                                                                            \
    "brains: {drill: {selector: [{if: not has_target, abort: self, wait: forever},\n"                                  \
    "                            {sequence: [{" task "}, {state: succeeded, wait: forever}]},\n"                       \
    "                            {state: failed, wait: forever}]}}\n"                                                  \
    "types: {drilled: {extends: sentry, brain: drill, combat: {" combat "}}}\n"

#define NEVER_ATTACKS "primary_attack: none, attack_range: 18, "

static double bearing(const scene* s, foe_actor actor, float x, float z)
{
    foe_vec3 at = pose(s, actor).position;
    return atan2((double)(at.z - z), (double)(at.x - x)) * 57.29578;
}

TEST(a_strafe_orbits_at_a_walk_and_drifts_towards_its_preferred_range)
{
    for (int outwards = 0; outwards < 2; outwards++) {
        scene s = open_scene((scene_def){
            .yaml = DRILL("strafe: {time: 4, angle: 10}", NEVER_ATTACKS "preferred_range: 10, engagement_range: 18")});
        foe_actor hero = spawn(&s, "dummy", 50, 50);
        foe_actor agent = spawn(&s, "drilled", outwards ? 55 : 66, 50);
        run_until_state(&s, agent, "succeeded", 4.2);
        assert_between(now(&s), 4, 4.2);
        assert_near(distance_between(&s, agent, hero), outwards ? 5 + 2.4 : 16 - 2.4, 0.4);
        assert_between(fabs(bearing(&s, agent, 50, 50)), outwards ? 45 : 18, outwards ? 65 : 25);
        close_scene(&s);
    }
}

TEST(a_strafe_fails_at_once_beyond_engagement_range_and_ends_early_for_an_attack)
{
    scene s = open_scene((scene_def){.yaml = DRILL("strafe: {time: 60}", "attack_probability: 1")});
    spawn(&s, "dummy", 50, 50);
    run_until_state(&s, spawn(&s, "drilled", 58.2F, 50), "failed", 0.11);
    foe_actor agent = spawn(&s, "drilled", 54, 50);
    run_until_state(&s, agent, "succeeded", 5);
    assert_between(distance_to(&s, agent, 50, 50), 2.3, 2.5);
    close_scene(&s);
}

TEST(a_strafe_changes_side_at_a_wall)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        scene s = open_scene((scene_def){DRILL("strafe: {time: 1.5}", NEVER_ATTACKS "preferred_range: 6"),
                                         BOXES({{0, 0, 48}, {100, 3, 49.5F}}), .seed = seed});
        spawn(&s, "dummy", 50, 50);
        foe_actor agent = spawn(&s, "drilled", 56, 50);
        run_until_state(&s, agent, "succeeded", 2);
        assert_between(pose(&s, agent).position.z, 51.8, 52.4);
        close_scene(&s);
    }
}

TEST(a_strafe_keeps_to_its_new_side_after_a_wall_or_a_body_has_blocked_it)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        bool is_wall = seed % 2;
        scene s =
            open_scene((scene_def){DRILL("strafe: {time: 60}", NEVER_ATTACKS "preferred_range: 6"),
                                   BOXES({{0, 0, is_wall ? 48 : 8}, {100, 3, is_wall ? 49.5F : 9}}), .seed = seed});
        spawn(&s, "dummy", 50, 50);
        for (int i = 0; i < 20 && !is_wall; i++) spawn(&s, "post", 51.5F + 0.7F * (float)i, 48.8F);
        foe_actor agent = spawn(&s, "drilled", 56, 50);
        run_for(&s, 8);
        assert_between(bearing(&s, agent, 50, 50), 60, 130);
        close_scene(&s);
    }
}

TEST(a_strafe_goes_in_segments_of_its_angle)
{
    scene s =
        open_scene((scene_def){.yaml = DRILL("strafe: {}", NEVER_ATTACKS "preferred_range: 6, strafe_angle: 55")});
    spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "drilled", 56, 50);
    run_for(&s, 0.3);
    foe_vec3 end = intent(&s, agent).destination;
    assert_near(atan2f(fabsf(end.z - 50), end.x - 50) * 57.29578F, 55, 0.1);
    close_scene(&s);
}

TEST(a_melee_strafe_settles_at_nine_tenths_of_its_attack_range)
{
    scene s = open_scene(
        (scene_def){.yaml = DRILL("strafe: {time: 60, angle: 15}", "primary_attack: none, attack_range: 5")});
    spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "drilled", 57, 50);
    run_for(&s, 10);
    assert_near(distance_to(&s, agent, 50, 50), 4.5, 0.1);
    close_scene(&s);
}

TEST(an_approach_runs_into_range_without_braking)
{
    scene s = open_scene((scene_def){.yaml = DRILL("approach: {}", "attack_range: 1.2, attack_probability: 1")});
    spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "drilled", 55, 50);
    run_until_state(&s, agent, "combat.reposition", 0.2);
    for (; distance_to(&s, agent, 50, 50) > 1.2F; step(&s)) assert_near(speed_of(&s, agent), 4, 1e-3);
    run_until_state(&s, agent, "succeeded", 0.11);
    close_scene(&s);
}

TEST(a_melee_approach_aims_past_its_target_and_keeps_closing_in_range_while_it_is_ready)
{
    scene s = open_scene((scene_def){.yaml = DRILL("approach: {}", "attack_probability: 0, hesitation: 60")});
    spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "drilled", 52.49F, 50);
    run_until_state(&s, agent, "combat.reposition", 0.2);
    assert_between(intent(&s, agent).destination.x, 48, 49.5);
    run_for(&s, 0.3);
    assert_between(distance_to(&s, agent, 50, 50), 0.8, 1.5);
    close_scene(&s);
}

static int count_paths_in_six_seconds(const char* yaml)
{
    scene s = open_scene((scene_def){.yaml = yaml});
    foe_actor hero = spawn(&s, "dummy", 80, 50);
    foe_actor agent = spawn(&s, "drilled", 95, 50);
    order_to(&s, hero, 1, 50, 5);
    run_for(&s, 0.5);
    int paths = 0;
    for (int i = 0; i < 6 * 30; i++) {
        float before = intent(&s, agent).destination.x;
        step(&s);
        paths += intent(&s, agent).destination.x != before;
    }
    close_scene(&s);
    return paths;
}

TEST(an_approach_finds_a_new_path_every_three_tenths_of_a_second_and_a_chase_every_quarter)
{
    assert_in_range(count_paths_in_six_seconds(DRILL("approach: 30", "")), 19, 21);
    assert_in_range(count_paths_in_six_seconds(DRILL("chase: {}", "")), 23, 25);
}

TEST(a_ranged_approach_stops_at_its_preferred_range)
{
    scene s = open_scene((scene_def){
        .yaml = DRILL("approach: 20",
                      "primary_attack: none, attack_range: 15, preferred_range: 9, pressure_moves: false")});
    spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "drilled", 68, 50);
    run_for(&s, 5);
    assert_between(distance_to(&s, agent, 50, 50), 8.5, 9);
    close_scene(&s);
}

TEST(between_attacks_it_sidesteps_or_else_presses_straight_in)
{
    scene s = open_scene((scene_def){
        .yaml =
            "types: {sentry: {combat: {cooldown: 300}}, bully: {extends: sentry, combat: {pressure_moves: false}}}"});
    spawn(&s, "dummy", 50, 50);
    spawn(&s, "dummy", 50, 10);
    foe_actor agent = spawn(&s, "sentry", 52, 50);
    foe_actor bully = spawn(&s, "bully", 52, 10);
    run_for(&s, 4);
    assert_near(distance_to(&s, bully, 50, 10), 0.8, 0.02);

    int steps = 0;
    int creeps = 0;
    foe_vec3 last_goal = {0};
    for (int i = 0; i < 200 * 30; i++) {
        foe_vec3 from = pose(&s, agent).position;
        step(&s);
        foe_intent wants = intent(&s, agent);
        if (wants.gait != FOE_GAIT_WALK || wants.distance_left == 0 || wants.destination.x == last_goal.x) continue;
        last_goal = wants.destination;
        double line = atan2((double)(50 - from.z), (double)(50 - from.x));
        double angle =
            fabs(remainder(atan2((double)(last_goal.z - from.z), (double)(last_goal.x - from.x)) - line, 6.2831853)) *
            57.29578;
        assert_between(angle, 49.9, 130.1);
        steps++;
        creeps += angle < 80;
    }
    assert_near((double)creeps / steps, 0.25, 0.08);
    close_scene(&s);
}

TEST(a_chase_sprints_after_a_moving_target_until_it_is_near)
{
    scene s = open_scene((scene_def){.yaml = DRILL("chase: {}", "")});
    foe_actor hero = spawn(&s, "dummy", 35, 20);
    foe_actor agent = spawn(&s, "drilled", 50, 20);
    assert_ok(foe_actor_move_to(s.world, hero, (foe_vec3){35, 0, 99}, 4.5F));
    run_for(&s, 1);
    assert_near(speed_of(&s, agent), 6, 1e-3);
    run_until_state(&s, agent, "succeeded", 8);
    assert_between(distance_between(&s, agent, hero), 1.5, 2.5);
    close_scene(&s);
}

TEST(a_chase_ends_at_the_preferred_range_or_at_its_own_radius)
{
    static const char* const yamls[] = {DRILL("chase: {}", NEVER_ATTACKS "preferred_range: 9"), DRILL("chase: 9", "")};
    for (int i = 0; i < 2; i++) {
        scene s = open_scene((scene_def){.yaml = yamls[i]});
        spawn(&s, "dummy", 50, 50);
        foe_actor agent = spawn(&s, "drilled", 68, 50);
        run_until_state(&s, agent, "succeeded", 3);
        assert_between(distance_to(&s, agent, 50, 50), 8.3, 9);
        close_scene(&s);
    }
}

TEST(a_retreat_runs_to_a_safe_distance_no_more_than_45_degrees_off_line)
{
    scene s = open_scene((scene_def){.yaml = DRILL("retreat: {}", NEVER_ATTACKS "preferred_range: 10")});
    spawn(&s, "dummy", 50, 50);
    double widest = 0;
    for (int i = 0; i < 40; i++) {
        foe_actor agent = spawn(&s, "drilled", 52, 50);
        run_for(&s, 0.5);
        assert_near(speed_of(&s, agent), 4, 1e-3);
        run_until_state(&s, agent, "succeeded", 2.2);
        assert_between(distance_to(&s, agent, 50, 50), 10, 10.6);
        widest = fmax(widest, fabs(bearing(&s, agent, 52, 50)));
        assert_ok(foe_actor_despawn(s.world, agent));
    }
    assert_between(widest, 38, 45.1);
    close_scene(&s);
}

TEST(a_retreat_fails_after_three_seconds_or_in_a_corner)
{
    scene s = open_scene((scene_def){.yaml = DRILL("retreat: 25", "")});
    spawn(&s, "dummy", 50, 50);
    run_until_state(&s, spawn(&s, "drilled", 52, 50), "failed", 3.2);
    assert_between(now(&s), 3, 3.2);
    spawn(&s, "dummy", 98, 98);
    run_until_state(&s, spawn(&s, "drilled", 99.5F, 99.5F), "failed", 0.11);
    close_scene(&s);
}

TEST(the_melee_brain_picks_by_distance_and_does_not_flicker)
{
    static const struct {
        float distance;
        const char* reason;
    } bands[] = {{1, "saw an opening"}, {4.5F, "closing in"}, {7, "circling"}, {12, "too far or out of sight"}};
    for (int i = 0; i < 4; i++) {
        scene s = open_scene((scene_def){.yaml = "types: {sentry: {combat: {attack_probability: 1}}}"});
        foe_actor hero = spawn(&s, "dummy", 50 - bands[i].distance, 50);
        foe_actor agent = spawn(&s, "sentry", 50, 50);
        assert_named(run_until(&s, FOE_EVENT_STATE, agent, 0.2).state.reason, bands[i].reason);

        assert_ok(foe_actor_move_to(s.world, hero, (foe_vec3){1, 0, 1}, 4.5F));
        run_for(&s, 12);
        assert_in_range(count_events(&s, FOE_EVENT_STATE, agent), 2, 12);
        close_scene(&s);
    }
}

TEST(an_approach_goes_on_a_little_beyond_the_range_at_which_it_began)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor agent = spawn(&s, "sentry", 54.9F, 50);
    run_for(&s, 0.2);
    for (int is_beyond = 0; is_beyond < 2; is_beyond++) {
        for (int i = 0; i < 30; i++, step(&s)) {
            foe_vec3 at = pose(&s, agent).position;
            teleport(&s, hero, at.x - (is_beyond ? 7 : 5.5F), at.z);
        }
        assert_int_equal(intent(&s, agent).gait, is_beyond ? FOE_GAIT_WALK : FOE_GAIT_RUN);
    }
    close_scene(&s);
}

TEST(the_ranged_brain_picks_by_distance)
{
    static const struct {
        float distance;
        const char* reason;
    } bands[] = {{3.5F, "too close"},
                 {5, "saw an opening"},
                 {9, "keeping its distance"},
                 {12, "closing in"},
                 {18, "too far or out of sight"}};
    for (int i = 0; i < 5; i++) {
        scene s = open_scene((scene_def){
            .yaml = "types: {ranged_cultist: {combat: {attack_probability: 1, preferred_range: 6, attack_range: 7,\n"
                    "                                  engagement_range: 10, approach_range: 14}}}"});
        spawn(&s, "dummy", 50 - bands[i].distance, 50);
        foe_actor agent = spawn(&s, "ranged_cultist", 50, 50);
        assert_named(run_until(&s, FOE_EVENT_STATE, agent, 0.2).state.reason, bands[i].reason);
        close_scene(&s);
    }
}

TEST(a_bowman_with_no_shot_and_no_band_holds_and_so_does_a_stationary_swordsman)
{
    scene s = open_scene(
        (scene_def){.yaml = "types: {ranged_cultist: {combat: {min_attack_range: 11, engagement_range: 6}},\n"
                            "        sentry: {combat: {movement: stationary}}}"});
    spawn(&s, "dummy", 50, 50);
    foe_actor agents[] = {spawn(&s, "ranged_cultist", 60, 50), spawn(&s, "sentry", 57, 53)};
    run_for(&s, 3);
    for (int i = 0; i < 2; i++) assert_named(info(&s, agents[i]).state, "combat.hold");
    assert_near(distance_to(&s, agents[0], 60, 50) + distance_to(&s, agents[1], 57, 53), 0, 0);
    close_scene(&s);
}

TEST(a_melee_agent_with_no_straight_walk_chases_however_near_it_is)
{
    scene s = open_scene((scene_def){BOXES({{48, 0, 44}, {48.2F, 1, 56}})});
    spawn(&s, "dummy", 46, 50);
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    assert_named(run_until(&s, FOE_EVENT_STATE, agent, 0.2).state.to, "combat.chase");
    run_until(&s, FOE_EVENT_DAMAGE, 0, 6);
    close_scene(&s);
}

TEST(one_who_cannot_get_at_its_target_paces_below_it)
{
    scene s = open_scene((scene_def){BOXES({{45, 0, 49}, {47, 3, 51}})});
    spawn_at(&s, "dummy", (foe_vec3){46.5F, 3, 50}, (foe_vec3){1, 0, 0});
    foe_actor agent = spawn(&s, "sentry", 55, 50);
    run_for(&s, 3);
    double walked = 0;
    for (int i = 0; i < 120; i++, step(&s)) walked += (double)speed_of(&s, agent) / s.rate;
    assert_between(walked, 3, 15);
    close_scene(&s);
}

TEST(a_bowman_keeps_its_distance_and_fights_when_it_is_cornered)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor bowman = spawn(&s, "ranged_cultist", 50, 50);
    assert_named(run_until(&s, FOE_EVENT_STATE, bowman, 0.2).state.reason, "too close");
    run_for(&s, 3);
    for (int i = 0; i < 900; i++, step(&s)) assert_between(distance_between(&s, bowman, hero), 10, 13);
    assert_in_range(count_events(&s, FOE_EVENT_DAMAGE, hero), 5, 10);

    teleport(&s, bowman, 99.5F, 99.5F);
    teleport(&s, hero, 97, 97);
    run_until(&s, FOE_EVENT_ABILITY_START, bowman, 5.5);
    close_scene(&s);
}

TEST(a_stationary_archer_only_attacks_or_holds_and_then_faces_front_again)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 26, 50);
    foe_actor archer = spawn(&s, "tower_archer", 50, 50);
    assert_ok(foe_actor_move_to(s.world, hero, (foe_vec3){60, 0, 52}, 2));
    run_for(&s, 20);
    assert_in_range(count_events(&s, FOE_EVENT_ABILITY_START, archer), 4, 8);
    assert_between(pose(&s, archer).facing.x, 0.9, 1);
    assert_ok(foe_actor_despawn(s.world, hero));
    run_for(&s, 15);
    assert_near(distance_to(&s, archer, 50, 50), 0, 0);
    assert_near(pose(&s, archer).facing.x, -1, 1e-4);
    close_scene(&s);
}

TEST(a_pack_spreads_round_its_target)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "dummy", 50, 50);
    foe_actor pack[8];
    for (int i = 0; i < 8; i++) pack[i] = spawn(&s, "sentry", 60, 46 + (float)i);
    run_for(&s, 15);

    // The mean of their bearings is of length 1 if they are all on one side, and 0 if they surround it evenly.
    double lopsidedness = 0;
    for (int second = 0; second < 30; second++, run_for(&s, 1)) {
        double x = 0;
        double z = 0;
        for (int i = 0; i < 8; i++) {
            x += cos(bearing(&s, pack[i], 50, 50) / 57.29578) / 8;
            z += sin(bearing(&s, pack[i], 50, 50) / 57.29578) / 8;
        }
        lopsidedness += hypot(x, z) / 30;
    }
    assert_between(lopsidedness, 0, 0.3);
    close_scene(&s);
}

static void assert_all_take_turns(scene* s, float hero_x, float pack_x, double seconds, int least)
{
    foe_actor hero = spawn(s, "dummy", hero_x, 50);
    foe_actor pack[8];
    for (int i = 0; i < 8; i++) {
        pack[i] = spawn(s, "sentry", pack_x + (float)i * 0.5F, 50 + (float)(i % 3 - 1) * 0.9F);
        hurt(s, pack[i], hero, 1);
    }
    run_for(s, seconds);
    for (int i = 0; i < 8; i++) assert_between(count_events(s, FOE_EVENT_ABILITY_START, pack[i]), least, 100);
    close_scene(s);
}

TEST(a_pack_gets_through_a_narrow_door_at_any_rate)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 12; i++) {
        float half = i % 2 == 0 ? 0.5F : 0.75F;
        scene s = open_scene((scene_def){BOXES({{50, 0, 0}, {51, 3, 50 - half}}, {{50, 0, 50 + half}, {51, 3, 100}}),
                                         .rate = rates[i % 3], .seed = (uint64_t)i});
        assert_all_take_turns(&s, 44, 55, 15, 1);
    }
}

TEST(a_pack_takes_turns_in_a_passage_too_narrow_to_pass_in)
{
    static const float halves[] = {0.6F, 1, 1.5F};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene(
            (scene_def){BOXES({{0, 0, 40}, {100, 3, 50 - halves[i]}}, {{0, 0, 50 + halves[i]}, {100, 3, 60}})});
        assert_all_take_turns(&s, 44, 52, 60, 3);
    }
}

TEST(a_bowman_who_cannot_shoot_from_where_it_likes_to_be_comes_nearer)
{
    scene s = open_scene((scene_def){.yaml = "types: {ranged_cultist: {combat: {attack_range: 10}}}"});
    spawn(&s, "dummy", 33, 50);
    foe_actor bowman = spawn(&s, "ranged_cultist", 50, 50);
    run_for(&s, 40);
    assert_between(count_events(&s, FOE_EVENT_ABILITY_START, bowman), 5, 12);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strafe_orbits_at_a_walk_and_drifts_towards_its_preferred_range),
        cmocka_unit_test(a_strafe_fails_at_once_beyond_engagement_range_and_ends_early_for_an_attack),
        cmocka_unit_test(a_strafe_changes_side_at_a_wall),
        cmocka_unit_test(a_strafe_keeps_to_its_new_side_after_a_wall_or_a_body_has_blocked_it),
        cmocka_unit_test(a_strafe_goes_in_segments_of_its_angle),
        cmocka_unit_test(a_melee_strafe_settles_at_nine_tenths_of_its_attack_range),
        cmocka_unit_test(an_approach_runs_into_range_without_braking),
        cmocka_unit_test(a_melee_approach_aims_past_its_target_and_keeps_closing_in_range_while_it_is_ready),
        cmocka_unit_test(an_approach_finds_a_new_path_every_three_tenths_of_a_second_and_a_chase_every_quarter),
        cmocka_unit_test(a_ranged_approach_stops_at_its_preferred_range),
        cmocka_unit_test(between_attacks_it_sidesteps_or_else_presses_straight_in),
        cmocka_unit_test(a_chase_sprints_after_a_moving_target_until_it_is_near),
        cmocka_unit_test(a_chase_ends_at_the_preferred_range_or_at_its_own_radius),
        cmocka_unit_test(a_retreat_runs_to_a_safe_distance_no_more_than_45_degrees_off_line),
        cmocka_unit_test(a_retreat_fails_after_three_seconds_or_in_a_corner),
        cmocka_unit_test(the_melee_brain_picks_by_distance_and_does_not_flicker),
        cmocka_unit_test(an_approach_goes_on_a_little_beyond_the_range_at_which_it_began),
        cmocka_unit_test(the_ranged_brain_picks_by_distance),
        cmocka_unit_test(a_bowman_with_no_shot_and_no_band_holds_and_so_does_a_stationary_swordsman),
        cmocka_unit_test(a_melee_agent_with_no_straight_walk_chases_however_near_it_is),
        cmocka_unit_test(one_who_cannot_get_at_its_target_paces_below_it),
        cmocka_unit_test(a_bowman_keeps_its_distance_and_fights_when_it_is_cornered),
        cmocka_unit_test(a_stationary_archer_only_attacks_or_holds_and_then_faces_front_again),
        cmocka_unit_test(a_pack_spreads_round_its_target),
        cmocka_unit_test(a_pack_gets_through_a_narrow_door_at_any_rate),
        cmocka_unit_test(a_pack_takes_turns_in_a_passage_too_narrow_to_pass_in),
        cmocka_unit_test(a_bowman_who_cannot_shoot_from_where_it_likes_to_be_comes_nearer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
