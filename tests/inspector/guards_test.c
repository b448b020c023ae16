// Each guard of the server, against one that this program starts on 127.0.0.1.
#include "client.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

static foe_inspector* inspector;
static site server;

static int open_server(void** unused)
{
    (void)unused;
    if (foe_inspector_open(NULL, &inspector, NULL) != FOE_OK) return -1;
    server = site_of(inspector);
    return 0;
}

static int close_server(void** unused)
{
    (void)unused;
    foe_inspector_close(inspector);
    return 0;
}

static int page_status(const char* host, const char* origin)
{
    return status_of(&server, (request){.path = server.page, .host = host, .origin = origin});
}

static int post_status(const char* path, const char* host, const char* origin)
{
    return status_of(&server, (request){.method = "POST", .path = path, .host = host, .origin = origin});
}

TEST(it_listens_on_loopback_alone)
{
    int listeners = 0;
    for (int descriptor = 0; descriptor < 256; descriptor++) {
        int is_listening = 0;
        getsockopt(descriptor, SOL_SOCKET, SO_ACCEPTCONN, &is_listening, &(socklen_t){sizeof is_listening});
        if (!is_listening) continue;
        struct sockaddr_in address = {0};
        getsockname(descriptor, (struct sockaddr*)&address, &(socklen_t){sizeof address});
        assert_int_equal(address.sin_family, AF_INET);
        assert_int_equal(ntohl(address.sin_addr.s_addr), INADDR_LOOPBACK);
        assert_int_equal(ntohs(address.sin_port), server.port);
        listeners++;
    }
    assert_int_equal(listeners, 1);
}

TEST(the_page_comes_with_a_strict_policy)
{
    response page = fetch(&server, (request){.path = server.page, .host = server.host});
    assert_int_equal(page.status, 200);
    assert_non_null(strstr(page.body, "<canvas"));
    const char* wanted[] = {"Content-Security-Policy: default-src 'none';",
                            "frame-ancestors 'none'",
                            "base-uri 'none'",
                            "Referrer-Policy: no-referrer",
                            "X-Content-Type-Options: nosniff",
                            "Cache-Control: no-store"};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) assert_non_null(strstr(page.head, wanted[i]));
    assert_null(strstr(page.head, "unsafe"));
    assert_non_null(strstr(page.head, "script-src 'nonce-"));
    assert_null(strstr(page.head, "Access-Control"));
    free(page.body);
}

TEST(every_digit_of_the_token_is_needed)
{
    assert_int_equal(strspn(server.page + 1, "0123456789abcdef"), 32);
    for (int i = 1; i <= 32; i++) {
        site wrong = server;
        wrong.page[i] = wrong.feed[i] = wrong.controls[i] = server.page[i] == '0' ? '1' : '0';
        assert_int_equal(status_of(&server, (request){.path = wrong.page, .host = server.host}), 403);
        assert_int_equal(status_of(&server, post_to(&server, wrong.feed)), 403);
        assert_int_equal(status_of(&server, post_to(&server, wrong.controls)), 403);
    }
    assert_int_equal(status_of(&server, (request){.path = "/", .host = server.host}), 403);
    assert_int_equal(status_of(&server, post_to(&server, "/feed")), 403);
    assert_int_equal(status_of(&server, post_to(&server, "/controls/1")), 403);
}

TEST(each_inspector_has_its_own_token)
{
    foe_inspector* other = NULL;
    assert_int_equal(foe_inspector_open(NULL, &other, NULL), FOE_OK);
    site second = site_of(other);
    assert_int_equal(status_of(&second, (request){.path = server.page, .host = second.host}), 403);
    foe_inspector_close(other);
}

TEST(the_host_must_be_loopback)
{
    assert_int_equal(page_status("localhost:9000", NULL), 200);
    const char* others[] = {"other.invalid", "127.0.0.1.other.invalid", "localhost:80.other.invalid", "localhost:", ""};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        char origin[64];
        snprintf(origin, sizeof origin, "http://%s", others[i]);
        assert_in_range(page_status(others[i], NULL), 400, 403);
        assert_int_equal(post_status(server.feed, others[i], origin), 403);
        assert_int_equal(post_status(server.controls, others[i], origin), 403);
    }
    assert_in_range(page_status(NULL, NULL), 400, 403);
}

TEST(the_origin_must_be_the_page)
{
    assert_int_equal(post_status(server.feed, server.host, server.origin), 200);
    char longer[64];
    snprintf(longer, sizeof longer, "%s0", server.origin);
    const char* others[] = {"http://other.invalid", "http://127.0.0.1:1", "null", longer, server.host};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        assert_int_equal(page_status(server.host, others[i]), 403);
        assert_int_equal(post_status(server.feed, server.host, others[i]), 403);
        assert_int_equal(post_status(server.controls, server.host, others[i]), 403);
    }
    assert_int_equal(post_status(server.feed, server.host, NULL), 403);
    assert_int_equal(post_status(server.controls, server.host, NULL), 403);
}

TEST(no_file_is_served_or_written)
{
    char folder[] = "/tmp/foeman-inspector-XXXXXX";
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    FILE* file = fopen("note.txt", "w");
    fputs("on disk", file);
    fclose(file);

    char whole[64];
    snprintf(whole, sizeof whole, "../../..%s/note.txt", folder);
    const char* paths[] = {"note.txt", "../note.txt", "%2e%2e/note.txt", "viewer/../note.txt", "feed/note.txt", whole};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        char path[160];
        snprintf(path, sizeof path, "%s%s", server.page, paths[i]);
        response answer = fetch(&server, (request){.path = path, .host = server.host, .origin = server.origin});
        assert_in_range(answer.status, 403, 404);
        assert_null(strstr(answer.body, "on disk"));
        free(answer.body);
    }
    const char* methods[] = {"PUT", "DELETE", "GET", "OPTIONS"};
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        request asked = {.method = methods[i], .path = server.feed, .host = server.host, .origin = server.origin};
        assert_int_equal(status_of(&server, asked), 405);
    }
    assert_int_equal(remove("note.txt"), 0);
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_long_request_is_refused)
{
    static char line[40000];
    snprintf(line, sizeof line, "Padding: %0*d\r\n", 39000, 0);
    assert_int_not_equal(status_of(&server, (request){.path = server.page, .host = server.host, .more = line}), 200);
    assert_int_equal(page_status(server.host, NULL), 200);
}

TEST(controls_of_another_size_or_without_a_seat_are_not_heard)
{
    const uint8_t bytes[25] = {[20] = FOE_BUTTON_RESTART & 0xFF};
    tab browser = browser_open(&server);
    assert_int_equal(browser_send(&server, browser, bytes, 0), 400);
    assert_int_equal(browser_send(&server, browser, bytes, 23), 400);
    assert_int_equal(browser_send(&server, browser, bytes, 25), 413);
    const char* tickets[] = {"", "0", "-1", "9999", "mine"};
    for (size_t i = 0; i < sizeof tickets / sizeof *tickets; i++) {
        tab stranger = {0};
        snprintf(stranger.controls, sizeof stranger.controls, "%scontrols/%s", server.page, tickets[i]);
        assert_int_equal(browser_send(&server, stranger, bytes, 24), 410);
    }
    browser_close(browser);
    foe_controls controls;
    assert_int_equal(foe_inspector_read_controls(inspector, &controls, sizeof controls), FOE_OK);
    assert_int_equal(controls.pressed, 0);
}

enum { FLOOD_MEGABYTES = 64 };

static long peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return usage.ru_maxrss / 1024;
}

/// Each piece starts as a WebSocket frame of 1 GB would. True if the other end took them all, or its system did.
static bool flood(int connection)
{
    static const uint8_t piece[1 << 16] = {0x82, 0xFF, [6] = 0x40};
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &(struct timeval){.tv_usec = 50000}, sizeof(struct timeval));
    for (size_t sent = 0; sent < (size_t)FLOOD_MEGABYTES << 20; sent += sizeof piece) {
        if (send(connection, piece, sizeof piece, MSG_NOSIGNAL) != sizeof piece) return false;
    }
    return true;
}

TEST(a_huge_body_or_frame_is_refused_before_it_is_sent_and_takes_no_memory)
{
    static const char huge[] = "Content-Length: 2000000000\r\n";
    static const char upgrade[] = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    tab browser = browser_open(&server);
    const struct {
        const char *method, *path, *more;
        int status;
    } cases[] = {
        {"POST", browser.controls, huge, 413},
        {"POST", browser.controls, "Content-Length: 4294967320\r\n", 413}, // 24, in 32 bits.
        {"POST", browser.controls, "Transfer-Encoding: chunked\r\n", 411},
        {"POST", browser.controls, "Content-Length: 24\r\nTransfer-Encoding: chunked\r\n", 411},
        {"POST", browser.controls, NULL, 400},
        {"POST", server.feed, huge, 413},
        {"GET", server.page, huge, 413},
        {"POST", "/", huge, 403},
        {"GET", server.feed, upgrade, 405},
    };
    long before = peak_megabytes();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        response answer;
        request asked = {cases[i].method, cases[i].path, server.host, server.origin, .more = cases[i].more};
        int connection = ask(&server, asked, &answer);
        assert_int_equal(answer.status, cases[i].status);
        assert_false(flood(connection));
        close(connection);
    }
    assert_false(flood(browser.feed));
    assert_true(peak_megabytes() - before < FLOOD_MEGABYTES / 4);
    browser_close(browser);
    assert_int_equal(page_status(server.host, NULL), 200);
}

TEST(a_port_in_use_is_refused_by_number)
{
    foe_inspector_def def;
    foe_inspector_def_init(&def, sizeof def);
    def.port = server.port;
    foe_inspector* second = inspector;
    foe_error error;
    assert_int_equal(foe_inspector_open(&def, &second, &error), FOE_REFUSED);
    assert_null(second);
    assert_non_null(strstr(error.message, server.host));
}

TEST(bad_arguments_are_refused)
{
    foe_inspector* opened = NULL;
    foe_inspector_def def = {0};
    assert_int_equal(foe_inspector_open(&def, &opened, NULL), FOE_INVALID_ARGUMENT);
    foe_inspector_def_init(&def, sizeof def);
    assert_int_equal(foe_inspector_open(&def, NULL, NULL), FOE_INVALID_ARGUMENT);
    def.port = 65536;
    assert_int_equal(foe_inspector_open(&def, &opened, NULL), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_inspector_update(inspector, NULL), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_inspector_show(inspector, (foe_message_kind)2, ""), FOE_INVALID_ARGUMENT);
    assert_int_equal(foe_inspector_read_controls(inspector, NULL, 0), FOE_INVALID_ARGUMENT);
}

TEST(a_game_runs_on_with_no_inspector)
{
    foe_controls controls = {.held = 1};
    assert_int_equal(foe_inspector_update(NULL, NULL), FOE_OK);
    assert_int_equal(foe_inspector_show(NULL, FOE_MESSAGE_BANNER, "unseen"), FOE_OK);
    assert_int_equal(foe_inspector_read_controls(NULL, &controls, sizeof controls), FOE_OK);
    assert_int_equal(controls.held, 0);
    assert_string_equal(foe_inspector_address(NULL), "");
    foe_inspector_set_player(NULL, 1, false);
    foe_inspector_close(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_listens_on_loopback_alone),
        cmocka_unit_test(the_page_comes_with_a_strict_policy),
        cmocka_unit_test(every_digit_of_the_token_is_needed),
        cmocka_unit_test(each_inspector_has_its_own_token),
        cmocka_unit_test(the_host_must_be_loopback),
        cmocka_unit_test(the_origin_must_be_the_page),
        cmocka_unit_test(no_file_is_served_or_written),
        cmocka_unit_test(a_long_request_is_refused),
        cmocka_unit_test(controls_of_another_size_or_without_a_seat_are_not_heard),
        cmocka_unit_test(a_huge_body_or_frame_is_refused_before_it_is_sent_and_takes_no_memory),
        cmocka_unit_test(a_port_in_use_is_refused_by_number),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(a_game_runs_on_with_no_inspector),
    };
    return cmocka_run_group_tests(tests, open_server, close_server);
}
