#include "sandbox.h"

#include <glob.h>
#include <stdio.h>

#define EXAMPLES FOEMAN_SOURCE_DIR "/examples/scenarios/"

enum { SEEDS = 5 };

TEST(every_example_meets_its_expectations_on_several_seeds_without_a_warning)
{
    glob_t found;
    assert_int_equal(glob(EXAMPLES "*.yaml", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            char arguments[1024];
            snprintf(arguments, sizeof(arguments), "run '%s' --seed %d", found.gl_pathv[i], seed);
            outcome result = foeman(arguments);
            if (result.status != 0) fail_msg("%s gave status %d:\n%s", arguments, result.status, result.err);
            assert_lacks(result.err, "warning: ");
        }
    }
    globfree(&found);
}

static void assert_spoilt(const char* arguments, const char* expectation)
{
    outcome result = foeman(arguments);
    assert_int_equal(result.status, 1);
    line_with(result.out, "FAILED", expectation);
}

TEST(the_heist_fails_without_its_shadow_or_its_crouch)
{
    assert_spoilt("run " EXAMPLES "heist.yaml --set scenario.volumes.arcade.visibility=1", "never found");
    assert_spoilt("run " EXAMPLES "heist.yaml --set scenario.actors.0.crouched=false", "never found");
}

TEST(the_arena_fails_without_its_volume_or_its_spotters_help)
{
    assert_spoilt("run " EXAMPLES "sealed_arena.yaml --set scenario.volumes.arena.sense_range=1", "from afar");
    assert_spoilt("run " EXAMPLES "sealed_arena.yaml --set types.artillery.lookout.range=1", "from behind its screen");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(every_example_meets_its_expectations_on_several_seeds_without_a_warning),
        SANDBOXED(the_heist_fails_without_its_shadow_or_its_crouch),
        SANDBOXED(the_arena_fails_without_its_volume_or_its_spotters_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
