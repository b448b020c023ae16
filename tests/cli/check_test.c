#include "sandbox.h"

#include <sys/stat.h>

#define HERO                                                                                                           \
    "  actors: [{name: hero, type: dummy, at: [1, 0, 1]}, {name: pack, type: dummy, count: 3, at: [5, 0, 5]}]\n"

TEST(each_file_is_checked_and_the_worst_decides_the_status)
{
    write_text("good.yaml", "foeman: 1\n");
    write_scenario("  seeed: 1\n");
    outcome result = foeman("check s.yaml absent.yaml good.yaml");
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "good.yaml: ok\n");
    assert_fault(result.err, "4:3", "did you mean `seed`?");
    assert_contains(result.err, "absent.yaml: error: ");
    assert_lacks(result.err, "\033");
}

TEST(a_warning_fails_only_a_strict_check)
{
    write_scenario(HERO "  script: [{time: 60, actor: hero, do: kill}]\n");
    outcome result = foeman("check s.yaml");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "s.yaml:5:19: warning: this entry never fires");
    assert_int_equal(foeman("check --strict s.yaml").status, 1);
}

TEST(every_fault_of_a_file_is_reported_in_one_go)
{
    const char* faults = faults_of("  duration: -1\n"
                                   "  level: {size: [9, 9], boxes: [{min: [3, 0, 3], max: [2, 1, 4]}]}\n"
                                   "  actors:\n"
                                   "    - {name: hero, type: dumy, at: [1, 0, 1]}\n"
                                   "    - {name: hero, type: dummy, at: [20, 0, 1]}\n"
                                   "  script:\n"
                                   "    - {time: 1, actor: heor, do: kill}\n"
                                   "  expect: [victory]\n");
    assert_fault(faults, "4:13", "duration");
    assert_fault(faults, "5:55", "this box is inverted");
    assert_fault(faults, "7:26", "did you mean `dummy`?");
    assert_fault(faults, "8:14", "already called `hero`");
    assert_fault(faults, "8:37", "outside the floor; the nearest walkable point is [8.6, 0, 1]");
    assert_fault(faults, "10:24", "did you mean `hero`?");
    assert_fault(faults, "11:12", "cannot be `victory`");
    assert_int_equal(count_lines_with(faults, "error", ""), 7);
}

TEST(a_script_entry_needs_one_cue_and_one_action)
{
    const char* faults = faults_of(HERO "  script:\n"
                                        "    - {actor: hero, do: kill}\n"
                                        "    - {time: 1, actor: hero}\n"
                                        "    - {time: 1, actor: hero, stun: 1, do: kill}\n"
                                        "    - {time: 1, when: {dead: pack}, actor: hero, do: kill}\n"
                                        "    - {time: 1, damage: 5}\n"
                                        "    - {time: 1, actor: hero, stun: 1, speed: 2}\n"
                                        "    - {time: 1, actor: hero, mvoe_to: [1, 0, 1]}\n"
                                        "    - {time: 1, actor: pack.3, damage: 1, source: pack}\n"
                                        "    - {time: 1, actor: hero, face: [0, 1, 0]}\n");
    assert_fault(faults, "6:7", "give it a `time`");
    assert_fault(faults, "7:7", "has no action");
    assert_fault(faults, "8:43", "`do` cannot go with `stun`");
    assert_fault(faults, "9:17", "`when` cannot go with `time`");
    assert_fault(faults, "10:7", "`damage` needs an `actor`");
    assert_fault(faults, "11:46", "`speed` goes only with `move_to`");
    assert_fault(faults, "12:30", "did you mean `move_to`?");
    assert_fault(faults, "13:24", "runs from `pack.0` to `pack.2`");
    assert_fault(faults, "13:51", "`pack` is a group");
    assert_fault(faults, "14:36", "a facing is a direction");
    assert_int_equal(count_lines_with(faults, "error", ""), 10);
}

TEST(a_condition_is_checked_all_the_way_down)
{
    const char* faults = faults_of(HERO "  until:\n"
                                        "    any:\n"
                                        "      - {not: {dead: pakc}}\n"
                                        "      - {actor: hero, state: combat.chsae}\n"
                                        "      - {actor: hero, within: 3}\n"
                                        "      - {health_below: 0.5}\n"
                                        "      - {actor: hero, dead: true}\n"
                                        "      - {}\n");
    assert_fault(faults, "7:22", "did you mean `pack`?");
    assert_fault(faults, "8:30", "did you mean `combat.chase`?");
    assert_fault(faults, "9:9", "`within` needs `of`");
    assert_fault(faults, "10:9", "needs an `actor`");
    assert_fault(faults, "11:29", "write `dead: NAME`");
    assert_fault(faults, "12:9", "a condition needs one of");
    assert_int_equal(count_lines_with(faults, "error", ""), 6);
}

TEST(a_member_cannot_share_a_name_and_an_agent_takes_no_pilot)
{
    const char* faults = faults_of("  actors:\n"
                                   "    - {name: pack, type: melee_cultist, count: 2, at: [0, 0, 0], pilot: wander}\n"
                                   "    - {name: pack.1, type: dummy, at: [0, 0, 0]}\n");
    assert_fault(faults, "5:73", "takes no pilot");
    assert_fault(faults, "6:14", "already called `pack.1`");
}

TEST(a_level_is_of_one_kind_and_its_file_must_be_good)
{
    assert_fault(faults_of("  level: {size: [9, 9], grid: a.map}\n"), "4:31", "`grid` cannot go with `size`");
    assert_fault(faults_of("  level: {size: [9, 9, 9]}\n"), "4:17", "two numbers");
    assert_fault(faults_of("  level: {size: [9, 9], scale: 2}\n"), "4:32", "goes only with `mesh`");
    assert_fault(faults_of("  level: {boxes: [{min: [0, 0, 0], max: [1, 1, 1]}]}\n"), "4:18", "only with `size`");
    assert_fault(faults_of("  level: {mesh: absent.obj}\n"), "4:17", "`absent.obj`: cannot read this file");
    assert_fault(faults_of("  level: {baked: s.yaml}\n"), "4:18", "`foeman bake` makes one");
    write_text("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n");
    assert_fault(faults_of("  level: {grid: a.map}\n"), "4:17", "a.map:6:");
}

TEST(a_point_off_the_level_says_why)
{
    const char* faults =
        faults_of("  level:\n"
                  "    size: [20, 20]\n"
                  "    boxes: [{min: [5, 0, 5], max: [5.2, 3, 9]}, {min: [10, 0, 10], max: [18, 1, 18]}]\n"
                  "  actors:\n"
                  "    - {name: a, type: dummy, at: [-0.1, 0, 1]}\n"
                  "    - {name: b, type: dummy, at: [5.05, 0, 7]}\n"
                  "    - {name: c, type: dummy, at: [14, 0, 14]}\n"
                  "    - {name: d, type: dummy, at: [2, 9, 2]}\n"
                  "    - {name: e, type: dummy, at: [2, -9, 2]}\n"
                  "  script:\n"
                  "    - {time: 1, actor: a, move_to: [30, 0, 1]}\n"
                  "    - {time: 1, actor: a, teleport: [5.1, 0, 7]}\n");
    assert_fault(faults, "8:34", "outside the floor");
    assert_fault(faults, "9:34", "inside a box or wall; the nearest walkable point is [4.6, 0, 7]");
    assert_fault(faults, "10:34", "inside a box or wall");
    assert_fault(faults, "11:34", "above the ground");
    assert_fault(faults, "12:34", "below the ground");
    assert_fault(faults, "14:36", "outside the floor");
    assert_fault(faults, "15:37", "inside a box or wall");
}

TEST(a_grid_wall_is_off_the_level_and_the_floor_beside_it_is_not)
{
    assert_int_equal(mkdir("maps", 0700), 0);
    write_text("maps/a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
    write_text("maps/a.yaml", "foeman: 1\nscenario: {level: {grid: a.map, cell_size: 2}}\n");
    write_text("s.yaml", "foeman: 1\ninclude: [maps/a.yaml]\nscenario:\n  actors:\n"
                         "    - {name: a, type: player, at: [4.1, 0, 2]}\n"
                         "    - {name: b, type: player, at: [4, 0, 2]}\n"
                         "    - {name: c, type: player, at: [0, 0, 0]}\n");
    const char* faults = foeman("check s.yaml").err;
    assert_fault(faults, "5:35", "inside a box or wall");
    assert_int_equal(count_lines_with(faults, "error", ""), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(each_file_is_checked_and_the_worst_decides_the_status),
        SANDBOXED(a_warning_fails_only_a_strict_check),
        SANDBOXED(every_fault_of_a_file_is_reported_in_one_go),
        SANDBOXED(a_script_entry_needs_one_cue_and_one_action),
        SANDBOXED(a_condition_is_checked_all_the_way_down),
        SANDBOXED(a_member_cannot_share_a_name_and_an_agent_takes_no_pilot),
        SANDBOXED(a_level_is_of_one_kind_and_its_file_must_be_good),
        SANDBOXED(a_point_off_the_level_says_why),
        SANDBOXED(a_grid_wall_is_off_the_level_and_the_floor_beside_it_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
