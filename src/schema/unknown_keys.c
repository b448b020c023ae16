#include "schema/unknown_keys.h"

#include "schema/checker.h"
#include "schema/merge.h"
#include "schema/suggestions.h"
#include "schema/tables.h"

#include <string.h>

enum { DEEPEST_SEARCH = 3, MOST_HOMES_SHOWN = 3 };

typedef struct homes {
    phrase list;
    int count;
} homes;

static bool holds_one_record(const foe_field* field)
{
    return field->kind == FOE_FIELD_RECORD && (field->shape == FOE_SHAPE_ONE || field->shape == FOE_SHAPE_OPTIONAL);
}

/// Lists the records exactly `depth` levels beneath `table` that have the key.
static void find_homes(homes* found, const foe_table* table, const char* path, const char* key, int depth)
{
    for (int i = 0; i < table->field_count && found->count < MOST_HOMES_SHOWN; i++) {
        foe_field row = foe_table_row(table, i);
        if (!holds_one_record(&row)) continue;
        if (depth > 1) {
            find_homes(found, row.table, foe_phrase("%s%s.", path, row.name).text, key, depth - 1);
        } else if (foe_table_find(row.table, key, strlen(key), NULL)) {
            foe_phrase_append(&found->list, "%s`%s%s`", found->count > 0 ? " or " : "", path, row.name);
            found->count++;
        }
    }
}

static bool has_key(const record_scope* scope, const char* key)
{
    return foe_table_find(scope->table, key, strlen(key), NULL) || (scope->may_extend && strcmp(key, EXTENDS_KEY) == 0);
}

/// Where a key that is spelt right belongs. Empty if there is no such place nearby.
static phrase explain_misplacement(const record_scope* scope, const char* key)
{
    homes found = {0};
    for (int depth = 1; depth <= DEEPEST_SEARCH && found.count == 0; depth++) {
        find_homes(&found, scope->table, "", key, depth);
    }
    if (found.count > 0) return foe_phrase("`%s` belongs under %s", key, found.list.text);

    const char* dot = strchr(key, '.');
    if (dot && foe_table_find(scope->table, key, (size_t)(dot - key), NULL)) {
        return foe_phrase("dotted paths are only for overrides, so write `%.*s: {%s: ...}`", (int)(dot - key), key,
                          foe_excerpt(dot + 1).text);
    }

    if (!scope->outer) return found.list;
    phrase name = foe_excerpt(scope->name);
    if (has_key(scope->outer, key)) return foe_phrase("`%s` belongs outside `%s`, so indent it less", key, name.text);
    if (!scope->outer->is_root) find_homes(&found, scope->outer->table, "", key, 1);
    return found.count > 0 ? foe_phrase("`%s` belongs under %s, not `%s`", key, found.list.text, name.text)
                           : found.list;
}

/// Null if memory ran out.
static const char** list_keys(const foe_checker* loader, const record_scope* scope, int* count)
{
    const char** keys = foe_allocate(&loader->scratch.allocator, (size_t)scope->table->field_count + 3, sizeof *keys);
    if (!keys) return NULL;
    for (int i = 0; i < scope->table->field_count; i++) keys[(*count)++] = foe_table_row(scope->table, i).name;
    if (scope->may_extend) keys[(*count)++] = EXTENDS_KEY;
    if (scope->is_root) {
        keys[(*count)++] = "include";
        keys[(*count)++] = "foeman";
    }
    return keys;
}

const char* foe_report_unknown_key(foe_checker* loader, const record_scope* scope, const data_entry* entry)
{
    int count = 0;
    const char** keys = list_keys(loader, scope, &count);
    if (!keys) {
        loader->scratch.failed = true;
        return NULL;
    }

    const char* meant = NULL;
    phrase fix = explain_misplacement(scope, entry->key);
    if (fix.text[0] == '\0') {
        meant = foe_closest_word(entry->key, keys, count);
        fix = count > 0 ? foe_suggest(loader, entry->key, keys, count) : foe_phrase("there are no settings here");
    }
    if (meant && strcmp(meant, entry->key) == 0) fix = foe_phrase("it can only be written in a file");
    foe_loader_report(loader, DIAGNOSTIC_UNKNOWN_KEY, entry->key_place, "unknown key `%s`; %s",
                      foe_excerpt(entry->key).text, fix.text);
    foe_release(&loader->scratch.allocator, keys);
    return meant;
}
