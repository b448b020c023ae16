// What the API does with bad input, callbacks that overstep, and memory that runs out.
#include "failing_allocator.h"
#include "world/brawl.h"

#include <string.h>

TEST(a_bad_pose_is_refused_and_none_of_its_batch_is_written)
{
    scene s = open_scene((scene_def){0});
    foe_pose poses[2] = {pose(&s, spawn(&s, "post", 10, 10)), pose(&s, spawn(&s, "post", 20, 20))};
    uint64_t hash = foe_world_hash(s.world);
    poses[0].position.x = 15;

    poses[1].velocity.y = NAN;
    assert_int_equal(foe_world_write_poses(s.world, poses, 2), FOE_INVALID_ARGUMENT);
    assert_non_null(strstr(foe_world_error(s.world), "pose 1"));
    poses[1].velocity.y = 0;
    poses[1].position.x = 500;
    assert_int_equal(foe_world_write_poses(s.world, poses, 2), FOE_OFF_LEVEL);

    assert_int_equal(foe_world_write_poses(s.world, NULL, 1), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_world_hash(s.world), hash);
    close_scene(&s);
}

TEST(one_who_has_gone_does_not_hold_up_the_poses_of_the_rest)
{
    scene s = open_scene((scene_def){0});
    foe_pose poses[2] = {pose(&s, spawn(&s, "post", 10, 10)), pose(&s, spawn(&s, "post", 20, 20))};
    assert_ok(foe_actor_despawn(s.world, poses[0].actor));
    foe_actor heir = spawn(&s, "post", 30, 30);
    poses[1].position.x = 25;

    assert_int_equal(foe_world_write_poses(s.world, poses, 2), FOE_STALE_ID);
    assert_says(foe_world_error(s.world), "pose 0");
    assert_between(distance_to(&s, poses[1].actor, 25, 20), 0, 0.01);
    assert_between(distance_to(&s, heir, 30, 30), 0, 0.01);
    close_scene(&s);
}

TEST(flags_and_reserved_members_of_a_later_release_are_refused)
{
    scene s = open_scene((scene_def){0});
    foe_actor agent = spawn(&s, "sentry", 10, 10);
    uint64_t hash = foe_world_hash(s.world);
    foe_pose poses[2] = {pose(&s, agent), pose(&s, agent)};
    poses[0].flags = 1 << 20;
    poses[1].reserved[1] = 1;
    foe_volume_def volume = volume_at(10, 10, 1);
    volume.area.reserved = 1;
    foe_spawner_def spawner = spawner_of("post", 1, 10, 10, 1);
    spawner.game_parts = 1 << 9;
    foe_value value = {.kind = FOE_VALUE_NUMBER, .reserved = 1};
    const foe_status statuses[] = {
        foe_world_write_poses(s.world, &poses[0], 1),
        foe_world_write_poses(s.world, &poses[1], 1),
        foe_actor_attach(s.world, agent, 0, 1 << 9),
        foe_actor_spawn(s.world, &(foe_actor_def){sizeof(foe_actor_def), foe_name_of("post"), .game_parts = 1 << 9},
                        NULL),
        foe_actor_damage(s.world, &(foe_damage_def){sizeof(foe_damage_def), agent, .flags = FOE_HIT_KILLED}),
        foe_volume_create(s.world, &volume, NULL),
        foe_spawner_create(s.world, &spawner, NULL),
        foe_blocker_create(s.world, &(foe_blocker_def){sizeof(foe_blocker_def), .stops = 1 << 4}, NULL),
        foe_route_create(s.world, &(foe_route_def){sizeof(foe_route_def), 0, STOPS({.reserved = 1}), false}, NULL),
        foe_actor_set_setting(s.world, agent, foe_name_of("speed.run"), &value),
        foe_actor_write_key(s.world, agent, foe_name_of("any"), &value),
        foe_actor_send_event(s.world, agent, &(foe_brain_event){foe_name_of("any"), .reserved = 1}),
        foe_world_write_sockets(s.world, &(foe_socket_pose){agent, .reserved = 1}, 1),
        foe_window_report(s.world, &(foe_contact){.reserved = {1}}),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof statuses[0]; i++) assert_int_equal(statuses[i], FOE_UNSUPPORTED);
    assert_says(foe_world_error(s.world), "reserved member");
    assert_int_equal(foe_world_hash(s.world), hash);
    close_scene(&s);
}

TEST(a_denied_claim_is_told_apart_from_a_mistake)
{
    scene s = open_scene((scene_def){0});
    foe_actor hero = spawn(&s, "dummy", 50, 50);
    foe_actor holder = spawn(&s, "post", 10, 10);
    foe_token_cost cost = {foe_name_of("melee"), -1};
    assert_int_equal(foe_tokens_claim(s.world, holder, hero, &cost, 1, NULL), FOE_INVALID_ARGUMENT);
    cost.count = 3;
    assert_int_equal(foe_tokens_claim(s.world, holder, 0, &cost, 1, NULL), FOE_STALE_ID);
    foe_lease lease = 0;
    assert_ok(foe_tokens_claim(s.world, holder, hero, &cost, 1, &lease));
    assert_int_equal(foe_tokens_claim(s.world, spawn(&s, "post", 20, 20), hero, &cost, 1, NULL), FOE_REFUSED);
    assert_ok(foe_tokens_release(s.world, lease));
    assert_int_equal(foe_tokens_release(s.world, lease), FOE_STALE_ID);
    close_scene(&s);
}

TEST(a_catalogue_lists_its_names_of_each_kind)
{
    scene s = open_scene((scene_def){.yaml = "factions: {pirates: {}}"});
    foe_name names[64];
    int count = foe_catalogue_names(s.catalogue, FOE_LISTING_FACTIONS, names, 64);
    assert_int_equal(count, 5);
    assert_named(names[4], "pirates");
    assert_between(foe_catalogue_names(s.catalogue, FOE_LISTING_STOCK_STATES, names, 1), 12, 64);
    assert_string_equal(foe_catalogue_text(s.catalogue, names[0]), "dead");
    assert_named(names[4], "pirates");
    assert_int_equal(foe_catalogue_names(s.catalogue, (foe_listing)99, names, 64), 0);
    close_scene(&s);
}

TEST(an_actor_tells_the_parts_that_the_game_plays_and_the_name_of_its_phase)
{
    scene s = open_scene((scene_def){.yaml = "types: {boss: {phases: [{name: calm}, {name: wild, health: 0.5}]}}"});
    foe_actor boss = spawn(&s, "boss", 10, 10);
    assert_ok(foe_actor_attach(s.world, boss, 7, FOE_GAME_MOVES | FOE_GAME_ANIMATES));
    assert_int_equal(info(&s, boss).game_parts, FOE_GAME_MOVES | FOE_GAME_ANIMATES);
    assert_named(info(&s, boss).phase_name, "calm");
    assert_ok(foe_actor_enter_phase(s.world, boss, 1));
    assert_named(info(&s, boss).phase_name, "wild");
    assert_int_equal(info(&s, spawn(&s, "post", 20, 20)).phase_name, 0);
    close_scene(&s);
}

TEST(a_call_that_fails_changes_nothing)
{
    scene s = open_scene((scene_def){0});
    foe_actor gone = spawn(&s, "post", 10, 10);
    assert_ok(foe_actor_despawn(s.world, gone));
    foe_actor actor = spawn(&s, "player", 10, 10);
    uint64_t hash = foe_world_hash(s.world);

    foe_damage_def damage;
    foe_damage_def_init(&damage, sizeof damage);
    damage.victim = actor;
    damage.amount = -1;
    assert_int_equal(foe_actor_damage(s.world, &damage), FOE_INVALID_ARGUMENT);
    damage.amount = NAN;
    assert_int_equal(foe_actor_damage(s.world, &damage), FOE_INVALID_ARGUMENT);
    damage.amount = 1;
    damage.victim = gone;
    assert_int_equal(foe_actor_damage(s.world, &damage), FOE_STALE_ID);

    assert_int_equal(foe_actor_despawn(s.world, gone), FOE_STALE_ID);
    assert_int_equal(foe_actor_kill(s.world, UINT64_MAX), FOE_STALE_ID);
    assert_int_equal(foe_actor_stun(s.world, actor, NAN), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_actor_move_to(s.world, actor, (foe_vec3){INFINITY, 0, 0}, 1), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_actor_set_time_scale(s.world, actor, -1), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_actor_set_faction(s.world, actor, foe_name_of("pirates")), FOE_UNKNOWN_NAME);
    assert_int_equal(foe_ability_start(s.world, actor, foe_name_of("cultist_slash"), 0, NULL), FOE_UNKNOWN_NAME);
    assert_int_equal(foe_ability_start(s.world, actor, foe_name_of("sword"), gone, NULL), FOE_STALE_ID);
    assert_int_equal(foe_actor_spawn(s.world, &(foe_actor_def){0}, NULL), FOE_INVALID_ARGUMENT);
    assert_non_null(strstr(foe_world_error(s.world), "foe_actor_def_init"));
    assert_int_equal(foe_actor_kill(NULL, actor), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_world_hash(s.world), hash);
    close_scene(&s);
}

static void tiny(foe_world_def* def)
{
    def->max_actors = 2;
    def->max_token_targets = 1;
}

TEST(a_full_world_names_the_capacity_to_raise)
{
    scene s = open_scene((scene_def){.adjust = tiny});
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of("player");
    assert_ok(foe_actor_spawn(s.world, &def, NULL));
    assert_int_equal(foe_actor_spawn(s.world, &def, NULL), FOE_FULL);
    assert_non_null(strstr(foe_world_error(s.world), "max_token_targets"));
    def.type = foe_name_of("post");
    assert_ok(foe_actor_spawn(s.world, &def, NULL));
    assert_int_equal(foe_actor_spawn(s.world, &def, NULL), FOE_FULL);
    assert_non_null(strstr(foe_world_error(s.world), "max_actors"));

    foe_world* other = NULL;
    s.def.max_actors = 3;
    assert_ok(foe_world_create(&s.def, &other, NULL));
    assert_int_equal(foe_world_copy(other, s.world), FOE_INVALID_ARGUMENT);
    foe_world_destroy(other);
    close_scene(&s);
}

TEST(a_struct_from_an_older_or_newer_header_is_read_and_written_within_its_size)
{
    scene s = open_scene((scene_def){0});
    struct {
        foe_actor_def def;
        uint64_t later_field;
    } newer;
    foe_actor_def_init(&newer.def, sizeof newer);
    newer.def.type = foe_name_of("post");
    newer.def.user_data = 77;
    foe_actor actor = 0;
    assert_ok(foe_actor_spawn(s.world, &newer.def, &actor));
    newer.later_field = 1;
    assert_int_equal(foe_actor_spawn(s.world, &newer.def, NULL), FOE_UNSUPPORTED);

    foe_actor_def_init(&newer.def, offsetof(foe_actor_def, facing));
    newer.def.type = foe_name_of("post");
    newer.def.facing.x = NAN;
    assert_ok(foe_actor_spawn(s.world, &newer.def, NULL));

    foe_actor_info older = {.target = 123};
    assert_ok(foe_actor_read(s.world, actor, &older, offsetof(foe_actor_info, target)));
    assert_int_equal(older.user_data, 77);
    assert_int_equal(older.target, 123);
    close_scene(&s);
}

TEST(events_can_be_acted_on_while_they_are_read)
{
    scene s = open_scene((scene_def){0});
    for (int i = 0; i < 100; i++) spawn(&s, "post", 10, 10);
    assert_ok(foe_world_step(s.world, 0));
    int count = 0;
    const foe_event* events = foe_world_events(s.world, &count);
    assert_int_equal(count, 100);
    for (int i = 0; i < count; i++) assert_ok(foe_actor_kill(s.world, events[i].actor));
    step(&s);
    assert_int_equal(count_events(&s, FOE_EVENT_DEATH, 0), 100);
    close_scene(&s);
}

static struct {
    foe_world* world;
    unsigned purposes;
} meddler;

static void meddle(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context;
    foe_world* world = meddler.world;
    assert_int_equal(foe_world_step(world, 0.1), FOE_IN_CALLBACK);
    assert_int_equal(foe_actor_despawn(world, rays[0].source), FOE_IN_CALLBACK);
    assert_int_equal(foe_world_copy(world, world), FOE_IN_CALLBACK);
    assert_int_equal(foe_world_record_to_memory(world), FOE_IN_CALLBACK);
    foe_world_destroy(world);
    for (int i = 0; i < count; i++) {
        assert_true(foe_actor_exists(world, rays[i].source) && foe_actor_exists(world, rays[i].target));
        meddler.purposes |= 1U << rays[i].purpose;
        fractions[i] = rays[i].purpose == FOE_RAY_SIGHT ? 7 : NAN;
    }
}

static void meddling(foe_world_def* def)
{
    def->cast_rays = meddle;
}

TEST(a_ray_callback_can_only_read_and_its_nonsense_is_harmless)
{
    scene s = open_scene((scene_def){.adjust = meddling});
    meddler.world = s.world;
    spawn(&s, "dummy", 48, 50);
    spawn(&s, "sentry", 50, 50);
    spawn(&s, "tower_archer", 60, 50);
    run_for(&s, 5);
    assert_int_equal(meddler.purposes, 1U << FOE_RAY_SIGHT | 1U << FOE_RAY_MELEE | 1U << FOE_RAY_SHOT);
    assert_int_equal(count_events(&s, FOE_EVENT_DAMAGE, 0), 0);
    close_scene(&s);
}

static allocation_log allocations;

static void logged(foe_world_def* def)
{
    def->allocator = logged_allocator(&allocations);
    def->thread_count = 2;
}

TEST(a_warm_step_allocates_nothing)
{
    allocations = (allocation_log){0};
    brawl fight = open_brawl(1, logged);
    for (int i = 0; i < 150; i++) brawl_step(&fight, i);
    int warm = allocations.calls;
    for (int i = 150; i < BRAWL_STEPS; i++) brawl_step(&fight, i);
    assert_int_equal(allocations.calls, warm);
    close_scene(&fight.scene);
    assert_int_equal(allocations.live, 0);
}

/// Stops at the first failure, and returns it.
static foe_status load_fight_and_replay(foe_allocator allocator)
{
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    definitions.allocator = allocator;
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.allocator = allocator;
    def.thread_count = 2;
    def.max_actors = 16;

    foe_world* world = NULL;
    foe_world* replay = NULL;
    foe_recording* recording = NULL;
    foe_status status = foe_catalogue_load(&definitions, &def.catalogue, NULL);
    if (status == FOE_OK) status = foe_world_create(&def, &world, NULL);
    if (status == FOE_OK) status = foe_world_record_to_memory(world);
    for (int i = 0; i < 3 && status == FOE_OK; i++) {
        foe_actor_def actor;
        foe_actor_def_init(&actor, sizeof actor);
        actor.type = foe_name_of(i == 0 ? "player" : "melee_cultist");
        actor.position.z = -(float)i;
        status = foe_actor_spawn(world, &actor, NULL);
    }
    for (int i = 0; i < 20 && status == FOE_OK; i++) status = foe_world_step(world, 0.1);
    if (status == FOE_OK) status = foe_world_stop_recording(world, &recording);
    if (status == FOE_OK) status = foe_replay_create(recording, &replay, NULL);
    while (status == FOE_OK) status = foe_replay_step(replay);

    foe_world_destroy(replay);
    foe_recording_destroy(recording);
    foe_world_destroy(world);
    foe_catalogue_release(def.catalogue);
    return status;
}

TEST(any_one_allocation_can_fail_and_nothing_leaks)
{
    allocation_log whole = {0};
    assert_int_equal(load_fight_and_replay(logged_allocator(&whole)), FOE_FINISHED);
    // Nearly all load the stock library, so they are sampled. Other tests fail each in turn, on smaller definitions.
    for (int fail_at = 1; fail_at <= whole.calls; fail_at += 7) {
        allocation_log log = {.fail_at = fail_at};
        assert_int_equal(load_fight_and_replay(logged_allocator(&log)), FOE_OUT_OF_MEMORY);
        assert_int_equal(log.live, 0);
    }
}

TEST(a_type_inherits_from_the_stock_library_and_carries_data_for_the_game)
{
    foe_catalogue* catalogue =
        load_definitions("types: {ogre: {extends: melee_cultist, body: {height: 3.6}, data: {loot: [gold, 5]}}}\n"
                         "scenario: {anything: at all}");
    foe_type_info ogre;
    assert_ok(foe_catalogue_read_type(catalogue, foe_name_of("ogre"), &ogre, sizeof ogre));
    assert_string_equal(ogre.display_name, "Cultist");
    assert_near(ogre.eye_height, 3.2, 1e-5);
    assert_near(foe_data_number(foe_data_item(foe_data_find(ogre.data, "loot"), 1), 0), 5, 0);
    assert_int_equal(foe_catalogue_read_type(catalogue, foe_name_of("orge"), &ogre, sizeof ogre), FOE_UNKNOWN_NAME);
    foe_catalogue_release(catalogue);
}

TEST(a_failed_load_gives_no_catalogue_and_the_first_error_with_its_place)
{
    static const char* const cases[][2] = {
        {"types: {a: {combat: {atack_range: 3}}}",
         "x.yaml:1:22: unknown key `atack_range`; did you mean `attack_range`?"},
        {"types: {a: {brain: mele}}", "did you mean `melee`?"},
        {"types: {a: {faction: enemys}}", "did you mean `enemies`?"},
        {"types: {a: {combat: {min_attack_range: 3}}}", "x.yaml:1:40: `min_attack_range` is beyond"},
        {"abilities: {a: {effects: [{at: 0}]}}", "exactly one thing"},
        {"abilities: {a: {effects: [{at: 1, sweep: {}}]}}", "past the end"},
        {"tokens: {pools: {a: {}, b: {}, c: {}}}", "at most 4 pools"},
        {"brains: {a: {state: reaction.dazed, wait: 1}}", "set by the systems"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        foe_catalogue_def def;
        foe_catalogue_def_init(&def, sizeof def);
        def.path = "x.yaml";
        def.text = cases[i][0];
        foe_catalogue* catalogue = NULL;
        foe_error error;
        assert_int_equal(foe_catalogue_load(&def, &catalogue, &error), FOE_BAD_DATA);
        assert_null(catalogue);
        if (!strstr(error.message, cases[i][1])) fail_msg("%s", error.message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_pose_is_refused_and_none_of_its_batch_is_written),
        cmocka_unit_test(one_who_has_gone_does_not_hold_up_the_poses_of_the_rest),
        cmocka_unit_test(flags_and_reserved_members_of_a_later_release_are_refused),
        cmocka_unit_test(a_denied_claim_is_told_apart_from_a_mistake),
        cmocka_unit_test(a_catalogue_lists_its_names_of_each_kind),
        cmocka_unit_test(an_actor_tells_the_parts_that_the_game_plays_and_the_name_of_its_phase),
        cmocka_unit_test(a_call_that_fails_changes_nothing),
        cmocka_unit_test(a_full_world_names_the_capacity_to_raise),
        cmocka_unit_test(a_struct_from_an_older_or_newer_header_is_read_and_written_within_its_size),
        cmocka_unit_test(events_can_be_acted_on_while_they_are_read),
        cmocka_unit_test(a_ray_callback_can_only_read_and_its_nonsense_is_harmless),
        cmocka_unit_test(a_warm_step_allocates_nothing),
        cmocka_unit_test(any_one_allocation_can_fail_and_nothing_leaks),
        cmocka_unit_test(a_type_inherits_from_the_stock_library_and_carries_data_for_the_game),
        cmocka_unit_test(a_failed_load_gives_no_catalogue_and_the_first_error_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
