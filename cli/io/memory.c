#include "io/memory.h"

#include "io/diagnostics.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>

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

char* format_text(const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) out_of_memory();

    char* text = allocate((size_t)length + 1, 1);
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}
