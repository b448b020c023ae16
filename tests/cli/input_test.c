// Files and paths as people make them.
#include "sandbox.h"

#include <sys/stat.h>

#define ACTORS "  actors: [{name: hero, type: dummy, at: [0, 0, 5]}, {name: foe, type: melee_cultist, at: [0, 0, 0]}]\n"

TEST(paths_can_have_spaces_and_backslashes)
{
    mkdir("my game", 0777);
    mkdir("my game/the cult", 0777);
    write_text("my game/the cult/a b.yaml", "types: {zealot: {extends: melee_cultist}}");
    write_text("my game/all.yaml", "include: the cult\\a b.yaml\ntypes: {elder: {extends: zealot}}");
    assert_int_equal(foeman("check --strict 'my game/all.yaml' 'my game\\all.yaml'").status, 0);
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

TEST(what_is_ambiguous_names_its_cause)
{
    assert_contains(faults_of("  duration: 2,5\n"), "write decimals with a point");
    assert_contains(faults_of("\tduration: 2\n"), "tab");
    assert_contains(faults_of("  Duration: 2\n"), "`duration`");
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
        SANDBOXED(names_can_be_in_any_script),
        SANDBOXED(a_byte_order_mark_line_ends_and_quoted_numbers_change_nothing),
        SANDBOXED(what_is_ambiguous_names_its_cause),
        SANDBOXED(centimetres_draw_a_warning_but_a_large_level_and_a_long_run_do_not),
        SANDBOXED(a_design_fault_fails_a_strict_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
