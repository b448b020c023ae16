// Saves and recordings that are whole, in circumstances that are not the usual.
#include "brain/saving.h"
#include "meddling.h"
#include "splicing.h"
#include "testing.h"
#include "world/recording.h"
#include "world/saved_state.h"

#include <foeman/foeman.h>

#include <fenv.h>
#include <math.h>
#include <string.h>

#define assert_ok(call) assert_int_equal(call, FOE_OK)

static foe_actor spawn(foe_world* world, const char* type)
{
    foe_actor_def def = {sizeof def, foe_name_of(type), .position = {4, 0, 12}};
    foe_actor actor = 0;
    assert_ok(foe_actor_spawn(world, &def, &actor));
    return actor;
}

static buffer save_of(foe_world* world)
{
    buffer file = {0};
    assert_ok(foe_world_save(world, NULL, append_to_buffer, &file));
    return file;
}

static foe_world* create(foe_world_def def)
{
    foe_world* world = NULL;
    assert_ok(foe_world_create(&def, &world, NULL));
    return world;
}

/// Takes the file, and the world that it came from.
static void load_into(foe_world* world, buffer file, foe_world* old)
{
    assert_ok(foe_world_load(world, file.bytes, file.size));
    foe_buffer_free(&file);
    foe_world_destroy(old);
}

typedef struct witness {
    foe_world* world;
    int calls;
} witness;

static void find_ground(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count)
{
    witness* self = context;
    self->calls++;
    assert_int_equal(fegetround(), FE_UPWARD);
    assert_int_equal(foe_world_step(self->world, 1), FOE_IN_CALLBACK);
    for (int i = 0; i < count; i++) answers[i] = (foe_nav_answer){requests[i].from, .is_found = true};
}

TEST(a_provider_that_is_asked_during_a_load_has_the_games_floats_and_a_busy_world)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    spawn(old, "imp");
    witness seen = {0};
    foe_world_def def = yard_def(YARD_PROVIDED, yard_catalogue(false));
    foe_navigation_def ways = {sizeof ways, find_ground, def.navigation->find_paths, .context = &seen};
    def.navigation = &ways;
    seen.world = create(def);
    fesetround(FE_UPWARD);
    load_into(seen.world, save_of(old), old);
    fesetround(FE_TONEAREST);
    assert_true(seen.calls > 0);
    foe_world_destroy(seen.world);
}

TEST(a_replay_whose_level_is_not_its_own_asks_no_provider)
{
    foe_world_def def = yard_def(YARD_PROVIDED, yard_catalogue(false));
    def.level = yard_level();
    foe_world* world = create(def);
    spawn(world, "imp");
    foe_recording* honest = NULL;
    foe_recording* forged = NULL;
    assert_ok(foe_world_record_to_memory(world));
    assert_ok(foe_world_stop_recording(world, &honest));
    buffer file = with_chunk(&honest->bytes, FILE_RECORDING, CHUNK_LEVEL, (wire_reader){0});
    foe_world* replay = NULL;
    assert_ok(foe_recording_load(file.bytes, file.size, NULL, &forged, NULL));
    assert_ok(foe_replay_create(forged, &replay, NULL));
    assert_int_equal(foe_replay_step(replay), FOE_DIVERGED);
    foe_world_destroy(replay);
    foe_world_destroy(world);
    foe_recording_destroy(forged);
    foe_recording_destroy(honest);
    foe_buffer_free(&file);
}

TEST(a_games_task_still_gives_back_its_spot_after_a_load)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    foe_actor ogre = spawn(old, "ogre");
    while (!foe_spot_read(old, ogre, NULL) && foe_world_time(old) < 1) assert_ok(foe_world_step(old, 0.1));
    foe_world* world = open_yard(YARD_WALLED, false);
    load_into(world, save_of(old), old);
    assert_true(foe_spot_read(world, ogre, NULL));
    while (foe_spot_read(world, ogre, NULL) && foe_world_time(world) < 2) assert_ok(foe_world_step(world, 0.1));
    assert_false(foe_spot_read(world, ogre, NULL));
    foe_world_destroy(world);
}

TEST(a_body_on_a_polygon_that_is_not_there_finds_the_ground_again)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    spawn(old, "imp");
    uint32_t polygon = old->actors.bodies->ground.polygon;
    old->actors.bodies->ground.polygon = 9999;
    foe_world* world = open_yard(YARD_WALLED, false);
    load_into(world, save_of(old), old);
    assert_int_equal(world->actors.bodies->ground.polygon, polygon);
    foe_world_destroy(world);
}

TEST(points_that_had_wrapped_are_not_misread_in_a_larger_ring)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    foe_actor hero = spawn(old, "hero");
    foe_query_def asked = {sizeof asked, .query = foe_name_of("aside")};
    while (old->queries.totals.points_kept <= old->queries.point_capacity) {
        assert_ok(foe_query_start(old, hero, &asked, NULL));
        assert_ok(foe_world_step(old, 0.1));
    }
    foe_world_def def = yard_def(YARD_WALLED, yard_catalogue(false));
    def.max_query_points *= 2;
    foe_world* world = create(def);
    load_into(world, save_of(old), old);
    assert_int_equal(foe_query_points(world, hero, FOE_LATEST_QUERY, NULL, 0), 0);
    assert_ok(foe_query_start(world, hero, &asked, NULL));
    assert_ok(foe_world_step(world, 0.1));
    assert_int_equal(foe_query_points(world, hero, FOE_LATEST_QUERY, NULL, 0), 8);
    foe_world_destroy(world);
}

TEST(a_wait_that_is_not_used_cannot_spoil_a_save)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    foe_route_def way = {sizeof way, .stops = &(foe_stop){.wait = {NAN, NAN}}, .stop_count = 1};
    assert_ok(foe_route_create(old, &way, NULL));
    foe_world* world = open_yard(YARD_WALLED, false);
    load_into(world, save_of(old), old);
    foe_world_destroy(world);
}

TEST(a_stop_that_was_left_beyond_the_edge_of_the_world_loads)
{
    foe_world* old = open_yard(YARD_OPEN, false);
    foe_actor imp = spawn(old, "imp");
    old->actors.bodies->position.x = 2 * FARTHEST_POSITION;
    foe_route_def way = {sizeof way, .stops = &(foe_stop){.actor = imp}, .stop_count = 1};
    assert_ok(foe_route_create(old, &way, NULL));
    assert_ok(foe_actor_despawn(old, imp));
    foe_world* world = open_yard(YARD_OPEN, false);
    load_into(world, save_of(old), old);
    foe_world_destroy(world);
}

/// As a later release would, if it compiled the subtree into other nodes.
TEST(an_agent_whose_subtree_cannot_go_on_starts_afresh_and_holds_no_spot)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    foe_actor ogre = spawn(old, "ogre");
    assert_ok(foe_actor_pause(old, ogre, foe_name_of("scene")));
    assert_ok(foe_ability_start(old, ogre, foe_name_of("dance"), 0, NULL));
    while (!routine_of(&old->routines, 0)->run && foe_world_time(old) < 1) assert_ok(foe_world_step(old, 0.01));
    assert_true(routine_of(&old->routines, 0)->run && spots_of(&old->queries.spots, 0)->keepers > 0);
    buffer file = save_of(old);

    buffer saved = {0};
    record_writer records = {.out = &saved};
    foe_brain_save(foe_routines_brain(old, 0), foe_routines_memory(old, 0), &records);
    wire_reader outline = {saved.bytes, saved.size, false};
    foe_wire_number(&outline);
    wire_reader state = chunk_of(&file, FILE_SAVE, CHUNK_STATE);
    size_t at = (size_t)(state.next - file.bytes);
    while (memcmp(file.bytes + at, saved.bytes, saved.size - outline.left) != 0) at++;
    file.bytes[at] ^= 2;
    foe_records_end_writing(&records);
    foe_buffer_free(&saved);

    foe_world* world = open_yard(YARD_WALLED, false);
    assert_ok(foe_state_load(world, state, true, NULL));
    assert_int_equal(foe_actor_runs(world, ogre, NULL, 0), 0);
    assert_false(foe_spot_read(world, ogre, NULL));
    assert_int_equal(spots_of(&world->queries.spots, 0)->keepers, 0);
    foe_buffer_free(&file);
    foe_world_destroy(world);
    foe_world_destroy(old);
}

TEST(a_playback_keeps_its_definitions_through_a_reload_that_was_refused)
{
    foe_world* world = open_yard(YARD_WALLED, true);
    spawn(world, "hound");
    foe_recording* recording = NULL;
    assert_ok(foe_world_record_to_memory(world));
    assert_int_equal(foe_world_reload(world, yard_catalogue(false)), FOE_UNKNOWN_NAME);
    assert_ok(foe_world_step(world, 0.1));
    assert_ok(foe_world_stop_recording(world, &recording));

    foe_playback* playback = NULL;
    foe_frame frame;
    assert_ok(foe_playback_create(recording, &playback, NULL));
    for (int i = 0; i < 2; i++) assert_ok(foe_playback_next(playback, &frame, sizeof frame, NULL));
    assert_non_null(foe_catalogue_text(frame.catalogue, foe_name_of("hound")));
    foe_world* replay = NULL;
    assert_ok(foe_replay_create(recording, &replay, NULL));
    assert_ok(foe_replay_step(replay));
    foe_world_destroy(replay);
    foe_playback_destroy(playback);
    foe_recording_destroy(recording);
    foe_world_destroy(world);
}

TEST(a_frame_whose_event_would_overrun_its_reader_is_refused)
{
    foe_world* world = open_yard(YARD_WALLED, false);
    foe_recording* recording = NULL;
    assert_ok(foe_world_record_to_memory(world));
    foe_actors_emit(&world->actors, FOE_EVENT_ABILITY_START, NO_SLOT)->ability_start.token_count = 999;
    assert_ok(foe_world_step(world, 0.1));
    assert_ok(foe_world_stop_recording(world, &recording));
    foe_playback* playback = NULL;
    foe_frame frame;
    assert_ok(foe_playback_create(recording, &playback, NULL));
    assert_ok(foe_playback_next(playback, &frame, sizeof frame, NULL));
    assert_int_equal(foe_playback_next(playback, &frame, sizeof frame, NULL), FOE_BAD_DATA);
    foe_playback_destroy(playback);
    foe_recording_destroy(recording);
    foe_world_destroy(world);
}

TEST(a_mirror_cannot_be_saved_overwritten_or_recorded)
{
    foe_world_def def = yard_def(YARD_WALLED, yard_catalogue(false));
    foe_world* world = create(def);
    foe_world* client = NULL;
    assert_ok(foe_mirror_create(&def, &client, NULL));
    buffer file = save_of(world);
    assert_int_equal(foe_world_load(client, file.bytes, file.size), FOE_REFUSED);
    assert_int_equal(foe_world_save(client, NULL, append_to_buffer, &file), FOE_REFUSED);
    assert_int_equal(foe_world_record_to_memory(client), FOE_REFUSED);
    foe_buffer_free(&file);
    foe_world_destroy(client);
    foe_world_destroy(world);
}

/// As a forged save could leave one: a load cannot tell whether some node of an ability's subtree holds the ticket.
TEST(a_query_that_no_node_owns_ends_with_an_actor_who_has_no_brain)
{
    foe_world* old = open_yard(YARD_WALLED, false);
    foe_actor hero = spawn(old, "hero");
    assert_null(old->brains[0]);
    foe_queries_ask(&old->queries, 0, ASKER_BRAIN, &(query_request){.query = foe_name_of("aside")});
    assert_ok(foe_actor_despawn(old, hero));
    foe_world* world = open_yard(YARD_WALLED, false);
    load_into(world, save_of(old), old);
    foe_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_provider_that_is_asked_during_a_load_has_the_games_floats_and_a_busy_world),
        cmocka_unit_test(a_replay_whose_level_is_not_its_own_asks_no_provider),
        cmocka_unit_test(a_games_task_still_gives_back_its_spot_after_a_load),
        cmocka_unit_test(a_body_on_a_polygon_that_is_not_there_finds_the_ground_again),
        cmocka_unit_test(points_that_had_wrapped_are_not_misread_in_a_larger_ring),
        cmocka_unit_test(a_wait_that_is_not_used_cannot_spoil_a_save),
        cmocka_unit_test(a_stop_that_was_left_beyond_the_edge_of_the_world_loads),
        cmocka_unit_test(an_agent_whose_subtree_cannot_go_on_starts_afresh_and_holds_no_spot),
        cmocka_unit_test(a_playback_keeps_its_definitions_through_a_reload_that_was_refused),
        cmocka_unit_test(a_frame_whose_event_would_overrun_its_reader_is_refused),
        cmocka_unit_test(a_mirror_cannot_be_saved_overwritten_or_recorded),
        cmocka_unit_test(a_query_that_no_node_owns_ends_with_an_actor_who_has_no_brain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
