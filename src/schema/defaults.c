// Reading a field's `initial`: a scalar, `[a, b]` or `{a: 1}`. It does without libyaml, which a build may lack.
#include "schema/checker.h"
#include "schema/tables.h"

#include <string.h>

typedef struct span {
    const char* start;
    const char* end;
} span;

static span trimmed(span text)
{
    while (text.start < text.end && text.start[0] == ' ') text.start++;
    while (text.start < text.end && text.end[-1] == ' ') text.end--;
    return text;
}

static bool is_between(span text, char open, char close)
{
    return text.end - text.start >= 2 && text.start[0] == open && text.end[-1] == close;
}

static span inside(span text)
{
    return (span){text.start + 1, text.end - 1};
}

/// The first `separator` that is outside quotes and brackets, or the end.
static const char* find_separator(span text, char separator)
{
    int depth = 0;
    for (const char* next = text.start; next < text.end; next++) {
        if (*next == separator && depth == 0) return next;
        depth += (*next == '[' || *next == '{') - (*next == ']' || *next == '}');
        if (*next != '"' && *next != '\'') continue;
        const char* close = memchr(next + 1, *next, (size_t)(text.end - next - 1));
        if (close) next = close;
    }
    return text.end;
}

static const foe_data* parse_scalar(arena* memory, span text)
{
    foe_data scalar = {.kind = DATA_SCALAR, .is_default = true};
    scalar.quoted = is_between(text, '"', '"') || is_between(text, '\'', '\'');
    if (scalar.quoted) text = inside(text);
    scalar.text = foe_arena_text(memory, text.start, (size_t)(text.end - text.start));
    return scalar.text ? foe_arena_copy(memory, &scalar, sizeof scalar) : NULL;
}

static const foe_data* parse(arena* memory, span text, int depth)
{
    text = trimmed(text);
    bool is_map = is_between(text, '{', '}');
    if ((!is_map && !is_between(text, '[', ']')) || depth == DEEPEST_NESTING) return parse_scalar(memory, text);

    text = trimmed(inside(text));
    int most_items = 1;
    for (const char* next = text.start; next < text.end; next++) most_items += *next == ',';
    foe_data model = {.kind = is_map ? DATA_MAP : DATA_LIST, .is_default = true};
    data_draft draft = foe_draft_begin(memory, &model, most_items);

    while (text.start < text.end) {
        span item = {text.start, find_separator(text, ',')};
        text.start = item.end + (item.end < text.end);
        data_entry entry = {0};
        if (is_map) {
            const char* colon = find_separator(item, ':');
            entry.key = foe_data_text(parse_scalar(memory, trimmed((span){item.start, colon})));
            if (!entry.key) return NULL;
            item.start = colon + (colon < item.end);
        }
        entry.value = parse(memory, item, depth + 1);
        foe_draft_put(&draft, entry);
    }
    return draft.data;
}

typedef struct parsed_initial {
    const foe_data* data;
} parsed_initial;

const foe_data* foe_field_initial(foe_checker* loader, const foe_field* field)
{
    const char* text = field->initial;
    if (!text || text[0] == '\0' || text[0] == '$') return NULL;

    size_t length = strlen(text);
    const parsed_initial* known = foe_dictionary_find(&loader->defaults, text, length);
    if (known) return known->data;

    parsed_initial parsed = {parse(loader->memory, (span){text, text + length}, 0)};
    parsed_initial* kept = foe_arena_copy(&loader->scratch, &parsed, sizeof parsed);
    foe_dictionary_put(&loader->defaults, &loader->scratch, text, length, kept);
    return parsed.data;
}
