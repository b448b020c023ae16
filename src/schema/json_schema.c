#include "schema/json_schema.h"

#include "base/errors.h"
#include "schema/merge.h"
#include "schema/printing.h"
#include "schema/tables.h"

#include <string.h>

#define NUMBER_PATTERN " *[-+]?[0-9_.]+([eE][-+]?[0-9]+)? *|0[xX][0-9a-fA-F_]+"
#define SWITCH_PATTERN "[tT][rR][uU][eE]|[fF][aA][lL][sS][eE]|[yY][eE][sS]|[nN][oO]|[oO][nN]|[oO][fF][fF]"
#define KEY_PATTERN "\\$.+"

/// A record has one definition however often it is used, which is also what lets a table lead back to itself.
typedef struct record_definition {
    const foe_table* table;
    const char* name;
    int namesakes;      ///< Earlier definitions that came from a field of the same name.
    const char* family; ///< The section whose entries it may extend, or null.
} record_definition;

static size_t record_count(const schema_writer* self)
{
    return self->records.size / sizeof(record_definition);
}

static record_definition record_at(const schema_writer* self, size_t index)
{
    return ((const record_definition*)(const void*)self->records.bytes)[index];
}

static phrase name_of_record(record_definition record)
{
    return record.namesakes > 0 ? foe_phrase("%s-%d", record.name, record.namesakes + 1) : foe_excerpt(record.name);
}

static phrase define_record(schema_writer* self, const foe_field* field)
{
    record_definition wanted = {field->table, field->name, 0,
                                field->flags & FOE_FIELD_FLAG_EXTENDS ? field->name : NULL};
    for (size_t i = 0; i < record_count(self); i++) {
        record_definition known = record_at(self, i);
        if (known.table == wanted.table && known.family == wanted.family) return name_of_record(known);
        wanted.namesakes += strcmp(known.name, wanted.name) == 0;
    }
    foe_buffer_append(&self->records, &wanted, sizeof wanted);
    return name_of_record(wanted);
}

void foe_schema_put_reference(schema_writer* self, const char* definition)
{
    foe_json_text(&self->json, "$ref", foe_phrase("#/definitions/%s", definition).text);
}

static const foe_data* find_section(const schema_writer* self, const char* path)
{
    const foe_data* map = path ? self->document : NULL;
    while (map && *path) {
        size_t length = strcspn(path, ".");
        map = foe_data_item(map, foe_data_index(map, path, length));
        path += length + (path[length] == '.');
    }
    return data_is(map, DATA_MAP) ? map : NULL;
}

static void put_types(schema_writer* self, const char* types)
{
    foe_json_literal(&self->json, "type", foe_phrase("[%s, \"null\"]", types).text);
}

/// What it may be when it is text: `own`, which may be null, or any of its words, or a key.
static void put_pattern(schema_writer* self, const char* own, const char* const* words)
{
    phrase pattern = foe_phrase("%s", own ? own : KEY_PATTERN);
    for (; words && *words; words++) foe_phrase_append(&pattern, "|%s", *words);
    if (own && self->allows_keys) foe_phrase_append(&pattern, "|%s", KEY_PATTERN);
    foe_json_text(&self->json, "pattern", foe_phrase("^(%s)$", pattern.text).text);
}

static void put_words(schema_writer* self, const char* key, const char* const* words, bool with_null)
{
    foe_json_begin_list(&self->json, key);
    for (; *words; words++) foe_json_text(&self->json, NULL, *words);
    if (with_null) foe_json_literal(&self->json, NULL, "null");
    foe_json_end_list(&self->json);
}

static void put_number(schema_writer* self, const foe_field* field, const char* types)
{
    field_bounds bounds = bounds_of_field(field);
    put_types(self, types);
    put_pattern(self, NUMBER_PATTERN, field->choices);
    if (bounds.has_min) {
        foe_json_literal(&self->json, bounds.excludes_min ? "exclusiveMinimum" : "minimum",
                         foe_number_text(field->min).text);
    }
    if (bounds.has_max) foe_json_literal(&self->json, "maximum", foe_number_text(field->max).text);
    if (field->choices) put_words(self, "examples", field->choices, false);
}

static void put_components(schema_writer* self, const foe_field* field, const char* count)
{
    foe_json_literal(&self->json, "minItems", count);
    foe_json_literal(&self->json, "maxItems", count);
    foe_json_begin_object(&self->json, "items");
    put_number(self, field, "\"number\", \"string\"");
    foe_json_end_object(&self->json);
}

static void put_vector(schema_writer* self, const foe_field* field)
{
    put_types(self, self->allows_keys ? "\"array\", \"string\"" : "\"array\"");
    if (self->allows_keys) put_pattern(self, NULL, NULL);
    put_components(self, field, "3");
}

static void put_choice(schema_writer* self, const foe_field* field)
{
    if (!self->allows_keys) {
        put_words(self, "enum", field->choices, true);
        return;
    }
    foe_json_begin_list(&self->json, "anyOf");
    foe_json_begin_object(&self->json, NULL);
    put_words(self, "enum", field->choices, true);
    foe_json_end_object(&self->json);
    foe_json_begin_object(&self->json, NULL);
    foe_json_text(&self->json, "type", "string");
    put_pattern(self, NULL, NULL);
    foe_json_end_object(&self->json);
    foe_json_end_list(&self->json);
}

void foe_schema_put_names(schema_writer* self, const char* section)
{
    const foe_data* known = find_section(self, section);
    for (int i = 0; known && i < known->count; i++) foe_json_text(&self->json, NULL, known->entries[i].key);
}

static void put_text(schema_writer* self, const foe_field* field)
{
    // YAML has its own opinion of a name such as `404` or `true`, which the loader does not share. If `boolean` were
    // among the types, an editor would offer `true` and `false` for every name.
    foe_json_literal(&self->json, "if", "{\"not\": {\"type\": \"boolean\"}}");
    foe_json_literal(&self->json, "then", "{\"type\": [\"string\", \"number\", \"null\"]}");
    foe_json_begin_list(&self->json, "examples");
    if (field->refers_to) {
        foe_schema_put_names(self, field->refers_to);
    } else {
        self->extension->put_words(self, field);
    }
    foe_json_end_list(&self->json);
}

static void put_free_form(schema_writer* self, const foe_table* table, const foe_field* field)
{
    const char* form = self->extension->form_of(table, field);
    if (form) {
        foe_schema_put_reference(self, form);
    } else if (field->table) {
        foe_schema_put_settings(self, field->table);
    }
}

/// One value, whatever the field's shape.
static void put_kind(schema_writer* self, const foe_table* table, const foe_field* field)
{
    switch (field->kind) {
    case FOE_FIELD_BOOL:
        put_types(self, "\"boolean\", \"string\"");
        put_pattern(self, SWITCH_PATTERN, NULL);
        break;
    case FOE_FIELD_INT:
    case FOE_FIELD_UINT64: put_number(self, field, "\"integer\", \"string\""); break;
    case FOE_FIELD_FLOAT: put_number(self, field, "\"number\", \"string\""); break;
    case FOE_FIELD_RANGE:
        put_number(self, field, "\"number\", \"array\", \"string\"");
        put_components(self, field, "2");
        break;
    case FOE_FIELD_VECTOR: put_vector(self, field); break;
    case FOE_FIELD_CHOICE: put_choice(self, field); break;
    case FOE_FIELD_RECORD: foe_schema_put_reference(self, define_record(self, field).text); break;
    case FOE_FIELD_DATA: put_free_form(self, table, field); break;
    case FOE_FIELD_TEXT:
    case FOE_FIELD_PATH:
    case FOE_FIELD_NAME:
    case FOE_FIELD_TAG:
    case FOE_FIELD_ACTOR:
    case FOE_FIELD_KEY: put_text(self, field); break;
    }
}

static void put_item(schema_writer* self, const char* key, const foe_table* table, const foe_field* field)
{
    foe_json_begin_object(&self->json, key);
    put_kind(self, table, field);
    foe_json_end_object(&self->json);
}

static void put_list(schema_writer* self, const foe_table* table, const foe_field* field)
{
    foe_json_begin_list(&self->json, "anyOf");
    foe_json_begin_object(&self->json, NULL);
    foe_json_text(&self->json, "type", "array");
    put_item(self, "items", table, field);
    foe_json_end_object(&self->json);
    put_item(self, NULL, table, field);
    foe_json_end_list(&self->json);
}

static void put_map(schema_writer* self, const foe_table* table, const foe_field* field)
{
    const foe_data* known = find_section(self, field->keys_refer_to);
    bool is_section = !known && (field->flags & FOE_FIELD_FLAG_EXTENDS);
    if (is_section) known = find_section(self, field->name);

    put_types(self, "\"object\"");
    if (known) {
        foe_json_begin_object(&self->json, "properties");
        for (int i = 0; i < known->count; i++) put_item(self, known->entries[i].key, table, field);
        foe_json_end_object(&self->json);
    }
    put_item(self, "additionalProperties", table, field);
}

static void put_shape(schema_writer* self, const foe_table* table, const foe_field* field)
{
    switch (field->shape) {
    case FOE_SHAPE_LIST: put_list(self, table, field); break;
    case FOE_SHAPE_MAP: put_map(self, table, field); break;
    case FOE_SHAPE_ONE:
    case FOE_SHAPE_OPTIONAL: put_kind(self, table, field); break;
    }
}

static void put_default(schema_writer* self, const char* key, const foe_data* data)
{
    double number = 0;
    if (data->kind == DATA_LIST) {
        foe_json_begin_list(&self->json, key);
        for (int i = 0; i < data->count; i++) put_default(self, NULL, data->entries[i].value);
        foe_json_end_list(&self->json);
    } else if (data->kind == DATA_MAP) {
        foe_json_begin_object(&self->json, key);
        for (int i = 0; i < data->count; i++) put_default(self, data->entries[i].key, data->entries[i].value);
        foe_json_end_object(&self->json);
    } else if (foe_parse_number(data->text, &number)) {
        foe_json_literal(&self->json, key, foe_number_text(number).text);
    } else if (strcmp(data->text, "true") == 0 || strcmp(data->text, "false") == 0) {
        foe_json_literal(&self->json, key, data->text);
    } else {
        foe_json_text(&self->json, key, data->text);
    }
}

/// An editor shows nothing else on hover, so this repeats what the keywords say.
static void put_description(schema_writer* self, const foe_field* field)
{
    buffer text = {.allocator = self->records.allocator};
    phrase bounds = foe_bounds_text(field);
    phrase facts = {{0}};
    if (field->unit) foe_phrase_append(&facts, " Unit: %s.", field->unit);
    if (bounds.text[0]) foe_phrase_append(&facts, " Range: %s.", bounds.text);
    if (field->initial) foe_phrase_append(&facts, " Default: %s.", field->initial);
    if (field->flags & FOE_FIELD_FLAG_REQUIRED) foe_phrase_append(&facts, " Required.");
    foe_print(&text, field->help ? field->help : "");
    foe_buffer_append(&text, facts.text, strlen(facts.text) + 1);

    if (text.failed) self->records.failed = true;
    if (!text.failed && text.size > 1) foe_json_text(&self->json, "description", (char*)text.bytes + !field->help);
    foe_buffer_free(&text);
}

static void put_row(schema_writer* self, const foe_table* table, const foe_field* row)
{
    const foe_data* initial = foe_field_initial(self->loader, row);
    foe_json_begin_object(&self->json, row->name);
    put_description(self, row);
    if (initial) put_default(self, "default", initial);
    put_shape(self, table, row);
    foe_json_end_object(&self->json);
}

void foe_schema_put_rows(schema_writer* self, const foe_table* table)
{
    for (int i = 0; table && i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        put_row(self, table, &row);
    }
}

/// `extra` are keys that the loader takes out before the table sees them.
static void put_record(schema_writer* self, const foe_table* table, const foe_field* extra, size_t extra_count)
{
    put_types(self, "\"object\"");
    foe_json_begin_object(&self->json, "properties");
    for (size_t i = 0; i < extra_count; i++) put_row(self, table, &extra[i]);
    foe_schema_put_rows(self, table);
    foe_json_end_object(&self->json);
    foe_json_literal(&self->json, "additionalProperties", "false");
}

void foe_schema_put_settings(schema_writer* self, const foe_table* table)
{
    if (!table || table->field_count == 0) {
        put_record(self, NULL, NULL, 0);
        return;
    }
    foe_field first = foe_table_row(table, 0);
    foe_json_begin_list(&self->json, "anyOf");
    foe_json_begin_object(&self->json, NULL);
    put_record(self, table, NULL, 0);
    foe_json_end_object(&self->json);

    // A map is always read as the settings, even if the first of them could take it.
    foe_json_begin_object(&self->json, NULL);
    if (first.kind == FOE_FIELD_DATA || first.kind == FOE_FIELD_RECORD || first.shape == FOE_SHAPE_MAP) {
        foe_json_literal(&self->json, "type", "[\"array\", \"string\", \"number\", \"boolean\"]");
        foe_json_begin_list(&self->json, "allOf");
        foe_json_begin_object(&self->json, NULL);
        put_shape(self, table, &first);
        foe_json_end_object(&self->json);
        foe_json_end_list(&self->json);
    } else {
        put_shape(self, table, &first);
    }
    foe_json_end_object(&self->json);
    foe_json_end_list(&self->json);
}

static void put_definitions(schema_writer* self)
{
    foe_json_begin_object(&self->json, "definitions");
    self->extension->put_forms(self, self->extension->context);
    // Each may add more.
    for (size_t i = 0; i < record_count(self); i++) {
        record_definition record = record_at(self, i);
        const foe_field extends = {.name = EXTENDS_KEY,
                                   .kind = FOE_FIELD_NAME,
                                   .refers_to = record.family,
                                   .help = "Another entry, whose values this one starts from."};
        foe_json_begin_object(&self->json, name_of_record(record).text);
        put_record(self, record.table, &extends, record.family ? 1 : 0);
        foe_json_end_object(&self->json);
    }
    foe_json_end_object(&self->json);
}

static void put_document(schema_writer* self, const foe_table* root)
{
    static const foe_field file_keys[] = {
        {.name = "foeman", .kind = FOE_FIELD_INT, .initial = "1", .min = 1, .max = 1, .help = "The format version."},
        {.name = "include",
         .kind = FOE_FIELD_PATH,
         .shape = FOE_SHAPE_LIST,
         .help = "Files to read before this one, relative to it."},
    };
    foe_json_begin_object(&self->json, NULL);
    foe_json_text(&self->json, "$schema", "http://json-schema.org/draft-07/schema#");
    foe_json_text(&self->json, "$comment", "Written by Foeman " FOE_VERSION ". `foeman schema` writes it again.");
    put_record(self, root, file_keys, COUNT_OF(file_keys));
    put_definitions(self);
    foe_json_end_object(&self->json);
}

foe_status foe_write_json_schema(buffer* out, const foe_table* root, const foe_data* document,
                                 const schema_extension* extension, foe_error* error)
{
    const foe_catalogue_def def = {0};
    arena memory = {.allocator = out->allocator};
    name_table names = {0};
    schema_writer self = {.json = {.out = out},
                          .extension = extension,
                          .document = document,
                          .loader = foe_loader_create(&def, &memory, &names),
                          .records = {.allocator = out->allocator}};
    if (self.loader) put_document(&self, root);
    bool lacked_memory = !self.loader || foe_loader_finish(self.loader, NULL) == FOE_OUT_OF_MEMORY;
    if (self.records.failed) lacked_memory = true;
    foe_buffer_free(&self.records);
    foe_arena_free(&memory);
    return lacked_memory ? foe_fail_memory(error) : FOE_OK;
}
