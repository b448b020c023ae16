// A pack hunts a player through a real level.
#include "cli/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// He goes down the curved stairs, back up them, along the passage and up the straight ones, and down again.
static const char hunt[] =
    "  duration: 120\n"
    "  level: {baked: dungeon.level}\n"
    "  actors:\n"
    "    - {name: hero, type: dummy, at: [-6, 10, -20]}\n"
    "    - {name: pack, type: melee_cultist, count: 8, at: [2, 10, -20], spread: 3, facing: [-1, 0, 0]}\n"
    "    - {name: bows, type: ranged_cultist, count: 3, at: [6, 10, -20], spread: 2, facing: [-1, 0, 0]}\n"
    "  script:\n"
    "    - {time: 8, actor: hero, move_to: [-13, 0.3, 0], speed: 2}\n"
    "    - {time: 38, actor: hero, move_to: [0, 10, -24], speed: 2}\n"
    "    - {time: 62, actor: hero, move_to: [20, 15.3, -70], speed: 4}\n"
    "    - {time: 96, actor: hero, move_to: [12, 10, -42], speed: 3}\n";

static void set_the_scene(void)
{
    assert_int_equal(foeman("bake \"$FOEMAN_DATA/levels/dungeon.obj\" -o dungeon.level").status, 0);
    write_scenario(hunt);
}

TEST(over_a_hundred_seeds_they_take_turns_and_none_is_stuck_idle_or_left_behind)
{
    set_the_scene();
    for (int seed = 1; seed <= 100; seed++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "run s.yaml --json --seed %d", seed);
        const char* result = foeman(arguments).out;
        const char* at_once = strstr(result, "most_attacks_at_once");
        assert_non_null(at_once);
        assert_between(number_after(at_once, "\"melee\":"), 1, 3);
        assert_between(number_after(at_once, "\"ranged\":"), 1, 2);
        assert_between(number_after(result, "\"smallest_start_gap\":"), 0.35, 1);
        assert_contains(result, "\"damage_to_allies\":0,\"never_attacked\":[],\"stuck\":[]");
        assert_lacks(result, "patrol");
    }
}

TEST(they_all_follow_him_down_the_stairs_and_up_again)
{
    set_the_scene();
    const char* events = foeman("run s.yaml --events - --poses").out;
    for (int i = 0; i < 11; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s.%d", i < 8 ? "pack" : "bows", i < 8 ? i : i - 8);
        assert_between(position_at(events, name, "36").y, 0, i < 8 ? 3 : 6);
        assert_between(position_at(events, name, "60").y, i < 8 ? 9.5 : 8, 10.5);
        assert_between(position_at(events, name, "94").y, i < 8 ? 14 : 10.5, 16);
    }
}

int main(void)
{
    const char* data = getenv("FOEMAN_DATA");
    if (!data || !*data) return TESTS_SKIPPED;
    const struct CMUnitTest tests[] = {
        SANDBOXED(over_a_hundred_seeds_they_take_turns_and_none_is_stuck_idle_or_left_behind),
        SANDBOXED(they_all_follow_him_down_the_stairs_and_up_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
