#include "sandbox.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char fight[] = "  duration: 20\n"
                            "  level: {size: [30, 20]}\n"
                            "  actors:\n"
                            "    - {name: hero, type: dummy, at: [10, 0, 10]}\n"
                            "    - {name: pack, type: melee_cultist, count: 5, at: [16, 0, 10], facing: [-1, 0, 0]}\n";

static const char brief[] = "  {duration: 0.1, actors: [{name: hero, type: dummy, at: [1, 0, 2]}]}\n";

TEST(a_plain_run_prints_a_summary_and_writes_no_file)
{
    write_scenario(fight);
    outcome result = foeman("run s.yaml");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "s.yaml: 6 actors on a floor of 30 by 20 m, seed 1\n");
    assert_contains(result.out, "Left standing: 1 of 1 players, 5 of 5 enemies.");
    assert_contains(line_with(result.out, "pack", "melee_cultist"), "attack ");
    assert_contains(result.err, "ms a step");
    assert_string_equal(listing(), "s.yaml ");
}

TEST(the_same_run_prints_the_same_bytes_on_any_threads)
{
    write_scenario(fight);
    const char* first = foeman("run s.yaml --json --events -").out;
    assert_contains(first, "\"ticks\":600,");
    assert_string_equal(foeman("run s.yaml --json --events - --threads 2").out, first);
    assert_string_not_equal(foeman("run s.yaml --json --events - --seed=2").out, first);
}

TEST(set_and_seed_change_the_scenario)
{
    write_scenario(brief);
    const char* out = foeman("run s.yaml --json --set scenario.duration=2.05 --set=scenario.tick_rate=10 "
                             "--seed 18446744073709551615")
                          .out;
    assert_contains(out, "{\"seed\":18446744073709551615,\"ticks\":21,");
    assert_contains(out, "\"actors\":1,");
    assert_refused("run s.yaml --set scenario.durtion=2", "did you mean `duration`?");
}

TEST(the_metrics_agree_with_the_events)
{
    write_scenario(fight);
    const char* json = foeman("run s.yaml --json --events e").out;
    const char* events = read_text("e");
    int attacks = count_lines_with(events, "\"ability_start\"", "\"target\":\"hero\",\"tokens\":{\"melee\":1}");
    assert_true(attacks > 5);
    assert_int_equal(number_after(json, "\"attacks\":"), attacks);
    assert_int_equal(number_after(json, "\"hits\":"), count_lines_with(events, "\"damage\"", "\"source\":\"pack."));
    assert_between(number_after(json, "\"most_attacks_at_once\":{\"melee\":"), 2, 3);
    assert_between(number_after(json, "\"smallest_start_gap\":"), 0.35, 1);
    assert_near(number_after(json, "\"first_attack\":"), number_after(line_with(events, "ability_start", ""), ":"), 0);
    assert_contains(json, "\"damage_to_allies\":0,\"never_attacked\":[],\"stuck\":[]");

    assert_contains(line_with(events, "\"spawn\"", "hero"), "\"actor\":\"hero\",\"type\":\"dummy\",\"at\":[10,0,10],");
    assert_contains(line_with(events, "\"state\"", "\"to\":\"combat.attack\""), "\"reason\":\"");
    line_with(events, "\"event\":\"target\"", "\"target\":\"hero\"");
    line_with(events, "\"ability_end\"", "\"reason\":\"completed\"");
    line_with(events, "\"awareness\"", "\"to\":\"detected\"");
    assert_lacks(events, "\"pose\"");
}

TEST(an_agent_that_cannot_get_at_its_target_is_stuck_unless_ordered_to_stay)
{
    write_scenario(
        "  duration: 12\n"
        "  level: {size: [30, 20], boxes: [{min: [4, 0, 4], max: [5, 1, 5]}, {min: [4, 0, 8], max: [5, 1, 9]}]}\n"
        "  actors:\n"
        "    - {name: hero, type: dummy, at: [15, 0, 6]}\n"
        "    - {name: marooned, type: melee_cultist, at: [4.5, 1, 4.5], facing: [1, 0, 0]}\n"
        "    - {name: posted, type: melee_cultist, at: [4.5, 1, 8.5], facing: [1, 0, 0]}\n"
        "  script: [{time: 0, actor: posted, move_to: [4.5, 1, 8.5]}]\n");
    const char* json = foeman("run s.yaml --json").out;
    assert_contains(json, "\"never_attacked\":[\"marooned\",\"posted\"],\"stuck\":[\"marooned\"]");
    assert_contains(json, "\"first_attack\":null");
}

TEST(poses_follow_every_step)
{
    const char* events = events_of(brief);
    assert_int_equal(count_lines_with(events, "\"pose\"", "\"actor\":\"hero\",\"at\":[1,0,2],\"facing\":[0,0,1]}"), 3);
    assert_contains(events, "{\"time\":0.033333,\"event\":\"pose\"");
    assert_contains(events, "{\"time\":0.1,\"event\":\"pose\"");
}

TEST(any_name_is_escaped)
{
    write_scenario(
        "  {duration: 0.1, actors: [{name: \"a\\\"b\\\\c\\n\\u00e9</script>\", type: dummy, at: [0, 0, 0]}]}\n");
    const char* out = foeman("run s.yaml --json --events - --html p.html").out;
    assert_int_equal(count_lines_with(out, "\"a\\\"b\\\\c\\u000a\xc3\xa9</script>\"", ""), 2);
    assert_lacks(read_text("p.html"), "\xc3\xa9");
    assert_contains(foeman("run s.yaml").out, "a\"b\\c?\xc3\xa9</script>");
}

TEST(the_summary_ends_with_the_page_to_open)
{
    write_scenario(brief);
    const char* out = foeman("run s.yaml --html p.html").out;
    assert_string_equal(strrchr(out, ','), ", open p.html in a browser.\n");
    assert_contains(read_text("p.html"), "</html>");
    assert_string_equal(listing(), "p.html s.yaml ");
}

TEST(events_can_go_to_standard_output_or_a_pipe)
{
    write_scenario(brief);
    outcome direct = foeman("run s.yaml --events -");
    assert_int_equal(count_lines_with(direct.out, "{\"time\":", ""), count_lines_with(direct.out, "", ""));
    assert_contains(direct.err, "Left standing");
    assert_string_equal(foeman("run s.yaml --events /dev/stdout").out, direct.out);
    assert_string_equal(foeman("run s.yaml --events /dev/fd/3 3>&1 >/dev/null | cat").out, direct.out);
}

TEST(a_failed_run_leaves_old_files_as_they_were)
{
    write_scenario("  duration: never\n");
    write_text("e", "old");
    assert_refused("run s.yaml --events e --html p.html", "s.yaml:4:13: error: ");
    assert_string_equal(read_text("e"), "old");
    assert_string_equal(listing(), "e s.yaml ");
}

TEST(a_file_is_replaced_through_its_link_and_keeps_its_mode)
{
    write_scenario(brief);
    write_text("real", "old");
    assert_int_equal(chmod("real", 0600), 0);
    assert_int_equal(symlink("real", "link"), 0);
    foeman("run s.yaml --events link");
    assert_contains(read_text("real"), "spawn");
    struct stat node;
    assert_int_equal(stat("real", &node), 0);
    assert_int_equal(node.st_mode & 0777, 0600);
}

TEST(an_output_that_cannot_be_written_is_found_first)
{
    write_scenario("  duration: never\n");
    assert_string_equal(foeman("run s.yaml --html no/p.html").err,
                        "no/p.html: error: cannot write this file: no such folder\n");
    assert_refused("run s.yaml --events .", "cannot write this file");
    assert_refused("run s.yaml --events ./s.yaml", "this is the scenario itself");
    assert_refused("run s.yaml --events x --html x", "both name this file");
}

TEST(there_must_be_a_scenario_to_run)
{
    assert_refused("run absent.yaml", "absent.yaml: error: cannot read this file: No such file");
    write_text("types.yaml", "foeman: 1\n");
    assert_refused("run types.yaml", "add a `scenario` section");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_plain_run_prints_a_summary_and_writes_no_file),
        SANDBOXED(the_same_run_prints_the_same_bytes_on_any_threads),
        SANDBOXED(set_and_seed_change_the_scenario),
        SANDBOXED(the_metrics_agree_with_the_events),
        SANDBOXED(an_agent_that_cannot_get_at_its_target_is_stuck_unless_ordered_to_stay),
        SANDBOXED(poses_follow_every_step),
        SANDBOXED(any_name_is_escaped),
        SANDBOXED(the_summary_ends_with_the_page_to_open),
        SANDBOXED(events_can_go_to_standard_output_or_a_pipe),
        SANDBOXED(a_failed_run_leaves_old_files_as_they_were),
        SANDBOXED(a_file_is_replaced_through_its_link_and_keeps_its_mode),
        SANDBOXED(an_output_that_cannot_be_written_is_found_first),
        SANDBOXED(there_must_be_a_scenario_to_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
