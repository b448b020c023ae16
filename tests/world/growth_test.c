// Worlds that are large enough for their rarely used state to grow, and what they take.
#include "dice.h"
#include "saves.h"

#include <foeman/replication.h>

enum { CROWD = 480 };

/// It counts the bytes that are out. While it is dry, it gives nothing.
static size_t bytes_out;
static bool is_dry;

static void* allocate_weighed(void* context, size_t size)
{
    (void)context;
    max_align_t* block = is_dry ? NULL : malloc(sizeof *block + size);
    if (!block) return NULL;
    memcpy(block, &size, sizeof size);
    bytes_out += size;
    return block + 1;
}

static void release_weighed(void* context, void* given)
{
    (void)context;
    max_align_t* block = (max_align_t*)given - 1;
    size_t size = 0;
    memcpy(&size, block, sizeof size);
    bytes_out -= size;
    free(block);
}

static void count_memory(foe_world_def* def)
{
    def->allocator = (foe_allocator){allocate_weighed, release_weighed, NULL};
    def->memory_plan = FOE_MEMORY_AS_NEEDED;
}

/// Two armies of every stock type, mingled among pillars, so that each kind of rare state is common.
static scene open_battle(void (*adjust)(foe_world_def*))
{
    scene s = open_scene((scene_def){PILLARS, .adjust = adjust});
    foe_name types[64];
    int type_count = foe_catalogue_names(s.catalogue, FOE_LISTING_TYPES, types, 64);
    static const char* const rich[] = {"arena_bot", "duelist", "shield_cultist"};
    uint64_t dice = 1;
    for (int i = 0; i < CROWD; i++) {
        foe_actor_def def;
        foe_actor_def_init(&def, sizeof def);
        def.type = i % 4 == 0 ? types[i / 4 % type_count] : foe_name_of(rich[i % 4 - 1]);
        def.faction = foe_name_of(draw(&dice) < 0.5F ? "players" : "enemies");
        def.position.x = 25 + 50 * draw(&dice);
        def.position.z = 25 + 50 * draw(&dice);
        foe_status status = foe_actor_spawn(s.world, &def, NULL);
        assert_true(status == FOE_OK || status == FOE_OFF_LEVEL);
    }
    return s;
}

TEST(a_world_that_has_grown_is_copied_and_saved_whole)
{
    scene s = open_battle(count_memory);
    size_t before = bytes_out;
    run_for(&s, 2);
    assert_true(bytes_out > before + 100000);

    foe_world* others[2];
    s.def.thread_count = 2;
    for (int i = 0; i < 2; i++) assert_ok(foe_world_create(&s.def, &others[i], NULL));
    bytes save = save_of(s.world);
    assert_ok(foe_world_copy(others[0], s.world));
    assert_ok(foe_world_load(others[1], save.at, save.size));
    run_for(&s, 1);
    for (int i = 0; i < 2; i++) {
        for (int steps = 0; steps < 30; steps++) assert_ok(foe_world_step(others[i], 1 / s.rate));
        assert_int_equal(foe_world_hash(others[i]), foe_world_hash(s.world));
    }

    // And back to one that has not.
    foe_world* fresh = NULL;
    assert_ok(foe_world_create(&s.def, &fresh, NULL));
    assert_ok(foe_world_copy(others[0], fresh));
    assert_int_equal(foe_world_hash(others[0]), foe_world_hash(fresh));
    foe_world_destroy(fresh);
    for (int i = 0; i < 2; i++) foe_world_destroy(others[i]);
    free(save.at);
    close_scene(&s);
    assert_int_equal(bytes_out, 0);
}

static void take_all_up_front(foe_world_def* def)
{
    count_memory(def);
    def->memory_plan = FOE_MEMORY_UP_FRONT;
}

TEST(a_world_that_takes_its_memory_up_front_fights_alike_and_needs_no_more)
{
    scene growing = open_battle(count_memory);
    scene whole = open_battle(take_all_up_front);
    run_for(&growing, 2);
    run_for(&whole, 0.5); // Its events are at their most by now.
    is_dry = true;
    run_for(&whole, 1.5);
    is_dry = false;
    assert_int_equal(foe_world_hash(whole.world), foe_world_hash(growing.world));
    close_scene(&growing);
    close_scene(&whole);
}

TEST(a_world_that_cannot_grow_says_so_stays_sound_and_goes_on_when_it_can)
{
    for (int first_dry_step = 0; first_dry_step < 24; first_dry_step += IS_SANITIZED ? 8 : 3) {
        scene s = open_battle(count_memory);
        for (int i = 0; i < first_dry_step; i++) step(&s);
        is_dry = true;
        int refusals = 0;
        for (int i = 0; i < 30; i++) refusals += foe_world_step(s.world, 1 / s.rate) == FOE_OUT_OF_MEMORY;
        is_dry = false;
        assert_true(refusals > 0);

        // A load refuses a world whose parts disagree.
        bytes save = save_of(s.world);
        if (foe_world_load(s.world, save.at, save.size) != FOE_OK) fail_msg("%s", foe_world_error(s.world));
        clear_log(&s);
        run_for(&s, 0.5);
        assert_true(count_events(&s, FOE_EVENT_ABILITY_START, 0) > 0);
        free(save.at);
        close_scene(&s);
    }
}

/// Whether its duty has a row is no part of the state, and a load does not keep one that is blank.
TEST(one_who_once_strained_at_its_leash_is_despawned_alike_in_a_loaded_world)
{
    scene s = open_scene((scene_def){.yaml = "types: {sentry: {leash: {radius: 3, grace: 0.2}}}"});
    foe_actor agent = spawn(&s, "sentry", 50, 50);
    foe_actor player = spawn(&s, "dummy", 47, 50);
    run_until(&s, FOE_EVENT_TARGET, agent, 3);
    teleport(&s, player, 38, 50);
    assert_named(run_until(&s, FOE_EVENT_TARGET, agent, 8).target.reason, "leashed");

    foe_world* loaded = NULL;
    assert_ok(foe_world_create(&s.def, &loaded, NULL));
    bytes save = save_of(s.world);
    assert_ok(foe_world_load(loaded, save.at, save.size));
    assert_ok(foe_actor_despawn(s.world, agent));
    assert_ok(foe_actor_despawn(loaded, agent));
    assert_int_equal(foe_world_hash(loaded), foe_world_hash(s.world));
    foe_world_destroy(loaded);
    free(save.at);
    close_scene(&s);
}

enum { TROOP = 100 };

static foe_actor troop[TROOP];
static void (*order)(foe_world* world, foe_actor actor);

static foe_task_result give_order(void* context, foe_node_call* call)
{
    (void)context;
    for (int i = 0; order && i < TROOP; i++) order(call->world, troop[i]);
    order = NULL;
    return FOE_TASK_SUCCEEDED;
}

static void tell_nothing_new(foe_world* world, foe_actor actor)
{
    foe_actor_set_free_for_all(world, actor, false);
    foe_actor_set_free_for_all(world, actor, false);
}

/// A task makes a call for each of a troop in one step, and memory runs out part of the way through them.
static scene order_troop_while_dry(void (*wanted)(foe_world* world, foe_actor actor))
{
    static const foe_node_def node = {sizeof node, FOE_NODE_TASK, "give_order", .enter = give_order};
    scene s = open_scene((scene_def){"brains: {captain: {sequence: [give_order, {wait: 0.1}]}}\n"
                                     "types: {captain: {extends: sentry, brain: captain}}",
                                     .adjust = count_memory, .nodes = &node, .node_count = 1});
    for (int i = 0; i < 20; i++) assert_ok(foe_actor_pause(s.world, spawn(&s, "sentry", 2 + (float)i, 5), 1));
    for (int i = 0; i < TROOP; i++) troop[i] = spawn(&s, "sentry", 5 + 0.9F * (float)i, 20 + 2 * (float)(i % 10));
    spawn(&s, "captain", 50, 90);
    // The lists of calls that wait must be long enough already.
    for (int i = 0; i < 2; i++) order = tell_nothing_new, run_for(&s, 0.5);

    order = wanted;
    is_dry = true;
    foe_status status = FOE_OK;
    for (int i = 0; i < 30 && order; i++) status = foe_world_step(s.world, 1 / s.rate);
    is_dry = false;
    assert_int_equal(status, FOE_OUT_OF_MEMORY);
    return s;
}

static foe_name long_brain(const foe_world* world)
{
    foe_type_info type;
    assert_ok(foe_catalogue_read_type(foe_world_catalogue(world), foe_name_of("arena_bot"), &type, sizeof type));
    return type.brain;
}

static void swap_brain(foe_world* world, foe_actor actor)
{
    foe_actor_set_brain(world, actor, long_brain(world));
}

TEST(a_brain_that_there_is_no_room_for_is_not_swapped_in_by_halves)
{
    scene s = order_troop_while_dry(swap_brain);
    int swapped = 0;
    for (int i = 0; i < TROOP; i++) swapped += info(&s, troop[i]).brain == long_brain(s.world);
    assert_between(swapped, 1, TROOP - 1);
    uint64_t hash = foe_world_hash(s.world);
    bytes save = save_of(s.world);
    assert_ok(foe_world_load(s.world, save.at, save.size));
    assert_int_equal(foe_world_hash(s.world), hash);
    free(save.at);
    close_scene(&s);
}

static void launch(foe_world* world, foe_actor actor)
{
    foe_actor_launch(world, actor, (foe_vec3){0, 3, 1}, 0.5F);
}

TEST(nobody_is_left_in_the_air_for_want_of_memory)
{
    scene s = order_troop_while_dry(launch);
    run_for(&s, 1);
    for (int i = 0; i < TROOP; i++) assert_false(pose(&s, troop[i]).flags & FOE_POSE_AIRBORNE);
    close_scene(&s);
}

static void tune(foe_world* world, foe_actor actor)
{
    foe_actor_set_setting(world, actor, foe_name_of("speed.walk"), &(foe_value){FOE_VALUE_NUMBER, .number = 1});
}

TEST(a_setting_that_there_is_no_room_for_uses_up_none_of_the_capacity_for_them)
{
    scene s = order_troop_while_dry(tune);
    for (int i = 0; i < s.def.max_tuned_actors; i++) set_number(&s, troop[i], "speed.walk", 1);
    close_scene(&s);
}

TEST(a_spawn_that_fails_for_want_of_memory_spawns_nobody)
{
    for (int paused = 0; paused < 2; paused++) {
        scene s =
            open_scene((scene_def){"types: {chief: {extends: post, lookout: {type: post}}}", .adjust = count_memory});
        for (int i = 0; i < 300; i++) assert_ok(foe_actor_despawn(s.world, spawn(&s, "post", 50, 50)));
        if (paused) assert_ok(foe_actor_pause(s.world, spawn(&s, "sentry", 5, 5), 1));
        foe_actor_def def;
        foe_actor_def_init(&def, sizeof def);
        def.type = foe_name_of("chief");
        def.position = (foe_vec3){50, 0, 50};
        is_dry = true;
        int before = 0;
        while (foe_actor_spawn(s.world, &def, NULL) == FOE_OK) before = foe_world_actors(s.world, NULL, 0);
        is_dry = false;
        assert_says(foe_world_error(s.world), "memory");
        assert_int_equal(foe_world_actors(s.world, NULL, 0), before);
        close_scene(&s);
    }
}

TEST(a_mirror_that_cannot_grow_refuses_a_packet_and_loses_nothing)
{
    scene s = open_scene((scene_def){"types: {post: {vitals: {mana: {max: 9}}}}", .adjust = count_memory});
    foe_world* mirror = NULL;
    foe_feed* feed = NULL;
    assert_ok(foe_mirror_create(&s.def, &mirror, NULL));
    assert_ok(foe_feed_create(s.world, &(foe_feed_def){sizeof(foe_feed_def), 60, 10, 1000}, &feed, NULL));
    foe_actor viewer = spawn(&s, "dummy", 50, 50);
    int refusals = 0;
    for (int i = 0; i < TROOP; i++) {
        troop[i] = spawn(&s, "post", 5 + 0.9F * (float)i, 40);
        step(&s);
        uint8_t packet[FOE_MIN_PACKET_SIZE];
        size_t size = 0;
        assert_ok(foe_feed_write_packet(feed, viewer, packet, sizeof packet, &size, NULL));
        is_dry = true;
        refusals += foe_mirror_read_packet(mirror, packet, size) == FOE_OUT_OF_MEMORY;
        is_dry = false;
        assert_ok(foe_mirror_read_packet(mirror, packet, size));
        assert_ok(foe_mirror_write_ack(mirror, packet, sizeof packet, &size));
        assert_ok(foe_feed_read_ack(feed, packet, size, NULL));
    }
    assert_true(refusals > 0);
    foe_vital_info mana;
    for (int i = 0; i < TROOP; i++)
        assert_ok(foe_actor_read_vital(mirror, troop[i], foe_name_of("mana"), &mana, sizeof mana));
    foe_feed_destroy(feed);
    foe_world_destroy(mirror);
    close_scene(&s);
}

static int horde_size;

static void fit_horde(foe_world_def* def)
{
    count_memory(def);
    def->max_actors = horde_size;
    def->max_token_targets = horde_size / 20;
}

static size_t memory_of_horde(int size)
{
    horde_size = size;
    scene s = open_scene((scene_def){.adjust = fit_horde});
    uint64_t dice = 1;
    for (int i = 0; i < size; i++) {
        float x = 1 + 98 * draw(&dice);
        spawn(&s, i % 20 == 0 ? "dummy" : "melee_cultist", x, 1 + 98 * draw(&dice));
    }
    run_for(&s, 5);
    assert_true(count_events(&s, FOE_EVENT_ABILITY_START, 0) > size / 20);
    size_t taken = bytes_out;
    close_scene(&s);
    return taken;
}

TEST(each_more_in_a_fighting_horde_takes_under_two_kilobytes)
{
    size_t smaller = memory_of_horde(1000);
    assert_between((double)(memory_of_horde(3000) - smaller) / 2000, 1000, 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_has_grown_is_copied_and_saved_whole),
        cmocka_unit_test(a_world_that_takes_its_memory_up_front_fights_alike_and_needs_no_more),
        cmocka_unit_test(a_world_that_cannot_grow_says_so_stays_sound_and_goes_on_when_it_can),
        cmocka_unit_test(one_who_once_strained_at_its_leash_is_despawned_alike_in_a_loaded_world),
        cmocka_unit_test(a_brain_that_there_is_no_room_for_is_not_swapped_in_by_halves),
        cmocka_unit_test(nobody_is_left_in_the_air_for_want_of_memory),
        cmocka_unit_test(a_setting_that_there_is_no_room_for_uses_up_none_of_the_capacity_for_them),
        cmocka_unit_test(a_spawn_that_fails_for_want_of_memory_spawns_nobody),
        cmocka_unit_test(a_mirror_that_cannot_grow_refuses_a_packet_and_loses_nothing),
        cmocka_unit_test(each_more_in_a_fighting_horde_takes_under_two_kilobytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
