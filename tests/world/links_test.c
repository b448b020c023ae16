// Jumps, glides, ladders and doors.
#include "passages.h"

/// Two platforms, 4 m up and 6 m apart.
#define GAP                                                                                                            \
    {{30, 0, 40}, {47, 4, 60}},                                                                                        \
    {                                                                                                                  \
        {53, 0, 40},                                                                                                   \
        {                                                                                                              \
            70, 4, 60                                                                                                  \
        }                                                                                                              \
    }

static const foe_vec3 near_side = {46, 4, 50};
static const foe_vec3 far_side = {54, 4, 50};

static foe_actor on_platform(scene* s, const char* type, float x, float z)
{
    return spawn_at(s, type, (foe_vec3){x, 4, z}, (foe_vec3){1, 0, 0});
}

static int count_stages(const scene* s, foe_link_stage stage)
{
    int count = 0;
    for (int i = 0; i < s->log_count; i++) count += s->log[i].kind == FOE_EVENT_LINK && s->log[i].link.stage == stage;
    return count;
}

static int users_of(const scene* s, foe_link link)
{
    foe_passage_info found;
    assert_ok(foe_link_read(s->world, link, &found, sizeof found));
    return found.users;
}

TEST(a_jump_is_an_arc_with_a_tag_and_two_events)
{
    scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
    foe_actor walker = on_platform(&s, "walker", 40, 45);
    assert_int_equal(go(&s, walker, 60, 4, 55), FOE_MOVE_PARTIAL);
    foe_link link = add_link(&s, link_between(FOE_LINK_JUMP, near_side, far_side));

    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){60, 4, 55}, 4));
    foe_link_event start = run_until(&s, FOE_EVENT_LINK, walker, 5).link;
    assert_true(start.link == link && start.stage == FOE_LINK_STAGE_STARTED && start.kind == FOE_LINK_JUMP);
    run_for(&s, (double)start.seconds / 2);
    assert_true(foe_actor_has_tag(s.world, walker, foe_name_of("jumping")));
    assert_true(pose(&s, walker).flags & FOE_POSE_AIRBORNE);
    assert_between(pose(&s, walker).position.y, 5.4, 5.7);
    assert_int_equal(intent(&s, walker).link, link);

    assert_int_equal(run_until(&s, FOE_EVENT_LINK, walker, 2).link.stage, FOE_LINK_STAGE_FINISHED);
    assert_false(foe_actor_has_tag(s.world, walker, foe_name_of("jumping")));
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, walker, 3).move.status, FOE_MOVE_ARRIVED);
    assert_int_equal(go(&s, walker, 40, 4, 45), FOE_MOVE_ARRIVED);
    close_scene(&s);
}

TEST(three_floors_with_links_at_one_place_are_all_connected)
{
    scene s = open_scene((scene_def){WALKER, BOXES({{40, 2.8F, 40}, {60, 3, 60}}, {{40, 5.8F, 40}, {60, 6, 60}})});
    add_link(&s, link_between(FOE_LINK_LADDER, (foe_vec3){50, 0, 50}, (foe_vec3){50, 3, 50}));
    add_link(&s, link_between(FOE_LINK_LADDER, (foe_vec3){50, 3, 50}, (foe_vec3){50, 6, 50}));
    for (int from = 0; from < 3; from++) {
        for (int to = 0; to < 3; to++) {
            foe_actor walker = spawn_at(&s, "walker", (foe_vec3){45, 3 * (float)from, 45}, (foe_vec3){1, 0, 0});
            clear_log(&s);
            assert_int_equal(go(&s, walker, 55, 3 * (float)to, 45), FOE_MOVE_ARRIVED);
            assert_between(pose(&s, walker).position.y, 3 * to - 0.01, 3 * to + 0.01);
            assert_int_equal(count_stages(&s, FOE_LINK_STAGE_FINISHED), from > to ? from - to : to - from);
            assert_ok(foe_actor_despawn(s.world, walker));
        }
    }
    close_scene(&s);
}

TEST(one_who_dies_or_goes_on_a_link_frees_it)
{
    for (int fate = 0; fate < 3; fate++) {
        scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
        foe_link link = add_link(&s, link_between(FOE_LINK_GLIDE, near_side, far_side));
        foe_actor first = on_platform(&s, "walker", 44, 50);
        assert_ok(foe_actor_move_to(s.world, first, (foe_vec3){65, 4, 50}, 4));
        run_until(&s, FOE_EVENT_LINK, first, 3);
        run_for(&s, 0.5);
        assert_int_equal(users_of(&s, link), 1);
        if (fate == 0) hurt(&s, first, 0, 1e6F);
        if (fate == 1) assert_ok(foe_actor_despawn(s.world, first));
        if (fate == 2) teleport(&s, first, 10, 10);
        run_for(&s, 3);
        assert_int_equal(count_stages(&s, FOE_LINK_STAGE_STARTED), 1);
        assert_int_equal(count_stages(&s, FOE_LINK_STAGE_ABANDONED), 1);
        assert_int_equal(users_of(&s, link), 0);
        assert_false(foe_actor_has_tag(s.world, first, foe_name_of("gliding")));
        assert_int_equal(go(&s, on_platform(&s, "walker", 40, 50), 60, 4, 50), FOE_MOVE_ARRIVED);
        close_scene(&s);
    }
}

TEST(a_crowd_takes_turns_in_both_directions)
{
    enum { COUNT = 12 };
    scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
    foe_link link = add_link(&s, link_between(FOE_LINK_JUMP, near_side, far_side));
    foe_actor walkers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        float z = 44 + (float)i;
        walkers[i] = on_platform(&s, "walker", i % 2 ? 40 : 60, z);
        assert_ok(foe_actor_move_to(s.world, walkers[i], (foe_vec3){i % 2 ? 65 : 35, 4, z}, 4));
    }
    while (now(&s) < 45) {
        step(&s);
        assert_true(users_of(&s, link) <= 1);
    }
    for (int i = 0; i < COUNT; i++)
        assert_int_equal(last_event(&s, FOE_EVENT_MOVE, walkers[i]).move.status, FOE_MOVE_ARRIVED);
    assert_int_equal(count_stages(&s, FOE_LINK_STAGE_STARTED), COUNT);
    close_scene(&s);
}

TEST(a_link_can_need_a_tag_go_one_way_and_be_closed)
{
    scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
    foe_link_def def = link_between(FOE_LINK_GLIDE, near_side, far_side);
    def.needs = foe_name_of("winged");
    def.is_one_way = true;
    foe_link link = add_link(&s, def);
    foe_actor walker = on_platform(&s, "walker", 40, 50);
    assert_int_equal(go(&s, walker, 60, 4, 50), FOE_MOVE_PARTIAL);
    assert_ok(foe_actor_add_tag(s.world, walker, "winged.bat", 0));
    assert_ok(foe_link_set_open(s.world, link, false));
    assert_int_equal(go(&s, walker, 60, 4, 50), FOE_MOVE_PARTIAL);
    assert_ok(foe_link_set_open(s.world, link, true));
    assert_int_equal(go(&s, walker, 60, 4, 50), FOE_MOVE_ARRIVED);
    assert_int_equal(go(&s, walker, 40, 4, 50), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

TEST(one_who_loses_a_links_tag_on_the_way_to_it_does_not_cross)
{
    scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
    foe_link_def def = link_between(FOE_LINK_GLIDE, near_side, far_side);
    def.needs = foe_name_of("winged");
    add_link(&s, def);
    foe_actor walker = on_platform(&s, "walker", 40, 50);
    assert_ok(foe_actor_add_tag(s.world, walker, "winged", 0.5F));
    assert_int_equal(go(&s, walker, 60, 4, 50), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

TEST(a_ladder_is_climbed_straight_up_and_not_through_the_wall)
{
    scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
    add_link(&s, link_between(FOE_LINK_LADDER, (foe_vec3){48, 0, 50}, near_side));
    foe_actor walker = spawn(&s, "walker", 51, 50);
    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){40, 4, 50}, 4));
    run_until(&s, FOE_EVENT_LINK, walker, 3);
    run_for(&s, 2);
    assert_true(foe_actor_has_tag(s.world, walker, foe_name_of("climbing")));
    assert_near(pose(&s, walker).position.y, 3, 0.1);
    assert_near(pose(&s, walker).position.x, 48, 0.25);
    close_scene(&s);
}

TEST(a_link_is_taken_only_while_it_beats_walking)
{
    scene s = open_scene((scene_def){WALKER, BOXES({{49.5F, 0, 30}, {50.5F, 3, 70}})});
    foe_actor walker = spawn(&s, "walker", 40, 50);
    float on_foot = path_length(&s, walker, 60, 50);
    foe_link link = add_link(&s, link_between(FOE_LINK_JUMP, (foe_vec3){48, 0, 50}, (foe_vec3){52, 0, 50}));
    assert_between(path_length(&s, walker, 60, 50), 19.99, 20.02);
    assert_ok(foe_link_set_cost(s.world, link, 10));
    assert_between(path_length(&s, walker, 60, 50), on_foot - 0.01F, on_foot + 0.01F);
    assert_ok(foe_link_set_cost(s.world, link, 1));

    assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){60, 0, 50}, 4));
    run_until(&s, FOE_EVENT_LINK, walker, 3);
    assert_ok(foe_link_destroy(s.world, link));
    assert_int_equal(run_until(&s, FOE_EVENT_LINK, walker, 3).link.stage, FOE_LINK_STAGE_FINISHED);
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, walker, 3).move.status, FOE_MOVE_ARRIVED);
    close_scene(&s);
}

TEST(a_link_uses_an_ability_and_waits_for_its_cooldown)
{
    scene s = open_scene((scene_def){"abilities: {wings: {windup: 0, active: 30, cooldown: 6}}\n"
                                     "types: {bat: {extends: post, abilities: [wings]}}",
                                     BOXES(GAP)});
    foe_link_def def = link_between(FOE_LINK_GLIDE, near_side, far_side);
    def.ability = foe_name_of("wings");
    add_link(&s, def);
    foe_actor bat = on_platform(&s, "bat", 45, 50);
    assert_int_equal(go(&s, bat, 55, 4, 50), FOE_MOVE_ARRIVED);
    double first = last_event(&s, FOE_EVENT_ABILITY_START, bat).time;
    assert_int_equal(last_event(&s, FOE_EVENT_ABILITY_END, bat).ability_end.reason, FOE_ABILITY_COMPLETED);
    assert_int_equal(go(&s, bat, 45, 4, 50), FOE_MOVE_ARRIVED);
    assert_between(last_event(&s, FOE_EVENT_ABILITY_START, bat).time - first, 6, 8.2);
    close_scene(&s);
}

TEST(a_door_is_open_to_sight_only_while_someone_passes)
{
    scene s = open_scene((scene_def){WALKER, BOXES(WALL_WITH_DOORWAY)});
    foe_link_def def = link_between(FOE_LINK_DOOR, (foe_vec3){48.5F, 0, 50}, (foe_vec3){51.5F, 0, 50});
    def.door = add_blocker(&s, blocker_at(50, 50, 0.1F, 1));
    add_link(&s, def);
    foe_actor hero = spawn(&s, "dummy", 44, 50);
    foe_actor watcher = spawn(&s, "watcher", 58, 50);
    foe_actor visitor = spawn(&s, "post", 54, 55);
    run_for(&s, 1);
    assert_int_equal(awareness_of(&s, watcher, hero), FOE_AWARENESS_UNKNOWN);
    assert_int_equal(go(&s, visitor, 46, 0, 55), FOE_MOVE_ARRIVED);
    assert_int_equal(count_events(&s, FOE_EVENT_TARGET, watcher) > 0, true);
    run_for(&s, 2);
    assert_int_not_equal(awareness_of(&s, watcher, hero), FOE_AWARENESS_DETECTED);
    close_scene(&s);
}

TEST(the_game_carries_its_own_bodies_and_a_missing_report_strands_nobody)
{
    for (int reports = 0; reports < 2; reports++) {
        scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
        assert_ok(foe_world_record_to_memory(s.world));
        foe_link link = add_link(&s, link_between(FOE_LINK_JUMP, near_side, far_side));
        foe_actor_def def;
        foe_actor_def_init(&def, sizeof def);
        def.type = foe_name_of("walker");
        def.position = (foe_vec3){42, 4, 50};
        def.game_parts = FOE_GAME_MOVES;
        foe_actor walker = 0;
        assert_ok(foe_actor_spawn(s.world, &def, &walker));
        assert_ok(foe_actor_move_to(s.world, walker, (foe_vec3){60, 4, 50}, 4));

        while (count_events(&s, FOE_EVENT_MOVE, walker) == 0 && now(&s) < 20) {
            step(&s);
            foe_intent wanted = intent(&s, walker);
            foe_pose own = pose(&s, walker);
            own.velocity = wanted.velocity;
            own.position.x += wanted.velocity.x / 30;
            own.position.y += wanted.velocity.y / 30;
            assert_ok(foe_world_write_poses(s.world, &own, 1));
            if (reports && wanted.link && own.position.x > 53.7F) {
                assert_ok(foe_actor_finish_link(s.world, walker));
                assert_ok(foe_actor_finish_link(s.world, walker));
            }
        }
        assert_int_equal(last_event(&s, FOE_EVENT_MOVE, walker).move.status, FOE_MOVE_ARRIVED);
        assert_int_equal(count_stages(&s, FOE_LINK_STAGE_FINISHED), reports);
        assert_int_equal(count_stages(&s, FOE_LINK_STAGE_ABANDONED), !reports);
        assert_int_equal(users_of(&s, link), 0);
        assert_replays(&s);
        close_scene(&s);
    }
}

TEST(a_pack_jumps_a_gap_to_fight)
{
    scene s = open_scene((scene_def){BOXES(GAP)});
    add_link(&s, link_between(FOE_LINK_JUMP, near_side, far_side));
    foe_actor hero = on_platform(&s, "dummy", 57, 46);
    for (int i = 0; i < 3; i++) on_platform(&s, "sentry", 45, 45 + (float)i);
    run_for(&s, 15);
    assert_int_equal(count_stages(&s, FOE_LINK_STAGE_FINISHED), 3);
    assert_true(count_events(&s, FOE_EVENT_DAMAGE, hero) >= 3);
    close_scene(&s);
}

TEST(a_link_is_shut_while_a_closed_blocker_covers_either_end)
{
    for (int end = 0; end < 2; end++) {
        scene s = open_scene((scene_def){WALKER, BOXES(GAP)});
        add_link(&s, link_between(FOE_LINK_JUMP, near_side, far_side));
        foe_blocker_def def = blocker_at(end ? 53.8F : 46.2F, 50, 0.5F, 10);
        def.area.centre.y = 5;
        foe_blocker gate = add_blocker(&s, def);
        foe_actor walker = on_platform(&s, "walker", 40, 50);
        assert_int_equal(go(&s, walker, 60, 4, 50), FOE_MOVE_PARTIAL);
        assert_int_equal(count_stages(&s, FOE_LINK_STAGE_STARTED), 0);
        assert_ok(foe_blocker_set_open(s.world, gate, true));
        assert_int_equal(go(&s, walker, 60, 4, 50), FOE_MOVE_ARRIVED);
        close_scene(&s);
    }
}

#define GIANT "types: {giant: {extends: post, body: {radius: 1.2}}}"

static void use_two_sizes(scene* s, const foe_box* boxes, int count)
{
    const foe_body_size sizes[] = {{0.4F, 1.8F, 0.5F}, {1.2F, 1.8F, 0.5F}};
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    def.bodies = sizes;
    def.body_count = 2;
    foe_level* level = NULL;
    assert_ok(foe_level_from_boxes(&def, 100, 100, boxes, count, &level, NULL));
    assert_ok(foe_world_set_level(s->world, level));
    foe_level_release(level);
}

TEST(a_body_that_is_wider_than_a_door_does_not_pass_it)
{
    scene s = open_scene((scene_def){.yaml = GIANT});
    use_two_sizes(&s, (foe_box[]){WALL_WITH_DOORWAY}, 2);
    foe_link_def def = link_between(FOE_LINK_DOOR, (foe_vec3){48.5F, 0, 50}, (foe_vec3){51.5F, 0, 50});
    def.door = add_blocker(&s, blocker_at(50, 50, 0.1F, 1));
    add_link(&s, def);
    assert_int_equal(go(&s, spawn(&s, "post", 44, 50), 60, 0, 50), FOE_MOVE_ARRIVED);
    assert_int_equal(go(&s, spawn(&s, "giant", 44, 50), 60, 0, 55), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

TEST(a_body_with_no_room_to_land_is_not_put_through_the_wall_behind)
{
    // The link crosses one wall, and ends in a lane between that and another.
    scene s = open_scene((scene_def){.yaml = GIANT});
    use_two_sizes(&s, (foe_box[]){{{49.8F, 0, 0}, {50, 3, 100}}, {{51, 0, 0}, {51.1F, 3, 100}}}, 2);
    add_link(&s, link_between(FOE_LINK_JUMP, (foe_vec3){48, 0, 50}, (foe_vec3){50.6F, 0, 50}));
    assert_int_equal(go(&s, spawn(&s, "post", 44, 50), 50.5F, 0, 60), FOE_MOVE_ARRIVED);
    assert_int_equal(go(&s, spawn(&s, "giant", 44, 50), 60, 0, 50), FOE_MOVE_PARTIAL);
    close_scene(&s);
}

TEST(a_body_that_is_resized_or_attached_on_a_link_keeps_its_course)
{
    for (int reloads = 0; reloads < 2; reloads++) {
        scene s = open_scene((scene_def){.yaml = "types: {giant: {extends: post}}"});
        use_two_sizes(&s, (foe_box[]){GAP}, 2);
        add_link(&s, link_between(FOE_LINK_GLIDE, near_side, far_side));
        foe_actor giant = on_platform(&s, "giant", 44, 50);
        assert_ok(foe_actor_move_to(s.world, giant, (foe_vec3){65, 4, 50}, 4));
        run_until(&s, FOE_EVENT_LINK, giant, 3);
        run_for(&s, 0.4);

        foe_vec3 before = pose(&s, giant).position;
        foe_catalogue* grown = load_definitions(GIANT);
        assert_ok(reloads ? foe_world_reload(s.world, grown) : foe_actor_attach(s.world, giant, 7, 0));
        foe_catalogue_release(grown);
        assert_true(distance_to(&s, giant, before.x, before.z) == 0);
        assert_int_equal(run_until(&s, FOE_EVENT_MOVE, giant, 6).move.status, FOE_MOVE_ARRIVED);
        assert_int_equal(count_stages(&s, FOE_LINK_STAGE_STARTED), 1);
        close_scene(&s);
    }
}

TEST(each_wait_for_an_ability_has_its_full_ten_seconds)
{
    scene s = open_scene((scene_def){"abilities: {wings: {windup: 0, active: 30, cooldown: 100}}\n"
                                     "types: {bat: {extends: post, abilities: [wings]}}",
                                     BOXES(GAP)});
    foe_link_def def = link_between(FOE_LINK_GLIDE, near_side, far_side);
    def.ability = foe_name_of("wings");
    add_link(&s, def);
    foe_actor bat = on_platform(&s, "bat", 45, 50);
    assert_int_equal(go(&s, bat, 55, 4, 50), FOE_MOVE_ARRIVED);
    assert_ok(foe_actor_move_to(s.world, bat, (foe_vec3){45, 4, 50}, 6));
    run_for(&s, 8);
    assert_int_equal(go(&s, bat, 56, 4, 50), FOE_MOVE_ARRIVED);
    double start = now(&s);
    assert_int_equal(go(&s, bat, 45, 4, 50), FOE_MOVE_BLOCKED);
    assert_between(now(&s) - start, 10, 11);
    close_scene(&s);
}

TEST(one_who_waits_for_its_ability_lets_others_go_first)
{
    scene s = open_scene((scene_def){"abilities: {wings: {windup: 0, active: 30, cooldown: 10}}\n"
                                     "types: {bat: {extends: post, abilities: [wings]}}",
                                     BOXES(GAP)});
    foe_link_def def = link_between(FOE_LINK_GLIDE, near_side, far_side);
    def.ability = foe_name_of("wings");
    add_link(&s, def);
    foe_actor tired = on_platform(&s, "bat", 45, 50);
    assert_int_equal(go(&s, tired, 58, 4, 50), FOE_MOVE_ARRIVED);
    assert_ok(foe_actor_move_to(s.world, tired, (foe_vec3){40, 4, 45}, 6));
    run_for(&s, 1.5);
    foe_actor fresh = on_platform(&s, "bat", 60, 51);
    assert_ok(foe_actor_move_to(s.world, fresh, (foe_vec3){40, 4, 55}, 6));
    run_until(&s, FOE_EVENT_LINK, fresh, 3);
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, tired, 15).move.status, FOE_MOVE_ARRIVED);
    close_scene(&s);
}

TEST(a_bad_link_is_refused_with_its_cause)
{
    scene s = open_scene((scene_def){0});
    foe_link_def def = link_between(FOE_LINK_JUMP, (foe_vec3){5, 0, 5}, (foe_vec3){5, 9, 5});
    assert_int_equal(foe_link_create(s.world, &def, NULL), FOE_OFF_LEVEL);
    def.to.y = NAN;
    assert_int_equal(foe_link_create(s.world, &def, NULL), FOE_INVALID_ARGUMENT);
    def.to.y = 0;
    def.door = 77;
    assert_int_equal(foe_link_create(s.world, &def, NULL), FOE_STALE_ID);
    def.door = 0;
    for (def.needs = 1; def.needs <= 32; def.needs++) add_link(&s, def);
    assert_int_equal(foe_link_create(s.world, &def, NULL), FOE_FULL);
    assert_says(foe_world_error(s.world), "32 different tags");
    assert_ok(foe_world_set_level(s.world, NULL));
    assert_int_equal(foe_link_create(s.world, &def, NULL), FOE_UNSUPPORTED);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_an_arc_with_a_tag_and_two_events),
        cmocka_unit_test(three_floors_with_links_at_one_place_are_all_connected),
        cmocka_unit_test(one_who_dies_or_goes_on_a_link_frees_it),
        cmocka_unit_test(a_crowd_takes_turns_in_both_directions),
        cmocka_unit_test(a_link_can_need_a_tag_go_one_way_and_be_closed),
        cmocka_unit_test(one_who_loses_a_links_tag_on_the_way_to_it_does_not_cross),
        cmocka_unit_test(a_ladder_is_climbed_straight_up_and_not_through_the_wall),
        cmocka_unit_test(a_link_is_taken_only_while_it_beats_walking),
        cmocka_unit_test(a_link_uses_an_ability_and_waits_for_its_cooldown),
        cmocka_unit_test(a_door_is_open_to_sight_only_while_someone_passes),
        cmocka_unit_test(the_game_carries_its_own_bodies_and_a_missing_report_strands_nobody),
        cmocka_unit_test(a_pack_jumps_a_gap_to_fight),
        cmocka_unit_test(a_link_is_shut_while_a_closed_blocker_covers_either_end),
        cmocka_unit_test(a_body_that_is_wider_than_a_door_does_not_pass_it),
        cmocka_unit_test(a_body_with_no_room_to_land_is_not_put_through_the_wall_behind),
        cmocka_unit_test(a_body_that_is_resized_or_attached_on_a_link_keeps_its_course),
        cmocka_unit_test(each_wait_for_an_ability_has_its_full_ten_seconds),
        cmocka_unit_test(one_who_waits_for_its_ability_lets_others_go_first),
        cmocka_unit_test(a_bad_link_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
