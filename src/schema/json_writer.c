#include "schema/json_writer.h"

#include "schema/printing.h"

static void break_line(json_writer* self)
{
    foe_print(self->out, "\n");
    for (int i = 0; i < self->depth; i++) foe_print(self->out, "  ");
    self->is_broken = true;
}

/// Plain items of a list share a line. Anything else has its own.
static void begin_value(json_writer* self, const char* key, bool is_plain)
{
    if (self->needs_comma) foe_print(self->out, ",");
    if (key || (!is_plain && self->depth > 0)) {
        break_line(self);
    } else if (self->needs_comma) {
        foe_print(self->out, " ");
    }
    if (key) {
        foe_print_quoted(self->out, key);
        foe_print(self->out, ": ");
    }
    self->needs_comma = true;
}

static void open_bracket(json_writer* self, const char* key, const char* bracket)
{
    begin_value(self, key, false);
    foe_print(self->out, bracket);
    *self = (json_writer){.out = self->out, .depth = self->depth + 1};
}

static void close_bracket(json_writer* self, const char* bracket)
{
    self->depth--;
    if (self->is_broken) break_line(self);
    foe_print(self->out, bracket);
    if (self->depth == 0) foe_print(self->out, "\n");
    self->needs_comma = self->is_broken = true;
}

void foe_json_begin_object(json_writer* self, const char* key)
{
    open_bracket(self, key, "{");
}

void foe_json_end_object(json_writer* self)
{
    close_bracket(self, "}");
}

void foe_json_begin_list(json_writer* self, const char* key)
{
    open_bracket(self, key, "[");
}

void foe_json_end_list(json_writer* self)
{
    close_bracket(self, "]");
}

void foe_json_text(json_writer* self, const char* key, const char* text)
{
    begin_value(self, key, true);
    foe_print_quoted(self->out, text);
}

void foe_json_literal(json_writer* self, const char* key, const char* value)
{
    begin_value(self, key, true);
    foe_print(self->out, value);
}
