// The arena bot, and the types that support.
#include "world/caches.h"
#include "world/tactics.h"

#include <stdio.h>

static scene open_with(const char* loadouts, scene_def def)
{
    char yaml[256];
    snprintf(yaml, sizeof yaml, "types: {bot: {extends: arena_bot, idle: {mode: stationary}, loadouts: [%s]}}",
             loadouts);
    def.yaml = yaml;
    return open_scene(def);
}

#define PARTITION BOXES({{0, 0, 60}, {100, 3, 61}})

TEST(a_bot_strafes_in_short_legs_and_shoots_on_the_move)
{
    scene s = open_with("assault_kit", (scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor bot = spawn(&s, "bot", 60, 50);
    int moving_shots = 0;
    for (int i = 0; i < 30 * 30; i++) {
        int shots = count_events(&s, FOE_EVENT_SHOT, bot);
        step(&s);
        moving_shots += count_events(&s, FOE_EVENT_SHOT, bot) > shots && speed_of(&s, bot) > 3;
        assert_between(distance_between(&s, bot, hero), 8, 24);
    }
    assert_in_range(count_queries(&s, bot, "engage"), 10, 40);
    assert_true(moving_shots > count_events(&s, FOE_EVENT_SHOT, bot) / 2);
    assert_true(damage_taken(&s, hero) > 200);
    close_scene(&s);
}

TEST(a_bot_reloads_and_with_no_clips_left_draws_its_pistol)
{
    scene s = open_with("assault_kit", (scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor bot = spawn(&s, "bot", 60, 50);
    run_until_it_uses(&s, bot, "bot_reload", 12);
    assert_int_equal(count_starts(&s, bot, "bot_rifle"), 7);
    assert_near(vital_of(&s, bot, "clips").value, 3, 0.1);

    run_for(&s, 1.5);
    assert_ok(foe_actor_set_vital(s.world, bot, foe_name_of("clips"), 0));
    assert_ok(foe_actor_set_vital(s.world, bot, foe_name_of("magazine"), 0));
    teleport(&s, hero, pose(&s, bot).position.x - 18, pose(&s, bot).position.z);
    run_until_it_uses(&s, bot, "bot_pistol", 5);
    run_until_it_uses(&s, bot, "bot_reload_pistol", 12);
    close_scene(&s);
}

TEST(each_kit_fights_at_its_own_range_and_a_knife_answers_one_who_is_too_close)
{
    static const struct {
        const char *kit, *weapon;
        float nearest, farthest;
    } kits[] = {{"brawler_kit", "bot_blade", 0, 2.6F},
                {"assault_kit", "bot_rifle", 12, 23},
                {"marksman_kit", "bot_long_rifle", 23, 35}};
    for (int i = 0; i < 3; i++) {
        scene s = open_with(kits[i].kit, (scene_def){0});
        foe_actor hero = spawn(&s, "dummy", 50, 50);
        foe_actor bot = spawn(&s, "bot", 51.5F, 50);
        run_until_it_uses(&s, bot, i == 0 ? "bot_blade" : "bot_knife", 1);
        teleport(&s, bot, 64, 50);
        run_for(&s, 20);
        assert_between(distance_between(&s, bot, hero), kits[i].nearest, kits[i].farthest);
        assert_true(count_starts(&s, bot, kits[i].weapon) > 5);
        close_scene(&s);
    }
}

TEST(a_bot_uses_its_damage_powers_and_its_turret_in_a_fight_and_not_before)
{
    static const char* const powers[][2] = {{"assault_kit, grenade_power", "bot_grenade"},
                                            {"assault_kit, supercharge_power", "bot_supercharge"},
                                            {"assault_kit, rage_power", "bot_rage"},
                                            {"assault_kit, turret_power", "bot_place_turret"}};
    for (int i = 0; i < 4; i++) {
        scene s = open_with(powers[i][0], (scene_def){0});
        foe_actor bot = spawn(&s, "bot", 60, 50);
        run_for(&s, 5);
        assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_START, bot), 0);
        spawn(&s, "dummy", 50, 50);
        run_until_it_uses(&s, bot, powers[i][1], 2);
        run_for(&s, 1.2);
        if (i == 1) assert_near(speed_of(&s, bot), 0, 0);
        if (i == 2) assert_true(has_tag(&s, bot, "raging") && count_starts(&s, bot, "bot_rifle") > 0);
        if (i == 3) {
            foe_event turret = last_event(&s, FOE_EVENT_SPAWN, 0);
            assert_named(turret.spawn.type, "auto_turret");
            assert_near(run_until(&s, FOE_EVENT_DEATH, turret.actor, 21).time - turret.time, 20, 0.04);
        }
        close_scene(&s);
    }
}

TEST(a_bot_heals_reloads_and_sets_things_down_only_once_it_is_hidden)
{
    static const char* const powers[][2] = {{"assault_kit, self_heal_power", "bot_self_heal"},
                                            {"assault_kit, turret_power", "bot_place_healing_turret"},
                                            {"assault_kit, ammo_crate_power", "bot_drop_ammo_crate"},
                                            {"assault_kit, disguise_power", "bot_disguise"},
                                            {"assault_kit", "bot_reload"}};
    for (int i = 0; i < 5; i++) {
        scene s = open_with(powers[i][0], (scene_def){PARTITION});
        foe_actor hero = spawn(&s, "dummy", 42, 50);
        foe_actor bot = spawn(&s, "bot", 60, 50);
        hurt(&s, bot, hero, 70);
        assert_ok(foe_actor_set_vital(s.world, bot, foe_name_of("clips"), 1));
        assert_ok(foe_actor_set_vital(s.world, bot, foe_name_of("magazine"), 12));
        run_for(&s, 0.8);
        assert_int_equal(count_starts(&s, bot, powers[i][1]), 0);
        teleport(&s, hero, 50, 70);
        run_until_it_uses(&s, bot, powers[i][1], 3);
        run_for(&s, 2.5);
        if (i < 2) assert_true(count_events(&s, FOE_EVENT_HEAL, bot) > 0 && info(&s, bot).health > 89);
        if (i == 2) assert_between(vital_of(&s, bot, "clips").value, 3, 4);
        close_scene(&s);
    }
}

TEST(a_disguise_hides_a_bot_until_it_attacks)
{
    scene s = open_with("assault_kit, disguise_power", (scene_def){0});
    foe_actor bot = spawn(&s, "bot", 40, 50);
    assert_ok(foe_actor_set_faction(s.world, bot, foe_name_of("players")));
    assert_ok(foe_actor_pause(s.world, bot, foe_name_of("test")));
    use(&s, bot, "bot_disguise", 0);
    step(&s);
    foe_actor turret = spawn(&s, "auto_turret", 50, 50);
    run_for(&s, 2);
    assert_true(has_tag(&s, bot, "disguised"));
    assert_int_equal(info(&s, turret).target, 0);
    use(&s, bot, "bot_rifle", turret);
    run_for(&s, 0.15);
    assert_false(has_tag(&s, bot, "disguised"));
    assert_int_equal(info(&s, turret).target, bot);
    close_scene(&s);
}

TEST(instinct_finds_a_foe_through_a_wall_for_a_time)
{
    scene s = open_with("assault_kit, instinct_power", (scene_def){PARTITION});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor bot = spawn(&s, "bot", 60, 50);
    run_for(&s, 1);
    teleport(&s, hero, 50, 70);
    run_for(&s, 1);
    assert_near(info(&s, bot).last_known_position.z, 50, 0);
    run_for(&s, 2);
    assert_near(info(&s, bot).last_known_position.z, 70, 0);
    run_for(&s, 6);
    teleport(&s, hero, 50, 75);
    run_for(&s, 1);
    assert_near(info(&s, bot).last_known_position.z, 70, 0);
    close_scene(&s);
}

TEST(a_bot_goes_to_heal_a_friend_but_not_past_a_foe)
{
    for (int is_barred = 0; is_barred < 2; is_barred++) {
        scene s = open_with("team_heal_power", (scene_def){0});
        foe_actor bot = spawn(&s, "bot", 60, 50);
        foe_actor ally = spawn(&s, "post", 44, 50);
        spawn(&s, "dummy", 53, is_barred ? 51 : 60);
        run_for(&s, 0.4);
        assert_ok(foe_actor_set_vital(s.world, ally, foe_name_of("health"), 30));
        run_for(&s, is_barred ? 0.5 : 5);
        assert_near(info(&s, ally).health, is_barred ? 30 : 70, 0);
        assert_false(is_barred && is_in_state(&s, bot, "follow"));
        close_scene(&s);
    }
}

TEST(a_bot_visits_totems_for_new_powers)
{
    scene s = open_scene((scene_def){.yaml = "types: {arena_bot: {loadouts: [assault_kit]}}"});
    const char* const kinds[][2] = {
        {"totem.damage", "power.damage"}, {"totem.personal", "power.personal"}, {"totem.support", "power.support"}};
    for (int i = 0; i < 3; i++) {
        foe_volume_def totem = volume_at(40 + 10 * (float)i, 60, 2);
        totem.weight = 1;
        totem.tag = kinds[i][0];
        assert_ok(foe_volume_create(s.world, &totem, NULL));
    }
    foe_actor bot = spawn(&s, "arena_bot", 50, 50);
    run_for(&s, 90);
    for (int i = 0; i < 3; i++) assert_true(has_tag(&s, bot, kinds[i][1]));
    assert_true(has_tag(&s, bot, "weapon.ranged"));
    close_scene(&s);
}

TEST(a_bot_glides_over_a_gap_with_its_ability)
{
    scene s = open_scene((scene_def){BOXES({{30, 0, 40}, {45, 6, 60}}, {{55, 0, 40}, {70, 4, 60}})});
    foe_link_def link;
    foe_link_def_init(&link, sizeof link);
    link.kind = FOE_LINK_GLIDE;
    link.from = (foe_vec3){44, 6, 50};
    link.to = (foe_vec3){56, 4, 50};
    link.ability = foe_name_of("glide");
    link.needs = foe_name_of("glider");
    assert_ok(foe_link_create(s.world, &link, NULL));
    foe_volume_def prize = volume_at(65, 50, 2);
    prize.area.centre.y = 4;
    prize.weight = 1;
    assert_ok(foe_volume_create(s.world, &prize, NULL));

    foe_actor bot = spawn_at(&s, "arena_bot", (foe_vec3){35, 6, 50}, (foe_vec3){1, 0, 0});
    run_until_it_uses(&s, bot, "glide", 4);
    run_for(&s, 2);
    assert_true(has_tag(&s, bot, "gliding"));
    assert_named(last_event(&s, FOE_EVENT_ABILITY_START, bot).ability_start.ability, "glide");
    assert_int_equal(count_events(&s, FOE_EVENT_ABILITY_END, bot), 0);
    run_for(&s, 5);
    assert_between(distance_to(&s, bot, 65, 50), 0, 2.1);
    close_scene(&s);
}

TEST(a_companion_follows_its_summoner_heals_it_and_never_fights)
{
    scene s = open_with("assault_kit, companion_power", (scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor bot = spawn(&s, "bot", 60, 50);
    hurt(&s, bot, hero, 60);
    run_until_it_uses(&s, bot, "bot_call_companion", 2);
    foe_actor healer = run_until(&s, FOE_EVENT_SPAWN, 0, 1).actor;
    run_until_it_uses(&s, healer, "healer_mend", 2);
    run_for(&s, 15);
    assert_int_equal(goal_of(&s, healer).leader, bot);
    assert_between(distance_between(&s, healer, bot), 0.8, 6);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, healer), 0);
    assert_int_equal(count_events(&s, FOE_EVENT_HEAL, hero), 0);
    close_scene(&s);
}

static void three_threads(foe_world_def* def)
{
    def->thread_count = 3;
}

static scene open_match(uint64_t seed, void (*adjust)(foe_world_def* def))
{
    static const char* const types[] = {"arena_bot", "engineer", "marksman", "brawler"};
    scene s = open_scene((scene_def){
        "types:\n"
        "  engineer: {extends: arena_bot, loadouts: [assault_kit, supercharge_power, instinct_power, turret_power]}\n"
        "  marksman: {extends: arena_bot, loadouts: [marksman_kit, grenade_power, self_heal_power, ammo_crate_power]}\n"
        "  brawler: {extends: arena_bot, loadouts: [brawler_kit, rage_power, disguise_power, companion_power]}\n",
        BOXES({{48, 0, 48}, {52, 3, 52}}, {{39, 0, 37}, {40, 3, 43}}, {{60, 0, 57}, {61, 3, 63}},
              {{39, 0, 56}, {42, 3, 59}}, {{58, 0, 41}, {61, 3, 44}}),
        .seed = seed, .adjust = adjust});
    foe_volume_def middle = volume_at(50, 50, 10);
    middle.weight = 1;
    assert_ok(foe_volume_create(s.world, &middle, NULL));
    for (int i = 0; i < 8; i++) {
        foe_actor bot = spawn(&s, types[i % 4], i < 4 ? 22 : 78, 47 + 2 * (float)(i % 4));
        if (i < 4) assert_ok(foe_actor_set_faction(s.world, bot, foe_name_of("players")));
    }
    return s;
}

TEST(four_against_four_is_fought_out_alike_with_any_threads_and_caches)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        scene alone = open_match(seed, NULL);
        scene shared = open_match(seed, three_threads);
        assert_ok(foe_world_record_to_memory(shared.world));
        for (int i = 0; i < 30 * 40; i++) {
            if (i % 4 == 0) assert_ok(foe_world_flush_caches(shared.world));
            step(&alone);
            step(&shared);
        }
        assert_int_equal(foe_world_hash(alone.world), foe_world_hash(shared.world));
        assert_true(count_events(&alone, FOE_EVENT_DEATH, 0) >= 3);
        assert_true(count_events(&alone, FOE_EVENT_QUERY, 0) > 30);
        assert_int_equal(count_events(&alone, FOE_EVENT_WARNING, 0), 0);
        assert_replays(&shared);
        close_scene(&alone);
        close_scene(&shared);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_strafes_in_short_legs_and_shoots_on_the_move),
        cmocka_unit_test(a_bot_reloads_and_with_no_clips_left_draws_its_pistol),
        cmocka_unit_test(each_kit_fights_at_its_own_range_and_a_knife_answers_one_who_is_too_close),
        cmocka_unit_test(a_bot_uses_its_damage_powers_and_its_turret_in_a_fight_and_not_before),
        cmocka_unit_test(a_bot_heals_reloads_and_sets_things_down_only_once_it_is_hidden),
        cmocka_unit_test(a_disguise_hides_a_bot_until_it_attacks),
        cmocka_unit_test(instinct_finds_a_foe_through_a_wall_for_a_time),
        cmocka_unit_test(a_bot_goes_to_heal_a_friend_but_not_past_a_foe),
        cmocka_unit_test(a_bot_visits_totems_for_new_powers),
        cmocka_unit_test(a_bot_glides_over_a_gap_with_its_ability),
        cmocka_unit_test(a_companion_follows_its_summoner_heals_it_and_never_fights),
        cmocka_unit_test(four_against_four_is_fought_out_alike_with_any_threads_and_caches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
