// The text of a file, made into the plain UTF-8 that the parser is given.
#pragma once

#include "schema/wording.h"

typedef struct source_text {
    foe_checker* loader;
    foe_file_place start;
    buffer utf8; ///< Terminated, with "\n" for every line end. Its size leaves out the terminator.
} source_text;

/// False, with a report, if the bytes are too many or are not text. Free `utf8` either way.
bool foe_source_prepare(source_text* self, const uint8_t* bytes, size_t size);

/// A place in the text, from a line and column that count from 0.
foe_file_place foe_source_place(const source_text* self, size_t line, size_t column);

/// The start of a line, or the end of the text if there is no such line.
const char* foe_source_line(const source_text* self, size_t line);

/// The length of the typographic quotation mark that `text` starts with, or zero.
size_t foe_curly_quote_length(const char* text);

/// The length of the non-breaking, zero-width or ideographic space that `text` starts with, or zero.
size_t foe_odd_space_length(const char* text);
