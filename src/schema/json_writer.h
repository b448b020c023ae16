// Writing indented JSON. In each call `key` is null for an item of a list, or for the outermost value.
#pragma once

#include "base/memory.h"

typedef struct json_writer {
    buffer* out;
    int depth;
    bool needs_comma;
    bool is_broken; ///< The open object or list has taken more than one line.
} json_writer;

void foe_json_begin_object(json_writer* self, const char* key);
void foe_json_end_object(json_writer* self);
void foe_json_begin_list(json_writer* self, const char* key);
void foe_json_end_list(json_writer* self);

void foe_json_text(json_writer* self, const char* key, const char* text);

/// A value that is JSON already.
void foe_json_literal(json_writer* self, const char* key, const char* value);
