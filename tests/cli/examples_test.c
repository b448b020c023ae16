#include "sandbox.h"

#include <glob.h>
#include <stdio.h>

#define EXAMPLES FOEMAN_SOURCE_DIR "/examples/scenarios/"

enum { SEEDS = 5 };

TEST(every_example_meets_its_expectations_on_several_seeds_without_a_warning)
{
    glob_t found;
    assert_int_equal(glob(EXAMPLES "*.yaml", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            char arguments[1024];
            snprintf(arguments, sizeof(arguments), "run '%s' --seed %d", found.gl_pathv[i], seed);
            outcome result = foeman(arguments);
            if (result.status != 0) fail_msg("%s gave status %d:\n%s", arguments, result.status, result.err);
            assert_lacks(result.err, "warning: ");
        }
    }
    globfree(&found);
}

static void assert_spoilt(const char* arguments, const char* expectation)
{
    outcome result = foeman(arguments);
    assert_int_equal(result.status, 1);
    line_with(result.out, "FAILED", expectation);
}

TEST(the_heist_fails_without_its_shadow_or_its_crouch)
{
    assert_spoilt("run " EXAMPLES "heist.yaml --set scenario.volumes.arcade.visibility=1", "never found");
    assert_spoilt("run " EXAMPLES "heist.yaml --set scenario.actors.0.crouched=false", "never found");
}

TEST(the_arena_fails_without_its_volume_or_its_spotters_help)
{
    assert_spoilt("run " EXAMPLES "sealed_arena.yaml --set scenario.volumes.arena.sense_range=1", "from afar");
    assert_spoilt("run " EXAMPLES "sealed_arena.yaml --set types.artillery.lookout.range=1", "from behind its screen");
}

TEST(each_fighters_example_fails_without_what_makes_it_special)
{
    assert_spoilt("run " EXAMPLES "shield_cultist.yaml --set types.shield_cultist.guard.share=5", "breaks the guard");
    assert_spoilt("run " EXAMPLES "cult_lord.yaml --set types.cult_lord.phases.1.abilities=[]", "turns to fire");
    assert_spoilt("run " EXAMPLES "raid_grunt.yaml --set types.raid_grunt.targeting.prefers.players=0.2", "left alone");
    assert_spoilt("run " EXAMPLES "caster.yaml --set abilities.blink.effects.0.dash.distance=0.5", "out of his reach");
    assert_spoilt("run " EXAMPLES "summoner.yaml --set abilities.raise_ghoul.effects.1.summon.max_alive=4",
                  "and stops");
    assert_spoilt("run " EXAMPLES "minion.yaml --set types.minion.subtrees.fight=fight_at_range", "its mind once");
    assert_spoilt("run " EXAMPLES "hound.yaml --set abilities.hound_leap.effects.2.sweep.radius=2", "after take-off");
    assert_spoilt("run " EXAMPLES "duelist.yaml --set types.duelist.reactions=[]", "a parry staggers him");
}

TEST(each_helpers_example_fails_without_its_help)
{
    assert_spoilt("run " EXAMPLES "arena_bot.yaml --set scenario.links.red_drop.needs=wings", "glide down");
    assert_spoilt("run " EXAMPLES "turrets.yaml --set abilities.healing_pulse.effects.0.within=2", "mends the gun");
    assert_spoilt("run " EXAMPLES "healer_companion.yaml --set abilities.healer_mend.cooldown=60", "and lives");
    assert_spoilt("run " EXAMPLES "shopkeeper.yaml --set abilities.shopkeeper_blessing.gates=[]", "till then");
}

TEST(shieldbearers_who_wait_their_turn_keep_their_guards_up)
{
    events_of("  duration: 20\n"
              "  actors:\n"
              "    - {name: hero, type: dummy, at: [0, 0, 0]}\n"
              "    - {name: wall, type: shield_cultist, count: 3, at: [0, 0, -6]}\n"
              "  script: [{time: 0, actor: hero, budget: {pool: melee, tokens: 0}}]\n"
              "  expect: [{eventually: {every: wall, guarding: true}, after: 5}]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(every_example_meets_its_expectations_on_several_seeds_without_a_warning),
        SANDBOXED(the_heist_fails_without_its_shadow_or_its_crouch),
        SANDBOXED(the_arena_fails_without_its_volume_or_its_spotters_help),
        SANDBOXED(each_fighters_example_fails_without_what_makes_it_special),
        SANDBOXED(each_helpers_example_fails_without_its_help),
        SANDBOXED(shieldbearers_who_wait_their_turn_keep_their_guards_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
