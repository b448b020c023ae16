// Crowds in doors, lanes and the open. FOEMAN_SEEDS tries other seeds.
#include "world/throng.h"

static const char sizes[] =
    "types:\n"
    "  small: {extends: sentry, body: {radius: 0.25, height: 1, crouched_height: 1, eye_height: 0.9}}\n"
    "  large: {extends: sentry, body: {radius: 0.8, height: 2.6}}";

/// Two rooms of 20 by 20 m, with a door in the middle of the wall between them.
static foe_level* two_rooms(float door)
{
    static const foe_body_size bodies[] = {{0.25F, 1, 0.5F}, {0.4F, 1.8F, 0.5F}, {0.8F, 2.6F, 0.5F}};
    const foe_box walls[] = {{{20, 0, 0}, {20.5F, 3, 10 - door / 2}}, {{20, 0, 10 + door / 2}, {20.5F, 3, 20}}};
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    def.bodies = bodies;
    def.body_count = 3;
    foe_level* level = NULL;
    assert_ok(foe_level_from_boxes(&def, 40.5F, 20, walls, 2, &level, NULL));
    return level;
}

/// Places in a room, at least 2 m apart, and at least 2 m from the wall with the door.
static void pick_places(int room, int count, uint64_t* dice, foe_vec3* places)
{
    for (int picked = 0, tries = 0; picked < count; tries++) {
        if (tries % 10000 == 0) picked = 0;
        foe_vec3 place = {(room == 0 ? 1 : 22.5F) + 17 * draw(dice), 0, 0};
        place.z = 1 + 18 * draw(dice);
        bool is_free = true;
        for (int i = 0; i < picked; i++) is_free = is_free && hypotf(places[i].x - place.x, places[i].z - place.z) >= 2;
        if (is_free) places[picked++] = place;
    }
}

typedef struct crossing {
    const char* name;
    float door;
    int counts[2]; ///< How many start in each room.
    double rate, seconds;
    bool is_mixed;
} crossing;

static void cross(crossing plan, int seed_count)
{
    foe_level* level = two_rooms(plan.door);
    tally total = {0};
    for (seed_range seeds = seeds_to_try(seed_count); seeds.first < seeds.end; seeds.first++) {
        throng crowd = {.scene =
                            open_scene((scene_def){sizes, .level = level, .rate = plan.rate, .seed = seeds.first})};
        uint64_t dice = seeds.first;
        for (int room = 0; room < 2; room++) {
            foe_vec3 starts[MOST_WALKERS];
            foe_vec3 goals[MOST_WALKERS];
            pick_places(room, plan.counts[room], &dice, starts);
            pick_places(1 - room, plan.counts[room], &dice, goals);
            const walker_kind types[] = {
                STOCK_WALKER, {"small", 0.25F, 1}, STOCK_WALKER, {"small", 0.25F, 1}, {"large", 0.8F, 2.6F}};
            for (int i = 0; i < plan.counts[room]; i++)
                throng_send(&crowd, types[plan.is_mixed ? i % 5 : 0], starts[i], goals[i]);
        }
        throng_run(&crowd, plan.seconds, &total);
        close_scene(&crowd.scene);
    }
    foe_level_release(level);
    assert_all_went_well(plan.name, &total);
}

TEST(two_groups_of_fifty_swap_rooms_through_a_door_of_two_metres)
{
    cross((crossing){"swap", 2, {50, 50}, 30, 90, false}, 4);
}

TEST(they_swap_at_any_rate)
{
    if (IS_SANITIZED) skip();
    cross((crossing){"swap at 10 Hz", 2, {50, 50}, 10, 150, false}, 1);
    cross((crossing){"swap at 120 Hz", 2, {50, 50}, 120, 90, false}, 1);
}

TEST(one_group_files_through_a_door)
{
    cross((crossing){"one way", 2, {50, 0}, 30, 30, false}, 2);
}

TEST(groups_swap_through_a_door_that_takes_one_at_a_time)
{
    cross((crossing){"swap by a 1 m door", 1, {10, 10}, 30, 40, false}, 3);
}

TEST(bodies_of_three_sizes_share_a_door)
{
    cross((crossing){"swap of mixed sizes", 2, {25, 25}, 30, 60, true}, 2);
}

#define LANE(width)                                                                                                    \
    {{40, 0, 0}, {60, 3, 50 - (width) / 2}},                                                                           \
    {                                                                                                                  \
        {40, 0, 50 + (width) / 2},                                                                                     \
        {                                                                                                              \
            60, 3, 100                                                                                                 \
        }                                                                                                              \
    }

TEST(files_that_meet_in_a_long_lane_take_turns)
{
    throng crowd = {.scene = open_scene((scene_def){BOXES(LANE(1.0F))})};
    for (int i = 0; i < 3; i++) {
        throng_send(&crowd, STOCK_WALKER, (foe_vec3){41 + 2 * (float)i, 0, 50}, (foe_vec3){66, 0, 48 + 2 * (float)i});
        throng_send(&crowd, STOCK_WALKER, (foe_vec3){59 - 2 * (float)i, 0, 50}, (foe_vec3){34, 0, 48 + 2 * (float)i});
    }
    tally total = {0};
    throng_run(&crowd, 30, &total);
    assert_all_went_well("lane", &total);
    close_scene(&crowd.scene);
}

TEST(one_who_stands_in_a_door_makes_room_and_goes_back_without_arriving_again)
{
    scene s = open_scene((scene_def){BOXES({{50, 0, 0}, {51, 3, 49.5F}}, {{50, 0, 50.5F}, {51, 3, 100}})});
    foe_actor guard = spawn(&s, "sentry", 52, 50);
    foe_actor passer = spawn(&s, "sentry", 44, 50);
    order_to(&s, guard, 50.5F, 50, 0);
    order_to(&s, passer, 58, 50, 0);
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, passer, 6).move.status, FOE_MOVE_ARRIVED);
    run_for(&s, 3);
    assert_near(distance_to(&s, guard, 50.5F, 50), 0, 0.05);
    assert_int_equal(count_events(&s, FOE_EVENT_MOVE, guard), 1);
    close_scene(&s);
}

TEST(a_body_that_the_game_moves_makes_room_and_goes_back_too)
{
    scene s = open_scene((scene_def){BOXES({{50, 0, 0}, {51, 3, 49.5F}}, {{50, 0, 50.5F}, {51, 3, 100}})});
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("sentry");
    def.position = (foe_vec3){50.5F, 0, 50};
    def.game_parts = FOE_GAME_MOVES;
    foe_actor guard = 0;
    assert_ok(foe_actor_spawn(s.world, &def, &guard));
    foe_actor passer = spawn(&s, "sentry", 44, 50);
    order_to(&s, guard, 50.5F, 50, 0);
    order_to(&s, passer, 58, 50, 0);
    for (int frame = 0; frame < 270; frame++, step(&s)) {
        foe_pose moved = pose(&s, guard);
        moved.velocity = intent(&s, guard).velocity;
        foe_vec3 next = {moved.position.x + moved.velocity.x / 30, 0, moved.position.z + moved.velocity.z / 30};
        assert_ok(foe_level_nearest(s.level, 0.4F, next, 1, &moved.position));
        assert_ok(foe_world_write_poses(s.world, &moved, 1));
    }
    assert_int_equal(info(&s, passer).move_status, FOE_MOVE_ARRIVED);
    assert_near(distance_to(&s, guard, 50.5F, 50), 0, 0.2);
    close_scene(&s);
}

TEST(nobody_makes_room_for_an_enemy)
{
    scene s = open_scene((scene_def){"types: {rebel: {extends: watcher, faction: players}}", BOXES(LANE(1.0F))});
    foe_actor guard = spawn(&s, "rebel", 50, 50);
    foe_actor passer = spawn(&s, "watcher", 48, 50);
    order_to(&s, guard, 50, 50, 0);
    order_to(&s, passer, 70, 50, 0);
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, passer, 3).move.status, FOE_MOVE_BLOCKED);
    assert_near(distance_to(&s, guard, 50, 50), 0, 0.05);
    close_scene(&s);
}

TEST(two_whose_posts_are_in_the_wrong_order_in_a_dead_end_squeeze_past)
{
    for (int i = 0; i < 6; i++) {
        float width = i % 2 == 0 ? 0.9F : 1.5F;
        float deeper = i < 2 ? 51 : i < 4 ? 54 : 59.5F;
        throng crowd = {.scene = open_scene((scene_def){BOXES(LANE(width), {{60, 0, 0}, {61, 3, 100}})})};
        throng_send(&crowd, STOCK_WALKER, (foe_vec3){49, 0, 50}, (foe_vec3){50, 0, 50});
        throng_send(&crowd, STOCK_WALKER, (foe_vec3){44, 0, 50}, (foe_vec3){deeper, 0, 50});
        tally total = {0};
        throng_run(&crowd, 15, &total);
        assert_int_equal(total.arrivals, 2);
        assert_between(total.overlaps, 0, 20);
        close_scene(&crowd.scene);
    }
}

TEST(a_queue_behind_a_blocked_walker_is_told_so_too)
{
    throng crowd = {.scene = open_scene((scene_def){BOXES(LANE(2.0F))})};
    spawn(&crowd.scene, "watcher", 55, 49.55F);
    spawn(&crowd.scene, "watcher", 55, 50.45F);
    for (int i = 0; i < 8; i++)
        throng_send(&crowd, STOCK_WALKER, (foe_vec3){53 - (float)i, 0, 50}, (foe_vec3){70, 0, 42 + 2 * (float)i});
    run_for(&crowd.scene, 20);
    for (int i = 0; i < 8; i++)
        assert_int_equal(info(&crowd.scene, crowd.walkers[i].actor).move_status, FOE_MOVE_BLOCKED);
    close_scene(&crowd.scene);
}

TEST(a_crowd_takes_up_a_close_formation_from_any_order)
{
    tally total = {0};
    for (seed_range seeds = seeds_to_try(3); seeds.first < seeds.end; seeds.first++) {
        throng crowd = {.scene = open_scene((scene_def){.seed = seeds.first})};
        foe_vec3 starts[36];
        uint64_t dice = seeds.first;
        pick_places(0, 36, &dice, starts);
        for (int i = 0; i < 36; i++) {
            int row = i / 6;
            throng_send(&crowd, STOCK_WALKER, starts[i], (foe_vec3){30 + (float)row, 0, 8 + (float)(i % 6)});
        }
        throng_run(&crowd, 60, &total);
        close_scene(&crowd.scene);
    }
    assert_all_went_well("formation", &total);
}

TEST(a_crowd_sent_to_one_spot_gathers_round_it_and_stands_still)
{
    for (seed_range seeds = seeds_to_try(3); seeds.first < seeds.end; seeds.first++) {
        throng crowd = {.scene = open_scene((scene_def){.seed = seeds.first})};
        foe_vec3 starts[40];
        uint64_t dice = seeds.first;
        pick_places(0, 40, &dice, starts);
        for (int i = 0; i < 40; i++) throng_send(&crowd, STOCK_WALKER, starts[i], (foe_vec3){30, 0, 10});
        run_for(&crowd.scene, 18);
        for (int frame = 0; frame < 90; frame++, step(&crowd.scene)) {
            for (int i = 0; i < 40; i++) assert_near(speed_of(&crowd.scene, crowd.walkers[i].actor), 0, 0);
        }
        // Packed as tightly as can be, they would reach to 2.7 m.
        for (int i = 0; i < 40; i++) assert_between(distance_to(&crowd.scene, crowd.walkers[i].actor, 30, 10), 0, 5.5);
        assert_int_equal(count_events(&crowd.scene, FOE_EVENT_MOVE, 0), 40);
        close_scene(&crowd.scene);
    }
}

TEST(a_horde_pours_through_a_door_and_spreads_round_its_target)
{
    enum { HORDE = 50 };
    foe_level* level = two_rooms(2);
    for (seed_range seeds = seeds_to_try(2); seeds.first < seeds.end; seeds.first++) {
        scene s = open_scene((scene_def){.level = level, .seed = seeds.first});
        foe_actor hero = spawn(&s, "dummy", 32, 10);
        foe_vec3 starts[HORDE];
        foe_actor horde[HORDE];
        uint64_t dice = seeds.first;
        pick_places(0, HORDE, &dice, starts);
        for (int i = 0; i < HORDE; i++) {
            horde[i] = spawn(&s, "sentry", starts[i].x, starts[i].z);
            hurt(&s, horde[i], hero, 1);
        }
        run_for(&s, 20);
        for (int i = 0; i < HORDE; i++) assert_between(pose(&s, horde[i]).position.x, 20.5, 40.5);

        // It came from the west. These are how many are west, east, south and north of the target.
        int sides[4] = {0};
        for (int second = 0; second < 40; second++, run_for(&s, 1)) {
            for (int i = 0; i < HORDE; i++) {
                foe_vec3 at = pose(&s, horde[i]).position;
                sides[at.x > 32]++;
                sides[2 + (at.z > 10)]++;
            }
        }
        for (int i = 0; i < 4; i++) assert_between(sides[i] / (40.0 * HORDE), 0.2, 0.8);
        close_scene(&s);
    }
    foe_level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_groups_of_fifty_swap_rooms_through_a_door_of_two_metres),
        cmocka_unit_test(they_swap_at_any_rate),
        cmocka_unit_test(one_group_files_through_a_door),
        cmocka_unit_test(groups_swap_through_a_door_that_takes_one_at_a_time),
        cmocka_unit_test(bodies_of_three_sizes_share_a_door),
        cmocka_unit_test(files_that_meet_in_a_long_lane_take_turns),
        cmocka_unit_test(one_who_stands_in_a_door_makes_room_and_goes_back_without_arriving_again),
        cmocka_unit_test(a_body_that_the_game_moves_makes_room_and_goes_back_too),
        cmocka_unit_test(nobody_makes_room_for_an_enemy),
        cmocka_unit_test(two_whose_posts_are_in_the_wrong_order_in_a_dead_end_squeeze_past),
        cmocka_unit_test(a_queue_behind_a_blocked_walker_is_told_so_too),
        cmocka_unit_test(a_crowd_takes_up_a_close_formation_from_any_order),
        cmocka_unit_test(a_crowd_sent_to_one_spot_gathers_round_it_and_stands_still),
        cmocka_unit_test(a_horde_pours_through_a_door_and_spreads_round_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
