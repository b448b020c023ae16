// Field tables as Markdown, for the reference page.
#pragma once

#include "base/memory.h"

#include <foeman/fields.h>

/// A table of the rows. Nothing, if there are none or `table` is null.
void foe_markdown_rows(buffer* out, const foe_table* table);

/// A heading of that level for a field that holds records, with its help and its rows, and then the same for each
/// record beneath it.
void foe_markdown_record(buffer* out, int level, const foe_field* field);

/// A heading, and then a paragraph unless `text` is null.
void foe_markdown_heading(buffer* out, int level, const char* title, const char* text);
