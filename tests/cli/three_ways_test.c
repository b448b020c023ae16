// The example that writes one enemy as a tree, as a state machine and by utility.
#include "sandbox.h"

#include <stdio.h>
#include <string.h>

#define EXAMPLE FOEMAN_SOURCE_DIR "/examples/scenarios/three_ways.yaml"

TEST(the_example_passes_a_strict_check)
{
    outcome result = foeman("check --strict " EXAMPLE);
    assert_int_equal(result.status, 0);
    assert_lacks(result.err, "warning");
}

static void check_duellist(const char* events, const char* name)
{
    char as_actor[32];
    char as_source[32];
    snprintf(as_actor, sizeof as_actor, "\"actor\":\"%s\"", name);
    snprintf(as_source, sizeof as_source, "\"source\":\"%s\"", name);

    // It falls back once, as soon as it is wounded and over its stagger.
    assert_int_equal(count_lines_with(events, "bark.winded", as_actor), 1);
    assert_between(number_after(line_with(events, "bark.winded", as_actor), "\"time\":"), 13.1, 13.4);
    assert_int_equal(count_lines_with(events, "\"to\":\"combat.hold\"", as_actor), 1);

    // It chases at the start and after its rest, and does not flicker into a chase between blows.
    assert_int_equal(count_lines_with(events, "\"to\":\"combat.chase\"", as_actor), 2);

    int blows = count_lines_with(events, "\"event\":\"damage\"", as_source);
    int later_blows = count_lines_with(strstr(events, "bark.winded"), "\"event\":\"damage\"", as_source);
    assert_in_range(blows - later_blows, 2, 5);
    assert_in_range(later_blows, 2, 7);
}

TEST(all_three_close_in_strike_fall_back_once_and_return)
{
    for (int seed = 1; seed <= 5; seed++) {
        char arguments[sizeof EXAMPLE + 64];
        snprintf(arguments, sizeof arguments, "run %s --seed %d --events -", EXAMPLE, seed);
        outcome result = foeman(arguments);
        assert_int_equal(result.status, 0);
        assert_lacks(result.out, "\"event\":\"warning\"");
        check_duellist(result.out, "tree");
        check_duellist(result.out, "machine");
        check_duellist(result.out, "utility");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_example_passes_a_strict_check),
        SANDBOXED(all_three_close_in_strike_fall_back_once_and_return),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
