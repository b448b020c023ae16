#include "schema/printing.h"

#include "schema/tables.h"

#include <float.h>
#include <string.h>

void foe_print(buffer* out, const char* text)
{
    foe_buffer_append(out, text, strlen(text));
}

void foe_print_quoted(buffer* out, const char* text)
{
    foe_print(out, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') foe_print(out, "\\");
        if (*text == '\n') {
            foe_print(out, "\\n");
        } else if ((uint8_t)*text < ' ' || *text == 0x7F) {
            foe_print(out, foe_phrase("\\u%04X", (unsigned)*text).text);
        } else {
            foe_buffer_append(out, text, 1);
        }
    }
    foe_print(out, "\"");
}

static bool can_go_bare(const char* text)
{
    size_t length = strlen(text);
    if (length == 0 || text[0] == ' ' || text[length - 1] == ' ' || foe_equal_ignoring_case(text, "null")) return false;
    if (text[0] == '-' && !is_digit(text[1])) return false;
    for (; *text; text++) {
        // Typographic quotes and odd spaces, which the reader takes for slips, start with these bytes.
        uint8_t byte = (uint8_t)*text;
        bool is_other_script = byte >= 0x80 && byte != 0xC2 && byte != 0xE2 && byte != 0xE3 && byte != 0xEF;
        if (!is_letter(*text) && !is_digit(*text) && !is_other_script && !strchr("_-+./$ ", *text)) return false;
    }
    return true;
}

void foe_print_scalar(buffer* out, const char* text)
{
    if (can_go_bare(text)) {
        foe_print(out, text);
    } else {
        foe_print_quoted(out, text);
    }
}

void foe_print_data(buffer* out, const foe_data* data)
{
    if (!data || data->kind == DATA_NULL) {
        foe_print(out, "null");
        return;
    }
    if (data->kind == DATA_SCALAR) {
        (data->quoted ? foe_print_quoted : foe_print_scalar)(out, data->text);
        return;
    }
    foe_print(out, data->kind == DATA_MAP ? "{" : "[");
    for (int i = 0; i < data->count; i++) {
        if (i > 0) foe_print(out, ", ");
        if (data->kind == DATA_MAP) {
            foe_print_scalar(out, data->entries[i].key);
            foe_print(out, ": ");
        }
        foe_print_data(out, data->entries[i].value);
    }
    foe_print(out, data->kind == DATA_MAP ? "}" : "]");
}

phrase foe_float_text(float number)
{
    for (int digits = FLT_DIG;; digits++) {
        phrase text = foe_phrase("%.*g", digits, (double)number);
        double read = 0;
        if (digits == FLT_DECIMAL_DIG || (foe_parse_number(text.text, &read) && (float)read == number)) return text;
    }
}

phrase foe_bounds_text(const foe_field* field)
{
    field_bounds bounds = bounds_of_field(field);
    phrase low = foe_number_text(field->min);
    phrase high = foe_number_text(field->max);
    if (bounds.has_max) return foe_phrase(bounds.excludes_min ? "above %s, up to %s" : "%s to %s", low.text, high.text);
    if (bounds.has_min) return foe_phrase(bounds.excludes_min ? "above %s" : "at least %s", low.text);
    return (phrase){{0}};
}
