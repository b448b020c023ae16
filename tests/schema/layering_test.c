// Files laid over one another, and entries laid over those they extend.
#include "zoo.h"

#include "schema/paths.h"

#include <string.h>

TEST(a_file_changes_one_value_of_a_stock_entry_and_its_heirs)
{
    zoo_load scene = {.text = "foeman: 1\nanimals: {wolf: {sight: {radius: 5}, tags: [black], costs: {air: 1}}}"};
    load_cleanly(&scene);
    const animal* cub = animal_named(&scene, "cub");
    assert_true(cub->sight.radius == 5 && cub->sight.lose_radius == 25 && cub->health == 80 && cub->legs == 3);
    assert_int_equal(cub->tags.count, 1);
    assert_int_equal(cub->costs.count, 3);
    assert_null(foe_data_find(scene.document, "foeman"));
    unload(&scene);
}

TEST(includes_come_depth_first_and_each_is_read_once)
{
    zoo_load scene = {.files = {
                          {"game/main.yaml", "include: [a b/one.yaml, ./two.yaml]\nanimals: {fox: {legs: 1}}"},
                          {"game/a b/one.yaml", "include: ..\\..\\base.yaml\nanimals: {fox: {health: 2, legs: 2}}"},
                          {"game/two.yaml", "include: [../base.yaml, /etc/empty.yaml]\nnotes: {two: 2}"},
                          {"base.yaml", "animals: {fox: {health: 3, rest: 3}}\nnotes: {base: 1}"},
                          {"/etc/empty.yaml", ""},
                      }};
    load_cleanly(&scene);
    const animal* fox = animal_named(&scene, "fox");
    assert_true(fox->legs == 1 && fox->health == 2 && fox->rest.min == 3);
    assert_string_equal(scene.zoo.notes.keys[0], "base");
    assert_int_equal(scene.read_count, 5);
    unload(&scene);
}

TEST(paths_are_joined_and_normalised)
{
    static const char* const cases[][3] = {
        {"a/b.yaml", "../../c", "../c"},
        {"../a.yaml", "../b/./c//d", "../../b/c/d"},
        {"/a.yaml", "../b", "/b"},
        {"a/b.yaml", "C:\\x\\..\\y", "C:/y"},
        {"res://a/b.yaml", "../c", "res://c"},
        {"a.yaml", "\\\\host\\share\\b", "//host/share/b"},
        {"C:\\game\\a.yaml", "b", "C:/game/b"},
    };
    arena memory = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(foe_path_join(&memory, cases[i][0], cases[i][1]), cases[i][2]);
    }
    foe_arena_free(&memory);
}

TEST(an_inherited_path_is_relative_to_the_file_that_wrote_it)
{
    zoo_load scene = {.text = "include: art/fox.yaml\nanimals: {kit: {extends: fox}}",
                      .files = {{"art/fox.yaml", "animals: {fox: {model: fox.obj}}"}}};
    load_cleanly(&scene);
    assert_string_equal(animal_named(&scene, "kit")->model, "art/fox.obj");
    unload(&scene);
}

TEST(a_cycle_of_includes_shows_its_chain)
{
    zoo_load scene = {.files = {{"./a.yaml", "include: b.yaml"}, {"b.yaml", "\ninclude: x/../a.yaml"}}};
    assert_one_fault(&scene,
                     "b.yaml:2:10 cycle: `include` goes round in a circle: `./a.yaml` -> `b.yaml` -> `./a.yaml`");
}

TEST(a_file_that_is_missing_or_broken_is_not_buried)
{
    const char* text = "include: foxes.yaml\nanimals: {kit: {extends: fox, rival: vixen, sight: {radius: 60}}}";
    assert_refused(text, "main.yaml:1:10 missing-file: cannot read `foxes.yaml`");
    assert_one_fault(&(zoo_load){.text = text, .files = {{"foxes.yaml", "animals: {fox: "}}}, "foxes.yaml:");
}

TEST(a_later_format_is_refused_without_reading_on)
{
    assert_refused("foeman: 2\nnew_section: 1", "1:9 version: this file is in format version 2");
    assert_refused("foeman: one", "write `foeman: 1`");
}

TEST(null_resets_and_removes)
{
    zoo_load scene = {.text = "include: a.yaml\nnotes: {a: ~}\ntour: null\n"
                              "animals: {cub: {health: null, sight: null, tags: ~, costs: {water: null}}}",
                      .files = {{"a.yaml", "notes: {a: 1, b: 2}\ntour: {seed: 1}"}}};
    load_cleanly(&scene);
    const animal* cub = animal_named(&scene, "cub");
    assert_true(cub->health == 100 && cub->sight.radius == 10 && cub->costs.count == 1);
    assert_int_equal(((const foe_tag*)cub->tags.items)->path[0], foe_name_of("alive"));
    assert_true(!scene.zoo.tour && scene.zoo.notes.count == 1);
    assert_null(foe_data_find(foe_data_find(scene.document, "notes"), "a"));
    unload(&scene);
}

TEST(a_reset_still_holds_when_a_later_file_adds_to_it)
{
    zoo_load scene = {.text = "include: a.yaml\nanimals: {cub: {sight: {radius: 1}}}",
                      .files = {{"a.yaml", "animals: {cub: {sight: null}}"}}};
    load_cleanly(&scene);
    assert_true(animal_named(&scene, "cub")->sight.lose_radius == 50);
    unload(&scene);
}

TEST(an_empty_heading_changes_nothing)
{
    zoo_load scene = {.text = "include:\nanimals:\n#  fox: {}\n"};
    load_cleanly(&scene);
    assert_true(animal_named(&scene, "wolf")->health == 80);
    unload(&scene);
}

TEST(free_form_values_are_replaced_whole)
{
    zoo_load scene = {.text = "animals: {kit: {extends: fox, data: {b: 2}}, fox: {data: {a: 1}}}"};
    load_cleanly(&scene);
    assert_int_equal(foe_data_count(animal_named(&scene, "kit")->data), 1);
    unload(&scene);
}

TEST(extending_another_name_replaces_an_earlier_entry)
{
    zoo_load scene = {.text = "animals: {cub: {extends: fox}, fox: {health: 7}}"};
    load_cleanly(&scene);
    assert_true(animal_named(&scene, "cub")->legs == 4 && animal_named(&scene, "cub")->health == 7);
    unload(&scene);
}

TEST(extending_its_own_name_builds_on_the_earlier_entry)
{
    zoo_load scene = {.text = "animals: {cub: {extends: cub, rest: 9}}"};
    load_cleanly(&scene);
    const animal* cub = animal_named(&scene, "cub");
    assert_true(cub->legs == 3 && cub->health == 80 && cub->rest.min == 9);
    unload(&scene);
}

TEST(a_broken_extends_is_one_error)
{
    assert_refused("animals: {a: {extends: wulf, sight: {radius: 60}}, b: {extends: a, sight: {radius: 70}}}",
                   "1:24 unknown-name: unknown animal `wulf`; did you mean `wolf`?");
    assert_refused("animals: {d: {extends: a}, a: {extends: b}, b: {extends: c}, c: {extends: a}}",
                   "cycle: `extends` goes round in a circle: `c` -> `a` -> `b` -> `c`");
    assert_refused("animals: {a: {extends: a}}", "`a` -> `a`");
    assert_refused("animals: {a: {extends: [wolf, cub]}}", "it takes the name of one animal");
    assert_refused("animals: {a: 5, b: {extends: a}}", "`a` cannot be `5`");
}

static void name_each_animal_at_its_health(foe_checker* checker, const zoo* loaded)
{
    const animal* animals = loaded->animals.items;
    for (int i = 0; i < loaded->animals.count; i++) {
        foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(animals[i].health), "`%s`", loaded->animals.keys[i]);
    }
}

TEST(a_fault_in_a_parent_is_reported_once)
{
    assert_refused("animals: {wolf: {helth: 1}}", "unknown-key");
    assert_refused("animals: {wolf: {health: -1}}", "out-of-range");
    assert_refused("animals: {wolf: {rival: nobody}}", "unknown-name");
    assert_refused("animals:\n  kit: {extends: fox, sight: {radius: 70}}\n  fox: {sight: {radius: 60}}", ":3:9 ");
    assert_one_fault(&(zoo_load){.inspect = name_each_animal_at_its_health}, "`wolf`");
}

TEST(one_fault_in_two_siblings_is_reported_for_each)
{
    zoo_load scene = {.text =
                          "animals: {x: , a: {extends: x, sight: {radius: 60}}, b: {extends: x, sight: {radius: 60}}}"};
    load(&scene);
    assert_int_equal(scene.diagnostic_count, 2);
    unload(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_changes_one_value_of_a_stock_entry_and_its_heirs),
        cmocka_unit_test(includes_come_depth_first_and_each_is_read_once),
        cmocka_unit_test(paths_are_joined_and_normalised),
        cmocka_unit_test(an_inherited_path_is_relative_to_the_file_that_wrote_it),
        cmocka_unit_test(a_cycle_of_includes_shows_its_chain),
        cmocka_unit_test(a_file_that_is_missing_or_broken_is_not_buried),
        cmocka_unit_test(a_later_format_is_refused_without_reading_on),
        cmocka_unit_test(null_resets_and_removes),
        cmocka_unit_test(a_reset_still_holds_when_a_later_file_adds_to_it),
        cmocka_unit_test(an_empty_heading_changes_nothing),
        cmocka_unit_test(free_form_values_are_replaced_whole),
        cmocka_unit_test(extending_another_name_replaces_an_earlier_entry),
        cmocka_unit_test(extending_its_own_name_builds_on_the_earlier_entry),
        cmocka_unit_test(a_broken_extends_is_one_error),
        cmocka_unit_test(a_fault_in_a_parent_is_reported_once),
        cmocka_unit_test(one_fault_in_two_siblings_is_reported_for_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
