// A game may set any locale. CMakeLists.txt makes the first two of these, which are named for their separators.
#include "zoo.h"

#include "schema/printing.h"
#include "schema/wording.h"

#include <locale.h>
#include <stdio.h>

static const char* const locales[] = {"U002C", "U066B", "de_DE.UTF-8", "fr_FR.UTF-8"};

static void doubt_the_fox(foe_checker* checker, const zoo* loaded)
{
    const animal* fox = (const animal*)loaded->animals.items + loaded->animals.count - 1;
    foe_checker_report(checker, FOE_SEVERITY_WARNING, FOE_AT(fox->health), "`%s`, 100%%: [%g,%g,%.*f] %d,%zu %.1e",
                       "1,5", (double)fox->health, 3.0, 2, -0.25, 1, (size_t)2, 1500.0);
}

TEST(a_check_reports_numbers_with_points_and_keeps_its_commas)
{
    zoo_load scene = {.text = "animals: {fox: {health: 2.5}}", .inspect = doubt_the_fox};
    assert_one_fault(&scene, "`1,5`, 100%: [2.5,3,-0.25] 1,2 1.5e+03");
}

TEST(the_loader_reads_and_writes_points)
{
    assert_refused("animals: {fox: {chance: 1.5}}", "`chance` is 1.5, which");
    assert_refused("animals: {fox: {chance: 50%}}", "as a fraction, `0.5`");
    assert_string_equal(foe_number_text(0.125).text, "0.125");
    assert_string_equal(foe_float_text(0.1F).text, "0.1");
}

TEST(a_phrase_may_be_cut_short_before_its_number)
{
    phrase cut = foe_phrase("%g%400s%g", 1.5, "", 2.5);
    assert_memory_equal(cut.text, "1.5 ", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_reports_numbers_with_points_and_keeps_its_commas),
        cmocka_unit_test(the_loader_reads_and_writes_points),
        cmocka_unit_test(a_phrase_may_be_cut_short_before_its_number),
    };
    int status = TESTS_SKIPPED;
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        if (!setlocale(LC_NUMERIC, locales[i])) continue;
        printf("In the locale %s, a half is %g.\n", locales[i], 0.5);
        status = cmocka_run_group_tests(tests, NULL, NULL);
        if (status != 0) break;
    }
    return status;
}
