// The warnings about a brain's structure. Each fault is paired with the nearest brain that has none.
#include "rig.h"

#include <stdio.h>
#include <string.h>

typedef struct flaw {
    const char* yaml; ///< What follows "main: ", with a `^` just before the place of the fault.
    const char* advice;
    const char* near_miss;
} flaw;

static void check_is_quiet(const char* body)
{
    char yaml[512];
    snprintf(yaml, sizeof yaml, "main: %s", body);
    rig r;
    rig_start(&r, yaml);
    if (r.error_count != 0) fail_msg("%s\nshould give no warning, but gave\n%s", yaml, r.errors);
    rig_free(&r);
}

static void check_flaws(const flaw* flaws, size_t count)
{
    for (const flaw* next = flaws; next < flaws + count; next++) {
        char yaml[512];
        int before = (int)strcspn(next->yaml, "^");
        snprintf(yaml, sizeof yaml, "main: %.*s%s", before, next->yaml, next->yaml + before + 1);
        char start[64];
        snprintf(start, sizeof start, "2:%d design-fault: ", before + (int)sizeof "main: ");

        rig r;
        rig_start(&r, yaml);
        if (r.error_count != 1 || strncmp(r.errors, start, strlen(start)) != 0 || !strstr(r.errors, next->advice)) {
            fail_msg("%s\nshould give only %s... %s, but gave\n%s", yaml, start, next->advice, r.errors);
        }
        rig_free(&r);
        check_is_quiet(next->near_miss);
    }
}

TEST(a_branch_that_the_one_before_it_shuts_out_is_reported)
{
    static const flaw flaws[] = {
        {"{selector: [wait, ^{act: x}]}", "cannot fail", "{selector: [{if: a, wait: 1}, {act: x}]}"},
        {"{selector: [{force: success, act: x}, ^wait]}", "cannot fail",
         "{selector: [{force: success, cooldown: 1, act: x}, wait]}"},
        {"{selector: [{retry: forever, act: x}, ^wait]}", "cannot fail", "{selector: [{retry: 3, act: x}, wait]}"},
        {"{selector: [{if: {any: [a, not a]}, wait: 1}, ^wait]}", "cannot fail",
         "{selector: [{if: {any: [a, not b]}, wait: 1}, wait]}"},
        {"{selector: [{utility: [wait]}, ^wait]}", "cannot fail",
         "{selector: [{utility: [{weight: $count, wait: 1}]}, wait]}"},
        {"{sequence: [{wait: forever}, ^wait]}", "never ends",
         "{sequence: [{wait: forever, time_limit: 1, force: success}, wait]}"},
        {"{sequence: [{repeat: forever, act: x}, ^wait]}", "cannot succeed",
         "{sequence: [{repeat: forever, invert: true, act: x}, wait]}"},
        {"{sequence: [{machine: {states: {s: {}}}}, ^wait]}", "never ends",
         "{sequence: [{machine: {states: {s: {transitions: [{if: a, end: success}]}}}}, wait]}"},
    };
    check_flaws(flaws, COUNT_OF(flaws));
}

TEST(a_branch_that_can_never_be_entered_is_reported)
{
    static const flaw flaws[] = {
        {"^{if: [a, not a], act: x}", "can never hold", "{if: [a, not b], act: x}"},
        {"^{if: [distance < 2, distance > 5], act: x}", "can never hold", "{if: [distance < 5, distance > 2], act: x}"},
        {"^{if: [distance < 2, distance >= 2], act: x}", "can never hold",
         "{if: [distance <= 2, distance >= 2], act: x}"},
        {"^{if: [movement == mobile, movement == stationary], act: x}", "can never hold",
         "{if: {any: [movement == mobile, movement == stationary]}, act: x}"},
        {"^{if: [event: hit, event: heard], act: x}", "can never hold",
         "{if: [event: hit, not: {event: heard}], act: x}"},
        {"{chance: ^0, act: x}", "`chance` is 0", "{chance: $distance, act: x}"},
        {"{random: [wait, ^{weight: 0, act: x}]}", "`weight` is 0", "{random: [wait, {weight: $count, act: x}]}"},
        {"{utility: [wait, ^{weight: 0, act: x}]}", "`weight` is 0", "{utility: [{act: y}, {weight: 0.01, act: x}]}"},
    };
    check_flaws(flaws, COUNT_OF(flaws));
}

TEST(a_branch_that_can_never_take_over_is_reported)
{
    static const flaw flaws[] = {
        {"{selector: [^{if: a, act: x}, {wait: forever}]}", "`abort: lower_priority`",
         "{selector: [{if: a, act: x}, {wait: 5}]}"},
        {"{selector: [^{if: a, abort: self, act: x}, {wait: forever}]}", "`abort: both`",
         "{selector: [{if: a, abort: both, act: x}, {wait: forever}]}"},
    };
    check_flaws(flaws, COUNT_OF(flaws));
    check_is_quiet("{selector: [{if: movement == mobile, act: x}, {wait: forever}]}");
}

TEST(a_parallel_that_can_never_end_is_reported)
{
    static const flaw flaws[] = {
        {"{parallel: {main: ^{wait: forever}, background: wait}}", "swap `main` and `background`",
         "{parallel: {main: wait, background: {wait: forever}}}"},
        {"{if: a, parallel: {main: ^{repeat: forever, wait: 1}, background: wait}}", "can never end",
         "{if: a, abort: self, parallel: {main: {repeat: forever, wait: 1}, background: wait}}"},
        {"{parallel: {main: ^{subtree: idle}, background: wait}}, idle: {wait: forever}", "can never end",
         "{time_limit: 3, subtree: idle}, idle: {parallel: {main: {wait: forever}, background: wait}}"},
        {"{parallel: {main: wait, background: ^{wait: forever}, finish: wait}}", "`finish: wait`",
         "{parallel: {main: wait, background: wait, finish: wait}}"},
    };
    check_flaws(flaws, COUNT_OF(flaws));
    check_is_quiet("{parallel: {main: {machine: {states: {s: {}}}}, background: wait}}");
    check_is_quiet("{time_limit: 3, parallel: {main: wait, background: {wait: forever}, finish: wait}}");
}

TEST(a_state_or_a_transition_that_can_never_be_reached_is_reported)
{
    static const flaw flaws[] = {
        {"{machine: {states: {p: {}, ^q: {}}}}", "never reach",
         "{machine: {transitions: [{on: hit, to: q}], states: {p: {}, q: {}}}}"},
        {"{machine: {states: {p: {}, ^q: {transitions: [{if: a, to: p}]}}}}", "never reach",
         "{machine: {initial: q, states: {p: {}, q: {transitions: [{if: a, to: p}]}}}}"},
        {"{machine: {states: {p: {transitions: [^{if: [a, not a], to: p}]}}}}", "`if` can never hold",
         "{machine: {states: {p: {transitions: [{if: a, to: p}]}}}}"},
        {"{machine: {states: {p: {do: wait, transitions: [^{after: failure, to: p}]}}}}", "change its `after`",
         "{machine: {states: {p: {do: {act: x}, transitions: [{after: failure, to: p}]}}}}"},
    };
    check_flaws(flaws, COUNT_OF(flaws));
}

TEST(a_fault_is_reported_once_and_nothing_is_said_of_what_it_hides)
{
    static const flaw flaws[] = {
        {"{sequence: [subtree: part, subtree: part]}, part: {selector: [wait, ^wait]}", "cannot fail", "wait"},
        {"{selector: [wait, ^{chance: 0, act: x}, wait]}", "cannot fail", "wait"},
    };
    check_flaws(flaws, COUNT_OF(flaws));
}

TEST(a_branch_or_a_transition_that_an_earlier_one_hides_is_reported)
{
    static const flaw flaws[] = {
        {"{selector: [{if: a, wait: 1}, ^{if: [b, a], act: x}]}", "an earlier one is open",
         "{selector: [{if: [b, a], wait: 1}, {if: a, act: x}]}"},
        {"{selector: [{if: distance < 5, abort: both, wait: 1}, {act: y}, ^{if: distance < 3, act: x}]}",
         "an earlier one is open", "{selector: [{if: distance < 5, wait: 1}, {act: y}, {if: distance < 3, act: x}]}"},
        {"{selector: [{if: a, wait: 1}, ^{if: a, act: x}]}", "an earlier one is open",
         "{selector: [{if: a, cooldown: 3, wait: 1}, {if: a, act: x}]}"},
        {"{machine: {states: {s: {transitions: [{if: a, to: t}, ^{on: go, if: a, to: t}]}, t: {}}}}",
         "an earlier one applies",
         "{machine: {states: {s: {transitions: [{on: go, if: a, to: t}, {if: a, to: t}]}, t: {}}}}"},
        {"{machine: {transitions: [{if: a, to: t}, ^{if: a, to: s}], states: {s: {}, t: {}}}}",
         "an earlier one applies",
         "{machine: {transitions: [{if: a, to: t}, {on: go, if: a, to: s}], states: {s: {}, t: {}}}}"},
    };
    check_flaws(flaws, sizeof flaws / sizeof *flaws);
}

TEST(an_option_that_can_never_win_is_reported)
{
    static const flaw flaws[] = {
        {"{utility: [^{scorers: [{factor: 0}], act: x}, wait]}", "`factor` of 0",
         "{utility: [{scorers: [{factor: 0, if: a}], act: x}, wait]}"},
        {"{utility: [{weight: 2, wait: 1}, ^{act: x}]}", "always wins", "{utility: [{weight: 2, act: y}, {act: x}]}"},
        {"{utility: [wait, ^{act: x}]}", "always wins", "{utility: [{act: x}, wait]}"},
    };
    check_flaws(flaws, sizeof flaws / sizeof *flaws);
}

TEST(an_abort_that_cannot_do_what_it_says_is_reported)
{
    static const flaw flaws[] = {
        {"{selector: [^{if: {event: go}, abort: both, act: x}, wait]}", "an event holds for only one",
         "{selector: [{if: {any: [a, {event: go}]}, abort: both, act: x}, wait]}"},
        {"{sequence: [wait, ^{if: a, abort: lower_priority, act: x}]}", "no selector watches",
         "{sequence: [{if: a, abort: lower_priority, act: x}, wait]}"},
    };
    check_flaws(flaws, sizeof flaws / sizeof *flaws);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_branch_that_the_one_before_it_shuts_out_is_reported),
        cmocka_unit_test(a_branch_that_can_never_be_entered_is_reported),
        cmocka_unit_test(a_branch_that_can_never_take_over_is_reported),
        cmocka_unit_test(a_parallel_that_can_never_end_is_reported),
        cmocka_unit_test(a_state_or_a_transition_that_can_never_be_reached_is_reported),
        cmocka_unit_test(a_fault_is_reported_once_and_nothing_is_said_of_what_it_hides),
        cmocka_unit_test(a_branch_or_a_transition_that_an_earlier_one_hides_is_reported),
        cmocka_unit_test(an_option_that_can_never_win_is_reported),
        cmocka_unit_test(an_abort_that_cannot_do_what_it_says_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
