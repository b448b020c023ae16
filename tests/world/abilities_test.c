#include "world/fighting.h"

TEST(a_timeline_winds_up_strikes_and_recovers)
{
    scene s = open_scene((scene_def){.rate = 100});
    foe_actor hero = spawn(&s, "player", 50, 50);
    foe_actor victim = spawn(&s, "post", 48.5F, 50);
    use(&s, hero, "attack.melee", victim);
    assert_int_equal(foe_ability_start(s.world, hero, foe_name_of("bow"), 0, NULL), FOE_REFUSED);

    foe_event hit = run_until(&s, FOE_EVENT_DAMAGE, victim, 1);
    assert_between(hit.time, 0.2, 0.35);
    assert_int_equal(hit.damage.source, hero);
    assert_named(hit.damage.ability, "sword");
    assert_near(hit.damage.direction.x, -1, 1e-4);
    foe_event end = run_until(&s, FOE_EVENT_ABILITY_END, hero, 1);
    assert_near(end.time, 0.6, 1e-6);
    assert_int_equal(end.ability_end.reason, FOE_ABILITY_COMPLETED);
    assert_near(info(&s, victim).health, 75, 0);
    close_scene(&s);
}

TEST(a_cooldown_runs_from_the_start)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {sword: {cooldown: 2}, bow: {cooldown: 5}}"});
    foe_actor hero = spawn(&s, "player", 50, 50);
    use(&s, hero, "sword", 0);
    run_for(&s, 1);
    use(&s, hero, "attack", 0);
    assert_named(info(&s, hero).ability, "bow");
    run_for(&s, 0.9);
    assert_int_equal(foe_ability_start(s.world, hero, foe_name_of("sword"), 0, NULL), FOE_REFUSED);
    assert_non_null(strstr(foe_world_error(s.world), "cooling down"));
    run_for(&s, 0.1);
    use(&s, hero, "sword", 0);
    close_scene(&s);
}

TEST(the_pause_between_attacks_runs_from_the_end)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {combat: {attack_probability: 1}}}"});
    spawn(&s, "dummy", 48, 50);
    foe_actor cultist = spawn(&s, "sentry", 50, 50);
    double shortest = 10;
    double longest = 0;
    for (int i = 0; i < 40; i++) {
        double ended = run_until(&s, FOE_EVENT_ABILITY_END, cultist, 5).time;
        double pause = run_until(&s, FOE_EVENT_ABILITY_START, cultist, 5).time - ended;
        shortest = fmin(shortest, pause);
        longest = fmax(longest, pause);
    }
    assert_between(shortest, 1, 1.3);
    assert_between(longest, 2.2, 2.9);
    close_scene(&s);
}

TEST(a_target_that_crosses_the_arc_is_hit_once_at_any_rate)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){.rate = rates[i]});
        foe_actor hero = spawn(&s, "player", 50, 50);
        foe_actor runner = spawn(&s, "post", 48.4F, 47.5F);
        assert_ok(foe_actor_move_to(s.world, runner, (foe_vec3){48.4F, 0, 60}, 9));
        use(&s, hero, "sword", 0);
        run_for(&s, 1);
        assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, runner), 1);
        close_scene(&s);
    }
}

TEST(a_sweep_hits_only_what_is_in_its_arc_and_reach_and_not_behind_a_wall)
{
    scene s = open_scene((scene_def){BOXES({{48.9F, 0, 50.6F}, {49, 3, 52}})});
    foe_actor hero = spawn(&s, "player", 50, 50);
    foe_actor at_the_tip = spawn(&s, "post", 47.5F, 49.8F);
    spawn(&s, "post", 47.6F, 48.5F);
    spawn(&s, "post", 51.2F, 50);
    spawn(&s, "post", 48.4F, 51.4F);
    use(&s, hero, "sword", 0);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, at_the_tip), 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 1);
    close_scene(&s);
}

TEST(nothing_is_hit_between_the_ends_of_a_teleport)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {sword: {active: 1}}"});
    foe_actor hero = spawn(&s, "player", 50, 50);
    spawn(&s, "post", 45, 50);
    use(&s, hero, "sword", 0);
    run_for(&s, 0.7);
    teleport(&s, hero, 40, 50);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 0);
    close_scene(&s);
}

TEST(an_ally_in_the_way_is_unhurt_and_does_not_count_towards_the_cap)
{
    scene s = open_scene((scene_def){
        "abilities: {sword: {effects: [{sweep: {max_targets: 1, from: -70, to: 70}}], active: 0.01}}", .rate = 10});
    foe_actor hero = spawn(&s, "player", 50, 50);
    spawn(&s, "player", 49.2F, 51.3F);
    spawn(&s, "post", 49.2F, 48.7F);
    foe_actor first_foe = spawn(&s, "post", 48.5F, 50);
    use(&s, hero, "sword", 0);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, first_foe), 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 1);
    close_scene(&s);
}

TEST(the_friendly_fire_gate_opens_by_ability_by_faction_and_for_hazards)
{
    scene s = open_scene((scene_def){.yaml = "abilities: {cultist_slash: {hits_allies: true}}\n"
                                             "factions: {players: {friendly_fire: true}}\n"
                                             "types: {post: {abilities: [cultist_slash]}}"});
    foe_actor victim = spawn(&s, "post", 48.5F, 50);
    foe_actor ally = spawn(&s, "post", 50, 50);
    hurt(&s, victim, ally, 1);
    assert_near(info(&s, victim).health, 100, 0);
    hurt(&s, victim, 0, 2);
    use(&s, ally, "cultist_slash", 0);
    run_for(&s, 1);
    assert_near(info(&s, victim).health, 88, 0);

    foe_actor rival = spawn(&s, "player", 10, 10);
    hurt(&s, rival, spawn(&s, "player", 12, 10), 5);
    assert_near(info(&s, rival).health, 95, 0);
    close_scene(&s);
}

TEST(a_projectile_passes_allies_and_hits_the_first_foe_at_any_rate)
{
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){.rate = rates[i]});
        foe_actor hero = spawn(&s, "player", 50, 50);
        foe_actor aimed_at = spawn(&s, "post", 31, 50);
        foe_actor in_the_way = spawn(&s, "post", 32, 50.2F);
        spawn(&s, "player", 40, 50);
        use(&s, hero, "bow", aimed_at);
        assert_near(run_until(&s, FOE_EVENT_DAMAGE, in_the_way, 2).time, 0.5 + 17.6 / 35, 1 / rates[i] + 0.01);
        run_for(&s, 1);
        assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 1);
        assert_int_equal(foe_world_projectiles(s.world, NULL, 0), 0);
        close_scene(&s);
    }
}

TEST(a_projectile_stops_at_a_wall_or_its_range_and_outlasts_its_source)
{
    scene s = open_scene((scene_def){BOXES({{80, 0, 5}, {80.05F, 3, 15}})});
    use(&s, spawn(&s, "player", 90, 10), "bow", spawn(&s, "post", 79, 10));
    use(&s, spawn(&s, "player", 90, 30), "bow", spawn(&s, "post", 29, 30));
    foe_actor shooter = spawn(&s, "player", 90, 50);
    foe_actor victim = spawn(&s, "post", 50, 50);
    use(&s, shooter, "bow", victim);
    run_for(&s, 0.6);
    assert_int_equal(foe_world_projectiles(s.world, NULL, 0), 3);
    assert_ok(foe_actor_despawn(s.world, shooter));
    run_for(&s, 3);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, victim), 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 1);
    assert_int_equal(foe_world_projectiles(s.world, NULL, 0), 0);
    close_scene(&s);
}

static void room_for_one_projectile(foe_world_def* def)
{
    def->max_projectiles = 1;
}

TEST(one_projectile_too_many_replaces_the_oldest_with_a_warning)
{
    scene s = open_scene((scene_def){.adjust = room_for_one_projectile});
    use(&s, spawn(&s, "player", 90, 10), "bow", 0);
    foe_actor later = spawn(&s, "player", 90, 30);
    use(&s, later, "bow", 0);
    assert_int_equal(run_until(&s, FOE_EVENT_WARNING, 0, 1).warning.code, FOE_WARNING_PROJECTILES_FULL);
    foe_projectile left;
    assert_int_equal(foe_world_projectiles(s.world, &left, 1), 1);
    assert_int_equal(left.source, later);
    close_scene(&s);
}

TEST(a_brain_can_use_an_ability_with_no_target)
{
    scene s = open_scene((scene_def){.yaml = "brains: {drill: {sequence: [{use: sword}, {wait: 1}]}}\n"
                                             "types: {recruit: {brain: drill, abilities: [sword]}}"});
    foe_actor recruit = spawn(&s, "recruit", 50, 50);
    run_for(&s, 6.4);
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_END, recruit), 4);
    close_scene(&s);
}

TEST(cover_that_does_not_block_sight_does_not_block_attacks)
{
    scene s = open_scene((scene_def){BOXES({{49, 0, 0}, {49.2F, 1.5F, 100}})});
    foe_actor hero = spawn(&s, "dummy", 48.2F, 50);
    spawn(&s, "tower_archer", 60, 50);
    spawn(&s, "sentry", 50, 50);
    run_for(&s, 20);
    int attacks = count_events(&s, FOE_EVENT_ABILITY_START, 0);
    assert_between(count_events(&s, FOE_EVENT_DAMAGE, hero), fmax(attacks - 2, 8), attacks);
    close_scene(&s);
}

TEST(a_shot_cannot_leave_far_from_the_facing)
{
    scene s = open_scene((scene_def){.yaml = "types: {player: {speed: {turn: 90}}}"});
    use(&s, spawn(&s, "player", 50, 50), "bow", spawn(&s, "post", 60, 50));
    run_for(&s, 0.6);
    foe_projectile shot;
    assert_int_equal(foe_world_projectiles(s.world, &shot, 1), 1);
    assert_near(acos((double)shot.velocity.x / -35) * 57.29578, 45 + 30, 3.1);
    close_scene(&s);
}

TEST(each_sweep_of_an_ability_can_hit_the_same_body)
{
    scene s = open_scene((scene_def){
        .yaml = "abilities: {sword: {active: 1, effects: [{sweep: {damage: 1}}, {at: 0.6, sweep: {damage: 2}}]}}"});
    foe_actor victim = spawn(&s, "post", 48.5F, 50);
    use(&s, spawn(&s, "player", 50, 50), "sword", victim);
    assert_near(run_until(&s, FOE_EVENT_DAMAGE, victim, 1).time, 0.4, 0.1);
    assert_near(run_until(&s, FOE_EVENT_DAMAGE, victim, 1).time, 0.95, 0.1);
    run_for(&s, 1);
    assert_near(info(&s, victim).health, 97, 0);
    close_scene(&s);
}

TEST(damage_from_a_source_that_is_gone_lands_and_is_gated_by_its_faction)
{
    scene s = open_scene((scene_def){0});
    foe_damage_def arrow;
    foe_damage_def_init(&arrow, sizeof arrow);
    arrow.source = spawn(&s, "post", 10, 10);
    arrow.source_faction = foe_name_of("enemies");
    arrow.amount = 5;
    assert_ok(foe_actor_despawn(s.world, arrow.source));
    for (int is_ally = 0; is_ally < 2; is_ally++) {
        arrow.victim = spawn(&s, is_ally ? "post" : "player", 20, 20);
        assert_ok(foe_actor_damage(s.world, &arrow));
        assert_near(info(&s, arrow.victim).health, is_ally ? 100 : 95, 0);
    }
    close_scene(&s);
}

TEST(the_pause_between_attacks_follows_one_that_is_cut_short_too)
{
    for (int is_stunned = 0; is_stunned < 2; is_stunned++) {
        scene s = open_scene((scene_def){.yaml = "abilities: {cultist_slash: {pause: 0}}\n"
                                                 "types: {sentry: {combat: {cooldown: 3, attack_probability: 1}}}"});
        spawn(&s, "dummy", 48, 50);
        foe_actor agent = spawn(&s, "sentry", 50, 50);
        foe_event first = run_until(&s, FOE_EVENT_ABILITY_START, agent, 2);
        assert_ok(is_stunned ? foe_actor_stun(s.world, agent, 0.1F)
                             : foe_ability_cancel(s.world, first.ability_start.run));
        assert_between(run_until(&s, FOE_EVENT_ABILITY_START, agent, 5).time - first.time, 2.99, 4);
        close_scene(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timeline_winds_up_strikes_and_recovers),
        cmocka_unit_test(a_cooldown_runs_from_the_start),
        cmocka_unit_test(the_pause_between_attacks_runs_from_the_end),
        cmocka_unit_test(a_target_that_crosses_the_arc_is_hit_once_at_any_rate),
        cmocka_unit_test(a_sweep_hits_only_what_is_in_its_arc_and_reach_and_not_behind_a_wall),
        cmocka_unit_test(nothing_is_hit_between_the_ends_of_a_teleport),
        cmocka_unit_test(an_ally_in_the_way_is_unhurt_and_does_not_count_towards_the_cap),
        cmocka_unit_test(the_friendly_fire_gate_opens_by_ability_by_faction_and_for_hazards),
        cmocka_unit_test(a_projectile_passes_allies_and_hits_the_first_foe_at_any_rate),
        cmocka_unit_test(a_projectile_stops_at_a_wall_or_its_range_and_outlasts_its_source),
        cmocka_unit_test(one_projectile_too_many_replaces_the_oldest_with_a_warning),
        cmocka_unit_test(a_brain_can_use_an_ability_with_no_target),
        cmocka_unit_test(cover_that_does_not_block_sight_does_not_block_attacks),
        cmocka_unit_test(a_shot_cannot_leave_far_from_the_facing),
        cmocka_unit_test(each_sweep_of_an_ability_can_hit_the_same_body),
        cmocka_unit_test(damage_from_a_source_that_is_gone_lands_and_is_gated_by_its_faction),
        cmocka_unit_test(the_pause_between_attacks_follows_one_that_is_cut_short_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
