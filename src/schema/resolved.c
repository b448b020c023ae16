// The struct and the document are walked side by side. A table's check may have changed a value after it was read,
// and nothing records that, so each value is read once more by a loader of our own: if the two differ, it was derived.
#include "schema/resolved.h"

#include "base/errors.h"
#include "schema/checker.h"
#include "schema/map.h"
#include "schema/merge.h"
#include "schema/paths.h"
#include "schema/printing.h"
#include "schema/suggestions.h"
#include "schema/tables.h"

#include <string.h>

enum { COMMENT_COLUMN = 40 };

/// One value, and the way to it from its entry.
typedef struct shown_value {
    const struct shown_value* outer; ///< Null for the entry itself.
    const char* key;                 ///< Null for an item of a list.
    int index;
    const foe_field* field;
    const void* value;
    const foe_data* data; ///< Null if nothing was written.
    int depth;
} shown_value;

typedef struct resolver {
    buffer* out;
    const loaded_document* loaded;
    foe_checker* loader;
    const foe_data* entry;
    dictionary named; ///< Each pair of a section and an entry that the values so far refer to.
    size_t line_start;
    bool owes_dash; ///< The next line is the first of a list's item.
} resolver;

static void show_value(resolver* self, shown_value shown);

static void begin_line(resolver* self, const shown_value* shown)
{
    self->line_start = self->out->size;
    for (int i = 1; i <= shown->depth; i++) foe_print(self->out, i == shown->depth && self->owes_dash ? "- " : "  ");
    self->owes_dash = false;
    foe_print_scalar(self->out, shown->key);
    foe_print(self->out, ":");
}

static void end_line(resolver* self, const char* comment)
{
    int width = 0;
    for (size_t i = self->line_start; i < self->out->size; i++) width += !is_continuation((char)self->out->bytes[i]);
    foe_print(self->out, foe_phrase("%*s# ", width < COMMENT_COLUMN - 2 ? COMMENT_COLUMN - width : 2, "").text);
    foe_print(self->out, comment);
    foe_print(self->out, "\n");
}

/// What `entry` has at the place of `shown`.
static const foe_data* same_place_in(const foe_data* entry, const shown_value* shown)
{
    if (!shown->outer) return entry;
    const foe_data* outer = same_place_in(entry, shown->outer);
    if (shown->key) return foe_data_find(outer, shown->key);
    return data_is(outer, DATA_LIST) ? foe_data_item(outer, shown->index) : outer;
}

static phrase place_text(foe_file_place place)
{
    return place.line > 0 ? foe_phrase("%s:%d", place.file, place.line) : foe_phrase("--set");
}

static bool is_written(const foe_data* data)
{
    return data && data->kind != DATA_NULL && !data->is_default;
}

static phrase origin_text(const resolver* self, const shown_value* shown)
{
    if (!is_written(shown->data)) return foe_phrase("default");
    const char* ancestor = NULL;
    for (const foe_data* heir = self->entry; heir->parent; heir = heir->parent) {
        if (same_place_in(heir->parent, shown) != shown->data) break;
        ancestor = foe_data_text(foe_data_find(heir, EXTENDS_KEY));
    }
    phrase text = place_text(shown->data->place);
    if (ancestor) foe_phrase_append(&text, ", from %s", ancestor);
    return text;
}

static void note_names(resolver* self, const char* section, const foe_data* data)
{
    for (int i = 0; section && i < foe_data_count(data); i++) note_names(self, section, foe_data_item(data, i));
    foe_name pair[] = {foe_name_of(section), foe_name_of(foe_data_text(data))};
    if (section) foe_dictionary_put(&self->named, &self->loader->scratch, pair, sizeof pair, self);
}

/// Free data does not say which of its words are names, so each counts as a name in no section in particular.
static void note_word(resolver* self, const char* word)
{
    foe_name pair[] = {0, foe_name_of(word)};
    if (word) foe_dictionary_put(&self->named, &self->loader->scratch, pair, sizeof pair, self);
}

static void note_words(resolver* self, const foe_data* data)
{
    note_word(self, foe_data_text(data));
    for (int i = 0; i < foe_data_count(data); i++) {
        note_word(self, data->entries[i].key);
        note_words(self, data->entries[i].value);
    }
}

static void print_floats(buffer* out, const void* value, size_t size)
{
    float numbers[3];
    memcpy(numbers, value, size);
    size_t count = size / sizeof numbers[0];
    for (size_t i = 0; i < count; i++) {
        if (count > 1) foe_print(out, i == 0 ? "[" : ", ");
        foe_print(out, foe_float_text(numbers[i]).text);
    }
    if (count > 1) foe_print(out, "]");
}

/// Null if it is empty, or not of a kind that is held as a word.
static const char* word_of(const resolver* self, const foe_field* field, const void* value)
{
    switch (field->kind) {
    case FOE_FIELD_BOOL: return *(const bool*)value ? "true" : "false";
    case FOE_FIELD_CHOICE: return field->choices[*(const int32_t*)value];
    case FOE_FIELD_TEXT: return *(const char* const*)value;
    case FOE_FIELD_NAME: return foe_names_text(self->loaded->names, *(const foe_name*)value);
    case FOE_FIELD_TAG: return foe_names_text(self->loaded->names, foe_tag_name(value));
    default: return NULL;
    }
}

/// Prints what the struct holds, or returns false if that is nothing that could be written.
static bool print_held(const resolver* self, const foe_field* field, const void* value)
{
    const char* word = word_of(self, field, value);
    if (word) {
        foe_print_scalar(self->out, word);
    } else if (field->kind == FOE_FIELD_INT) {
        foe_print(self->out, foe_phrase("%ld", (long)*(const int32_t*)value).text);
    } else if (field->kind == FOE_FIELD_FLOAT || field->kind == FOE_FIELD_RANGE || field->kind == FOE_FIELD_VECTOR) {
        print_floats(self->out, value, foe_field_kind_size(field->kind));
    } else {
        return false;
    }
    return true;
}

static bool is_derived(resolver* self, const shown_value* shown)
{
    const foe_field* field = shown->field;
    void* read = foe_arena_allocate(&self->loader->scratch, 1, foe_field_size(field));
    if (!read) return false;
    foe_loader_decode_field(self->loader, field, shown->data, read);
    return memcmp(read, shown->value, foe_field_size(field)) != 0;
}

/// False for a default that stands for "none" by lying outside the bounds, and so could not be written.
static bool is_within_bounds(const foe_field* field, const void* value)
{
    bool is_float = field->kind == FOE_FIELD_FLOAT || field->kind == FOE_FIELD_RANGE;
    if (!is_float && field->kind != FOE_FIELD_INT) return true;
    float number = is_float ? *(const float*)value : (float)*(const int32_t*)value;
    field_bounds bounds = bounds_of_field(field);
    if (bounds.has_max && number > (float)field->max) return false;
    return !bounds.has_min || (bounds.excludes_min ? number > (float)field->min : number >= (float)field->min);
}

/// A value that fits on one line: anything but records, and maps that have entries.
static void show_line(resolver* self, const shown_value* shown)
{
    const foe_field* field = shown->field;
    const foe_data* data = data_is(shown->data, DATA_NULL) ? foe_field_initial(self->loader, field) : shown->data;
    bool is_single = field->shape == FOE_SHAPE_ONE;
    phrase source = origin_text(self, shown);
    note_names(self, field->refers_to, data);
    note_words(self, data);
    begin_line(self, shown);
    foe_print(self->out, " ");

    bool was_derived = is_single && is_derived(self, shown);
    if (field->shape == FOE_SHAPE_OPTIONAL || (is_single && !is_within_bounds(field, shown->value))) {
        foe_print(self->out, "null");
    } else if (field->shape == FOE_SHAPE_MAP) {
        foe_print(self->out, "{}");
    } else if (field->shape == FOE_SHAPE_LIST && !data) {
        foe_print(self->out, "[]");
    } else if (!is_single || (data && !was_derived) || !print_held(self, field, shown->value)) {
        foe_print_data(self->out, data);
    } else if (was_derived) {
        source = is_written(data) ? foe_phrase("derived, in place of %s", source.text) : foe_phrase("derived");
    }
    end_line(self, source.text);
}

static void show_members(resolver* self, const shown_value* record)
{
    const foe_table* table = record->field->table;
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        const void* value = (const uint8_t*)record->value + row.offset;
        show_value(self, (shown_value){record, row.name, 0, &row, value, foe_data_find(record->data, row.name),
                                       record->depth + 1});
    }
}

static void show_items(resolver* self, const shown_value* shown)
{
    const foe_list* list = shown->value;
    foe_field item = item_field(shown->field);
    for (int i = 0; i < list->count; i++) {
        const void* value = (const uint8_t*)list->items + (size_t)i * foe_field_item_size(&item);
        const foe_data* data = data_is(shown->data, DATA_LIST) ? foe_data_item(shown->data, i) : shown->data;
        self->owes_dash = true;
        show_members(self, &(shown_value){shown, NULL, i, &item, value, data, shown->depth + 1});
    }
}

static void show_entries(resolver* self, const shown_value* shown)
{
    const foe_map* map = shown->value;
    foe_field item = item_field(shown->field);
    for (int i = 0; i < map->count; i++) {
        const void* value = (const uint8_t*)map->items + (size_t)i * foe_field_item_size(&item);
        const foe_data* data = foe_data_find(shown->data, map->keys[i]);
        if (!data) data = foe_data_find(foe_field_initial(self->loader, shown->field), map->keys[i]);
        show_value(self, (shown_value){shown, map->keys[i], 0, &item, value, data, shown->depth + 1});
    }
}

static void show_value(resolver* self, shown_value shown)
{
    foe_field item = item_field(shown.field);
    if (shown.field->shape == FOE_SHAPE_OPTIONAL && *(const void* const*)shown.value) {
        shown.value = *(const void* const*)shown.value;
        shown.field = &item;
    }
    void (*show_inside)(resolver*, const shown_value*) = NULL;
    bool is_record = shown.field->kind == FOE_FIELD_RECORD;
    switch (shown.field->shape) {
    case FOE_SHAPE_ONE: show_inside = is_record ? show_members : NULL; break;
    case FOE_SHAPE_LIST:
        show_inside = is_record && ((const foe_list*)shown.value)->count > 0 ? show_items : NULL;
        break;
    case FOE_SHAPE_MAP: show_inside = ((const foe_map*)shown.value)->count > 0 ? show_entries : NULL; break;
    case FOE_SHAPE_OPTIONAL: break;
    }
    if (!show_inside) {
        show_line(self, &shown);
        return;
    }
    begin_line(self, &shown);
    foe_print(self->out, "\n");
    show_inside(self, &shown);
}

static void show_entry(resolver* self, const foe_field* section, const foe_map* map, int index)
{
    const foe_data* entries = foe_data_find(self->loaded->document, section->name);
    const data_entry* entry = &entries->entries[foe_data_index(entries, map->keys[index], strlen(map->keys[index]))];
    foe_field item = item_field(section);
    const void* value = (const uint8_t*)map->items + (size_t)index * foe_field_item_size(&item);
    shown_value shown = {.key = entry->key, .field = &item, .value = value, .data = entry->value, .depth = 1};

    self->entry = entry->value;
    phrase source = place_text(entry->key_place);
    for (const foe_data* heir = self->entry; heir->parent; heir = heir->parent) {
        foe_phrase_append(&source, ", extends %s", foe_data_text(foe_data_find(heir, EXTENDS_KEY)));
    }
    begin_line(self, &shown);
    end_line(self, source.text);
    show_members(self, &shown);
}

/// Empty if the document has no such section.
static foe_map find_section(const loaded_document* loaded, const char* name, foe_field* section)
{
    if (!foe_table_find(loaded->root, name, strlen(name), section)) return (foe_map){0};
    return *(const foe_map*)(const void*)((const uint8_t*)loaded->record + section->offset);
}

static void show_named_entries(resolver* self, const char* section_name)
{
    foe_field section;
    foe_map map = find_section(self->loaded, section_name, &section);
    bool has_heading = false;
    for (int i = 0; i < map.count; i++) {
        foe_name pair[] = {foe_name_of(section_name), map.names[i]};
        if (!foe_dictionary_find(&self->named, pair, sizeof pair)) continue;
        if (!has_heading) {
            foe_print(self->out, section_name);
            foe_print(self->out, ":\n");
        }
        has_heading = true;
        show_entry(self, &section, &map, i);
    }
}

static void show_mentioned_entries(resolver* self, const char* section)
{
    const foe_data* entries = foe_data_find(self->loaded->document, section);
    bool has_heading = false;
    for (int i = 0; i < foe_data_count(entries); i++) {
        const data_entry* entry = &entries->entries[i];
        foe_name pair[] = {0, foe_name_of(entry->key)};
        if (foe_path_is_builtin(entry->key_place.file) || !foe_dictionary_find(&self->named, pair, sizeof pair))
            continue;
        if (!has_heading) {
            foe_print(self->out, section);
            foe_print(self->out, ":\n");
        }
        has_heading = true;
        begin_line(self, &(shown_value){.key = entry->key, .depth = 1});
        foe_print(self->out, " ");
        foe_print_data(self->out, entry->value);
        end_line(self, place_text(entry->key_place).text);
        note_words(self, entry->value);
    }
}

static void show_other_sections(resolver* self, const char* const* sections)
{
    for (int i = 0; i < self->loaded->root->field_count; i++) {
        foe_field row = foe_table_row(self->loaded->root, i);
        const char* const* listed = sections;
        while (*listed && strcmp(*listed, row.name) != 0) listed++;
        if (!*listed && row.shape == FOE_SHAPE_MAP) show_mentioned_entries(self, row.name);
    }
}

static foe_status show_sections(resolver* self, const char* const* sections, const char* key, foe_error* error)
{
    foe_field section;
    foe_map map = find_section(self->loaded, sections[0], &section);
    if (map_find(&map, foe_name_of(key)) < 0) {
        return foe_fail(error, FOE_UNKNOWN_NAME, "unknown %s `%s`; %s", foe_entry_noun(sections[0]).text,
                        foe_excerpt(key).text, foe_suggest(self->loader, key, map.keys, map.count).text);
    }
    note_names(self, sections[0], &(foe_data){.kind = DATA_SCALAR, .text = key});
    // An entry may name one that has been passed already, and then all is written again.
    size_t start = self->out->size;
    for (uint32_t known = 0; known != self->named.count;) {
        known = self->named.count;
        self->out->size = start;
        for (const char* const* next = sections; *next; next++) show_named_entries(self, *next);
        show_other_sections(self, sections);
    }
    return FOE_OK;
}

foe_status foe_write_resolved(buffer* out, const loaded_document* loaded, const char* const* sections, const char* key,
                              foe_error* error)
{
    const foe_catalogue_def def = {0};
    arena memory = {.allocator = out->allocator};
    name_table names = {0};
    resolver self = {.out = out, .loaded = loaded, .loader = foe_loader_create(&def, &memory, &names)};
    foe_status status = self.loader ? show_sections(&self, sections, key, error) : FOE_OUT_OF_MEMORY;
    bool lacked_memory = !self.loader || foe_loader_finish(self.loader, NULL) == FOE_OUT_OF_MEMORY;
    foe_arena_free(&memory);
    return lacked_memory ? foe_fail_memory(error) : status;
}
