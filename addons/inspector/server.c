// Every request is answered in `screen`, except an admitted WebSocket's. CivetWeb has no document root, so even that
// one cannot reach a file.
#include "server.h"

#include "controls.h"
#include "failure.h"
#include "feed.h"

#include <civetweb.h>

#include <stdlib.h>
#include <string.h>

enum { PASS_ON = 0, CLOSE_CONNECTION = 0, KEEP_CONNECTION = 1, FINAL_FRAME = 0x80 };

static server* server_of(const struct mg_connection* connection)
{
    return mg_get_user_data(mg_get_context(connection));
}

/// Only elements that bear `nonce` may be scripts or styles. The modules that such a script imports inherit it.
static int respond(struct mg_connection* connection, int status, const char* nonce, const void* body, size_t size)
{
    mg_printf(connection, "HTTP/1.1 %d %s\r\nContent-Type: text/%s; charset=utf-8\r\nContent-Length: %lu\r\n", status,
              mg_get_response_code_text(connection, status), nonce ? "html" : "plain", (unsigned long)size);
    mg_printf(connection, "Content-Security-Policy: default-src 'none'; ");
    if (nonce) {
        mg_printf(connection, "script-src 'nonce-%s'; style-src 'nonce-%s'; img-src data:; connect-src 'self'; ", nonce,
                  nonce);
    }
    mg_printf(connection, "base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
                          "Referrer-Policy: no-referrer\r\nX-Content-Type-Options: nosniff\r\n"
                          "Cache-Control: no-store\r\nConnection: close\r\n\r\n");
    mg_write(connection, body, size);
    return status;
}

static int refuse(struct mg_connection* connection, int status, const char* reason)
{
    return respond(connection, status, NULL, reason, strlen(reason));
}

static void collect(void* page, const void* bytes, size_t size)
{
    foe_parcel_append(page, bytes, size);
}

/// A live page holds nothing of the user's, so every such tag in it is ours.
static parcel with_nonce(const char* page, const char* nonce)
{
    parcel marked = {0};
    while (*page) {
        size_t length = 1 + strcspn(page + 1, "<> ");
        foe_parcel_append(&marked, page, length);
        if (strncmp(page, "<script", strlen("<script")) == 0 || strncmp(page, "<style", strlen("<style")) == 0) {
            char attribute[TOKEN_LENGTH + 16];
            foe_parcel_append(&marked, attribute,
                              (size_t)snprintf(attribute, sizeof attribute, " nonce=\"%s\"", nonce));
        }
        page += length;
    }
    return marked;
}

static int send_page(struct mg_connection* connection)
{
    parcel plain = {0};
    foe_page_write(NULL, 0, collect, &plain);
    foe_parcel_append(&plain, "", 1);
    char nonce[TOKEN_LENGTH + 1];
    parcel page = {.is_spoilt = true};
    if (!plain.is_spoilt && foe_draw_token(nonce)) page = with_nonce((const char*)plain.bytes, nonce);
    int status = page.is_spoilt ? refuse(connection, 500, "The page could not be made.\n")
                                : respond(connection, 200, nonce, page.bytes, page.size);
    free(plain.bytes);
    free(page.bytes);
    return status;
}

static int screen(struct mg_connection* connection)
{
    const struct mg_request_info* request = mg_get_request_info(connection);
    const char* host = mg_get_header(connection, "Host");
    const char* origin = mg_get_header(connection, "Origin");
    const char* path = foe_path_past_token(request->local_uri, server_of(connection)->token);
    bool is_feed = path && strcmp(path, "feed") == 0;

    if (!foe_host_is_loopback(host)) return refuse(connection, 403, "The host must be 127.0.0.1 or localhost.\n");
    // A browser sends no origin when it opens a page, and always sends one when it opens a WebSocket.
    if (origin ? !foe_origin_is(origin, host) : is_feed)
        return refuse(connection, 403, "Only the inspector's own page may ask for this.\n");
    if (!path) return refuse(connection, 403, "Open the whole address that the game gave. It changes on each run.\n");
    if (strcmp(request->request_method, "GET") != 0) return refuse(connection, 405, "Only GET is allowed.\n");
    if (is_feed) return PASS_ON;
    return *path ? refuse(connection, 404, "There is only the page.\n") : send_page(connection);
}

static bool send_binary(void* connection, const void* bytes, size_t size)
{
    return mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_BINARY, bytes, size) == (int)size;
}

static void welcome(struct mg_connection* connection, void* browsers)
{
    // The status 1013: try again later.
    static const char no_room[] = {0x03, (char)0xF5};
    if (foe_gallery_join(browsers, connection)) return;
    mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE, no_room, sizeof no_room);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is CivetWeb's.
static int hear(struct mg_connection* connection, int bits, char* bytes, size_t size, void* browsers)
{
    foe_controls controls;
    bool is_heard = (bits & 0xFF) == (FINAL_FRAME | MG_WEBSOCKET_OPCODE_BINARY) &&
                    foe_controls_decode((const uint8_t*)bytes, size, &controls) &&
                    foe_gallery_hear(browsers, connection, &controls);
    return is_heard ? KEEP_CONNECTION : CLOSE_CONNECTION;
}

static void part(const struct mg_connection* connection, void* browsers)
{
    foe_gallery_leave(browsers, connection);
}

static int stay_silent(const struct mg_connection* connection, const char* message)
{
    (void)connection;
    (void)message;
    return 1;
}

static foe_status start_listening(server* self, int port, foe_error* error)
{
    char place[32];
    snprintf(place, sizeof place, "127.0.0.1:%d", port);
    // clang-format off
    const char* options[] = {
        "listening_ports", place,
        "num_threads", "12", // Each seat holds one, and so does each connection that a browser opens in advance.
        "max_request_size", "16384",
        "request_timeout_ms", "30000",
        "enable_websocket_ping_pong", "yes", // A browser that misses five loses its seat.
        "websocket_timeout_ms", "10000",
        "tcp_nodelay", "1",
        NULL,
    };
    // clang-format on
    self->context =
        mg_start(&(struct mg_callbacks){.begin_request = screen, .log_message = stay_silent}, self, options);
    if (!self->context) {
        char message[128];
        snprintf(message, sizeof message, "cannot listen on %s: the port is in use, or is not allowed", place);
        return fail(error, FOE_REFUSED, message);
    }
    mg_set_websocket_handler(self->context, "/", NULL, welcome, hear, part, self->browsers);
    struct mg_server_port bound = {0};
    mg_get_server_ports(self->context, 1, &bound);
    snprintf(self->address, sizeof self->address, "http://127.0.0.1:%d/%s/", bound.port, self->token);
    return FOE_OK;
}

foe_status foe_server_start(server* self, int port, foe_error* error)
{
    if (!mg_check_feature(MG_FEATURES_WEBSOCKET))
        return fail(error, FOE_UNSUPPORTED, "CivetWeb lacks WebSockets; build it with CIVETWEB_ENABLE_WEBSOCKETS");
    if (!foe_draw_token(self->token)) return fail(error, FOE_UNSUPPORTED, "the system gives no random bytes");
    self->browsers = foe_gallery_create(send_binary);
    if (!self->browsers) return fail(error, FOE_OUT_OF_MEMORY, "out of memory");
    mg_init_library(MG_FEATURES_WEBSOCKET);
    foe_status status = start_listening(self, port, error);
    if (status != FOE_OK) foe_server_stop(self);
    return status;
}

void foe_server_stop(server* self)
{
    if (self->context) mg_stop(self->context);
    mg_exit_library();
    foe_gallery_destroy(self->browsers);
}
