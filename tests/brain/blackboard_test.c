// Reading and writing keys by name, and carrying them from one brain to another.
#include "rig.h"

#include <math.h>

static foe_value get(const rig* r, const char* key)
{
    foe_value value;
    if (!foe_brain_get(&r->run, foe_name_of(key), &value)) fail_msg("there is no key `%s`", key);
    return value;
}

static foe_status put(rig* r, const char* key, foe_value value)
{
    return foe_brain_put(&r->run, foe_name_of(key), &value);
}

static foe_value number(float amount)
{
    return (foe_value){.kind = FOE_VALUE_NUMBER, .number = amount};
}

static const char every_type[] = "main: {keys: {alarmed: false, anger: 1, shots: {type: int}, rest: [1, 2],"
                                 "  spot: [0, 0, 0], mood: calm, rival: {type: actor}}, if: alarmed, act: x}";

TEST(what_is_put_can_be_got_and_the_next_think_sees_it)
{
    static const struct {
        const char* key;
        foe_value value;
    } keys[] = {
        {"alarmed", {.kind = FOE_VALUE_BOOL, .is_true = 1}},  {"anger", {.kind = FOE_VALUE_NUMBER, .number = 2.5F}},
        {"rest", {.kind = FOE_VALUE_RANGE, .range = {3, 4}}}, {"spot", {.kind = FOE_VALUE_VECTOR, .vector = {1, 2, 3}}},
        {"mood", {.kind = FOE_VALUE_NAME, .name = 99}},       {"rival", {.kind = FOE_VALUE_ACTOR, .actor = 7}},
    };
    rig r;
    rig_start(&r, every_type);
    assert_think(&r, "");
    for (size_t i = 0; i < COUNT_OF(keys); i++) assert_int_equal(put(&r, keys[i].key, keys[i].value), FOE_OK);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        foe_value value = get(&r, keys[i].key);
        assert_memory_equal(&value, &keys[i].value, sizeof value);
    }
    assert_think(&r, "+x");
    rig_free(&r);
}

TEST(a_number_feeds_an_int_and_a_range)
{
    rig r;
    rig_start(&r, every_type);
    assert_int_equal(put(&r, "shots", number(2.6F)), FOE_OK);
    assert_int_equal(put(&r, "rest", number(5)), FOE_OK);
    assert_near(get(&r, "shots").number, 3, 0);
    assert_near(get(&r, "rest").range.min, 5, 0);
    assert_near(get(&r, "rest").range.max, 5, 0);
    rig_free(&r);
}

TEST(a_value_that_does_not_fit_is_refused_and_changes_nothing)
{
    rig r;
    rig_start(&r, every_type);
    assert_int_equal(put(&r, "anger", number(NAN)), FOE_INVALID_ARGUMENT);
    assert_int_equal(put(&r, "anger", (foe_value){.kind = FOE_VALUE_BOOL}), FOE_INVALID_ARGUMENT);
    assert_int_equal(put(&r, "rest", (foe_value){.kind = FOE_VALUE_RANGE, .range = {2, 1}}), FOE_INVALID_ARGUMENT);
    assert_int_equal(put(&r, "spot", (foe_value){.kind = FOE_VALUE_VECTOR, .vector.y = INFINITY}),
                     FOE_INVALID_ARGUMENT);
    assert_int_equal(put(&r, "angre", number(2)), FOE_UNKNOWN_NAME);
    assert_near(get(&r, "anger").number, 1, 0);
    rig_free(&r);
}

TEST(facts_and_settings_can_be_got_but_not_put)
{
    rig r;
    rig_start(&r, every_type);
    r.facts.distance = 8;
    r.settings.movement = 1;
    assert_int_equal(put(&r, "distance", number(2)), FOE_UNKNOWN_NAME);
    assert_int_equal(put(&r, "attack_range", number(2)), FOE_UNKNOWN_NAME);
    assert_near(get(&r, "distance").number, 8, 0);
    assert_int_equal(get(&r, "movement").name, foe_name_of("stationary"));
    assert_false(foe_brain_get(&r.run, foe_name_of("nothing"), &(foe_value){0}));
    rig_free(&r);
}

TEST(a_subtree_s_private_key_is_not_seen_by_its_plain_name)
{
    rig r;
    rig_start(&r, "main: {subtree: part}, part: {keys: {secret: 3}, act: x}");
    rig_think(&r);
    assert_false(foe_brain_get(&r.run, foe_name_of("secret"), &(foe_value){0}));
    assert_near(get(&r, "part/1/secret").number, 3, 0);
    rig_free(&r);
}

TEST(a_new_brain_inherits_the_keys_of_the_same_name_and_kind_and_nothing_else)
{
    rig old;
    rig next;
    rig_start(&old, "main: {keys: {lost: 1, mood: 5, anger: 1}, cooldown: 9, act: x}");
    rig_start(&next, "main: {keys: {anger: 0, mood: calm, fresh: 4}, cooldown: 9, act: y}");
    rig_think(&old);
    put(&old, "anger", number(7));
    rig_interrupt(&old);
    put(&next, "fresh", number(0));

    foe_brain_inherit(next.brain, next.run.memory, old.brain, old.run.memory);
    assert_near(get(&next, "anger").number, 7, 0);
    assert_int_equal(get(&next, "mood").name, foe_name_of("calm"));
    assert_near(get(&next, "fresh").number, 4, 0);
    assert_think(&next, "+y");
    rig_free(&old);
    rig_free(&next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_put_can_be_got_and_the_next_think_sees_it),
        cmocka_unit_test(a_number_feeds_an_int_and_a_range),
        cmocka_unit_test(a_value_that_does_not_fit_is_refused_and_changes_nothing),
        cmocka_unit_test(facts_and_settings_can_be_got_but_not_put),
        cmocka_unit_test(a_subtree_s_private_key_is_not_seen_by_its_plain_name),
        cmocka_unit_test(a_new_brain_inherits_the_keys_of_the_same_name_and_kind_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
