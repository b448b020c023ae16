// Tables as a game may write them, and the functions that need no file.
#include "zoo.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct pair {
    float first, second;
} pair;

/// Decodes nothing, which leaves the defaults.
static foe_status decode_defaults(const foe_table* table, void* record, foe_error* error)
{
    arena memory = {0};
    name_table names = {0};
    foe_catalogue_def def = {0};
    foe_checker* loader = foe_loader_create(&def, &memory, &names);
    foe_loader_decode(loader, table, NULL, record);
    foe_status status = foe_loader_finish(loader, error);
    foe_arena_free(&memory);
    return status;
}

static void assert_row_refused(foe_field row, const char* expected)
{
    foe_field rows[] = {{FOE_FIELD(pair, first, FLOAT)}, row};
    foe_table table = {FOE_TABLE(pair, rows)};
    pair record;
    foe_error error = {0};
    assert_int_equal(decode_defaults(&table, &record, &error), FOE_INVALID_ARGUMENT);
    if (!strstr(error.message, expected)) fail_msg("%s", error.message);
}

TEST(a_malformed_table_is_refused)
{
    assert_row_refused((foe_field){0}, "has no name");
    assert_row_refused((foe_field){FOE_FIELD(pair, first, FLOAT)}, "`first` has two rows");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, VECTOR)}, "`second` does not fit");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, CHOICE)}, "without `choices`");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, RECORD)}, "without a `table`");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, RECORD), .table = &(foe_table){0}}, "FOE_TABLE");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, FLOAT), .min = 2, .max = 1}, "`min` above `max`");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, FLOAT), .flags = FOE_FIELD_FLAG_EXTENDS}, "map of records");
    assert_row_refused((foe_field){FOE_FIELD(pair, second, FLOAT), .initial = "two"}, "the default of `second`");
    assert_row_refused((foe_field){.name = "second", .kind = (foe_field_kind)99}, "does not know");
}

TEST(a_record_cannot_hold_itself)
{
    foe_field rows[] = {{FOE_FIELD(pair, first, RECORD)}};
    foe_table table = {FOE_TABLE(pair, rows)};
    rows[0].table = &table;
    pair record;
    assert_int_equal(decode_defaults(&table, &record, NULL), FOE_INVALID_ARGUMENT);

    rows[0].shape = FOE_SHAPE_OPTIONAL;
    assert_int_equal(decode_defaults(&table, &record, NULL), FOE_OK);
}

TEST(rows_from_a_later_version_are_stepped_over_by_their_size)
{
    struct {
        foe_field row;
        double more[3];
    } rows[] = {{.row = {FOE_FIELD(pair, first, FLOAT), .initial = "1"}},
                {.row = {FOE_FIELD(pair, second, FLOAT), .initial = "2"}}};
    foe_table table = {
        .field_size = sizeof rows[0], .record_size = sizeof(pair), .fields = &rows[0].row, .field_count = 2};
    pair record = {0};
    assert_int_equal(decode_defaults(&table, &record, NULL), FOE_OK);
    assert_true(record.first == 1 && record.second == 2);
}

TEST(a_default_that_is_a_blackboard_key_leaves_zero)
{
    static const foe_field rows[] = {{FOE_FIELD(pair, first, FLOAT), .initial = "$range", .min = 1, .max = 2}};
    static const foe_table table = {FOE_TABLE(pair, rows)};
    pair record = {5, 5};
    assert_int_equal(decode_defaults(&table, &record, NULL), FOE_OK);
    assert_true(record.first == 0);
}

static void decode_node_settings(foe_checker* loader, const zoo* loaded)
{
    const foe_data* const* notes = loaded->notes.items;
    foe_name key = 0;
    assert_true(foe_loader_decode_field(loader, &(foe_field){.name = "into", .kind = FOE_FIELD_KEY}, notes[0], &key));
    assert_int_equal(key, foe_name_of("spot"));
    foe_actor actor = 0;
    assert_false(
        foe_loader_decode_field(loader, &(foe_field){.name = "of", .kind = FOE_FIELD_ACTOR}, notes[1], &actor));
}

TEST(a_key_drops_its_dollar_and_an_actor_takes_no_literal)
{
    zoo_load scene = {.text = "notes: {key: $spot, actor: hero}", .inspect = decode_node_settings};
    assert_one_fault(&scene, "`of` cannot be `hero`; it takes a blackboard key");
}

TEST(numbers_of_ordinary_length_are_read_to_the_nearest_double)
{
    uint32_t drawn = 0;
    random_stream dice = {.key = 2, .drawn = &drawn};
    for (int round = 0; round < 20000; round++) {
        uint32_t whole = random_below(dice, 10000000);
        uint32_t fraction = random_below(dice, 100000000);
        char text[40];
        snprintf(text, sizeof text, "-%u.%08ue%d", whole, fraction, round % 20 - 10);
        double number = 0;
        assert_true(foe_parse_number(text, &number) && number == strtod(text, NULL));
    }
}

TEST(a_text_is_a_number_only_if_all_of_it_is)
{
    static const char* const wrong[] = {"",   "-",   ".",    "1e",    "1.2.3", "1,5", "1_",
                                        "_1", "nan", ".inf", "1e999", "0x10",  NULL};
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) assert_false(foe_parse_number(wrong[i], &number));
    assert_true(foe_parse_number("+.5", &number) && number == 0.5);
    assert_true(foe_parse_number("010.", &number) && number == 10);
    assert_true(foe_parse_number("0.1000000000000000000000000", &number) && number == 0.1);
    assert_true(foe_parse_number("1e-99999999999999999999", &number) && number == 0);
}

TEST(only_a_close_word_is_suggested)
{
    static const char* const words[] = {"attack_range", "attack_rate", "at", NULL};
    assert_string_equal(foe_closest_word("atack_range", words, 4), "attack_range");
    assert_string_equal(foe_closest_word("attack_raet", words, 4), "attack_rate");
    assert_null(foe_closest_word("it", words, 4));
    assert_null(foe_closest_word("defence", words, 4));
    assert_null(foe_closest_word(NULL, words, 4));
}

TEST(free_form_data_answers_for_null)
{
    assert_true(!foe_data_find(NULL, "a") && !foe_data_item(NULL, 0) && !foe_data_key(NULL, 0) && !foe_data_text(NULL));
    assert_true(foe_data_count(NULL) == 0 && foe_data_number(NULL, 3) == 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_table_is_refused),
        cmocka_unit_test(a_record_cannot_hold_itself),
        cmocka_unit_test(rows_from_a_later_version_are_stepped_over_by_their_size),
        cmocka_unit_test(a_default_that_is_a_blackboard_key_leaves_zero),
        cmocka_unit_test(a_key_drops_its_dollar_and_an_actor_takes_no_literal),
        cmocka_unit_test(numbers_of_ordinary_length_are_read_to_the_nearest_double),
        cmocka_unit_test(a_text_is_a_number_only_if_all_of_it_is),
        cmocka_unit_test(only_a_close_word_is_suggested),
        cmocka_unit_test(free_form_data_answers_for_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
