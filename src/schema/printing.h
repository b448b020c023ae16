// Writing text into a buffer. Nothing here reports failure: the buffer remembers it.
#pragma once

#include "schema/wording.h"

void foe_print(buffer* out, const char* text);

/// In double quotes, with the escapes that JSON and YAML share.
void foe_print_quoted(buffer* out, const char* text);

/// A YAML scalar, in quotes only if it needs them, whether as a key or inside brackets.
void foe_print_scalar(buffer* out, const char* text);

/// As YAML on one line. Null gives `null`.
void foe_print_data(buffer* out, const foe_data* data);

/// The fewest digits that read back as the same float.
phrase foe_float_text(float number);

/// A field's bounds, without its unit: "0 to 1", "above 0", or empty if it has none.
phrase foe_bounds_text(const foe_field* field);
