#include "schema/markdown.h"

#include "schema/printing.h"
#include "schema/tables.h"

enum { DEEPEST_HEADING = 6 };

typedef struct record_path {
    const struct record_path* outer;
    const foe_table* table;
    phrase text;
} record_path;

static const char* const kind_words[] = {
    [FOE_FIELD_BOOL] = "switch",    [FOE_FIELD_INT] = "whole number", [FOE_FIELD_UINT64] = "whole number",
    [FOE_FIELD_FLOAT] = "number",   [FOE_FIELD_RANGE] = "range",      [FOE_FIELD_VECTOR] = "vector",
    [FOE_FIELD_CHOICE] = "choice",  [FOE_FIELD_TEXT] = "text",        [FOE_FIELD_PATH] = "path",
    [FOE_FIELD_NAME] = "name",      [FOE_FIELD_TAG] = "tag",          [FOE_FIELD_RECORD] = "group",
    [FOE_FIELD_DATA] = "free form", [FOE_FIELD_ACTOR] = "actor",      [FOE_FIELD_KEY] = "key",
};

static const char* const shape_words[] = {
    [FOE_SHAPE_ONE] = "", [FOE_SHAPE_OPTIONAL] = "optional ", [FOE_SHAPE_LIST] = "list: ", [FOE_SHAPE_MAP] = "map: "};

static void put_cell(buffer* out, const char* text)
{
    foe_print(out, " ");
    for (const char* next = text; next && *next; next++) {
        if (*next == '|') foe_print(out, "\\");
        foe_buffer_append(out, *next == '\n' ? " " : next, 1);
    }
    foe_print(out, text && *text ? " |" : "|");
}

static phrase describe_values(const foe_field* row)
{
    phrase text = foe_bounds_text(row);
    for (const char* const* word = row->choices; word && *word; word++) {
        foe_phrase_append(&text, "%s`%s`", text.text[0] ? ", " : "", *word);
    }
    if (row->refers_to) foe_phrase_append(&text, "one of `%s`", row->refers_to);
    return text;
}

static phrase describe_default(const foe_field* row)
{
    if (row->flags & FOE_FIELD_FLAG_REQUIRED) return foe_phrase("required");
    return row->initial ? foe_phrase("`%s`", row->initial) : (phrase){{0}};
}

void foe_markdown_rows(buffer* out, const foe_table* table)
{
    if (!table || table->field_count == 0) return;
    foe_print(out, "\n| key | type | unit | default | values | means |\n|---|---|---|---|---|---|\n");
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        foe_print(out, "|");
        put_cell(out, foe_phrase("`%s`", row.name).text);
        put_cell(out, foe_phrase("%s%s", shape_words[row.shape], kind_words[row.kind]).text);
        put_cell(out, row.unit);
        put_cell(out, describe_default(&row).text);
        put_cell(out, describe_values(&row).text);
        put_cell(out, row.help);
        foe_print(out, "\n");
    }
}

void foe_markdown_heading(buffer* out, int level, const char* title, const char* text)
{
    foe_print(out, "\n");
    foe_print(out, foe_phrase("%.*s ", level < DEEPEST_HEADING ? level : DEEPEST_HEADING, "######").text);
    foe_print(out, title);
    foe_print(out, "\n");
    if (!text) return;
    foe_print(out, "\n");
    foe_print(out, text);
    foe_print(out, "\n");
}

static void put_record(buffer* out, int level, const record_path* outer, const foe_field* field)
{
    // A condition holds conditions, and the table above says all that there is to say of them.
    for (const record_path* above = outer; above; above = above->outer) {
        if (above->table == field->table) return;
    }
    record_path path = {outer, field->table, outer ? foe_phrase("%s.", outer->text.text) : (phrase){{0}}};
    foe_phrase_append(&path.text, "%s", field->name);
    foe_markdown_heading(out, level, foe_phrase("`%s`", path.text.text).text, field->help);
    if (field->shape == FOE_SHAPE_MAP) {
        bool may_extend = field->flags & FOE_FIELD_FLAG_EXTENDS;
        foe_print(out, "\nEach entry has a name of your choosing, and these keys.");
        foe_print(out, may_extend ? " It may start from another's values with `extends`.\n" : "\n");
        foe_phrase_append(&path.text, ".NAME");
    }
    foe_markdown_rows(out, field->table);
    for (int i = 0; i < field->table->field_count; i++) {
        foe_field row = foe_table_row(field->table, i);
        if (row.table) put_record(out, outer ? level : level + 1, &path, &row);
    }
}

void foe_markdown_record(buffer* out, int level, const foe_field* field)
{
    put_record(out, level, NULL, field);
}
