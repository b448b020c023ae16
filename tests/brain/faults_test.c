#include "rig.h"

#include <stdio.h>
#include <string.h>

typedef struct fault {
    const char* yaml; ///< What follows "main: ", with a `^` just before the place of the fault.
    const char *code, *advice;
} fault;

static void check_fault(const fault* expected)
{
    char yaml[512];
    int before = (int)strcspn(expected->yaml, "^");
    snprintf(yaml, sizeof yaml, "main: %.*s%s", before, expected->yaml, expected->yaml + before + 1);
    char start[64];
    snprintf(start, sizeof start, "2:%d %s: ", before + (int)sizeof "main: ", expected->code);

    rig r;
    foe_status status = rig_load(&r, yaml, 0);
    if (status != FOE_BAD_DATA || r.brain || r.error_count != 1 || strncmp(r.errors, start, strlen(start)) != 0 ||
        !strstr(r.errors, expected->advice)) {
        fail_msg("%s\nshould give only %s... %s, but gave\n%s", yaml, start, expected->advice, r.errors);
    }
    rig_free(&r);
}

TEST(a_wrong_node_is_reported_with_its_place_and_a_fix)
{
    static const fault faults[] = {
        {"^wiat", "unknown-name", "`wait`"},
        {"{^selecter: [wait]}", "unknown-key", "`selector`"},
        {"{^cooldwon: 1, wait: 1}", "unknown-key", "`cooldown`"},
        {"^{if: a}", "bad-node", "does nothing"},
        {"^[wait]", "bad-node", "a list is not a node"},
        {"{sequence: [^null]}", "bad-node", "does nothing"},
        {"{wait: 1, ^act: x}", "bad-node", "both `wait` and `act`"},
        {"{^sequence: []}", "bad-node", "one or more"},
        {"{^random: wait}", "bad-node", "one or more"},
        {"{^parallel: [wait, wait]}", "bad-node", "`main`"},
        {"{^above: 1}", "bad-node", "under `if`"},
        {"^note", "bad-node", "under `services`"},
        {"^other, other: wait", "bad-node", "`subtree: other`"},
        {"{subtree: ^ohter}, other: wait", "unknown-name", "`other`"},
        {"{subtree: ^main}", "cycle", "`repeat`"},
        {"{sequence: [{^keys: {k: 0}, wait: 1}]}", "bad-node", "top of a brain"},
        {"{weight: ^2, wait: 1}", "bad-node", "`chance`"},
        {"{abort: ^self, wait: 1}", "bad-node", "`if`"},
        {"{chance: ^2, wait: 1}", "out-of-range", "1"},
        {"{repeat: ^0, wait: 1}", "out-of-range", "1"},
        {"{invert: ^$a, wait: 1}", "bad-setting", "cannot come from a key"},
        {"{state: ^$state, wait: 1}", "bad-setting", "cannot come from a key"},
        {"{state: ^dead, wait: 1}", "bad-node", "cannot set"},
        {"{services: [^noet], wait: 1}", "unknown-name", "`note`"},
        {"{services: [{^evry: 1, note: s}], wait: 1}", "unknown-key", "`every`"},
        {"{services: [{^act: x}], wait: 1}", "bad-node", "is a task"},
        {"{services: [^{every: 1}], wait: 1}", "bad-node", "expected a service"},
        {"{succeed: ^3}", "bad-setting", "no settings"},
        {"{probe: {^raduis: 1}}", "unknown-key", "`radius`"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) check_fault(&faults[i]);
}

TEST(a_wrong_condition_is_reported_with_its_place_and_a_fix)
{
    static const fault faults[] = {
        {"{if: ^targte, wait: 1}", "bad-condition", "`target`"},
        {"{if: ^distnace < 3, wait: 1}", "bad-key", "`distance`"},
        {"{if: ^3 < distnace, wait: 1}", "bad-key", "`distance`"},
        {"{if: ^distance < atack_range, wait: 1}", "bad-key", "`attack_range`"},
        {"{if: ^1 < 2, wait: 1}", "bad-condition", "must be a key"},
        {"{if: ^a and b, wait: 1}", "bad-condition", "a list"},
        {"{if: ^a or b, wait: 1}", "bad-condition", "any"},
        {"{if: ^count = 1, wait: 1}", "bad-condition", "`==`"},
        {"{if: ^count <, wait: 1}", "bad-condition", "cannot read"},
        {"{if: ^count =< 1, wait: 1}", "bad-condition", "cannot read"},
        {"{if: ^state == 'x, wait: 1}", "bad-condition", "cannot read"},
        {"{if: ^'', wait: 1}", "bad-condition", "cannot read"},
        {"{if: ^a < b, wait: 1}", "bad-condition", "only numbers"},
        {"{if: ^count is 3, wait: 1}", "bad-condition", "matches names"},
        {"{if: ^target == distance, wait: 1}", "wrong-type", "cannot compare"},
        {"{if: ^target == 3, wait: 1}", "wrong-type", "`none`"},
        {"{if: ^movement == statonary, wait: 1}", "wrong-type", "`stationary`"},
        {"{if: ^movement, wait: 1}", "bad-condition", "`movement == mobile`"},
        {"{if: ^[], wait: 1}", "bad-condition", "one or more"},
        {"{if: ^null, wait: 1}", "bad-condition", "expected a condition"},
        {"{if: {any: ^a}, wait: 1}", "bad-condition", "a list"},
        {"{if: ^{above: 1, not: a}, wait: 1}", "bad-condition", "one key"},
        {"{if: {^abvoe: 1}, wait: 1}", "bad-condition", "`above`"},
        {"{if: {^a: true}, wait: 1}", "bad-condition", "is a key"},
        {"{if: ^wait, wait: 1}", "bad-node", "is a task"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) check_fault(&faults[i]);
}

TEST(a_wrong_key_is_reported_with_its_place_and_a_fix)
{
    static const fault faults[] = {
        {"{keys: {anger: 0}, probe: ^$angre}", "bad-key", "`anger`"},
        {"{probe: {spot: ^$distance}}", "wrong-type", "type vector"},
        {"{probe: {tag: ^$state}}", "bad-setting", "cannot come from a key"},
        {"{probe: {whom: ^hero}}", "wrong-type", "`$key`"},
        {"{set: {^distance: 1}}", "bad-key", "cannot be written"},
        {"{keys: {k: 0}, set: {k: ^$a}}", "wrong-type", "type float"},
        {"{keys: {k: 0}, set: {k: ^calm}}", "wrong-type", "number"},
        {"{^set: 1}", "bad-setting", "keys and their values"},
        {"{keys: ^[k], wait: 1}", "wrong-type", "a map"},
        {"{keys: {^k: null}, if: k, wait: $k}", "bad-key", "needs a default"},
        {"{keys: {k: {type: ^actro}}, probe: {whom: $k}}", "wrong-type", "`actor`"},
        {"{keys: {k: ^$distance}, wait: 1}", "bad-key", "`set`"},
        {"{keys: {^not: 0}, wait: 1}", "bad-key", "could not tell"},
        {"{if: {pick: ^distance}, wait: 1}", "bad-key", "cannot be written"},
        {"{keys: {k: false}, if: {pick: ^k}, wait: 1}", "wrong-type", "type float"},
        {"{keys: {k: 0}, subtree: other}, other: {wait: ^$k}", "bad-key", "`k`"},
        {"{subtree: {brain: other, keys: {^tiem: 1}}}, other: {keys: {time: 0}, wait: 1}", "bad-key", "`time`"},
        {"{subtree: {brain: other, keys: {k: ^$a}}}, other: {keys: {k: 0}, wait: $k}", "wrong-type", "type float"},
        {"{subtree: {brain: other, keys: {k: $count}}}, other: {keys: {k: 0}, set: {^k: 1}}", "bad-key", "mapped"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) check_fault(&faults[i]);
}

TEST(every_fault_is_reported_in_one_go_and_only_once)
{
    rig r;
    rig_load(&r,
             "main: {selector: [{if: [z, y], chance: 3, act: x}, wiat, {subtree: other}, {subtree: other}]},\n"
             "other: {parallel: {main: {set: {k: 1}}}}",
             0);
    if (r.error_count != 6) fail_msg("%s", r.errors);
    rig_free(&r);
}

TEST(a_cycle_of_subtrees_names_the_brains_in_it)
{
    rig r;
    rig_load(&r, "main: {subtree: second}, second: {subtree: third}, third: {subtree: main}", 0);
    assert_non_null(strstr(r.errors, "`main` contains itself, through `third` from `second`"));
    rig_free(&r);
}

/// Loads a chain of brains, each of which holds the next `width` times.
static void check_chain_is_refused(int length, int width, const char* limit)
{
    static char yaml[32768];
    size_t size = 0;
    for (int i = 0; i < length; i++) {
        size += (size_t)snprintf(yaml + size, sizeof yaml - size, "b%d: {sequence: [", i);
        for (int j = 0; j < width; j++)
            size += (size_t)snprintf(yaml + size, sizeof yaml - size, "subtree: b%d,", i + 1);
        size += (size_t)snprintf(yaml + size, sizeof yaml - size, "]},\n");
    }
    snprintf(yaml + size, sizeof yaml - size, "b%d: wait", length);

    rig r;
    assert_int_equal(rig_load(&r, yaml, 0), FOE_BAD_DATA);
    assert_null(r.brain);
    assert_non_null(strstr(r.errors, limit));
    rig_free(&r);
}

TEST(explosive_inlining_and_depth_are_refused_with_the_limit)
{
    check_chain_is_refused(20, 8, "more than 4096 nodes");
    check_chain_is_refused(100, 1, "more than 128 levels");
}

TEST(any_allocation_can_fail_without_a_leak)
{
    static char yaml[16384];
    size_t size = (size_t)snprintf(yaml, sizeof yaml,
                                   "part: {keys: {k: 0, m: calm}, if: [distance < 2, {pick: k}], abort: both,"
                                   "  cooldown: 1, services: [{set: {k: $count}}], random: [probe, {parallel:"
                                   "  {main: wait, background: {state: s, walk: x}}}]}, main: {selector: [");
    // Enough uses that the arena's pages run out at many different calls.
    for (int i = 0; i < 150; i++) size += (size_t)snprintf(yaml + size, sizeof yaml - size, "subtree: part,");
    snprintf(yaml + size, sizeof yaml - size, "wait]}");

    for (int fail_at = 1;; fail_at++) {
        rig r;
        foe_status status = rig_load(&r, yaml, fail_at);
        bool has_failed = r.allocations.calls >= fail_at;
        rig_free(&r);
        assert_int_equal(status, has_failed ? FOE_OUT_OF_MEMORY : FOE_OK);
        if (!has_failed) break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_node_is_reported_with_its_place_and_a_fix),
        cmocka_unit_test(a_wrong_condition_is_reported_with_its_place_and_a_fix),
        cmocka_unit_test(a_wrong_key_is_reported_with_its_place_and_a_fix),
        cmocka_unit_test(every_fault_is_reported_in_one_go_and_only_once),
        cmocka_unit_test(a_cycle_of_subtrees_names_the_brains_in_it),
        cmocka_unit_test(explosive_inlining_and_depth_are_refused_with_the_limit),
        cmocka_unit_test(any_allocation_can_fail_without_a_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
