// Field tables as a JSON Schema, in draft 7, which is the one that YAML language servers know best.
//
// It must never reject a file that loads. So nothing is required, since any file may only lay one value over another's;
// null is allowed everywhere; a number or a switch may be text; and names are offered, but not enforced.
#pragma once

#include "schema/json_writer.h"
#include "schema/loader.h"

typedef struct schema_writer schema_writer;

/// What a later layer knows of the free-form values that it reads.
typedef struct schema_extension {
    /// The definition that one value of such a row follows, or null.
    const char* (*form_of)(const foe_table* table, const foe_field* row);
    /// Writes those definitions.
    void (*put_forms)(schema_writer* writer, const void* context);
    /// Adds to an open list the words to offer for a name or a text that refers to no section.
    void (*put_words)(schema_writer* writer, const foe_field* row);
    const void* context;
} schema_extension;

struct schema_writer {
    json_writer json;
    bool allows_keys; ///< What is being written may be a `$key`.

    const schema_extension* extension;
    const foe_data* document;
    foe_checker* loader;
    buffer records; ///< Those that have been referred to.
};

/// The names in `document` are offered wherever a field refers to their section.
foe_status foe_write_json_schema(buffer* out, const foe_table* root, const foe_data* document,
                                 const schema_extension* extension, foe_error* error);

// Each of these adds to the object that is open.

void foe_schema_put_reference(schema_writer* self, const char* definition);

/// The names of a section's entries. This one adds to an open list.
void foe_schema_put_names(schema_writer* self, const char* section);

/// A property for each row.
void foe_schema_put_rows(schema_writer* self, const foe_table* table);

/// The keywords for a map of the table's rows, or a bare value for its first. With a null table there are none.
void foe_schema_put_settings(schema_writer* self, const foe_table* table);
