// Putting libyaml's syntax errors into plain words.
#pragma once

#include "schema/source_text.h"

/// Lines and columns count from 0, and columns are in characters.
typedef struct text_mark {
    size_t line, column;
} text_mark;

typedef struct syntax_error {
    const char* problem; ///< In libyaml's words.
    text_mark mark;      ///< Where it gave up.
    text_mark opening;   ///< The start of what it was reading, or else the same as `mark`.
} syntax_error;

void foe_report_syntax_error(const source_text* source, const syntax_error* error);
