// The effect `die`.
#include "world/fighting.h"

#define BOMB "{windup: 0.5, effects: [{burst: {damage: 40}}, {die: true}]}"

TEST(a_bomber_dies_in_the_step_of_its_blast_and_can_be_revived)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH(BOMB)});
    foe_actor bomber = spawn(&s, "hero", 50, 50);
    foe_actor victim = spawn(&s, "post", 48, 50);
    use(&s, bomber, "act", victim);
    foe_event death = run_until(&s, FOE_EVENT_DEATH, bomber, 1);
    assert_near(death.time, 0.5, 0.04);
    assert_int_equal(death.death.killer, 0);
    assert_near(last_event(&s, FOE_EVENT_DAMAGE, victim).time, death.time, 0);
    assert_int_equal(last_event(&s, FOE_EVENT_ABILITY_END, bomber).ability_end.reason, FOE_ABILITY_COMPLETED);

    assert_ok(foe_actor_revive(s.world, bomber, NULL));
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, bomber), 1);
    close_scene(&s);
}

TEST(a_bomber_that_is_stopped_in_its_wind_up_lives)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH(BOMB)});
    foe_actor bomber = spawn(&s, "hero", 50, 50);
    use(&s, bomber, "act", 0);
    run_for(&s, 0.3);
    assert_ok(foe_actor_stun(s.world, bomber, 0.1F));
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, bomber), 0);
    close_scene(&s);
}

TEST(one_who_dies_of_its_own_effect_as_it_dies_dies_once)
{
    scene s =
        open_scene((scene_def){.yaml = "abilities: {act: " BOMB "}\n"
                                       "types: {bomber: {brain: none, abilities: [act], death: {ability: act}}}"});
    foe_actor bomber = spawn(&s, "bomber", 50, 50);
    use(&s, bomber, "act", 0);
    run_for(&s, 2);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, bomber), 1);
    close_scene(&s);
}

TEST(one_whose_clock_has_never_moved_dies_of_its_effect)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH("{effects: [{die: true}]}")});
    foe_actor bomber = spawn(&s, "hero", 50, 50);
    assert_ok(foe_actor_set_time_scale(s.world, bomber, 0));
    use(&s, bomber, "act", 0);
    run_for(&s, 0.1);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, bomber), 1);
    close_scene(&s);
}

TEST(a_bomber_dies_on_the_frame_that_strikes_whatever_else_the_game_decides)
{
    scene s = open_scene((scene_def){.yaml = HERO_WITH(BOMB)});
    foe_actor bomber =
        spawn_for_game(&s, "hero", 50, 50, FOE_GAME_ANIMATES | FOE_GAME_KEEPS_HEALTH | FOE_GAME_DECIDES_DEATH);
    foe_ability_run run = use(&s, bomber, "act", 0);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, bomber), 0);
    assert_ok(foe_ability_report(s.world, run, FOE_REPORT_ACTIVE));
    step(&s);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, bomber), 1);
    close_scene(&s);
}

#define MARTYR(last_act)                                                                                               \
    "abilities: {act: " BOMB ", gift: {effects: [" last_act "{heal: {amount: 1}, to: allies}]}}\n"                     \
    "types: {martyr: {brain: none, abilities: [act], death: {ability: gift, removes: true}}, imp: {brain: none}}"

TEST(bombers_who_go_off_together_all_die_in_that_step)
{
    scene s = open_scene((scene_def){.yaml = MARTYR("")});
    foe_actor bombers[5];
    for (int i = 0; i < 5; i++) {
        bombers[i] = spawn(&s, "martyr", 10 + 10 * (float)i, 50);
        use(&s, bombers[i], "act", 0);
    }
    run_until(&s, FOE_EVENT_DEATH, bombers[0], 1);
    for (int i = 0; i < 5; i++) assert_int_equal(count_events(&s, FOE_EVENT_DESPAWN, bombers[i]), 1);
    close_scene(&s);
}

TEST(a_bomber_that_summons_as_it_dies_is_removed_once)
{
    scene s = open_scene((scene_def){.yaml = MARTYR("{summon: {type: imp}}, ")});
    foe_actor gone = spawn(&s, "imp", 20, 50);
    foe_actor bomber = spawn(&s, "martyr", 50, 50);
    assert_ok(foe_actor_despawn(s.world, gone));
    use(&s, bomber, "act", 0);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DESPAWN, bomber), 1);
    assert_int_equal(count_events(&s, FOE_EVENT_DESPAWN, 0), 2);
    assert_int_equal(foe_world_actors(s.world, NULL, 0), 1);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomber_dies_in_the_step_of_its_blast_and_can_be_revived),
        cmocka_unit_test(a_bomber_that_is_stopped_in_its_wind_up_lives),
        cmocka_unit_test(one_who_dies_of_its_own_effect_as_it_dies_dies_once),
        cmocka_unit_test(one_whose_clock_has_never_moved_dies_of_its_effect),
        cmocka_unit_test(a_bomber_dies_on_the_frame_that_strikes_whatever_else_the_game_decides),
        cmocka_unit_test(bombers_who_go_off_together_all_die_in_that_step),
        cmocka_unit_test(a_bomber_that_summons_as_it_dies_is_removed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
