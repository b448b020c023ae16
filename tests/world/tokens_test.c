#include "world/scene.h"

#define NO_GAP "tokens: {start_gap: 0}\n"

static foe_lease claim(scene* s, foe_actor holder, foe_actor target, const char* name, int count)
{
    return claim_tokens(s->world, holder, target, &(foe_token_cost){foe_name_of(name), count}, 1);
}

static bool advice(const scene* s, foe_actor holder, foe_actor target, const char* name, int count)
{
    return foe_tokens_available(s->world, holder, target, &(foe_token_cost){foe_name_of(name), count}, 1);
}

static foe_actor post(scene* s)
{
    return spawn(s, "post", 10, 10);
}

TEST(a_player_hands_out_three_melee_and_two_ranged_and_the_rest_is_unlimited)
{
    scene s = open_scene((scene_def){.yaml = NO_GAP});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor bystander = post(&s);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(claim(&s, post(&s), hero, "melee", 1) != 0, i < 3);
        assert_int_equal(claim(&s, post(&s), hero, "ranged", 1) != 0, i < 2);
        assert_true(claim(&s, post(&s), hero, "grab", 1));
        assert_true(claim(&s, post(&s), bystander, "melee", 1));
    }
    close_scene(&s);
}

TEST(three_pass_the_advice_on_a_budget_of_two_and_two_claims_succeed)
{
    scene s = open_scene((scene_def){.yaml = NO_GAP});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor holders[] = {post(&s), post(&s), post(&s)};
    for (int i = 0; i < 3; i++) assert_true(advice(&s, holders[i], hero, "ranged", 1));
    for (int i = 0; i < 3; i++) assert_int_equal(claim(&s, holders[i], hero, "ranged", 1) != 0, i < 2);
    assert_false(advice(&s, holders[2], hero, "ranged", 1));

    assert_true(advice(&s, holders[0], hero, "ranged", 1));
    assert_true(claim(&s, holders[0], hero, "ranged", 1));
    assert_int_equal(pool(&s, hero, "ranged").held, 2);
    close_scene(&s);
}

TEST(a_claim_takes_all_or_nothing_and_the_larger_of_two_costs_for_one_pool)
{
    scene s = open_scene((scene_def){.yaml = NO_GAP});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_name melee = foe_name_of("melee");
    assert_false(claim_tokens(s.world, post(&s), hero, (foe_token_cost[]){{melee, 1}, {foe_name_of("ranged"), 3}}, 2));
    assert_int_equal(pool(&s, hero, "melee").free, 3);
    assert_true(claim_tokens(s.world, post(&s), hero, (foe_token_cost[]){{melee, 2}, {melee, 1}}, 2));
    assert_int_equal(pool(&s, hero, "melee").held, 2);
    close_scene(&s);
}

TEST(starts_on_one_target_keep_a_gap_across_pools)
{
    scene s = open_scene((scene_def){.rate = 100});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor second = post(&s);
    assert_true(claim(&s, post(&s), hero, "melee", 1));
    assert_true(claim(&s, post(&s), spawn(&s, "dummy", 60, 50), "melee", 1));
    run_for(&s, 0.34);
    assert_false(advice(&s, second, hero, "ranged", 1));
    assert_false(claim(&s, second, hero, "ranged", 1));
    step(&s);
    assert_true(claim(&s, second, hero, "ranged", 1));
    close_scene(&s);
}

TEST(a_returned_token_rests_if_its_pool_says_so)
{
    scene s = open_scene((scene_def){.yaml = "tokens: {start_gap: 0, pools: {melee: {budget: 1, rest: 1}}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor holder = post(&s);
    assert_true(release_tokens(s.world, claim(&s, holder, hero, "melee", 1)));
    run_for(&s, 0.9);
    assert_int_equal(pool(&s, hero, "melee").resting, 1);
    assert_false(advice(&s, holder, hero, "melee", 1));
    run_for(&s, 0.1);
    assert_true(advice(&s, holder, hero, "melee", 1));
    close_scene(&s);
}

TEST(a_lease_names_its_target_and_ends_only_once)
{
    scene s = open_scene((scene_def){.yaml = NO_GAP});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor holder = post(&s);
    foe_lease lease = claim(&s, holder, hero, "melee", 1);
    assert_int_equal(foe_lease_target(s.world, lease), hero);
    assert_true(release_tokens(s.world, lease));

    foe_lease later = claim(&s, holder, hero, "melee", 1);
    assert_false(release_tokens(s.world, lease));
    assert_false(release_tokens(s.world, holder));
    assert_int_equal(pool(&s, hero, "melee").held, 1);

    assert_ok(foe_actor_despawn(s.world, hero));
    foe_actor newcomer = spawn(&s, "dummy", 50, 50);
    assert_false(release_tokens(s.world, later));
    step(&s);
    assert_int_equal(pool(&s, newcomer, "melee").free, 3);

    claim(&s, holder, newcomer, "melee", 1);
    claim(&s, holder, newcomer, "ranged", 1);
    assert_int_equal(release_all_tokens(s.world, holder), 2);
    assert_int_equal(release_all_tokens(s.world, holder), 0);
    close_scene(&s);
}

TEST(releasing_a_lease_again_while_its_token_rests_does_nothing)
{
    scene s = open_scene((scene_def){.yaml = "tokens: {pools: {melee: {rest: 1}}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_lease lease = claim(&s, post(&s), hero, "melee", 1);
    assert_ok(foe_tokens_release(s.world, lease));
    assert_int_equal(foe_tokens_release(s.world, lease), FOE_STALE_ID);
    assert_int_equal(pool(&s, hero, "melee").resting, 1);
    close_scene(&s);
}

TEST(a_player_who_is_despawned_makes_room_for_another)
{
    scene s = open_scene((scene_def){0});
    for (int i = 0; i <= s.def.max_token_targets; i++) {
        foe_actor hero = spawn(&s, "dummy", 50, 50);
        assert_int_equal(pool(&s, hero, "melee").free, 3);
        assert_ok(foe_actor_despawn(s.world, hero));
        step(&s);
    }
    close_scene(&s);
}

TEST(a_lease_expires_unless_its_ability_still_runs)
{
    scene s = open_scene((scene_def){.yaml = NO_GAP "abilities: {ritual: {tokens: {ranged: 1}, windup: 20}}\n"
                                                    "types: {priest: {extends: post, abilities: [ritual]}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    claim(&s, post(&s), hero, "melee", 1);
    assert_ok(foe_ability_start(s.world, spawn(&s, "priest", 20, 20), foe_name_of("ritual"), hero, NULL));
    run_for(&s, 9.9);
    assert_int_equal(pool(&s, hero, "melee").held, 1);
    run_for(&s, 0.2);
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    run_for(&s, 9);
    assert_int_equal(pool(&s, hero, "ranged").held, 1);
    run_for(&s, 1);
    assert_int_equal(pool(&s, hero, "ranged").held, 0);
    close_scene(&s);
}

TEST(every_way_out_of_a_windup_returns_the_token)
{
    for (int way = 0; way < 4; way++) {
        scene s = open_scene((scene_def){0});
        foe_actor hero = spawn(&s, "dummy", 48, 50);
        foe_actor cultist = spawn(&s, "sentry", 50, 50);
        foe_ability_run run = run_until(&s, FOE_EVENT_ABILITY_START, cultist, 3).ability_start.run;
        assert_int_equal(pool(&s, hero, "melee").held, 1);
        if (way == 0) assert_ok(foe_actor_stun(s.world, cultist, 2));
        if (way == 1) assert_ok(foe_actor_kill(s.world, cultist));
        if (way == 2) assert_ok(foe_actor_despawn(s.world, cultist));
        if (way == 3) assert_ok(foe_ability_cancel(s.world, run));
        assert_int_equal(pool(&s, hero, "melee").held, 0);
        assert_int_equal(foe_ability_cancel(s.world, run), FOE_STALE_ID);

        run_for(&s, 0.9);
        assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_END, cultist), 1);
        assert_int_equal(last_event(&s, FOE_EVENT_ABILITY_END, cultist).ability_end.reason,
                         way == 3 ? FOE_ABILITY_CANCELLED : FOE_ABILITY_INTERRUPTED);
        assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, hero), 0);
        close_scene(&s);
    }
}

TEST(a_heavy_attacker_pays_its_weight_and_one_who_ignores_the_budget_pays_nothing)
{
    scene s = open_scene((scene_def){
        .yaml = "types: {heavy: {extends: sentry, combat: {attack_weight: 2}},\n"
                "        elite: {extends: post, abilities: [cultist_slash], combat: {ignores_budget: true}}}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_event heavy = run_until(&s, FOE_EVENT_ABILITY_START, spawn(&s, "heavy", 50, 50), 3);
    assert_int_equal(heavy.ability_start.token_count, 1);
    assert_int_equal(heavy.ability_start.tokens[0].count, 2);

    for (int i = 0; i < 3; i++)
        assert_ok(foe_ability_start(s.world, spawn(&s, "elite", 20, 20), foe_name_of("attack"), hero, NULL));
    step(&s);
    assert_int_equal(last_event(&s, FOE_EVENT_ABILITY_START, 0).ability_start.token_count, 0);
    assert_int_equal(pool(&s, hero, "melee").held, 2);
    close_scene(&s);
}

TEST(a_denied_agent_drifts_round_the_ring_and_is_called_when_a_token_is_free)
{
    scene s = open_scene(
        (scene_def){.yaml = "tokens: {lease_time: 100}\ntypes: {sentry: {combat: {attack_probability: 0}}}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor hog = post(&s);
    foe_lease lease = claim(&s, hog, hero, "melee", 3);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 10);
    for (int i = 0; i < 150; i++) {
        step(&s);
        foe_pose at = pose(&s, cultist);
        assert_true(info(&s, cultist).is_waiting_for_token);
        assert_between(distance_between(&s, cultist, hero), 4.3, 5.3);
        assert_between(at.facing.x * (48 - at.position.x) + at.facing.z * (50 - at.position.z), 4.2, 5.3);
        assert_between(speed_of(&s, cultist), 1.4, 1.6);
    }

    release_tokens(s.world, lease);
    assert_false(advice(&s, hog, hero, "melee", 3));
    assert_true(advice(&s, hog, hero, "melee", 2));
    run_until(&s, FOE_EVENT_ABILITY_START, cultist, 0.9);
    assert_between(distance_between(&s, cultist, hero), 1.9, 2.5);
    close_scene(&s);
}

static void set_melee_budget(scene* s, foe_actor target, int budget)
{
    assert_ok(foe_tokens_set_budget(s->world, target, foe_name_of("melee"), budget));
}

TEST(a_waiter_is_woken_for_its_token_between_two_thinks)
{
    scene s = open_scene((scene_def){"types: {sentry: {combat: {movement: stationary}}}", .rate = 100});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    for (int i = 0; i < 3; i++) {
        set_melee_budget(&s, hero, 0);
        run_for(&s, 5.03);
        set_melee_budget(&s, hero, 1);
        run_until(&s, FOE_EVENT_ABILITY_START, cultist, 0.005);
    }
    close_scene(&s);
}

TEST(a_waiter_who_is_called_runs_in_from_beyond_its_approach_range)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {combat: {strafe_radius: 7.5}}}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    set_melee_budget(&s, hero, 0);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 15);
    assert_between(distance_between(&s, cultist, hero), 6.5, 8);
    set_melee_budget(&s, hero, 1);
    run_until(&s, FOE_EVENT_ABILITY_START, cultist, 1.6);
    close_scene(&s);
}

TEST(a_waiter_leaves_the_line_once_it_is_no_longer_engaged)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {combat: {movement: stationary}}}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    set_melee_budget(&s, hero, 0);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 1);
    for (int is_far = 0; is_far < 2; is_far++) {
        teleport(&s, hero, is_far ? 32 : 43, 50);
        run_for(&s, 1);
        assert_int_equal(info(&s, cultist).target, hero);
        assert_int_equal(pool(&s, hero, "melee").waiting, !is_far);
    }
    close_scene(&s);
}

TEST(a_denial_at_the_claim_joins_the_line_and_starts_no_cooldown)
{
    scene s =
        open_scene((scene_def){.yaml = "brains: {watch: {selector: [{if: has_target, attack: {}}, {wait: 0.1}]}}\n"
                                       "abilities: {cultist_slash: {cooldown: 60}}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    set_melee_budget(&s, hero, 0);
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    run_for(&s, 1);
    assert_int_equal(info(&s, agent).attack_verdict, FOE_ATTACK_NO_TOKEN);
    assert_int_equal(pool(&s, hero, "melee").waiting, 1);
    set_melee_budget(&s, hero, 1);
    run_until(&s, FOE_EVENT_ABILITY_START, agent, 0.2);
    close_scene(&s);
}

TEST(tokens_kept_for_a_waiter_who_does_not_come_are_freed)
{
    scene s = open_scene((scene_def){.yaml = "tokens: {lease_time: 100}"});
    foe_actor hero = spawn(&s, "dummy", 48, 50);
    foe_actor hog = post(&s);
    foe_lease lease = claim(&s, hog, hero, "melee", 3);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_for(&s, 2);
    assert_ok(foe_actor_set_time_scale(s.world, cultist, 0));
    release_tokens(s.world, lease);
    run_for(&s, 1.9);
    assert_false(advice(&s, hog, hero, "melee", 3));
    run_for(&s, 0.2);
    assert_true(advice(&s, hog, hero, "melee", 3));
    close_scene(&s);
}

TEST(nobody_in_a_big_pack_starves_heavy_attackers_included)
{
    scene s = open_scene((scene_def){.yaml = "types: {heavy: {extends: melee_cultist, combat: {attack_weight: 2}}}"});
    spawn(&s, "dummy", 44, 50);
    foe_actor pack[12];
    for (int i = 0; i < 12; i++) pack[i] = spawn(&s, i % 4 == 0 ? "heavy" : "melee_cultist", 50, 44 + (float)i);
    run_for(&s, 300);

    int total = count_events(&s, FOE_EVENT_ABILITY_START, 0);
    assert_between(total, 300, 750);
    for (int i = 0; i < 12; i++)
        assert_between(count_events(&s, FOE_EVENT_ABILITY_START, pack[i]), 0.8 * total / 12, 1.2 * total / 12);
    close_scene(&s);
}

TEST(those_who_claim_through_the_api_take_turns_too)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor holders[6];
    foe_lease leases[6] = {0};
    double since[6] = {0};
    int claims[6] = {0};
    for (int i = 0; i < 6; i++) holders[i] = post(&s);
    for (; now(&s) < 120; step(&s)) {
        for (int i = 0; i < 6; i++) {
            if (leases[i] && now(&s) > since[i] + 1.2 && release_tokens(s.world, leases[i])) leases[i] = 0;
            if (leases[i]) continue;
            leases[i] = claim(&s, holders[i], hero, "melee", i == 5 ? 2 : 1);
            claims[i] += leases[i] != 0;
            since[i] = now(&s);
        }
    }
    for (int i = 0; i < 6; i++) assert_in_range(claims[i], 25, 45);
    close_scene(&s);
}

TEST(an_ability_that_starts_on_a_held_lease_keeps_the_gap_and_keeps_the_lease)
{
    scene s = open_scene((scene_def){.yaml = "types: {post: {abilities: [cultist_slash]}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor first = post(&s);
    foe_actor second = post(&s);
    foe_lease lease = claim(&s, first, hero, "melee", 1);
    run_for(&s, 9);
    assert_int_equal(claim(&s, first, hero, "melee", 1), lease);
    claim(&s, second, hero, "melee", 1);
    run_for(&s, 2);

    assert_ok(foe_ability_start(s.world, first, foe_name_of("attack"), hero, NULL));
    assert_int_equal(foe_ability_start(s.world, second, foe_name_of("attack"), hero, NULL), FOE_REFUSED);
    assert_false(release_tokens(s.world, lease));
    assert_int_equal(release_all_tokens(s.world, first), 0);
    assert_int_equal(pool(&s, hero, "melee").held, 2);
    run_until(&s, FOE_EVENT_ABILITY_END, first, 2);
    assert_int_equal(foe_lease_target(s.world, lease), 0);
    close_scene(&s);
}

TEST(a_waiter_who_changes_what_it_wants_keeps_its_place)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor first = post(&s);
    foe_actor second = post(&s);
    foe_lease all = claim(&s, post(&s), hero, "melee", 3);
    assert_false(claim(&s, first, hero, "melee", 1));
    assert_false(claim(&s, second, hero, "melee", 2));
    assert_false(claim(&s, first, hero, "melee", 2));
    run_for(&s, 1);
    assert_true(release_tokens(s.world, all));
    assert_false(claim(&s, second, hero, "melee", 2));
    assert_true(claim(&s, first, hero, "melee", 2));
    close_scene(&s);
}

TEST(abilities_that_share_a_lease_keep_the_gap_and_hold_it_until_the_last_ends)
{
    scene s =
        open_scene((scene_def){.yaml = "abilities: {orb: {kind: fire_and_forget, active: 2, tokens: {ranged: 1}}}\n"
                                       "types: {post: {abilities: [orb]}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor mage = post(&s);
    assert_ok(foe_ability_start(s.world, mage, foe_name_of("orb"), hero, NULL));
    assert_int_equal(foe_ability_start(s.world, mage, foe_name_of("orb"), hero, NULL), FOE_REFUSED);
    run_for(&s, 1);
    assert_ok(foe_ability_start(s.world, mage, foe_name_of("orb"), hero, NULL));
    run_for(&s, 1.5);
    assert_int_equal(foe_actor_runs(s.world, mage, NULL, 0), 1);
    assert_int_equal(pool(&s, hero, "ranged").held, 1);
    run_for(&s, 1);
    assert_int_equal(pool(&s, hero, "ranged").held, 0);
    close_scene(&s);
}

TEST(an_attack_that_keeps_its_turn_returns_its_token_but_is_first_for_it_eight_blows_at_most)
{
    scene s =
        open_scene((scene_def){.yaml = "tokens: {pools: {melee: {budget: 1}}}\n"
                                       "abilities: {jab: {extends: cultist_slash, pause: 0.3, keeps_turn: true}}\n"
                                       "types: {boxer: {extends: sentry, abilities: [jab]}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor boxer = spawn(&s, "boxer", 51.5F, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, boxer, 3);
    foe_actor rival = spawn(&s, "sentry", 53, 52);
    run_until(&s, FOE_EVENT_ABILITY_END, boxer, 3);
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    run_until(&s, FOE_EVENT_ABILITY_START, rival, 20);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, boxer), 8);

    // One that is cut short keeps nothing.
    foe_event next = run_until(&s, FOE_EVENT_ABILITY_START, boxer, 10);
    run_for(&s, 0.2);
    assert_ok(foe_ability_cancel(s.world, next.ability_start.run));
    foe_token_cost cost = {foe_name_of("melee"), 1};
    run_for(&s, 0.2);
    assert_true(foe_tokens_available(s.world, rival, hero, &cost, 1));
    close_scene(&s);
}

TEST(a_denial_costs_a_short_retry_and_no_pause_and_a_bowman_keeps_moving_and_aiming)
{
    scene s = open_scene((scene_def){.yaml = "types: {ranged_cultist: {combat: {attack_probability: 1}}}"});
    foe_actor hero = spawn(&s, "dummy", 40, 50);
    assert_ok(foe_tokens_set_budget(s.world, hero, foe_name_of("ranged"), 0));
    foe_actor bowman = spawn(&s, "ranged_cultist", 52, 50);
    run_for(&s, 2);
    int steps_moving = 0;
    for (int i = 0; i < 150; i++, step(&s)) {
        assert_int_equal(info(&s, bowman).attack_verdict, FOE_ATTACK_NO_TOKEN);
        assert_int_equal(intent(&s, bowman).facing_mode, FOE_FACE_TARGET);
        steps_moving += speed_of(&s, bowman) > 1;
    }
    assert_in_range(steps_moving, 120, 150);
    close_scene(&s);

    // One who finds only the gap in its way is not called again, so it waits out its retry.
    double soonest = 9;
    double latest = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        s = open_scene((scene_def){
            .yaml = "tokens: {start_gap: 0.15}\ntypes: {sentry: {combat: {attack_probability: 1}}}", .seed = seed});
        hero = spawn(&s, "dummy", 48, 50);
        assert_true(claim(&s, post(&s), hero, "melee", 1));
        double start = run_until(&s, FOE_EVENT_ABILITY_START, spawn(&s, "sentry", 50, 50), 2).time;
        soonest = fmin(soonest, start);
        latest = fmax(latest, start);
        close_scene(&s);
    }
    assert_between(soonest, 0.3, 0.55);
    assert_between(latest, 0.6, 0.85);
}

TEST(death_and_a_reset_end_a_lease_that_no_ability_uses)
{
    scene s = open_scene((scene_def){.yaml = NO_GAP});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor holders[] = {post(&s), post(&s)};
    for (int i = 0; i < 2; i++) assert_true(claim(&s, holders[i], hero, "melee", 1));
    assert_ok(foe_actor_kill(s.world, holders[0]));
    assert_int_equal(pool(&s, hero, "melee").held, 1);
    assert_ok(foe_actor_reset(s.world, holders[1], NULL));
    assert_int_equal(pool(&s, hero, "melee").held, 0);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_hands_out_three_melee_and_two_ranged_and_the_rest_is_unlimited),
        cmocka_unit_test(three_pass_the_advice_on_a_budget_of_two_and_two_claims_succeed),
        cmocka_unit_test(a_claim_takes_all_or_nothing_and_the_larger_of_two_costs_for_one_pool),
        cmocka_unit_test(starts_on_one_target_keep_a_gap_across_pools),
        cmocka_unit_test(a_returned_token_rests_if_its_pool_says_so),
        cmocka_unit_test(a_lease_names_its_target_and_ends_only_once),
        cmocka_unit_test(releasing_a_lease_again_while_its_token_rests_does_nothing),
        cmocka_unit_test(a_player_who_is_despawned_makes_room_for_another),
        cmocka_unit_test(a_lease_expires_unless_its_ability_still_runs),
        cmocka_unit_test(every_way_out_of_a_windup_returns_the_token),
        cmocka_unit_test(a_heavy_attacker_pays_its_weight_and_one_who_ignores_the_budget_pays_nothing),
        cmocka_unit_test(a_denied_agent_drifts_round_the_ring_and_is_called_when_a_token_is_free),
        cmocka_unit_test(a_waiter_is_woken_for_its_token_between_two_thinks),
        cmocka_unit_test(a_waiter_who_is_called_runs_in_from_beyond_its_approach_range),
        cmocka_unit_test(a_waiter_leaves_the_line_once_it_is_no_longer_engaged),
        cmocka_unit_test(a_denial_at_the_claim_joins_the_line_and_starts_no_cooldown),
        cmocka_unit_test(tokens_kept_for_a_waiter_who_does_not_come_are_freed),
        cmocka_unit_test(nobody_in_a_big_pack_starves_heavy_attackers_included),
        cmocka_unit_test(those_who_claim_through_the_api_take_turns_too),
        cmocka_unit_test(an_ability_that_starts_on_a_held_lease_keeps_the_gap_and_keeps_the_lease),
        cmocka_unit_test(a_waiter_who_changes_what_it_wants_keeps_its_place),
        cmocka_unit_test(abilities_that_share_a_lease_keep_the_gap_and_hold_it_until_the_last_ends),
        cmocka_unit_test(an_attack_that_keeps_its_turn_returns_its_token_but_is_first_for_it_eight_blows_at_most),
        cmocka_unit_test(a_denial_costs_a_short_retry_and_no_pause_and_a_bowman_keeps_moving_and_aiming),
        cmocka_unit_test(death_and_a_reset_end_a_lease_that_no_ability_uses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
