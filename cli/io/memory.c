#include "io/memory.h"

#include "io/diagnostics.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void out_of_memory(void)
{
    fputs("foeman: error: out of memory\n", stderr);
    _Exit(EXIT_BAD_INPUT);
}

void* allocate(size_t count, size_t size)
{
    void* block = calloc(count ? count : 1, size ? size : 1);
    if (!block) out_of_memory();
    return block;
}

void* reallocate(void* block, size_t size)
{
    void* moved = realloc(block, size ? size : 1);
    if (!moved) out_of_memory();
    return moved;
}

void* make_room(void* items, int count, int* capacity, size_t size)
{
    if (items && count < *capacity) return items;
    if (count > INT_MAX / 2) out_of_memory();
    *capacity = count < 8 ? 16 : count * 2;
    return reallocate(items, (size_t)*capacity * size);
}

__attribute__((format(printf, 2, 0))) static void append_list(char** text, const char* format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0) out_of_memory();

    size_t kept = *text ? strlen(*text) : 0;
    *text = reallocate(*text, kept + (size_t)length + 1);
    vsnprintf(*text + kept, (size_t)length + 1, format, arguments);
}

char* format_text(const char* format, ...)
{
    char* text = NULL;
    va_list arguments;
    va_start(arguments, format);
    append_list(&text, format, arguments);
    va_end(arguments);
    return text;
}

void append_text(char** text, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_list(text, format, arguments);
    va_end(arguments);
}

void append_and_free(char** text, char* more)
{
    append_text(text, "%s", more);
    free(more);
}
