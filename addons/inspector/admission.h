// Who may talk to the server. Listening on loopback is not enough, since any site that the user has open can make
// their browser send requests there, and other users of the machine can too.
#pragma once

#include <stdbool.h>

enum { TOKEN_LENGTH = 32 };

/// Writes TOKEN_LENGTH random hexadecimal digits and a terminator. False if the system has no source of secrets.
bool foe_draw_token(char* token);

/// What follows `/TOKEN/` in the path, or null if it does not start so.
const char* foe_path_past_token(const char* path, const char* token);

/// Whether a Host header, which may be null, names loopback. A site that points its own name at 127.0.0.1 does not.
bool foe_host_is_loopback(const char* host);

/// Whether an Origin header is that of a page served from `host`.
bool foe_origin_is(const char* origin, const char* host);
