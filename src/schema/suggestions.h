// Guessing what was meant by a word that is not known.
#pragma once

#include "schema/wording.h"

/// The likely fix for `text`, which is not one of `words`: the closest of them, or else the first few.
phrase foe_suggest(foe_checker* loader, const char* text, const char* const* words, int count);

/// The keys of a map, in the loader's scratch. Null once the loader has no more time for suggestions.
const char* const* foe_candidate_keys(foe_checker* loader, const foe_data* map);

/// Reports that `text` is not a key of `map`, which is the section of that name and may be null.
void foe_report_unknown_entry(foe_checker* loader, foe_file_place place, const char* section, const foe_data* map,
                              const char* text);
