// Writing JSON on one line. In each call `key` is null for an item of a list, or for the outermost value.
#pragma once

#include <foeman/base.h>

#include <stdio.h>

typedef struct json {
    FILE* stream;
    bool needs_comma;
} json;

void json_begin_object(json* out, const char* key);
void json_end_object(json* out);
void json_begin_list(json* out, const char* key);
void json_end_list(json* out);

/// Ends the line, after the outermost value.
void json_end_line(json* out);

/// Null gives `null`. Bytes that are not UTF-8 become the replacement character.
void json_text(json* out, const char* key, const char* text);
void json_bool(json* out, const char* key, bool value);
void json_integer(json* out, const char* key, int64_t value);
void json_unsigned(json* out, const char* key, uint64_t value);

/// To six places, which for a time is the microsecond. What is not finite gives `null`.
void json_number(json* out, const char* key, double value);
/// To four places, past which a float's digits are noise.
void json_float(json* out, const char* key, float value);
void json_vector(json* out, const char* key, foe_vec3 value);
