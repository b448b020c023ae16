#include "admission.h"

#include "system.h"

#include <stdio.h>
#include <string.h>

bool foe_draw_token(char* token)
{
    unsigned char bytes[TOKEN_LENGTH / 2];
    if (!foe_secret_bytes(bytes, sizeof bytes)) return false;
    for (size_t i = 0; i < sizeof bytes; i++) snprintf(token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

const char* foe_path_past_token(const char* path, const char* token)
{
    if (!path || strlen(path) < TOKEN_LENGTH + 2 || path[0] != '/' || path[TOKEN_LENGTH + 1] != '/') return NULL;
    // Every digit is compared, so the time taken does not tell how many were right.
    volatile int difference = 0;
    for (int i = 0; i < TOKEN_LENGTH; i++) difference |= path[i + 1] ^ token[i];
    return difference == 0 ? path + TOKEN_LENGTH + 2 : NULL;
}

static const char* past(const char* text, const char* start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/// Any port will do, since a tunnel may give the browser another.
bool foe_host_is_loopback(const char* host)
{
    if (!host) return false;
    const char* rest = past(host, "127.0.0.1");
    if (!rest) rest = past(host, "localhost");
    if (!rest) return false;
    if (*rest == '\0') return true;
    size_t digits = strspn(rest + 1, "0123456789");
    return *rest == ':' && digits >= 1 && digits <= 5 && rest[digits + 1] == '\0';
}

bool foe_origin_is(const char* origin, const char* host)
{
    const char* rest = past(origin, "http://");
    return rest && strcmp(rest, host) == 0;
}
