// Applying "dotted.path=value".
//
// Overrides come before `extends`, so that a change to a parent reaches its heirs. The walk down the path therefore
// carries two values: what is written at this point, which is what gets changed, and what would be seen there once
// inherited. A list or free-form value does not merge, so to change part of one the whole of what is seen is copied.
#include "schema/checker.h"
#include "schema/merge.h"
#include "schema/numbers.h"
#include "schema/suggestions.h"
#include "schema/tables.h"
#include "schema/yaml_reader.h"

#include <string.h>

typedef struct override {
    foe_checker* loader;
    foe_file_place place;
    const char* path;
    const foe_data* value;
} override;

typedef struct position {
    const foe_field* field; ///< Null in free-form data.
    const foe_data* written;
    const foe_data* seen;
    const char* rest; ///< The part of the path that is still to walk.
} position;

/// Returns what is to be written at the position instead, or null on failure.
static const foe_data* change(const override* self, position at);

static size_t part_length(const char* path)
{
    return strcspn(path, ".");
}

static const char* after(const char* path, size_t length)
{
    return path + length + (path[length] == '.');
}

static phrase walked(const override* self, position at)
{
    return foe_excerpt_of(self->path, at.rest > self->path ? (size_t)(at.rest - self->path) - 1 : 0);
}

/// The length of the longest key of `map` that the path starts with, or zero.
static size_t match_key(const foe_data* map, const char* path)
{
    for (size_t length = strlen(path); length > 0; length--) {
        if ((path[length] == '.' || path[length] == '\0') && foe_data_index(map, path, length) >= 0) return length;
    }
    return 0;
}

/// A new record's name runs up to the first part that is one of its fields.
static size_t new_record_name_length(const override* self, const foe_table* table, const char* path)
{
    for (size_t length = part_length(path); path[length] == '.';) {
        const char* part = path + length + 1;
        size_t next = part_length(part);
        if (foe_table_find(table, part, next, NULL) || strcmp(part, EXTENDS_KEY) == 0) return length;
        length += 1 + next;
    }
    return self->value->kind == DATA_MAP ? strlen(path) : part_length(path);
}

/// How much of the path is the next key. Keys of the author's choosing may have dots in them.
static size_t key_length(const override* self, position at)
{
    bool is_map = at.field && at.field->shape == FOE_SHAPE_MAP;
    foe_field_kind kind = is_map ? at.field->kind : FOE_FIELD_DATA;
    bool is_numbered = kind == FOE_FIELD_RANGE || kind == FOE_FIELD_VECTOR;
    if (kind != FOE_FIELD_RECORD && kind != FOE_FIELD_DATA && !is_numbered) return strlen(at.rest);

    size_t matched = match_key(at.seen, at.rest);
    if (matched > 0) return matched;
    if (kind == FOE_FIELD_RECORD) return new_record_name_length(self, at.field->table, at.rest);
    return is_numbered ? strlen(at.rest) : part_length(at.rest);
}

/// A slip in the name of a type would make a new one, and leave the intended one as it was.
static void warn_of_likely_slip(const override* self, position at, const char* key, const char* rest)
{
    bool holds_records = at.field && at.field->shape == FOE_SHAPE_MAP && at.field->kind == FOE_FIELD_RECORD;
    if (!holds_records || !data_is(at.seen, DATA_MAP) || *rest == '\0' || strcmp(rest, EXTENDS_KEY) == 0) return;
    const char* closest = foe_closest_word(key, foe_candidate_keys(self->loader, at.seen), at.seen->count);
    if (!closest) return;
    foe_loader_report(self->loader, DIAGNOSTIC_DOUBTFUL_SETTING, self->place,
                      "this adds a new %s, `%s`; did you mean `%s`?", foe_entry_noun(at.field->name).text,
                      foe_excerpt(key).text, foe_excerpt(closest).text);
}

static const foe_data* change_key(const override* self, position at)
{
    foe_checker* loader = self->loader;
    size_t length = key_length(self, at);
    const char* key = foe_arena_text(loader->memory, at.rest, length);
    if (!key) return NULL;

    foe_field inner_field;
    position inner = {.written = foe_data_find(at.written, key), .seen = foe_data_find(at.seen, key)};
    inner.rest = after(at.rest, length);
    inner.field = field_merges(at.field) ? foe_field_under(at.field, key, &inner_field) : NULL;
    bool may_extend = at.field && at.field->shape == FOE_SHAPE_MAP && (at.field->flags & FOE_FIELD_FLAG_EXTENDS);
    if (may_extend) inner.seen = foe_preview_entry(loader, at.field, at.seen, key);
    if (!inner.seen) warn_of_likely_slip(self, at, key, inner.rest);

    data_entry entry = {.key = key, .key_place = self->place, .value = change(self, inner)};
    if (!entry.value) return NULL;
    int index = foe_data_index(at.written, key, length);
    if (at.written && index >= 0 && *inner.rest != '\0') entry.key_place = at.written->entries[index].key_place;

    foe_data empty = {.kind = DATA_MAP, .place = self->place, .replaces = at.written && !at.written->is_blank};
    data_draft changed = foe_draft_begin(loader->memory, data_is(at.written, DATA_MAP) ? at.written : &empty, 1);
    foe_draft_put(&changed, entry);
    return changed.data;
}

static const char* name_of_item(const foe_data* list, int index)
{
    return foe_data_text(foe_data_find(foe_data_item(list, index), "name"));
}

static void report_missing_item(const override* self, position at, const foe_data* list, const char* part)
{
    foe_checker* loader = self->loader;
    const char** names = foe_arena_allocate(&loader->scratch, (size_t)list->count, sizeof *names);
    int named = 0;
    for (int i = 0; names && i < list->count; i++) {
        names[named] = name_of_item(list, i);
        named += names[named] != NULL;
    }
    phrase fix = foe_phrase("it has %d, numbered from 0", list->count);
    if (named > 0 && !is_digit(part[0])) fix = foe_suggest(loader, part, names, named);
    foe_loader_report(loader, DIAGNOSTIC_BAD_OVERRIDE, self->place, "`%s` has no item `%s`; %s", walked(self, at).text,
                      part, fix.text);
}

/// The item that the path names, by number or by `name`, or -1. The number after the last adds an item.
static int pick_item(const override* self, position at, const foe_data* list, size_t* length)
{
    phrase part = foe_excerpt_of(at.rest, part_length(at.rest));
    uint64_t number = 0;
    if (foe_parse_unsigned(part.text, &number) && number <= (uint64_t)list->count) {
        *length = part_length(at.rest);
        return (int)number;
    }
    int picked = -1;
    for (int i = 0; i < list->count; i++) {
        const char* name = name_of_item(list, i);
        size_t matched = name ? foe_prefix_length(at.rest, name) : 0;
        if (matched <= *length || (at.rest[matched] != '.' && at.rest[matched] != '\0')) continue;
        picked = i;
        *length = matched;
    }
    if (picked < 0) report_missing_item(self, at, list, part.text);
    return picked;
}

static const foe_data* change_item(const override* self, position at, const foe_data* list)
{
    size_t length = 0;
    int index = list ? pick_item(self, at, list, &length) : -1;
    if (index < 0) return NULL;

    bool is_described = at.field && at.field->shape == FOE_SHAPE_LIST;
    foe_field inner_field = is_described ? item_field(at.field) : (foe_field){0};
    const foe_data* item = foe_data_item(list, index);
    position inner = {is_described ? &inner_field : NULL, item, item, after(at.rest, length)};
    data_entry entry = {.key_place = self->place, .value = change(self, inner)};
    data_draft changed = foe_draft_begin(self->loader->memory, list, 1);
    if (!entry.value || !changed.data) return NULL;

    if (item) {
        changed.entries[index] = entry;
    } else {
        foe_draft_put(&changed, entry);
    }
    // A fault in a vector or a range as a whole is the override's; one in a list of actors need not be.
    if (list->is_default || *inner.rest == '\0') changed.data->place = self->place;
    changed.data->is_default = false;
    return changed.data;
}

/// What is seen at a position whose field is written as a list, spelt out as one. A lone value is repeated.
static const foe_data* spell_out_list(const override* self, const foe_data* seen, int repeats)
{
    if (data_is(seen, DATA_LIST)) return seen;
    data_draft list =
        foe_draft_begin(self->loader->memory, &(foe_data){.kind = DATA_LIST, .place = self->place}, repeats);
    for (int i = 0; i < repeats && !data_is(seen, DATA_NULL); i++) {
        foe_draft_put(&list, (data_entry){.key_place = seen->place, .value = seen});
    }
    return list.data;
}

static const foe_data* change(const override* self, position at)
{
    if (*at.rest == '\0') return foe_merge(self->loader, at.field, at.written, self->value);
    if (field_merges(at.field)) {
        // A value of the wrong type is left for the decoder to report.
        return data_is(at.written, DATA_SCALAR) || data_is(at.written, DATA_LIST) ? at.written : change_key(self, at);
    }

    if (at.field && data_is(at.seen, DATA_NULL)) at.seen = foe_field_initial(self->loader, at.field);
    at.written = at.seen;
    foe_field_kind kind = at.field ? at.field->kind : FOE_FIELD_DATA;
    bool is_list = at.field && at.field->shape == FOE_SHAPE_LIST;
    if (is_list || kind == FOE_FIELD_VECTOR) return change_item(self, at, spell_out_list(self, at.seen, 1));
    if (kind == FOE_FIELD_RANGE) return change_item(self, at, spell_out_list(self, at.seen, 2));
    if (kind == FOE_FIELD_DATA && data_is(at.seen, DATA_LIST)) return change_item(self, at, at.seen);
    if (kind == FOE_FIELD_DATA && !data_is(at.seen, DATA_SCALAR)) return change_key(self, at);

    foe_loader_report(self->loader, DIAGNOSTIC_BAD_OVERRIDE, self->place,
                      "`%s` is a single value, with no `%s` inside it; end the path there", walked(self, at).text,
                      foe_excerpt(at.rest).text);
    return NULL;
}

/// Returns what is wrong with the path, or null.
static const char* fault_of_path(const char* path)
{
    int depth = 0;
    for (const char* part = path;; part += part_length(part) + 1) {
        size_t length = part_length(part);
        if (length == 0) return "the path has an empty part; write it as in `types.guard.health=50`";
        if (++depth > DEEPEST_NESTING) return "the path has too many parts; shorten it";
        if (memchr(part, '[', length)) return "the path has a `[`; pick an item with a dot, as in `actors.0.at`";
        if (part[length] == '\0') return NULL;
    }
}

static const char* copy_path(foe_checker* loader, const char* start, const char* end)
{
    while (start < end && start[0] == ' ') start++;
    while (start < end && end[-1] == ' ') end--;
    return foe_arena_text(&loader->scratch, start, (size_t)(end - start));
}

const foe_data* foe_apply_override(foe_checker* loader, const foe_field* root, const foe_data* document,
                                   const char* text)
{
    static const char prefix[] = "--set ";
    size_t length = strlen(text);
    char* source = foe_arena_allocate(loader->memory, sizeof prefix + length, 1);
    if (!source) return NULL;
    memcpy(source, prefix, sizeof prefix);
    memcpy(source + sizeof prefix - 1, text, length + 1);
    foe_loader_rank_file(loader, source);

    override self = {.loader = loader, .place = {.file = source}};
    const char* equals = strchr(text, '=');
    self.path = copy_path(loader, text, equals ? equals : text);
    if (!self.path) return NULL;
    const char* fault = equals ? fault_of_path(self.path) : "there is no `=`; write `dotted.path=value`";
    if (fault) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_OVERRIDE, self.place, "%s", fault);
        return document;
    }

    self.value = foe_read_yaml(loader, self.place, equals + 1, strlen(equals + 1));
    if (!self.value || loader->is_incomplete) return document;
    const foe_data* changed = change(&self, (position){root, document, document, self.path});
    return changed ? changed : document;
}
