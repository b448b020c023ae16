// The ways in which `foeman play` declines to start. viewer/tests/live.test.js plays it.
#include "sandbox.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

static const char* refusal_of(const char* arguments)
{
    outcome result = foeman(arguments);
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "");
    return result.err;
}

TEST(a_scenario_needs_a_player)
{
    write_scenario("  actors: [{name: guard, type: melee_cultist, at: [0, 0, 0]}]\n");
    assert_contains(refusal_of("play s.yaml"), "s.yaml: error: there is no player to drive");
    write_text("types.yaml", "foeman: 1\n");
    assert_contains(refusal_of("play types.yaml"), "types.yaml: error: there is no player to drive");
}

TEST(a_fault_is_reported_with_its_line)
{
    write_scenario("  actors: [{name: hero, type: playr, at: [0, 0, 0]}]\n");
    line_with(refusal_of("play s.yaml"), "s.yaml:4:", "`player`");
}

TEST(a_port_in_use_is_named)
{
    int holder = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(bind(holder, (const struct sockaddr*)&address, sizeof address), 0);
    assert_int_equal(listen(holder, 1), 0);
    assert_int_equal(getsockname(holder, (struct sockaddr*)&address, &(socklen_t){sizeof address}), 0);

    char arguments[64];
    char expected[64];
    snprintf(arguments, sizeof arguments, "play s.yaml --port %d", ntohs(address.sin_port));
    snprintf(expected, sizeof expected, "cannot listen on 127.0.0.1:%d: the port is in use", ntohs(address.sin_port));
    write_scenario("  actors: [{name: hero, type: player, at: [0, 0, 0]}]\n");
    line_with(refusal_of(arguments), expected, "`--port`");
    close(holder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_scenario_needs_a_player),
        SANDBOXED(a_fault_is_reported_with_its_line),
        SANDBOXED(a_port_in_use_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
