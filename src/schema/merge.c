// Nulls stay in a merged document, because they must still hide what `extends` brings in later. For the same reason a
// map that is laid on a null remembers it, in `replaces`. That also makes merging associative.
#include "schema/merge.h"

#include "schema/checker.h"
#include "schema/tables.h"

#include <string.h>

static const foe_data* as_replacement(foe_checker* loader, const foe_data* map)
{
    foe_data copy = *map;
    copy.replaces = true;
    return foe_arena_copy(loader->memory, &copy, sizeof copy);
}

static const foe_data* merge_entry(foe_checker* loader, const foe_field* field, const foe_data* under,
                                   const data_entry* over)
{
    const foe_data* value = over->value;
    bool may_extend = field->shape == FOE_SHAPE_MAP && (field->flags & FOE_FIELD_FLAG_EXTENDS);
    const char* parent = may_extend ? foe_data_text(foe_data_find(value, EXTENDS_KEY)) : NULL;
    if (parent) {
        if (strcmp(parent, over->key) != 0) return as_replacement(loader, value);
        // To extend one's own name is to build on the earlier entry, which is what merging does.
        value = foe_data_without(loader->memory, value, EXTENDS_KEY);
    }
    foe_field inner;
    return foe_merge(loader, foe_field_under(field, over->key, &inner), under, value);
}

const foe_data* foe_merge_keys(foe_checker* loader, const foe_field* field, const foe_data* under, const foe_data* over)
{
    if (!foe_loader_spend(loader, under->count + over->count, over->place)) return over;

    data_draft merged = foe_draft_begin(loader->memory, under, over->count);
    if (!merged.data) return NULL;
    merged.data->place = over->place;
    merged.data->is_default = over->is_default;
    for (int i = 0; i < over->count; i++) {
        data_entry entry = over->entries[i];
        const foe_data* earlier = foe_data_find(under, entry.key);
        if (earlier) entry.value = merge_entry(loader, field, earlier, &entry);
        if (!earlier || entry.value != earlier) foe_draft_put(&merged, entry);
    }
    return merged.data;
}

const foe_data* foe_merge(foe_checker* loader, const foe_field* field, const foe_data* under, const foe_data* over)
{
    if (!under || !over) return over ? over : under;
    if (!field_merges(field)) return over;

    // A heading whose contents are all commented out must not wipe the stock library.
    if (over->is_blank) return under;
    if (over->kind != DATA_MAP || over->replaces || under->is_blank) return over;
    if (under->kind != DATA_MAP) return as_replacement(loader, over);
    return foe_merge_keys(loader, field, under, over);
}
