// Reading a document through field tables into structs.
//
// A default is data like any other, so there is one path for both. Every function here fills memory that is already
// zero, and gives up quietly if it cannot get an origin: that means no memory, or a load that is too large, and both
// fail the load.
#include "base/float_mode.h"
#include "schema/checker.h"
#include "schema/merge.h"
#include "schema/tables.h"
#include "schema/unknown_keys.h"
#include "schema/values.h"

#include <string.h>

/// A value to fill.
typedef struct target {
    const foe_field* field;
    const char* name;
    const foe_data* data;     ///< May be null.
    foe_file_place key_place; ///< Zero if it has no key.
    void* value;
    origin* owner;
    const record_scope* scope;
} target;

static void decode_field(foe_checker* loader, target to);

static bool is_written(const foe_data* data)
{
    return data && data->kind != DATA_NULL && !data->is_default;
}

static origin* add_origin(foe_checker* loader, const target* to)
{
    origin* added = foe_origins_add(loader->origins, loader->memory, to->owner, to->value, foe_field_size(to->field));
    if (!added) return NULL;
    added->is_written = is_written(to->data);
    if (to->data && !to->data->is_default) {
        // A map is known by its key: its own first line belongs to the first thing in it.
        bool is_known_by_key = to->key_place.file && (to->data->kind == DATA_MAP || to->data->is_blank);
        added->place = is_known_by_key ? to->key_place : to->data->place;
    }
    return foe_loader_spend(loader, 1, added->place) ? added : NULL;
}

static value_source source_of(foe_checker* loader, const target* to, const origin* nearest)
{
    foe_file_place place = to->data->is_default && nearest ? nearest->place : to->data->place;
    return (value_source){loader, to->field, to->name, to->data, place};
}

static void refuse(foe_checker* loader, const target* to, origin* self, const char* fix)
{
    value_source source = source_of(loader, to, self);
    foe_refuse_value(&source, fix);
    origin_mark_faulty(self);
}

/// The target's data if that is a map, and otherwise null.
static const foe_data* expect_map(foe_checker* loader, const target* to, origin* self)
{
    if (data_is(to->data, DATA_MAP)) return to->data;
    if (data_is(to->data, DATA_NULL)) return NULL;

    const char* text = foe_data_text(to->data);
    const foe_table* table = to->field->shape == FOE_SHAPE_MAP ? NULL : to->field->table;
    const char* example = table && table->field_count > 0 ? foe_table_row(table, 0).name : "name";
    phrase fix = foe_phrase("it takes a map, such as `{%s: ...}`", example);
    if (text && strchr(text, ':')) fix = foe_phrase("put a space after each colon");
    if (data_is(foe_data_item(to->data, 0), DATA_MAP)) fix = foe_phrase("it takes a map, so remove the dashes");
    refuse(loader, to, self, fix.text);
    return NULL;
}

static void decode_value(foe_checker* loader, target to, origin* self)
{
    if (to.data) {
        value_source source = source_of(loader, &to, self);
        if (foe_read_value(&source, to.value)) return;
        origin_mark_faulty(self);
    }
    to.data = foe_field_initial(loader, to.field);
    if (!to.data) return;
    value_source source = source_of(loader, &to, self ? self : to.owner);
    if (!foe_read_value(&source, to.value)) origin_mark_faulty(self ? self : add_origin(loader, &to));
}

static target member_target(const foe_field* row, const target* record, origin* self, const record_scope* scope)
{
    target member = {.field = row, .name = row->name, .owner = self, .scope = scope};
    member.value = (uint8_t*)record->value + row->offset;
    int index = foe_data_index(record->data, row->name, strlen(row->name));
    if (index >= 0) {
        member.data = record->data->entries[index].value;
        member.key_place = record->data->entries[index].key_place;
    }
    return member;
}

/// The member's own origin, which is added if it has none yet.
static origin* member_origin(foe_checker* loader, const target* member)
{
    size_t size = foe_field_size(member->field);
    origin* found = foe_origins_find(loader->origins, member->value, size);
    return origin_describes(found, size) ? found : add_origin(loader, member);
}

static void check_keys(foe_checker* loader, const target* record, origin* self, const record_scope* scope)
{
    int count = foe_data_count(record->data);
    for (int i = 0; i < count; i++) {
        const data_entry* entry = &record->data->entries[i];
        if (foe_table_find(scope->table, entry->key, strlen(entry->key), NULL)) continue;
        if (scope->may_extend && strcmp(entry->key, EXTENDS_KEY) == 0) continue;
        if (!foe_loader_spend(loader, scope->table->field_count, entry->key_place)) return;

        origin_mark_faulty(self);
        const char* meant = foe_report_unknown_key(loader, scope, entry);
        foe_field row;
        if (!meant || !foe_table_find(scope->table, meant, strlen(meant), &row)) continue;

        // The field that was meant is at fault, which also keeps it from being called missing.
        target member = member_target(&row, record, self, NULL);
        origin_mark_faulty(member_origin(loader, &member));
    }
}

static void check_required(foe_checker* loader, const target* record, origin* self, bool is_excused)
{
    const foe_table* table = record->field->table;
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        if (!(row.flags & FOE_FIELD_FLAG_REQUIRED)) continue;
        target member = member_target(&row, record, self, NULL);
        origin* missing = data_is(member.data, DATA_NULL) ? member_origin(loader, &member) : NULL;
        if (!missing || missing->is_faulty) continue;
        origin_mark_faulty(missing);
        if (is_excused) continue;
        foe_loader_report_value(loader, DIAGNOSTIC_MISSING_KEY, missing, "`%s` is missing; add it%s%s", row.name,
                                row.help ? ". " : "", row.help ? row.help : "");
    }
}

static void decode_record(foe_checker* loader, target to, origin* self)
{
    const foe_table* table = to.field->table;
    record_scope scope = {.outer = to.scope, .table = table, .name = to.name};
    scope.may_extend = (to.field->flags & FOE_FIELD_FLAG_EXTENDS) || (to.data && to.data->parent);
    scope.is_root = to.data && to.data == loader->document;
    self->is_record = true;
    if (scope.may_extend) self->entry = to.data;

    to.data = expect_map(loader, &to, self);
    bool is_refused = self->is_faulty;
    if (origin_is_incomplete(self)) origin_mark_faulty(self);
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        decode_field(loader, member_target(&row, &to, self, &scope));
    }
    check_keys(loader, &to, self, &scope);
    check_required(loader, &to, self, is_refused);

    // A game's check need not cope with a record that was left half made.
    bool is_whole = !loader->memory->failed && loader->values_spent <= MOST_VALUES;
    if (table->check && is_whole) table->check(loader, to.value);
}

/// Decodes one value, of a field whose shape is FOE_SHAPE_ONE. Null if it got no origin.
static origin* decode_one(foe_checker* loader, target to)
{
    origin* self = add_origin(loader, &to);
    if (self && to.field->kind == FOE_FIELD_RECORD) decode_record(loader, to, self);
    if (self && to.field->kind != FOE_FIELD_RECORD) decode_value(loader, to, self);
    return self;
}

static void decode_optional(foe_checker* loader, target to, origin* self)
{
    foe_field item = item_field(to.field);
    item.initial = to.field->initial;
    void* pointee = foe_arena_allocate(loader->memory, 1, foe_field_item_size(&item));
    if (!pointee) return;
    memcpy(to.value, &pointee, sizeof pointee);
    decode_one(loader, (target){&item, to.name, to.data, to.key_place, pointee, self, to.scope});
}

/// True if the data is one item, standing for a list of one.
static bool is_lone_item(const foe_field* field, const foe_data* data)
{
    return data->kind != DATA_LIST || (field->kind == FOE_FIELD_VECTOR && data_is(foe_data_item(data, 0), DATA_SCALAR));
}

static void decode_list(foe_checker* loader, target to, origin* self)
{
    foe_field item = item_field(to.field);
    bool is_lone = is_lone_item(&item, to.data);
    bool is_of_words = item.kind == FOE_FIELD_NAME || item.kind == FOE_FIELD_TAG || item.kind == FOE_FIELD_CHOICE;
    const char* text = foe_data_text(to.data);
    if (is_of_words && text && !to.data->quoted && (strchr(text, ',') || text[0] == '-')) {
        refuse(loader, &to, self,
               text[0] == '-' ? "put a space after each dash" : "put a list in brackets, as in `[first, second]`");
        return;
    }

    size_t size = foe_field_item_size(&item);
    int count = is_lone ? 1 : to.data->count;
    uint8_t* items = count > 0 ? foe_arena_allocate(loader->memory, (size_t)count, size) : NULL;
    foe_list list = {.items = items};
    for (; items && list.count < count; list.count++) {
        target next = {.field = &item, .name = to.name, .owner = self, .scope = to.scope};
        next.data = is_lone ? to.data : to.data->entries[list.count].value;
        next.value = items + (size_t)list.count * size;
        if (!decode_one(loader, next)) break;
    }
    memcpy(to.value, &list, sizeof list);
}

static foe_name decode_key(foe_checker* loader, const foe_field* field, const data_entry* entry, origin* item)
{
    foe_file_place place = entry->key_place.file ? entry->key_place : item->place;
    int errors_before = loader->error_count;
    if (entry->key[0] == '\0') {
        foe_loader_report(loader, DIAGNOSTIC_WRONG_TYPE, place, "an entry of `%s` has no name; give it one",
                          field->name);
    }
    foe_name name = foe_loader_name(loader, entry->key, place);
    bool is_known = foe_check_reference(loader, field->keys_refer_to, entry->key, place);
    if (!is_known || loader->error_count != errors_before) origin_mark_faulty(item);
    return name;
}

static void decode_map(foe_checker* loader, target to, origin* self)
{
    const foe_data* data = expect_map(loader, &to, self);
    if (!data && self->is_faulty) data = foe_field_initial(loader, to.field);
    if (!data || data->kind != DATA_MAP || data->count == 0) return;

    foe_field item = item_field(to.field);
    size_t size = foe_field_item_size(&item);
    uint8_t* items = foe_arena_allocate(loader->memory, (size_t)data->count, size);
    const char** keys = foe_arena_allocate(loader->memory, (size_t)data->count, sizeof *keys);
    foe_name* names = foe_arena_allocate(loader->memory, (size_t)data->count, sizeof *names);
    if (!items || !keys || !names) return;

    foe_map map = {.items = items, .keys = keys, .names = names};
    for (int i = 0; i < data->count; i++) {
        const data_entry* entry = &data->entries[i];
        if (entry->value->kind == DATA_NULL && item.kind != FOE_FIELD_RECORD) continue;
        void* value = items + (size_t)map.count * size;
        origin* added =
            decode_one(loader, (target){&item, entry->key, entry->value, entry->key_place, value, self, to.scope});
        if (!added) break;
        keys[map.count] = entry->key;
        names[map.count] = decode_key(loader, to.field, entry, added);
        map.count++;
    }
    memcpy(to.value, &map, sizeof map);
}

/// What is written, with the default in place of it or beneath it.
static const foe_data* with_default(foe_checker* loader, const foe_field* field, const foe_data* data)
{
    bool is_absent = data_is(data, DATA_NULL);
    if (is_absent && field->shape == FOE_SHAPE_OPTIONAL) return NULL;
    const foe_data* initial = is_absent || field_merges(field) ? foe_field_initial(loader, field) : NULL;
    if (is_absent) return initial;
    bool are_maps = initial && initial->kind == DATA_MAP && data->kind == DATA_MAP;
    return are_maps ? foe_merge_keys(loader, field, initial, data) : data;
}

static void decode_field(foe_checker* loader, target to)
{
    const foe_field* field = to.field;
    if (field->shape == FOE_SHAPE_ONE && field->kind != FOE_FIELD_RECORD) {
        if (data_is(to.data, DATA_NULL)) to.data = NULL;
        // Most values hold their defaults, and need no origin unless they would be mistaken for their whole record.
        if (!to.data && to.owner && to.owner->size != foe_field_size(field)) {
            decode_value(loader, to, NULL);
        } else {
            decode_one(loader, to);
        }
        return;
    }

    to.data = with_default(loader, field, to.data);
    if (field->shape == FOE_SHAPE_ONE) {
        decode_one(loader, to);
        return;
    }
    origin* self = add_origin(loader, &to);
    if (!self || !to.data) return;
    if (field->shape == FOE_SHAPE_OPTIONAL) decode_optional(loader, to, self);
    if (field->shape == FOE_SHAPE_LIST) decode_list(loader, to, self);
    if (field->shape == FOE_SHAPE_MAP) decode_map(loader, to, self);
}

bool foe_loader_decode_field(foe_checker* loader, const foe_field* field, const foe_data* data, void* value)
{
    if (!value || !foe_field_verify(loader, field)) return false;
    size_t size = foe_field_size(field);
    memset(value, 0, size);

    int errors_before = loader->error_count;
    float_mode mode = foe_float_mode_enter();
    const char* name = field->name[0] ? field->name : "settings";
    decode_field(loader, (target){.field = field, .name = name, .data = data, .value = value});
    foe_float_mode_restore(mode);
    return loader->error_count == errors_before && foe_checker_is_sound(loader, value, size) && !loader->memory->failed;
}

void foe_loader_decode(foe_checker* loader, const foe_table* table, const foe_data* data, void* record)
{
    foe_field field = record_field(table);
    if (!table || !record) {
        foe_field_verify(loader, &field);
        return;
    }
    // Even if the table is refused, the caller goes on to read the record.
    memset(record, 0, table->record_size);
    foe_loader_decode_field(loader, &field, data, record);
}
