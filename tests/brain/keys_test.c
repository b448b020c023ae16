#include "brain/blackboard.h"
#include "rig.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

static bool holds(const char* condition)
{
    char yaml[512];
    snprintf(yaml, sizeof yaml,
             "main: {keys: {anger: 0.5, zero: 0, big: {type: int, default: 16777217}, mood: calm, alarmed: true,"
             "              spot: [1, 2, 3], home: {type: vector}, rival: {type: actor}, combat: no, d: 4},"
             "       if: %s, state: combat.hold, act: x}",
             condition);
    rig r;
    rig_start(&r, yaml);
    r.facts = (rig_facts){
        .a = true, .distance = 3, .count = 2, .position = {1, 2, 3}, .target = 9, .state = foe_name_of("combat.hold")};
    r.settings.movement = 1;
    rig_think(&r);
    rig_free(&r);
    return r.entries == 1;
}

TEST(each_form_of_condition_gives_its_answer)
{
    // Each row has one that is true, then one that is false.
    static const char* const cases[][2] = {
        {"a", "b"},
        {"not b", "not a"},
        {"not not $a", "$b"},
        {"true", "false"},
        {"anger", "zero"},
        {"alarmed", "combat"},
        {"target", "rival"},
        {"spot", "home"},
        {"mood", "pause"},
        {"distance <= attack_range", "distance < attack_range"},
        {"$distance>=$attack_range", "distance>attack_range"},
        {"distance > -1.5", "not distance > -1.5"},
        {"2 < distance", "4 < distance"},
        {"count < 2.5", "count >= distance"},
        {"count == 2", "count != 2"},
        {"big > 16777216", "big == 16777216"},
        {"a == alarmed", "a == false"},
        {"mood == calm", "mood == angry"},
        {"calm == mood", "mood != 'calm'"},
        {"state is combat", "state == combat"},
        {"state is combat.hold", "state is comb"},
        {"movement == stationary", "movement == mobile"},
        {"rival == none", "rival == target"},
        {"spot == position", "home == position"},
        {"above", "not above"},
        {"{above: 2}", "{above: {limit: $attack_range}}"},
        {"[a, not b]", "[a, b]"},
        {"{all: [a, true]}", "{all: [false, a]}"},
        {"{any: [b, c, a]}", "{any: [b, c]}"},
        {"{not: [a, b]}", "{not: {any: [b, a]}}"},
        {"d == 4", "not d"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!holds(cases[i][0])) fail_msg("`%s` should hold", cases[i][0]);
        if (holds(cases[i][1])) fail_msg("`%s` should not hold", cases[i][1]);
    }
}

TEST(a_condition_stops_at_the_first_test_that_settles_it)
{
    rig r;
    rig_start(&r, "main: {if: {any: [[a, above], not a, above]}, act: x}");
    assert_think(&r, "+x");
    assert_int_equal(r.asked, 0);
    rig_free(&r);
}

TEST(a_task_reads_on_entry_what_its_guard_wrote)
{
    rig r;
    rig_start(&r, "main: {keys: {k: 0}, if: {pick: k}, probe: $k}");
    rig_think(&r);
    assert_near(r.seen.radius, 0, 0);
    r.facts.a = true;
    rig_think(&r);
    assert_near(r.seen.radius, 7, 0);
    rig_free(&r);
}

TEST(a_bound_setting_is_read_at_each_call_and_clamped)
{
    rig r;
    rig_start(&r, "main: {probe: {steps: $distance, time: $distance}}");
    static const float cases[][3] = {{2.6F, 3, 2.6F}, {500, 5, 500}, {INFINITY, 5, FLT_MAX}, {-4, 1, 0}, {NAN, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        r.facts.distance = cases[i][0];
        rig_think(&r);
        assert_near(r.seen.steps, cases[i][1], 0);
        assert_near(r.seen.time.max, cases[i][2], 1e-5);
        assert_true(r.seen.time.min == r.seen.time.max && r.seen.time.min > 0);
    }
    rig_free(&r);
}

TEST(a_default_can_be_a_key_and_a_literal_replaces_it)
{
    rig r;
    rig_start(&r, "main: {selector: [{if: a, abort: both, probe: 1.5}, probe]}");
    rig_think(&r);
    assert_near(r.seen.radius, 3, 0);
    assert_int_equal(r.seen.steps, 2);
    r.facts.a = true;
    rig_think(&r);
    assert_near(r.seen.radius, 1.5, 0);
    rig_free(&r);
}

TEST(set_copies_every_type_of_key)
{
    rig r;
    rig_start(&r, "main: {keys: {n: {type: int}, t: [0, 0], v: [0, 0, 0], who: {type: actor}, m: calm, q: false},"
                  "       sequence: [{set: {n: $distance, t: $pause, v: $position, who: $target, m: angry, q: true}},"
                  "                  {probe: {steps: $n, time: $t, spot: $v, whom: $who, mood: $m, quietly: $q,"
                  "                           movement: $movement}}]}");
    r.facts = (rig_facts){.distance = 3.8F, .position = {1, 2, 3}, .target = UINT64_MAX - 1};
    r.settings = (rig_settings){.movement = 1, .pause = {2, 5}};
    rig_think(&r);
    assert_int_equal(r.seen.steps, 4);
    assert_near(r.seen.time.max, 5, 0);
    assert_near(r.seen.spot.z, 3, 0);
    assert_int_equal(r.seen.whom, UINT64_MAX - 1);
    assert_string_equal(rig_text(&r, r.seen.mood), "angry");
    assert_true(r.seen.quietly);
    assert_int_equal(r.seen.movement, 1);
    rig_free(&r);
}

TEST(each_use_of_a_subtree_sees_its_own_keys)
{
    rig r;
    rig_start(&r, "main: {keys: {first: 0, second: 0, used: false}, sequence: ["
                  "  {subtree: {brain: fill, keys: {into: $first, amount: 4}}},"
                  "  {subtree: {brain: fill, keys: {into: $second, amount: $attack_range}}},"
                  "  {if: not used, probe: {radius: $first, steps: $second}}]},"
                  "fill: {keys: {into: 0, amount: 1, used: false}, if: not used, set: {into: $amount, used: true}}");
    rig_think(&r);
    assert_near(r.seen.radius, 4, 0);
    assert_int_equal(r.seen.steps, 3);
    rig_free(&r);
}

TEST(a_leaf_in_a_subtree_writes_that_use_s_key)
{
    rig r;
    rig_start(&r, "main: {keys: {k: 1, shared: 1}, sequence: [{subtree: picker},"
                  "       {subtree: {brain: picker, keys: {k: $shared}}}, {probe: {radius: $shared, steps: $k}}]},"
                  "picker: {keys: {k: 0}, if: [{pick: k}, k == 7], succeed: {}}");
    r.facts.a = true;
    rig_think(&r);
    assert_near(r.seen.radius, 7, 0);
    assert_int_equal(r.seen.steps, 1);
    rig_free(&r);
}

TEST(an_accessor_writes_only_a_key_of_its_type)
{
    rig r;
    rig_start(&r, "main: {keys: {q: false, v: [0, 0, 0], m: calm, who: {type: actor}},"
                  "       probe: {quietly: $q, spot: $v, mood: $m, whom: $who}}");
    assert_true(foe_brain_write_bool(&r.run, foe_name_of("q"), true));
    assert_true(foe_brain_write_vector(&r.run, foe_name_of("v"), (foe_vec3){1, 2, 3}));
    assert_true(foe_brain_write_name(&r.run, foe_name_of("m"), 5));
    assert_true(foe_brain_write_actor(&r.run, foe_name_of("who"), 6));
    assert_false(foe_brain_write_number(&r.run, foe_name_of("q"), 0));
    assert_false(foe_brain_write_number(&r.run, 0, 0));
    rig_think(&r);
    assert_true(r.seen.quietly && r.seen.spot.y == 2 && r.seen.mood == 5 && r.seen.whom == 6);
    assert_int_equal(*(const foe_actor*)foe_brain_read_key(&r.run, foe_name_of("who"), FOE_FIELD_ACTOR), 6);
    assert_null(foe_brain_read_key(&r.run, foe_name_of("who"), FOE_FIELD_FLOAT));
    rig_free(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_condition_gives_its_answer),
        cmocka_unit_test(a_condition_stops_at_the_first_test_that_settles_it),
        cmocka_unit_test(a_task_reads_on_entry_what_its_guard_wrote),
        cmocka_unit_test(a_bound_setting_is_read_at_each_call_and_clamped),
        cmocka_unit_test(a_default_can_be_a_key_and_a_literal_replaces_it),
        cmocka_unit_test(set_copies_every_type_of_key),
        cmocka_unit_test(each_use_of_a_subtree_sees_its_own_keys),
        cmocka_unit_test(a_leaf_in_a_subtree_writes_that_use_s_key),
        cmocka_unit_test(an_accessor_writes_only_a_key_of_its_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
