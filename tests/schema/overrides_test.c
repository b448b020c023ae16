#include "zoo.h"

static const char tour_text[] = "tour:\n  visits:\n    - {name: pack, kind: wolf}\n    - {name: pack.b, kind: cub}\n";

static const visit* visits_of(const zoo_load* scene)
{
    return scene->zoo.tour->visits.items;
}

static void assert_override_refused(const char* text, const char* expected)
{
    assert_one_fault(&(zoo_load){.text = tour_text, .overrides = {text}}, expected);
}

TEST(an_override_of_a_parent_reaches_its_heirs)
{
    zoo_load scene = {
        .overrides = {"animals.wolf.health=1", "animals.wolf.health = 2", "animals.wolf.sight={radius: 3}"}};
    load_cleanly(&scene);
    const animal* cub = animal_named(&scene, "cub");
    assert_true(cub->health == 2 && cub->sight.radius == 3 && cub->sight.lose_radius == 25);
    unload(&scene);
}

TEST(a_path_creates_keys_and_enters_free_form_data)
{
    zoo_load scene = {.text = "notes: {plan: {steps: [a, b], keep: 1}}",
                      .overrides = {"tour.seed=5", "notes.plan.steps.1=c=d", "animals.fox.data.x.y=2"}};
    load_cleanly(&scene);
    const foe_data* plan = foe_data_find(foe_data_find(scene.document, "notes"), "plan");
    assert_string_equal(foe_data_text(foe_data_item(foe_data_find(plan, "steps"), 1)), "c=d");
    assert_non_null(foe_data_find(plan, "keep"));
    assert_non_null(foe_data_find(foe_data_find(animal_named(&scene, "fox")->data, "x"), "y"));
    assert_int_equal(scene.zoo.tour->seed, 5);
    unload(&scene);
}

TEST(a_list_item_is_picked_by_number_or_by_name)
{
    zoo_load scene = {.text = tour_text,
                      .overrides = {"tour.visits.0.at=[7,8,9]", "tour.visits.pack.count=12",
                                    "tour.visits.pack.b.at.1=5", "tour.visits.2={kind: cub}"}};
    load_cleanly(&scene);
    const visit* visits = visits_of(&scene);
    assert_true(visits[0].at.x == 7 && visits[0].count == 12);
    assert_true(visits[1].at.x == 1 && visits[1].at.y == 5 && visits[1].count == 1);
    assert_int_equal(scene.zoo.tour->visits.count, 3);
    unload(&scene);
}

TEST(a_path_passes_through_keys_with_dots)
{
    zoo_load scene = {
        .text = "animals: {wolf.grey: {legs: 1}}",
        .overrides = {"animals.wolf.grey.legs=2", "animals.big.cat.legs=5", "animals.wolf.costs.water.hot=3"}};
    load_cleanly(&scene);
    assert_true(animal_named(&scene, "wolf.grey")->legs == 2 && animal_named(&scene, "big.cat")->legs == 5);
    assert_string_equal(animal_named(&scene, "wolf")->costs.keys[2], "water.hot");
    unload(&scene);
}

TEST(part_of_an_inherited_list_is_set_for_the_heir_alone)
{
    zoo_load scene = {.overrides = {"animals.cub.tags.1=quiet", "animals.cub.rest.1=9"}};
    load_cleanly(&scene);
    const animal* cub = animal_named(&scene, "cub");
    const foe_tag* tags = cub->tags.items;
    assert_true(tags[0].path[0] == foe_name_of("grey") && tags[1].path[0] == foe_name_of("quiet"));
    assert_true(cub->rest.min == 1 && cub->rest.max == 9);
    assert_int_equal(((const foe_tag*)animal_named(&scene, "wolf")->tags.items)[1].path[0], foe_name_of("loud"));
    unload(&scene);
}

TEST(setting_extends_changes_only_the_parent)
{
    zoo_load scene = {.text = "animals: {fox: {health: 7}}", .overrides = {"animals.cub.extends=fox"}};
    load_cleanly(&scene);
    assert_true(animal_named(&scene, "cub")->health == 7 && animal_named(&scene, "cub")->legs == 3);
    unload(&scene);
}

TEST(a_path_in_an_override_is_relative_to_the_main_file)
{
    zoo_load scene = {.files = {{"game/main.yaml", ""}}, .overrides = {"animals.wolf.model=art/wolf.obj"}};
    load_cleanly(&scene);
    assert_string_equal(animal_named(&scene, "wolf")->model, "game/art/wolf.obj");
    unload(&scene);
}

TEST(a_fault_cites_the_override)
{
    assert_override_refused("animals.wolf.health=-1", "--set animals.wolf.health=-1:0:0 out-of-range");
    assert_override_refused("animals.wolf.sihgt.radius=1",
                            ":0:0 unknown-key: unknown key `sihgt`; did you mean `sight`?");
    assert_override_refused("animals.wolf.rest.0=9", ":0:0 out-of-range");
    assert_override_refused("animals.wolf.tags=[a", ":0:0 syntax");
    assert_override_refused("animals.wolf.health", "there is no `=`");
    assert_override_refused("animals..health=1", "empty part");
    assert_override_refused("tour.visits[0].count=1", "pick an item with a dot");
    assert_override_refused("tour.visits.5.count=1", "`tour.visits` has no item `5`; it has 2");
    assert_override_refused("tour.visits.pak.count=1", "did you mean `pack`?");
    assert_override_refused("animals.wolf.health.max=1", "`animals.wolf.health` is a single value");
}

TEST(a_near_miss_of_a_name_draws_a_warning)
{
    zoo_load scene = {.overrides = {"animals.wulf.health=1"}};
    assert_one_fault(&scene, "doubtful-setting: this adds a new animal, `wulf`; did you mean `wolf`?");
    assert_int_equal(scene.status, FOE_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_override_of_a_parent_reaches_its_heirs),
        cmocka_unit_test(a_path_creates_keys_and_enters_free_form_data),
        cmocka_unit_test(a_list_item_is_picked_by_number_or_by_name),
        cmocka_unit_test(a_path_passes_through_keys_with_dots),
        cmocka_unit_test(part_of_an_inherited_list_is_set_for_the_heir_alone),
        cmocka_unit_test(setting_extends_changes_only_the_parent),
        cmocka_unit_test(a_path_in_an_override_is_relative_to_the_main_file),
        cmocka_unit_test(a_fault_cites_the_override),
        cmocka_unit_test(a_near_miss_of_a_name_draws_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
