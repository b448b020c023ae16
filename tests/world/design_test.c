// Faults of design that load, and would show as an enemy standing still.
#include "world/scene.h"

#include <foeman/authoring.h>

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

TEST(a_recovery_rate_of_zero)
{
#define TIRING "\nabilities: {hack: {extends: cultist_slash, costs: {stamina: 10}}}"
#define HACKER(vitals) "types:\n  odd:\n    extends: melee_cultist\n    vitals: " vitals "\n    abilities: "
    WARNS(HACKER("{stamina: {regen: 0}}") "[hack]" TIRING, "`stamina`, which never recovers");
    PASSES(HACKER("{stamina: {regen: 5}}") "[hack]" TIRING);
    PASSES(HACKER("{stamina: {regen: 0}}") "[hack, cultist_slash]" TIRING);
    WARNS(MELEE("poise: {regen_share: 0}"), "`poise.regen_share` is 0");
    WARNS(MELEE("guard: {enabled: true, regen_share: 0}"), "`guard.regen_share` is 0");
}

TEST(a_cost_that_no_vital_can_pay)
{
    WARNS(MELEE("abilities: [hack]") TIRING, "has no such vital");
    assert_says(diagnostics_of(HACKER("{stamina: {max: 5, regen: 1}}") "[hack]" TIRING), "holds at most 5");
}

TEST(a_guard_that_cannot_break)
{
    WARNS(MELEE("guard: {enabled: true, delay: 0, regen_share: 0.5}"), "cannot break: it recovers faster");
    WARNS(MELEE("guard: {enabled: true, share: 5}"), "cannot break: what leaks through");
    PASSES(MELEE("guard: {enabled: true}"));
}

TEST(a_range_that_a_body_or_a_shot_cannot_meet)
{
    WARNS(MELEE("body: {radius: 2.5}"), "never gets so near");
    PASSES(MELEE("body: {radius: 2.5}\n    combat: {edge_to_edge: true}"));
#define SNIPER(shot)                                                                                                   \
    RANGED("combat: {attack_range: 60}\n    sight: {radius: 70}\n    abilities: [snipe]\n")                            \
    "abilities: {snipe: {extends: cultist_shot, effects: [{projectile: " shot "}]}}"
    WARNS(SNIPER("{}"), "its shots go only 40 m");
    PASSES(SNIPER("{range: 60, speed: 400}"));
}

TEST(a_range_is_judged_in_the_phases_and_roles_that_have_the_ability)
{
#define GIANT(rest) MELEE("body: {radius: 2.5}\n    " rest)
    PASSES(GIANT("phases: [{combat: {attack_range: 5}}, {health: 0.5}]"));
    PASSES(GIANT("roles: {attacker: {combat: {edge_to_edge: true}}}"));
    PASSES(GIANT("abilities: []\n    roles: {attacker: {loadouts: [club], combat: {attack_range: 5}}}\n"
                 "loadouts: {club: {abilities: [cultist_slash]}}"));
    WARNS(GIANT("phases: [{}, {health: 0.5, combat: {attack_probability: 1}}]"), "never gets so near");
#define SPITTER(phase)                                                                                                 \
    RANGED("phases: [{}, {health: 0.5, abilities: [spit]" phase "}]\n")                                                \
    "abilities: {spit: {extends: cultist_shot, effects: [{projectile: {range: 8}}]}}"
    PASSES(SPITTER(", combat: {attack_range: 8, preferred_range: 6}"));
    assert_says(diagnostics_of(SPITTER("")), "its shots go only 8 m");
    PASSES(RANGED("combat: {min_attack_range: 5}\n"
                  "    phases: [{}, {health: 0.5, abilities: [jab], combat: {min_attack_range: 0}}]\n"
                  "abilities: {jab: {extends: cultist_shot, effects: [{sweep: {}}]}}"));
}

TEST(a_shot_whose_gates_may_keep_it_near_draws_no_warning)
{
    PASSES(RANGED("abilities: [cultist_shot, spit]\nabilities: {spit: {extends: cultist_shot, gates: [distance < 8], "
                  "effects: [{projectile: {range: 8}}]}}"));
}

TEST(a_cost_of_all_health)
{
    WARNS(MELEE("abilities: [hack]\n    health: 80\nabilities: {hack: {extends: cultist_slash, costs: {health: 80}}}"),
          "`die: true`");
    PASSES(
        MELEE("abilities: [hack]\n    health: 80\nabilities: {hack: {extends: cultist_slash, costs: {health: 79}}}"));
}

TEST(a_last_act_that_cannot_be_played)
{
#define DIES_WITH(act) MELEE("death: {ability: act}\nabilities: {act: " act "}")
    WARNS(DIES_WITH("{effects: [{burst: {}}, {projectile: {}}]}"), "effect 2 of `act` does not happen");
    WARNS(DIES_WITH("{windup: 1, effects: [{burst: {}}]}"), "skips the wind-up");
    PASSES(DIES_WITH("{effects: [{burst: {delay: 1}}, {heal: {amount: 5}, to: allies}]}"));
    PASSES(MELEE("death: {ability: act}\n    phases: [{}, {health: 0.5, transition: act}]\n"
                 "abilities: {act: {windup: 1, effects: [{burst: {}}]}}"));
}

TEST(keys_that_would_do_nothing_are_errors)
{
    assert_says(diagnostics_of(MELEE("phases: [{name: calm}, {name: calm, health: 0.5}]")), "an earlier phase has");
    assert_says(diagnostics_of(MELEE("reactions: [{on: damage, use: attack, lead: 0.2}]")), "remove `lead`");
    assert_says(diagnostics_of("queries: {q: {points: {ring: {}}, tests: {t: {reachable: false}}}}"), "tests nothing");
}

TEST(a_setting_turns_on_the_switch_that_it_needs_unless_that_is_written)
{
    scene s = open_scene((scene_def){
        .yaml = "types:\n"
                "  on: {guard: {share: 0.9}, footsteps: {loudness: 2}, death: {after: 1}, brain: none}\n"
                "  off: {extends: on, guard: {enabled: false}, footsteps: {enabled: false}, death: {removes: false}}\n"
                "  plain: {brain: none}"});
    static const char* const types[] = {"on", "off", "plain"};
    for (int i = 0; i < 3; i++) {
        foe_actor actor = spawn(&s, types[i], 50, 20 + 10 * (float)i);
        foe_vital_info guard = {0};
        foe_actor_read_vital(s.world, actor, foe_name_of("guard"), &guard, sizeof guard);
        assert_int_equal(guard.max > 0, i == 0);
        order_to(&s, actor, 60, 20 + 10 * (float)i, 4);
        run_for(&s, 1.5);
        assert_int_equal(count_events(&s, FOE_EVENT_NOISE, actor) > 0, i == 0);
        assert_ok(foe_actor_kill(s.world, actor));
        run_for(&s, 1.2);
        assert_int_equal(count_events(&s, FOE_EVENT_DESPAWN, actor), i == 0);
    }
    close_scene(&s);
}

TEST(phases_out_of_order)
{
    WARNS(MELEE("phases: [{}, {health: 0.3}, {health: 0.6}]"), "out of order");
    WARNS(MELEE("phases: [{health: 0.6}, {health: 0.3}]"), "starts in its first phase");
    PASSES(MELEE("phases: [{health: 1}, {health: 0.6}, {when: distance < 2}, {health: 0.3}]"));
}

TEST(a_misspelt_role_and_a_reaction_with_no_ability)
{
    WARNS(MELEE("roles: {atacker: {}}"), "did you mean `attacker`?");
    WARNS(MELEE("reactions: [{use: defence.parry}]"), "a trigger rule uses `defence.parry`");
    PASSES(MELEE("roles: {attacker: {}, waiter: {}, champion: {}}"));
}

TEST(abilities_of_phases_roles_reactions_and_death_are_used)
{
    PASSES(MELEE("phases: [{}, {health: 0.5, abilities: [late], transition: roar}]\n"
                 "    roles: {flanker: {abilities: [stab, duck], reactions: [{use: duck}]}}\n"
                 "    death: {ability: blast}\n"
                 "abilities: {late: {}, roar: {}, stab: {}, duck: {kind: reaction}, blast: {}}"));
    PASSES(MELEE("tier: elite\n    combat: {attack_weight: 4}"));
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

#define MAUL "\nloadouts: {maul: {tags: [weapon.maul], abilities: [cultist_slash]}}"

TEST(a_loadout_counts_only_if_the_type_lists_it_or_its_brain_asks_for_it)
{
    WARNS(MELEE("abilities: []") MAUL, "it has no abilities");
    PASSES(MELEE("abilities: []\n    loadouts: [maul]") MAUL);
    PASSES(MELEE("abilities: []\n    brain: armed") MAUL "\nbrains: {armed: {if: {has_tag: weapon}, attack: {}}}");
}

static void count_diagnostic(void* context, const foe_diagnostic* said)
{
    (void)said;
    ++*(int*)context;
}

TEST(a_task_of_the_games_may_use_any_ability)
{
    static const char yaml[] =
        "nodes: {bell: {}}\nabilities: {pray: {}}\nbrains: {b: bell}\ntypes: {odd: {abilities: [pray], brain: b}}";
    int count = 0;
    foe_catalogue_def def = {sizeof def, .text = yaml, .allows_stand_ins = true, .report = count_diagnostic,
                             .context = &count};
    foe_catalogue* catalogue = NULL;
    assert_ok(foe_catalogue_load(&def, &catalogue, NULL));
    assert_int_equal(count, 0);
    foe_catalogue_release(catalogue);
}

#define SLASH(settings) "abilities:\n  cultist_slash:\n    windup: 0.5\n    " settings

TEST(an_ability_that_is_never_chosen_or_never_lands)
{
    WARNS(MELEE("abilities: [jab]") "\nabilities: {jab: {weight: 0}}", "has a `weight` of 0");
    PASSES(MELEE("abilities: [jab]\n    combat: {primary_attack: jab}") "\nabilities: {jab: {weight: 0}}");
    WARNS(SLASH("gates: [distance < 1, distance > 3]"), "can never all hold");
    PASSES(SLASH("gates: [distance > 1, distance < 3]"));
    WARNS(SLASH("scorers: [{follow_up: slsh}]"), "no ability has the name or tag `slsh`");
    PASSES(SLASH("scorers: [{follow_up: attack}]"));
    WARNS("types: {odd: {extends: melee_cultist, abilities: [jab]}}\nabilities:\n  jab:\n    range: [40, 50]",
          "sees only 30 m");
    WARNS(MELEE("combat: {attack_range: 10, min_attack_range: 6}"), "but reaches only");
    PASSES(MELEE("combat: {attack_range: 10, min_attack_range: 6}\n    abilities: [leap]") "\nabilities: {leap: "
                                                                                           "{extends: cultist_slash, "
                                                                                           "windup: 1, advance: 6}}");
}

TEST(an_ability_cannot_ask_whether_it_could_be_used)
{
    assert_says(diagnostics_of(SLASH("gates: [can_attack]")),
                "test.yaml:4: error: an ability's gates and scorers cannot");
}

#define BRAIN(node) "types: {odd: {extends: melee_cultist, brain: b}}\nbrains:\n  b:\n    " node

TEST(a_task_that_takes_time_on_the_way_into_or_out_of_a_state)
{
    WARNS(BRAIN("machine: {states: {a: {enter: {move_to: [5, 0, 5]}, do: hold}}}"), "`move_to` takes time");
    WARNS(BRAIN("machine: {states: {a: {exit: {sequence: [{cue: x}, {wait: 2}]}, do: hold}}}"), "`wait` takes time");
    PASSES(BRAIN("machine: {states: {a: {enter: [{cue: x}, {wait: 0}], do: hold}}}"));
}

TEST(a_number_or_a_name_that_cannot_be_what_was_meant)
{
    WARNS(BRAIN("{if: health < 30, hold: {}}"), "write 0.3");
    WARNS(SLASH("gates: [30 > target_health]"), "write 0.3");
    PASSES(BRAIN("{keys: {health: 50}, if: health < 30, hold: {}}"));
    WARNS(BRAIN("{if: distance < 2000, hold: {}}"), "if that is centimetres, write 20");
    PASSES(BRAIN("{if: [distance < 2000e0, health <= 1], hold: {}}"));
    WARNS(BRAIN("{if: {event: damage}, hold: {}}"), "the world sends `damaged`");
    WARNS(BRAIN("machine: {states: {a: {transitions: [{on: damage, to: a}]}}}"), "the world sends `damaged`");
    PASSES(BRAIN("{if: {any: [{event: damaged}, {event: engaged}, {event: undamaged}]}, hold: {}}"));
    assert_one_warning(BRAIN("utility: [{scorers: [{curve: {of: distance, points: [[0, 1], [9, 2]]}}], hold: {}}]"),
                       "test.yaml:4: error", "write `$distance`");
}

TEST(a_move_at_a_gait_whose_speed_is_zero)
{
    WARNS(MELEE("speed: {run: 0}\n    brain: b") "\nbrains: {b: {move_to: {position: [9, 0, 9], gait: run}}}",
          "`speed.run` is 0");
    PASSES(MELEE("speed: {run: 0}\n    brain: b") "\nbrains: {b: {move_to: [9, 0, 9]}}");
}

static void keep_bytes(void* context, const void* bytes, size_t size)
{
    static char kept[1 << 18];
    assert_true(size < sizeof kept);
    memcpy(kept, bytes, size);
    kept[size] = '\0';
    ((foe_catalogue_def*)context)->text = kept;
    ((foe_catalogue_def*)context)->text_size = size;
}

TEST(a_users_file_under_stock_is_not_taken_for_the_library_even_in_a_pack)
{
    int count = 0;
    foe_catalogue_def def = {sizeof def, .path = "stock/mine.yaml", .text = "abilities: {forgotten: {}}",
                             .report = count_diagnostic, .context = &count};
    for (int loads = 1; loads <= 2; loads++) {
        foe_catalogue* catalogue = NULL;
        assert_ok(foe_catalogue_load(&def, &catalogue, NULL));
        assert_int_equal(count, loads);
        assert_ok(foe_catalogue_write_pack(catalogue, keep_bytes, &def, NULL));
        foe_catalogue_release(catalogue);
    }
}

TEST(a_type_is_written_with_the_brains_factions_and_types_that_it_needs_to_load)
{
    foe_catalogue* catalogue = load_definitions(
        "factions: {kin: {}, trolls: {extends: kin}}\n"
        "brains: {part: {subtree: melee}, whole: {subtree: part}, unused: hold}\n"
        "types: {eye: {}, odd: {extends: melee_cultist, faction: trolls, brain: whole, lookout: {type: eye}}}");
    foe_catalogue_def written = {0};
    assert_ok(foe_catalogue_write_type(catalogue, "odd", keep_bytes, &written, NULL));
    assert_null(strstr(written.text, "unused"));
    assert_null(strstr(written.text, "fight_hand_to_hand"));
    if (strstr(diagnostics_of(written.text), "error")) fail_msg("%s", diagnostics_of(written.text));
    foe_catalogue_release(catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_library_draws_no_warning),
        cmocka_unit_test(ranges_that_contradict_each_other),
        cmocka_unit_test(a_cost_above_the_budget),
        cmocka_unit_test(an_attack_tag_with_no_ability),
        cmocka_unit_test(a_speed_of_zero),
        cmocka_unit_test(a_recovery_rate_of_zero),
        cmocka_unit_test(a_cost_that_no_vital_can_pay),
        cmocka_unit_test(a_guard_that_cannot_break),
        cmocka_unit_test(a_range_that_a_body_or_a_shot_cannot_meet),
        cmocka_unit_test(a_range_is_judged_in_the_phases_and_roles_that_have_the_ability),
        cmocka_unit_test(a_shot_whose_gates_may_keep_it_near_draws_no_warning),
        cmocka_unit_test(a_cost_of_all_health),
        cmocka_unit_test(a_last_act_that_cannot_be_played),
        cmocka_unit_test(keys_that_would_do_nothing_are_errors),
        cmocka_unit_test(a_setting_turns_on_the_switch_that_it_needs_unless_that_is_written),
        cmocka_unit_test(phases_out_of_order),
        cmocka_unit_test(a_misspelt_role_and_a_reaction_with_no_ability),
        cmocka_unit_test(abilities_of_phases_roles_reactions_and_death_are_used),
        cmocka_unit_test(a_stationary_fighter_who_wanders),
        cmocka_unit_test(an_ability_that_nothing_uses),
        cmocka_unit_test(a_loadout_counts_only_if_the_type_lists_it_or_its_brain_asks_for_it),
        cmocka_unit_test(a_task_of_the_games_may_use_any_ability),
        cmocka_unit_test(an_ability_that_is_never_chosen_or_never_lands),
        cmocka_unit_test(an_ability_cannot_ask_whether_it_could_be_used),
        cmocka_unit_test(a_task_that_takes_time_on_the_way_into_or_out_of_a_state),
        cmocka_unit_test(a_number_or_a_name_that_cannot_be_what_was_meant),
        cmocka_unit_test(a_move_at_a_gait_whose_speed_is_zero),
        cmocka_unit_test(a_users_file_under_stock_is_not_taken_for_the_library_even_in_a_pack),
        cmocka_unit_test(a_type_is_written_with_the_brains_factions_and_types_that_it_needs_to_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
