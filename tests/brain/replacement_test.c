// Replacing a node by its tag.
#include "rig.h"

#include <string.h>

static const char brains[] =
    "main: {keys: {rage: 4}, sequence: ["
    "  {tag: opening, if: not a, win: bow},"
    "  {tag: blow, subtree: {brain: jab, keys: {power: $rage, spare: 1}}}]},\n"
    "jab: {keys: {power: 1, spare: 0}, sequence: [{tag: opening, win: feint}, {tag: inner, act: jab}]},\n"
    "salute: {win: salute},\n"
    "smash: {keys: {power: 1}, probe: {radius: $power}},\n"
    "flourish: {sequence: [{tag: opening, win: twirl}, subtree: salute]}";

static void start(rig* r, const char* replace)
{
    rig_start_with(r, brains, (rig_options){.replace = replace});
}

TEST(a_tag_alone_changes_nothing)
{
    rig r;
    start(&r, "");
    assert_think(&r, "+bow bow:ok +feint feint:ok +jab");
    rig_free(&r);
}

TEST(every_node_with_the_tag_is_replaced_and_keeps_its_decorators)
{
    rig r;
    start(&r, "opening: salute");
    r.facts.a = true;
    assert_think(&r, "");
    r.facts.a = false;
    assert_think(&r, "+salute salute:ok +salute salute:ok +jab");
    rig_free(&r);
}

TEST(a_replacement_gets_those_of_the_mapped_keys_that_it_declares)
{
    rig r;
    start(&r, "blow: smash");
    assert_think(&r, "+bow bow:ok");
    assert_near(r.seen.radius, 4, 0);
    rig_free(&r);
}

TEST(a_replacement_is_not_replaced_inside_itself)
{
    rig r;
    start(&r, "opening: flourish, blow: smash");
    assert_think(&r, "+twirl twirl:ok +salute salute:ok");
    rig_free(&r);
}

TEST(a_tag_inside_a_node_that_was_replaced_is_still_known)
{
    rig r;
    start(&r, "blow: salute, inner: smash");
    assert_think(&r, "+bow bow:ok +salute salute:ok");
    rig_free(&r);
}

TEST(an_unknown_tag_or_brain_is_refused_with_the_nearest_one)
{
    static const char* const faults[][2] = {
        {"openign: salute", "did you mean `opening`"},
        {"zzz: salute", "write `tag: zzz`"},
        {"opening: salut", "`salute`"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        rig r;
        assert_int_equal(rig_load_with(&r, brains, (rig_options){.replace = faults[i][0]}), FOE_BAD_DATA);
        if (r.error_count != 1 || !strstr(r.errors, faults[i][1])) fail_msg("%s gave\n%s", faults[i][0], r.errors);
        rig_free(&r);
    }
}

TEST(a_variant_is_the_same_brain_only_as_another_with_the_same_replacements)
{
    rig plain;
    rig first;
    rig second;
    start(&plain, "");
    start(&first, "opening: salute");
    start(&second, "opening: salute");
    assert_true(foe_brain_is_same(first.brain, second.brain));
    assert_false(foe_brain_is_same(first.brain, plain.brain));
    rig_free(&plain);
    rig_free(&first);
    rig_free(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tag_alone_changes_nothing),
        cmocka_unit_test(every_node_with_the_tag_is_replaced_and_keeps_its_decorators),
        cmocka_unit_test(a_replacement_gets_those_of_the_mapped_keys_that_it_declares),
        cmocka_unit_test(a_replacement_is_not_replaced_inside_itself),
        cmocka_unit_test(a_tag_inside_a_node_that_was_replaced_is_still_known),
        cmocka_unit_test(an_unknown_tag_or_brain_is_refused_with_the_nearest_one),
        cmocka_unit_test(a_variant_is_the_same_brain_only_as_another_with_the_same_replacements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
