// Reading a single value of any kind but a record.
#pragma once

#include "schema/wording.h"

/// One value to read.
typedef struct value_source {
    foe_checker* loader;
    const foe_field* field;
    const char* name; ///< What messages call it: its field, or its key in a map.
    const foe_data* data;
    foe_file_place place; ///< Where to report.
} value_source;

/// False, with a report and `value` unchanged, if it is wrong.
bool foe_read_value(const value_source* source, void* value);

/// Reads a number, range or vector.
bool foe_read_quantity(const value_source* source, void* value);

/// Reports that the value is not what its field takes, and returns false. In a default, that is the table's fault.
bool foe_refuse_value(const value_source* source, const char* fix);

/// False, with a report, if `text` is not a key of the section, which may be null or a dotted path.
bool foe_check_reference(foe_checker* loader, const char* section, const char* text, foe_file_place place);
