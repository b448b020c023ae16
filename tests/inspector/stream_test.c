// What passes between a game and a browser, through a server that this program starts on 127.0.0.1.
#include "client.h"
#include "parcel.h"

#include <foeman/foeman.h>

#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/// Tries of a millisecond or more, after which what is awaited will never come.
enum { PATIENCE = 60000 };

static foe_inspector* inspector;
static site server;
static foe_catalogue* catalogue;
static pthread_t game_thread;
static int names_asked;
static bool gives_no_names;

static const char* name_of(void* context, uint64_t id)
{
    (void)context;
    (void)id;
    if (!pthread_equal(pthread_self(), game_thread)) abort();
    names_asked++;
    return gives_no_names ? NULL : "Gunnhild";
}

static int open_server(void** unused)
{
    (void)unused;
    game_thread = pthread_self();
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    foe_inspector_def def;
    foe_inspector_def_init(&def, sizeof def);
    def.namer = name_of;
    if (foe_catalogue_load(&definitions, &catalogue, NULL) || foe_inspector_open(&def, &inspector, NULL)) return -1;
    server = site_of(inspector);
    return 0;
}

static int close_server(void** unused)
{
    (void)unused;
    foe_inspector_close(inspector);
    foe_catalogue_release(catalogue);
    return 0;
}

static foe_world* make_fight(void)
{
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.catalogue = catalogue;
    def.max_actors = 16;
    foe_world* world = NULL;
    assert_int_equal(foe_world_create(&def, &world, NULL), FOE_OK);
    for (int i = 0; i < 4; i++) {
        foe_actor_def actor;
        foe_actor_def_init(&actor, sizeof actor);
        actor.type = foe_name_of(i == 0 ? "player" : "melee_cultist");
        actor.position = (foe_vec3){(float)i, 0, i == 0 ? 5.0F : 0};
        assert_int_equal(foe_actor_spawn(world, &actor, NULL), FOE_OK);
    }
    return world;
}

static void step(foe_world* world)
{
    assert_int_equal(foe_world_step(world, 1.0 / 30), FOE_OK);
    assert_int_equal(foe_inspector_update(inspector, world), FOE_OK);
}

static foe_controls read_controls(void)
{
    foe_controls controls;
    assert_int_equal(foe_inspector_read_controls(inspector, &controls, sizeof controls), FOE_OK);
    return controls;
}

static void leave(tab browser)
{
    browser_close(browser);
    for (int i = 0; i < PATIENCE && read_controls().is_connected; i++) poll(NULL, 0, 1);
    assert_false(read_controls().is_connected);
}

/// Updates, without stepping, until a message comes.
static message await_message(tab browser, foe_world* world)
{
    for (int i = 0; i < PATIENCE; i++) {
        assert_int_equal(foe_inspector_update(inspector, world), FOE_OK);
        if (browser_has_news(browser, 1)) break;
    }
    message received = browser_receive(browser);
    assert_non_null(received.bytes);
    return received;
}

static void expect_records(tab browser, foe_world* world, int starts, int feeds)
{
    message received = await_message(browser, world);
    assert_int_equal(count_records(received, RECORD_START, NULL), starts);
    assert_int_equal(count_records(received, RECORD_FEED, NULL), feeds);
    free(received.bytes);
}

static void expect_text(message received, record_kind kind, const char* expected)
{
    char text[64] = "none";
    count_records(received, (int)kind, text);
    assert_string_equal(text, expected);
}

TEST(with_no_browser_nothing_is_encoded)
{
    foe_world* world = make_fight();
    names_asked = 0;
    for (int i = 0; i < 30; i++) step(world);
    assert_int_equal(names_asked, 0);
    foe_world_destroy(world);
}

TEST(a_paused_game_serves_a_newcomer_and_then_sends_each_step_once)
{
    foe_world* world = make_fight();
    tab browser = browser_open(&server);
    message first = await_message(browser, world);
    assert_int_equal(count_records(first, RECORD_START, NULL), 1);
    assert_non_null(memmem(first.bytes, first.size, "Gunnhild", strlen("Gunnhild")));
    free(first.bytes);
    for (int i = 0; i < 5; i++) {
        step(world);
        expect_records(browser, world, 0, 1);
    }
    leave(browser);
    foe_world_destroy(world);
}

static void reload(foe_world* world)
{
    foe_catalogue_def definitions;
    foe_catalogue_def_init(&definitions, sizeof definitions);
    foe_catalogue* fresh = NULL;
    assert_int_equal(foe_catalogue_load(&definitions, &fresh, NULL), FOE_OK);
    assert_int_equal(foe_world_reload(world, fresh), FOE_OK);
    foe_catalogue_release(fresh);
}

TEST(the_player_is_named_after_a_reload_in_a_pause_has_freed_the_old_definitions)
{
    gives_no_names = true;
    foe_world* world = make_fight();
    reload(world);
    tab browser = browser_open(&server);
    expect_records(browser, world, 1, 1);

    reload(world);
    foe_actor player = 0;
    foe_world_actors(world, &player, 1);
    foe_inspector_set_player(inspector, player, true);
    message received = await_message(browser, world);
    expect_text(received, RECORD_PAUSED, "player.0");
    free(received.bytes);

    foe_inspector_set_player(inspector, 0, false);
    gives_no_names = false;
    leave(browser);
    foe_world_destroy(world);
}

TEST(another_world_or_an_earlier_time_starts_the_page_again)
{
    foe_world* world = make_fight();
    foe_world* other = make_fight();
    tab browser = browser_open(&server);
    expect_records(browser, world, 1, 1);
    step(other);
    expect_records(browser, other, 1, 1);
    assert_int_equal(foe_world_copy(other, world), FOE_OK);
    expect_records(browser, other, 1, 1);
    leave(browser);
    foe_world_destroy(other);
    foe_world_destroy(world);
}

TEST(watching_changes_no_hash)
{
    foe_world* watched = make_fight();
    foe_world* unwatched = make_fight();
    tab browser = browser_open(&server);
    expect_records(browser, watched, 1, 1);
    for (int i = 0; i < 200; i++) {
        step(watched);
        foe_world_step(unwatched, 1.0 / 30);
    }
    assert_int_equal(foe_world_hash(watched), foe_world_hash(unwatched));
    leave(browser);
    foe_world_destroy(unwatched);
    foe_world_destroy(watched);
}

TEST(notices_reach_a_newcomer_and_then_only_their_changes)
{
    foe_world* world = make_fight();
    foe_inspector_show(inspector, FOE_MESSAGE_ERROR, "a.yaml:3:1: error");
    foe_inspector_set_player(inspector, 77, true);
    tab browser = browser_open(&server);
    message first = await_message(browser, world);
    expect_text(first, RECORD_ERROR, "a.yaml:3:1: error");
    expect_text(first, RECORD_PAUSED, "Gunnhild");
    free(first.bytes);

    foe_inspector_set_player(inspector, 77, true);
    foe_inspector_show(inspector, FOE_MESSAGE_ERROR, NULL);
    message second = await_message(browser, world);
    expect_text(second, RECORD_ERROR, "");
    expect_text(second, RECORD_PAUSED, "none");
    free(second.bytes);
    foe_inspector_set_player(inspector, 0, false);
    leave(browser);
    foe_world_destroy(world);
}

TEST(a_brief_press_is_read_once_and_keys_are_let_go_when_the_browser_leaves)
{
    tab browser = browser_open(&server);
    foe_controls tap = {.aim.x = 4, .held = FOE_BUTTON_DODGE, .pressed = FOE_BUTTON_DODGE};
    foe_controls run = {.move = {1, 0, -1}, .aim.x = NAN, .held = FOE_BUTTON_SPRINT | 1U << 31};
    assert_int_equal(browser_send_controls(&server, browser, tap), 200);
    assert_int_equal(browser_send_controls(&server, browser, run), 200);
    foe_controls controls = read_controls();
    assert_int_equal(controls.pressed, FOE_BUTTON_DODGE);
    assert_int_equal(read_controls().pressed, 0);
    assert_int_equal(controls.held, FOE_BUTTON_SPRINT);
    assert_near(controls.move.z, -sqrt(0.5), 1e-6);
    assert_false(controls.has_aim);

    assert_int_equal(browser_send_controls(&server, browser, (foe_controls){.move.x = NAN}), 400);
    leave(browser);
    assert_int_equal(browser_send_controls(&server, browser, run), 410);
    assert_int_equal(read_controls().held, 0);
    assert_true(read_controls().move.x == 0);
}

TEST(a_browser_that_stops_reading_holds_up_nobody_and_gets_a_fresh_stream)
{
    foe_world* world = make_fight();
    tab stuck = browser_open(&server);
    expect_records(stuck, world, 1, 1);
    tab lively = browser_open(&server);
    expect_records(lively, world, 1, 1);

    // Far more than the system's buffers and the queue can hold.
    static char banner[200000];
    for (int i = 0; i < 160; i++) {
        memset(banner, 'a' + i % 2, sizeof banner - 1);
        foe_inspector_show(inspector, FOE_MESSAGE_BANNER, banner);
        step(world);
        expect_records(lively, world, 0, 1);
    }
    foe_inspector_show(inspector, FOE_MESSAGE_BANNER, NULL);
    browser_close(lively);

    int steps = 0;
    for (bool is_fresh = false; !is_fresh;) {
        message received = await_message(stuck, world);
        is_fresh = count_records(received, RECORD_START, NULL) > 0;
        if (!is_fresh) steps += count_records(received, RECORD_FEED, NULL);
        assert_true(steps < 160);
        free(received.bytes);
    }
    leave(stuck);
    foe_world_destroy(world);
}

static void* come_and_go(void* visits)
{
    while (atomic_fetch_sub((atomic_int*)visits, 1) > 0) {
        tab browser = browser_open(&server);
        browser_send_controls(&server, browser, (foe_controls){.held = FOE_BUTTON_BLOCK, .pressed = FOE_BUTTON_STRIKE});
        free(browser_receive(browser).bytes);
        browser_close(browser);
    }
    return NULL;
}

TEST(more_browsers_than_seats_come_and_go_while_the_game_steps)
{
    enum { VISITORS = 6 };
    foe_world* world = make_fight();
    atomic_int visits = 60;
    pthread_t visitors[VISITORS];
    for (int i = 0; i < VISITORS; i++) assert_int_equal(pthread_create(&visitors[i], NULL, come_and_go, &visits), 0);
    uint32_t pressed = 0;
    while (atomic_load(&visits) > -VISITORS) {
        step(world);
        pressed |= read_controls().pressed;
        poll(NULL, 0, 1);
    }
    for (int i = 0; i < VISITORS; i++) pthread_join(visitors[i], NULL);
    assert_int_equal(pressed | read_controls().pressed, FOE_BUTTON_STRIKE);
    foe_world_destroy(world);
}

TEST(closing_disconnects_a_browser_that_is_still_there)
{
    foe_world* world = make_fight();
    tab browser = browser_open(&server);
    expect_records(browser, world, 1, 1);
    foe_world_destroy(world);
    foe_inspector_close(inspector);
    inspector = NULL;
    assert_null(browser_receive(browser).bytes);
    browser_close(browser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_browser_nothing_is_encoded),
        cmocka_unit_test(a_paused_game_serves_a_newcomer_and_then_sends_each_step_once),
        cmocka_unit_test(the_player_is_named_after_a_reload_in_a_pause_has_freed_the_old_definitions),
        cmocka_unit_test(another_world_or_an_earlier_time_starts_the_page_again),
        cmocka_unit_test(watching_changes_no_hash),
        cmocka_unit_test(notices_reach_a_newcomer_and_then_only_their_changes),
        cmocka_unit_test(a_brief_press_is_read_once_and_keys_are_let_go_when_the_browser_leaves),
        cmocka_unit_test(a_browser_that_stops_reading_holds_up_nobody_and_gets_a_fresh_stream),
        cmocka_unit_test(more_browsers_than_seats_come_and_go_while_the_game_steps),
        cmocka_unit_test(closing_disconnects_a_browser_that_is_still_there),
    };
    return cmocka_run_group_tests(tests, open_server, close_server);
}
