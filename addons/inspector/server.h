// The web server, on CivetWeb. It has two addresses, `/TOKEN/` for the page and `/TOKEN/feed` for its WebSocket.
#pragma once

#include "admission.h"
#include "gallery.h"

typedef struct server {
    struct mg_context* context;
    gallery* browsers;
    char token[TOKEN_LENGTH + 1];
    char address[64];
} server;

/// `self` must stay where it is until it is stopped. If this fails, there is nothing to stop.
foe_status foe_server_start(server* self, int port, foe_error* error);
void foe_server_stop(server* self);
