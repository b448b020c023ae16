// Bad packets, bad acknowledgements, bad arguments and no memory.
#include "failing_allocator.h"
#include "world/fighting.h"
#include "world/replication_rig.h"

static void keep_small(foe_world_def* def)
{
    def->max_actors = 16;
    def->max_projectiles = def->max_zones = 8;
}

static foe_actor start_skirmish(scene* s)
{
    static const char* const foes[] = {"melee_cultist", "ranged_cultist", "guard", "cult_lord", "duelist", "caster"};
    foe_actor hero = spawn(s, "dummy", 10, 50);
    for (int i = 0; i < 6; i++) spawn(s, foes[i], 16, 45 + 2 * (float)i);
    return hero;
}

/// In mid-fight, with a packet that has events in it to come.
static client join_skirmish(scene* s)
{
    *s = open_scene((scene_def){.adjust = keep_small});
    client watcher = open_client(s, start_skirmish(s), feed_within(60, 10), (network){0});
    play_for(&watcher, 2);
    run_for(s, 1);
    return watcher;
}

static void assert_same_packet(packet a, packet b)
{
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.bytes, b.bytes, a.size);
}

/// Of a copy that is just its size, so that a sanitizer sees any reading past its end.
static foe_status read_packet(foe_world* world, const packet* given)
{
    void* copy = malloc(given->size + !given->size);
    foe_status status = foe_mirror_read_packet(world, memcpy(copy, given->bytes, given->size), given->size);
    free(copy);
    return status;
}

/// If it is refused, nothing may have changed.
static foe_status offer_packet(client* watcher, const packet* given)
{
    uint64_t hash = foe_world_hash(watcher->mirror.world);
    packet ack = write_ack(watcher);
    foe_status status = read_packet(watcher->mirror.world, given);
    if (status == FOE_OK) return status;

    int events = -1;
    assert_ok(foe_world_step(watcher->mirror.world, 0));
    foe_world_events(watcher->mirror.world, &events);
    assert_int_equal(events, 0);
    assert_int_equal(foe_world_hash(watcher->mirror.world), hash);
    assert_same_packet(write_ack(watcher), ack);
    return status;
}

static void assert_packet_refused(client* watcher, packet given, foe_status status, const char* cause)
{
    assert_int_equal(offer_packet(watcher, &given), status);
    assert_says(foe_world_error(watcher->mirror.world), cause);
}

static void assert_ack_refused(client* watcher, packet given, foe_status status, const char* cause)
{
    foe_error error;
    assert_int_equal(foe_feed_read_ack(watcher->feed, given.bytes, given.size, &error), status);
    assert_says(error.message, cause);
}

static void spoil_in_every_way(client* watcher, packet good, void (*refused)(client*, packet, foe_status, const char*))
{
    packet bad = good;
    for (bad.size = 0; bad.size < good.size; bad.size++) refused(watcher, bad, FOE_BAD_DATA, "cut short");
    bad.size = good.size + 1;
    bad.bytes[good.size] = 0;
    refused(watcher, bad, FOE_BAD_DATA, "longer than it says");
    reseal(bad.bytes, bad.size);
    refused(watcher, bad, FOE_BAD_DATA, "malformed");

    for (size_t at = 0; at < 8 * good.size; at++) {
        bad = good;
        bad.bytes[at / 8] ^= (uint8_t)(1 << at % 8);
        const char* const causes[] = {"not a Foeman", "not a Foeman", "not a Foeman", "version", [8] = "the ", "the "};
        const char* cause = at / 8 < 10 && causes[at / 8] ? causes[at / 8] : "checksum";
        refused(watcher, bad, at / 8 == 3 ? FOE_UNSUPPORTED : FOE_BAD_DATA, cause);
    }
    bad = good;
    bad.bytes[3]++;
    refused(watcher, bad, FOE_UNSUPPORTED, "update this end");
}

TEST(a_packet_that_is_cut_short_damaged_or_too_new_is_refused_and_changes_nothing)
{
    scene s;
    client watcher = join_skirmish(&s);
    packet good = write_packet(&watcher);
    spoil_in_every_way(&watcher, good, assert_packet_refused);
    assert_packet_refused(&watcher, write_ack(&watcher), FOE_BAD_DATA, "not a Foeman packet");
    assert_ok(read_packet(watcher.mirror.world, &good));
    assert_all_mirrored(&watcher);
    close_client(&watcher);
    close_scene(&s);
}

TEST(so_is_such_an_acknowledgement)
{
    scene scenes[2];
    client watcher = join_skirmish(&scenes[0]);
    client twin = join_skirmish(&scenes[1]);
    packet update = write_packet(&watcher);
    assert_same_packet(write_packet(&twin), update);
    assert_ok(read_packet(watcher.mirror.world, &update));

    spoil_in_every_way(&watcher, write_ack(&watcher), assert_ack_refused);
    assert_ack_refused(&watcher, update, FOE_BAD_DATA, "not a Foeman acknowledgement");
    packet early = write_ack(&watcher);
    early.bytes[18]++;
    reseal(early.bytes, early.size);
    assert_ack_refused(&watcher, early, FOE_BAD_DATA, "never sent");

    assert_same_packet(write_packet(&watcher), write_packet(&twin));
    close_client(&watcher);
    close_client(&twin);
    close_scene(&scenes[0]);
    close_scene(&scenes[1]);
}

TEST(a_feed_and_a_mirror_answer_only_to_each_other)
{
    scene s;
    client first = join_skirmish(&s);
    client second = open_client(&s, first.viewer, feed_within(60, 10), (network){0});
    assert_packet_refused(&second, write_packet(&first), FOE_BAD_DATA, "a new mirror needs a new feed");
    exchange(&second);
    assert_packet_refused(&second, write_packet(&first), FOE_BAD_DATA, "another feed");
    assert_ack_refused(&second, write_ack(&first), FOE_BAD_DATA, "another feed");
    close_client(&first);
    close_client(&second);
    close_scene(&s);
}

static void replace_mirror(client* watcher, foe_world_def def)
{
    foe_world_destroy(watcher->mirror.world);
    assert_ok(foe_mirror_create(&def, &watcher->mirror.world, NULL));
}

TEST(other_definitions_are_refused_at_both_ends)
{
    static const char* const stronger = "types: {ghoul: {health: 61}}";
    scene s = open_scene((scene_def){.adjust = keep_small});
    client watcher = open_client(&s, start_skirmish(&s), feed_within(60, 10), (network){0});
    foe_world_def def = s.def;
    def.catalogue = load_definitions(stronger);
    replace_mirror(&watcher, def);
    foe_catalogue_release(def.catalogue);
    assert_packet_refused(&watcher, write_packet(&watcher), FOE_BAD_DATA, "other definitions");
    assert_ack_refused(&watcher, write_ack(&watcher), FOE_BAD_DATA, "other definitions");

    reload(&s, stronger);
    play_for(&watcher, 0.1);
    assert_all_mirrored(&watcher);
    reload(&s, "");
    assert_packet_refused(&watcher, write_packet(&watcher), FOE_BAD_DATA, "other definitions");
    close_client(&watcher);
    close_scene(&s);
}

static void load_pack(void* catalogue, const void* bytes, size_t size)
{
    foe_catalogue_def def;
    foe_catalogue_def_init(&def, sizeof def);
    def.text = bytes;
    def.text_size = size;
    assert_ok(foe_catalogue_load(&def, catalogue, NULL));
}

TEST(a_pack_matches_its_sources_whatever_their_comments_and_scenario)
{
    scene s = open_scene((scene_def){"# The server's.\nscenario: {duration: 5}", .adjust = keep_small});
    client watcher = open_client(&s, start_skirmish(&s), feed_within(60, 10), (network){0});
    foe_catalogue* sources = load_definitions("");
    foe_world_def def = s.def;
    assert_ok(foe_catalogue_write_pack(sources, load_pack, &def.catalogue, NULL));
    replace_mirror(&watcher, def);
    play_for(&watcher, 1);
    assert_all_mirrored(&watcher);
    foe_catalogue_release(sources);
    foe_catalogue_release(def.catalogue);
    close_client(&watcher);
    close_scene(&s);
}

TEST(a_mirror_that_is_too_small_says_what_to_raise)
{
    scene s = open_scene((scene_def){.adjust = keep_small});
    client watcher = open_client(&s, start_skirmish(&s), feed_within(60, 10), (network){0});
    foe_world_def def = s.def;
    def.max_actors = 3;
    replace_mirror(&watcher, def);
    step(&s);
    assert_packet_refused(&watcher, write_packet(&watcher), FOE_FULL, "max_actors");
    close_client(&watcher);
    close_scene(&s);
}

static packet scrambled(packet good, uint64_t* dice)
{
    for (int changes = 0; changes == 0 || *dice >> 63; changes++) {
        *dice = *dice * 6364136223846793005U + 1442695040888963407U;
        good.bytes[18 + (*dice >> 24) % (good.size - 18)] ^= (uint8_t)(1 << (*dice >> 16) % 8);
    }
    reseal(good.bytes, good.size);
    return good;
}

TEST(nonsense_under_a_valid_checksum_is_refused_or_harmless)
{
    scene s = open_scene((scene_def){.adjust = keep_small});
    foe_actor hero = start_skirmish(&s);
    uint64_t dice = 1;
    int taken = 0;
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        client watcher = open_client(&s, hero, feed_within(60, 10), (network){0});
        for (int i = 0; i < 8; i++) {
            step(&s);
            packet bad = scrambled(write_packet(&watcher), &dice);
            *(offer_packet(&watcher, &bad) == FOE_OK ? &taken : &refused) += 1;
            read_everything(watcher.mirror.world);
            bad = scrambled(write_ack(&watcher), &dice);
            foe_feed_read_ack(watcher.feed, bad.bytes, bad.size, NULL);
        }
        close_client(&watcher);
    }
    assert_true(taken > 100 && refused > 100);
    close_scene(&s);
}

static foe_feed* busy_feed;
static foe_status status_in_callback;

static void write_in_callback(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context, (void)rays;
    packet written;
    status_in_callback = foe_feed_write_packet(busy_feed, 0, written.bytes, PACKET_ROOM, &written.size, NULL);
    for (int i = 0; i < count; i++) fractions[i] = 1;
}

static void cast_and_write(foe_world_def* def)
{
    def->cast_rays = write_in_callback;
}

TEST(calls_that_make_no_sense_are_refused)
{
    scene s = open_scene((scene_def){.adjust = cast_and_write});
    client watcher = open_client(&s, start_skirmish(&s), feed_within(60, 10), (network){0});
    busy_feed = watcher.feed;
    run_for(&s, 0.2);
    assert_int_equal(status_in_callback, FOE_IN_CALLBACK);

    packet room = {0};
    foe_feed* feed = NULL;
    foe_feed_def defs[] = {feed_within(-1, 0), feed_within(1, NAN), feed_within(1, 1), {0}};
    defs[2].max_events = 0;
    for (int i = 0; i < 4; i++) assert_invalid(foe_feed_create(s.world, &defs[i], &feed, NULL));
    assert_invalid(foe_feed_write_packet(watcher.feed, 0, room.bytes, FOE_MIN_PACKET_SIZE - 1, &room.size, NULL));
    assert_invalid(foe_feed_write_packet(watcher.feed, 0, NULL, PACKET_ROOM, &room.size, NULL));
    assert_invalid(foe_feed_write_packet(NULL, 0, room.bytes, PACKET_ROOM, &room.size, NULL));
    assert_invalid(foe_feed_read_ack(watcher.feed, NULL, 30, NULL));
    assert_invalid(foe_mirror_create(&s.def, NULL, NULL));
    assert_invalid(foe_mirror_read_packet(s.world, room.bytes, 30));
    assert_invalid(foe_mirror_read_packet(NULL, room.bytes, 30));
    assert_invalid(foe_mirror_read_packet(watcher.mirror.world, NULL, 30));
    assert_invalid(foe_mirror_write_ack(watcher.mirror.world, room.bytes, FOE_MAX_ACK_SIZE - 1, &room.size));
    foe_feed_destroy(NULL);

    close_scene(&s);
    assert_stale(foe_feed_write_packet(watcher.feed, 0, room.bytes, PACKET_ROOM, &room.size, NULL));
    close_client(&watcher);
}

static allocation_log allocations;

static void log_allocations(foe_world_def* def)
{
    keep_small(def);
    def->allocator = logged_allocator(&allocations);
}

static int failures;

/// True if the call should be made again.
static bool ran_out(foe_status status)
{
    if (status != FOE_OUT_OF_MEMORY) assert_ok(status);
    failures += status == FOE_OUT_OF_MEMORY;
    return status == FOE_OUT_OF_MEMORY;
}

/// The authority's own allocations are not counted.
static void step_aside(scene* s)
{
    allocation_log kept = allocations;
    allocations.fail_at = 0;
    run_for(s, 0.5);
    allocations.calls = kept.calls;
    allocations.fail_at = kept.fail_at;
}

static void replicate_with_a_failure(scene* s, foe_actor hero)
{
    client watcher = {s, hero, .mirror = {.rate = 30}};
    foe_feed_def def = feed_within(60, 10);
    int first = s->log_count;
    while (ran_out(foe_feed_create(s->world, &def, &watcher.feed, NULL))) assert_null(watcher.feed);
    while (ran_out(foe_mirror_create(&s->def, &watcher.mirror.world, NULL))) assert_null(watcher.mirror.world);
    for (int i = 0; i < 4; i++) {
        packet update;
        if (i > 0) step_aside(s);
        while (ran_out(foe_feed_write_packet(watcher.feed, hero, update.bytes, PACKET_ROOM, &update.size, NULL)))
            assert_int_equal(update.size, 0);
        while (ran_out(offer_packet(&watcher, &update))) continue;
        step(&watcher.mirror);
        assert_all_mirrored(&watcher);
    }
    assert_same_events(&watcher, first);
    close_client(&watcher);
}

TEST(each_allocation_can_fail_and_the_call_be_made_again)
{
    scene s = open_scene((scene_def){.adjust = log_allocations});
    foe_actor hero = start_skirmish(&s);
    step(&s);
    foe_world* start = NULL;
    assert_ok(foe_world_create(&s.def, &start, NULL));
    assert_ok(foe_world_copy(start, s.world));

    int fail_at = 0;
    do {
        allocations.fail_at = failures = 0;
        assert_ok(foe_world_copy(s.world, start));
        allocations.calls = 0;
        allocations.fail_at = ++fail_at;
        replicate_with_a_failure(&s, hero);
        assert_int_equal(failures, allocations.calls >= fail_at);
    } while (failures > 0);
    assert_true(fail_at > 30);

    foe_world_destroy(start);
    close_scene(&s);
    assert_int_equal(allocations.live, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packet_that_is_cut_short_damaged_or_too_new_is_refused_and_changes_nothing),
        cmocka_unit_test(so_is_such_an_acknowledgement),
        cmocka_unit_test(a_feed_and_a_mirror_answer_only_to_each_other),
        cmocka_unit_test(other_definitions_are_refused_at_both_ends),
        cmocka_unit_test(a_pack_matches_its_sources_whatever_their_comments_and_scenario),
        cmocka_unit_test(a_mirror_that_is_too_small_says_what_to_raise),
        cmocka_unit_test(nonsense_under_a_valid_checksum_is_refused_or_harmless),
        cmocka_unit_test(calls_that_make_no_sense_are_refused),
        cmocka_unit_test(each_allocation_can_fail_and_the_call_be_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
