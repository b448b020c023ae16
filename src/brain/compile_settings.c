// Reading a record whose settings may name keys.
//
// The loader knows nothing of keys. So the settings that only a brain can give meaning to are taken out of the data,
// a copy of the table excuses their absence, and the loader reads the rest as it would any record.
#include "brain/compiler.h"
#include "brain/own_types.h"
#include "brain/syntax.h"
#include "brain/values.h"

#include <string.h>

typedef struct record_reader {
    compiler* compiler;
    const key_scope* scope;
    const foe_table* table;
    bindable what;
    foe_data written; ///< Always a map.

    uint8_t* record;
    binding* bindings;
    int binding_count;
} record_reader;

typedef enum setting_form { FORM_PLAIN, FORM_BOUND, FORM_KEY_NAME, FORM_FOREVER, FORM_ACTOR_LITERAL } setting_form;

const foe_field* foe_settings_field(const foe_table* table, const char* name)
{
    for (int i = 0; i < table->field_count; i++) {
        if (strcmp(table->fields[i].name, name) == 0) return &table->fields[i];
    }
    return NULL;
}

foe_data foe_settings_select(compiler* self, const foe_table* table, const foe_data* data)
{
    foe_data selected = {.kind = DATA_MAP, .place = data->place};
    if (data->kind != DATA_MAP) return selected;
    data_entry* entries = foe_compiler_scratch(self, (size_t)data->count, sizeof *entries);
    for (int i = 0; entries && i < data->count; i++) {
        if (foe_settings_field(table, data->entries[i].key)) entries[selected.count++] = data->entries[i];
    }
    selected.entries = entries;
    return selected;
}

/// What was written for the field, or else its default, as far as that is a single word.
static foe_data value_of(const record_reader* reader, const foe_field* field)
{
    const foe_data* written = entry_of(&reader->written, field->name);
    if (!is_absent(written)) return *written;
    return (foe_data){
        .kind = field->initial ? DATA_SCALAR : DATA_NULL, .place = reader->written.place, .text = field->initial};
}

static setting_form form_of(const foe_field* field, const foe_data* value)
{
    bool takes_any_text =
        field->kind == FOE_FIELD_TEXT || field->kind == FOE_FIELD_PATH || field->kind == FOE_FIELD_DATA;
    if (is_absent(value) || takes_any_text) return FORM_PLAIN;
    if (field->kind == FOE_FIELD_KEY && field->shape == FOE_SHAPE_ONE) return FORM_KEY_NAME;
    if (reference_in(value)) return FORM_BOUND;
    if (field->kind == FOE_FIELD_ACTOR) return FORM_ACTOR_LITERAL;
    bool is_forever = value->kind == DATA_SCALAR && strcmp(value->text, foe_or_forever[0]) == 0;
    return is_forever && field->choices == foe_or_forever ? FORM_FOREVER : FORM_PLAIN;
}

/// A key's name, written without its `$` where no word could be meant.
static bool lacks_its_sign(const record_reader* reader, const foe_field* field, const foe_data* value)
{
    bool takes_numbers =
        kind_is_number(field->kind) || field->kind == FOE_FIELD_RANGE || field->kind == FOE_FIELD_VECTOR;
    visible_key key;
    return takes_numbers && field->shape == FOE_SHAPE_ONE && value->kind == DATA_SCALAR &&
           form_of(field, value) == FORM_PLAIN && foe_keys_find(reader->compiler, reader->scope, value->text, &key);
}

static bool is_for_loader(const record_reader* reader, const foe_field* field)
{
    foe_data value = value_of(reader, field);
    return form_of(field, &value) == FORM_PLAIN && !lacks_its_sign(reader, field, &value);
}

static void decode_plain_settings(record_reader* reader)
{
    compiler* self = reader->compiler;
    foe_table table = *reader->table;
    foe_field* fields = foe_compiler_scratch(self, (size_t)table.field_count, sizeof *fields);
    data_entry* entries = foe_compiler_scratch(self, (size_t)reader->written.count, sizeof *entries);
    if (!fields || !entries) return;

    for (int i = 0; i < table.field_count; i++) {
        fields[i] = table.fields[i];
        if (!is_for_loader(reader, &fields[i])) fields[i].flags &= ~(uint32_t)FOE_FIELD_FLAG_REQUIRED;
    }
    table.fields = fields;

    foe_data plain = {.kind = DATA_MAP, .place = reader->written.place, .entries = entries};
    for (int i = 0; i < reader->written.count; i++) {
        const foe_field* field = foe_settings_field(&table, reader->written.entries[i].key);
        if (!field || is_for_loader(reader, field)) entries[plain.count++] = reader->written.entries[i];
    }
    foe_loader_decode(self->loader, &table, &plain, reader->record);
}

static void bind_to_key(record_reader* reader, const foe_field* field, const foe_data* value)
{
    compiler* self = reader->compiler;
    bool can_bind = reader->what == BIND_NUMBERS ? kind_is_number(field->kind) : foe_key_kind_word(field->kind) != NULL;
    visible_key key;
    if (!can_bind || field->shape != FOE_SHAPE_ONE) {
        REPORT(self, BAD_SETTING, value->place, "`%s` cannot come from a key; write its value", field->name);
    } else if (reader->table->record_size > MOST_BOUND_SETTINGS) {
        REPORT(self, TOO_LARGE, value->place, "`%s` cannot come from a key: the node's settings take over %d bytes",
               field->name, MOST_BOUND_SETTINGS);
    } else if (foe_keys_require_feeding(self, reader->scope, reference_in(value), value->place, field, &key)) {
        reader->bindings[reader->binding_count++] = (binding){key.at, field};
    }
}

static bool accepts_kind(const foe_field* field, foe_field_kind kind)
{
    if (!field->choices) return true;
    for (const char* const* word = field->choices; *word; word++) {
        if (strcmp(*word, foe_key_kind_word(kind)) == 0) return true;
    }
    return false;
}

static void name_key(record_reader* reader, const foe_field* field, const foe_data* value)
{
    compiler* self = reader->compiler;
    if (value->kind != DATA_SCALAR) {
        REPORT(self, WRONG_TYPE, value->place, "`%s` must be the name of a key", field->name);
        return;
    }
    const char* text = reference_in(value) ? reference_in(value) : value->text;
    visible_key key;
    if (!foe_keys_require_writable(self, reader->scope, text, value->place, &key)) return;
    if (!accepts_kind(field, key.at.kind)) {
        REPORT(self, WRONG_TYPE, value->place, "`%s` needs a key of type %s, but `%s` is of type %s", field->name,
               field->choices[0], text, foe_key_kind_word(key.at.kind));
    }
    memcpy(reader->record + field->offset, &key.name, sizeof key.name);
}

static void read_brain_setting(record_reader* reader, const foe_field* field)
{
    const int32_t forever = FOREVER;
    foe_data value = value_of(reader, field);
    switch (form_of(field, &value)) {
    case FORM_PLAIN:
        if (!lacks_its_sign(reader, field, &value)) break;
        REPORT(reader->compiler, WRONG_TYPE, value.place, "`%s` cannot be the word `%s`; to read that key, write `$%s`",
               field->name, value.text, value.text);
        break;
    case FORM_BOUND: bind_to_key(reader, field, &value); break;
    case FORM_KEY_NAME: name_key(reader, field, &value); break;
    case FORM_FOREVER:
        foe_value_convert(&forever, FOE_FIELD_INT, reader->record + field->offset, field->kind, NULL);
        break;
    // The only one is `none`, which the record holds already. This reports any other.
    case FORM_ACTOR_LITERAL: foe_keys_literal(reader->compiler, field, &value); break;
    }
}

leaf_call foe_settings_read(compiler* self, const key_scope* scope, const foe_table* table, const foe_data* data,
                            foe_file_place place, bindable what)
{
    record_reader reader = {
        .compiler = self, .scope = scope, .table = table, .what = what, .written = {.kind = DATA_MAP, .place = place}};
    data_entry bare = {.key = table->fields[0].name, .key_place = place, .value = data};
    if (data && data->kind == DATA_MAP) {
        reader.written = *data;
    } else if (!is_absent(data)) {
        reader.written.entries = &bare;
        reader.written.count = 1;
    }

    size_t bound_count = 0;
    for (int i = 0; i < table->field_count; i++) bound_count += !is_for_loader(&reader, &table->fields[i]);
    reader.record = foe_compiler_allocate(self, 1, table->record_size);
    reader.bindings = foe_compiler_allocate(self, bound_count, sizeof(binding));
    if (self->has_given_up) return (leaf_call){0};

    decode_plain_settings(&reader);
    for (int i = 0; i < table->field_count; i++) read_brain_setting(&reader, &table->fields[i]);
    return (leaf_call){.settings = reader.record, .bindings = reader.bindings, .binding_count = reader.binding_count};
}

static void read_assignment(compiler* self, const key_scope* scope, const data_entry* entry, assignment* result)
{
    visible_key to;
    visible_key from;
    if (!foe_keys_require_writable(self, scope, entry->key + (entry->key[0] == '$'), entry->key_place, &to)) return;
    const foe_field field = {.name = to.text, .kind = to.at.kind};
    result->to = to.at;
    if (!reference_in(entry->value)) {
        result->from = foe_keys_literal(self, &field, entry->value);
    } else if (foe_keys_require_feeding(self, scope, reference_in(entry->value), entry->value->place, &field, &from)) {
        result->from = from.at;
    }
}

static const foe_list* read_assignments(compiler* self, const key_scope* scope, const foe_data* data,
                                        foe_file_place place)
{
    if (!data || data->kind != DATA_MAP || data->count == 0) {
        REPORT(self, BAD_SETTING, place, "`set` needs keys and their values, such as {anger: 1}");
        return NULL;
    }
    assignment* assignments = foe_compiler_allocate(self, (size_t)data->count, sizeof *assignments);
    if (!assignments) return NULL;
    for (int i = 0; i < data->count; i++) read_assignment(self, scope, &data->entries[i], &assignments[i]);
    return foe_compiler_keep(self, &(foe_list){assignments, data->count}, sizeof(foe_list));
}

leaf_call foe_settings_read_leaf(compiler* self, const key_scope* scope, const node_type* type, const foe_data* data,
                                 foe_file_place place)
{
    leaf_call call = {0};
    if (type == &foe_set_task || type == &foe_set_service) {
        call.settings = read_assignments(self, scope, data, place);
    } else if (type->settings && type->settings->field_count > 0) {
        call = foe_settings_read(self, scope, type->settings, data, place, BIND_ANYTHING);
    } else if (!is_absent(data) && (data->kind != DATA_MAP || data->count > 0)) {
        REPORT(self, BAD_SETTING, data->place, "`%s` has no settings; write its name alone, or `%s: {}`", type->name,
               type->name);
    }
    foe_loader_name(self->loader, type->name, place); // A warning may name it.
    call.type = type;
    call.scope = scope->named;
    placed_leaf* listed = foe_compiler_extend(self, &self->leaves, sizeof *listed);
    if (listed) *listed = (placed_leaf){call, place, self->action_depth > 0};
    return call;
}

static data_entry find_naming_entry(compiler* self, const foe_data* data, node_role role, const foe_table* beside)
{
    data_entry found = {.key = data->kind == DATA_SCALAR ? data->text : NULL, .key_place = data->place};
    for (int i = 0; data->kind == DATA_MAP && i < data->count; i++) {
        const data_entry* entry = &data->entries[i];
        if (foe_settings_field(beside, entry->key)) continue;
        if (!found.key) {
            found = *entry;
            continue;
        }
        // Of two strangers, keep the one that is a leaf, and blame the other.
        data_entry extra = *entry;
        if (!foe_compiler_find_type(self, found.key, role)) {
            extra = found;
            found = *entry;
        }
        for (int j = 0; j < beside->field_count; j++) foe_compiler_suggest(self, beside->fields[j].name);
        foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_KEY, extra.key_place, "key", extra.key);
    }
    return found;
}

const node_type* foe_settings_find_leaf(compiler* self, const foe_data* data, node_role role, const foe_table* beside,
                                        data_entry* entry)
{
    const char* noun = role == NODE_SERVICE ? "service" : "scorer";
    *entry = find_naming_entry(self, data, role, beside);
    if (!entry->key) {
        REPORT(self, BAD_NODE, data->place, "expected a %s, such as %s", noun,
               role == NODE_SERVICE ? "{set: {anger: 0}, every: 2}" : "{factor: 2, if: distance < 3}");
        return NULL;
    }
    const node_type* type = foe_compiler_find_type(self, entry->key, role);
    if (!type && !foe_compiler_report_wrong_role(self, entry->key, role, entry->key_place)) {
        foe_compiler_suggest_types(self, role);
        foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_NAME, entry->key_place, noun, entry->key);
    }
    return type;
}

quantity foe_settings_quantity(const leaf_call* record, size_t offset, foe_field_kind kind)
{
    if (!record->settings) return (quantity){0};
    for (int i = 0; i < record->binding_count; i++) {
        if (record->bindings[i].field->offset == offset) return (quantity){.bound = &record->bindings[i]};
    }
    return (quantity){.constant = (float)number_from((const uint8_t*)record->settings + offset, kind)};
}
