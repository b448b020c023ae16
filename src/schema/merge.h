// Laying one document over another, and the two other things that are built on that: `extends` and overrides.
// Each function returns null if memory ran out, and treats a null argument as absent.
#pragma once

#include "schema/loader.h"

#define EXTENDS_KEY "extends"

/// `over` laid on `under`, as `field` says. A null field replaces.
const foe_data* foe_merge(foe_checker* loader, const foe_field* field, const foe_data* under, const foe_data* over);

/// The same for two maps, whatever `over` says about replacing.
const foe_data* foe_merge_keys(foe_checker* loader, const foe_field* field, const foe_data* under,
                               const foe_data* over);

/// Gives every entry that extends another its inherited values, and drops the entries that a null removed.
const foe_data* foe_settle(foe_checker* loader, const foe_field* field, const foe_data* data);

/// One entry of a map flagged FOE_FIELD_FLAG_EXTENDS, with what it would inherit as things stand. Reports nothing.
const foe_data* foe_preview_entry(foe_checker* loader, const foe_field* field, const foe_data* map, const char* key);

/// The document with one "dotted.path=value" applied, or unchanged if that is wrong.
const foe_data* foe_apply_override(foe_checker* loader, const foe_field* root, const foe_data* document,
                                   const char* text);
