#include "schema/tables.h"

#include "schema/checker.h"

#include <string.h>

enum { MOST_TABLES = 512, DEEPEST_INLINE_RECORD = 16 };

/// Rows may grow, but were never shorter than this.
#define FIRST_FIELD_SIZE (offsetof(foe_field, help) + sizeof(const char*))

foe_field foe_table_row(const foe_table* table, int index)
{
    foe_field row = {0};
    const uint8_t* bytes = (const uint8_t*)table->fields + (size_t)index * table->field_size;
    memcpy(&row, bytes, table->field_size < sizeof row ? table->field_size : sizeof row);
    return row;
}

bool foe_table_find(const foe_table* table, const char* name, size_t length, foe_field* row)
{
    for (int i = 0; i < table->field_count; i++) {
        foe_field found = foe_table_row(table, i);
        if (strncmp(found.name, name, length) != 0 || found.name[length] != '\0') continue;
        if (row) *row = found;
        return true;
    }
    return false;
}

const foe_field* foe_field_under(const foe_field* field, const char* key, foe_field* inner)
{
    if (field->shape != FOE_SHAPE_MAP) return foe_table_find(field->table, key, strlen(key), inner) ? inner : NULL;
    *inner = item_field(field);
    return inner;
}

size_t foe_field_kind_size(foe_field_kind kind)
{
    switch (kind) {
    case FOE_FIELD_BOOL: return sizeof(bool);
    case FOE_FIELD_INT:
    case FOE_FIELD_CHOICE: return sizeof(int32_t);
    case FOE_FIELD_UINT64: return sizeof(uint64_t);
    case FOE_FIELD_FLOAT: return sizeof(float);
    case FOE_FIELD_RANGE: return sizeof(foe_range);
    case FOE_FIELD_VECTOR: return sizeof(foe_vec3);
    case FOE_FIELD_TEXT:
    case FOE_FIELD_PATH:
    case FOE_FIELD_DATA: return sizeof(const void*);
    case FOE_FIELD_NAME:
    case FOE_FIELD_KEY: return sizeof(foe_name);
    case FOE_FIELD_TAG: return sizeof(foe_tag);
    case FOE_FIELD_ACTOR: return sizeof(foe_actor);
    case FOE_FIELD_RECORD: break;
    }
    return 0;
}

size_t foe_field_item_size(const foe_field* field)
{
    return field->kind == FOE_FIELD_RECORD ? field->table->record_size : foe_field_kind_size(field->kind);
}

size_t foe_field_size(const foe_field* field)
{
    switch (field->shape) {
    case FOE_SHAPE_OPTIONAL: return sizeof(const void*);
    case FOE_SHAPE_LIST: return sizeof(foe_list);
    case FOE_SHAPE_MAP: return sizeof(foe_map);
    case FOE_SHAPE_ONE: break;
    }
    return foe_field_item_size(field);
}

// Each function below returns what is wrong, or null.

static const char* fault_of_header(const foe_table* table)
{
    if (!table) return "is a record without a `table`; give it one";
    if (table->field_size < FIRST_FIELD_SIZE || table->field_count < 0 || (table->field_count > 0 && !table->fields)) {
        return "has a table that is not filled in; start it with FOE_TABLE";
    }
    for (int i = 0; i < table->field_count; i++) {
        const char* name = foe_table_row(table, i).name;
        if (!name || !name[0]) return "has a table in which a row has no name; start each with FOE_FIELD";
    }
    return NULL;
}

static const char* fault_of_field(const foe_field* field)
{
    bool is_record = field->kind == FOE_FIELD_RECORD;
    if ((!is_record && foe_field_kind_size(field->kind) == 0) || (unsigned)field->shape > FOE_SHAPE_MAP) {
        return "has a kind or shape that this version does not know; link the library that it was written for";
    }
    if (field->kind == FOE_FIELD_CHOICE && (!field->choices || !field->choices[0])) {
        return "is a choice without `choices`; list them";
    }
    if ((field->flags & FOE_FIELD_FLAG_EXTENDS) && !(is_record && field->shape == FOE_SHAPE_MAP)) {
        return "is flagged FOE_FIELD_FLAG_EXTENDS; that is only for a map of records";
    }
    if (field->max != 0 && field->min > field->max) return "has `min` above `max`; swap them";
    return is_record ? fault_of_header(field->table) : NULL;
}

static const char* fault_of_row(const foe_table* table, int index)
{
    foe_field row = foe_table_row(table, index);
    const char* fault = fault_of_field(&row);
    if (fault) return fault;
    if (row.offset > table->record_size || foe_field_size(&row) > table->record_size - row.offset) {
        return "does not fit inside its record; check its kind and shape against the struct";
    }
    for (int i = 0; i < index; i++) {
        if (strcmp(foe_table_row(table, i).name, row.name) == 0) return "has two rows; remove one";
    }
    return NULL;
}

/// A list or a pointer may lead back to its own table, since the data ends it. A record held in place may not.
static bool holds_itself(const foe_table* table, int depth)
{
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        if (row.kind != FOE_FIELD_RECORD || row.shape != FOE_SHAPE_ONE) continue;
        if (depth == DEEPEST_INLINE_RECORD || holds_itself(row.table, depth + 1)) return true;
    }
    return false;
}

typedef struct table_queue {
    const foe_table* tables[MOST_TABLES];
    int count;
} table_queue;

static const char* enqueue(table_queue* queue, const foe_field* field)
{
    if (field->kind != FOE_FIELD_RECORD) return NULL;
    for (int i = 0; i < queue->count; i++) {
        if (queue->tables[i] == field->table) return NULL;
    }
    if (queue->count == MOST_TABLES) return "leads to too many tables; use fewer";
    queue->tables[queue->count++] = field->table;
    return NULL;
}

static bool refuse(foe_checker* loader, const char* name, const char* fault)
{
    foe_file_place place = {.file = "<field table>"};
    if (name && name[0]) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_TABLE, place, "the field `%s` %s", name, fault);
    } else {
        foe_loader_report(loader, DIAGNOSTIC_BAD_TABLE, place, "a field %s", fault);
    }
    loader->is_incomplete = true;
    return false;
}

bool foe_field_verify(foe_checker* loader, const foe_field* field)
{
    table_queue queue;
    queue.count = 0;
    const char* fault = field->name ? fault_of_field(field) : "has no name; start it with FOE_FIELD";
    if (!fault) fault = enqueue(&queue, field);
    if (fault) return refuse(loader, field->name, fault);

    for (int next = 0; next < queue.count; next++) {
        const foe_table* table = queue.tables[next];
        for (int i = 0; i < table->field_count; i++) {
            foe_field row = foe_table_row(table, i);
            fault = fault_of_row(table, i);
            if (!fault) fault = enqueue(&queue, &row);
            if (fault) return refuse(loader, row.name, fault);
        }
    }
    for (int i = 0; i < queue.count; i++) {
        if (!holds_itself(queue.tables[i], 0)) continue;
        return refuse(loader, foe_table_row(queue.tables[i], 0).name,
                      "is in a record that holds itself; make the inner one optional or a list");
    }
    return true;
}
