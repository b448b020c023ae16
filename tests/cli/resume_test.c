// Resuming under an edited scenario, and from saves that will not do.
#include "forgery.h"

#include <stdio.h>
#include <string.h>

#define HERO "{name: hero, type: dummy, at: [0, 0, 0]}"
#define GUARD "{name: guard, type: warden, at: [0, 0, 90]}"
#define WOUND "{when: {actor: hero, within: 1, near: [0, 0, 0]}, actor: hero, damage: 10}"

static void save_at_2(const char* body)
{
    write_scenario(body);
    assert_int_equal(foeman("run s.yaml --set scenario.duration=4 --save a --save-at 2").status, 0);
}

static outcome resume(const char* body, const char* options)
{
    char arguments[256];
    snprintf(arguments, sizeof(arguments), "run s.yaml --set scenario.duration=4 --resume a --events - --json %s",
             options);
    write_scenario(body);
    outcome result = foeman(arguments);
    if (result.status != 0) fail_msg("exit status %d:\n%s", result.status, result.err);
    return result;
}

TEST(edited_definitions_apply_as_a_reload_would)
{
    const char* body = "  actors: [" HERO "]\n  script: [{time: 1, actor: hero, damage: 500000}]\n";
    save_at_2(body);
    assert_contains(resume(body, "--set types.dummy.health=80").out, "\"health\":40,");
}

TEST(actors_are_matched_by_name_and_the_rest_come_and_go)
{
    save_at_2("  actors: [" GUARD ", {name: gun, type: artillery, at: [200, 0, 0]}, " HERO "]\n"
              "  script: [{time: 1, actor: hero, damage: 7}]\n");
    outcome result = resume("  actors: [" HERO ", {name: rookie, type: dummy, at: [5, 0, 5]}, " GUARD "]\n"
                            "  expect: [{metric: by_actor.hero.damage_taken, is: 7}, {metric: spawned, is: 0}]\n",
                            "");
    assert_int_equal(count_lines_with(result.out, "\"event\":\"spawn\"", ""), 1);
    line_with(result.out, "\"event\":\"spawn\",\"actor\":\"rookie\"", "[5,0,5]");
    assert_int_equal(count_lines_with(result.out, "\"event\":\"despawn\"", ""), 2);
    assert_contains(result.err, "2 of the save's actors, starting with `gun`, are no longer in the scenario");
}

TEST(an_entry_that_has_fired_is_known_wherever_it_has_moved_to)
{
    save_at_2("  actors: [" HERO "]\n  script: [" WOUND ", {time: 1, actor: hero, damage: 100}]\n");
    resume("  actors: [" HERO "]\n"
           "  script:\n"
           "    - {when: {actor: hero, within: 1, near: [0, 0, 0]}, actor: hero, damage: 1}\n"
           "    - {time: 1.5, actor: hero, damage: 10000}\n"
           "    - {time: 2, actor: hero, damage: 1000}\n"
           "    - {damage: 10.0, actor: hero, when: {near: [0, 0, 0], within: 1, actor: hero}}\n"
           "  expect: [{metric: by_actor.hero.damage_taken, is: 1111}]\n",
           "");
}

TEST(an_expectation_keeps_what_it_has_seen_and_a_new_one_is_warned_of)
{
    save_at_2("  actors: [" HERO "]\n  script: [" WOUND "]\n  expect: [{happens: {event: damage, actor: hero}}]\n");
    outcome result = resume("  actors: [" HERO "]\n  script: [" WOUND "]\n"
                            "  expect:\n"
                            "    - {never: damage}\n"
                            "    - {name: he is hurt, happens: {actor: hero, event: damage}}\n",
                            "");
    assert_int_equal(count_lines_with(result.err, "warning: ", ""), 1);
    line_with(result.err, "s.yaml:7:7: warning: ", "knows nothing of the run before 2.00 s");
}

TEST(places_are_matched_by_name_and_the_level_is_swapped)
{
    save_at_2("  level: {size: [20, 20]}\n"
              "  actors: [{name: hero, type: dummy, at: [2, 0, 2]}]\n"
              "  blockers: {wall: {min: [4, 0, 0], max: [5, 3, 40]}}\n"
              "  volumes: {shade: {at: [9, 0, 9], radius: 1}}\n"
              "  spawners: {pit: {type: deer, at: [15, 0, 15]}}\n");
    outcome result =
        resume("  level: {size: [40, 20]}\n"
               "  actors: [{name: hero, type: dummy, at: [2, 0, 2]}]\n"
               "  volumes: {shade: {at: [9, 0, 9], radius: 2}, goal: {at: [30, 0, 2], radius: 1, tag: won}}\n"
               "  spawners: {pit: {type: civilian, at: [15, 0, 15]}}\n"
               "  script: [{time: 2, actor: hero, move_to: [30, 0, 2], speed: 30}]\n"
               "  expect: [{holds: {actor: hero, tag: won}, at: end}]\n",
               "--set scenario.duration=10");
    line_with(result.out, "\"event\":\"spawn\",\"actor\":\"pit.0\"", "civilian");
    assert_contains(result.err, "`shade` has been edited since the save, but stays as it was");
}

TEST(a_changed_difficulty_applies_from_the_save_on)
{
    const char* body = "  difficulty: easy\n  actors: [" HERO ", {name: foe, type: ranged_cultist, at: [0, 0, -9]}]\n";
    save_at_2(body);
    const char* changed = strstr(resume(body, "--set scenario.difficulty=hard").out, "\"hash\"");
    assert_string_equal(strstr(resume(body, "--set 'scenario.script=[{time: 2, difficulty: hard}]'").out, "\"hash\""),
                        changed);
    assert_string_not_equal(strstr(resume(body, "").out, "\"hash\""), changed);
}

TEST(notes_are_read_by_name_and_a_later_version_is_refused)
{
    const char* body = "  actors: [" HERO "]\n  script: [{time: 1, actor: hero, damage: 7}]\n";
    save_at_2(body);
    blob save = read_bytes("a");
    forge(save, 'N', "total.damage_taken", "of_a_later_release", 18);
    write_bytes("a", save);
    assert_contains(resume(body, "").out,
                    "\"health\":999993,\"attacks\":0,\"hits\":0,\"damage_dealt\":0,\"damage_taken\":0,");

    forge(save, 'N', "foeman_run 1", "foeman_run 2", 12);
    write_bytes("a", save);
    assert_refused("run s.yaml --resume a", "the save's notes have version 2, and this release reads up to 1");
    forge(save, 'N', "foeman_run 2", "a game's own", 12);
    write_bytes("a", save);
    assert_refused("run s.yaml --resume a", "this save was not made by `foeman run --save`");
}

TEST(a_save_that_will_not_do_is_refused_with_its_cause)
{
    write_text("t.yaml", "foeman: 1\nscenario: {actors: [{name: other, type: player, at: [0, 0, 0]}]}\n");
    write_text("u.yaml", "foeman: 1\nscenario: {actors: [{name: hero, type: player, at: [0, 0, 0]}]}\n");
    save_at_2("  actors: [" HERO "]\n");
    assert_refused("run t.yaml --resume a", "a: error: this is a save of another scenario");
    line_with(foeman("run u.yaml --resume a").err, "a: error: cannot resume from this", "`dummy`");
    assert_refused("run s.yaml --resume a --set scenario.tick_rate=60", "saved at a `tick_rate` of 30");
    assert_refused("run s.yaml --resume s.yaml", "this is not a Foeman save");
    assert_refused("run s.yaml --resume none", "none: error: cannot read this file");
    assert_refused("replay a", "this is a save, not a recording");

    blob save = read_bytes("a");
    write_bytes("cut", (blob){save.bytes, save.size / 2});
    assert_refused("run s.yaml --resume cut", "the save is cut short");
    save.bytes[40] ^= 1;
    write_bytes("damaged", save);
    assert_refused("run s.yaml --resume damaged", "the save is damaged");
}

TEST(options_that_cannot_be_met_are_refused_and_leave_the_old_save)
{
    save_at_2("  actors: [" HERO "]\n  script: [{time: 3, actor: hero, do: kill}]\n  until: {dead: hero}\n");
    blob old = read_bytes("a");
    assert_refused("run s.yaml --save a", "`--save` needs `--save-at SECONDS`");
    assert_refused("run s.yaml --save-at 1", "`--save-at` needs `--save FILE`");
    assert_refused("run s.yaml --save a --save-at 61", "which goes from 0 to 60 s");
    assert_refused("run s.yaml --resume a --save a --save-at 1", "which goes from 2 to 60 s");
    assert_refused("run s.yaml --resume a --seed 2", "takes no `--seed`");
    assert_refused("run s.yaml --resume a --events a", "this is the save being resumed");
    assert_refused("run s.yaml --rewind 8 --record r", "cannot be rewound");
    outcome late = foeman("run s.yaml --save a --save-at 10");
    assert_int_equal(late.status, 2);
    assert_contains(late.err, "nothing was saved, as the run ended at 3.03 s");
    assert_memory_equal(read_bytes("a").bytes, old.bytes, old.size);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(edited_definitions_apply_as_a_reload_would),
        SANDBOXED(actors_are_matched_by_name_and_the_rest_come_and_go),
        SANDBOXED(an_entry_that_has_fired_is_known_wherever_it_has_moved_to),
        SANDBOXED(an_expectation_keeps_what_it_has_seen_and_a_new_one_is_warned_of),
        SANDBOXED(places_are_matched_by_name_and_the_level_is_swapped),
        SANDBOXED(a_changed_difficulty_applies_from_the_save_on),
        SANDBOXED(notes_are_read_by_name_and_a_later_version_is_refused),
        SANDBOXED(a_save_that_will_not_do_is_refused_with_its_cause),
        SANDBOXED(options_that_cannot_be_met_are_refused_and_leave_the_old_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
