#include "world/scene.h"

static foe_move_event walk_to(scene* s, foe_actor actor, foe_vec3 goal, float speed, double limit)
{
    assert_ok(foe_actor_move_to(s->world, actor, goal, speed));
    return run_until(s, FOE_EVENT_MOVE, actor, limit).move;
}

TEST(a_move_arrives_once_and_on_time_at_any_speed_and_rate)
{
    static const float speeds[] = {0.5F, 3, 20};
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 9; i++) {
        scene s = open_scene((scene_def){BOXES({{14, 0, 0}, {15, 3, 13.6F}}), .rate = rates[i / 3]});
        foe_actor walker = spawn(&s, "sentry", 10.6F, 10);
        assert_int_equal(walk_to(&s, walker, (foe_vec3){18.4F, 0, 10}, speeds[i % 3], 30).status, FOE_MOVE_ARRIVED);
        assert_near(now(&s), 11.8 / (double)speeds[i % 3], 1 / s.rate + 0.01);
        run_for(&s, 3);
        assert_int_equal(count_events(&s, FOE_EVENT_MOVE, walker), 1);
        assert_near(distance_to(&s, walker, 18.4F, 10), 0, 0.02);
        assert_named(info(&s, walker).state, "defend");
        close_scene(&s);
    }
}

TEST(a_goal_that_cannot_be_reached_ends_as_partial_at_the_nearest_place)
{
    scene s = open_scene((scene_def){BOXES({{20, 0, 0}, {21, 3, 100}})});
    foe_move_event ended = walk_to(&s, spawn(&s, "post", 10, 10), (foe_vec3){40, 0, 15}, 0, 10);
    assert_int_equal(ended.status, FOE_MOVE_PARTIAL);
    assert_near(ended.position.x, 19.6, 0.02);
    assert_near(ended.position.z, 15, 0.02);
    close_scene(&s);
}

TEST(a_body_off_the_navmesh_has_no_path_and_a_chaser_tries_again)
{
    scene s = open_scene((scene_def){0});
    spawn(&s, "dummy", 85, 50);
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("sentry");
    def.position = (foe_vec3){104, 0, 50};
    def.facing = (foe_vec3){-1, 0, 0};
    foe_actor stray = 0;
    assert_int_equal(foe_actor_spawn(s.world, &def, &stray), FOE_OFF_LEVEL);
    def.game_parts = FOE_GAME_MOVES;
    assert_ok(foe_actor_spawn(s.world, &def, &stray));

    run_for(&s, 5);
    assert_int_equal(count_events(&s, FOE_EVENT_MOVE, stray), 3);
    assert_int_equal(last_event(&s, FOE_EVENT_MOVE, stray).move.status, FOE_MOVE_NO_PATH);
    teleport(&s, stray, 99, 50);
    run_for(&s, 0.4);
    assert_near(intent(&s, stray).velocity.x, -6, 1e-3);
    assert_int_equal(intent(&s, stray).gait, FOE_GAIT_SPRINT);
    assert_near(intent(&s, stray).distance_left, 14, 1e-3);
    assert_near(pose(&s, stray).position.x, 99, 0);
    close_scene(&s);
}

TEST(a_walker_goes_round_those_who_stand_in_its_way)
{
    scene s = open_scene((scene_def){0});
    foe_actor row[5];
    for (int i = 0; i < 5; i++) row[i] = spawn(&s, "watcher", 50, 48.3F + 0.85F * (float)i);
    foe_actor walker = spawn(&s, "sentry", 45, 50);
    assert_int_equal(walk_to(&s, walker, (foe_vec3){55, 0, 50}, 2, 8).status, FOE_MOVE_ARRIVED);
    for (int i = 0; i < 5; i++) assert_near(distance_to(&s, row[i], 50, 48.3F + 0.85F * (float)i), 0, 0.05);
    close_scene(&s);
}

TEST(a_walker_with_no_room_reports_that_it_is_blocked)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 48}, {100, 3, 49}}, {{0, 0, 51}, {100, 3, 52}})});
    spawn(&s, "watcher", 50, 49.55F);
    spawn(&s, "watcher", 50, 50.45F);
    assert_int_equal(walk_to(&s, spawn(&s, "sentry", 49, 50), (foe_vec3){55, 0, 50}, 2, 3).status, FOE_MOVE_BLOCKED);
    close_scene(&s);
}

TEST(two_lines_pass_through_each_other_without_overlapping)
{
    scene s = open_scene((scene_def){0});
    foe_actor walkers[12];
    for (int i = 0; i < 12; i++) {
        walkers[i] = spawn(&s, "sentry", i < 6 ? 44 : 56, 47 + 1.2F * (float)(i % 6));
        assert_ok(
            foe_actor_move_to(s.world, walkers[i], (foe_vec3){i < 6 ? 56 : 44, 0, 47 + 1.2F * (float)(i % 6)}, 2));
    }
    for (int frame = 0; frame < 300; frame++) {
        step(&s);
        for (int a = 0; a < 12; a++) {
            for (int b = 0; b < a; b++) assert_between(distance_between(&s, walkers[a], walkers[b]), 0.7, 100);
        }
    }
    for (int i = 0; i < 12; i++) assert_int_equal(info(&s, walkers[i]).move_status, FOE_MOVE_ARRIVED);
    close_scene(&s);
}

TEST(a_new_order_replaces_the_old_and_cancelling_stops_the_body)
{
    scene s = open_scene((scene_def){0});
    foe_actor walker = spawn(&s, "post", 50, 50);
    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){50, 0, 50}, 0));
    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){90, 0, 50}, 0));
    run_for(&s, 1);
    assert_int_equal(count_events(&s, FOE_EVENT_MOVE, walker), 0);
    assert_near(intent(&s, walker).velocity.x, 4, 1e-3);
    assert_ok(foe_actor_cancel_order(s.world, walker));
    assert_near(intent(&s, walker).velocity.x, 0, 0);
    close_scene(&s);
}

TEST(a_task_whose_move_was_replaced_neither_stops_the_new_one_nor_takes_its_result)
{
    scene s = open_scene((scene_def){
        .yaml = "brains: {errand: {selector: [{sequence: [{move_to: {position: [10, 0, 50]}}, {cue: there}]},\n"
                "                             {wait: forever}]}}\n"
                "types: {runner: {brain: errand}}"});
    foe_actor agent = spawn(&s, "runner", 50, 50);
    run_for(&s, 1);
    assert_near(speed_of(&s, agent), 1.5, 1e-3);
    order_to(&s, agent, 50, 56, 0);
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, agent, 3).move.status, FOE_MOVE_ARRIVED);
    run_for(&s, 1);
    assert_int_equal(count_cues(&s, "there"), 0);
    close_scene(&s);
}

TEST(a_guard_that_turns_false_stops_its_move_in_that_step)
{
    scene s = open_scene((scene_def){.yaml = "brains: {errand: {selector: [{if: {has_tag: go}, abort: both, move_to: "
                                             "{position: [90, 0, 50], gait: sprint}}, hold]}}\n"
                                             "types: {runner: {brain: errand}}"});
    foe_actor runner = spawn(&s, "runner", 50, 50);
    assert_ok(foe_actor_add_tag(s.world, runner, "go", 1));
    run_for(&s, 0.9);
    assert_near(intent(&s, runner).velocity.x, 6, 1e-3);
    run_until_state(&s, runner, "combat.hold", 0.25);
    assert_near(intent(&s, runner).velocity.x, 0, 0);
    close_scene(&s);
}

static void tight_limits(foe_world_def* def)
{
    def->max_path_corners = 2;
    def->path_budget = 1;
}

TEST(a_path_longer_than_its_corners_is_still_walked_to_its_end_on_a_small_budget)
{
    scene s =
        open_scene((scene_def){BOXES({{10, 0, 0}, {11, 3, 20}}, {{14, 0, 10}, {15, 3, 100}}, {{18, 0, 0}, {19, 3, 20}}),
                               .adjust = tight_limits});
    foe_actor walkers[4];
    for (int i = 0; i < 4; i++) {
        walkers[i] = spawn(&s, "sentry", 5, 5 + 2 * (float)i);
        assert_ok(foe_actor_move_to(s.world, walkers[i], (foe_vec3){25, 0, 5 + 2 * (float)i}, 0));
    }
    for (int served = 1; served <= 4; served++) {
        step(&s);
        for (int i = 0; i < 4; i++) assert_int_equal(speed_of(&s, walkers[i]) > 0, i < served);
    }
    run_for(&s, 20);
    for (int i = 0; i < 4; i++) assert_near(distance_to(&s, walkers[i], 25, 5 + 2 * (float)i), 0, 0.1);
    close_scene(&s);
}

TEST(a_body_follows_the_height_of_steps)
{
    scene s = open_scene((scene_def){BOXES({{20, 0, 0}, {100, 0.4F, 100}}, {{22, 0, 0}, {100, 0.8F, 100}})});
    foe_actor walker = spawn(&s, "post", 18, 50);
    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){25, 0.8F, 50}, 0));
    for (int i = 0; i < 60; i++) {
        step(&s);
        foe_vec3 at = pose(&s, walker).position;
        if (fabsf(at.x - 20) > 0.5F && fabsf(at.x - 22) > 0.5F)
            assert_near(at.y, 0.4 * (at.x > 20) + 0.4 * (at.x > 22), 1e-4);
    }
    assert_int_equal(info(&s, walker).move_status, FOE_MOVE_ARRIVED);
    close_scene(&s);
}

/// The waves are of triangles 1 m across, so the true height between corners is a straight line.
static float wave_height(float x)
{
    float low = 2 * sinf(floorf(x) / 3);
    return low + (2 * sinf((floorf(x) + 1) / 3) - low) * (x - floorf(x));
}

static foe_level* waves(void)
{
    enum { LENGTH = 30 };
    foe_vec3 vertices[2 * LENGTH + 2];
    uint32_t indices[6 * LENGTH];
    for (int i = 0; i < 2 * LENGTH + 2; i++) {
        float x = floorf((float)i / 2);
        vertices[i] = (foe_vec3){x, wave_height(x), i % 2 == 0 ? 0.0F : 10.0F};
    }
    for (uint32_t i = 0; i < 6 * LENGTH; i++) indices[i] = i / 3 + i % 3;
    foe_navmesh_def ground;
    foe_navmesh_def_init(&ground, sizeof ground);
    ground.vertices = vertices;
    ground.vertex_count = 2 * LENGTH + 2;
    ground.indices = indices;
    ground.index_count = 6 * LENGTH;
    ground.polygon_count = 2 * LENGTH;
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_polygons(&def, NULL, (const foe_navmesh_def*[]){&ground}, 1, &level, NULL));
    return level;
}

TEST(bodies_follow_the_height_of_hills_on_every_step_even_while_they_pass_each_other)
{
    foe_level* level = waves();
    scene s = open_scene((scene_def){.level = level});
    const foe_vec3 ends[] = {{1, wave_height(1), 5}, {29, wave_height(29), 5}};
    foe_actor walkers[2];
    for (int i = 0; i < 2; i++) {
        walkers[i] = spawn_at(&s, "sentry", ends[i], (foe_vec3){1, 0, 0});
        assert_ok(foe_actor_move_to(s.world, walkers[i], ends[1 - i], 0));
    }
    for (int frame = 0; frame < 240; frame++, step(&s)) {
        for (int i = 0; i < 2; i++)
            assert_near(pose(&s, walkers[i]).position.y, wave_height(pose(&s, walkers[i]).position.x), 1e-3);
    }
    for (int i = 0; i < 2; i++) assert_int_equal(info(&s, walkers[i]).move_status, FOE_MOVE_ARRIVED);
    close_scene(&s);
    foe_level_release(level);
}

TEST(a_walker_keeps_clear_of_the_walls_of_a_bent_corridor_and_a_tight_door_and_loses_no_time)
{
    // The corridor is 2 m wide, and the door at its end is 2.4 radii wide.
    static const foe_box walls[] = {{{0, 0, 8}, {22, 3, 9}},
                                    {{0, 0, 11}, {19, 3, 20.3F}},
                                    {{21, 0, 9}, {22, 3, 20.3F}},
                                    {{19, 0, 20}, {19.52F, 3, 20.3F}},
                                    {{20.48F, 0, 20}, {21, 3, 20.3F}}};
    static const double rates[] = {10, 30, 120};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){.boxes = walls, .box_count = 5, .rate = rates[i]});
        foe_actor walker = spawn(&s, "sentry", 10, 10);
        order_to(&s, walker, 20, 24, 4);

        // No way is shorter than that of a point, by the inner corner.
        double ideal = (hypot(9, 1) + hypot(1, 13)) / 4;
        for (; info(&s, walker).move_status == FOE_MOVE_UNDER_WAY && now(&s) < 1.2 * ideal; step(&s)) {
            foe_vec3 at = pose(&s, walker).position;
            for (const foe_box* wall = walls; wall < walls + 5; wall++) {
                float x = at.x - fminf(fmaxf(at.x, wall->min.x), wall->max.x);
                float z = at.z - fminf(fmaxf(at.z, wall->min.z), wall->max.z);
                assert_between(hypotf(x, z), 0.4 - 1e-3, 100);
            }
        }
        assert_int_equal(info(&s, walker).move_status, FOE_MOVE_ARRIVED);
        close_scene(&s);
    }
}

TEST(an_agent_turns_at_its_turn_rate)
{
    scene s = open_scene((scene_def){.rate = 120});
    foe_actor walker = spawn(&s, "sentry", 50, 50);
    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){90, 0, 50.1F}, 0));
    run_for(&s, 0.5);
    assert_near(acos(-(double)pose(&s, walker).facing.x) * 57.29578, 82.5, 0.1);
    close_scene(&s);
}

TEST(a_wanderer_walks_near_its_home_and_pauses_at_each_stop)
{
    scene s = open_scene((scene_def){BOXES({{52, 0, 30}, {52.5F, 3, 70}})});
    foe_actor wanderer = spawn(&s, "melee_cultist", 50, 50);
    int stops = 0;
    double stood = -100;
    float farthest = 0;
    for (int i = 0; i < 3600; i++) {
        step(&s);
        farthest = fmaxf(farthest, distance_to(&s, wanderer, 50, 50));
        assert_between(speed_of(&s, wanderer), 0, 1.501);
        if (speed_of(&s, wanderer) == 0) {
            stood += 1 / s.rate;
            continue;
        }
        if (stood > 0) assert_between(stood, 1.45, 7.1);
        stops += stood > 0;
        stood = 0;
    }
    assert_between(farthest, 4, 6);
    assert_between(stops, 15, 40);
    assert_named(info(&s, wanderer).state, "patrol");
    close_scene(&s);
}

TEST(a_player_gets_past_an_agent_in_a_passage_and_it_goes_back_to_where_it_was_told_to_stay)
{
    scene s = open_scene((scene_def){BOXES({{0, 0, 48}, {100, 3, 49}}, {{0, 0, 51}, {100, 3, 52}})});
    foe_actor guard = spawn(&s, "watcher", 26, 50);
    walk_to(&s, guard, (foe_vec3){25, 0, 50}, 0, 1);
    assert_ok(foe_actor_move_to(s.world, spawn(&s, "dummy", 20, 50), (foe_vec3){50, 0, 50}, 2));
    for (int i = 0; i < 300; i++, step(&s)) assert_between(distance_to(&s, guard, 25, 50), 0, 2);
    assert_between(distance_to(&s, guard, 25, 50), 0, 0.75);
    close_scene(&s);
}

TEST(a_walker_backs_out_of_a_notch_between_standing_bodies_or_a_body_and_a_wall)
{
    static const float pocket[][2] = {{50, 50}, {49.6F, 50.9F}, {49.6F, 49.1F}, {48.8F, 51.4F}, {48.8F, 48.6F}};
    scene s = open_scene((scene_def){BOXES({{20, 0, 20}, {24, 3, 24}})});
    for (int i = 0; i < 5; i++) spawn(&s, "player", pocket[i][0], pocket[i][1]);
    spawn(&s, "player", 25, 19.4F);
    foe_actor walkers[] = {spawn(&s, "post", 49, 50), spawn(&s, "post", 24.2F, 19.6F)};
    order_to(&s, walkers[0], 56, 50, 0);
    order_to(&s, walkers[1], 25.5F, 25, 0);
    run_for(&s, 6);
    for (int i = 0; i < 2; i++)
        assert_int_equal(last_event(&s, FOE_EVENT_MOVE, walkers[i]).move.status, FOE_MOVE_ARRIVED);
    close_scene(&s);
}

/// The gap between the post and the corner is just too narrow, and the chaser starts in the notch between them.
TEST(a_chaser_gets_round_a_fixed_body_that_stands_at_its_corner)
{
    const char* yaml = "types: {seer: {extends: sentry, sight: {radius: 60, through_walls: true, half_angle: 180}}}";
    scene self = open_scene((scene_def){yaml, BOXES({{21, 0, 9}, {24, 3, 35}})});
    foe_actor hero = spawn(&self, "dummy", 45, 12);
    for (int place = 0; place < 144; place++) {
        int row = place / 12;
        foe_vec3 spot = {20.6F + 0.05F * (float)(place % 12), 0, 8.2F - 0.035F * (float)row};
        foe_actor post = spawn(&self, "post", spot.x, spot.z);
        foe_actor chaser = spawn(&self, "seer", 20.1F, 8.55F + 0.1F * (float)(place % 5));
        run_for(&self, 3);
        if (distance_between(&self, chaser, hero) > 22)
            fail_msg("a post at %g, %g holds it", (double)spot.x, (double)spot.z);
        assert_ok(foe_actor_despawn(self.world, chaser));
        assert_ok(foe_actor_despawn(self.world, post));
    }
    close_scene(&self);
}

/// Each new path is measured against what was left of the last. Here a door that is out of the way keeps asking for
/// one.
TEST(new_paths_up_a_long_ramp_are_no_setback)
{
    const foe_vec3 corners[] = {{0, 0, 0}, {30, 15, 0}, {30, 15, 10}, {0, 0, 10}};
    const uint32_t indices[] = {0, 1, 2, 3};
    foe_navmesh_def ramp = {sizeof ramp, corners, indices, &(uint32_t){4}, 4, 4, .polygon_count = 1};
    foe_level_def level_def;
    foe_level_def_init(&level_def, sizeof level_def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_polygons(&level_def, NULL, &(const foe_navmesh_def*){&ramp}, 1, &level, NULL));
    scene self = open_scene((scene_def){.level = level});
    foe_blocker_def def;
    foe_blocker_def_init(&def, sizeof def);
    def.area = (foe_area){.centre = {2, 1, 9}, .half_size = {0.5F, 2, 0.5F}};
    foe_blocker door = 0;
    assert_ok(foe_blocker_create(self.world, &def, &door));

    foe_actor walker = spawn(&self, "sentry", 0, 2);
    assert_ok(foe_actor_move_to(self.world, walker, (foe_vec3){20, 10, 2}, 1));
    for (int i = 0; i < 110; i++) {
        assert_ok(foe_blocker_set_open(self.world, door, i % 2));
        run_for(&self, 0.2);
    }
    assert_int_equal(last_event(&self, FOE_EVENT_MOVE, walker).move.status, FOE_MOVE_ARRIVED);
    close_scene(&self);
    foe_level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_arrives_once_and_on_time_at_any_speed_and_rate),
        cmocka_unit_test(a_goal_that_cannot_be_reached_ends_as_partial_at_the_nearest_place),
        cmocka_unit_test(a_body_off_the_navmesh_has_no_path_and_a_chaser_tries_again),
        cmocka_unit_test(a_walker_goes_round_those_who_stand_in_its_way),
        cmocka_unit_test(a_walker_with_no_room_reports_that_it_is_blocked),
        cmocka_unit_test(two_lines_pass_through_each_other_without_overlapping),
        cmocka_unit_test(a_new_order_replaces_the_old_and_cancelling_stops_the_body),
        cmocka_unit_test(a_task_whose_move_was_replaced_neither_stops_the_new_one_nor_takes_its_result),
        cmocka_unit_test(a_guard_that_turns_false_stops_its_move_in_that_step),
        cmocka_unit_test(a_path_longer_than_its_corners_is_still_walked_to_its_end_on_a_small_budget),
        cmocka_unit_test(a_body_follows_the_height_of_steps),
        cmocka_unit_test(bodies_follow_the_height_of_hills_on_every_step_even_while_they_pass_each_other),
        cmocka_unit_test(a_walker_keeps_clear_of_the_walls_of_a_bent_corridor_and_a_tight_door_and_loses_no_time),
        cmocka_unit_test(an_agent_turns_at_its_turn_rate),
        cmocka_unit_test(a_wanderer_walks_near_its_home_and_pauses_at_each_stop),
        cmocka_unit_test(a_player_gets_past_an_agent_in_a_passage_and_it_goes_back_to_where_it_was_told_to_stay),
        cmocka_unit_test(a_walker_backs_out_of_a_notch_between_standing_bodies_or_a_body_and_a_wall),
        cmocka_unit_test(a_chaser_gets_round_a_fixed_body_that_stands_at_its_corner),
        cmocka_unit_test(new_paths_up_a_long_ramp_are_no_setback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
