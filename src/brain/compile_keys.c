// Declaring keys and finding them. A key that a caller maps is the caller's own operand under another name, so
// nothing is copied in or out of a subtree.
#include "brain/compiler.h"
#include "brain/events.h"
#include "brain/syntax.h"
#include "brain/values.h"
#include "schema/wording.h"

#include <stdio.h>
#include <string.h>

static bool is_built_in_key(const foe_field* field)
{
    return field->shape == FOE_SHAPE_ONE && foe_key_kind_word(field->kind);
}

static bool find_built_in(const foe_table* table, bank where, const char* text, visible_key* key)
{
    const foe_field* field = table ? foe_settings_field(table, text) : NULL;
    if (!field || !is_built_in_key(field)) return false;
    *key =
        (visible_key){.text = field->name, .at = {field->offset, (uint8_t)where, (uint8_t)field->kind}, .field = field};
    return true;
}

bool foe_keys_find(compiler* self, const key_scope* scope, const char* text, visible_key* key)
{
    for (int i = 0; i < scope->key_count; i++) {
        if (strcmp(scope->keys[i].text, text) != 0) continue;
        *key = scope->keys[i];
        return true;
    }
    if (self->library && find_built_in(&foe_event_keys_table, BANK_BLACKBOARD, text, key)) {
        key->at.offset += foe_compiler_inbox(self);
        return true;
    }
    return find_built_in(self->vocabulary->facts, BANK_FACTS, text, key) ||
           find_built_in(self->vocabulary->settings, BANK_SETTINGS, text, key);
}

static void suggest_own(compiler* self, const key_scope* scope)
{
    for (int i = 0; i < scope->key_count; i++) foe_compiler_suggest(self, scope->keys[i].text);
}

static void suggest_built_in(compiler* self, const foe_table* table)
{
    for (int i = 0; table && i < table->field_count; i++) {
        if (is_built_in_key(&table->fields[i])) foe_compiler_suggest(self, table->fields[i].name);
    }
}

void foe_keys_suggest(compiler* self, const key_scope* scope)
{
    suggest_own(self, scope);
    suggest_built_in(self, self->vocabulary->facts);
    suggest_built_in(self, self->vocabulary->settings);
    if (self->library) suggest_built_in(self, &foe_event_keys_table);
}

key_list foe_keys_list_built_in(compiler* self)
{
    const struct {
        const foe_table* table;
        bank where;
        uint32_t start;
    } banks[] = {
        {self->inbox != 0 ? &foe_event_keys_table : NULL, BANK_BLACKBOARD, self->inbox},
        {self->vocabulary->facts, BANK_FACTS, 0},
        {self->vocabulary->settings, BANK_SETTINGS, 0},
    };
    size_t most = 0;
    for (size_t i = 0; i < COUNT_OF(banks); i++) most += banks[i].table ? (size_t)banks[i].table->field_count : 0;
    named_key* keys = foe_compiler_allocate(self, most, sizeof *keys);

    int count = 0;
    for (size_t i = 0; keys && i < COUNT_OF(banks); i++) {
        for (int j = 0; banks[i].table && j < banks[i].table->field_count; j++) {
            const foe_field* field = &banks[i].table->fields[j];
            if (!is_built_in_key(field)) continue;
            operand at = {banks[i].start + field->offset, (uint8_t)banks[i].where, (uint8_t)field->kind};
            keys[count++] = (named_key){.name = foe_name_of(field->name), .at = at, .choices = field->choices};
            // The game may want to turn the key back into text, and a choice too, which is read as the name of its
            // word.
            foe_loader_name(self->loader, field->name, self->place);
            for (int k = 0; field->kind == FOE_FIELD_CHOICE && field->choices[k]; k++) {
                foe_loader_name(self->loader, field->choices[k], self->place);
            }
        }
    }
    return (key_list){keys, count};
}

bool foe_keys_require(compiler* self, const key_scope* scope, const char* text, foe_file_place place, visible_key* key)
{
    if (foe_keys_find(self, scope, text, key)) return !key->is_faulty;
    foe_keys_suggest(self, scope);
    foe_compiler_report_unknown(self, DIAGNOSTIC_BAD_KEY, place, "blackboard key", text);
    return false;
}

bool foe_keys_require_writable(compiler* self, const key_scope* scope, const char* text, foe_file_place place,
                               visible_key* key)
{
    if (!foe_keys_require(self, scope, text, place, key)) return false;
    if (key->name != 0) return true;
    if (strcmp(key->field->name, text) == 0) {
        REPORT(self, BAD_KEY, place, "`%s` is built in, and cannot be written; declare a key of your own under `keys`",
               text);
    } else {
        REPORT(self, BAD_KEY, place,
               "`%s` is mapped to the built-in `%s`, which cannot be written; map it to a key "
               "that the calling brain declares",
               text, key->field->name);
    }
    return false;
}

static bool have_same_choices(const foe_field* a, const foe_field* b)
{
    if (!a->choices || !b->choices) return false;
    int i = 0;
    while (a->choices[i] && b->choices[i] && strcmp(a->choices[i], b->choices[i]) == 0) i++;
    return !a->choices[i] && !b->choices[i];
}

bool foe_keys_require_feeding(compiler* self, const key_scope* scope, const char* text, foe_file_place place,
                              const foe_field* wanted, visible_key* key)
{
    if (!foe_keys_require(self, scope, text, place, key)) return false;
    if (!kind_feeds(key->at.kind, wanted->kind)) {
        REPORT(self, WRONG_TYPE, place, "`%s` needs a key of type %s, but `%s` is of type %s", wanted->name,
               foe_key_kind_word(wanted->kind), text, foe_key_kind_word(key->at.kind));
        return false;
    }
    if (wanted->kind == FOE_FIELD_CHOICE && !have_same_choices(wanted, key->field)) {
        REPORT(self, WRONG_TYPE, place, "`%s` and `%s` have different choices; use a word or another key", wanted->name,
               text);
        return false;
    }
    return true;
}

static bool means_nobody(const foe_data* data)
{
    return data->kind == DATA_SCALAR && (strcmp(data->text, "none") == 0 || strcmp(data->text, "null") == 0);
}

/// Adds the value to the end of `bytes`, and returns its offset.
static uint32_t add_value(compiler* self, buffer* bytes, const foe_field* field, const foe_data* data)
{
    size_t size = foe_field_kind_size(field->kind);
    uint32_t offset = foe_compiler_reserve(self, bytes, size);
    if (is_absent(data)) return offset;
    if (field->kind == FOE_FIELD_ACTOR) {
        if (means_nobody(data)) return offset;
        REPORT(self, WRONG_TYPE, data->place, "`%s` is an actor, which is written as a `$key` or `none`", field->name);
        return offset;
    }

    if (self->has_given_up) return offset;
    if (!foe_loader_decode_field(self->loader, field, data, bytes->bytes + offset)) self->is_faulty = true;
    return offset;
}

operand foe_keys_literal(compiler* self, const foe_field* field, const foe_data* data)
{
    return (operand){add_value(self, &self->literals, field, data), BANK_LITERALS, (uint8_t)field->kind};
}

bool foe_keys_is_valid_name(const char* text)
{
    static const char* const reserved[] = {"not", "is", "and", "or", "none", "null", "true", "false"};
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (strcmp(text, reserved[i]) == 0) return false;
    }
    double number = 0;
    size_t length = strcspn(text, " \t\r\n<>=!$'\"/(),");
    return length > 0 && length <= LONGEST_TERM && text[length] == '\0' && !foe_parse_number(text, &number);
}

/// Any spelling that the loader takes for a bool. As a name, `alarmed: no` would count as true.
static bool looks_boolean(const foe_data* data)
{
    static const char* const words[] = {"true", "false", "yes", "no", "on", "off"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (foe_equal_ignoring_case(data->text, words[i])) return true;
    }
    return false;
}

/// A number is a float even if it is whole, so that `anger: 0` can later hold 0.5.
static bool infer_kind(const foe_data* initial, foe_field_kind* kind)
{
    double number = 0;
    if (is_absent(initial) || initial->kind == DATA_MAP) return false;
    if (initial->kind == DATA_LIST) {
        *kind = initial->count == 2 ? FOE_FIELD_RANGE : FOE_FIELD_VECTOR;
    } else if (looks_boolean(initial)) {
        *kind = FOE_FIELD_BOOL;
    } else {
        *kind = foe_parse_number(initial->text, &number) ? FOE_FIELD_FLOAT : FOE_FIELD_NAME;
    }
    return true;
}

/// Finds the key's kind and default. False, with the fault reported, if it has no kind.
static bool read_declaration(compiler* self, const data_entry* entry, foe_field_kind* kind, const foe_data** initial)
{
    if (!foe_keys_is_valid_name(entry->key)) {
        REPORT(self, BAD_KEY, entry->key_place,
               "a condition could not tell `%s` from a value or an operator; name the key like `last_seen`",
               entry->key);
        return false;
    }

    *initial = entry->value;
    if (entry->value->kind == DATA_MAP) {
        written_key written;
        foe_loader_decode(self->loader, &foe_key_table, entry->value, &written);
        *initial = written.initial;
        *kind = foe_key_type_kind(written.type);
        if (!is_absent(entry_of(entry->value, "type"))) {
            return foe_checker_is_sound(self->loader, FOE_AT(written.type));
        }
    }
    if (infer_kind(*initial, kind)) return true;
    REPORT(self, BAD_KEY, entry->key_place, "the key `%s` needs a default, such as 0, or a type, such as {type: actor}",
           entry->key);
    return false;
}

static foe_name blackboard_name(compiler* self, const key_scope* scope, const data_entry* entry)
{
    if (!scope->caller) return foe_loader_name(self->loader, entry->key, entry->key_place);
    char text[3 * LONGEST_TERM];
    snprintf(text, sizeof text, "%.*s/%d/%s", LONGEST_TERM, self->library->keys[scope->brain_index],
             self->subtree_count, entry->key);
    return foe_loader_name(self->loader, text, entry->key_place);
}

static visible_key declare_key(compiler* self, const key_scope* scope, const data_entry* entry, const foe_data* mapped)
{
    const visible_key faulty = {.text = entry->key, .is_faulty = true};
    foe_field field = {.name = entry->key};
    const foe_data* initial = NULL;
    if (!read_declaration(self, entry, &field.kind, &initial)) return faulty;
    if (reference_in(initial)) {
        REPORT(self, BAD_KEY, initial->place, "a default cannot come from a key; copy `%s` with `set`", initial->text);
        return faulty;
    }

    visible_key key = {0};
    const char* shared = reference_in(mapped);
    if (shared) {
        if (!foe_keys_require_feeding(self, scope->caller, shared, mapped->place, &field, &key)) return faulty;
    } else {
        key.at = (operand){add_value(self, &self->lasting, &field, is_absent(mapped) ? initial : mapped),
                           BANK_BLACKBOARD, (uint8_t)field.kind};
        key.name = blackboard_name(self, scope, entry);
        named_key* listed = foe_compiler_extend(self, &self->keys, sizeof *listed);
        if (!listed || key.name == 0) return faulty;
        *listed = (named_key){.name = key.name, .at = key.at, .is_writable = true, .is_private = scope->caller != NULL};
    }
    key.text = entry->key;
    return key;
}

static int count_keys(compiler* self, const foe_data* data)
{
    if (is_absent(data)) return 0;
    if (data->kind == DATA_MAP) return data->count;
    REPORT(self, WRONG_TYPE, data->place, "`keys` must be a map, such as {anger: 0}");
    return 0;
}

void foe_keys_declare(compiler* self, key_scope* scope, const foe_data* declarations, const foe_data* mapping)
{
    int count = count_keys(self, declarations);
    if (self->keys.size / sizeof(named_key) + (size_t)count > MOST_KEYS) {
        foe_compiler_refuse_size(self, MOST_KEYS, "keys");
        return;
    }
    visible_key* keys = foe_compiler_scratch(self, (size_t)count, sizeof *keys);
    named_key* named = foe_compiler_allocate(self, (size_t)count, sizeof *named);
    if (!keys || !named) return;
    for (int i = 0; i < count; i++) {
        const data_entry* entry = &declarations->entries[i];
        keys[i] = declare_key(self, scope, entry, entry_of(mapping, entry->key));
        if (keys[i].is_faulty) self->is_faulty = true;
        named[i] = (named_key){.name = foe_name_of(entry->key), .at = keys[i].at, .is_writable = keys[i].name != 0};
    }
    scope->named = foe_compiler_keep(self, &(key_list){named, count}, sizeof(key_list));
    scope->keys = keys;
    scope->key_count = count;

    for (int i = 0, mapped_count = count_keys(self, mapping); i < mapped_count; i++) {
        const data_entry* entry = &mapping->entries[i];
        if (entry_of(declarations, entry->key)) continue;
        suggest_own(self, scope);
        foe_compiler_report_unknown(self, DIAGNOSTIC_BAD_KEY, entry->key_place, "subtree key", entry->key);
    }
}
