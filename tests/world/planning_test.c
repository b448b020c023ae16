// Many paths at once: the budget, and the search that those with one goal share.
#include "passages.h"

enum { SIDE = 320, PILLARS = 31 * 31, AGENTS = 1000 };

static foe_level* arena(void)
{
    static foe_box pillars[PILLARS];
    for (int i = 0; i < PILLARS; i++) {
        int column = i % 31;
        int row = i / 31;
        float x = 10 * (float)(column + 1);
        float z = 10 * (float)(row + 1);
        pillars[i] = (foe_box){{x - 1, 0, z - 1}, {x + 1, 3, z + 1}};
    }
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_boxes(&def, SIDE, SIDE, pillars, PILLARS, &level, NULL));
    return level;
}

static foe_vec3 place_of(int i)
{
    int row = i / 40;
    return (foe_vec3){2 + 0.15F * (float)(i % 40) + 10 * (float)(i % 4), 0,
                      4 + 12.4F * (float)row + 0.1F * (float)(i % 40)};
}

/// Steps until all have paths, checks each against the level's own, and returns how long it took.
static double plan_all(scene* s, bool has_one_goal)
{
    static foe_actor agents[AGENTS];
    static foe_vec3 goals[AGENTS];
    for (int i = 0; i < AGENTS; i++) {
        agents[i] = spawn_at(s, "post", place_of(i), (foe_vec3){1, 0, 0});
        goals[i] = has_one_goal ? (foe_vec3){305, 0, 165} : (foe_vec3){315, 0, SIDE - place_of(i).z};
        assert_ok(foe_actor_move_to(s->world, agents[i], goals[i], 0.01F));
    }
    for (int planned = 0; planned < AGENTS && now(s) < 60;) {
        step(s);
        while (planned < AGENTS && intent(s, agents[planned]).distance_left > 0) planned++;
    }

    foe_path_finder* finder = NULL;
    assert_ok(foe_path_finder_create(s->def.level, 0.4F, &finder, NULL));
    for (int i = 0; i < AGENTS; i++) {
        foe_intent found = intent(s, agents[i]);
        foe_path alone;
        assert_ok(foe_path_find(finder, pose(s, agents[i]).position, goals[i], &alone, sizeof alone));
        assert_int_equal(alone.status, FOE_PATH_COMPLETE);
        assert_between(hypotf(found.destination.x - goals[i].x, found.destination.z - goals[i].z), 0, 0.001);
        assert_between(found.distance_left / alone.length, 0.985, 1.01);
    }
    foe_path_finder_destroy(finder);
    return now(s);
}

static void make_room(foe_world_def* def)
{
    def->max_actors = AGENTS;
}

TEST(a_thousand_agents_have_full_paths_across_the_arena_within_a_second)
{
    for (int has_one_goal = 0; has_one_goal < 2; has_one_goal++) {
        scene s = open_scene((scene_def){.level = arena(), .adjust = make_room});
        double seconds = plan_all(&s, has_one_goal);
        print_message("all have paths after %.3f s\n", seconds);
        assert_between(seconds, 0, 1);
        foe_level_release(s.def.level);
        close_scene(&s);
    }
}

static void one_path_a_step(foe_world_def* def)
{
    def->path_budget = 1;
}

TEST(those_who_keep_asking_starve_nobody)
{
    enum { COUNT = 10 };
    scene s = open_scene((scene_def){.adjust = one_path_a_step});
    foe_actor agents[COUNT];
    bool has_had_path[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) agents[i] = spawn(&s, "post", 10, 10 + 5 * (float)i);
    for (int round = 0; round < COUNT; round++) {
        for (int i = 0; i < COUNT; i++) order_to(&s, agents[i], 90, 10 + 5 * (float)i, 1);
        step(&s);
        for (int i = 0; i < COUNT; i++) has_had_path[i] |= intent(&s, agents[i]).distance_left > 0;
    }
    for (int i = 0; i < COUNT; i++) assert_true(has_had_path[i]);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_agents_have_full_paths_across_the_arena_within_a_second),
        cmocka_unit_test(those_who_keep_asking_starve_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
