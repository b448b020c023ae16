#include "schema/wording.h"

#include "base/formatting.h"

#include <stdarg.h>
#include <string.h>

enum { LONGEST_EXCERPT = 120 };

phrase foe_phrase(const char* format, ...)
{
    phrase made = {{0}};
    va_list arguments;
    va_start(arguments, format);
    foe_format_list(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    foe_tidy_line(made.text);
    return made;
}

void foe_phrase_append(phrase* self, const char* format, ...)
{
    size_t length = strlen(self->text);
    va_list arguments;
    va_start(arguments, format);
    foe_format_list(self->text + length, sizeof self->text - length, format, arguments);
    va_end(arguments);
    foe_tidy_line(self->text);
}

phrase foe_excerpt_of(const char* text, size_t length)
{
    phrase excerpt = foe_phrase("%.*s", length < LONGEST_EXCERPT ? (int)length : LONGEST_EXCERPT, text);
    if (length > LONGEST_EXCERPT) foe_phrase_append(&excerpt, "...");
    return excerpt;
}

phrase foe_excerpt(const char* text)
{
    return foe_excerpt_of(text, strlen(text));
}

phrase foe_describe(const foe_data* data)
{
    if (data_is(data, DATA_LIST)) return foe_phrase("a list");
    if (data_is(data, DATA_MAP)) return foe_phrase("a map");
    const char* text = foe_data_text(data);
    return text && text[0] ? foe_phrase("`%s`", foe_excerpt(text).text) : foe_phrase("nothing");
}

phrase foe_number_text(double number)
{
    // A bound is often a float, whose later digits are noise.
    double size = number < 0 ? -number : number;
    bool is_vast_float = size > 1e10 && size < 1e15 && (double)(float)number == number;
    return foe_phrase("%.*g", size >= 1e6 && !is_vast_float ? 15 : 6, number);
}

phrase foe_entry_noun(const char* section)
{
    const char* dot = strrchr(section, '.');
    const char* word = dot ? dot + 1 : section;
    int length = (int)strlen(word);
    if (length > 3 && strcmp(word + length - 3, "ies") == 0) return foe_phrase("%.*sy", length - 3, word);
    bool is_plain_plural = length > 2 && word[length - 1] == 's' && strcmp(word + length - 3, "ses") != 0;
    return is_plain_plural ? foe_phrase("%.*s", length - 1, word) : foe_phrase("name");
}

void foe_tidy_line(char* text)
{
    char* last = text;
    char* end = text;
    for (; *end; end++) {
        if ((uint8_t)*end < ' ') *end = ' ';
        if (!is_continuation(*end)) last = end;
    }
    uint8_t lead = (uint8_t)*last;
    int needed = (lead >= 0xC0) * 2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (end - last < needed) *last = '\0';
}

bool foe_equal_ignoring_case(const char* a, const char* b)
{
    for (; *a && lower_case(*a) == lower_case(*b); a++) b++;
    return *a == *b;
}

size_t foe_prefix_length(const char* text, const char* prefix)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? length : 0;
}
