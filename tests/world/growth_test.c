// Worlds that are large enough for their rarely used state to grow, and what they take.
#include "dice.h"
#include "saves.h"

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
    assert_between((memory_of_horde(3000) - smaller) / 2000, 1000, 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_has_grown_is_copied_and_saved_whole),
        cmocka_unit_test(a_world_that_takes_its_memory_up_front_fights_alike_and_needs_no_more),
        cmocka_unit_test(a_world_that_cannot_grow_says_so_stays_sound_and_goes_on_when_it_can),
        cmocka_unit_test(each_more_in_a_fighting_horde_takes_under_two_kilobytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
