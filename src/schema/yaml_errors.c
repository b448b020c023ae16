// libyaml says what its grammar expected, at the point where it gave up, which is often a line after the slip. So the
// lines round that point are first searched for the slips that people make, and only then is its message translated.
#include "schema/yaml_errors.h"

#include "schema/yaml_slips.h"

#include <string.h>

enum { LINES_SEARCHED = 3 };

typedef struct translation {
    const char* problem; ///< Part of libyaml's message.
    bool is_at_opening;
    const char* message;
} translation;

static const translation translations[] = {
    {"expected ',' or ']'", true, "this list is not closed, or lacks a comma; add the `]` or the `,`"},
    {"expected ',' or '}'", true, "this map is not closed, or lacks a comma; add the `}` or the `,`"},
    {"unexpected end of stream", true, "this quote is never closed; add the closing quote"},
    {"unexpected document indicator", true, "this quote is never closed; add the closing quote"},
    {"not find expected ':'", true, "this line has no colon; write `key: value`"},
    {"unexpected ':'", false, "a space is missing after this colon; write `key: value`"},
    {"mapping values", false,
     "this colon is unexpected; line the key up with its neighbours, check the line above for a missing colon, or put "
     "text that holds `: ` in quotes"},
    {"mapping keys", false, "a value cannot start with `? `; put it in quotes"},
    {"block sequence entries", false, "a list cannot start here; put each `- item` on a line of its own"},
    {"expected key", false, "this does not line up with the keys above it; check its indentation, quotes and brackets"},
    {"expected '-'", false, "this does not line up with the list above it; check its indentation and its `- `"},
    {"node content", false, "a value is missing here; look for a stray comma, or a bracket that is not closed"},
    {"escape", false, "in double quotes a backslash starts an escape; use forward slashes, or single quotes"},
    {"hexdecimal", false, "in double quotes a backslash starts an escape; use forward slashes, or single quotes"},
    {"alphabetic or numeric", true,
     "`*` and `&` start an alias and an anchor, named with A to Z and digits; if this is text, put it in quotes"},
    {"comment or line break", true, "`|` and `>` start a block of text; if this is a value, put it in quotes"},
    {"cannot start any token", false, "a value cannot start with this character; put it in quotes"},
    {"<document start>", false, "there is more after the end of the document; check the indentation and brackets"},
    {"a tab character", false, "a tab cannot indent YAML; use spaces"},
};

typedef struct slip {
    const char* at; ///< Null if there is none.
    const char* message;
} slip;

static const char* skip_characters(const char* text, size_t count)
{
    for (; count > 0 && *text && *text != '\n'; count--) {
        do text++;
        while (is_continuation(*text));
    }
    return text;
}

static size_t count_characters(const char* start, const char* end)
{
    size_t count = 0;
    for (; start < end; start++) count += !is_continuation(*start);
    return count;
}

/// What is wrong with the start of a line, where its key is.
static slip find_slip_in_key(const char* line)
{
    const char* key = line + strspn(line, " ");
    if (foe_prefix_length(key, "<<<<<<<") > 0 || foe_prefix_length(key, "=======") > 0) {
        return (slip){key, "this is a conflict marker from version control; finish the merge"};
    }
    if (foe_prefix_length(key, "//") > 0) return (slip){key, "`//` does not start a comment in YAML; use `#`"};
    if (foe_prefix_length(key, "```") > 0) return (slip){key, "this is a Markdown code fence; remove the line"};
    if (foe_odd_space_length(key) > 0) return (slip){key, ODD_SPACE_MESSAGE};

    key += foe_prefix_length(key, "- ");
    const char* end = key;
    while (is_letter(*end) || is_digit(*end) || *end == '_' || *end == '.') end++;
    if (end == key) return (slip){0};
    if (end[strspn(end, " ")] == '=') return (slip){end, "YAML does not use `=`; write `key: value`"};
    if (foe_prefix_length(end, "\xEF\xBC\x9A") > 0) return (slip){end, "this colon is a full-width one; type `: `"};
    if (*end != ':' || strchr(" \t\n/\\", end[1])) return (slip){0};
    if (foe_odd_space_length(end + 1) > 0) return (slip){end + 1, ODD_SPACE_MESSAGE};
    return (slip){end, "a space is missing after this colon; write `key: value`"};
}

static slip find_slip(const char* line)
{
    slip found = find_slip_in_key(line);
    for (const char* next = line; !found.at && *next && *next != '\n' && *next != '#'; next++) {
        bool starts_value = next == line || strchr(" [{,", next[-1]);
        if (starts_value && foe_curly_quote_length(next) > 0) found = (slip){next, CURLY_QUOTE_MESSAGE};
    }
    return found;
}

static bool report_slip(const source_text* source, size_t line_number)
{
    const char* line = foe_source_line(source, line_number);
    slip found = find_slip(line);
    if (!found.at) return false;
    foe_file_place place = foe_source_place(source, line_number, count_characters(line, found.at));
    foe_loader_report(source->loader, DIAGNOSTIC_SYNTAX, place, "%s", found.message);
    return true;
}

/// Looks at a line and the few above it, earliest first, leaving out those that are empty or only a comment.
static bool report_nearby_slip(const source_text* source, size_t last_line)
{
    size_t recent[LINES_SEARCHED] = {0};
    const char* line = foe_source_line(source, 0);
    for (size_t number = 0; number <= last_line && *line; number++) {
        if (!strchr("\n#", line[strspn(line, " ")])) {
            memmove(recent, recent + 1, sizeof recent - sizeof recent[0]);
            recent[LINES_SEARCHED - 1] = number;
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    for (size_t i = 0; i < LINES_SEARCHED; i++) {
        if (report_slip(source, recent[i])) return true;
    }
    return false;
}

void foe_report_syntax_error(const source_text* source, const syntax_error* error)
{
    foe_file_place place = foe_source_place(source, error->mark.line, error->mark.column);
    if (*skip_characters(foe_source_line(source, error->mark.line), error->mark.column) == '\t') {
        foe_loader_report(source->loader, DIAGNOSTIC_SYNTAX, place, "a tab cannot indent YAML; use spaces");
        return;
    }

    const translation* known = translations;
    while (known < translations + COUNT_OF(translations) && !strstr(error->problem, known->problem)) known++;
    if (known == translations + COUNT_OF(translations)) {
        foe_loader_report(source->loader, DIAGNOSTIC_SYNTAX, place,
                          "this is not valid YAML (%s); if it is text, put it in quotes", error->problem);
        return;
    }

    text_mark mark = known->is_at_opening ? error->opening : error->mark;
    if (report_nearby_slip(source, mark.line)) return;
    place = foe_source_place(source, mark.line, mark.column);
    if (mark.line == error->mark.line || !strstr(known->problem, "','")) {
        foe_loader_report(source->loader, DIAGNOSTIC_SYNTAX, place, "%s", known->message);
    } else {
        foe_loader_report(source->loader, DIAGNOSTIC_SYNTAX, place, "%s at or before line %d", known->message,
                          (int)error->mark.line + 1);
    }
}
