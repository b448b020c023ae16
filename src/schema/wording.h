// The pieces that messages are made of.
#pragma once

#include "schema/loader.h"

/// Part of a message. It is returned by value, so that `foe_excerpt(name).text` can be an argument of a report.
typedef struct phrase {
    char text[320];
} phrase;

/// As much of the phrase as fits. Numbers have a decimal point in every locale.
phrase foe_phrase(const char* format, ...) FOE_PRINTF(1);
void foe_phrase_append(phrase* self, const char* format, ...) FOE_PRINTF(2);

/// A user's text, cut short if it would crowd out the rest of a message.
phrase foe_excerpt(const char* text);
phrase foe_excerpt_of(const char* text, size_t length);

/// "a list", "a map", "nothing", or a scalar in backticks.
phrase foe_describe(const foe_data* data);

phrase foe_number_text(double number);

/// What one entry of a section is called: "ability" for "abilities", and "pool" for "tokens.pools".
phrase foe_entry_noun(const char* section);

/// Turns control characters into spaces, and drops a last character that was cut in two.
void foe_tidy_line(char* text);

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline int lower_case(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static inline bool is_letter(char character)
{
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

/// True of each byte of a UTF-8 character but its first.
static inline bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

bool foe_equal_ignoring_case(const char* a, const char* b);

/// The length of `prefix` if `text` starts with it, or else zero.
size_t foe_prefix_length(const char* text, const char* prefix);
