#include "rig.h"

#include <stdio.h>
#include <string.h>

TEST(a_cooldown_runs_while_nobody_looks)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: both, act: other}, {cooldown: 3, win: x}]}");
    assert_think_at(&r, 0, "+x x:ok");
    r.facts.a = true;
    assert_think_at(&r, 1, "+other");
    r.facts.a = false;
    assert_think_at(&r, 2, "other:aborted");
    assert_think_at(&r, 2.99, "");
    assert_think_at(&r, 3, "+x x:ok");
    rig_free(&r);
}

/// Whether the node is refused just after a run that ends, one way or another, at 1 s.
static bool cools_down(const char* cooldown, const char* node)
{
    char yaml[256];
    snprintf(yaml, sizeof yaml, "main: {cooldown: %s, %s}", cooldown, node);
    rig r;
    rig_start(&r, yaml);
    assert_think(&r, "+x");
    r.facts.a = true;
    rig_think_at(&r, 1);
    r.facts.a = false;
    rig_think(&r);
    bool was_refused = r.entries == 1;
    rig_free(&r);
    return was_refused;
}

TEST(a_cooldown_starts_after_the_endings_that_it_lists)
{
    static const char* const nodes[] = {"act: {id: x, thinks: 1}", "act: {id: x, thinks: 1, fails: true}",
                                        "if: not a, abort: self, act: x", "time_limit: 1, act: x"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(cools_down("3", nodes[i]), i != 1);
        assert_int_equal(cools_down("{time: 3, after: success}", nodes[i]), i == 0);
        assert_int_equal(cools_down("{time: 3, after: [failure]}", nodes[i]), i == 1);
        assert_int_equal(cools_down("{time: 3, after: [abort]}", nodes[i]), i >= 2);
    }
}

TEST(a_refusal_starts_no_cooldown)
{
    rig r;
    rig_start(&r, "main: {if: a, cooldown: {time: 3, after: [success, failure, abort]}, act: x}");
    assert_think(&r, "");
    r.facts.a = true;
    assert_think(&r, "+x");
    rig_free(&r);
}

TEST(an_interruption_starts_a_cooldown_and_keeps_the_blackboard)
{
    rig r;
    rig_start(&r, "main: {keys: {k: false}, selector: [{cooldown: 3, sequence: [{set: {k: true}}, {act: x}]},"
                  "                                    {if: k, act: y}]}");
    assert_think(&r, "+x");
    rig_interrupt(&r);
    assert_think(&r, "+y");
    rig_free(&r);
}

TEST(chance_is_rolled_once_for_each_entry)
{
    rig r;
    rig_start(&r, "main: {chance: 0.25, win: x}");
    for (int i = 0; i < 4000; i++) rig_think(&r);
    assert_near(r.entries, 1000, 100);
    rig_free(&r);

    rig_start(&r, "main: {chance: 0.5, act: x}");
    for (int i = 0; i < 100; i++) rig_think(&r);
    assert_int_equal(r.entries, 1);
    rig_free(&r);
}

TEST(a_time_limit_aborts_and_fails)
{
    rig r;
    rig_start(&r, "main: {selector: [{time_limit: $attack_range, act: x}, {act: y}]}");
    assert_think_at(&r, 1, "+x");
    assert_int_equal(r.run.wake_at, 4 * SECOND);
    assert_think_at(&r, 3.99, "");
    assert_think_at(&r, 4, "x:aborted +y");
    assert_int_equal(r.run.wake_at, NEVER);
    rig_free(&r);
}

TEST(results_pass_through_decorators_in_their_fixed_order)
{
    static const struct {
        const char* node;
        bool succeeds;
        int entries;
    } cases[] = {
        {"invert: true, win: x", false, 1},
        {"invert: true, lose: x", true, 1},
        {"invert: false, win: x", true, 1},
        {"force: success, lose: x", true, 1},
        {"force: failure, win: x", false, 1},
        {"repeat: 3, win: x", true, 3},
        {"repeat: 3, lose: x", false, 1},
        {"repeat: $attack_range, win: x", true, 3},
        {"repeat: $count, win: x", true, 1},
        {"retry: 3, lose: x", false, 3},
        {"retry: 3, win: x", true, 1},
        {"force: success, invert: true, win: x", true, 1},
        {"force: success, if: a, win: x", false, 0},
        {"force: success, chance: 0, win: x", false, 0},
        {"invert: true, retry: 2, lose: x", true, 2},
        {"repeat: 5, retry: 2, lose: x", false, 2},
        {"cooldown: 1, repeat: 2, win: x", true, 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char yaml[256];
        snprintf(yaml, sizeof yaml, "main: {sequence: [{%s}, {state: after, wait: forever}]}", cases[i].node);
        rig r;
        rig_start(&r, yaml);
        rig_think(&r);
        if ((r.run.state != 0) != cases[i].succeeds || r.entries != cases[i].entries) {
            fail_msg("%s: %s", cases[i].node, r.trace);
        }
        rig_free(&r);
    }
}

TEST(a_time_limit_covers_every_repeat_and_can_be_forced_to_succeed)
{
    rig r;
    rig_start(&r, "main: {sequence: [{force: success, time_limit: 2, repeat: forever, act: {id: x, thinks: 1}},"
                  "                  {act: y}]}");
    assert_think_at(&r, 0, "+x");
    assert_think_at(&r, 1, "x:ok +x");
    assert_think_at(&r, 2, "x:aborted +y");
    rig_free(&r);
}

TEST(an_endless_retry_yields_and_goes_on_at_the_next_think)
{
    rig r;
    rig_start(&r, "main: {sequence: [{state: trying, retry: forever, selector: [{if: a, win: x}]}, {act: y}]}");
    assert_think(&r, "");
    assert_true(r.run.exhausted);
    assert_string_equal(rig_text(&r, r.run.state), "trying");
    r.facts.a = true;
    assert_think(&r, "+x x:ok +y");
    assert_false(r.run.exhausted);
    rig_free(&r);
}

TEST(a_long_repeat_keeps_its_count_across_yields)
{
    rig r;
    rig_start(&r, "main: {sequence: [{repeat: 50, sequence: [{repeat: 100, win: x}]}, {wait: forever}]}");
    for (int i = 0; i < 20; i++) rig_think(&r);
    assert_int_equal(r.entries, 5000);
    rig_free(&r);
}

TEST(a_wait_asks_to_wake_when_it_ends)
{
    rig r;
    rig_start(&r, "main: {sequence: [{wait: 2}, {win: x}, {wait: [1, 2]}, {win: y}, {wait: forever}, {win: z}]}");
    assert_think_at(&r, 1, "");
    assert_think_at(&r, 2.99, "");
    assert_int_equal(r.run.wake_at, 3 * SECOND);
    assert_think_at(&r, 3, "+x x:ok");
    assert_in_range(r.run.wake_at, 4 * SECOND + 1, 5 * SECOND - 1);
    assert_think_at(&r, 5, "+y y:ok");
    assert_think_at(&r, 1e9, "");
    assert_int_equal(r.run.wake_at, NEVER);
    rig_free(&r);
}

TEST(a_service_runs_before_entry_and_only_while_its_branch_does)
{
    rig r;
    rig_start(&r, "main: {keys: {k: 0}, if: not a, abort: self, services: [{note: s, every: 1}, {set: {k: 1}}],"
                  "       sequence: [{if: k, act: x}]}");
    assert_think_at(&r, 0, "~s +x");
    assert_int_equal(r.run.wake_at, SECOND / 2);
    assert_think_at(&r, 0.9, "");
    assert_think_at(&r, 1, "~s");
    r.facts.a = true;
    assert_think_at(&r, 2, "x:aborted");
    rig_free(&r);
}

TEST(a_service_keeps_its_rate_at_any_step_length)
{
    for (int rate = 10; rate <= 120; rate += 11) {
        rig r;
        rig_start(&r, "main: {services: [{note: s, every: 0.25}], wait: forever}");
        int served = 0;
        for (int step = 0; step < 60 * rate; step++) served += *rig_think_at(&r, (double)step / rate) == '~';
        assert_int_equal(served, 240);
        rig_free(&r);
    }
}

TEST(jitter_spreads_a_service_about_its_interval)
{
    rig r;
    rig_start(&r, "main: {services: [{note: s, every: 1, jitter: 0.5}], wait: forever}");
    micros shortest = NEVER;
    micros longest = 0;
    for (int i = 0; i < 500; i++) {
        assert_think(&r, "~s");
        shortest = earlier(shortest, r.run.wake_at - r.run.now);
        longest = later(longest, r.run.wake_at - r.run.now);
        r.run.now = r.run.wake_at;
    }
    assert_between(to_seconds(shortest), 0.5, 0.55);
    assert_between(to_seconds(longest), 1.45, 1.5);
    rig_free(&r);
}

TEST(a_task_exits_before_the_services_over_it_and_the_innermost_of_those_first)
{
    rig r;
    rig_start(&r, "main: {if: not a, abort: self, services: [{bracket: outer, every: 9}],"
                  "       sequence: [{services: [{bracket: inner, every: 9}], act: x}]}");
    assert_think_at(&r, 0, "~outer ~inner +x");
    r.facts.a = true;
    assert_think_at(&r, 1, "x:aborted -inner -outer");
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cooldown_runs_while_nobody_looks),
        cmocka_unit_test(a_cooldown_starts_after_the_endings_that_it_lists),
        cmocka_unit_test(a_refusal_starts_no_cooldown),
        cmocka_unit_test(an_interruption_starts_a_cooldown_and_keeps_the_blackboard),
        cmocka_unit_test(chance_is_rolled_once_for_each_entry),
        cmocka_unit_test(a_time_limit_aborts_and_fails),
        cmocka_unit_test(results_pass_through_decorators_in_their_fixed_order),
        cmocka_unit_test(a_time_limit_covers_every_repeat_and_can_be_forced_to_succeed),
        cmocka_unit_test(an_endless_retry_yields_and_goes_on_at_the_next_think),
        cmocka_unit_test(a_long_repeat_keeps_its_count_across_yields),
        cmocka_unit_test(a_wait_asks_to_wake_when_it_ends),
        cmocka_unit_test(a_service_runs_before_entry_and_only_while_its_branch_does),
        cmocka_unit_test(a_service_keeps_its_rate_at_any_step_length),
        cmocka_unit_test(jitter_spreads_a_service_about_its_interval),
        cmocka_unit_test(a_task_exits_before_the_services_over_it_and_the_innermost_of_those_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
