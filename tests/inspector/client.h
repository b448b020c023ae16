// A bare HTTP and WebSocket client, for the server that a test has started. It connects to 127.0.0.1 alone.
#pragma once

#include "testing.h"

#include <foeman/inspector.h>

typedef struct site {
    int port;
    char host[32];   ///< As a browser would send it.
    char origin[48]; ///< The same.
    char page[64], feed[64];
} site;

site site_of(const foe_inspector* inspector);

typedef struct request {
    const char* method; ///< Null means GET.
    const char* path;
    const char* host; ///< A null header is left out.
    const char* origin;
    const char* more; ///< Whole lines.
    bool upgrades;
} request;

typedef struct response {
    int status; ///< 0 if the connection was closed with none.
    char head[2048];
    char* body; ///< The caller frees it.
} response;

response fetch(const site* server, request asked);
int status_of(const site* server, request asked);

/// Opens the feed as the page does, and returns the socket.
int browser_open(const site* server);
void browser_send(int browser, const void* bytes, size_t size);
void browser_send_controls(int browser, float move_x, float move_z, float aim_x, uint32_t held, uint32_t pressed);

/// Whether bytes come, or the connection ends, within that time.
bool browser_has_news(int browser, int milliseconds);

typedef struct message {
    uint8_t* bytes; ///< Null if the server has closed the connection. The caller frees it.
    size_t size;
} message;

message browser_receive(int browser);

/// How many records of that kind the message holds. If `text` is not null, it gets the start of the last.
int count_records(message received, int kind, char text[64]);
