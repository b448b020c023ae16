// Files and paths as people make them.
#include "sandbox.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define ACTORS "  actors: [{name: hero, type: dummy, at: [0, 0, 5]}, {name: foe, type: melee_cultist, at: [0, 0, 0]}]\n"

TEST(paths_can_have_spaces_and_backslashes)
{
    mkdir("my game", 0777);
    mkdir("my game/the cult", 0777);
    write_text("my game/the cult/a b.yaml", "types: {zealot: {extends: melee_cultist}}");
    write_text("my game/all.yaml", "include: the cult\\a b.yaml\ntypes: {elder: {extends: zealot}}");
    assert_int_equal(foeman("check --strict 'my game/all.yaml' 'my game\\all.yaml'").status, 0);
}

TEST(so_can_those_of_levels_and_of_what_is_written)
{
    assert_contains(foeman("new 'my game\\first'").out, "cd 'my game/first'");
    assert_int_equal(foeman("pack 'my game\\first\\scenario.yaml' -o 'my game\\a.pack'").status, 0);
    assert_int_equal(foeman("check 'my game/a.pack'").status, 0);
    write_text("my game/floor.obj", "v 0 0 0\nv 9 0 0\nv 9 0 9\nv 0 0 9\nf 4 3 2 1\n");
    assert_int_equal(foeman("bake 'my game\\floor.obj' -o 'my game\\floor.level'").status, 0);
    assert_string_equal(listing(), "my game ");

    write_text("ends", "\xEF\xBB\xBF"
                       "2 0 2 6 0 2\r\n");
    assert_contains(foeman("path 'my game\\floor.level' < ends").out, "complete 4.0");
}

TEST(names_can_be_in_any_script)
{
    write_text("敵.yaml", "types: {鬼: {extends: melee_cultist, display_name: Демон}}\n"
                          "scenario: {duration: 1, actors: [{name: حارس, type: 鬼, at: [0, 0, 0]}]}\n");
    line_with(foeman("run 敵.yaml --events -").out, "\"actor\":\"حارس\"", "\"type\":\"鬼\"");
    assert_contains(foeman("show 鬼 敵.yaml").out, "display_name: Демон ");
}

TEST(a_byte_order_mark_line_ends_and_quoted_numbers_change_nothing)
{
    write_scenario("  duration: 5\n" ACTORS);
    const char* clean = foeman("run s.yaml --json").out;
    write_text("w.yaml", "\xEF\xBB\xBFinclude: s.yaml\r\nscenario:\r\n  duration: \"5\"\r\n");
    assert_string_equal(foeman("run w.yaml --json").out, clean);
}

TEST(json_merge_keys_and_utf16_change_nothing)
{
    write_scenario("  duration: 5\n" ACTORS);
    const char* clean = foeman("run s.yaml --json").out;
    assert_contains(clean, "\"ticks\":150");

    write_text("a.json", "{\n\t\"include\": [\"s.yaml\"],\n\t\"scenario\": {\"duration\": 5.0}\n}");
    assert_string_equal(foeman("run a.json --json").out, clean);

    write_text("merged.yaml", "include: s.yaml\nscenario:\n  actors:\n"
                              "    - &hero {name: hero, type: dummy, at: [0, 0, 5]}\n"
                              "    - {<<: *hero, name: foe, type: melee_cultist, at: [0, 0, 0]}\n");
    assert_string_equal(foeman("run merged.yaml --json").out, clean);

    FILE* wide = fopen("wide.yaml", "wb");
    assert_non_null(wide);
    fputs("\xFF\xFE", wide);
    for (const char* letter = read_text("s.yaml"); *letter; letter++) fprintf(wide, "%c%c", *letter, 0);
    assert_int_equal(fclose(wide), 0);
    write_text("outer.yaml", "include: wide.yaml");
    assert_string_equal(foeman("run wide.yaml --json").out, clean);
    assert_string_equal(foeman("run outer.yaml --json").out, clean);
}

TEST(a_vast_file_is_refused_without_being_read_whole)
{
    // Past what the command can read at all, which is another message.
    write_text("vast.yaml", "types:\n");
    assert_int_equal(truncate("vast.yaml", (off_t)3 << 29), 0);
    write_text("outer.yaml", "include: vast.yaml");
    assert_refused("check vast.yaml", "larger than 16 MB");
    assert_refused("check outer.yaml", "larger than 16 MB");
}

TEST(what_is_ambiguous_names_its_cause)
{
    assert_contains(faults_of("  duration: 2,5\n"), "write decimals with a point");
    assert_contains(faults_of("\tduration: 2\n"), "a tab cannot indent");
    assert_contains(faults_of("  Duration: 2\n"), "upper and lower case differ, so did you mean `duration`");

    const char* faults =
        faults_of(ACTORS "  script: [{time: 1, actor: foe, set: {Speed.run: 2, speed.walk: '2,5'}}]\n");
    assert_contains(faults, "upper and lower case differ, so did you mean `speed.run`");
    assert_contains(faults, "write decimals with a point");
}

TEST(centimetres_draw_a_warning_but_a_large_level_and_a_long_run_do_not)
{
    write_text("a.yaml", "types: {guard: {extends: melee_cultist, sight: {radius: 2000}}}");
    outcome result = foeman("check --strict a.yaml");
    assert_int_equal(result.status, 1);
    line_with(result.err, "a.yaml:1:57: warning: ", "units are metres; if that is centimetres, write 20");

    write_scenario("  duration: 3600\n"
                   "  level: {size: [2000, 2000]}\n"
                   "  actors: [{name: hero, type: dummy, at: [1500, 0, 1500]}]\n"
                   "  script: [{time: 3000, actor: hero, move_to: [1900, 0, 900]}]\n");
    assert_int_equal(foeman("check --strict s.yaml").status, 0);
}

TEST(a_design_fault_fails_a_strict_check)
{
    write_text("a.yaml", "types: {guard: {extends: melee_cultist, combat: {attack_range: 90}}}");
    assert_int_equal(foeman("check a.yaml").status, 0);
    assert_int_equal(foeman("check --strict a.yaml").status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(paths_can_have_spaces_and_backslashes),
        SANDBOXED(so_can_those_of_levels_and_of_what_is_written),
        SANDBOXED(names_can_be_in_any_script),
        SANDBOXED(a_byte_order_mark_line_ends_and_quoted_numbers_change_nothing),
        SANDBOXED(json_merge_keys_and_utf16_change_nothing),
        SANDBOXED(a_vast_file_is_refused_without_being_read_whole),
        SANDBOXED(what_is_ambiguous_names_its_cause),
        SANDBOXED(centimetres_draw_a_warning_but_a_large_level_and_a_long_run_do_not),
        SANDBOXED(a_design_fault_fails_a_strict_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
