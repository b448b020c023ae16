// Slips that are valid YAML, but mean something else. Each is an error, and is then read as it was most likely meant,
// so that the rest of the file can still be checked. They are caught before any table, and so in free-form data too.
#pragma once

#include "schema/loader.h"

#define ODD_SPACE_MESSAGE "there is a non-breaking or invisible space here; retype it as a plain space"
#define CURLY_QUOTE_MESSAGE "these are typographic (smart) quotes; retype them as straight ones, `\"`"

/// Copies a scalar that had no quotes, less any curly quotes or odd spaces at its ends. Null if memory ran out.
const char* foe_mend_plain_text(foe_checker* loader, const char* text, foe_file_place place);

/// Examines a key in braces that has no value: the end of `{speed: 2,5}`, or all of `{speed:2}`. `touching` is the
/// value before it, if only a comma lies between them. False if the entry is to be left out.
bool foe_mend_lone_key(foe_checker* loader, data_entry* entry, const foe_data* touching, bool has_colon);
