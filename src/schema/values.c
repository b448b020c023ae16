#include "schema/values.h"

#include "schema/checker.h"
#include "schema/paths.h"
#include "schema/suggestions.h"

#include <string.h>

bool foe_refuse_value(const value_source* source, const char* fix)
{
    phrase name = foe_excerpt(source->name);
    phrase found = foe_describe(source->data);
    if (source->data->is_default) {
        foe_loader_report(source->loader, DIAGNOSTIC_BAD_TABLE, (foe_file_place){.file = "<field table>"},
                          "the default of `%s` is %s; %s", name.text, found.text, fix);
    } else {
        foe_loader_report(source->loader, DIAGNOSTIC_WRONG_TYPE, source->place, "`%s` cannot be %s; %s", name.text,
                          found.text, fix);
    }
    return false;
}

bool foe_check_reference(foe_checker* loader, const char* section, const char* text, foe_file_place place)
{
    if (!section || !loader->document || text[0] == '\0') return true;

    const foe_data* map = loader->document;
    for (const char* part = section; *part;) {
        size_t length = strcspn(part, ".");
        map = foe_data_item(map, foe_data_index(map, part, length));
        // A section of the wrong type has its own error, and nothing can be said of what it holds.
        if (data_is(map, DATA_SCALAR) || data_is(map, DATA_LIST)) return false;
        part += length + (part[length] == '.');
    }
    if (foe_data_find(map, text)) return true;
    foe_report_unknown_entry(loader, place, section, map, text);
    return false;
}

static bool read_bool(const value_source* source, const char* text, void* value)
{
    static const char* const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; text && i < COUNT_OF(words); i++) {
        if (!foe_equal_ignoring_case(text, words[i])) continue;
        bool truth = i % 2 == 1;
        memcpy(value, &truth, sizeof truth);
        return true;
    }
    return foe_refuse_value(source, "write `true` or `false`");
}

static bool read_choice(const value_source* source, const char* text, void* value)
{
    const char* const* choices = source->field->choices;
    int32_t index = 0;
    for (; choices[index]; index++) {
        if (!text || strcmp(text, choices[index]) != 0) continue;
        memcpy(value, &index, sizeof index);
        return true;
    }
    return foe_refuse_value(source, foe_suggest(source->loader, text ? text : "", choices, index).text);
}

static bool read_name(const value_source* source, const char* text, void* value)
{
    if (!text) return foe_refuse_value(source, "it takes one name");
    if (source->field->kind == FOE_FIELD_KEY && text[0] == '$') text++;
    if (!foe_check_reference(source->loader, source->field->refers_to, text, source->place)) return false;

    int errors_before = source->loader->error_count;
    foe_name name = foe_loader_name(source->loader, text, source->place);
    if (source->loader->error_count != errors_before) return false;
    memcpy(value, &name, sizeof name);
    return true;
}

static bool read_tag(const value_source* source, const char* text, void* value)
{
    foe_tag tag = {0};
    if (!text || (text[0] != '\0' && !foe_tag_parse(text, &tag))) {
        phrase fix = foe_phrase("it takes one tag, of up to %d words joined by single dots", FOE_MAX_TAG_DEPTH);
        return foe_refuse_value(source, fix.text);
    }
    foe_name name = 0;
    if (!read_name(source, text, &name)) return false;
    memcpy(value, &tag, sizeof tag);
    return true;
}

static bool read_text(const value_source* source, const char* text, void* value)
{
    foe_checker* loader = source->loader;
    if (!text) return foe_refuse_value(source, "it takes text, which needs quotes if it has brackets or a colon");
    if (!foe_check_reference(loader, source->field->refers_to, text, source->place)) return false;
    if (source->field->kind == FOE_FIELD_PATH) {
        // What has no line is an override or a default, and counts as written in the file that was loaded.
        foe_file_place place = source->data->place;
        text = text[0] ? foe_path_join(loader->memory, place.line > 0 ? place.file : loader->main_file, text) : NULL;
    }
    memcpy(value, &text, sizeof text);
    return true;
}

bool foe_read_value(const value_source* source, void* value)
{
    const char* text = foe_data_text(source->data);
    const char* name = source->data->kind == DATA_NULL ? "" : text;
    switch (source->field->kind) {
    case FOE_FIELD_BOOL: return read_bool(source, text, value);
    case FOE_FIELD_CHOICE: return read_choice(source, text, value);
    case FOE_FIELD_TEXT:
    case FOE_FIELD_PATH: return source->data->kind == DATA_NULL || read_text(source, text, value);
    case FOE_FIELD_NAME:
    case FOE_FIELD_KEY: return read_name(source, name, value);
    case FOE_FIELD_TAG: return read_tag(source, name, value);
    case FOE_FIELD_DATA: memcpy(value, &source->data, sizeof(const void*)); return true;
    case FOE_FIELD_ACTOR:
        return (text && text[0] == '$') || foe_refuse_value(source, "it takes a blackboard key, such as `$target`");
    default: return foe_read_quantity(source, value);
    }
}
