#include "world/scene.h"

static foe_spawner_info counts_of(const scene* s, foe_spawner spawner)
{
    foe_spawner_info counts;
    assert_ok(foe_spawner_read(s->world, spawner, &counts, sizeof counts));
    return counts;
}

TEST(a_spawner_keeps_to_its_cap_and_area_and_reports_once_when_all_are_dead)
{
    scene s = open_scene((scene_def){0});
    foe_spawner_def def = spawner_of("sentry", 7, 50, 50, 4);
    def.max_alive = 3;
    def.level = 5;
    def.tier = foe_name_of("elite");
    foe_spawner spawner = 0;
    assert_ok(foe_spawner_create(s.world, &def, &spawner));
    assert_int_equal(counts_of(&s, spawner).alive, 3);

    for (int killed = 0, seen = 0; killed < 7; killed++) {
        run_for(&s, 0.2);
        assert_int_equal(counts_of(&s, spawner).alive, killed < 5 ? 3 : 7 - killed);
        assert_int_equal(count_events(&s, FOE_EVENT_SPAWNER_CLEARED, 0), 0);
        while (s.log[seen].kind != FOE_EVENT_SPAWN) seen++;
        foe_event born = s.log[seen++];
        assert_int_equal(born.spawn.spawner, spawner);
        assert_between(hypotf(born.spawn.position.x - 50, born.spawn.position.z - 50), 0, 4);
        assert_int_equal(info(&s, born.actor).level, 5);
        assert_named(info(&s, born.actor).tier, "elite");
        if (killed % 3 != 0) assert_ok(foe_actor_kill(s.world, born.actor));
        if (killed % 3 != 1) assert_ok(foe_actor_despawn(s.world, born.actor));
    }
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_SPAWNER_CLEARED, 0), 1);
    assert_int_equal(last_event(&s, FOE_EVENT_SPAWNER_CLEARED, 0).spawner_cleared.spawner, spawner);
    close_scene(&s);
}

TEST(an_interval_keeps_its_rhythm_at_any_step_rate_until_the_spawner_is_destroyed)
{
    for (int round = 0; round < 3; round++) {
        double rate = (double[]){10, 35, 122.5}[round];
        scene s = open_scene((scene_def){.rate = rate});
        foe_spawner_def def = spawner_of("post", 100, 50, 50, 10);
        def.interval = 0.25F;
        foe_spawner spawner = 0;
        assert_ok(foe_spawner_create(s.world, &def, &spawner));
        run_for(&s, 5.2);
        assert_int_equal(counts_of(&s, spawner).spawned, 21);
        assert_ok(foe_spawner_destroy(s.world, spawner));
        run_for(&s, 1);
        assert_int_equal(foe_world_actors(s.world, NULL, 0), 21);
        close_scene(&s);
    }
}

TEST(agents_start_evenly_along_the_route_or_at_its_first_or_nearest_stop)
{
    for (foe_route_start start = FOE_ROUTE_START_EVENLY; start <= FOE_ROUTE_START_NEAREST; start++) {
        scene s = open_scene((scene_def){0});
        foe_spawner_def def = spawner_of("melee_cultist", 4, 62, 62, 1.5F);
        def.route = add_route(&s, NULL, STOPS({STOP(40, 40)}, {STOP(70, 40)}, {STOP(70, 50)}, {STOP(40, 50)}), false);
        assert_int_equal(def.start, FOE_ROUTE_START_EVENLY);
        def.start = start;
        assert_ok(foe_spawner_create(s.world, &def, NULL));
        foe_actor agents[4];
        assert_int_equal(foe_world_actors(s.world, agents, 4), 4);

        static const float even[4][3] = {{40, 40, 0}, {60, 40, 1}, {70, 50, 2}, {50, 50, 3}};
        for (int i = 0; i < 4; i++) {
            foe_stop_info stop;
            assert_ok(foe_actor_read_stop(s.world, agents[i], &stop, sizeof stop));
            bool is_even = start == FOE_ROUTE_START_EVENLY;
            assert_int_equal(stop.index, is_even ? (int)even[i][2] : 2 * (start == FOE_ROUTE_START_NEAREST));
            assert_between(distance_to(&s, agents[i], is_even ? even[i][0] : 62, is_even ? even[i][1] : 62), 0,
                           is_even ? 0.01 : 1.5);
        }
        close_scene(&s);
    }
}

static void make_small(foe_world_def* def)
{
    def->max_actors = 3;
}

TEST(in_a_full_world_it_warns_once_and_waits_for_room)
{
    scene s = open_scene((scene_def){.adjust = make_small});
    foe_spawner_def def = spawner_of("post", 4, 50, 50, 4);
    foe_spawner spawner = 0;
    assert_ok(foe_spawner_create(s.world, &def, &spawner));
    run_for(&s, 3);
    assert_int_equal(count_events(&s, FOE_EVENT_WARNING, 0), 1);
    assert_int_equal(counts_of(&s, spawner).left, 1);
    assert_ok(foe_actor_despawn(s.world, s.log[0].actor));
    run_until(&s, FOE_EVENT_SPAWN, 0, 0.6);

    def.type = foe_name_of("nonsense");
    assert_int_equal(foe_spawner_create(s.world, &def, &spawner), FOE_UNKNOWN_NAME);
    assert_int_equal(spawner, 0);
    close_scene(&s);
}

TEST(a_game_attaches_its_own_entity_to_what_was_spawned)
{
    scene s = open_scene((scene_def){0});
    foe_spawner_def def = spawner_of("melee_cultist", 1, 50, 50, 0);
    assert_ok(foe_spawner_create(s.world, &def, NULL));
    foe_actor agent = run_until(&s, FOE_EVENT_SPAWN, 0, 0.1).actor;
    assert_ok(foe_actor_attach(s.world, agent, 42, true));
    order_to(&s, agent, 60, 50, 2);
    run_for(&s, 0.5);
    assert_near(intent(&s, agent).velocity.x, 2, 1e-3);
    assert_near(distance_to(&s, agent, 50, 50), 0, 0);
    assert_int_equal(last_event(&s, FOE_EVENT_STATE, agent).user_data, 42);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spawner_keeps_to_its_cap_and_area_and_reports_once_when_all_are_dead),
        cmocka_unit_test(an_interval_keeps_its_rhythm_at_any_step_rate_until_the_spawner_is_destroyed),
        cmocka_unit_test(agents_start_evenly_along_the_route_or_at_its_first_or_nearest_stop),
        cmocka_unit_test(in_a_full_world_it_warns_once_and_waits_for_room),
        cmocka_unit_test(a_game_attaches_its_own_entity_to_what_was_spawned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
