#include "sandbox.h"

TEST(help_and_version_go_to_standard_output)
{
    const char* const requests[][2] = {
        {"--help", "commands:"},         {"run --help", "--events FILE"}, {"check -h", "--strict"},
        {"bake --help", "-o, --output"}, {"help path", "--radius"},       {"--version", "foeman 0."},
    };
    for (size_t i = 0; i < sizeof(requests) / sizeof(requests[0]); i++) {
        outcome result = foeman(requests[i][0]);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, requests[i][1]);
        assert_string_equal(result.err, "");
    }
}

TEST(a_misspelt_command_or_option_gets_a_suggestion)
{
    assert_refused("chek s.yaml", "foeman: error: unknown command `chek`; did you mean `check`?");
    assert_refused("run s.yaml --thraeds=2", "did you mean `--threads`?");
    assert_refused("run s.yaml -json", "did you mean `--json`?");
    assert_refused("run s.yaml --zzzzzz", "see `foeman run --help`");
}

TEST(a_missing_or_extra_argument_is_refused)
{
    assert_refused("", "usage: foeman COMMAND");
    assert_refused("run", "`run` needs a SCENARIO");
    assert_refused("run a.yaml b.yaml", "`b.yaml` is a second");
    assert_refused("run s.yaml --seed", "`--seed` needs a value");
    assert_refused("run s.yaml --events --json", "`--events` needs a value");
    assert_refused("run s.yaml --json=yes", "`--json` takes no value");
    assert_refused("run s.yaml --poses", "needs `--events FILE`");
    assert_refused("bake a.map", "add `-o OUT`");
}

TEST(a_bad_value_is_refused_with_what_would_do)
{
    assert_refused("run s.yaml --seed -1", "`--seed` takes a whole number");
    assert_refused("run s.yaml --seed 18446744073709551616", "`--seed` takes a whole number");
    assert_refused("run s.yaml --threads 0", "from 1 to 64");
    assert_refused("run s.yaml --threads 1.5", "a whole number");
    assert_refused("path a.map --radius nan", "not `nan`");
    assert_refused("path a.obj --up x", "one of y|z");
}

TEST(a_file_may_start_with_a_dash_after_two)
{
    write_text("-a.yaml", "foeman: 1\n");
    assert_string_equal(foeman("check -- -a.yaml").out, "-a.yaml: ok\n");
}

TEST(a_failed_write_to_standard_output_is_an_error)
{
    assert_refused("--version >&-", "cannot write to standard output");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(help_and_version_go_to_standard_output), SANDBOXED(a_misspelt_command_or_option_gets_a_suggestion),
        SANDBOXED(a_missing_or_extra_argument_is_refused), SANDBOXED(a_bad_value_is_refused_with_what_would_do),
        SANDBOXED(a_file_may_start_with_a_dash_after_two), SANDBOXED(a_failed_write_to_standard_output_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
