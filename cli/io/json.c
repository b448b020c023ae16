#include "io/json.h"

#include <inttypes.h>
#include <math.h>

/// The length of the character that starts at `text`, or 0 if it is not well-formed UTF-8.
static int character_length(const unsigned char* text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0x80) return 1;
    if (text[0] < 0xC0 || text[0] > 0xF4) return 0;

    int length = 2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    uint32_t code = text[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code < least[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

static void write_string(const json* out, const char* text)
{
    fputc('"', out->stream);
    for (const unsigned char* at = (const unsigned char*)text; *at;) {
        int length = character_length(at);
        if (length == 0) {
            fputs("\\ufffd", out->stream);
        } else if (*at == '"' || *at == '\\') {
            fprintf(out->stream, "\\%c", *at);
        } else if (*at < ' ') {
            fprintf(out->stream, "\\u%04x", *at);
        } else {
            for (int i = 0; i < length; i++) fputc(at[i], out->stream);
        }
        at += length ? length : 1;
    }
    fputc('"', out->stream);
}

static void begin_value(json* out, const char* key)
{
    if (out->needs_comma) fputc(',', out->stream);
    out->needs_comma = true;
    if (!key) return;
    write_string(out, key);
    fputc(':', out->stream);
}

static void write_mark(json* out, char mark, bool needs_comma)
{
    fputc(mark, out->stream);
    out->needs_comma = needs_comma;
}

void json_begin_object(json* out, const char* key)
{
    begin_value(out, key);
    write_mark(out, '{', false);
}

void json_end_object(json* out)
{
    write_mark(out, '}', true);
}

void json_begin_list(json* out, const char* key)
{
    begin_value(out, key);
    write_mark(out, '[', false);
}

void json_end_list(json* out)
{
    write_mark(out, ']', true);
}

void json_end_line(json* out)
{
    write_mark(out, '\n', false);
}

void json_text(json* out, const char* key, const char* text)
{
    begin_value(out, key);
    if (text) {
        write_string(out, text);
    } else {
        fputs("null", out->stream);
    }
}

void json_bool(json* out, const char* key, bool value)
{
    begin_value(out, key);
    fputs(value ? "true" : "false", out->stream);
}

void json_integer(json* out, const char* key, int64_t value)
{
    begin_value(out, key);
    fprintf(out->stream, "%" PRId64, value);
}

void json_unsigned(json* out, const char* key, uint64_t value)
{
    begin_value(out, key);
    fprintf(out->stream, "%" PRIu64, value);
}

/// Rounds to a whole number of 1 / `scale`, and writes no trailing zeros and no negative zero.
static void write_decimal(json* out, const char* key, double value, int64_t scale)
{
    if (!isfinite(value)) {
        json_text(out, key, NULL);
        return;
    }
    begin_value(out, key);
    if (fabs(value) >= 1e12) {
        fprintf(out->stream, "%.0f", value);
        return;
    }
    int64_t units = (int64_t)floor(fabs(value) * (double)scale + 0.5);
    fprintf(out->stream, "%s%" PRId64, value < 0 && units > 0 ? "-" : "", units / scale);
    units %= scale;
    if (units > 0) fputc('.', out->stream);
    for (; units > 0; units = units * 10 % scale) fputc('0' + (int)(units * 10 / scale), out->stream);
}

void json_number(json* out, const char* key, double value)
{
    write_decimal(out, key, value, 1000000);
}

void json_float(json* out, const char* key, float value)
{
    write_decimal(out, key, (double)value, 10000);
}

void json_vector(json* out, const char* key, foe_vec3 value)
{
    json_begin_list(out, key);
    json_float(out, NULL, value.x);
    json_float(out, NULL, value.y);
    json_float(out, NULL, value.z);
    json_end_list(out);
}
