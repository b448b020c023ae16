// What a game can ask of the ledger, and change in it.
#include "world/fighting.h"

static foe_lease claim(scene* s, foe_actor holder, foe_actor target, const char* name)
{
    run_for(s, 0.4); // For the gap between starts.
    return claim_tokens(s->world, holder, target, &(foe_token_cost){foe_name_of(name), 1}, 1);
}

TEST(lowering_a_budget_revokes_nothing_and_clearing_it_restores_the_default)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor posts[] = {spawn(&s, "post", 10, 10), spawn(&s, "post", 12, 10), spawn(&s, "post", 14, 10)};
    foe_lease leases[] = {claim(&s, posts[0], hero, "melee"), claim(&s, posts[1], hero, "melee")};
    assert_ok(foe_tokens_set_budget(s.world, hero, foe_name_of("melee"), 1));
    assert_int_equal(pool(&s, hero, "melee").held, 2);
    assert_int_equal(pool(&s, hero, "melee").free, 0);
    assert_true(release_tokens(s.world, leases[0]));
    assert_int_equal(claim(&s, posts[2], hero, "melee"), 0);

    assert_ok(foe_world_set_difficulty(s.world, foe_name_of("hard")));
    reload(&s, "tokens: {pools: {melee: {budget: 5}}}");
    assert_int_equal(pool(&s, hero, "melee").budget, 1);
    assert_ok(foe_tokens_clear_budget(s.world, hero, foe_name_of("melee")));
    assert_int_equal(pool(&s, hero, "melee").budget, 7);
    assert_int_equal(foe_lease_target(s.world, leases[1]), hero);
    assert_invalid(foe_tokens_set_budget(s.world, hero, foe_name_of("melee"), -1));
    close_scene(&s);
}

TEST(any_actor_can_be_given_a_pool_of_any_name)
{
    scene s = open_scene((scene_def){0});
    foe_actor cart = spawn(&s, "post", 50, 50);
    foe_actor posts[] = {spawn(&s, "post", 10, 10), spawn(&s, "post", 12, 10)};
    assert_false(foe_tokens_handed_out_by(s.world, cart));
    assert_ok(foe_tokens_set_budget(s.world, cart, foe_name_of("grab"), 1));
    assert_true(foe_tokens_handed_out_by(s.world, cart));
    assert_int_not_equal(claim(&s, posts[0], cart, "grab"), 0);
    assert_int_equal(claim(&s, posts[1], cart, "grab"), 0);

    foe_actor holder = 0;
    assert_int_equal(foe_tokens_holders(s.world, cart, foe_name_of("grab"), &holder, 1), 1);
    assert_int_equal(holder, posts[0]);
    assert_true(foe_tokens_held_by(s.world, posts[0], cart) && foe_tokens_held_by(s.world, posts[0], 0));
    assert_false(foe_tokens_held_by(s.world, posts[1], 0) || foe_tokens_held_by(s.world, posts[0], posts[1]));

    static const char* const more[] = {"b", "c", "d", "e"};
    for (int i = 0; i < 4; i++)
        assert_int_equal(foe_tokens_set_budget(s.world, cart, foe_name_of(more[i]), 1), i < 3 ? FOE_OK : FOE_FULL);
    close_scene(&s);
}

TEST(clearing_a_target_ends_its_leases_and_lets_running_attacks_finish)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 48.5F, 50);
    foe_lease lease = claim(&s, spawn(&s, "post", 10, 10), hero, "ranged");
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    run_until(&s, FOE_EVENT_ABILITY_START, cultist, 3);
    assert_ok(foe_tokens_clear_target(s.world, hero));
    assert_false(release_tokens(s.world, lease));
    assert_false(foe_tokens_held_by(s.world, cultist, 0));
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_END, cultist, 2).ability_end.reason, FOE_ABILITY_COMPLETED);
    assert_int_equal(pool(&s, hero, "melee").free, 3);
    close_scene(&s);
}

TEST(each_change_in_the_free_count_is_an_event_and_a_resting_token_says_when_it_returns)
{
    scene s = open_scene((scene_def){.yaml = "tokens: {pools: {melee: {rest: 1}}}"});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_lease lease = claim(&s, spawn(&s, "post", 10, 10), hero, "melee");
    clear_log(&s);
    foe_tokens_event change = run_until(&s, FOE_EVENT_TOKENS, hero, 0.01).tokens;
    assert_named(change.pool, "melee");
    assert_int_equal(change.free, 2);
    assert_true(release_tokens(s.world, lease));
    run_for(&s, 0.4);
    assert_near(pool(&s, hero, "melee").next_reissue, 0.6, 1e-3);
    assert_int_equal(run_until(&s, FOE_EVENT_TOKENS, hero, 0.7).tokens.free, 3);
    run_for(&s, 2);
    assert_int_equal(count_events(&s, FOE_EVENT_TOKENS, 0), 2);
    close_scene(&s);
}

TEST(the_higher_tiers_ignore_the_budget)
{
    static const char* const tiers[] = {"normal", "elite", "champion", "boss"};
    for (int i = 0; i < 4; i++) {
        scene s = open_scene((scene_def){0});
        foe_actor hero = spawn(&s, "dummy", 50, 51.5F);
        assert_ok(foe_tokens_set_budget(s.world, hero, foe_name_of("melee"), 0));
        foe_actor_def def;
        foe_actor_def_init(&def, sizeof def);
        def.type = foe_name_of("sentry");
        def.position = (foe_vec3){50, 0, 50};
        def.tier = foe_name_of(tiers[i]);
        foe_actor foe = 0;
        assert_ok(foe_actor_spawn(s.world, &def, &foe));
        run_for(&s, 3);
        assert_int_equal(damage_taken(&s, hero) > 0, i > 0);

        foe_token_cost cost = {foe_name_of("melee"), 1};
        assert_int_equal(foe_tokens_available(s.world, foe, hero, &cost, 1), i > 0);
        assert_int_equal(claim_tokens(s.world, foe, hero, &cost, 1) != 0, i > 0);
        close_scene(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lowering_a_budget_revokes_nothing_and_clearing_it_restores_the_default),
        cmocka_unit_test(any_actor_can_be_given_a_pool_of_any_name),
        cmocka_unit_test(clearing_a_target_ends_its_leases_and_lets_running_attacks_finish),
        cmocka_unit_test(each_change_in_the_free_count_is_an_event_and_a_resting_token_says_when_it_returns),
        cmocka_unit_test(the_higher_tiers_ignore_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
