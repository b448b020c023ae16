#include "rig.h"

#include <stdio.h>
#include <string.h>

TEST(a_guard_that_turns_false_aborts_once_and_the_parent_goes_on_in_that_think)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: self, act: move}, {act: idle}]}");
    r.facts.a = true;
    assert_think(&r, "+move");
    r.facts.a = false;
    assert_think(&r, "move:aborted +idle");
    r.facts.a = true;
    assert_think(&r, "");
    rig_free(&r);
}

TEST(a_guard_with_no_abort_mode_is_tested_only_on_entry)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: b, act: x}, {if: not a, act: y}]}");
    assert_think(&r, "+y");
    r.facts.a = r.facts.b = true;
    assert_think(&r, "");
    rig_free(&r);
}

TEST(a_task_that_succeeded_is_not_aborted_when_the_branch_changes)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: both, act: y}, {sequence: [{act: {id: x, thinks: 1}}, wait]}]}");
    assert_think(&r, "+x");
    assert_think(&r, "x:ok");
    r.facts.a = true;
    assert_think(&r, "+y");
    rig_free(&r);
}

TEST(every_decorator_over_every_composite_exits_its_leaf_once)
{
    static const char* const decorators[] = {
        "if: not b", "if: not b, abort: both", "cooldown: 1",  "chance: 1",      "time_limit: 9",
        "repeat: 2", "retry: forever",         "invert: true", "force: failure", "services: [{set: {k: 1}}]",
    };
    static const char* const composites[] = {
        "selector: [fail, {act: x}]",
        "sequence: [succeed, {act: x}]",
        "random: [{act: x}]",
        "parallel: {main: {act: x}, background: wait}",
        "parallel: {main: wait, background: {act: x}, finish: wait}",
        "subtree: leaf",
    };
    for (size_t i = 0; i < COUNT_OF(decorators) * COUNT_OF(composites); i++) {
        char yaml[512];
        snprintf(yaml, sizeof yaml,
                 "main: {keys: {k: 0}, selector: [{if: a, abort: both, act: y}, {%s, %s}]}, leaf: {act: x}",
                 decorators[i / COUNT_OF(composites)], composites[i % COUNT_OF(composites)]);
        rig r;
        rig_start(&r, yaml);
        assert_think(&r, "+x");
        r.facts.a = true;
        assert_think(&r, "x:aborted +y");
        r.facts.a = false;
        assert_think_at(&r, 2, "y:aborted +x");
        assert_string_equal(rig_interrupt(&r), "x:interrupted");
        rig_free(&r);
    }
}

TEST(the_new_branch_waits_for_the_old_one_to_wind_down)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: lower_priority, act: y}, {walk: {id: x, linger: 2}}]}");
    assert_think(&r, "+x");
    r.facts.a = true;
    assert_think(&r, "");
    assert_string_equal(rig_text(&r, r.run.state), "walking");
    assert_think(&r, "");
    assert_think(&r, "x:aborted +y");
    rig_free(&r);
}

TEST(a_guard_is_tested_again_after_the_wind_down)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: lower_priority, act: y}, {act: {id: x, linger: 1}}]}");
    assert_think(&r, "+x");
    r.facts.a = true;
    assert_think(&r, "");
    r.facts.a = false;
    assert_think(&r, "x:aborted +x");
    rig_free(&r);
}

TEST(a_still_higher_guard_that_opens_during_the_wind_down_wins)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: both, act: z}, {if: b, abort: both, act: y},"
                  "                  {act: {id: x, linger: 1}}]}");
    assert_think(&r, "+x");
    r.facts.b = true;
    assert_think(&r, "");
    r.facts.a = true;
    assert_think(&r, "x:aborted +z");
    rig_free(&r);
}

TEST(an_abort_is_seen_through_though_the_guard_holds_again)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: not a, abort: self, act: {id: x, linger: 1}}, {act: y}]}");
    assert_think(&r, "+x");
    r.facts.a = true;
    assert_think(&r, "");
    r.facts.a = false;
    assert_think(&r, "x:aborted +y");
    rig_free(&r);
}

TEST(an_interruption_cuts_a_wind_down_short_and_the_brain_starts_again)
{
    rig r;
    rig_start(&r, "main: {sequence: [{win: w}, {if: not a, abort: self, act: {id: x, linger: 9}}]}");
    assert_think(&r, "+w w:ok +x");
    r.facts.a = true;
    assert_think(&r, "");
    assert_string_equal(rig_interrupt(&r), "x:interrupted");
    assert_string_equal(rig_interrupt(&r), "");
    r.facts.a = false;
    assert_think(&r, "+w w:ok +x");
    rig_free(&r);
}

TEST(an_open_branch_that_fails_does_not_thrash_the_running_one)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: not a, abort: lower_priority, lose: x}, {act: y}]}");
    assert_think(&r, "+x x:failed +y");
    assert_think(&r, "");
    r.facts.a = true;
    assert_think(&r, "");
    r.facts.a = false;
    assert_think(&r, "y:aborted +x x:failed +y");
    assert_think(&r, "");
    rig_free(&r);
}

TEST(the_end_of_a_cooldown_aborts_lower_priorities_on_time)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: not a, cooldown: 3, abort: lower_priority, win: x}, {act: y}]}");
    assert_think_at(&r, 1, "+x x:ok");
    assert_think_at(&r, 2, "+y");
    assert_int_equal(r.run.wake_at, 4 * SECOND);
    assert_think_at(&r, 3.9, "");
    assert_think_at(&r, 4, "y:aborted +x x:ok +y");
    rig_free(&r);
}

TEST(a_nested_guard_aborts_while_the_guards_above_it_are_open)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: not b, subtree: fight}, {act: idle}]},"
                  "fight: {selector: [{if: c, act: z}, {sequence: [{if: a, abort: both, act: x}, wait]}]}");
    assert_think(&r, "+idle");
    r.facts.c = true;
    assert_think(&r, "");
    r.facts.c = false;
    r.facts.a = r.facts.b = true;
    assert_think(&r, "");
    r.facts.b = false;
    assert_think(&r, "idle:aborted +x");
    rig_free(&r);
}

TEST(a_nested_guard_aborts_each_time_that_the_guard_above_it_opens)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: not b, sequence: [{if: not a, abort: both, lose: x}]}, {act: y}]}");
    assert_think(&r, "+x x:failed +y");
    r.facts.b = true;
    assert_think(&r, "");
    r.facts.b = false;
    assert_think(&r, "y:aborted +x x:failed +y");
    assert_think(&r, "");
    rig_free(&r);
}

TEST(a_guard_that_would_not_be_reached_first_aborts_nothing)
{
    rig r;
    rig_start(&r, "main: {selector: [{sequence: [succeed, {if: a, abort: both, act: x}]},"
                  "                  {random: [{if: a, abort: both, act: y}]}, {act: idle}]}");
    assert_think(&r, "+idle");
    r.facts.a = true;
    assert_think(&r, "");
    rig_free(&r);
}

TEST(a_guard_that_has_just_refused_is_not_asked_again)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: {above: 1}, abort: both, act: x}, {act: y}]}");
    rig_think(&r);
    assert_int_equal(r.asked, 1);
    rig_think(&r);
    assert_int_equal(r.asked, 2);
    rig_free(&r);
}

TEST(a_refusal_is_not_relied_on_once_a_task_has_run)
{
    rig r;
    rig_start(&r, "main: {keys: {k: false}, selector: ["
                  "  {selector: [{if: k, abort: lower_priority, act: x}, {force: failure, set: {k: true}}]}, act: y]}");
    assert_think(&r, "+y");
    assert_think(&r, "");
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_that_turns_false_aborts_once_and_the_parent_goes_on_in_that_think),
        cmocka_unit_test(a_guard_with_no_abort_mode_is_tested_only_on_entry),
        cmocka_unit_test(a_task_that_succeeded_is_not_aborted_when_the_branch_changes),
        cmocka_unit_test(every_decorator_over_every_composite_exits_its_leaf_once),
        cmocka_unit_test(the_new_branch_waits_for_the_old_one_to_wind_down),
        cmocka_unit_test(a_guard_is_tested_again_after_the_wind_down),
        cmocka_unit_test(a_still_higher_guard_that_opens_during_the_wind_down_wins),
        cmocka_unit_test(an_abort_is_seen_through_though_the_guard_holds_again),
        cmocka_unit_test(an_interruption_cuts_a_wind_down_short_and_the_brain_starts_again),
        cmocka_unit_test(an_open_branch_that_fails_does_not_thrash_the_running_one),
        cmocka_unit_test(the_end_of_a_cooldown_aborts_lower_priorities_on_time),
        cmocka_unit_test(a_nested_guard_aborts_while_the_guards_above_it_are_open),
        cmocka_unit_test(a_nested_guard_aborts_each_time_that_the_guard_above_it_opens),
        cmocka_unit_test(a_guard_that_would_not_be_reached_first_aborts_nothing),
        cmocka_unit_test(a_guard_that_has_just_refused_is_not_asked_again),
        cmocka_unit_test(a_refusal_is_not_relied_on_once_a_task_has_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
