// Making a map of the pairs that were written: libyaml leaves duplicate keys and merge keys to its caller.
#pragma once

#include "schema/loader.h"

/// Reports each key that is written twice. Null if memory ran out.
const foe_data* foe_assemble_map(foe_checker* loader, foe_file_place place, const data_entry* entries, int count);
