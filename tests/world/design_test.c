// Faults of design that load, and would show as an enemy standing still.
#include "world/scene.h"

#define MELEE(settings) "types:\n  odd:\n    extends: melee_cultist\n    " settings
#define RANGED(settings) "types:\n  odd:\n    extends: ranged_cultist\n    " settings

static void assert_one_warning(const char* yaml, const char* place, const char* reason)
{
    const char* said = diagnostics_of(yaml);
    assert_says(said, place);
    assert_says(said, reason);
    assert_says(said, "; ");
    assert_string_equal(strchr(said, '\n'), "\n");
}

#define WARNS(yaml, reason) assert_one_warning(yaml, "test.yaml:4: warning", reason)
#define PASSES(yaml) assert_string_equal(diagnostics_of(yaml), "")

TEST(the_stock_library_draws_no_warning)
{
    PASSES("");
}

TEST(ranges_that_contradict_each_other)
{
    WARNS(MELEE("combat: {attack_range: 21}"), "is beyond `sight.radius`");
    WARNS(RANGED("sight: {radius: 15}"), "is beyond `sight.radius`");
    WARNS(RANGED("combat: {engagement_range: 10}"), "is beyond `engagement_range`");
    WARNS(RANGED("combat: {attack_range: 10, engagement_range: 15}"), "is beyond `attack_range`");
    WARNS(RANGED("combat: {min_engagement_range: 18}"), "retreats whenever it could attack");
    PASSES(MELEE("combat: {attack_range: 20}"));
    PASSES(RANGED("combat: {engagement_range: 12}"));
}

TEST(a_cost_above_the_budget)
{
    WARNS(MELEE("combat: {attack_weight: 4}"), "costs 4 of the `melee` pool, whose budget is 3");
    WARNS("abilities:\n  cultist_shot:\n    tokens:\n      ranged: 3", "costs 3 of the `ranged` pool");
    WARNS("abilities:\n  cultist_shot:\n    tokens:\n      rangd: 1", "did you mean `ranged`?");
    PASSES(MELEE("combat: {attack_weight: 4, ignores_budget: true}"));
}

TEST(an_attack_tag_with_no_ability)
{
    WARNS(MELEE("combat: {primary_attack: attack.magic}"), "uses `attack.magic`, but none of its abilities");
    WARNS(MELEE("abilities: []"), "it has no abilities");
    PASSES(MELEE("combat: {primary_attack: attack}"));
}

TEST(a_speed_of_zero)
{
    WARNS(MELEE("speed: {walk: 0}"), "`speed.walk` is 0");
    WARNS(MELEE("speed: {run: 0}"), "`speed.run` is 0");
    WARNS(MELEE("speed: {sprint: 0}"), "`speed.sprint` is 0");
    WARNS(MELEE("speed: {turn: 0}"), "`speed.turn` is 0");
    WARNS(MELEE("combat: {spiral_speed: 0}"), "circles for ever");
    PASSES("types: {turret: {extends: tower_archer, speed: {walk: 0, run: 0, sprint: 0}}}");
}

TEST(a_stationary_fighter_who_wanders)
{
    WARNS(MELEE("combat: {movement: stationary}"), "stationary fighter who wanders");
}

TEST(an_ability_that_nothing_uses)
{
    WARNS("\n\nabilities:\n  forgotten: {}", "nothing uses the ability `forgotten`");
    WARNS("types: {odd: {extends: melee_cultist, abilities: [cultist_slash, pray], combat: {primary_attack: "
          "attack}}}\n\nabilities:\n  pray: {}",
          "nothing uses the ability `pray`");
    PASSES("abilities: {base: {}, pray: {extends: base}}\ntypes: {odd: {abilities: [pray]}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_library_draws_no_warning),
        cmocka_unit_test(ranges_that_contradict_each_other),
        cmocka_unit_test(a_cost_above_the_budget),
        cmocka_unit_test(an_attack_tag_with_no_ability),
        cmocka_unit_test(a_speed_of_zero),
        cmocka_unit_test(a_stationary_fighter_who_wanders),
        cmocka_unit_test(an_ability_that_nothing_uses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
