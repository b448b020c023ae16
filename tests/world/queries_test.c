// Position queries and spots, on actors with no brain unless a test is about brains.
#include "world/tactics.h"

#define QUERY(body) "queries: {q: " body "}\n"

/// Nine points, 2 m apart.
#define NINE "points: {grid: {half_width: 2, spacing: 2}}"

#define WALL_BY_THE_TARGET BOXES({{44, 0, 46}, {45, 3, 54}})

static int count_dropped(const survey* read, const char* test)
{
    int count = 0;
    for (int i = 0; i < read->count; i++) count += read->points[i].dropped_by == foe_name_of(test);
    return count;
}

/// Asks `q` of a post at [50, 50], about a player at [40, 50] who faces -X.
static survey survey_in(scene_def def)
{
    scene s = open_scene(def);
    foe_actor asker = spawn(&s, "post", 50, 50);
    ask(&s, asker, "q", spawn(&s, "dummy", 40, 50));
    survey read = survey_of(&s, asker);
    close_scene(&s);
    return read;
}

TEST(the_stock_queries_try_the_stated_points_and_each_finds_what_it_is_for)
{
    scene s = open_scene((scene_def){BOXES({{35, 0, 54}, {38, 3, 55}})});
    foe_actor asker = spawn(&s, "post", 46, 50);
    foe_actor target = spawn_at(&s, "dummy", (foe_vec3){40, 0, 50}, (foe_vec3){1, 0, 0});
    assert_int_equal(ask(&s, asker, "engage", target).tried, 121);

    foe_query_info cover = ask(&s, asker, "cover", target);
    assert_int_equal(cover.tried, 49);
    assert_false(cover.fell_back);
    assert_between(cover.position.z, 55, 58);

    foe_vec3 flank = ask(&s, asker, "flank", target).position;
    assert_true(flank.x - 40 <= 0.5F * distance_to(&s, target, flank.x, flank.z));
    foe_vec3 sidestep = ask(&s, asker, "anti_rush", target).position;
    assert_between(distance_to(&s, target, sidestep.x, sidestep.z), 8, 13.1);
    assert_between(ask(&s, asker, "retreat_corridor", target).position.x, 51, 62.1);
    close_scene(&s);
}

TEST(each_generator_lays_out_its_points)
{
    survey ring =
        survey_in((scene_def){.yaml = QUERY("{points: {ring: {radius: [2, 4], rings: 2, count: 4}, around: target}}")});
    assert_int_equal(ring.count, 8);
    point_at(&ring, 42, 50);
    point_at(&ring, 40 - sqrtf(8), 50 + sqrtf(8));

    survey path = survey_in((scene_def){QUERY("{points: {path: {count: 10}}}"), WALL_BY_THE_TARGET});
    assert_int_equal(path.count, 10);
    point_at(&path, 40, 50);
    float widest = 0;
    for (int i = 1; i < 10; i++) {
        assert_between(flat_gap(path.points[i].position, path.points[i - 1].position), 1.1, 1.5);
        widest = fmaxf(widest, fabsf(path.points[i].position.z - 50));
    }
    assert_between(widest, 4, 4.6);

    scene s = open_scene((scene_def){"queries:\n  nests: {points: {tagged: nest, within: 20}}\n"
                                     "  stops: {points: {route: rounds}}",
                                     .seed = 0});
    foe_actor asker = spawn(&s, "post", 50, 50);
    const char* const tags[] = {"nest.high", "shade", "nest", "nest"};
    for (int i = 0; i < 4; i++) {
        foe_volume_def def = volume_at(51 + 8 * (float)i, 50, 1);
        def.tag = tags[i];
        assert_ok(foe_volume_create(s.world, &def, NULL));
    }
    assert_int_equal(ask(&s, asker, "nests", 0).tried, 2);
    assert_int_equal(ask(&s, asker, "stops", 0).status, FOE_QUERY_FAILED);
    add_route(&s, "rounds", STOPS({STOP(45, 45)}, {STOP(55, 45)}, {STOP(99, 99)}), false);
    assert_int_equal(ask(&s, asker, "stops", 0).tried, 2);
    close_scene(&s);
}

TEST(points_are_put_on_the_ground_or_dropped)
{
    survey read = survey_in((scene_def){QUERY("{points: {grid: {half_width: 4, spacing: 4}, snap: 1}}"),
                                        BOXES({{52, 0, 48}, {56, 3, 52}}, {{45, 0, 49}, {47, 0.4F, 51}})});
    assert_named(point_at(&read, 54, 50).dropped_by, "ground");
    assert_near(point_at(&read, 46, 50).position.y, 0.4, 0.01);
    assert_int_equal(count_dropped(&read, NULL), 8);
}

TEST(each_test_measures_what_it_says)
{
    static const struct {
        const char* yaml;
        int passed;
        float x, z; ///< Of one that does.
    } cases[] = {
#define TESTED(test) QUERY("{" NINE ", tests: {t: {" test "}}}")
        {TESTED("distance_to: target, at_most: 8.1"), 1, 48, 50},
        {TESTED("distance_to: self, at_least: 2.1"), 4, 52, 52},
        {TESTED("angle_at: self, from: target, at_least: 170"), 1, 52, 50},
        {TESTED("angle_at: target, at_least: 179"), 3, 48, 50},
        {TESTED("angle_at: target, from: self, at_most: 1"), 3, 48, 50},
        {TESTED("height_above: target, at_least: 0.2"), 1, 52, 48},
        {TESTED("hidden_from: target"), 6, 50, 50},
        {TESTED("visible_from: target"), 3, 50, 52},
        {TESTED("visible_from: target, margin: 1.2"), 1, 48, 52},
        {TESTED("visible_from: target, eye_height: 9"), 9, 50, 48},
        {TESTED("path_from: target, at_most: 8.3"), 2, 48, 52},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        survey read = survey_in(
            (scene_def){cases[i].yaml, BOXES({{44, 0, 40}, {45, 3, 50.35F}}, {{51.4F, 0, 47}, {53, 0.3F, 48.6F}})});
        if (count_dropped(&read, "t") != 9 - cases[i].passed)
            fail_msg("%d fail %s", count_dropped(&read, "t"), cases[i].yaml);
        assert_int_equal(point_at(&read, cases[i].x, cases[i].z).dropped_by, 0);
    }
}

TEST(a_score_is_clamped_normalised_over_the_survivors_curved_and_weighted)
{
    // Along z = 50, the points are 6, 8, 10, 12 and 14 m from the target. The nearest is dropped.
#define SCORED(more)                                                                                                   \
    QUERY("{points: {grid: {half_width: 4, spacing: 2}}, tests: {row: {angle_at: target, at_least: 179}, "             \
          "t: {distance_to: target, at_least: 7, " more "}}}")
    static const struct {
        const char* yaml;
        float scores[4];
    } cases[] = {
        {SCORED("weight: 3"), {0, 1, 2, 3}},
        {SCORED("weight: -3"), {3, 2, 1, 0}},
        {SCORED("weight: 2, clamp: [0, 12]"), {0, 1, 2, 2}},
        {SCORED("weight: 2, clamp: [20, 30]"), {2, 2, 2, 2}},
        {SCORED("weight: 3, curve: [[0, 0], [0.5, 1], [1, 0]]"), {0, 2, 2, 0}},
        {SCORED("weight: 2, up_to_weapon_range: true") "types: {post: {combat: {attack_range: 10}}}", {0, 2, 2, 2}},
        {SCORED("weight: 1, with_tags: {gun: 3, club: 0}") "types: {post: {tags: [gun.long]}}", {0, 1, 2, 3}},
        {SCORED("weight: 3, up_to_weapon_range: true, with_tags: {club: -1}") "types: {post: {tags: club}}",
         {3, 2, 1, 0}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        survey read = survey_in((scene_def){.yaml = cases[i].yaml});
        assert_named(point_at(&read, 46, 50).dropped_by, "t");
        for (int p = 0; p < 4; p++) assert_near(point_at(&read, 48 + 2 * (float)p, 50).score, cases[i].scores[p], 1e-4);
    }
}

TEST(a_weapons_tag_changes_where_engage_goes)
{
    float mean[3] = {0};
    for (int kind = 0; kind < 3; kind++) {
        scene s = open_scene((scene_def){.yaml = "types: {post: {combat: {attack_range: 30}}}"});
        foe_actor asker = spawn(&s, "post", 50, 50);
        foe_actor target = spawn(&s, "dummy", 38, 50);
        const char* const tags[] = {"weapon.melee", "weapon.ranged", "weapon.ranged.long"};
        assert_ok(foe_actor_add_tag(s.world, asker, tags[kind], 0));
        for (int i = 0; i < 40; i++) {
            foe_vec3 point = ask(&s, asker, "engage", target).position;
            mean[kind] += distance_to(&s, target, point.x, point.z) / 40;
            if (kind == 1) assert_between(distance_to(&s, asker, point.x, point.z), 1.5, 14);
        }
        close_scene(&s);
    }
    assert_between(mean[0], 0, 8);
    assert_between(mean[1], 12, mean[2] - 3);
}

TEST(the_pick_is_the_best_a_seeded_draw_among_the_good_or_all)
{
#define PICKED(pick) QUERY("{" NINE ", tests: {t: {distance_to: target, at_least: 9, weight: 1}}, " pick "}")
    survey best = survey_in((scene_def){.yaml = PICKED("pick: best")});
    survey all = survey_in((scene_def){.yaml = PICKED("pick: all")});
    for (int i = 0; i < 9; i++) {
        assert_int_equal(best.points[i].is_picked, i == 2);
        assert_int_equal(all.points[i].is_picked, i % 3 > 0);
    }

    int draws[3][3] = {0};
    for (int run = 0; run < 3; run++) {
        scene s = open_scene((scene_def){PICKED("pick: draw, share: 0.75"), .seed = run < 2 ? 5 : 6});
        foe_actor asker = spawn(&s, "post", 50, 50);
        foe_actor target = spawn(&s, "dummy", 40, 50);
        for (int i = 0; i < 300; i++) {
            foe_vec3 point = ask(&s, asker, "q", target).position;
            assert_near(point.x, 52, 0);
            draws[run][(int)(point.z - 48) / 2]++;
        }
        close_scene(&s);
    }
    for (int i = 0; i < 3; i++) assert_in_range(draws[0][i], 70, 130);
    assert_memory_equal(draws[0], draws[1], sizeof draws[0]);
    assert_memory_not_equal(draws[0], draws[2], sizeof draws[0]);
}

static int query_rays, ray_calls;

/// Its only wall is the plane x = 51.
static void cast_own_rays(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context;
    ray_calls += rays[0].purpose == FOE_RAY_QUERY;
    for (int i = 0; i < count; i++) {
        query_rays += rays[i].purpose == FOE_RAY_QUERY && rays[i].source && rays[i].target;
        if ((rays[i].from.x < 51) != (rays[i].to.x < 51)) fractions[i] = 0.5F;
    }
}

static void game_casts_rays(foe_world_def* def)
{
    def->cast_rays = cast_own_rays;
    def->thread_count = 2;
}

TEST(the_game_answers_the_rays_in_one_batch_and_only_for_points_that_cheaper_filters_leave)
{
    scene s = open_scene((scene_def){QUERY("{" NINE ", tests: {scored: {visible_from: target, weight: 1}, "
                                           "hidden: {hidden_from: target}, near: {distance_to: self, at_most: 2.1}}}"),
                                     .adjust = game_casts_rays});
    assert_ok(foe_world_record_to_memory(s.world));
    foe_actor target = spawn(&s, "dummy", 40, 50);
    foe_actor askers[3];
    for (int i = 0; i < 3; i++)
        start_query(&s, askers[i] = spawn(&s, "post", 50, 40 + 10 * (float)i), "q", target, false);
    step(&s);
    for (int i = 0; i < 3; i++) assert_near(answer_to(&s, askers[i], FOE_LATEST_QUERY).position.x, 52, 0);
    assert_int_equal(query_rays, 3 * (5 + 1));
    assert_int_equal(ray_calls, 2);
    assert_replays(&s);
    close_scene(&s);
}

static bool is_dry(void* context, foe_node_call* call)
{
    (void)context;
    return call->choice->purpose == FOE_CHOICE_POINT && call->choice->point.z < 51;
}

static float dark(void* context, foe_node_call* call)
{
    (void)context;
    return call->choice->point.x + call->choice->point.z;
}

TEST(a_game_adds_tests_of_its_own)
{
    const foe_node_def nodes[] = {{sizeof *nodes, FOE_NODE_GATE, "is_dry", .test = is_dry},
                                  {sizeof *nodes, FOE_NODE_SCORER, "dark", .score = dark}};
    survey read =
        survey_in((scene_def){QUERY("{" NINE ", tests: {own: {gates: [is_dry], scorers: [dark], weight: 1}}}"),
                              .nodes = nodes, .node_count = 2});
    assert_int_equal(count_dropped(&read, "own"), 3);
    assert_true(point_at(&read, 52, 50).is_picked);
}

TEST(the_best_cover_is_dropped_when_it_is_walled_off)
{
    // A pen that opens away from the target, and a lesser screen beside it. The last box shuts the pen.
    const foe_box boxes[] = {{{45.5F, 0, 46}, {46, 3, 54}},
                             {{46, 0, 46}, {50, 3, 46.5F}},
                             {{46, 0, 53.5F}, {50, 3, 54}},
                             {{36, 0, 46}, {38, 3, 47}},
                             {{49.5F, 0, 46.5F}, {50, 3, 53.5F}}};
    foe_vec3 best = {0};
    for (int count = 4; count <= 5; count++) {
        scene s = open_scene((scene_def){.boxes = boxes, .box_count = count});
        foe_actor asker = spawn(&s, "post", 56, 50);
        foe_query_info answer = ask(&s, asker, "cover", spawn(&s, "dummy", 40, 50));
        bool is_in_pen = answer.position.x > 46 && fabsf(answer.position.z - 50) < 3.5F;
        assert_int_equal(is_in_pen, count == 4);
        assert_false(answer.fell_back);
        survey read = survey_of(&s, asker);
        if (count == 5) assert_named(point_at(&read, best.x, best.z).dropped_by, "reachable");
        best = answer.position;
        close_scene(&s);
    }
}

TEST(engage_fails_when_most_points_cannot_see_the_target)
{
    scene s = open_scene((scene_def){BOXES({{42, 0, 0}, {43, 3, 49}}, {{42, 0, 51}, {43, 3, 100}})});
    foe_actor asker = spawn(&s, "post", 50, 50);
    foe_query_info answer = ask(&s, asker, "engage", spawn(&s, "dummy", 36, 50));
    assert_int_equal(answer.status, FOE_QUERY_FAILED);
    assert_in_range(answer.passed, 1, 60);
    close_scene(&s);
}

TEST(a_query_falls_back_once_only)
{
    scene s =
        open_scene((scene_def){.yaml = "queries:\n"
                                       "  q: {" NINE ", tests: {t: {hidden_from: target}}, fallback: {query: r}}\n"
                                       "  r: {extends: q, fallback: {query: q}}"});
    foe_actor asker = spawn(&s, "post", 50, 50);
    foe_actor target = spawn(&s, "dummy", 40, 50);
    assert_int_equal(ask(&s, asker, "q", target).status, FOE_QUERY_FAILED);
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_QUERY, asker), 2);
    assert_true(last_event(&s, FOE_EVENT_QUERY, asker).query.is_final);

    foe_query_info answer = ask(&s, asker, "cover", target);
    assert_int_equal(answer.status, FOE_QUERY_FOUND);
    assert_true(answer.fell_back);
    assert_named(answer.query, "engage");
    close_scene(&s);
}

TEST(with_no_cover_an_agent_grows_bolder_for_a_time)
{
    int attacks[2];
    for (int has_asked = 0; has_asked < 2; has_asked++) {
        scene s = open_scene((scene_def){.yaml = "queries: {cover: {fallback: {for: 60}}}"});
        foe_actor archer = spawn(&s, "tower_archer", 50, 50);
        foe_actor target = spawn(&s, "dummy", 40, 50);
        if (has_asked) ask(&s, archer, "cover", target);
        run_for(&s, 60);
        attacks[has_asked] = count_events(&s, FOE_EVENT_ABILITY_START, archer);
        close_scene(&s);
    }
    assert_true(attacks[1] > attacks[0] * 9 / 8);
}

static int budget;

static void set_budget(foe_world_def* def)
{
    def->query_budget = budget;
}

TEST(the_budget_spreads_queries_over_steps_oldest_first_and_starves_nobody)
{
    enum { ASKERS = 60 };
    const int budgets[] = {1, 4000, 1000000};
    const int steps_needed[] = {60, 12, 2}; // The last is held back by the points that the world keeps.
    for (int b = 0; b < 3; b++) {
        budget = budgets[b];
        scene s = open_scene((scene_def){.adjust = set_budget});
        foe_actor target = spawn(&s, "dummy", 40, 50);
        foe_actor askers[ASKERS];
        for (int i = 0; i < ASKERS; i++) askers[i] = spawn(&s, "post", 50, 20 + (float)i);
        for (int i = 0; i < steps_needed[b]; i++) {
            // All ask again at every step, the last in line first.
            for (int a = 0; a < ASKERS; a++)
                start_query(&s, askers[i == 0 ? a : ASKERS - 1 - a], "engage", target, false);
            assert_int_equal(count_events(&s, FOE_EVENT_QUERY, askers[ASKERS - 1]), 0);
            step(&s);
            assert_int_equal(survey_of(&s, last_event(&s, FOE_EVENT_QUERY, 0).actor).count, 121);
        }
        for (int i = 0, answered = 0; answered < ASKERS; i++) {
            assert_in_range(i, 0, s.log_count - 1);
            if (s.log[i].kind == FOE_EVENT_QUERY) assert_int_equal(s.log[i].actor, askers[answered++]);
        }
        if (b < 2) assert_int_equal(survey_of(&s, askers[0]).count, 0);
        close_scene(&s);
    }
}

TEST(allies_who_ask_in_one_step_get_different_spots_and_foes_take_no_notice)
{
    scene s = open_scene((scene_def){QUERY("{points: {grid: {half_width: 2, spacing: 2}, around: target}, "
                                           "tests: {t: {distance_to: ally_spots, at_least: 1}}}"),
                                     .seed = 0});
    foe_actor target = spawn(&s, "dummy", 40, 50);
    foe_actor askers[10];
    for (int i = 0; i < 10; i++) start_query(&s, askers[i] = spawn(&s, "post", 50, 40 + (float)i), "q", target, true);
    start_query(&s, target, "q", target, true);
    step(&s);
    foe_vec3 spots[9];
    for (int i = 0; i < 9; i++) {
        assert_true(foe_spot_read(s.world, askers[i], &spots[i]));
        for (int j = 0; j < i; j++) assert_between(flat_gap(spots[i], spots[j]), 2, 6);
    }
    assert_false(foe_spot_read(s.world, askers[9], NULL));
    assert_true(foe_spot_read(s.world, target, NULL));

    assert_ok(foe_actor_despawn(s.world, askers[4]));
    assert_near(flat_gap(ask(&s, askers[9], "q", target).position, spots[4]), 0, 0);
    close_scene(&s);
}

TEST(an_allied_turret_holds_the_spot_where_it_stands)
{
    scene s = open_scene((scene_def){.yaml = TESTED("distance_to: ally_spots, at_least: 1")});
    foe_actor asker = spawn(&s, "post", 50, 50);
    spawn(&s, "healing_turret", 52, 50);
    assert_int_equal(ask(&s, asker, "q", 0).passed, 8);
    close_scene(&s);
}

#define SQUATTER                                                                                                       \
    QUERY("{" NINE "}")                                                                                                \
    "types: {squatter: {brain: squat}}\n"                                                                              \
    "brains: {squat: {selector: [{if: {not: {has_tag: bored}}, abort: both, services: [keep_spot], "                   \
    "sequence: [{take_spot: q}, {wait: forever}]}, {wait: forever}]}}\n"

enum { STUN, LAUNCH, DOWN, KILL, RESET, SLEEP, PAUSE, SWAP, RELOAD, ABORT, INTERRUPTIONS };

static void interrupt(scene* s, foe_actor actor, int how)
{
    foe_pose down = pose(s, actor);
    down.flags = FOE_POSE_DOWNED;
    switch (how) {
    case STUN: assert_ok(foe_actor_stun(s->world, actor, 1)); break;
    case LAUNCH: assert_ok(foe_actor_launch(s->world, actor, (foe_vec3){1, 0, 0}, 1)); break;
    case DOWN: assert_ok(foe_world_write_poses(s->world, &down, 1)); break;
    case KILL: assert_ok(foe_actor_kill(s->world, actor)); break;
    case RESET: assert_ok(foe_actor_reset(s->world, actor, NULL)); break;
    case PAUSE: assert_ok(foe_actor_pause(s->world, actor, foe_name_of("cutscene"))); break;
    case SWAP: assert_ok(foe_actor_set_brain(s->world, actor, foe_name_of("watch"))); break;
    case RELOAD: reload(s, "types: {squatter: {brain: watch}}"); break;
    case SLEEP:
        spawn(s, "dummy", 99, 99);
        run_until(s, FOE_EVENT_HIBERNATION, actor, 3);
        break;
    default:
        assert_ok(foe_actor_add_tag(s->world, actor, "bored", 0));
        run_for(s, 0.2);
        break;
    }
}

TEST(a_spot_is_released_on_every_interruption_of_its_owner)
{
    for (int how = 0; how < INTERRUPTIONS; how++) {
        for (int is_the_games = 0; is_the_games < 2; is_the_games++) {
            scene s = open_scene((scene_def){.yaml = SQUATTER});
            foe_actor actor = spawn(&s, "squatter", 10, 10);
            run_for(&s, 2);
            if (is_the_games) assert_ok(foe_spot_reserve(s.world, actor, (foe_vec3){5, 0, 5}));
            assert_true(foe_spot_read(s.world, actor, NULL));
            interrupt(&s, actor, how);
            assert_int_equal(foe_spot_read(s.world, actor, NULL), is_the_games && how >= PAUSE);
            close_scene(&s);
        }
    }
}

static foe_query_ticket tasks_ticket;

static foe_task_result ask_in_a_task(void* context, foe_node_call* call)
{
    (void)context;
    foe_query_def def = {sizeof def, foe_name_of("q"), .reserves = true};
    assert_ok(foe_query_start(call->world, call->agent, &def, &tasks_ticket));
    return FOE_TASK_RUNNING;
}

TEST(a_games_task_owns_its_query_and_its_spot_and_leaves_the_games_alone)
{
    const foe_node_def node = {sizeof node, FOE_NODE_TASK, "own", .enter = ask_in_a_task};
    scene s = open_scene(
        (scene_def){QUERY("{" NINE "}") "types: {asker: {brain: b}}\n"
                                        "brains: {b: {selector: [{time_limit: 1, own: {}}, {wait: forever}]}}",
                    .nodes = &node, .node_count = 1, .rate = 10});
    foe_actor actor = spawn(&s, "asker", 50, 50);
    foe_query_ticket games = start_query(&s, actor, "engage", 0, false);
    step(&s);
    assert_named(answer_to(&s, actor, games).query, "engage");
    assert_int_equal(answer_to(&s, actor, tasks_ticket).status, FOE_QUERY_FOUND);
    assert_int_equal(answer_to(&s, actor, FOE_LATEST_QUERY).ticket, tasks_ticket);
    assert_true(foe_spot_read(s.world, actor, NULL));
    run_for(&s, 1.2);
    assert_false(foe_spot_read(s.world, actor, NULL));
    close_scene(&s);
}

TEST(a_query_knows_only_what_its_agent_remembers)
{
    scene s = open_scene((scene_def){QUERY("{points: {ring: {radius: 0, count: 1}, around: target}}"),
                                     BOXES({{0, 0, 70}, {100, 3, 71}})});
    foe_actor agent = spawn(&s, "watcher", 50, 50);
    foe_actor target = spawn(&s, "dummy", 40, 50);
    run_for(&s, 0.3);
    teleport(&s, target, 40, 80);
    run_for(&s, 0.3);
    assert_near(ask(&s, agent, "q", target).position.z, 50, 0);
    close_scene(&s);
}

TEST(a_wrong_call_is_refused_and_a_query_that_has_gone_fails)
{
    scene s = open_scene((scene_def){.yaml = QUERY("{" NINE "}")});
    foe_actor actor = spawn(&s, "post", 50, 50);
    foe_query_info answer;
    assert_int_equal(answer_to(&s, actor, FOE_LATEST_QUERY).status, FOE_QUERY_NONE);
    foe_query_def def = {sizeof def, .query = foe_name_of("nonsense")};
    assert_int_equal(foe_query_start(s.world, actor, &def, NULL), FOE_UNKNOWN_NAME);
    def = (foe_query_def){sizeof def, foe_name_of("q"), .place = {NAN, 0, 0}};
    assert_invalid(foe_query_start(s.world, actor, &def, NULL));
    assert_invalid(foe_spot_reserve(s.world, actor, def.place));
    assert_invalid(foe_query_start(s.world, actor, NULL, NULL));
    def = (foe_query_def){sizeof def, foe_name_of("q"), .target = actor + 1};
    assert_stale(foe_query_start(s.world, actor, &def, NULL));
    assert_int_equal(ask(&s, actor, "peek", 0).status, FOE_QUERY_FAILED); // It has no spot.

    foe_query_ticket first = start_query(&s, actor, "q", 0, false);
    foe_query_ticket second = start_query(&s, actor, "q", 0, false);
    assert_stale(foe_query_read(s.world, actor, first, &answer, sizeof answer));
    assert_int_equal(answer_to(&s, actor, second).status, FOE_QUERY_WAITING);
    reload(&s, "");
    step(&s);
    assert_int_equal(answer_to(&s, actor, second).status, FOE_QUERY_FAILED);

    second = start_query(&s, actor, "engage", 0, true);
    assert_ok(foe_actor_kill(s.world, actor));
    step(&s);
    assert_int_equal(answer_to(&s, actor, second).status, FOE_QUERY_NONE);
    assert_refused(foe_spot_reserve(s.world, actor, (foe_vec3){0}));
    close_scene(&s);
}

TEST(a_wrong_definition_says_how_to_mend_it)
{
    static const char* const cases[][2] = {
        {QUERY("{}"), "points"},
        {QUERY("{points: {}}"), "exactly one of `grid`"},
        {QUERY("{extends: cover, points: {ring: {}}}"), "set an inherited one to `~`"},
        {QUERY("{points: {grid: {half_width: 20, spacing: 1}}}"), "1681 points"},
        {QUERY("{points: {ring: {rings: 20, count: 20}}}"), "400 points"},
        {TESTED("weight: 1"), "exactly one thing"},
        {TESTED("reachable: true, hidden_from: target"), "exactly one thing"},
        {TESTED("distance_to: target"), "neither filters nor scores"},
        {TESTED("distance_to: target, at_least: 5, at_most: 4"), "no point can pass"},
        {TESTED("distance_to: target, weight: 1, from: self"), "only an angle"},
        {TESTED("distance_to: target, weight: 1, margin: 1"), "are for `visible_from`"},
        {TESTED("path_from: foes, weight: 1"), "`foes`"},
        {TESTED("gates: [nonsense]"), "nonsense"},
        {QUERY("{" NINE ", fallback: {query: engaje}}"), "engage"},
        {"brains: {b: {take_spot: covr}}", "cover"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char* said = diagnostics_of(cases[i][0]);
        assert_says(said, "error");
        assert_says(said, cases[i][1]);
    }
    assert_string_equal(diagnostics_of(QUERY("{extends: cover, points: {grid: ~, ring: {}}, tests: {far: ~}}")), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_queries_try_the_stated_points_and_each_finds_what_it_is_for),
        cmocka_unit_test(each_generator_lays_out_its_points),
        cmocka_unit_test(points_are_put_on_the_ground_or_dropped),
        cmocka_unit_test(each_test_measures_what_it_says),
        cmocka_unit_test(a_score_is_clamped_normalised_over_the_survivors_curved_and_weighted),
        cmocka_unit_test(a_weapons_tag_changes_where_engage_goes),
        cmocka_unit_test(the_pick_is_the_best_a_seeded_draw_among_the_good_or_all),
        cmocka_unit_test(the_game_answers_the_rays_in_one_batch_and_only_for_points_that_cheaper_filters_leave),
        cmocka_unit_test(a_game_adds_tests_of_its_own),
        cmocka_unit_test(the_best_cover_is_dropped_when_it_is_walled_off),
        cmocka_unit_test(engage_fails_when_most_points_cannot_see_the_target),
        cmocka_unit_test(a_query_falls_back_once_only),
        cmocka_unit_test(with_no_cover_an_agent_grows_bolder_for_a_time),
        cmocka_unit_test(the_budget_spreads_queries_over_steps_oldest_first_and_starves_nobody),
        cmocka_unit_test(allies_who_ask_in_one_step_get_different_spots_and_foes_take_no_notice),
        cmocka_unit_test(an_allied_turret_holds_the_spot_where_it_stands),
        cmocka_unit_test(a_spot_is_released_on_every_interruption_of_its_owner),
        cmocka_unit_test(a_games_task_owns_its_query_and_its_spot_and_leaves_the_games_alone),
        cmocka_unit_test(a_query_knows_only_what_its_agent_remembers),
        cmocka_unit_test(a_wrong_call_is_refused_and_a_query_that_has_gone_fails),
        cmocka_unit_test(a_wrong_definition_says_how_to_mend_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
