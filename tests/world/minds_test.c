// What a game can do to a brain from outside: keys, events, locks, swaps, settings and loadouts.
#include "world/scene.h"

#define WITH_BRAIN(brain) "brains: {own: " brain "}\ntypes: {own: {extends: sentry, brain: own}}\n"

TEST(the_blackboard_offers_the_target_and_every_combat_setting)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 43, 50);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    run_for(&s, 0.2);
    assert_int_equal(key_of(&s, agent, "target").actor, hero);
    assert_true(key_of(&s, agent, "has_seen_target").is_true);
    assert_false(key_of(&s, agent, "dead").is_true);
    assert_named(key_of(&s, agent, "state").name, "combat.alert");
    assert_near(key_of(&s, agent, "distance").number, 7, 1e-4);
    assert_near(key_of(&s, agent, "phase").number, 0, 0);
    assert_int_equal(key_of(&s, agent, "role").name, 0);
    assert_near(key_of(&s, agent, "cooldown").range.max, 2.5, 0);
    assert_named(key_of(&s, agent, "movement").name, "free");
    close_scene(&s);
}

TEST(only_a_brains_own_key_can_be_written_and_only_with_its_kind)
{
    scene s = open_scene((scene_def){.yaml = WITH_BRAIN("{keys: {anger: 0}, selector: [{if: anger > 1, abort: both, "
                                                        "state: angry, wait: forever}, {wait: forever}]}")});
    foe_actor agent = spawn(&s, "own", 50, 50);
    run_for(&s, 0.5);
    foe_value two = {FOE_VALUE_NUMBER, .number = 2};
    assert_int_equal(foe_actor_write_key(s.world, agent, foe_name_of("distance"), &two), FOE_UNKNOWN_NAME);
    assert_int_equal(foe_actor_write_key(s.world, agent, foe_name_of("anger"), &(foe_value){.kind = FOE_VALUE_VECTOR}),
                     FOE_INVALID_ARGUMENT);
    assert_int_equal(
        foe_actor_write_key(s.world, agent, foe_name_of("anger"), &(foe_value){FOE_VALUE_NUMBER, .number = NAN}),
        FOE_INVALID_ARGUMENT);
    assert_ok(foe_actor_write_key(s.world, agent, foe_name_of("anger"), &two));
    run_until_state(&s, agent, "angry", 0.11);
    close_scene(&s);
}

static const char moody[] =
    "types: {own: {extends: sentry, brain: own}}\n"
    "brains:\n"
    "  own:\n"
    "    keys: {attacker: {type: actor}, blow: [0, 0, 0], harm: 0}\n"
    "    machine:\n"
    "      states:\n"
    "        calm: {transitions: [{on: damaged, to: hurt}, {on: alarm, to: hurt}]}\n"
    "        hurt:\n"
    "          enter: [{set: {attacker: $event_actor, blow: $event_vector, harm: $event_number}}, {cue: bark.ouch}]\n";

TEST(a_state_that_damage_enters_reads_the_attacker_and_the_direction_on_entry)
{
    scene s = open_scene((scene_def){.yaml = moody});
    foe_actor hero = spawn(&s, "dummy", 50, 45);
    foe_actor agent = spawn(&s, "own", 50, 50);
    run_for(&s, 0.5);
    hurt(&s, agent, hero, 12);
    run_for(&s, 0.4); // For a flinch.
    assert_int_equal(key_of(&s, agent, "attacker").actor, hero);
    assert_near(key_of(&s, agent, "blow").vector.z, 1, 1e-6);
    assert_near(key_of(&s, agent, "harm").number, 12, 0);

    foe_state_event transition = last_event(&s, FOE_EVENT_TRANSITION, agent).transition;
    assert_named(transition.from, "calm");
    assert_named(transition.to, "hurt");
    assert_named(last_event(&s, FOE_EVENT_CUE, agent).cue.cue, "bark.ouch");
    assert_int_equal(last_event(&s, FOE_EVENT_CUE, agent).cue.target, hero);
    close_scene(&s);
}

TEST(the_games_event_is_handled_in_the_next_step_even_before_the_first_think)
{
    scene s = open_scene((scene_def){.yaml = moody});
    foe_actor agent = spawn(&s, "own", 50, 50);
    assert_ok(foe_actor_send_event(s.world, agent, &(foe_brain_event){.name = foe_name_of("unheard_of")}));
    assert_ok(foe_actor_send_event(s.world, agent, &(foe_brain_event){foe_name_of("alarm"), .number = 3}));
    step(&s);
    assert_near(key_of(&s, agent, "harm").number, 3, 0);
    close_scene(&s);
}

TEST(a_timeline_emits_its_cues_at_their_times)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {sword: {windup: 1, effects: [{cue: grunt, at: -0.5}]}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 45);
    assert_ok(foe_ability_start(s.world, hero, foe_name_of("sword"), 0, NULL));
    assert_near(run_until(&s, FOE_EVENT_CUE, hero, 1).time, 0.5, 0.001);
    run_for(&s, 2);
    assert_int_equal(count_cues(&s, "grunt"), 1);
    close_scene(&s);
}

TEST(locks_are_independent_and_a_paused_agent_gives_up_its_tokens)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, agent, 3);
    assert_ok(foe_actor_pause(s.world, agent, foe_name_of("cutscene")));
    assert_ok(foe_actor_pause(s.world, agent, foe_name_of("menu")));
    assert_ok(foe_actor_pause(s.world, agent, foe_name_of("menu")));
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    assert_named(info(&s, agent).paused_by, "cutscene");

    assert_ok(foe_actor_resume(s.world, agent, foe_name_of("cutscene")));
    hurt(&s, agent, hero, 1);
    run_for(&s, 6);
    assert_named(info(&s, agent).paused_by, "menu");
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, agent), 1);

    assert_ok(foe_actor_resume(s.world, agent, foe_name_of("menu")));
    run_until(&s, FOE_EVENT_ABILITY_START, agent, 3);
    close_scene(&s);
}

TEST(a_brain_is_restarted_only_if_the_choice_changed)
{
    scene s = open_scene((scene_def){.yaml = WITH_BRAIN("{sequence: [{cue: begun}, {wait: forever}]}")});
    foe_actor agent = spawn(&s, "own", 50, 50);
    run_for(&s, 0.5);
    assert_ok(foe_actor_set_brain(s.world, agent, foe_name_of("own")));
    assert_int_equal(foe_actor_set_brain(s.world, agent, foe_name_of("nonsense")), FOE_UNKNOWN_NAME);
    run_for(&s, 0.5);
    assert_int_equal(count_cues(&s, "begun"), 1);

    assert_ok(foe_actor_set_brain(s.world, agent, foe_name_of("watch")));
    assert_named(info(&s, agent).brain, "watch");
    assert_ok(foe_actor_set_brain(s.world, agent, 0));
    step(&s);
    assert_int_equal(count_cues(&s, "begun"), 2);
    close_scene(&s);
}

TEST(an_actor_with_no_brain_can_be_given_one_and_lose_it_again)
{
    scene s = open_scene((scene_def){.yaml = "types: {post: {abilities: [cultist_slash]}}"});
    spawn(&s, "dummy", 44, 50);
    foe_actor statue = spawn(&s, "post", 50, 50);
    assert_ok(foe_actor_set_brain(s.world, statue, foe_name_of("stock")));
    run_until(&s, FOE_EVENT_ABILITY_START, statue, 8);
    assert_ok(foe_actor_set_brain(s.world, statue, 0));
    assert_false(info(&s, statue).is_agent);
    assert_int_equal(info(&s, statue).target, 0);
    assert_named(info(&s, statue).state, "passive");
    close_scene(&s);
}

TEST(a_type_replaces_a_subtree_of_a_stock_brain_by_tag)
{
    static const char yaml[] = "brains: {pray: {state: praying, wait: forever}}\n"
                               "types: {monk: {extends: sentry, subtrees: {idle: pray}}}";
    assert_string_equal(diagnostics_of(yaml), "");
    scene s = open_scene((scene_def){.yaml = yaml});
    foe_actor monk = spawn(&s, "monk", 50, 50);
    run_until_state(&s, monk, "praying", 0.2);
    spawn(&s, "dummy", 48, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, monk, 3);
    close_scene(&s);
}

static void fall_back_on_house_style(foe_world_def* def)
{
    def->fallback_type = foe_name_of("house_style");
}

TEST(a_setting_is_the_actors_own_or_its_types_or_the_fallback_types)
{
    scene s =
        open_scene((scene_def){"types: {house_style: {brain: none, speed: {walk: 1, run: 2}}, post: {speed: {run: 3}}}",
                               .adjust = fall_back_on_house_style});
    foe_actor one = spawn(&s, "post", 50, 50);
    foe_actor other = spawn(&s, "post", 50, 55);
    set_number(&s, one, "speed.run", 5);
    assert_near(setting_of(&s, one, "speed.run"), 5, 0);
    assert_near(setting_of(&s, other, "speed.run"), 3, 0);
    assert_near(setting_of(&s, one, "speed.walk"), 1, 0);
    assert_near(setting_of(&s, one, "speed.sprint"), 6, 0);

    assert_ok(foe_actor_move_to(s.world, one, (foe_vec3){90, 0, 50}, 0));
    run_for(&s, 0.5);
    assert_near(speed_of(&s, one), 5, 0.01);

    foe_value negative = {FOE_VALUE_NUMBER, .number = -1};
    assert_int_equal(foe_actor_set_setting(s.world, one, foe_name_of("speed.run"), &negative), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_actor_set_setting(s.world, one, foe_name_of("body.radius"), &negative), FOE_UNKNOWN_NAME);
    assert_ok(foe_actor_set_setting(s.world, one, foe_name_of("speed.run"), NULL));
    assert_near(setting_of(&s, one, "speed.run"), 3, 0);
    close_scene(&s);
}

TEST(a_loadout_grants_abilities_and_tags_so_a_new_weapon_needs_no_new_brain)
{
    scene s = open_scene((scene_def){.yaml = "loadouts: {rifle: {tags: [weapon.ranged.long], abilities: [snipe]}}\n"
                                             "abilities: {snipe: {range: 15, windup: 2}}"});
    spawn(&s, "dummy", 36, 50);
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    assert_ok(foe_actor_move_to(s.world, agent, (foe_vec3){50, 0, 50}, 0));
    assert_ok(foe_actor_equip(s.world, agent, foe_name_of("rifle"), true));
    assert_true(foe_actor_has_tag(s.world, agent, foe_name_of("weapon.ranged")));
    assert_named(run_until(&s, FOE_EVENT_ABILITY_START, agent, 6).ability_start.ability, "snipe");

    assert_ok(foe_actor_equip(s.world, agent, foe_name_of("rifle"), false));
    assert_false(foe_actor_has_tag(s.world, agent, foe_name_of("weapon")));
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, agent, 0.04).ability_end.reason, FOE_ABILITY_CANCELLED);
    close_scene(&s);
}

TEST(a_brain_follows_a_timed_tag_of_the_world)
{
    scene s = open_scene((scene_def){.yaml = WITH_BRAIN("{selector: [{if: {world_has_tag: weather}, abort: both, "
                                                        "state: sheltering, wait: forever}, {wait: forever}]}")});
    foe_actor agent = spawn(&s, "own", 50, 50);
    assert_ok(foe_world_add_tag(s.world, "weather.rain", 2));
    run_until_state(&s, agent, "sheltering", 0.11);
    run_until_state(&s, agent, "passive", 2.1);
    assert_between(now(&s), 2, 2.11);
    close_scene(&s);
}

static const char veteran[] = "types:\n"
                              "  house_style: {brain: none, speed: {walk: 1, run: 2}}\n"
                              "  veteran: {extends: watcher, roles: {flanker: {speed: {run: 7}}},\n"
                              "    phases: [{name: calm}, {name: angry, health: 0.5, speed: {walk: 3}}]}";

TEST(the_blackboard_follows_phase_role_and_death_and_a_target_that_is_only_felt_is_not_seen)
{
    scene s = open_scene((scene_def){.yaml = veteran});
    foe_actor hero = spawn(&s, "dummy", 90, 50);
    foe_actor agent = spawn(&s, "veteran", 50, 50);
    assert_ok(foe_actor_set_role(s.world, agent, foe_name_of("flanker")));
    hurt(&s, agent, hero, 60);
    run_for(&s, 1);
    assert_int_equal(key_of(&s, agent, "target").actor, hero);
    assert_false(key_of(&s, agent, "has_seen_target").is_true);
    assert_near(key_of(&s, agent, "phase").number, 1, 0);
    assert_named(key_of(&s, agent, "role").name, "flanker");
    assert_ok(foe_actor_kill(s.world, agent));
    assert_true(key_of(&s, agent, "dead").is_true);
    close_scene(&s);
}

TEST(a_role_or_a_phase_beats_the_fallback_type)
{
    scene s = open_scene((scene_def){veteran, .adjust = fall_back_on_house_style});
    foe_actor agent = spawn(&s, "veteran", 50, 50);
    assert_near(setting_of(&s, agent, "speed.run"), 2, 0);
    assert_ok(foe_actor_set_role(s.world, agent, foe_name_of("flanker")));
    hurt(&s, agent, 0, 60);
    step(&s);
    assert_near(setting_of(&s, agent, "speed.run"), 7, 0);
    assert_near(setting_of(&s, agent, "speed.walk"), 3, 0);
    close_scene(&s);
}

TEST(a_subtrees_private_keys_start_afresh_in_another_brain)
{
    scene s = open_scene((scene_def){
        .yaml = "types: {own: {brain: first}}\n"
                "brains:\n"
                "  first: {subtree: greet}\n"
                "  second: {subtree: greet}\n"
                "  greet: {keys: {done: false}, if: not done, sequence: [{set: {done: true}}, {cue: hello}]}"});
    foe_actor agent = spawn(&s, "own", 50, 50);
    run_for(&s, 0.5);
    assert_int_equal(count_cues(&s, "hello"), 1);
    assert_ok(foe_actor_set_brain(s.world, agent, foe_name_of("second")));
    run_for(&s, 0.5);
    assert_int_equal(count_cues(&s, "hello"), 2);
    close_scene(&s);
}

TEST(a_type_that_names_no_brain_gets_the_stock_one)
{
    scene s = open_scene((scene_def){.yaml = "types: {plain: {abilities: [cultist_slash]}}"});
    assert_named(info(&s, spawn(&s, "plain", 50, 50)).brain, "stock");
    close_scene(&s);
}

TEST(in_each_stock_brain_a_stun_outranks_a_fright_and_that_a_fight_which_then_resumes)
{
    const char* const brains[] = {"stock", "melee", "ranged", "helper"};
    for (int i = 0; i < 4; i++) {
        scene s = open_scene((scene_def){0});
        spawn(&s, "dummy", 40, 50);
        foe_actor agent = spawn(&s, "sentry", 50, 50);
        assert_ok(foe_actor_set_brain(s.world, agent, foe_name_of(brains[i])));
        run_until_state(&s, agent, "combat.chase", 0.2);
        assert_ok(foe_actor_scare(s.world, agent, (foe_vec3){40, 0, 50}, 2));
        run_until_state(&s, agent, "scared", 0.1);
        assert_ok(foe_actor_stun(s.world, agent, 1));
        for (int n = 0; n < 25; n++, step(&s)) assert_named(info(&s, agent).state, "reaction.stunned");
        run_until_state(&s, agent, "scared", 0.3);
        run_until_state(&s, agent, "combat.chase", 1.1);
        close_scene(&s);
    }
}

TEST(each_change_of_state_is_an_event_with_a_reason)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    foe_name state = info(&s, agent).state;
    run_for(&s, 5);
    assert_ok(foe_actor_stun(s.world, agent, 1));
    assert_ok(foe_actor_despawn(s.world, hero));
    run_for(&s, 20);
    assert_ok(foe_actor_kill(s.world, agent));
    step(&s);
    for (const foe_event* event = s.log; event != s.log + s.log_count; event++) {
        if (event->kind != FOE_EVENT_STATE || event->actor != agent) continue;
        assert_int_equal(event->state.from, state);
        assert_int_not_equal(event->state.reason, 0);
        state = event->state.to;
    }
    assert_named(state, "dead");
    assert_in_range(count_events(&s, FOE_EVENT_STATE, agent), 7, 30);
    close_scene(&s);
}

TEST(agents_who_share_a_brain_each_have_their_own_keys_and_their_own_place_in_it)
{
    scene s = open_scene((scene_def){
        .yaml = WITH_BRAIN("{keys: {woken: false}, sequence: [{wait: 2}, {set: {woken: true}}, {wait: forever}]}")});
    foe_actor early = spawn(&s, "own", 50, 50);
    run_for(&s, 1);
    foe_actor late = spawn(&s, "own", 50, 55);
    run_for(&s, 1.5);
    assert_true(key_of(&s, early, "woken").is_true);
    assert_false(key_of(&s, late, "woken").is_true);
    run_for(&s, 1);
    assert_true(key_of(&s, late, "woken").is_true);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_blackboard_offers_the_target_and_every_combat_setting),
        cmocka_unit_test(only_a_brains_own_key_can_be_written_and_only_with_its_kind),
        cmocka_unit_test(a_state_that_damage_enters_reads_the_attacker_and_the_direction_on_entry),
        cmocka_unit_test(the_games_event_is_handled_in_the_next_step_even_before_the_first_think),
        cmocka_unit_test(a_timeline_emits_its_cues_at_their_times),
        cmocka_unit_test(locks_are_independent_and_a_paused_agent_gives_up_its_tokens),
        cmocka_unit_test(a_brain_is_restarted_only_if_the_choice_changed),
        cmocka_unit_test(an_actor_with_no_brain_can_be_given_one_and_lose_it_again),
        cmocka_unit_test(a_type_replaces_a_subtree_of_a_stock_brain_by_tag),
        cmocka_unit_test(a_setting_is_the_actors_own_or_its_types_or_the_fallback_types),
        cmocka_unit_test(a_loadout_grants_abilities_and_tags_so_a_new_weapon_needs_no_new_brain),
        cmocka_unit_test(a_brain_follows_a_timed_tag_of_the_world),
        cmocka_unit_test(the_blackboard_follows_phase_role_and_death_and_a_target_that_is_only_felt_is_not_seen),
        cmocka_unit_test(a_role_or_a_phase_beats_the_fallback_type),
        cmocka_unit_test(a_subtrees_private_keys_start_afresh_in_another_brain),
        cmocka_unit_test(a_type_that_names_no_brain_gets_the_stock_one),
        cmocka_unit_test(in_each_stock_brain_a_stun_outranks_a_fright_and_that_a_fight_which_then_resumes),
        cmocka_unit_test(each_change_of_state_is_an_event_with_a_reason),
        cmocka_unit_test(agents_who_share_a_brain_each_have_their_own_keys_and_their_own_place_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
