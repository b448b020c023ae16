#include "io/diagnostics.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

diagnostics diagnostics_on(FILE* stream)
{
    const char* refusal = getenv("NO_COLOR");
    const char* terminal = getenv("TERM");
    bool refused = (refusal && *refusal) || (terminal && strcmp(terminal, "dumb") == 0);
    return (diagnostics){.stream = stream, .colour = !refused && isatty(fileno(stream))};
}

void print_plain(FILE* stream, const char* text)
{
    for (const unsigned char* at = (const unsigned char*)text; *at; at++) {
        fputc(*at < ' ' || *at == 0x7F ? '?' : *at, stream);
    }
}

int width_of(const char* text)
{
    int width = 0;
    for (; *text; text++) width += ((unsigned char)*text & 0xC0) != 0x80;
    return width;
}

void print_cell(FILE* stream, const char* text, int width)
{
    fputs("  ", stream);
    print_plain(stream, text);
    if (width > width_of(text)) fprintf(stream, "%*s", width - width_of(text), "");
}

const char* plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

void report(diagnostics* log, foe_severity severity, foe_file_place place, const char* format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof(message), format, arguments);
    va_end(arguments);

    bool is_error = severity == FOE_SEVERITY_ERROR;
    if (!is_error && log->hides_warnings) return;
    log->error_count += is_error;
    log->warning_count += !is_error;

    if (log->colour) fputs("\033[1m", log->stream);
    print_plain(log->stream, place.file && *place.file ? place.file : "foeman");
    if (place.line > 0) fprintf(log->stream, ":%d:%d", place.line, place.column);
    fputs(": ", log->stream);
    if (log->colour) fputs(is_error ? "\033[31m" : "\033[33m", log->stream);
    fputs(is_error ? "error: " : "warning: ", log->stream);
    if (log->colour) fputs("\033[0m", log->stream);
    print_plain(log->stream, message);
    fputc('\n', log->stream);
}
