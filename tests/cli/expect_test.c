#include "sandbox.h"

#include <stdio.h>

/// `b.0` is hurt at 1 s and 2 s, `b.1` dies at 3 s, and `a` is moved at 4 s. The first expectation is on line 15.
#define SCENE                                                                                                          \
    "  duration: 6\n"                                                                                                  \
    "  level: {size: [40, 40]}\n"                                                                                      \
    "  actors:\n"                                                                                                      \
    "    - {name: a, type: player, at: [5, 0, 5]}\n"                                                                   \
    "    - {name: b, type: player, count: 2, at: [20, 0, 5], spread: 1, faction: enemies}\n"                           \
    "  script:\n"                                                                                                      \
    "    - {time: 1, actor: b.0, damage: 10, source: a}\n"                                                             \
    "    - {time: 2, actor: b.0, damage: 20, source: a}\n"                                                             \
    "    - {time: 3, actor: b.1, do: kill}\n"                                                                          \
    "    - {time: 4, actor: a, teleport: [9, 0, 5]}\n"                                                                 \
    "  expect:\n"

static outcome judge(const char* expectation)
{
    char body[1024];
    snprintf(body, sizeof(body), SCENE "    - %s\n", expectation);
    write_scenario(body);
    return foeman("run s.yaml");
}

static void assert_met(const char* expectation)
{
    outcome result = judge(expectation);
    if (result.status != 0) fail_msg("%s gave status %d:\n%s", expectation, result.status, result.err);
    assert_contains(result.out, "Expectations: 1 of 1 met.");
}

static void assert_unmet(const char* expectation, const char* message)
{
    outcome result = judge(expectation);
    assert_fault(result.err, "15:7", message);
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "FAILED");
}

static void assert_mistaken(const char* expectation, int column, const char* message)
{
    char place[32];
    snprintf(place, sizeof(place), "s.yaml:15:%d: error: ", column);
    outcome result = judge(expectation);
    line_with(result.err, place, message);
    assert_int_equal(count_lines_with(result.err, "error", ""), 1);
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "");
}

TEST(an_event_is_matched_by_names_groups_bounds_places_lists_and_negations)
{
    assert_met("{happens: death}");
    assert_met("{happens: {event: death, actor: b, killer: null}}");
    assert_met("{happens: {event: damage, amount: [15, 25], killed: false}, times: 1}");
    assert_met("{happens: {event: damage, actor: [a, b.0]}, times: 2}");
    assert_met("{happens: {event: spawn, at: {near: [20, 0, 5], within: 2}}, times: 2}");
    assert_met("{never: {event: damage, source: {not: a}}}");
}

TEST(only_what_is_in_the_window_counts)
{
    assert_met("{happens: damage, after: 1.5, times: 1}");
    assert_met("{happens: damage, after: damage, times: 1}");
    assert_met("{happens: death, after: damage, within: 2}");
    assert_met("{never: death, before: {event: damage, amount: 20}}");
    assert_met("{always: {actor: a, within: 1, near: [5, 0, 5]}, before: 4}");
}

TEST(conditions_and_metrics_that_are_true_pass)
{
    assert_met("{eventually: {dead: b.1}}");
    assert_met("{holds: {actor: b.0, health_below: 0.8}, at: death}");
    assert_met("{holds: {every: b, health_below: 0.8}, at: end}");
    assert_met("{metric: by_actor.b.damage_taken, is: 30}");
    assert_met("{metric: by_actor.b.alive, is: 1}");
    assert_met("{metric: by_actor.b.1.states.dead, is: [0.49, 0.51]}");
    assert_met("{metric: first_attack, is: none}");
}

TEST(an_event_that_did_not_come_is_shown_its_nearest_miss)
{
    assert_unmet("{happens: revive}", "expected revive, but it did not happen");
    assert_unmet("{happens: {event: death, actor: a}}",
                 "the nearest, at 3.00 s, had another `actor`: {\"time\":3,\"event\":\"death\",\"actor\":\"b.1\"");
    assert_unmet("{happens: {event: death, actor: a}}", "at 6.00 s `a` was at [9, 0, 5], with 100% health");
    assert_unmet("{happens: death, before: 2}", "it did not happen from 0.00 to 2.00 s; it did at 3.00 s");
    assert_unmet("{happens: death, after: damage, within: 1}", "from 1.00 to 2.00 s; it did at 3.00 s");
}

TEST(a_wrong_count_says_how_many_and_when)
{
    assert_unmet("{happens: damage, times: 1}", "expected damage 1 time, but number 2 came at 2.00 s");
    assert_unmet("{happens: damage, times: {at_least: 5}}",
                 "at least 5 times, but it happened 2 times, last at 2.00 s");
}

TEST(a_forbidden_event_is_quoted)
{
    assert_unmet(
        "{name: no big hits, never: {event: damage, amount: {above: 15}}}",
        "no big hits: expected no {event: damage, amount: {above: 15}}, but it happened at 2.00 s: {\"time\":2,");
}

TEST(nothing_passes_because_its_moment_never_came)
{
    assert_unmet("{never: death, after: revive}", "the run ended at 6.00 s, and the event under `after` had not come");
    assert_unmet("{never: revive, before: despawn}", "the event under `before` had not come");
    assert_unmet("{holds: {not: {dead: a}}, at: revive}", "the event under `at` had not come");
}

TEST(a_false_condition_describes_the_actor_at_that_time)
{
    assert_unmet("{always: {actor: a, within: 1, near: [5, 0, 5]}}",
                 "at all times, but at 4.03 s `a` was at [9, 0, 5], with 100% health, 4.0 m away");
    assert_unmet("{holds: {happened: death}, at: 2}", "that death has happened at 2 s, but at 2.00 s death had not");
    assert_unmet("{eventually: {dead: b}}", "it never held; at 6.00 s `b.0` was at");
    assert_unmet("{eventually: {dead: b}}", "with 70% health (it was true of 1 of 2)");
    assert_unmet("{holds: {actor: b.0, health_below: 0.5}, at: 2.5}", "has under 50% health at 2.5 s, but at 2.50 s");
}

TEST(a_wrong_metric_gives_its_value)
{
    assert_unmet("{metric: damage_taken, is: {below: 5}}",
                 "to be below 5, but it was 30 when the run ended, at 6.00 s");
    assert_unmet("{metric: first_attack, is: 3}", "but there was none");
    assert_unmet("{metric: by_actor.a.alive, is: false}", "but it was true");
}

TEST(a_metric_of_one_who_never_came_says_so)
{
    write_scenario("  duration: 1\n"
                   "  spawners: {pit: {type: ghoul, at: [0, 0, 0], later: true}}\n"
                   "  expect: [{metric: by_actor.pit.attacks, is: 0}]\n");
    outcome result = foeman("run s.yaml");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "`pit` had not appeared when the run ended, at 1.00 s");
}

TEST(the_json_has_every_verdict_and_a_failed_run_still_writes_its_files)
{
    write_scenario(SCENE "    - {name: one dies, happens: death}\n"
                         "    - {metric: deaths, is: 2}\n");
    outcome result = foeman("run s.yaml --json --html s.html --events s.jsonl");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "\"passed\":false,\"expectations\":["
                                "{\"name\":\"one dies\",\"passed\":true,\"expected\":\"death\",\"found\":null},"
                                "{\"name\":null,\"passed\":false,\"expected\":\"`deaths` to be 2\","
                                "\"found\":\"it was 1 when the run ended, at 6.00 s\"}]}");
    assert_contains(read_text("s.html"), "</html>");
    assert_contains(read_text("s.jsonl"), "\"death\"");
}

TEST(a_mistake_in_an_event_is_refused)
{
    assert_mistaken("{happens: deth}", 17, "unknown event `deth`; did you mean `death`?");
    assert_mistaken("{happens: {event: death, actr: a}}", 8, "has no field `actr`; did you mean `actor`?");
    assert_mistaken("{happens: {event: death, actor: b.2}}", 8, "`b.2`");
    assert_mistaken("{happens: {event: state, to: combat.chace}}", 8, "did you mean `combat.chase`?");
    assert_mistaken("{happens: {event: ability_start, ability: sord}}", 8, "unknown ability `sord`");
    assert_mistaken("{never: {event: damage, amount: lots}}", 8, "`amount` takes a number");
    assert_mistaken("{never: {event: phase, phase: last}}", 8, "`phase` takes a number");
    assert_mistaken("{never: {dead: a}}", 8, "this needs an `event`");
    assert_mistaken("{never: {event: death, before: 3}}", 8, "outside its braces");
}

TEST(an_expectation_that_makes_no_sense_is_refused)
{
    assert_mistaken("{hapens: death}", 8, "did you mean `happens`?");
    assert_mistaken("{name: nothing}", 7, "this expects nothing");
    assert_mistaken("{happens: death, never: death}", 31, "`never` cannot go with `happens`");
    assert_mistaken("{happens: death, after: 4, before: 2}", 42, "no time is after 4 s and before 2 s");
    assert_mistaken("{happens: death, before: 60}", 32, "past the end of the run");
    assert_mistaken("{happens: death, within: 2}", 32, "`within` goes only with `after`");
    assert_mistaken("{happens: death, times: 1.5}", 31, "`times` takes a count");
    assert_mistaken("{happens: death, times: -1}", 31, "`times` takes a count");
    assert_mistaken("{holds: {dead: a}}", 7, "`holds` needs `at`");
    assert_mistaken("{always: {actor: a, in: pit}}", 31, "unknown volume `pit`");
    assert_mistaken("{metric: hitz, is: 1}", 16, "did you mean `hits`?");
    assert_mistaken("{metric: hits}", 7, "`metric` needs `is`");
    assert_mistaken("{metric: hits, is: [3, 1]}", 26, "`is` takes a number");
    assert_mistaken("{metric: by_actor.z.hits, is: 1}", 16, "unknown actor `z`");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(an_event_is_matched_by_names_groups_bounds_places_lists_and_negations),
        SANDBOXED(only_what_is_in_the_window_counts),
        SANDBOXED(conditions_and_metrics_that_are_true_pass),
        SANDBOXED(an_event_that_did_not_come_is_shown_its_nearest_miss),
        SANDBOXED(a_wrong_count_says_how_many_and_when),
        SANDBOXED(a_forbidden_event_is_quoted),
        SANDBOXED(nothing_passes_because_its_moment_never_came),
        SANDBOXED(a_false_condition_describes_the_actor_at_that_time),
        SANDBOXED(a_wrong_metric_gives_its_value),
        SANDBOXED(a_metric_of_one_who_never_came_says_so),
        SANDBOXED(the_json_has_every_verdict_and_a_failed_run_still_writes_its_files),
        SANDBOXED(a_mistake_in_an_event_is_refused),
        SANDBOXED(an_expectation_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
