#include "schema/yaml_maps.h"

#include "schema/checker.h"
#include "schema/wording.h"

#include <string.h>

static bool is_merge_key(const data_entry* entry)
{
    return strcmp(entry->key, "<<") == 0;
}

/// `<<` takes one map, or a list of them.
static int source_count(const foe_data* value)
{
    return value->kind == DATA_LIST ? value->count : 1;
}

static const foe_data* source_at(const foe_data* value, int index)
{
    return value->kind == DATA_LIST ? value->entries[index].value : value;
}

static void add_missing(data_draft* map, const foe_data* source)
{
    for (int i = 0; i < source->count; i++) {
        if (!foe_data_find(map->data, source->entries[i].key)) foe_draft_put(map, source->entries[i]);
    }
}

static void add_merged(foe_checker* loader, data_draft* map, const data_entry* merge)
{
    for (int i = 0; i < source_count(merge->value); i++) {
        const foe_data* source = source_at(merge->value, i);
        if (source->kind != DATA_MAP) {
            foe_loader_report(loader, DIAGNOSTIC_WRONG_TYPE, merge->key_place,
                              "`<<` cannot merge %s; give it the alias of a map, as in `<<: *base`",
                              foe_describe(source).text);
            continue;
        }
        add_missing(map, source);
    }
}

static void report_duplicate(foe_checker* loader, const data_entry* first, const data_entry* second)
{
    foe_file_place place = first->key_place;
    phrase where = foe_phrase(", first written at line %d, column %d", place.line, place.column);
    const char* fix = second->value->kind == DATA_MAP ? "join the two, or rename one" : "remove one";
    foe_loader_report(loader, DIAGNOSTIC_DUPLICATE_KEY, second->key_place, "duplicate key `%s`%s; %s",
                      foe_excerpt(second->key).text, place.line > 0 ? where.text : "", fix);
}

/// Two maps under one key are most often two halves of a section, whose names are used elsewhere.
static const foe_data* join_duplicates(foe_checker* loader, const foe_data* first, const foe_data* second)
{
    if (first->kind != DATA_MAP || second->kind != DATA_MAP || loader->has_unreported_errors) return first;
    if (!foe_loader_spend(loader, first->count + second->count, second->place)) return first;
    data_draft joined = foe_draft_begin(loader->memory, first, second->count);
    add_missing(&joined, second);
    return joined.data ? joined.data : first;
}

static const foe_data* assemble_own(foe_checker* loader, foe_file_place place, const data_entry* entries, int count)
{
    data_draft map = foe_draft_begin(loader->memory, &(foe_data){.kind = DATA_MAP, .place = place}, count);
    for (int i = 0; map.data && i < count; i++) {
        if (is_merge_key(&entries[i])) continue;
        int first = foe_data_index(map.data, entries[i].key, strlen(entries[i].key));
        if (first >= 0) {
            report_duplicate(loader, &map.entries[first], &entries[i]);
            map.entries[first].value = join_duplicates(loader, map.entries[first].value, entries[i].value);
        } else {
            foe_draft_put(&map, entries[i]);
        }
    }
    return map.data;
}

const foe_data* foe_assemble_map(foe_checker* loader, foe_file_place place, const data_entry* entries, int count)
{
    const foe_data* own = assemble_own(loader, place, entries, count);
    int capacity = 0;
    bool has_merges = false;
    for (int i = 0; i < count; i++) {
        if (!is_merge_key(&entries[i])) continue;
        has_merges = true;
        for (int k = 0; k < source_count(entries[i].value); k++) capacity += source_at(entries[i].value, k)->count;
    }
    if (!own || !has_merges || !foe_loader_spend(loader, capacity, place)) return own;

    data_draft map = foe_draft_begin(loader->memory, &(foe_data){.kind = DATA_MAP, .place = place}, capacity + count);
    for (int i = 0; i < count; i++) {
        if (is_merge_key(&entries[i])) add_merged(loader, &map, &entries[i]);
    }
    for (int i = 0; i < own->count; i++) foe_draft_put(&map, own->entries[i]);
    return map.data;
}
