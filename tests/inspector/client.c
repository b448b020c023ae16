#include "client.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { OPCODE_BINARY = 2, OPCODE_CLOSE = 8, OPCODE_PING = 9, OPCODE_PONG = 10, LARGEST_BODY = 4 << 20 };

site site_of(const foe_inspector* inspector)
{
    static const char start[] = "http://127.0.0.1:";
    const char* address = foe_inspector_address(inspector);
    assert_memory_equal(address, start, strlen(start));
    char* path = NULL;
    site server = {.port = (int)strtol(address + strlen(start), &path, 10)};
    snprintf(server.host, sizeof server.host, "127.0.0.1:%d", server.port);
    snprintf(server.origin, sizeof server.origin, "http://%s", server.host);
    snprintf(server.page, sizeof server.page, "%s", path);
    snprintf(server.feed, sizeof server.feed, "%sfeed", path);
    return server;
}

static bool read_exactly(int connection, void* bytes, size_t size)
{
    return size == 0 || recv(connection, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

static void write_text(int connection, const char* text)
{
    send(connection, text, strlen(text), MSG_NOSIGNAL);
}

static void write_header(int connection, const char* name, const char* value)
{
    if (!value) return;
    write_text(connection, name);
    write_text(connection, value);
    write_text(connection, "\r\n");
}

/// Returns the socket, with the body unread.
static int ask(const site* server, request asked, response* answer)
{
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 120}, sizeof(struct timeval));
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)server->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(connect(connection, (const struct sockaddr*)&address, sizeof address), 0);

    char line[256];
    snprintf(line, sizeof line, "%s %s HTTP/1.1\r\n", asked.method ? asked.method : "GET", asked.path);
    write_text(connection, line);
    write_header(connection, "Host: ", asked.host);
    write_header(connection, "Origin: ", asked.origin);
    if (asked.more) write_text(connection, asked.more);
    if (asked.upgrades) {
        write_text(connection, "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                               "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    }
    write_text(connection, "\r\n");

    *answer = (response){0};
    for (size_t size = 0; size + 1 < sizeof answer->head && !strstr(answer->head, "\r\n\r\n"); size++) {
        if (!read_exactly(connection, answer->head + size, 1)) break;
    }
    const char* space = strchr(answer->head, ' ');
    answer->status = space ? (int)strtol(space, NULL, 10) : 0;
    return connection;
}

response fetch(const site* server, request asked)
{
    response answer;
    int connection = ask(server, asked, &answer);
    answer.body = calloc(LARGEST_BODY, 1);
    const char* length = strstr(answer.head, "Content-Length: ");
    size_t size = length ? strtoul(strchr(length, ' '), NULL, 10) : 0;
    assert_true(size < LARGEST_BODY);
    read_exactly(connection, answer.body, size);
    close(connection);
    return answer;
}

int status_of(const site* server, request asked)
{
    response answer = fetch(server, asked);
    free(answer.body);
    return answer.status;
}

int browser_open(const site* server)
{
    response answer;
    request asked = {.path = server->feed, .host = server->host, .origin = server->origin, .upgrades = true};
    int connection = ask(server, asked, &answer);
    assert_int_equal(answer.status, 101);
    return connection;
}

/// The mask is zero, which leaves the bytes as they are.
static void send_frame(int browser, int opcode, const void* bytes, size_t size)
{
    assert_true(size <= UINT16_MAX);
    uint8_t head[8] = {(uint8_t)(0x80 | opcode), (uint8_t)(0x80 | (size < 126 ? size : 126))};
    if (size >= 126) {
        head[2] = (uint8_t)(size >> 8);
        head[3] = (uint8_t)size;
    }
    send(browser, head, size < 126 ? 6 : 8, MSG_NOSIGNAL);
    send(browser, bytes, size, MSG_NOSIGNAL);
}

void browser_send(int browser, const void* bytes, size_t size)
{
    send_frame(browser, OPCODE_BINARY, bytes, size);
}

void browser_send_controls(int browser, float move_x, float move_z, float aim_x, uint32_t held, uint32_t pressed)
{
    uint32_t words[6] = {[4] = held, pressed};
    memcpy(words, (float[]){move_x, move_z, aim_x, 0}, 4 * sizeof(float));
    uint8_t bytes[sizeof words];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(words[i / 4] >> (i % 4 * 8));
    browser_send(browser, bytes, sizeof bytes);
}

bool browser_has_news(int browser, int milliseconds)
{
    return poll(&(struct pollfd){.fd = browser, .events = POLLIN}, 1, milliseconds) > 0;
}

message browser_receive(int browser)
{
    uint8_t head[2];
    while (read_exactly(browser, head, sizeof head) && (head[0] & 0xF) != OPCODE_CLOSE) {
        message received = {.size = head[1] < 126 ? head[1] : 0};
        uint8_t length[8] = {0};
        size_t length_size = head[1] < 126 ? 0 : 2;
        if (head[1] == 127) length_size = 8;
        assert_true(read_exactly(browser, length, length_size));
        for (size_t i = 0; i < length_size; i++) received.size = received.size << 8 | length[i];
        received.bytes = malloc(received.size + 1);
        assert_true(read_exactly(browser, received.bytes, received.size));
        if ((head[0] & 0xF) != OPCODE_PING) return received;
        send_frame(browser, OPCODE_PONG, received.bytes, received.size);
        free(received.bytes);
    }
    return (message){0};
}

int count_records(message received, int kind, char text[64])
{
    int count = 0;
    for (size_t at = 0; at < received.size;) {
        const uint8_t* head = received.bytes + at;
        assert_true(received.size - at >= 5);
        size_t size = head[1] | (size_t)head[2] << 8 | (size_t)head[3] << 16 | (size_t)head[4] << 24;
        at += 5 + size;
        assert_true(at <= received.size);
        if (head[0] != kind) continue;
        count++;
        if (text) snprintf(text, 64, "%.*s", size < 63 ? (int)size : 63, (const char*)head + 5);
    }
    return count;
}
