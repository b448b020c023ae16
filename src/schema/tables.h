// Reading field tables, which may come from a game that was built against another version of fields.h.
#pragma once

#include "schema/loader.h"

/// A row, found by the table's own `field_size`.
foe_field foe_table_row(const foe_table* table, int index);

/// Finds a row by its name, which need not be terminated. `row` may be null.
bool foe_table_find(const foe_table* table, const char* name, size_t length, foe_field* row);

/// The size of one value of the field, whatever its shape.
size_t foe_field_item_size(const foe_field* field);

/// The size of the struct member that holds the field.
size_t foe_field_size(const foe_field* field);

/// False, with a report, if the field or any table beneath it could not be decoded safely.
bool foe_field_verify(foe_checker* loader, const foe_field* field);

/// The field's `initial` as data. Null if it has none, or if that is a blackboard key.
const foe_data* foe_field_initial(foe_checker* loader, const foe_field* field);

typedef struct field_bounds {
    bool has_min, has_max;
    bool excludes_min;
} field_bounds;

static inline field_bounds bounds_of_field(const foe_field* field)
{
    bool has_any = field->min != 0 || field->max != 0;
    bool excludes_min = field->flags & FOE_FIELD_FLAG_ABOVE_MIN;
    return (field_bounds){has_any || excludes_min, has_any && field->max >= field->min, excludes_min};
}

/// Describes one item of a list or map, or what an optional field points at.
static inline foe_field item_field(const foe_field* field)
{
    foe_field item = *field;
    item.shape = FOE_SHAPE_ONE;
    item.flags &= ~(uint32_t)FOE_FIELD_FLAG_REQUIRED;
    item.initial = NULL;
    return item;
}

/// Describes a whole record, as if it were a field.
static inline foe_field record_field(const foe_table* table)
{
    return (foe_field){.name = "", .kind = FOE_FIELD_RECORD, .table = table};
}

/// True if a value of the field is laid over an earlier one key by key. A null field is one that no table knows.
static inline bool field_merges(const foe_field* field)
{
    return field &&
           (field->shape == FOE_SHAPE_MAP || (field->kind == FOE_FIELD_RECORD && field->shape != FOE_SHAPE_LIST));
}

/// For a field that merges: describes what lies under `key` in `inner`, and returns it. Null if the key is unknown.
const foe_field* foe_field_under(const foe_field* field, const char* key, foe_field* inner);
