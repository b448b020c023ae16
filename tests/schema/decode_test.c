#include "zoo.h"

#include <string.h>

#define FOX(settings) "animals: {fox: {" settings "}}"

TEST(unwritten_fields_hold_their_defaults)
{
    zoo_load scene = {.text = "animals: {fox: }"};
    load_cleanly(&scene);
    const animal* fox = animal_named(&scene, "fox");
    assert_true(fox->health == 100 && fox->legs == 4 && fox->diet == 1 && fox->is_tame);
    assert_true(fox->rest.min == 1 && fox->rest.max == 2.5F && fox->sight.radius == 10);
    assert_true(!fox->title && !fox->model && !fox->night_sight && !fox->data && !scene.zoo.tour);
    assert_int_equal(fox->tags.count, 2);
    assert_string_equal(fox->costs.keys[0], "food");
    assert_string_equal(foe_names_text(&scene.names, fox->group.path[0]), "beast");
    assert_string_equal(foe_names_text(&scene.names, fox->costs.names[0]), "food");
    unload(&scene);
}

TEST(every_kind_is_read)
{
    zoo_load scene = {.text = "tour: {seed: 18446744073709551615}\n" FOX(
                          "health: 1e3, chance: 0.9, legs: -2, diet: anything, is_tame: No, rest: 3, rival: wolf, "
                          "group: a.b, title: 'Mr: Fox', night_sight: {radius: 4}, data: {loot: [1.5, gold]}")};
    load_cleanly(&scene);
    const animal* fox = animal_named(&scene, "fox");
    assert_true(fox->health == 1000 && fox->chance == 0.9F && fox->legs == -2 && fox->diet == 2 && !fox->is_tame);
    assert_true(fox->rest.min == 3 && fox->rest.max == 3);
    assert_true(fox->rival == foe_name_of("wolf") && fox->group.path[1] == foe_name_of("a.b"));
    assert_true(fox->night_sight->radius == 4 && fox->night_sight->lose_radius == 50);
    assert_string_equal(fox->title, "Mr: Fox");
    assert_true(foe_data_number(foe_data_item(foe_data_find(fox->data, "loot"), 0), 0) == 1.5);
    assert_true(scene.zoo.tour->seed == UINT64_MAX);
    unload(&scene);
}

TEST(a_lone_item_is_a_list_of_one)
{
    zoo_load scene = {.text = FOX("tags: red, route: [1, 2, 3], visits: {kind: wolf}")};
    load_cleanly(&scene);
    const animal* fox = animal_named(&scene, "fox");
    assert_true(fox->tags.count == 1 && fox->route.count == 1 && fox->visits.count == 1);
    assert_true(((const foe_vec3*)fox->route.items)->z == 3);
    unload(&scene);
}

TEST(a_map_is_laid_over_its_default)
{
    zoo_load scene = {.text = "animals: {fox: {costs: {air: 5}}, ghost: {costs: {food: null}}}"};
    load_cleanly(&scene);
    assert_int_equal(animal_named(&scene, "fox")->costs.count, 2);
    assert_int_equal(animal_named(&scene, "ghost")->costs.count, 0);
    unload(&scene);
}

TEST(a_misspelt_key_gets_a_suggestion)
{
    assert_refused(FOX("helth: 5"), "main.yaml:1:17 unknown-key: unknown key `helth`; did you mean `health`?");
    assert_refused(FOX("isTame: no"), "did you mean `is_tame`?");
    assert_refused(FOX("Health: 5"), "upper and lower case differ, so did you mean `health`?");
    assert_refused(FOX("extend: wolf"), "did you mean `extends`?");
    assert_refused("includes: a.yaml", "did you mean `include`?");
    assert_refused(FOX("sight: {colour: red}"), "expected `radius` or `lose_radius`");
}

TEST(a_misplaced_key_is_told_where_it_belongs)
{
    assert_refused(FOX("radius: 5"), "`radius` belongs under `sight` or `night_sight`");
    assert_refused(FOX("sight: {legs: 5}"), "`legs` belongs outside `sight`");
    assert_refused(FOX("sight.radius: 5"), "write `sight: {radius: ...}`");
}

TEST(a_value_of_the_wrong_type_is_told_what_is_wanted)
{
    assert_refused(FOX("health: lots"), "1:25 wrong-type: `health` cannot be `lots`; it takes a number");
    assert_refused(FOX("health: .nan"), "it takes a number");
    assert_refused(FOX("legs: 2.5"), "it takes a whole number");
    assert_refused(FOX("is_tame: 1"), "write `true` or `false`");
    assert_refused(FOX("diet: plant"), "did you mean `plants`?");
    assert_refused(FOX("group: a..b"), "joined by single dots");
    assert_refused(FOX("title: [a]"), "it takes text");
    assert_refused(FOX("sight: 5"), "it takes a map, such as `{radius: ...}`");
    assert_refused(FOX("route: [[1, 2]]"), "`route` has 2 items; write `[x, y, z]`");
    assert_refused("tour: {seed: 18446744073709551616}", "plain digits");
}

TEST(a_value_out_of_range_is_told_its_bounds)
{
    assert_refused(FOX("sight: {radius: 200}"), "`radius` is 200, which is out of range; it must be from 0 to 100 m");
    assert_refused(FOX("health: 1e-60"), "it must be above 0");
    assert_refused(FOX("health: 1e999"), "it must be at most");
    assert_refused(FOX("legs: 2147483648"), "it must be at most 2147483647");
    assert_refused(FOX("rest: [1, 61]"), "1:27 out-of-range");
    assert_refused(FOX("rest: [3, 2]"), "write `[2, 3]`");
    assert_refused("tour: {seed: -1}", "it must be at least 0");
}

TEST(a_required_key_is_missed_once)
{
    assert_refused("tour: {visits: [{count: 2}]}", "1:17 missing-key: `kind` is missing");
    assert_refused("tour: {visits: [{knid: wolf}]}", "did you mean `kind`?");
    assert_refused("tour: {visits: [wolf]}", "it takes a map");
}

TEST(names_must_be_keys_of_the_section_they_refer_to)
{
    assert_refused(FOX("rival: wulf"), "unknown-name: unknown animal `wulf`; did you mean `wolf`?");
    assert_refused(FOX("fears: {wulf: 1}"), "1:25 unknown-name");
    assert_refused("animals: [fox]\ntour: {visits: {kind: fox}}", "`animals` cannot be a list");

    zoo_load scene = {.text = FOX("rival: ''")};
    load_cleanly(&scene);
    assert_int_equal(animal_named(&scene, "fox")->rival, 0);
    unload(&scene);
}

TEST(two_names_with_one_hash_are_refused)
{
    assert_int_equal(foe_name_of("costarring"), foe_name_of("liquid"));
    assert_refused("animals: {costarring: {}, liquid: {}}", "1:27 name-collision");
    assert_refused(FOX("tags: [costarring, liquid.cold]"), "`liquid` and `costarring`");
}

TEST(all_errors_come_at_once_in_order_of_line)
{
    zoo_load scene = {.text = "tour: {seed: x}\nanimals:\n  fox:\n    lgs: 1\n    health: -1\n"};
    load(&scene);
    assert_int_equal(scene.diagnostic_count, 3);
    assert_true(strstr(scene.diagnostics, ":4:5 ") < strstr(scene.diagnostics, ":5:13 "));
    assert_string_equal(scene.error.message, "main.yaml:1:14: `seed` cannot be `x`; it takes a number");
    assert_true(animal_named(&scene, "fox")->health == 100);
    unload(&scene);
}

TEST(a_check_reports_at_the_value_or_else_at_its_record)
{
    assert_refused("animals:\n  fox:\n    sight:\n      lose_radius: 1\n", "main.yaml:4:20 bad-setting");
    assert_refused("animals:\n  fox:\n    sight:\n      radius: 60\n", "main.yaml:3:5 bad-setting");
}

static void inspect_origins(foe_checker* checker, const zoo* loaded)
{
    const animal* cub = (const animal*)loaded->animals.items + 1;
    assert_true(foe_checker_is_written(checker, FOE_AT(cub->health)));
    assert_true(foe_checker_is_written(checker, FOE_AT(cub->sight)));
    assert_false(foe_checker_is_written(checker, FOE_AT(cub->chance)));
    assert_false(foe_checker_is_written(checker, FOE_AT(cub->rest.max)));
    assert_false(foe_checker_is_written(checker, FOE_AT(cub->route)));

    const int32_t* costs = cub->costs.items;
    assert_false(foe_checker_is_written(checker, FOE_AT(costs[0])));
    assert_true(foe_checker_is_written(checker, FOE_AT(costs[1])));

    foe_checker_report(checker, FOE_SEVERITY_WARNING, FOE_AT(cub->legs), "odd");
    assert_true(foe_checker_is_sound(checker, FOE_AT(*cub)));
    foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(cub->chance), "wrong");
    foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(costs[1]), "wrong");
    assert_false(foe_checker_is_sound(checker, FOE_AT(cub->chance)));
    assert_false(foe_checker_is_sound(checker, FOE_AT(cub->costs)));
    assert_false(foe_checker_is_sound(checker, FOE_AT(*cub)));
    assert_true(foe_checker_is_sound(checker, FOE_AT(costs[0])));
    assert_true(foe_checker_is_sound(checker, FOE_AT(cub->health)));
    assert_true(foe_checker_is_sound(checker, FOE_AT(cub->diet)));
    assert_true(foe_checker_is_sound(checker, FOE_AT(cub[-1])));
}

TEST(checks_can_ask_what_is_written_and_what_is_sound)
{
    zoo_load scene = {.inspect = inspect_origins};
    load(&scene);
    assert_string_equal(scene.diagnostics, "stock.yaml:6:20 bad-setting: wrong\n"
                                           "stock.yaml:7:3 bad-setting: wrong\n"
                                           "stock.yaml:7:30 doubtful-setting: odd\n");
    unload(&scene);
}

TEST(places_outlast_the_loader)
{
    zoo_load scene = {.text = "\nanimals: {fox: {extends: wolf, rest: [1, 2]}}"};
    load_cleanly(&scene);
    const animal* fox = animal_named(&scene, "fox");
    foe_file_place tag = foe_origin_place(scene.origins, FOE_AT(((const foe_tag*)fox->tags.items)[1]));
    assert_string_equal(tag.file, "stock.yaml");
    assert_true(tag.line == 5 && tag.column == 18);
    assert_int_equal(foe_origin_place(scene.origins, FOE_AT(fox->rest.max)).column, 38);
    assert_int_equal(foe_origin_place(scene.origins, FOE_AT(fox->legs)).column, 11);
    assert_null(foe_origin_place(scene.origins, FOE_AT(scene.status)).file);
    unload(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unwritten_fields_hold_their_defaults),
        cmocka_unit_test(every_kind_is_read),
        cmocka_unit_test(a_lone_item_is_a_list_of_one),
        cmocka_unit_test(a_map_is_laid_over_its_default),
        cmocka_unit_test(a_misspelt_key_gets_a_suggestion),
        cmocka_unit_test(a_misplaced_key_is_told_where_it_belongs),
        cmocka_unit_test(a_value_of_the_wrong_type_is_told_what_is_wanted),
        cmocka_unit_test(a_value_out_of_range_is_told_its_bounds),
        cmocka_unit_test(a_required_key_is_missed_once),
        cmocka_unit_test(names_must_be_keys_of_the_section_they_refer_to),
        cmocka_unit_test(two_names_with_one_hash_are_refused),
        cmocka_unit_test(all_errors_come_at_once_in_order_of_line),
        cmocka_unit_test(a_check_reports_at_the_value_or_else_at_its_record),
        cmocka_unit_test(checks_can_ask_what_is_written_and_what_is_sound),
        cmocka_unit_test(places_outlast_the_loader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
