// A run that is saved and resumed, or rewound, must give all that an unbroken one gives.
#include "dice.h"
#include "sandbox.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static outcome run(const char* path, const char* options)
{
    char arguments[1024];
    snprintf(arguments, sizeof(arguments), "run '%s' --json %s", path, options);
    outcome result = foeman(arguments);
    if (result.status > 1 || !*result.out) fail_msg("%s gave status %d:\n%s", arguments, result.status, result.err);
    return result;
}

static void assert_resumes(const char* path, const char* whole, int step)
{
    char options[128];
    snprintf(options, sizeof(options), "--save run.foesave --save-at %f", step > 0 ? (step - 0.5) / 30 : 0);
    assert_string_equal(run(path, options).out, whole);
    outcome resumed = run(path, "--resume run.foesave");
    if (strcmp(resumed.out, whole) != 0) fail_msg("%s, from step %d:\n%s\n%s", path, step, resumed.out, whole);
    assert_lacks(resumed.err, "the save");
}

static glob_t find_examples(void)
{
    glob_t found;
    assert_int_equal(glob(FOEMAN_SOURCE_DIR "/examples/scenarios/*.yaml", 0, NULL, &found), 0);
    assert_int_equal(glob(FOEMAN_SOURCE_DIR "/examples/scenarios/*/*.yaml", GLOB_APPEND, NULL, &found), 0);
    return found;
}

TEST(every_example_resumes_from_a_random_step_in_a_new_process)
{
    glob_t found = find_examples();
    uint64_t dice = 1;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char* whole = run(found.gl_pathv[i], "").out;
        assert_resumes(found.gl_pathv[i], whole, (int)((double)draw(&dice) * number_after(whole, "\"ticks\":")));
    }
    globfree(&found);
}

TEST(every_example_can_be_rewound_eight_steps_at_every_step)
{
    glob_t found = find_examples();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_string_equal(run(found.gl_pathv[i], "--rewind 8").out, run(found.gl_pathv[i], "").out);
    }
    globfree(&found);
}

/// It has every kind of the simulator's own state, and expectations that fail in each way.
static const char* const busy =
    "  duration: 9\n"
    "  until: {happened: {event: death, actor: gun}}\n"
    "  level: {size: [30, 20]}\n"
    "  levels: {walled: {size: [30, 20], boxes: [{min: [14, 0, 0], max: [15, 3, 6]}]}}\n"
    "  blockers: {gate: {min: [5, 0, 0], max: [6, 3, 20]}}\n"
    "  links: {hop: {from: [4, 0, 10], to: [7, 0, 10]}}\n"
    "  spawners: {pit: {type: ghoul, count: 2, interval: 1, at: [16, 0, 9], later: true}}\n"
    "  actors:\n"
    "    - {name: \"a\\\\n\\nb {\", type: dummy, at: [12, 0, 12], pilot: expert}\n"
    "    - {name: runner, type: dummy, at: [2, 0, 10], pilot: wander}\n"
    "    - {name: pack, type: melee_cultist, count: 3, at: [16, 0, 12], facing: [-1, 0, 0]}\n"
    "    - {name: gun, type: artillery, at: [27, 0, 17]}\n"
    "  script:\n"
    "    - {time: 0, actor: runner, move_to: [9, 0, 10]}\n"
    "    - {time: 0, actor: gun.spotter, stun: 2}\n"
    "    - {time: 1, create: pit}\n"
    "    - {time: 2.5, destroy: hop}\n"
    "    - {time: 2.5, actor: gun, do: revive}\n"
    "    - {time: 3, level: walled}\n"
    "    - {time: 4, create: pit}\n"
    "    - {time: 4, actor: pit.0, do: despawn}\n"
    "    - {time: 5, actor: runner, move_to: [14.5, 0, 3]}\n"
    "    - {when: {happened: {event: link, stage: finished}}, actor: pack.0, damage: 5}\n"
    "    - {time: 8, actor: gun, do: kill}\n"
    "  expect:\n"
    "    - {happens: {event: link, link: hop, stage: abandoned}}\n"
    "    - {happens: {event: ability_start, actor: pack, tokens: {melee: 3}}, before: 6}\n"
    "    - {happens: {event: damage, killed: true, amount: 1234}, after: {event: link}, within: 4}\n"
    "    - {never: {event: spawn, spawner: pit}}\n"
    "    - {always: {actor: runner, within: 1, near: [2, 0, 10]}}\n"
    "    - {eventually: {dead: runner}, before: 2}\n"
    "    - {eventually: {actor: pit, state: combat}}\n";

TEST(names_pilots_scripts_metrics_and_failed_expectations_all_carry_over)
{
    write_scenario(busy);
    const char* whole = run("s.yaml", "").out;
    assert_contains(whole, "\"ticks\":241,");
    const int steps[] = {0, 1, 31, 76, 100, 121, 200, 241};
    for (size_t i = 0; i < sizeof(steps) / sizeof(steps[0]); i++) assert_resumes("s.yaml", whole, steps[i]);
}

TEST(a_rewound_run_gives_each_event_and_warning_once)
{
    write_scenario(busy);
    outcome whole = run("s.yaml", "--events - --poses");
    const char* const options[] = {"--events - --poses --rewind 1", "--events - --poses --rewind 8 --threads 2"};
    for (int i = 0; i < 2; i++) {
        outcome rewound = run("s.yaml", options[i]);
        assert_true(strcmp(rewound.out, whole.out) == 0);
        assert_int_equal(count_lines_with(rewound.err, "warning: ", "did nothing for `gun`"), 1);
    }
}

TEST(a_resumed_run_gives_the_rest_of_the_events_and_can_be_recorded_and_saved_again)
{
    write_scenario(busy);
    const char* whole = run("s.yaml", "--events - --save a --save-at 2").out;
    const char* rest = run("s.yaml", "--events - --resume a --record r --save a --save-at 5").out;
    assert_true(strlen(rest) < strlen(whole) && strcmp(whole + strlen(whole) - strlen(rest), rest) == 0);
    assert_contains(foeman("replay r").out, "verified 181 steps");
    assert_contains(whole, run("s.yaml", "--resume a --rewind 3").out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(every_example_resumes_from_a_random_step_in_a_new_process),
        SANDBOXED(every_example_can_be_rewound_eight_steps_at_every_step),
        SANDBOXED(names_pilots_scripts_metrics_and_failed_expectations_all_carry_over),
        SANDBOXED(a_rewound_run_gives_each_event_and_warning_once),
        SANDBOXED(a_resumed_run_gives_the_rest_of_the_events_and_can_be_recorded_and_saved_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
