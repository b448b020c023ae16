#include "rig.h"

TEST(a_state_runs_enter_then_do_then_exit_and_the_old_one_goes_first)
{
    rig r;
    rig_start(
        &r, "main: {machine: {states: {"
            "  calm: {enter: [win: in1, win: in2], do: {act: x}, exit: {win: out}, transitions: [{if: a, to: angry}]},"
            "  angry: {enter: {win: roar}, do: {act: y}}}}}");
    assert_think(&r, "+in1 in1:ok +in2 in2:ok +x");
    assert_think(&r, "");
    r.facts.a = true;
    assert_think(&r, "x:aborted +out out:ok calm>angry +roar roar:ok +y");
    rig_free(&r);
}

TEST(enter_and_exit_are_not_waited_for_and_their_failure_changes_nothing)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {only: {enter: [lose: no, walk: {id: long, linger: 3}], do: {act: x}}}}}");
    assert_think(&r, "+no no:failed +long long:interrupted +x");
    assert_int_equal(r.run.state, 0);
    rig_free(&r);
}

TEST(a_state_that_is_only_passed_through_never_starts_its_body)
{
    rig r;
    rig_start(&r, "main: {machine: {initial: b, states: {c: {do: {act: y}},"
                  "  b: {enter: {win: in}, do: {act: x}, exit: {win: out}, transitions: [{to: c}]}}}}");
    assert_think(&r, "+in in:ok +out out:ok b>c +y");
    rig_free(&r);
}

TEST(a_body_that_ends_starts_again_without_leaving_its_state)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {only: {enter: {win: in}, do: {act: {id: x, thinks: 1}}}}}}");
    assert_think(&r, "+in in:ok +x");
    assert_think(&r, "x:ok +x");
    rig_free(&r);
}

TEST(after_follows_the_way_that_the_body_ended_and_end_gives_the_machine_s_result)
{
    rig r;
    rig_start(&r, "main: {selector: [{machine: {states: {"
                  "  one: {do: {act: {id: x, thinks: 1}}, transitions: [{after: failure, end: success}, {after: "
                  "success, to: two}]},"
                  "  two: {do: {lose: y}, transitions: [{after: any, end: failure}]}}}}, act: next]}");
    assert_think(&r, "+x");
    assert_think(&r, "x:ok one>two +y y:failed two>failure +next");
    rig_free(&r);
}

TEST(shared_transitions_come_first_and_the_earliest_keeps_the_machine_in_its_state)
{
    rig r;
    rig_start(&r, "main: {machine: {transitions: [{if: a, to: flee}, {if: b, to: fight}], states: {"
                  "  idle: {transitions: [{if: b, to: flee}]}, flee: {do: {act: x}}, fight: {do: {act: y}}}}}");
    r.facts.b = true;
    assert_think(&r, "idle>fight +y");
    r.facts.a = true;
    assert_think(&r, "y:aborted fight>flee +x");
    assert_think(&r, "");
    r.facts.a = false;
    assert_think(&r, "x:aborted flee>fight +y");
    rig_free(&r);
}

static const char nested[] =
    "main: {machine: {states: {"
    "  war: {state: combat, exit: {win: outer}, transitions: [{if: a, to: peace}], do: {machine: {states: {"
    "    near: {do: {act: x}, exit: {win: inner}, transitions: [{if: b, to: far}]},"
    "    far: {state: combat.chase, enter: {win: in}, do: {act: y}}}}}},"
    "  peace: {transitions: [{if: not a, to: war}]}}}}";

TEST(an_outer_machine_decides_first_and_the_innermost_exits_first)
{
    rig r;
    rig_start(&r, nested);
    assert_think(&r, "+x");
    r.facts.a = r.facts.b = true;
    assert_think(&r, "x:aborted +inner inner:ok +outer outer:ok war>peace");
    rig_free(&r);
}

TEST(a_machine_that_was_left_starts_afresh_but_one_that_was_interrupted_resumes)
{
    rig r;
    rig_start(&r, nested);
    r.facts.b = true;
    rig_think(&r);
    r.facts.b = false;
    assert_string_equal(rig_interrupt(&r), "y:interrupted +outer outer:ok");
    assert_think(&r, "+in in:ok +y");

    r.facts.a = true;
    rig_think(&r);
    r.facts.a = false;
    assert_think(&r, "peace>war +x");
    rig_free(&r);
}

TEST(a_machine_that_is_not_returned_to_at_once_forgets_where_it_was_interrupted)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: both, act: other}, {machine: {states: {"
                  "  one: {do: {act: x}, transitions: [{if: b, to: two}]}, two: {do: {act: y}}}}}]}");
    r.facts.b = true;
    assert_think(&r, "one>two +y");
    rig_interrupt(&r);
    r.facts = (rig_facts){.a = true};
    assert_think(&r, "+other");
    r.facts.a = false;
    assert_think(&r, "other:aborted +x");
    rig_free(&r);
}

TEST(the_innermost_state_labels_the_agent_and_gives_the_reason)
{
    rig r;
    rig_start(&r, nested);
    rig_think(&r);
    assert_string_equal(rig_text(&r, r.run.state), "combat");
    assert_string_equal(rig_text(&r, r.run.reason), "near");
    r.facts.b = true;
    rig_think(&r);
    assert_string_equal(rig_text(&r, r.run.state), "combat.chase");
    assert_string_equal(rig_text(&r, r.transition_reason), "b");
    rig_free(&r);
}

TEST(a_transition_is_seen_through_a_wind_down_though_its_condition_lapses)
{
    rig r;
    rig_start(&r, "main: {machine: {states: {"
                  "  one: {do: {act: {id: x, linger: 1}}, transitions: [{if: a, to: two}]}, two: {do: {act: y}}}}}");
    rig_think(&r);
    r.facts.a = true;
    assert_think(&r, "");
    r.facts.a = false;
    assert_think(&r, "x:aborted one>two +y");
    rig_free(&r);
}

TEST(a_ping_pong_of_conditions_yields_at_the_cap_and_can_still_be_broken)
{
    rig r;
    rig_start(&r, "main: {machine: {transitions: [{on: stop, to: rest}], states: {"
                  "  p: {transitions: [{to: q}]}, q: {transitions: [{to: p}]}, rest: {do: {act: x}}}}}");
    assert_think(&r, "p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p p>q q>p");
    assert_true(r.run.exhausted);
    rig_send(&r, "stop", 0);
    assert_think(&r, "p>q q>rest +x");
    assert_false(r.run.exhausted);
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_runs_enter_then_do_then_exit_and_the_old_one_goes_first),
        cmocka_unit_test(enter_and_exit_are_not_waited_for_and_their_failure_changes_nothing),
        cmocka_unit_test(a_state_that_is_only_passed_through_never_starts_its_body),
        cmocka_unit_test(a_body_that_ends_starts_again_without_leaving_its_state),
        cmocka_unit_test(after_follows_the_way_that_the_body_ended_and_end_gives_the_machine_s_result),
        cmocka_unit_test(shared_transitions_come_first_and_the_earliest_keeps_the_machine_in_its_state),
        cmocka_unit_test(an_outer_machine_decides_first_and_the_innermost_exits_first),
        cmocka_unit_test(a_machine_that_was_left_starts_afresh_but_one_that_was_interrupted_resumes),
        cmocka_unit_test(a_machine_that_is_not_returned_to_at_once_forgets_where_it_was_interrupted),
        cmocka_unit_test(the_innermost_state_labels_the_agent_and_gives_the_reason),
        cmocka_unit_test(a_transition_is_seen_through_a_wind_down_though_its_condition_lapses),
        cmocka_unit_test(a_ping_pong_of_conditions_yields_at_the_cap_and_can_still_be_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
