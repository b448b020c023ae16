// A navigation provider that answers badly, or is asked too much.
#include "world/engine.h"

typedef enum fault {
    NOT_A_NUMBER,
    UNWRITTEN_CORNERS,
    NEGATIVE_COUNT,
    NO_CORNERS,
    UNKNOWN_STATUS,
    UNKNOWN_LINK,
    OWN_ARRAY,
    NEVER_ANSWERS,
    THROUGH_THE_WALL,
    GOES_NOWHERE,
    FAULTS
} fault;

static fault present_fault;

static void spoil(const foe_nav_request* request, foe_path_answer* answer)
{
    switch (present_fault) {
    case NOT_A_NUMBER: answer->corners[1].position.z = NAN; break;
    case UNWRITTEN_CORNERS: answer->corner_count = INT32_MAX; break;
    case NEGATIVE_COUNT: answer->corner_count = -3; break;
    case NO_CORNERS: answer->corner_count = 0; break;
    case UNKNOWN_STATUS: memset(&answer->status, 0x7f, sizeof answer->status); break;
    case UNKNOWN_LINK: memset(&answer->corners[1].link_kind, 0x7f, sizeof(foe_link_kind) + sizeof(foe_link)); break;
    case OWN_ARRAY: *answer = (foe_path_answer){NULL, 5000, 5000, .status = FOE_PATH_COMPLETE}; break;
    case NEVER_ANSWERS: answer->status = FOE_PATH_PENDING; break;
    case THROUGH_THE_WALL:
        answer->corners[0].position = request->to;
        answer->corner_count = 1;
        break;
    default:
        for (int i = 0; i < answer->capacity; i++) answer->corners[i].position = request->from;
        answer->corner_count = 1000;
    }
}

TEST(a_bad_path_ends_the_move_and_all_is_well_once_the_engine_is)
{
    for (present_fault = 0; present_fault < FAULTS; present_fault++) {
        scene s = open_game((scene_def){MAZE}, 2);
        game.tamper = spoil;
        foe_actor hero = spawn(&s, "dummy", 56, 50);
        foe_actor hound = spawn(&s, "hound", 30, 45);
        foe_actor walker = spawn(&s, "walker", 30, 40);
        assert_ok(foe_actor_alert(s.world, hound, FOE_RESPONSE_ENGAGE, hero, pose(&s, hero).position));
        order_to(&s, walker, 38, 40, 20);
        foe_move_status status = run_until(&s, FOE_EVENT_MOVE, walker, 8).move.status;
        assert_int_equal(status, present_fault > NEVER_ANSWERS ? FOE_MOVE_BLOCKED : FOE_MOVE_NO_PATH);
        assert_between(pose(&s, walker).position.x, 30, 34.61);
        if (present_fault <= NEVER_ANSWERS)
            assert_warned(&s, present_fault == NEVER_ANSWERS ? FOE_WARNING_NO_ANSWER : FOE_WARNING_BAD_ANSWER,
                          "find_paths");

        game.tamper = NULL;
        run_until(&s, FOE_EVENT_DAMAGE, hero, 20);
        assert_int_equal(go(&s, walker, 38, 0, 40), FOE_MOVE_ARRIVED);
        close_game(&s);
    }
}

static void walk_to_the_moon(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count)
{
    (void)context;
    for (int i = 0; i < count; i++)
        answers[i] = (foe_nav_answer){{requests[i].to.x, 5000, requests[i].to.z}, .is_found = true};
}

TEST(a_bad_point_leaves_a_body_where_it_is)
{
    scene s = open_game((scene_def){0}, 2);
    foe_actor walker = spawn(&s, "walker", 30, 40);
    game.is_nearest_broken = true;
    assert_int_equal(go(&s, walker, 60, 0, 40), FOE_MOVE_BLOCKED);
    assert_near(distance_to(&s, walker, 30, 40), 0, 0);
    assert_warned(&s, FOE_WARNING_BAD_ANSWER, "nearest");
    game.is_nearest_broken = false;
    assert_int_equal(go(&s, walker, 60, 0, 40), FOE_MOVE_ARRIVED);
    close_game(&s);

    start_engine(level_of((scene_def){0}), 0);
    ways.slide = walk_to_the_moon;
    s = open_world();
    walker = spawn(&s, "walker", 30, 40);
    assert_int_equal(go(&s, walker, 60, 0, 40), FOE_MOVE_BLOCKED);
    assert_on_the_ground(&s, walker);
    assert_warned(&s, FOE_WARNING_BAD_ANSWER, "slide");
    close_game(&s);
}

static void limit_paths(foe_world_def* def)
{
    leave_it_to_the_engine(def);
    def->path_budget = 1;
}

TEST(the_budget_admits_new_requests_and_pending_ones_are_free)
{
    start_engine(level_of((scene_def){0}), 20);
    scene s = open_scene((scene_def){WALKER, .adjust = limit_paths});
    for (int i = 0; i < 5; i++) order_to(&s, spawn(&s, "walker", 10, 10 + 3 * (float)i), 90, 10, 4);
    for (int frame = 1; frame <= 5; frame++) {
        step(&s);
        assert_int_equal(game.searches_begun, frame);
        assert_int_equal(game.largest_path_batch, frame);
    }
    use_level(NULL);
    close_scene(&s);
}

TEST(a_provider_needs_both_required_callbacks)
{
    start_engine(NULL, 0);
    ways.find_paths = NULL;
    scene s = open_scene((scene_def){0});
    s.def.navigation = &ways;
    foe_world* world = NULL;
    foe_error error;
    assert_int_equal(foe_world_create(&s.def, &world, &error), FOE_INVALID_ARGUMENT);
    assert_says(error.message, "`find_paths`");

    ways.find_paths = find_paths;
    assert_ok(foe_world_create(&s.def, &world, NULL));
    assert_int_equal(foe_world_copy(world, s.world), FOE_INVALID_ARGUMENT);
    assert_says(foe_world_error(world), "navigation provider");
    foe_world_destroy(world);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_path_ends_the_move_and_all_is_well_once_the_engine_is),
        cmocka_unit_test(a_bad_point_leaves_a_body_where_it_is),
        cmocka_unit_test(the_budget_admits_new_requests_and_pending_ones_are_free),
        cmocka_unit_test(a_provider_needs_both_required_callbacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
