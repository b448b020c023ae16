// Goals, and followers.
#include "world/tactics.h"

#define ALLY                                                                                                           \
    "types: {ally: {extends: sentry, faction: players, targeting: {players_only: false}}, "                            \
    "arena_bot: {faction: players}}\n"

TEST(an_agent_told_to_hold_or_to_go_somewhere_stays_there_and_fights)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "ranged_cultist", 50, 50);
    set_goal(&s, agent, FOE_GOAL_HOLD, 0, 0, 0);
    run_for(&s, 10);
    foe_actor hero = spawn(&s, "dummy", 45, 50);
    run_until(&s, FOE_EVENT_DAMAGE, hero, 6);
    assert_near(distance_to(&s, agent, 50, 50), 0, 0.01);

    set_goal(&s, agent, FOE_GOAL_GO_TO, 0, 55, 58);
    assert_int_equal(run_until(&s, FOE_EVENT_MOVE, agent, 8).move.status, FOE_MOVE_ARRIVED);
    run_until(&s, FOE_EVENT_DAMAGE, hero, 10);
    assert_near(distance_to(&s, agent, 55, 58), 0, 0.02);

    set_goal(&s, agent, FOE_GOAL_NONE, 0, 0, 0);
    run_for(&s, 5);
    assert_between(distance_to(&s, agent, 55, 58), 1, 100);
    assert_int_equal(count_events(&s, FOE_EVENT_GOAL, agent), 3);
    close_scene(&s);
}

TEST(a_defender_keeps_to_its_post_on_a_leash_and_afterwards_takes_up_its_route_again)
{
    scene s = open_scene((scene_def){
        .yaml = "types: {sentry: {idle: {mode: path, route: rounds}, leash: {enabled: false, radius: 6}}}"});
    add_route(&s, "rounds", STOPS({STOP(50, 50)}, {STOP(50, 56)}), false);
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    run_for(&s, 1);
    set_goal(&s, agent, FOE_GOAL_DEFEND, 0, 70, 50);
    run_for(&s, 1);
    set_goal(&s, agent, FOE_GOAL_DEFEND, 0, 30, 50);
    run_for(&s, 7);
    assert_named(info(&s, agent).state, "defend");
    assert_between(distance_to(&s, agent, 30, 50), 0, 0.75);

    foe_actor hero = spawn(&s, "dummy", 15, 50);
    run_for(&s, 3);
    assert_int_equal(info(&s, agent).target, 0);
    teleport(&s, hero, 25, 50);
    run_until(&s, FOE_EVENT_DAMAGE, hero, 6);
    order_to(&s, hero, 2, 50, 3);
    assert_named(run_until(&s, FOE_EVENT_TARGET, agent, 8).target.reason, "leashed");
    run_for(&s, 6);
    assert_between(distance_to(&s, agent, 30, 50), 0, 0.75);

    assert_ok(foe_actor_despawn(s.world, hero));
    set_goal(&s, agent, FOE_GOAL_NONE, 0, 0, 0);
    run_for(&s, 25);
    assert_named(info(&s, agent).state, "patrol");
    assert_near(pose(&s, agent).position.x, 50, 1.5);
    close_scene(&s);
}

TEST(an_attacker_hunts_one_foe_past_all_others_and_its_leash_until_that_one_dies)
{
    scene s = open_scene((scene_def){"types: {sentry: {leash: {radius: 5}}}", BOXES({{30, 0, 20}, {31, 3, 80}})});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    foe_actor near = spawn(&s, "dummy", 46, 50);
    foe_actor far = spawn(&s, "dummy", 20, 50);
    run_for(&s, 0.15);
    assert_int_equal(info(&s, agent).target, near);
    set_goal(&s, agent, FOE_GOAL_ATTACK, far, 0, 0);
    run_for(&s, 2);
    hurt(&s, agent, near, 30);
    run_until(&s, FOE_EVENT_DAMAGE, far, 25);

    assert_ok(foe_actor_kill(s.world, far));
    assert_named(run_until(&s, FOE_EVENT_GOAL, agent, 0.2).goal.reason, "target died");
    assert_int_equal(goal_of(&s, agent).goal, FOE_GOAL_NONE);
    close_scene(&s);
}

TEST(a_goal_that_cannot_be_is_refused_and_one_that_is_over_ends)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    foe_actor post = spawn(&s, "post", 60, 50);
#define TRY(actor, ...) foe_actor_set_goal(s.world, actor, &(foe_goal_def){sizeof(foe_goal_def), __VA_ARGS__})
    assert_refused(TRY(post, .goal = FOE_GOAL_HOLD));
    assert_refused(TRY(agent, FOE_GOAL_ATTACK, .other = post));
    assert_stale(TRY(agent, .goal = FOE_GOAL_FOLLOW));
    assert_invalid(TRY(agent, FOE_GOAL_FOLLOW, .other = agent));
    assert_invalid(TRY(agent, .goal = (foe_goal)6));
    assert_invalid(TRY(agent, FOE_GOAL_GO_TO, .speed = -1));
    assert_invalid(TRY(agent, FOE_GOAL_DEFEND, .radius = NAN));
    assert_int_equal(TRY(agent, FOE_GOAL_DEFEND, .position = {500, 0, 0}), FOE_OFF_LEVEL);
    assert_int_equal(goal_of(&s, agent).goal, FOE_GOAL_NONE);

    for (int ending = 0; ending < 4; ending++) {
        set_goal(&s, agent, ending == 0 ? FOE_GOAL_HOLD : FOE_GOAL_FOLLOW, post, 0, 0);
        run_for(&s, 0.2);
        if (ending == 0) assert_ok(foe_actor_cancel_order(s.world, agent));
        if (ending == 1) order_to(&s, agent, 40, 40, 0);
        if (ending == 2) assert_ok(foe_actor_reset(s.world, agent, NULL));
        if (ending == 3) assert_ok(foe_actor_despawn(s.world, post));
        run_for(&s, 0.2);
        assert_int_equal(goal_of(&s, agent).goal, FOE_GOAL_NONE);
        assert_int_equal(goal_of(&s, agent).leader, 0);
    }
    close_scene(&s);
}

TEST(followers_keep_a_small_offset_at_their_leaders_pace_and_come_to_rest_apart)
{
    for (int pace = 1; pace <= 5; pace += 2) {
        scene s = open_scene((scene_def){.yaml = ALLY});
        foe_actor hero = spawn(&s, "dummy", 10, 50);
        foe_actor allies[3];
        for (int i = 0; i < 3; i++)
            set_goal(&s, allies[i] = spawn(&s, "ally", 8, 48 + 2 * (float)i), FOE_GOAL_FOLLOW, hero, 0, 0);
        order_to(&s, hero, 10 + 16 * (float)pace, 50, (float)pace);
        run_for(&s, 8);
        for (int i = 0; i < 7 * 30 * 3; i++) {
            if (i % 3 == 0) step(&s);
            assert_between(distance_between(&s, allies[i % 3], hero), 1.5, 4);
            assert_near(speed_of(&s, allies[i % 3]), pace, 0.5);
        }
        run_for(&s, 4);
        for (int i = 0; i < 3; i++) {
            assert_named(info(&s, allies[i]).state, "follow");
            assert_near(speed_of(&s, allies[i]), 0, 0);
            assert_between(distance_between(&s, allies[i], allies[(i + 1) % 3]), 1, 6);
        }
        teleport(&s, hero, 2, 2);
        run_for(&s, 22);
        for (int i = 0; i < 3; i++) assert_between(distance_between(&s, allies[i], hero), 0.8, 6);
        close_scene(&s);
    }
}

TEST(a_follower_fights_only_near_its_leader)
{
    scene s = open_scene((scene_def){.yaml = ALLY});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor ally = spawn(&s, "ally", 52, 50);
    foe_actor post = spawn(&s, "post", 33, 50);
    set_goal(&s, ally, FOE_GOAL_FOLLOW, hero, 0, 0);
    run_for(&s, 3);
    assert_int_equal(info(&s, ally).target, 0);
    teleport(&s, post, 43, 50);
    run_until(&s, FOE_EVENT_DAMAGE, post, 6);
    order_to(&s, hero, 80, 50, 0);
    run_for(&s, 16);
    assert_between(distance_between(&s, ally, hero), 1, 4);
    close_scene(&s);
}

/// A corridor along z = 50 from x = 40 to 60, between two rooms. It may be shut at its far end, or turn there.
typedef struct passage {
    float width, speed;
    int shape, leader, followers;
    uint64_t seed;
} passage;

enum { THROUGH, DEAD_END, CORNER, DOORWAY, SHAPES };
enum { AGENT_LEADS, PLAYER_LEADS, GAME_MOVES_LEADER, LEADERS };

static scene open_passage(passage way)
{
    float low = 50 - way.width / 2;
    float high = 50 + way.width / 2;
    float end = way.shape == DOORWAY ? 41 : 60;
    foe_box boxes[] = {{{40, 0, 0}, {end, 3, low}},
                       {{40, 0, high}, {end, 3, way.shape == CORNER ? 60 : 100}},
                       {{way.shape == CORNER ? 60 + way.width : 60, 0, 0}, {70, 3, 60}},
                       {{60, 0, 0}, {60 + way.width, 3, low}},
                       {{40, 0, 60}, {41, 3, 100}}};
    const int counts[] = {[THROUGH] = 2, [DEAD_END] = 3, [CORNER] = 5, [DOORWAY] = 2};
    return open_scene((scene_def){ALLY, boxes, counts[way.shape], .seed = way.seed});
}

/// A game whose physics lets nobody push: the leader stops dead while a follower touches it in front.
static void move_as_a_game(scene* s, foe_actor leader, const foe_actor* followers, int count, foe_vec3 goal,
                           float speed)
{
    foe_pose own = pose(s, leader);
    foe_path_finder* finder = NULL;
    assert_ok(foe_path_finder_create(s->level, 0.4F, &finder, NULL));
    foe_path path;
    assert_ok(foe_path_find(finder, own.position, goal, &path, sizeof path));
    int corner = 0;
    while (corner + 1 < path.corner_count && flat_gap(path.corners[corner], own.position) < 0.01F) corner++;
    foe_vec3 next = path.corners[corner];
    foe_path_finder_destroy(finder);
    float gap = fmaxf(flat_gap(next, own.position), 1e-6F);
    own.facing = (foe_vec3){(next.x - own.position.x) / gap, 0, (next.z - own.position.z) / gap};
    float length = fminf(gap, speed / (float)s->rate);
    for (int i = 0; i < count; i++) {
        foe_vec3 other = pose(s, followers[i]).position;
        float ahead = (other.x - own.position.x) * own.facing.x + (other.z - own.position.z) * own.facing.z;
        if (ahead > 0.3F && flat_gap(other, own.position) < 0.82F) length = 0;
    }
    own.velocity = (foe_vec3){own.facing.x * length * (float)s->rate, 0, own.facing.z * length * (float)s->rate};
    own.position = (foe_vec3){own.position.x + own.facing.x * length, 0, own.position.z + own.facing.z * length};
    assert_ok(foe_world_write_poses(s->world, &own, 1));
}

enum { LEGS = 4 };

/// How long each leg takes: in, with the followers ahead; part of the way back; on to the end; and out again.
static void time_legs(scene* s, passage way, double seconds[LEGS])
{
    uint64_t dice = way.seed;
    foe_actor leader = way.leader == GAME_MOVES_LEADER ? spawn_for_game(s, "dummy", 37, 50, FOE_GAME_MOVES)
                                                       : spawn(s, way.leader == AGENT_LEADS ? "ally" : "dummy", 37, 50);
    foe_actor followers[3];
    for (int i = 0; i < way.followers; i++) {
        const char* const types[] = {"ally", "shopkeeper", "civilian", "arena_bot"};
        followers[i] = spawn(s, types[(way.seed / 65536 + (uint64_t)i) % 4], 40.3F + (float)i, 50);
        set_goal(s, followers[i], FOE_GOAL_FOLLOW, leader, 0, 0);
    }
    const foe_vec3 ends[] = {[THROUGH] = {64, 0, 50},
                             [DEAD_END] = {59.4F, 0, 50},
                             [CORNER] = {60 + way.width / 2, 0, 58},
                             [DOORWAY] = {44, 0, 50}};
    float turn = way.shape == DOORWAY ? 42 : draw(&dice, 50, 58);
    const foe_vec3 goals[LEGS] = {{turn, 0, 50}, {turn - draw(&dice, 3, 8), 0, 50}, ends[way.shape], {35, 0, 50}};
    for (int leg = 0; leg < LEGS; leg++) {
        double start = now(s);
        if (way.leader != GAME_MOVES_LEADER) order_to(s, leader, goals[leg].x, goals[leg].z, way.speed);
        for (; flat_gap(pose(s, leader).position, goals[leg]) > 0.1F && now(s) < start + 40; step(s)) {
            if (way.leader == GAME_MOVES_LEADER)
                move_as_a_game(s, leader, followers, way.followers, goals[leg], way.speed);
        }
        seconds[leg] = now(s) - start;
        if (way.leader == GAME_MOVES_LEADER) move_as_a_game(s, leader, followers, 0, goals[leg], 0);
        run_for(s, (double)draw(&dice, 0, 2));
    }
    assert_ok(foe_actor_despawn(s->world, leader));
}

TEST(a_follower_never_holds_its_leader_up_in_a_corridor_for_more_than_a_second)
{
#ifdef NDEBUG
    const int rounds = 10 * SHAPES * LEADERS;
#else
    const int rounds = SHAPES * LEADERS;
#endif
    double worst = 0;
    uint64_t dice = 1;
    for (int round = 0; round < rounds; round++) {
        passage way = {.width = draw(&dice, 0.95F, 2.2F), .shape = round % SHAPES, .leader = round / SHAPES % LEADERS};
        way.speed = draw(&dice, 1.5F, 6);
        way.seed = dice;
        double alone[LEGS];
        double followed[LEGS];
        scene s = open_passage(way);
        time_legs(&s, way, alone);
        way.followers = (int)draw(&dice, 1, 4);
        time_legs(&s, way, followed);
        close_scene(&s);
        for (int leg = 0; leg < LEGS; leg++) {
            assert_between(alone[leg], 0.2, 30);
            worst = fmax(worst, followed[leg] - alone[leg]);
            if (followed[leg] > alone[leg] + 1)
                fail_msg("in round %d, leg %d takes %g s longer", round, leg, followed[leg] - alone[leg]);
        }
    }
    print_message("the longest hold-up in %d walks is %.2f s\n", rounds * LEGS, worst);
}

TEST(a_helper_goes_to_a_friend_only_when_its_ability_is_ready_for_that_friend)
{
    scene s = open_scene((scene_def){.yaml = "types: {healer_companion: {idle: {mode: stationary}}}"});
    foe_actor ally = spawn(&s, "post", 35, 50);
    foe_actor healer = spawn(&s, "healer_companion", 50, 50);
    for (int i = 0; i < 60; i++, step(&s)) assert_near(speed_of(&s, healer), 0, 0);
    assert_int_equal(info(&s, healer).supported, ally);
    hurt(&s, ally, 0, 50);
    assert_int_equal(run_until(&s, FOE_EVENT_ABILITY_START, healer, 4).ability_start.target, ally);
    close_scene(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_told_to_hold_or_to_go_somewhere_stays_there_and_fights),
        cmocka_unit_test(a_defender_keeps_to_its_post_on_a_leash_and_afterwards_takes_up_its_route_again),
        cmocka_unit_test(an_attacker_hunts_one_foe_past_all_others_and_its_leash_until_that_one_dies),
        cmocka_unit_test(a_goal_that_cannot_be_is_refused_and_one_that_is_over_ends),
        cmocka_unit_test(followers_keep_a_small_offset_at_their_leaders_pace_and_come_to_rest_apart),
        cmocka_unit_test(a_follower_fights_only_near_its_leader),
        cmocka_unit_test(a_follower_never_holds_its_leader_up_in_a_corridor_for_more_than_a_second),
        cmocka_unit_test(a_helper_goes_to_a_friend_only_when_its_ability_is_ready_for_that_friend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
