#include "schema/yaml_slips.h"

#include "schema/checker.h"
#include "schema/source_text.h"

#include <string.h>

const char* foe_mend_plain_text(foe_checker* loader, const char* text, foe_file_place place)
{
    size_t length = strlen(text);
    const char* last = text + length - (length > 0);
    while (last > text && is_continuation(*last)) last--;

    size_t opening = foe_curly_quote_length(text);
    size_t closing = opening > 0 ? foe_curly_quote_length(last) : 0;
    if (opening > 0) {
        foe_loader_report(loader, DIAGNOSTIC_SYNTAX, place, CURLY_QUOTE_MESSAGE);
    } else {
        opening = foe_odd_space_length(text);
        closing = foe_odd_space_length(last);
        if (opening + closing > 0) foe_loader_report(loader, DIAGNOSTIC_SYNTAX, place, ODD_SPACE_MESSAGE);
    }
    return foe_arena_text(loader->memory, text + opening, opening + closing < length ? length - opening - closing : 0);
}

static bool split_at_colon(foe_checker* loader, data_entry* entry, const char* colon)
{
    foe_data value = {.kind = DATA_SCALAR, .place = entry->key_place, .text = colon + 1};
    const char* key = foe_arena_text(loader->memory, entry->key, (size_t)(colon - entry->key));
    if (!key) return false;
    foe_loader_report(loader, DIAGNOSTIC_SYNTAX, entry->key_place,
                      "a space is missing after the colon in `%s`; write `%s: %s`", foe_excerpt(entry->key).text,
                      foe_excerpt(key).text, foe_excerpt(value.text).text);
    entry->key = key;
    entry->value = foe_arena_copy(loader->memory, &value, sizeof value);
    return entry->value != NULL;
}

bool foe_mend_lone_key(foe_checker* loader, data_entry* entry, const foe_data* touching, bool has_colon)
{
    phrase key = foe_excerpt(entry->key);
    const char* whole = foe_data_text(touching);
    if (whole && whole[0] && is_digit(whole[strlen(whole) - 1]) && is_digit(key.text[0])) {
        foe_loader_report(loader, DIAGNOSTIC_SYNTAX, touching->place,
                          "the comma in `%s,%s` ends the value; write decimals with a point (`2.5`) and thousands "
                          "with nothing",
                          foe_excerpt(whole).text, key.text);
        return false;
    }
    const char* colon = strchr(entry->key, ':');
    if (colon) return split_at_colon(loader, entry, colon);
    if (has_colon) return true;

    foe_loader_report(loader, DIAGNOSTIC_SYNTAX, entry->key_place,
                      "`%s` stands alone in braces; write `key: value`, with a list in square brackets, and text that "
                      "has a comma in quotes",
                      key.text);
    return false;
}
