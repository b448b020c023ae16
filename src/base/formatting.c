// The locale belongs to the game, and cannot be changed for one call in standard C. So the text is formatted as usual
// and then mended. A comma may be prose, or part of a user's text, so only what a conversion of a float wrote is
// touched. That is found by measuring the format up to each end of the conversion, which needs no argument's type.
#include "base/formatting.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_FORMAT = 1024 };

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
#endif

/// How long the text of the format's first `length` bytes is.
static size_t measure(const char* format, size_t length, va_list arguments)
{
    char start[LONGEST_FORMAT];
    memcpy(start, format, length);
    start[length] = '\0';
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(NULL, 0, start, copy);
    va_end(copy);
    return size > 0 ? (size_t)size : 0;
}

/// Puts a point in place of the first `separator` between `from` and `to`. Returns how much shorter the text became.
static size_t mend(char* text, size_t from, size_t to, const char* separator)
{
    char* found = from < strlen(text) ? strstr(text + from, separator) : NULL;
    if (!found || found >= text + to) return 0;
    size_t width = strlen(separator);
    *found = '.';
    memmove(found + 1, found + width, strlen(found + width) + 1);
    return width - 1;
}

static void mend_numbers(char* text, const char* separator, const char* format, va_list arguments)
{
    size_t removed = 0;
    for (const char* start = strchr(format, '%'); start;) {
        const char* letter = start + 1 + strspn(start + 1, "-+ #0123456789.*lL");
        size_t length = (size_t)(letter - format) + 1;
        // Part of a format with numbered arguments may leave some out, and so cannot be measured.
        if (*letter == '\0' || *letter == '$' || length >= LONGEST_FORMAT) return;
        if (strchr("aAeEfFgG", *letter)) {
            size_t from = measure(format, (size_t)(start - format), arguments);
            removed += mend(text, from - removed, measure(format, length, arguments) - removed, separator);
        }
        start = strchr(letter + 1, '%');
    }
}

void foe_format_list(char* text, size_t size, const char* format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    if (vsnprintf(text, size, format, copy) < 0) text[0] = '\0';
    va_end(copy);

    char half[16];
    snprintf(half, sizeof half, "%.1f", 0.5);
    half[strlen(half) - 1] = '\0';
    const char* separator = half + 1;
    if (strcmp(separator, ".") != 0) mend_numbers(text, separator, format, arguments);
}
