// Resolving `extends`. From each entry it climbs to one that is finished, then comes back down, laying each child on
// its parent. An entry whose parent cannot be had is marked incomplete, and so are its heirs, so that nothing more is
// said of what they lack.
#include "schema/checker.h"
#include "schema/merge.h"
#include "schema/suggestions.h"
#include "schema/tables.h"

#include <string.h>

enum { NO_PARENT = -1, BAD_PARENT = -2, MOST_LINKS_SHOWN = 8 };

typedef enum entry_progress { ENTRY_UNSEEN, ENTRY_CLIMBING, ENTRY_FINISHED } entry_progress;

typedef struct family_member {
    entry_progress progress;
    int parent;
    int child; ///< The way back down.
    int depth;
} family_member;

typedef struct family {
    foe_checker* loader;
    const foe_field* field;
    data_draft map;
    family_member* members;
} family;

static const foe_data* extends_of(const family* self, int index)
{
    return foe_data_find(self->map.entries[index].value, EXTENDS_KEY);
}

static int find_parent(const family* self, int index)
{
    const foe_data* extends = extends_of(self, index);
    if (data_is(extends, DATA_NULL)) return NO_PARENT;
    if (extends->kind != DATA_SCALAR) {
        foe_loader_report(self->loader, DIAGNOSTIC_WRONG_TYPE, extends->place,
                          "`extends` is %s; it takes the name of one %s", foe_describe(extends).text,
                          foe_entry_noun(self->field->name).text);
        return BAD_PARENT;
    }
    if (extends->text[0] == '\0') return NO_PARENT;
    int parent = foe_data_index(self->map.data, extends->text, strlen(extends->text));
    if (parent >= 0) return parent;
    foe_report_unknown_entry(self->loader, extends->place, self->field->name, self->map.data, extends->text);
    return BAD_PARENT;
}

static void report_cycle(const family* self, int last)
{
    // An entry that extends its own name may have meant one in the file that is missing.
    if (self->members[last].parent == last && self->loader->is_incomplete) return;

    phrase name = foe_excerpt(self->map.entries[last].key);
    phrase chain = foe_phrase("`%s`", name.text);
    int index = self->members[last].parent;
    for (int shown = 0; index != last && shown < MOST_LINKS_SHOWN; shown++) {
        foe_phrase_append(&chain, " -> `%s`", foe_excerpt(self->map.entries[index].key).text);
        index = self->members[index].parent;
    }
    foe_loader_report(self->loader, DIAGNOSTIC_CYCLE, extends_of(self, last)->place,
                      "`extends` goes round in a circle: %s%s -> `%s`; remove one link", chain.text,
                      index == last ? "" : " -> ...", name.text);
}

/// Returns the highest entry above `index` that is not finished.
static int climb(family* self, int index)
{
    for (int child = NO_PARENT;; child = index, index = self->members[index].parent) {
        family_member* member = &self->members[index];
        *member = (family_member){.progress = ENTRY_CLIMBING, .child = child};
        member->parent = find_parent(self, index);
        if (member->parent < 0 || self->members[member->parent].progress == ENTRY_FINISHED) return index;
        if (self->members[member->parent].progress == ENTRY_CLIMBING) {
            report_cycle(self, index);
            member->parent = BAD_PARENT;
            return index;
        }
    }
}

/// False if the entry cannot have its parent's values.
static bool can_inherit(family* self, int index)
{
    family_member* member = &self->members[index];
    if (member->parent == BAD_PARENT) return false;
    const foe_data* parent = self->map.entries[member->parent].value;
    if (parent->is_incomplete || parent->kind == DATA_SCALAR || parent->kind == DATA_LIST) return false;

    member->depth = self->members[member->parent].depth + 1;
    if (member->depth <= DEEPEST_EXTENDS) return true;
    foe_loader_report(self->loader, DIAGNOSTIC_TOO_LARGE, extends_of(self, index)->place,
                      "`%s` has more than %d ancestors; make it extend an earlier one",
                      foe_excerpt(self->map.entries[index].key).text, DEEPEST_EXTENDS);
    return false;
}

static void finish_entry(family* self, int index)
{
    self->members[index].progress = ENTRY_FINISHED;
    if (self->members[index].parent == NO_PARENT) return;

    const foe_data* own = self->map.entries[index].value;
    const foe_data* parent = can_inherit(self, index) ? self->map.entries[self->members[index].parent].value : NULL;
    foe_field entry_field = item_field(self->field);
    if (parent && parent->kind == DATA_MAP) own = foe_merge_keys(self->loader, &entry_field, parent, own);

    foe_data* finished = own ? foe_arena_copy(self->loader->memory, own, sizeof *own) : NULL;
    if (!finished) return;
    finished->parent = parent;
    finished->is_incomplete = !parent;
    self->map.entries[index].value = finished;
}

static const foe_data* resolve_family(foe_checker* loader, const foe_field* field, const foe_data* map)
{
    family self = {.loader = loader, .field = field};
    self.map = foe_draft_begin(loader->memory, map, 0);
    self.members = foe_arena_allocate(&loader->scratch, (size_t)map->count, sizeof(family_member));
    if (!self.map.data || !self.members) return NULL;

    for (int i = 0; i < map->count; i++) {
        if (self.members[i].progress == ENTRY_FINISHED) continue;
        for (int index = climb(&self, i); index >= 0; index = self.members[index].child) finish_entry(&self, index);
    }
    return self.map.data;
}

static const foe_data* without_nulls(foe_checker* loader, const foe_data* map)
{
    int kept = 0;
    for (int i = 0; i < map->count; i++) kept += map->entries[i].value->kind != DATA_NULL;
    if (kept == map->count) return map;

    foe_data emptied = *map;
    emptied.count = 0;
    data_draft draft = foe_draft_begin(loader->memory, &emptied, kept);
    for (int i = 0; i < map->count; i++) {
        if (map->entries[i].value->kind != DATA_NULL) foe_draft_put(&draft, map->entries[i]);
    }
    return draft.data;
}

/// Copies `data` only if something in it changes.
static const foe_data* settle_children(foe_checker* loader, const foe_field* field, const foe_data* data)
{
    data_draft changed = {0};
    for (int i = 0; i < data->count; i++) {
        const data_entry* entry = &data->entries[i];
        if (entry->value->count == 0) continue;
        foe_field inner = item_field(field);
        if (entry->key && !foe_field_under(field, entry->key, &inner)) continue;

        const foe_data* settled = foe_settle(loader, &inner, entry->value);
        if (settled == entry->value) continue;
        if (!changed.data) changed = foe_draft_begin(loader->memory, data, 0);
        if (!settled || !changed.data) return NULL;
        changed.entries[i].value = settled;
    }
    return changed.data ? changed.data : data;
}

const foe_data* foe_settle(foe_checker* loader, const foe_field* field, const foe_data* data)
{
    if (!data || (field->kind != FOE_FIELD_RECORD && field->shape != FOE_SHAPE_MAP)) return data;
    if (data->kind != DATA_MAP && field->shape != FOE_SHAPE_LIST) return data;
    if (!foe_loader_spend(loader, data->count, data->place)) return data;

    // A null must stay if there is a default for it to remove an entry from.
    if (field->kind != FOE_FIELD_RECORD) return field->initial ? data : without_nulls(loader, data);
    if (field->shape == FOE_SHAPE_MAP && (field->flags & FOE_FIELD_FLAG_EXTENDS))
        data = resolve_family(loader, field, data);
    return data ? settle_children(loader, field, data) : NULL;
}

const foe_data* foe_preview_entry(foe_checker* loader, const foe_field* field, const foe_data* map, const char* key)
{
    foe_field entry_field = item_field(field);
    const foe_data* preview = foe_data_find(map, key);
    const foe_data* ancestor = preview;
    for (int depth = 0; preview && depth < DEEPEST_EXTENDS; depth++) {
        ancestor = foe_data_find(map, foe_data_text(foe_data_find(ancestor, EXTENDS_KEY)));
        if (!ancestor || ancestor->kind != DATA_MAP) break;
        preview = foe_merge_keys(loader, &entry_field, ancestor, preview);
    }
    return preview;
}
