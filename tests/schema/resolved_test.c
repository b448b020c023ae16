// Writing an entry back, with where each value came from.
#include "zoo.h"

#include "schema/resolved.h"

#include <string.h>

static void treat_the_fox(foe_checker* checker, const zoo* loaded)
{
    (void)checker;
    animal* fox = (animal*)loaded->animals.items + loaded->animals.count - 1;
    fox->health = 7.5F;
}

TEST(a_written_value_that_a_check_changed_is_shown_as_it_is_held)
{
    zoo_load scene = {.text = "animals:\n  fox: {health: 2}", .inspect = treat_the_fox};
    load_cleanly(&scene);
    static const char* const sections[] = {"animals", NULL};
    const loaded_document loaded = {&zoo_table, &scene.zoo, scene.document, &scene.names};
    buffer shown = {0};
    assert_int_equal(foe_write_resolved(&shown, &loaded, sections, "fox", NULL), FOE_OK);
    assert_true(foe_buffer_append(&shown, "", 1));
    assert_non_null(strstr((const char*)shown.bytes, "health: 7.5 "));
    assert_non_null(strstr((const char*)shown.bytes, "# derived, in place of main.yaml:2\n"));
    foe_buffer_free(&shown);
    unload(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_value_that_a_check_changed_is_shown_as_it_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
