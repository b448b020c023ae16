#include "rig.h"

#include <math.h>
#include <stdio.h>

/// The first option scores the fact `distance`, and the second 10.
static void start_contest(rig* r, const char* settings, const char* first)
{
    char yaml[256];
    snprintf(yaml, sizeof yaml,
             "main: {utility: {%s options: [{scorers: [factor: $distance], %s}, {weight: 10, act: y}]}}", settings,
             first);
    rig_start(r, yaml);
}

static const char* think_with(rig* r, float distance)
{
    r->facts.distance = distance;
    return rig_think(r);
}

TEST(the_best_option_runs_and_the_first_wins_a_tie)
{
    rig r;
    rig_start(&r,
              "main: {utility: [act: x, {weight: 3, act: y}, {weight: 2, scorers: [factor: 0.5, factor: 3], act: z}]}");
    assert_think(&r, "+y");
    rig_free(&r);
}

TEST(a_rival_must_win_by_the_margin)
{
    rig r;
    start_contest(&r, "margin: 0.5,", "act: x");
    assert_string_equal(think_with(&r, 9), "+y");
    assert_string_equal(think_with(&r, 15), "");
    assert_string_equal(think_with(&r, 15.5F), "y:aborted +x");
    assert_string_equal(think_with(&r, 7), "");
    assert_string_equal(think_with(&r, 6), "x:aborted +y");
    rig_free(&r);
}

TEST(scores_are_taken_at_the_interval_which_asks_for_a_think)
{
    rig r;
    start_contest(&r, "every: 2,", "act: x");
    assert_think(&r, "+y");
    assert_int_equal(r.run.wake_at, 2 * SECOND);
    r.facts.distance = 100;
    assert_think_at(&r, 1.9, "");
    assert_think_at(&r, 2, "y:aborted +x");
    rig_free(&r);
}

TEST(an_event_is_scored_at_once_whatever_the_interval)
{
    rig r;
    start_contest(&r, "every: 2,", "if: {event: hit}, act: x");
    assert_string_equal(think_with(&r, 100), "+y");
    rig_send(&r, "hit", 0);
    assert_think(&r, "y:aborted +x");
    rig_free(&r);
}

TEST(an_option_that_failed_is_passed_over_until_it_has_scored_zero)
{
    rig r;
    start_contest(&r, "", "lose: x");
    assert_string_equal(think_with(&r, 100), "+x x:failed +y");
    assert_string_equal(think_with(&r, 100), "");
    assert_string_equal(think_with(&r, 0), "");
    assert_string_equal(think_with(&r, 100), "y:aborted +x x:failed +y");
    rig_free(&r);
}

TEST(a_closed_guard_keeps_an_option_out_but_does_not_end_it)
{
    rig r;
    start_contest(&r, "", "if: a, act: x");
    assert_string_equal(think_with(&r, 100), "+y");
    r.facts.a = true;
    assert_think(&r, "y:aborted +x");
    r.facts.a = false;
    assert_think(&r, "");
    rig_free(&r);
}

TEST(a_cooling_option_takes_over_when_it_is_ready)
{
    rig r;
    start_contest(&r, "", "cooldown: 3, act: {id: x, thinks: 1}");
    assert_string_equal(think_with(&r, 100), "+x");
    assert_think_at(&r, 1, "x:ok +y");
    assert_int_equal(r.run.wake_at, 4 * SECOND);
    assert_think_at(&r, 4, "y:aborted +x");
    rig_free(&r);
}

TEST(a_score_of_zero_ends_the_running_option_and_with_no_other_the_node_fails)
{
    rig r;
    rig_start(&r,
              "main: {selector: [{utility: [{scorers: [{factor: 0, if: a}], act: {id: x, linger: 1}}]}, act: next]}");
    assert_think(&r, "+x");
    r.facts.a = true;
    assert_think(&r, "");
    assert_think(&r, "x:aborted +next");
    rig_free(&r);
}

static float score_as_told(brain_run* run, const void* settings)
{
    (void)settings;
    return ((const rig*)run->host)->facts.distance;
}

TEST(a_factor_that_is_negative_or_not_a_number_counts_as_zero_and_infinity_is_capped)
{
    static const node_type told = {.name = "told", .role = NODE_SCORER, .score = score_as_told};
    static const node_type* const types[] = {&told};
    rig r;
    rig_start_with(&r,
                   "main: {utility: [{scorers: [told, told, {factor: 0, if: a}], act: x}, {weight: 0.001, act: y}]}",
                   (rig_options){.types = types, .type_count = 1});
    assert_string_equal(think_with(&r, -5), "+y");
    assert_string_equal(think_with(&r, INFINITY), "y:aborted +x");
    assert_string_equal(think_with(&r, NAN), "x:aborted +y");
    r.facts.a = true;
    assert_string_equal(think_with(&r, INFINITY), "");
    rig_free(&r);
}

TEST(a_curve_is_straight_between_its_points_and_level_past_them)
{
    static const float expected[][2] = {{-50, 4}, {2, 4}, {3, 3}, {4, 2}, {6, 5}, {8, 8}, {1e9F, 8}};
    rig r;
    // The curve lies between the two rivals only if it gives the fact `count`, to within a hundredth.
    rig_start(&r, "main: {utility: [{scorers: [curve: {of: $distance, points: [[2, 4], [4, 2], [8, 8]]}], act: curve},"
                  "  {weight: $count, scorers: [factor: 0.99], act: less},"
                  "  {if: a, weight: $count, scorers: [factor: 1.01], act: more}]}");
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        r.facts = (rig_facts){.distance = expected[i][0], .count = (int32_t)expected[i][1]};
        assert_think(&r, "+curve");
        rig_interrupt(&r);
        r.facts.a = true;
        assert_think(&r, "+more");
        rig_interrupt(&r);
    }
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_option_runs_and_the_first_wins_a_tie),
        cmocka_unit_test(a_rival_must_win_by_the_margin),
        cmocka_unit_test(scores_are_taken_at_the_interval_which_asks_for_a_think),
        cmocka_unit_test(an_event_is_scored_at_once_whatever_the_interval),
        cmocka_unit_test(an_option_that_failed_is_passed_over_until_it_has_scored_zero),
        cmocka_unit_test(a_closed_guard_keeps_an_option_out_but_does_not_end_it),
        cmocka_unit_test(a_cooling_option_takes_over_when_it_is_ready),
        cmocka_unit_test(a_score_of_zero_ends_the_running_option_and_with_no_other_the_node_fails),
        cmocka_unit_test(a_factor_that_is_negative_or_not_a_number_counts_as_zero_and_infinity_is_capped),
        cmocka_unit_test(a_curve_is_straight_between_its_points_and_level_past_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
