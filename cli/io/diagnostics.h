// Errors and warnings, as `file:line:column: error: message`.
#pragma once

#include <foeman/fields.h>

#include <stdio.h>

typedef enum exit_status { EXIT_PASSED = 0, EXIT_CHECK_FAILED = 1, EXIT_BAD_INPUT = 2 } exit_status;

/// One thread uses one at a time.
typedef struct diagnostics {
    FILE* stream;
    bool colour, hides_warnings;
    int error_count, warning_count;
} diagnostics;

/// In colour if the stream is a terminal, unless NO_COLOR is set.
diagnostics diagnostics_on(FILE* stream);

/// A place with no file stands for the command itself.
void report(diagnostics* log, foe_severity severity, foe_file_place place, const char* format, ...) FOE_PRINTF(4);

/// An error about a whole file or, if `file` is null, about the command line.
#define REPORT_ERROR(log, file, ...) report(log, FOE_SEVERITY_ERROR, (foe_file_place){file, 0, 0}, __VA_ARGS__)

/// Prints text from a user's file, with `?` for each control character, so that it stays on its line.
void print_plain(FILE* stream, const char* text);

/// The ending of a noun that is counted.
const char* plural(int64_t count);

/// In characters, which is near enough the columns that a terminal gives it.
int width_of(const char* text);

/// Two spaces, and then the text, as print_plain gives it, padded to `width`.
void print_cell(FILE* stream, const char* text, int width);
