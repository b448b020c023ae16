// Inputs that are very large, damaged, or loaded without enough memory.
#include "zoo.h"

#include "base/random.h"
#include "failing_allocator.h"
#include "schema/load_limits.h"

#include <string.h>

static void assert_text_refused(buffer* text, const char* expected)
{
    assert_refused((const char*)text->bytes, expected);
    foe_buffer_free(text);
}

TEST(deep_nesting_is_refused)
{
    buffer text = {0};
    for (int i = 0; i < 1000000; i++) append_text(&text, "[");
    assert_text_refused(&text, "nested more than 128 deep");

    append_text(&text, "notes:\n  a0: &a0 x\n");
    for (int i = 1; i <= DEEPEST_NESTING; i++) append_text(&text, "  a%d: &a%d [*a%d]\n", i, i, i - 1);
    assert_text_refused(&text, "nested more than 128 deep");
}

TEST(aliases_that_multiply_are_refused)
{
    buffer text = {0};
    append_text(&text, "notes:\n  a0: &a0 x\n");
    for (int i = 1; i < 60; i++) append_text(&text, "  a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    assert_text_refused(&text, "aliases expand to more than");
}

TEST(a_vast_file_is_refused)
{
    buffer text = {0};
    size_t size = (size_t)MOST_FILE_MEGABYTES * 1024 * 1024 + 1;
    memset(foe_buffer_extend(&text, size + 1), ' ', size);
    assert_text_refused(&text, "larger than 16 MB");
}

TEST(a_long_line_of_ancestors_is_one_error)
{
    buffer text = {0};
    append_text(&text, "animals:\n");
    for (int i = 5000; i > 0; i--) append_text(&text, "  a%d: {extends: a%d}\n", i, i - 1);
    append_text(&text, "  a0: {}\n");
    assert_text_refused(&text, "`a65` has more than 64 ancestors");
}

static bool read_endless_folders(void* context, const char* path, const void** bytes, size_t* size)
{
    (void)context;
    (void)path;
    *bytes = "include: [left/a.yaml, right/a.yaml]";
    *size = strlen(*bytes);
    return true;
}

TEST(folders_that_link_to_themselves_are_refused)
{
    arena memory = {0};
    name_table names = {0};
    foe_error error = {0};
    foe_catalogue_def def = {.path = "a.yaml", .read = read_endless_folders};
    foe_checker* loader = foe_loader_create(&def, &memory, &names);
    foe_loader_read(loader, &zoo_table, NULL, 0);
    assert_int_equal(foe_loader_finish(loader, &error), FOE_BAD_DATA);
    assert_non_null(strstr(error.message, "includes may go 64 deep"));
    foe_arena_free(&memory);
}

TEST(a_map_of_a_hundred_thousand_keys_loads)
{
    buffer text = {0};
    append_text(&text, "include: a.yaml\nnotes:\n");
    for (int i = 0; i < 100000; i++) append_text(&text, "  k%d: %d\n", i, i);
    const char* whole = (const char*)text.bytes;
    zoo_load scene = {.text = whole, .files = {{"a.yaml", strchr(whole, '\n')}}, .overrides = {"notes.k99999=7"}};
    load_cleanly(&scene);
    assert_int_equal(scene.zoo.notes.count, 100000);
    assert_true(foe_data_number(foe_data_find(foe_data_find(scene.document, "notes"), "k99999"), 0) == 7);
    unload(&scene);
    foe_buffer_free(&text);
}

TEST(a_flood_of_errors_is_cut_short)
{
    buffer text = {0};
    append_text(&text, "animals:\n");
    for (int i = 0; i < 5000; i++) append_text(&text, "  a%d: {rival: nobody_at_all_%d}\n", i, i);
    zoo_load scene = {.text = (const char*)text.bytes};
    load(&scene);
    assert_int_equal(scene.diagnostic_count, MOST_DIAGNOSTICS + 1);
    unload(&scene);
    foe_buffer_free(&text);
}

static const char busy_text[] = "include: a.yaml\n"
                                "animals:\n"
                                "  fox: &fox {extends: cub, rest: [1, 2], model: a/../b, data: {x: [1, {y: 2}]}}\n"
                                "  kit:\n"
                                "    <<: *fox\n"
                                "    visits:\n"
                                "      - {name: a, kind: 'fox', at: [0, 1.5, 2]}\n"
                                "    fears: {wolf: 1}\n"
                                "    night_sight: {radius: 1}\n"
                                "tour: {seed: 0x10}\n";

static zoo_load busy_scene(const char* text)
{
    return (zoo_load){
        .text = text,
        .files = {{"a.yaml", "notes: {a: 1, b: null}"}},
        .overrides = {"animals.kit.visits.a.at.0=1", "animals.fox.tags.0=red", "animals.kit.data.x.1.y=3"}};
}

/// Padding moves the point at which an arena needs its next page, so that the failure lands in many places.
static void fail_each_allocation(const char* text, int padding, foe_status expected)
{
    buffer padded = {0};
    append_text(&padded, "notes: {padding: [");
    for (int i = 0; i < padding; i++) append_text(&padded, "%s,", i % 3 == 0 ? "a_word_of_twenty_bytes" : "x");
    append_text(&padded, "]}\n");
    assert_true(foe_buffer_append(&padded, text, strlen(text) + 1));

    for (int call = 1;; call++) {
        allocation_log log = {.fail_at = call};
        zoo_load scene = busy_scene((const char*)padded.bytes);
        scene.allocator = logged_allocator(&log);
        load(&scene);
        unload(&scene);
        assert_int_equal(log.live, 0);
        assert_int_equal(scene.status, log.calls < call ? expected : FOE_OUT_OF_MEMORY);
        if (log.calls < call) break;
    }
    foe_buffer_free(&padded);
}

TEST(any_allocation_can_fail)
{
    for (int padding = 0; padding < 250; padding++) {
        fail_each_allocation(busy_text, padding, FOE_OK);
        fail_each_allocation("animals: {a: {extends: b, lgs: 1, legs: 1, legs: 2}, fox: {rival: x}}", padding,
                             FOE_BAD_DATA);
    }
}

TEST(a_damaged_file_loads_or_says_why_not)
{
    static const char marks[] = " \n\t:,-[]{}&*!'\"#~.0a<\xE2";
    uint32_t drawn = 0;
    random_stream dice = {.key = 1, .drawn = &drawn};
    for (int round = 0; round < 3000; round++) {
        char text[sizeof busy_text];
        memcpy(text, busy_text, sizeof text);
        for (int change = 0; change <= round % 3; change++) {
            uint32_t at = random_below(dice, sizeof text - 1);
            text[at] = marks[random_below(dice, sizeof marks)];
        }
        zoo_load scene = busy_scene(text);
        load(&scene);
        unload(&scene);
        assert_true(scene.status == FOE_OK || (scene.status == FOE_BAD_DATA && strstr(scene.error.message, ": ")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(aliases_that_multiply_are_refused),
        cmocka_unit_test(a_vast_file_is_refused),
        cmocka_unit_test(a_long_line_of_ancestors_is_one_error),
        cmocka_unit_test(folders_that_link_to_themselves_are_refused),
        cmocka_unit_test(a_map_of_a_hundred_thousand_keys_loads),
        cmocka_unit_test(a_flood_of_errors_is_cut_short),
        cmocka_unit_test(any_allocation_can_fail),
        cmocka_unit_test(a_damaged_file_loads_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
