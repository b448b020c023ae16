// Files as people save and type them.
#include "zoo.h"

#include <string.h>

#define FOX(lines) "animals:\n  fox:\n" lines

static void assert_reads_as_clean(const char* bytes, size_t size)
{
    zoo_load scene = {.text = bytes, .text_size = size};
    load_cleanly(&scene);
    const animal* fox = animal_named(&scene, "狐🦊");
    assert_true(fox->health == 2.5F && fox->legs == 1000);
    unload(&scene);
}

TEST(line_ends_marks_and_stray_tabs_change_nothing)
{
    assert_reads_as_clean("\xEF\xBB\xBF---\r\nanimals:\r\n  狐🦊:\r\n    health: 2.5\r\n    legs: 1000\r\n---\r\n",
                          0);
    assert_reads_as_clean("animals:\r  狐🦊:\r\t\r    health:\t2.5\t\r\t# note\r    legs: 1000", 0);
    assert_reads_as_clean("animals: {狐🦊: {health: ' 2.5', legs: \"1_000\"}}\x1A", 0);
}

TEST(utf16_is_read_in_either_order_with_or_without_its_mark)
{
    static const uint16_t units[] = u"\uFEFFanimals:\r\n  狐🦊: {health: 2.5, legs: 1e3}\r\n";
    char bytes[sizeof units];
    for (size_t high = 0; high < 2; high++) {
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            bytes[2 * i + high] = (char)(units[i] >> 8);
            bytes[2 * i + 1 - high] = (char)units[i];
        }
        assert_reads_as_clean(bytes, sizeof bytes - 2);
        assert_reads_as_clean(bytes + 2, sizeof bytes - 4);
    }
}

TEST(json_is_read)
{
    assert_reads_as_clean("{\n\t\"animals\": {\n\t\t\"狐🦊\": {\"health\": 2.5,\n\t\t\t\"legs\": 1000.0}\n\t}\n}\n",
                          0);
    assert_reads_as_clean("{\"animals\":{\"\\u72d0\\ud83e\\udd8a\":{\"health\":25E-1,\"legs\":1000,\"title\":null}}}",
                          0);
}

TEST(own_keys_win_over_merge_keys_and_earlier_over_later)
{
    assert_reads_as_clean("notes: {a: &a {health: 2.5, legs: 1}, b: &b {health: 9}, n: &n 1000}\n"
                          "animals: {狐🦊: {legs: *n, <<: [*a, *b]}}",
                          0);
}

TEST(a_duplicate_key_cites_both_places)
{
    assert_refused(FOX("    legs: 1\n    legs: 2\n"),
                   "4:5 duplicate-key: duplicate key `legs`, first written at line 3");
    assert_refused("animals: {a: {}}\ntour: {visits: {kind: b}}\nanimals: {b: {}}", "join the two");
}

TEST(a_second_document_is_refused)
{
    assert_refused("notes: {}\n---\ntour: {}\n", "2:1 syntax: a second YAML document");
}

TEST(a_decimal_comma_is_named)
{
    assert_refused(FOX("    health: 2,5\n"), "write decimals with a point");
    assert_refused(FOX("    sight: {radius: 2,5}\n"), "3:21 syntax: the comma in `2,5`");
    assert_refused(FOX("    data: {speed: 2,5, size: 1}\n"), "the comma in `2,5`");
    assert_refused(FOX("    rest: [1,5, 2,5]\n"), "not a comma in decimals");
}

TEST(a_unit_or_percentage_is_named)
{
    assert_refused(FOX("    sight: {radius: 5m}\n"), "without its unit, `5`");
    assert_refused(FOX("    rest: 500 ms\n"), "without a unit, in s");
    assert_refused(FOX("    chance: 50%\n"), "as a fraction, `0.5`");
    assert_refused(FOX("    rest: 1-2\n"), "`[low, high]`");
    assert_refused(FOX("    legs: −2\n"), "typographic dash");
}

TEST(a_missing_space_after_a_colon_is_named)
{
    assert_refused(FOX("    health:5\n"), "put a space after each colon");
    assert_refused(FOX("    health:5\n    legs: 2\n"), "3:11 syntax: a space is missing");
    assert_refused(FOX("    legs: 2\n    health:5\n    rest: 1\n"), "4:11 syntax: a space is missing");
    assert_refused(FOX("    sight: {radius:5}\n"), "write `radius: 5`");
    assert_refused("animals: {fox: {rest:[1, 2]}}", "a space is missing");
}

TEST(characters_from_a_word_processor_are_named)
{
    assert_refused(FOX("    title: “Fox”\n"), "3:12 syntax: these are typographic (smart) quotes");
    assert_refused(FOX("    title: “Mr: Fox”\n"), "3:12 syntax: these are typographic (smart) quotes");
    assert_refused(FOX("    \u00A0legs: 2\n"), "3:5 syntax: there is a non-breaking");
    assert_refused(FOX("    legs:\u00A0x\n    rest: 1\n"), "3:10 syntax: there is a non-breaking");
    assert_refused(FOX("    title: caf\xE9\n"), "3:15 encoding: this character is not UTF-8");
    assert_refused(FOX("    title: \x01\n"), "control character");
}

TEST(syntax_errors_are_in_plain_words)
{
    assert_refused("animals:\n\tfox: {}\n", "2:1 syntax: a tab cannot indent");
    assert_refused(FOX("    legs: 2\n\trest: 1\n"), "4:1 syntax: a tab cannot indent");
    assert_refused(FOX("    tags: [a, b\n    legs: 2\n"), "3:11 syntax: this list is not closed");
    assert_refused(FOX("    title: \"Fox\n    legs: 2\n"), "3:12 syntax: this quote is never closed");
    assert_refused(FOX("    rest: [1, 2]\n   legs: 2\n"), "4:4 syntax: this does not line up");
    assert_refused(FOX("    legs: 2\n    health 5\n    rest: 1\n"), "4:5 syntax: this line has no colon");
    assert_refused(FOX("    legs: 2\n    health = 5\n"), "YAML does not use `=`");
    assert_refused(FOX("    model: \"C:\\models\\fox\"\n"), "a backslash starts an escape");
    assert_refused(FOX("    legs: 2\n<<<<<<< HEAD\n    rest: 1\n"), "conflict marker");
    assert_refused(FOX("    legs: *four\n"), "`*four` has no anchor");
    assert_refused("notes: &a {self: *a}", "`*a` has no anchor");
    assert_refused("// exported\n{\n  \"notes\": {}\n}", "1:1 syntax: `//` does not start a comment");
    assert_refused("- fox\n", "the file holds a list");
}

TEST(a_slip_does_not_hide_the_faults_after_it)
{
    zoo_load scene = {.text =
                          "animals: {fox: {rival: “wolf”, health: 2,5, sight: {radius:60}}, fox: {fears: {cat: 1}}}"};
    load(&scene);
    unload(&scene);
    assert_int_equal(scene.diagnostic_count, 6);
    assert_true(strstr(scene.diagnostics, "unknown animal `cat`") && strstr(scene.diagnostics, "is too short"));
}

TEST(valid_yaml_that_means_something_else_is_refused)
{
    assert_refused("notes: {when: !alert }", "`!alert` is a YAML tag");
    assert_refused(FOX("    data: {cry: Halt, thief}\n"), "`thief` stands alone in braces");
    assert_refused(FOX("    tags: red, sly\n"), "put a list in brackets");
    assert_refused(FOX("    tags:\n      -red\n      -sly\n"), "put a space after each dash");
    assert_refused(FOX("    model: \"art\\01.obj\"\n"), "null character");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_marks_and_stray_tabs_change_nothing),
        cmocka_unit_test(utf16_is_read_in_either_order_with_or_without_its_mark),
        cmocka_unit_test(json_is_read),
        cmocka_unit_test(own_keys_win_over_merge_keys_and_earlier_over_later),
        cmocka_unit_test(a_duplicate_key_cites_both_places),
        cmocka_unit_test(a_second_document_is_refused),
        cmocka_unit_test(a_decimal_comma_is_named),
        cmocka_unit_test(a_unit_or_percentage_is_named),
        cmocka_unit_test(a_missing_space_after_a_colon_is_named),
        cmocka_unit_test(characters_from_a_word_processor_are_named),
        cmocka_unit_test(syntax_errors_are_in_plain_words),
        cmocka_unit_test(a_slip_does_not_hide_the_faults_after_it),
        cmocka_unit_test(valid_yaml_that_means_something_else_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
