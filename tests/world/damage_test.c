// The order of a hit, vitals, flinches, poise and guards.
#include "world/fighting.h"

#define KNIGHT(settings) "types: {knight: {extends: post, health: 1000, " settings "}}"

TEST(damage_that_is_negative_or_not_a_number_is_refused)
{
    scene s = open_scene((scene_def){0});
    foe_actor victim = spawn(&s, "post", 50, 50);
    uint64_t before = foe_world_hash(s.world);
    static const float amounts[] = {-1, NAN, INFINITY};
    for (int i = 0; i < 3; i++) {
        foe_damage_def def = blow(victim, 0, amounts[i]);
        assert_invalid(foe_actor_damage(s.world, &def));
        assert_invalid(foe_actor_spend(s.world, victim, foe_name_of("health"), amounts[i]));
    }
    assert_invalid(foe_actor_set_vital(s.world, victim, foe_name_of("health"), NAN));
    assert_invalid(foe_actor_stun(s.world, victim, NAN));
    assert_invalid(foe_actor_launch(s.world, victim, (foe_vec3){NAN, 0, 0}, 1));
    assert_int_equal(foe_actor_set_vital(s.world, victim, foe_name_of("mana"), 1), FOE_UNKNOWN_NAME);
    assert_int_equal(foe_world_hash(s.world), before);
    close_scene(&s);
}

TEST(a_hit_meets_the_gate_invulnerability_parry_armour_and_guard_in_that_order)
{
    scene s = open_scene((scene_def){
        .yaml = "abilities: {stance: {active: 9, effects: [{invulnerable: true, for: 1}, {parry: {}, for: 2}, {guard: "
                "true}]}}\n" KNIGHT("abilities: [stance], armour: 100, resists: {fire: 0.5}, guard: {enabled: true}")});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor knight = spawn(&s, "knight", 50, 50);
    use(&s, knight, "stance", 0);
    hurt(&s, knight, spawn(&s, "post", 48, 52), 40);
    step(&s);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 0);

    foe_damage_def def = blow(knight, hero, 40);
    assert_int_equal(strike(&s, def).flags, FOE_HIT_DODGED);
    run_for(&s, 1);
    assert_int_equal(strike(&s, def).flags, FOE_HIT_PARRIED);
    assert_near(damage_taken(&s, knight), 0, 0);
    run_for(&s, 1);
    def.type = foe_name_of("fire");
    foe_hit result = strike(&s, def);
    assert_int_equal(result.flags, FOE_HIT_BLOCKED);
    assert_near(result.guard, 10, 1e-4);
    assert_near(result.amount, 2, 1e-4);
    def.flags = FOE_HIT_UNBLOCKABLE;
    assert_near(strike(&s, def).amount, 10, 1e-4);
    def.flags = FOE_HIT_EXACT;
    assert_near(strike(&s, def).amount, 40, 0);
    close_scene(&s);
}

TEST(what_the_game_puts_on_a_blow_comes_back_in_its_result)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_damage_def def = blow(spawn(&s, "post", 50, 50), hero, 1);
    assert_int_equal(strike(&s, def).causer, hero);
    def.causer = 77;
    def.payload = 1234;
    def.socket = foe_name_of("tip");
    def.tag = foe_name_of("critical");
    foe_hit result = strike(&s, def);
    assert_int_equal(result.source, hero);
    assert_int_equal(result.causer, 77);
    assert_int_equal(result.payload, 1234);
    assert_named(result.socket, "tip");
    assert_named(result.tag, "critical");
    close_scene(&s);
}

TEST(death_comes_before_a_phase_a_phase_before_a_stagger_and_a_stagger_before_a_flinch)
{
    scene s = open_scene((scene_def){
        .yaml = "abilities: {roar: {active: 1}}\n" KNIGHT("phases: [{}, {health: 0.5, transition: roar}]")});
    static const struct {
        float amount;
        int reelings;
        const char* state;
    } cases[] = {{1000, 0, "dead"}, {600, 0, "transition"}, {100, 1, "reaction.stagger"}, {10, 1, "reaction.flinch"}};
    for (int i = 0; i < 4; i++) {
        foe_actor knight = spawn(&s, "knight", 50, 40 + 5 * (float)i);
        assert_int_equal(strike(&s, blow(knight, 0, cases[i].amount)).poise > 0, i > 0);
        assert_named(info(&s, knight).state, cases[i].state);
        assert_int_equal(count_events(&s, FOE_EVENT_REELING, knight), cases[i].reelings);
    }
    close_scene(&s);
}

TEST(a_gated_hit_costs_no_poise_and_draws_no_reaction)
{
    scene s = open_scene((scene_def){0});
    foe_actor victim = spawn(&s, "watcher", 50, 50);
    foe_actor ally = spawn(&s, "post", 48, 50);
    run_for(&s, 0.5);
    clear_log(&s);
    hurt(&s, victim, ally, 70);
    run_for(&s, 0.5);
    assert_int_equal(s.log_count, 0);
    assert_near(vital_of(&s, victim, "poise").value, 60, 0);
    close_scene(&s);
}

TEST(a_player_blocks_and_dodges_through_the_same_path)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "player", 50, 50);
    foe_actor ahead = spawn(&s, "post", 48, 50);
    foe_actor behind = spawn(&s, "post", 50, 48);
    use(&s, hero, "block", ahead);
    step(&s);
    assert_near(strike(&s, blow(hero, ahead, 10)).amount, 2, 1e-4);
    assert_near(strike(&s, blow(hero, behind, 10)).amount, 10, 0);
    run_for(&s, 1);
    assert_false(info(&s, hero).is_guarding);
    use(&s, hero, "dodge", ahead);
    step(&s);
    assert_true(info(&s, hero).is_invulnerable);
    assert_int_equal(strike(&s, blow(hero, behind, 10)).flags, FOE_HIT_DODGED);
    close_scene(&s);
}

TEST(a_vital_regenerates_after_its_delay_at_any_rate_and_is_spent_all_or_nothing)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s =
            open_scene((scene_def){.yaml = KNIGHT("vitals: {mana: {max: 50, regen: 10, delay: 2}}"), .rate = rates[i]});
        foe_actor knight = spawn(&s, "knight", 50, 50);
        assert_ok(foe_actor_spend(s.world, knight, foe_name_of("mana"), 40));
        assert_refused(foe_actor_spend(s.world, knight, foe_name_of("mana"), 11));
        run_for(&s, 2);
        assert_near(vital_of(&s, knight, "mana").value, 10, 0.01);
        run_for(&s, 1);
        assert_near(vital_of(&s, knight, "mana").value, 20, 0.01);
        run_for(&s, 9);
        assert_near(vital_of(&s, knight, "mana").value, 50, 0);
        assert_refused(foe_actor_spend(s.world, knight, foe_name_of("health"), 1000));
        close_scene(&s);
    }
}

TEST(a_hit_on_health_that_the_game_keeps_waits_for_one_report)
{
    scene s = open_scene((scene_def){.yaml = KNIGHT("armour: 100, phases: [{}, {health: 0.5}]")});
    foe_actor knight = spawn_for_game(&s, "knight", 50, 50, FOE_GAME_KEEPS_HEALTH);
    hurt(&s, knight, 0, 40);
    foe_hit_event held = run_until(&s, FOE_EVENT_HIT, knight, 0.01).hit;
    assert_near(held.hit.amount, 20, 1e-4);
    assert_near(damage_taken(&s, knight), 0, 0);
    assert_int_equal(info(&s, knight).reeling, FOE_REELING_STEADY);

    assert_invalid(foe_hit_report(s.world, held.id, NAN));
    assert_ok(foe_hit_report(s.world, held.id, 400));
    assert_stale(foe_hit_report(s.world, held.id, 0));
    assert_near(info(&s, knight).health, 400, 0);
    assert_int_equal(info(&s, knight).phase, 1);
    assert_int_equal(info(&s, knight).reeling, FOE_REELING_FLINCHING);

    hurt(&s, knight, 0, 40);
    held = run_until(&s, FOE_EVENT_HIT, knight, 0.01).hit;
    run_for(&s, 5.1);
    assert_stale(foe_hit_report(s.world, held.id, 0));

    hurt(&s, knight, 0, 40);
    held = run_until(&s, FOE_EVENT_HIT, knight, 0.01).hit;
    assert_ok(foe_actor_set_vital(s.world, knight, foe_name_of("health"), 0));
    assert_ok(foe_actor_revive(s.world, knight, NULL));
    assert_stale(foe_hit_report(s.world, held.id, 0));
    assert_false(info(&s, knight).is_dead);
    close_scene(&s);
}

TEST(a_hit_on_health_that_the_game_keeps_has_already_met_the_guard)
{
    scene s = open_scene((scene_def){.yaml = KNIGHT("guard: {enabled: true}")});
    foe_actor knight = spawn_for_game(&s, "knight", 50, 50, FOE_GAME_KEEPS_HEALTH);
    assert_ok(foe_actor_set_guard(s.world, knight, true));
    hurt(&s, knight, spawn(&s, "dummy", 48, 50), 40);
    foe_hit held = run_until(&s, FOE_EVENT_HIT, knight, 0.01).hit.hit;
    assert_int_equal(held.flags, FOE_HIT_BLOCKED);
    assert_near(held.amount, 8, 1e-4);
    assert_near(vital_of(&s, knight, "guard").value, 260, 1e-3);
    close_scene(&s);
}

TEST(at_the_first_second_or_third_hit_in_a_row_an_agent_strikes_back_instead_of_flinching)
{
    int thresholds[4] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        scene s = open_scene((scene_def){
            .yaml = "types: {sentry: {combat: {cooldown: 99, attack_probability: 0, attack_range: 2}}}", .seed = seed});
        foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
        foe_actor cultist = spawn(&s, "sentry", 50, 50);
        run_until(&s, FOE_EVENT_ABILITY_END, cultist, 20);
        clear_log(&s);
        int hits = 0;
        while (hits < 4 && count_starts(&s, cultist, "cultist_slash") == 0) {
            hurt(&s, cultist, hero, 1);
            hits++;
            run_for(&s, 1);
        }
        assert_in_range(hits, 1, 3);
        assert_int_equal(count_events(&s, FOE_EVENT_REELING, cultist), hits - 1);
        thresholds[hits]++;
        close_scene(&s);
    }
    for (int i = 1; i <= 3; i++) assert_in_range(thresholds[i], 4, 17);
}

TEST(hits_over_three_seconds_apart_are_not_in_a_row_and_a_strike_back_needs_a_token)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {flinch: {threshold: 2}}}"});
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    assert_ok(foe_tokens_set_budget(s.world, hero, foe_name_of("melee"), 0));
    for (int i = 0; i < 4; i++) {
        hurt(&s, cultist, hero, 1);
        run_for(&s, i < 2 ? 3.1 : 2.9);
    }
    assert_int_equal(count_events(&s, FOE_EVENT_REELING, cultist), 3);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, cultist), 0);
    close_scene(&s);
}

/// How many hits, 2.5 s apart, it takes until one does not make it flinch.
static int length_of_row(scene* s, foe_actor agent)
{
    for (int hits = 1; hits < 9; hits++) {
        clear_log(s);
        hurt(s, agent, 0, 0.1F);
        run_for(s, 2.5);
        if (count_events(s, FOE_EVENT_REELING, agent) == 0) return hits;
    }
    return 0;
}

TEST(each_hit_restarts_the_window_and_each_row_has_a_new_count_and_threshold)
{
    scene s = open_scene((scene_def){.yaml = "types: {stoic: {extends: watcher, flinch: {threshold: 3}}}"});
    foe_actor stoic = spawn(&s, "stoic", 20, 20);
    for (int row = 0; row < 3; row++) assert_int_equal(length_of_row(&s, stoic), 3);

    foe_actor agent = spawn(&s, "watcher", 50, 50);
    int rows[9] = {0};
    for (int row = 0; row < 60; row++) rows[length_of_row(&s, agent)]++;
    for (int length = 1; length <= 3; length++) assert_in_range(rows[length], 10, 30);
    close_scene(&s);
}

TEST(one_who_cannot_move_strikes_back_only_with_range_and_a_token)
{
    enum { RANGE, TOKEN, NOTHING };
    for (int lacks = RANGE; lacks <= NOTHING; lacks++) {
        scene s = open_scene(
            (scene_def){.yaml = "types: {sentry: {flinch: {threshold: 1}, combat: {movement: stationary}}}"});
        foe_actor hero = spawn(&s, "dummy", lacks == RANGE ? 47.4F : 47.6F, 50);
        foe_actor cultist = spawn(&s, "sentry", 50, 50);
        assert_ok(foe_tokens_set_budget(s.world, hero, foe_name_of("melee"), lacks != TOKEN));
        hurt(&s, cultist, hero, 1);
        run_for(&s, 0.3);
        assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, cultist), lacks == NOTHING);
        close_scene(&s);
    }
}

TEST(at_no_poise_it_staggers_and_is_safe_until_a_second_after)
{
    scene s = open_scene((scene_def){.yaml = KNIGHT("flinch: {enabled: false}")});
    foe_actor knight = spawn(&s, "knight", 50, 50);
    assert_near(strike(&s, blow(knight, 0, 40)).poise, 40, 0);
    run_for(&s, 1.9);
    assert_near(vital_of(&s, knight, "poise").value, 20, 0);
    run_for(&s, 0.5);
    assert_near(vital_of(&s, knight, "poise").value, 33, 1.1);

    strike(&s, blow(knight, 0, 40));
    assert_named(info(&s, knight).state, "reaction.stagger");
    assert_near(vital_of(&s, knight, "poise").value, 60, 0);
    run_for(&s, 2.1);
    assert_int_equal(info(&s, knight).reeling, FOE_REELING_STEADY);
    assert_near(strike(&s, blow(knight, 0, 70)).poise, 0, 0);
    run_for(&s, 0.1);
    assert_near(strike(&s, blow(knight, 0, 70)).poise, 60, 0);
    close_scene(&s);
}

TEST(an_unflinching_attack_is_armoured_until_its_recovery)
{
    scene s = open_scene((scene_def){
        .yaml = "abilities: {slam: {windup: 1, recovery: 1, unflinching: true}}\n" KNIGHT("abilities: [slam]")});
    foe_actor knight = spawn(&s, "knight", 50, 50);
    use(&s, knight, "slam", 0);
    strike(&s, blow(knight, 0, 5));
    assert_named(info(&s, knight).ability, "slam");
    run_for(&s, 1);
    strike(&s, blow(knight, 0, 5));
    assert_named(info(&s, knight).state, "reaction.flinch");
    assert_int_equal(info(&s, knight).ability, 0);
    close_scene(&s);
}

TEST(a_weaker_reeling_never_replaces_a_stronger_and_an_animation_ends_all_but_a_stun)
{
    scene s = open_scene((scene_def){0});
    foe_actor post = spawn_for_game(&s, "post", 50, 50, FOE_GAME_ANIMATES);
    hurt(&s, post, 0, 1);
    uint32_t first = run_until(&s, FOE_EVENT_REELING, post, 0.01).reeling.serial;
    run_for(&s, 1);
    assert_int_equal(info(&s, post).reeling, FOE_REELING_FLINCHING);
    assert_ok(foe_actor_report_recovered(s.world, post, first));
    step(&s);
    assert_int_equal(info(&s, post).reeling, FOE_REELING_STEADY);

    assert_ok(foe_actor_stun(s.world, post, 1));
    hurt(&s, post, 0, 70);
    step(&s);
    assert_ok(foe_actor_report_recovered(s.world, post, last_event(&s, FOE_EVENT_REELING, post).reeling.serial));
    run_for(&s, 0.9);
    assert_named(info(&s, post).state, "reaction.stunned");
    run_for(&s, 0.1);
    assert_int_equal(info(&s, post).reeling, FOE_REELING_STEADY);

    hurt(&s, post, 0, 1);
    assert_ok(foe_actor_report_recovered(s.world, post, first));
    run_for(&s, 2.2);
    assert_int_equal(info(&s, post).reeling, FOE_REELING_FLINCHING);
    run_for(&s, 0.2);
    assert_int_equal(info(&s, post).reeling, FOE_REELING_STEADY);
    close_scene(&s);
}

static foe_hit strike_from(scene* s, foe_actor victim, double degrees, float amount)
{
    foe_damage_def def = blow(victim, 0, amount);
    def.direction = (foe_vec3){(float)cos(degrees * 0.01745329), 0, (float)sin(degrees * 0.01745329)};
    return strike(s, def);
}

TEST(a_guard_covers_the_front_slows_its_holder_and_is_charged_the_whole_blow)
{
    scene s = open_scene((scene_def){.yaml = KNIGHT("guard: {enabled: true}, flinch: {enabled: false}")});
    foe_actor knight = spawn(&s, "knight", 50, 50);
    assert_ok(foe_actor_set_guard(s.world, knight, true));
    foe_hit result = strike_from(&s, knight, 59, 50);
    assert_near(result.amount, 10, 1e-4);
    assert_near(result.guard, 50, 0);
    assert_near(strike_from(&s, knight, -61, 50).amount, 50, 0);
    assert_near(vital_of(&s, knight, "guard").value, 250, 1e-3);
    order_to(&s, knight, 10, 50, 0);
    run_for(&s, 1);
    assert_near(speed_of(&s, knight), 3.2, 0.01);

    assert_ok(foe_actor_set_vital_max(s.world, knight, foe_name_of("health"), 2000));
    assert_near(vital_of(&s, knight, "guard").max, 600, 1e-3);
    close_scene(&s);
}

TEST(any_damage_holds_off_a_guards_regeneration)
{
    scene s = open_scene((scene_def){.yaml = KNIGHT("guard: {enabled: true}, flinch: {enabled: false}")});
    foe_actor knight = spawn(&s, "knight", 50, 50);
    assert_ok(foe_actor_set_guard(s.world, knight, true));
    strike_from(&s, knight, 0, 200);
    for (int i = 0; i < 4; i++) {
        run_for(&s, 2.5);
        strike_from(&s, knight, 180, 1);
    }
    assert_near(vital_of(&s, knight, "guard").value, 100, 1e-3);
    run_for(&s, 4);
    assert_near(vital_of(&s, knight, "guard").value, 160, 2.1);
    close_scene(&s);
}

static double wait_to_raise(scene* s, foe_actor actor)
{
    double start = now(s);
    while (foe_actor_set_guard(s->world, actor, true) != FOE_OK && now(s) < start + 9) step(s);
    return now(s) - start;
}

TEST(a_break_staggers_and_every_way_of_dropping_a_guard_starts_its_wait)
{
    scene s = open_scene(
        (scene_def){.yaml = "abilities: {jab: {}}\n" KNIGHT("guard: {enabled: true}, abilities: [jab]"), .rate = 100});
    foe_actor knight = spawn(&s, "knight", 50, 50);
    assert_near(wait_to_raise(&s, knight), 0, 0);
    assert_ok(foe_actor_set_guard(s.world, knight, false));
    assert_near(wait_to_raise(&s, knight), 0.75, 0.011);
    use(&s, knight, "jab", 0);
    assert_near(wait_to_raise(&s, knight), 0.75, 0.011);
    assert_ok(foe_actor_stun(s.world, knight, 0.1F));
    assert_near(wait_to_raise(&s, knight), 0.75, 0.011);

    assert_true(strike_from(&s, knight, 0, 301).flags & FOE_HIT_BROKE_GUARD);
    assert_true(last_event(&s, FOE_EVENT_GUARD, knight).guard.is_broken);
    assert_named(info(&s, knight).state, "reaction.stagger");
    assert_near(vital_of(&s, knight, "guard").value, 150, 1e-3);
    assert_near(wait_to_raise(&s, knight), 4, 0.021);
    close_scene(&s);
}

TEST(an_ability_that_guards_keeps_to_the_guards_wait)
{
    scene s = open_scene((scene_def){.yaml = KNIGHT("guard: {enabled: true}, abilities: [block]")});
    foe_actor knight = spawn(&s, "knight", 50, 50);
    assert_ok(foe_actor_set_guard(s.world, knight, true));
    assert_ok(foe_actor_set_guard(s.world, knight, false));
    run_for(&s, 0.7);
    assert_refused(try_to_use(&s, knight, "block", 0));
    run_for(&s, 0.1);
    use(&s, knight, "block", 0);
    close_scene(&s);
}

TEST(an_agents_guard_stays_up_and_then_down_for_their_times)
{
    scene s = open_scene((scene_def){.yaml = "brains: {watch: {selector: [raise_guard, {wait: 0.1}]}}\n"
                                             "types: {watcher: {guard: {enabled: true, up_time: 1, down_time: 3}}}"});
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    double raised = run_until(&s, FOE_EVENT_GUARD, agent, 0.2).time;
    assert_near(run_until(&s, FOE_EVENT_GUARD, agent, 9).time - raised, 1, 0.1);
    assert_between(run_until(&s, FOE_EVENT_GUARD, agent, 9).time - raised, 4, 4.3);
    close_scene(&s);
}

TEST(a_hit_raises_an_agents_guard_by_chance_and_it_comes_down_by_itself)
{
    int raised = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        scene s = open_scene(
            (scene_def){.yaml = "types: {watcher: {guard: {enabled: true}, flinch: {threshold: 3}}}", .seed = seed});
        foe_actor agent = spawn(&s, "watcher", 50, 50);
        strike_from(&s, agent, 0, 1);
        raised += info(&s, agent).is_guarding;
        run_for(&s, 5.1);
        assert_false(info(&s, agent).is_guarding);
        close_scene(&s);
    }
    assert_in_range(raised, 20, 40);
}

static foe_held_hit hold_hit(scene* s, foe_actor victim)
{
    foe_damage_def def = blow(victim, 0, 10);
    assert_ok(foe_actor_damage(s->world, &def));
    return run_until(s, FOE_EVENT_HIT, victim, 0.001).hit.id;
}

TEST(a_report_that_was_overtaken_gives_no_health_back_and_one_from_before_a_reset_is_stale)
{
    scene s = open_scene((scene_def){0});
    foe_actor foe = spawn_for_game(&s, "sentry", 50, 50, FOE_GAME_KEEPS_HEALTH);
    foe_held_hit first = hold_hit(&s, foe);
    foe_held_hit second = hold_hit(&s, foe);
    foe_held_hit third = hold_hit(&s, foe);
    foe_held_hit fourth = hold_hit(&s, foe);
    assert_ok(foe_hit_report(s.world, second, 80));
    assert_ok(foe_hit_report(s.world, first, 90));
    assert_true(info(&s, foe).health == 80);
    assert_ok(foe_hit_report(s.world, third, 95)); // It has had a potion.
    assert_true(info(&s, foe).health == 95);

    assert_ok(foe_actor_reset(s.world, foe, NULL));
    assert_stale(foe_hit_report(s.world, fourth, 0));
    assert_true(info(&s, foe).health == 100);
    close_scene(&s);
}

TEST(a_shot_that_the_game_flies_cannot_be_parried_any_more_than_one_of_ours)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{active: 5, effects: [{parry: {}}]}")});
    foe_actor hero = spawn(&s, "hero", 50, 50);
    foe_actor foe = spawn(&s, "post", 30, 50);
    use(&s, hero, "act", 0);
    foe_damage_def def = blow(hero, foe, 10);
    def.ability = foe_name_of("cultist_shot");
    assert_false(strike(&s, def).flags & FOE_HIT_PARRIED);
    def.ability = foe_name_of("cultist_slash");
    assert_true(strike(&s, def).flags & FOE_HIT_PARRIED);
    close_scene(&s);
}

TEST(a_new_maximum_of_health_resizes_the_guard_and_leaves_poise_alone)
{
    scene s = open_scene((scene_def){0});
    foe_actor foe = spawn(&s, "shield_cultist", 50, 50);
    assert_ok(foe_actor_set_vital_max(s.world, foe, foe_name_of("poise"), 900));
    assert_ok(foe_actor_set_vital_max(s.world, foe, foe_name_of("health"), 400));
    set_number(&s, foe, "speed.run", 1);
    assert_true(vital_of(&s, foe, "guard").max == 100 && vital_of(&s, foe, "poise").max == 900);

    // Poise comes back by a share of its size, which is a half in each second.
    assert_ok(foe_actor_spend(s.world, foe, foe_name_of("poise"), 800));
    run_for(&s, 3);
    assert_between(vital_of(&s, foe, "poise").value, 530, 570);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_that_is_negative_or_not_a_number_is_refused),
        cmocka_unit_test(a_hit_meets_the_gate_invulnerability_parry_armour_and_guard_in_that_order),
        cmocka_unit_test(what_the_game_puts_on_a_blow_comes_back_in_its_result),
        cmocka_unit_test(death_comes_before_a_phase_a_phase_before_a_stagger_and_a_stagger_before_a_flinch),
        cmocka_unit_test(a_gated_hit_costs_no_poise_and_draws_no_reaction),
        cmocka_unit_test(a_player_blocks_and_dodges_through_the_same_path),
        cmocka_unit_test(a_vital_regenerates_after_its_delay_at_any_rate_and_is_spent_all_or_nothing),
        cmocka_unit_test(a_hit_on_health_that_the_game_keeps_waits_for_one_report),
        cmocka_unit_test(a_hit_on_health_that_the_game_keeps_has_already_met_the_guard),
        cmocka_unit_test(at_the_first_second_or_third_hit_in_a_row_an_agent_strikes_back_instead_of_flinching),
        cmocka_unit_test(hits_over_three_seconds_apart_are_not_in_a_row_and_a_strike_back_needs_a_token),
        cmocka_unit_test(each_hit_restarts_the_window_and_each_row_has_a_new_count_and_threshold),
        cmocka_unit_test(one_who_cannot_move_strikes_back_only_with_range_and_a_token),
        cmocka_unit_test(at_no_poise_it_staggers_and_is_safe_until_a_second_after),
        cmocka_unit_test(an_unflinching_attack_is_armoured_until_its_recovery),
        cmocka_unit_test(a_weaker_reeling_never_replaces_a_stronger_and_an_animation_ends_all_but_a_stun),
        cmocka_unit_test(a_guard_covers_the_front_slows_its_holder_and_is_charged_the_whole_blow),
        cmocka_unit_test(any_damage_holds_off_a_guards_regeneration),
        cmocka_unit_test(a_break_staggers_and_every_way_of_dropping_a_guard_starts_its_wait),
        cmocka_unit_test(an_ability_that_guards_keeps_to_the_guards_wait),
        cmocka_unit_test(an_agents_guard_stays_up_and_then_down_for_their_times),
        cmocka_unit_test(a_hit_raises_an_agents_guard_by_chance_and_it_comes_down_by_itself),
        cmocka_unit_test(a_report_that_was_overtaken_gives_no_health_back_and_one_from_before_a_reset_is_stale),
        cmocka_unit_test(a_shot_that_the_game_flies_cannot_be_parried_any_more_than_one_of_ours),
        cmocka_unit_test(a_new_maximum_of_health_resizes_the_guard_and_leaves_poise_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
