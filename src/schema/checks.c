#include "schema/checks.h"

#include "schema/tables.h"

void foe_imply_switch(const foe_checker* checker, bool* is_on, const void* value, size_t size)
{
    if (!foe_checker_is_written(checker, FOE_AT(*is_on)) && foe_checker_is_written(checker, value, size)) *is_on = true;
}

void foe_imply_switch_by_any(const foe_checker* checker, bool* is_on, const foe_table* table, const void* record)
{
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        foe_imply_switch(checker, is_on, (const uint8_t*)record + row.offset, foe_field_size(&row));
    }
}
