#include "rig.h"

#include <stdio.h>
#include <string.h>

TEST(a_selector_runs_its_second_child_once_when_the_first_is_refused)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, act: x}, {win: y}, {win: z}]}");
    assert_think(&r, "+y y:ok");
    rig_free(&r);
}

TEST(a_sequence_stops_at_its_first_failure)
{
    rig r;
    rig_start(&r, "main: {selector: [{sequence: [{win: x}, {lose: y}, {win: z}]}, {act: w}]}");
    assert_think(&r, "+x x:ok +y y:failed +w");
    rig_free(&r);
}

TEST(a_sequence_that_was_aborted_starts_again_at_its_first_child)
{
    rig r;
    rig_start(&r, "main: {if: not a, abort: self, sequence: [{win: x}, {act: y}]}");
    assert_think(&r, "+x x:ok +y");
    r.facts.a = true;
    assert_think(&r, "y:aborted");
    r.facts.a = false;
    assert_think(&r, "+x x:ok +y");
    rig_free(&r);
}

TEST(a_running_root_that_finishes_is_entered_once_more_in_that_think)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, win: x}, {act: {id: y, thinks: 1}}]}");
    assert_think(&r, "+y");
    assert_think(&r, "y:ok +y");
    r.facts.a = true;
    assert_think(&r, "y:ok +x x:ok");
    assert_think(&r, "+x x:ok");
    rig_free(&r);
}

TEST(random_draws_in_proportion_to_weight)
{
    rig r;
    rig_start(&r, "main: {random: [{win: x}, {weight: $count, win: y}, {weight: 0, win: z}]}");
    r.facts.count = 3;
    int drawn[3] = {0};
    for (int i = 0; i < 4000; i++) drawn[rig_think(&r)[1] - 'x']++;
    assert_near(drawn[0], 1000, 100);
    assert_near(drawn[1], 3000, 100);
    assert_int_equal(drawn[2], 0);
    rig_free(&r);
}

TEST(random_draws_among_the_rest_after_a_failure)
{
    rig r;
    rig_start(&r, "main: {selector: [{random: [{lose: x}, {lose: y}, {if: a, win: z}]}, {win: w}]}");
    for (int i = 0; i < 20; i++) {
        const char* expected =
            rig_think(&r)[1] == 'x' ? "+x x:failed +y y:failed +w w:ok" : "+y y:failed +x x:failed +w w:ok";
        assert_string_equal(r.trace, expected);
    }
    r.facts.a = true;
    for (int i = 0; i < 20; i++) assert_null(strstr(rig_think(&r), "+w"));
    rig_free(&r);
}

TEST(a_parallel_aborts_its_background_when_main_ends)
{
    rig r;
    rig_start(&r, "main: {sequence: [{parallel: {main: {act: {id: m, thinks: 1}},"
                  "                              background: {act: {id: b, linger: 1}}}}, {act: next}]}");
    assert_think(&r, "+m +b");
    assert_think(&r, "m:ok");
    assert_think(&r, "b:aborted +next");
    rig_free(&r);
}

TEST(a_parallel_can_wait_for_its_background_and_keeps_the_result_of_main)
{
    rig r;
    rig_start(&r, "main: {selector: [{parallel: {main: {act: {id: m, thinks: 1, fails: true}}, finish: wait,"
                  "                              background: {act: {id: b, thinks: 2}}}}, {act: next}]}");
    assert_think(&r, "+m +b");
    assert_think(&r, "m:failed");
    assert_think(&r, "b:ok +next");
    rig_free(&r);
}

TEST(a_background_that_ends_first_starts_again_on_a_later_think)
{
    rig r;
    rig_start(&r, "main: {parallel: {main: {act: m}, background: {act: {id: b, thinks: 1}}}}");
    assert_think(&r, "+m +b");
    assert_think(&r, "b:ok");
    assert_think(&r, "+b");
    rig_free(&r);
}

TEST(a_parallel_holding_a_sequence_works_a_hundred_times)
{
    rig r;
    rig_start(&r, "main: {parallel: {main: {sequence: [{win: x}, {act: {id: y, thinks: 1}}]}, background: {act: b}}}");
    assert_think(&r, "+x x:ok +y +b");
    for (int i = 0; i < 100; i++) assert_think(&r, "y:ok b:aborted +x x:ok +y +b");
    rig_free(&r);
}

TEST(the_state_is_the_task_s_own_word_then_the_innermost_named_then_its_type_s)
{
    rig r;
    rig_start(&r, "main: {selector: ["
                  "  {if: a, abort: both, state: outer, sequence: [{state: inner, walk: {id: x, shows: own}}]},"
                  "  {if: b, abort: both, state: outer, sequence: [{state: inner, walk: y}]},"
                  "  {if: c, abort: both, walk: z},"
                  "  {act: w}]}");
    bool* const facts[] = {&r.facts.d, &r.facts.c, &r.facts.b, &r.facts.a};
    const char* const states[] = {"", "walking", "inner", "own"};
    for (int i = 0; i < 4; i++) {
        *facts[i] = true;
        rig_think(&r);
        assert_string_equal(rig_text(&r, r.run.state), states[i]);
    }
    rig_free(&r);
}

TEST(a_task_that_has_ended_leaves_no_state)
{
    rig r;
    rig_start(&r, "main: {state: brief, win: {id: x, shows: own}}");
    rig_think(&r);
    assert_int_equal(r.run.state, 0);
    assert_int_equal(r.run.reason, 0);
    rig_free(&r);
}

TEST(under_a_parallel_main_gives_the_state_and_the_reason)
{
    rig r;
    rig_start(&r, "main: {parallel: {main: {walk: m}, background: {state: other, act: {id: b, shows: own}}}}");
    for (int i = 0; i < 2; i++) {
        rig_think(&r);
        assert_string_equal(rig_text(&r, r.run.state), "walking");
        assert_string_equal(rig_text(&r, r.run.reason), "walk");
    }
    rig_free(&r);
}

TEST(the_reason_is_the_innermost_name_or_condition)
{
    static const char* const cases[][2] = {
        {"{act: x}", "act"},
        {"{if: not a, name: calm, act: x}", "calm"},
        {"{name: calm, sequence: [{if: [$distance<=attack_range, not a], act: x}]}",
         "distance <= attack_range and not a"},
        {"{if: not a, sequence: [{name: calm, subtree: other}]}, other: {act: x}", "calm"},
        {"{if: {any: [a, [not b, {not: {any: [c, {above: 2}]}}]]}, act: x}", "a or (not b and not (c or above 2))"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char yaml[256];
        snprintf(yaml, sizeof yaml, "main: %s", cases[i][0]);
        rig r;
        rig_start(&r, yaml);
        rig_think(&r);
        assert_string_equal(rig_text(&r, r.run.reason), cases[i][1]);
        rig_free(&r);
    }
}

TEST(children_that_never_run_together_share_memory)
{
    rig one;
    rig many;
    rig_start(&one, "main: {sequence: [{act: x}]}");
    rig_start(&many, "main: {sequence: [{act: x}, {act: y}, {act: z}, {wait: 1}, {act: w}]}");
    assert_int_equal(foe_brain_memory_size(one.brain), foe_brain_memory_size(many.brain));
    rig_free(&one);
    rig_free(&many);
}

TEST(a_reactive_tree_of_twenty_nodes_fits_in_128_bytes)
{
    rig r;
    rig_start(&r, "main: {selector: ["
                  "  {if: a, abort: both, sequence: [{act: flee}, {wait: 2}]},"
                  "  {if: target, abort: both, selector: ["
                  "    {if: distance < 2, abort: both, cooldown: 1, sequence: [{act: face}, {act: hit}, {wait: 1}]},"
                  "    {if: distance < 9, abort: both, time_limit: 3, random: [{act: left}, {act: right}]},"
                  "    {act: chase}]},"
                  "  {if: b, abort: lower_priority, sequence: [{act: go}, {act: look}]},"
                  "  {repeat: forever, sequence: [{act: wander}, {wait: [1, 2]}]}]}");
    assert_in_range(foe_brain_memory_size(r.brain), 8, 128);
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selector_runs_its_second_child_once_when_the_first_is_refused),
        cmocka_unit_test(a_sequence_stops_at_its_first_failure),
        cmocka_unit_test(a_sequence_that_was_aborted_starts_again_at_its_first_child),
        cmocka_unit_test(a_running_root_that_finishes_is_entered_once_more_in_that_think),
        cmocka_unit_test(random_draws_in_proportion_to_weight),
        cmocka_unit_test(random_draws_among_the_rest_after_a_failure),
        cmocka_unit_test(a_parallel_aborts_its_background_when_main_ends),
        cmocka_unit_test(a_parallel_can_wait_for_its_background_and_keeps_the_result_of_main),
        cmocka_unit_test(a_background_that_ends_first_starts_again_on_a_later_think),
        cmocka_unit_test(a_parallel_holding_a_sequence_works_a_hundred_times),
        cmocka_unit_test(the_state_is_the_task_s_own_word_then_the_innermost_named_then_its_type_s),
        cmocka_unit_test(a_task_that_has_ended_leaves_no_state),
        cmocka_unit_test(under_a_parallel_main_gives_the_state_and_the_reason),
        cmocka_unit_test(the_reason_is_the_innermost_name_or_condition),
        cmocka_unit_test(children_that_never_run_together_share_memory),
        cmocka_unit_test(a_reactive_tree_of_twenty_nodes_fits_in_128_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
