// Numbers that were written in the wrong unit.
#include "zoo.h"

#include <string.h>

static void keep_message(void* context, const foe_diagnostic* diagnostic)
{
    append_text(context, "%s: %s", diagnostic->code, diagnostic->message);
}

static void assert_draws(foe_field field, const char* text, const char* expected)
{
    buffer said = {0};
    append_text(&said, "%s", "");
    foe_catalogue_def def = {.report = keep_message, .context = &said};
    arena memory = {0};
    name_table names = {0};
    foe_checker* loader = foe_loader_create(&def, &memory, &names);

    foe_data number = {.kind = DATA_SCALAR, .text = text};
    const data_entry items[] = {{.value = &number}, {.value = &number}, {.value = &number}};
    foe_data vector = {.kind = DATA_LIST, .entries = items, .count = 3};
    foe_vec3 value;
    field.name = "it";
    foe_loader_decode_field(loader, &field, field.kind == FOE_FIELD_VECTOR ? &vector : &number, &value);
    foe_loader_finish(loader, NULL);
    assert_string_equal((const char*)said.bytes, expected);
    foe_arena_free(&memory);
    foe_buffer_free(&said);
}

#define NUMBER_IN(symbol) ((foe_field){.kind = FOE_FIELD_FLOAT, .unit = (symbol)})

TEST(a_number_far_above_the_usual_names_its_unit)
{
    assert_draws(NUMBER_IN("m"), "2000",
                 "doubtful-unit: `it` is 2000, and units are metres; if that is centimetres, write 20; if it is meant, "
                 "write 2000e0");
    assert_draws(NUMBER_IN("m/s"), "600",
                 "doubtful-unit: `it` is 600, and units are metres a second; if that is centimetres a second, write 6; "
                 "if it is meant, write 600e0");
    assert_draws(NUMBER_IN("s"), "500",
                 "doubtful-unit: `it` is 500, and units are seconds; if that is milliseconds, write 0.5; if it is "
                 "meant, write 500e0");
}

TEST(usual_numbers_positions_and_those_that_are_meant_pass)
{
    assert_draws(NUMBER_IN("m"), "300", "");
    assert_draws(NUMBER_IN("s"), "300", "");
    assert_draws(NUMBER_IN("m"), "2000e0", "");
    assert_draws(NUMBER_IN(NULL), "2000", "");
    assert_draws((foe_field){.kind = FOE_FIELD_VECTOR, .unit = "m"}, "2000", "");
}

TEST(a_field_can_say_what_is_usual_for_it)
{
    assert_draws((foe_field){.kind = FOE_FIELD_FLOAT, .unit = "m", .usual_max = 5000}, "2000", "");
    assert_draws((foe_field){.kind = FOE_FIELD_FLOAT, .unit = "kg", .usual_max = 10}, "40",
                 "doubtful-unit: `it` is 40, and units are kg; it is seldom above 10; if it is meant, write 40e0");
}

TEST(only_a_round_angle_in_radians_is_doubted)
{
    assert_draws(NUMBER_IN("degrees"), "1.57",
                 "doubtful-unit: `it` is 1.57, and units are degrees; if that is radians, write 90; if it is meant, "
                 "write 1.57e0");
    static const char* const small_angles[] = {"0.5", "0.75", "1", "1.05", "1.5", "2", "2.1", "3", "6", "6.25"};
    for (size_t i = 0; i < COUNT_OF(small_angles); i++) assert_draws(NUMBER_IN("degrees"), small_angles[i], "");
}

TEST(a_number_out_of_range_is_converted_only_if_that_would_mend_it)
{
    const foe_field radius = {.kind = FOE_FIELD_FLOAT, .unit = "m", .max = 50};
    assert_draws(radius, "2000",
                 "out-of-range: `it` is 2000, which is out of range; it must be from 0 to 50 m; if that is "
                 "centimetres, write 20");
    assert_draws(radius, "9000", "out-of-range: `it` is 9000, which is out of range; it must be from 0 to 50 m");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_far_above_the_usual_names_its_unit),
        cmocka_unit_test(usual_numbers_positions_and_those_that_are_meant_pass),
        cmocka_unit_test(a_field_can_say_what_is_usual_for_it),
        cmocka_unit_test(only_a_round_angle_in_radians_is_doubted),
        cmocka_unit_test(a_number_out_of_range_is_converted_only_if_that_would_mend_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
