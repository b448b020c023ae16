// What position queries make of their measures: the numbers in `engage` and `cover`, and what shifts them.
#include "world/tactics.h"

#include <stdio.h>

TEST(engage_weighs_range_from_two_metres_to_the_weapons_against_a_short_move_over_reachable_points)
{
    scene s =
        open_scene((scene_def){"types: {post: {combat: {attack_range: 12}}}", BOXES({{55, 0, 48.5F}, {58, 1, 51.5F}})});
    foe_actor asker = spawn(&s, "post", 50, 50);
    foe_actor target = spawn(&s, "dummy", 40, 50);
    assert_int_equal(ask(&s, asker, "engage", target).passed, 121 - 2); // Nor does it stay where it is.
    survey read = survey_of(&s, asker);
    assert_named(point_at(&read, 56.4F, 50).dropped_by, "reachable");

    const float longest_move = flat_gap(point_at(&read, 34, 34).position, pose(&s, asker).position);
    for (const foe_query_point* point = read.points; point != read.points + read.count; point++) {
        if (point->dropped_by) continue;
        float range = fminf(fmaxf(flat_gap(point->position, pose(&s, target).position), 2), 12);
        float move = flat_gap(point->position, pose(&s, asker).position);
        float expected = 1.65F * (range - 2) / (12 - 2) + 2.2F * (longest_move - move) / (longest_move - 3.2F);
        assert_near(point->score, expected, 1e-3);
    }
    close_scene(&s);
}

/// Asks `cover` with only that one of its tests. The target is at [40, 50], with a wall 3.4 m to its +X, the asker at
/// [50.9, 50], and a turret who is the asker's ally at [45, 57].
static survey cover_by(const char* kept)
{
    const char* const tests[] = {"hidden", "a_move",       "far",         "not_close",
                                 "apart",  "hard_to_rush", "well_hidden", "this_side"};
    char yaml[512] = "queries:\n  cover:\n    tests:\n";
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        size_t used = strlen(yaml);
        if (strcmp(tests[i], kept) != 0) snprintf(yaml + used, sizeof yaml - used, "      %s: ~\n", tests[i]);
    }
    scene s = open_scene((scene_def){yaml, BOXES({{43.4F, 0, 46}, {44, 3, 54}})});
    foe_actor asker = spawn(&s, "post", 50.9F, 50);
    spawn(&s, "healing_turret", 45, 57);
    assert_false(ask(&s, asker, "cover", spawn(&s, "dummy", 40, 50)).fell_back);
    survey read = survey_of(&s, asker);
    close_scene(&s);
    return read;
}

TEST(cover_is_three_metres_from_the_target_and_three_and_a_half_from_the_agent_and_better_farther_from_each)
{
    survey far = cover_by("far");
    assert_named(point_at(&far, 37.5F, 50).dropped_by, "far");
    assert_int_equal(point_at(&far, 37.5F, 52.5F).dropped_by, 0);
    float moderate = point_at(&far, 32.5F, 57.5F).score;
    assert_true(moderate > point_at(&far, 32.5F, 55).score);

    survey up_to_ten = cover_by("not_close");
    assert_true(point_at(&up_to_ten, 32.5F, 57.5F).score > point_at(&up_to_ten, 32.5F, 55).score);
    assert_between(point_at(&up_to_ten, 32.5F, 57.5F).score, 0.1, moderate / 2);

    survey move = cover_by("a_move");
    assert_named(point_at(&move, 47.5F, 50).dropped_by, "a_move");
    assert_int_equal(point_at(&move, 47.5F, 52.5F).dropped_by, 0);
    assert_between(point_at(&move, 32.5F, 57.5F).score, 0.1, moderate / 2);
}

TEST(cover_is_better_away_from_allies_and_where_the_target_has_farther_to_walk)
{
    survey apart = cover_by("apart");
    assert_true(point_at(&apart, 45, 45).score > point_at(&apart, 45, 55).score);
    survey walk = cover_by("hard_to_rush");
    assert_true(point_at(&walk, 45, 50).score > point_at(&walk, 35, 50).score);
}

TEST(a_tag_of_the_world_changes_a_weight)
{
    scene s = open_scene((scene_def){.yaml = "queries: {q: {points: {grid: {half_width: 2, spacing: 2}}, "
                                             "tests: {t: {distance_to: target, weight: 1, with_tags: {night: -1}}}}}"});
    foe_actor asker = spawn(&s, "post", 50, 50);
    foe_actor target = spawn(&s, "dummy", 40, 50);
    assert_near(ask(&s, asker, "q", target).position.x, 52, 0);
    assert_ok(foe_world_add_tag(s.world, "night", 0));
    assert_near(ask(&s, asker, "q", target).position.x, 48, 0);
    close_scene(&s);
}

TEST(height_is_measured_from_the_contexts_feet)
{
    scene s = open_scene((scene_def){"queries: {q: {points: {grid: {half_width: 2, spacing: 2}}, "
                                     "tests: {t: {height_above: target, at_least: -2.1, at_most: -1.9}}}}",
                                     BOXES({{38, 0, 48}, {42, 2, 52}})});
    foe_actor target = spawn_at(&s, "dummy", (foe_vec3){40, 2, 50}, (foe_vec3){1, 0, 0});
    assert_int_equal(ask(&s, spawn(&s, "post", 50, 50), "q", target).passed, 9);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engage_weighs_range_from_two_metres_to_the_weapons_against_a_short_move_over_reachable_points),
        cmocka_unit_test(
            cover_is_three_metres_from_the_target_and_three_and_a_half_from_the_agent_and_better_farther_from_each),
        cmocka_unit_test(cover_is_better_away_from_allies_and_where_the_target_has_farther_to_walk),
        cmocka_unit_test(a_tag_of_the_world_changes_a_weight),
        cmocka_unit_test(height_is_measured_from_the_contexts_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
