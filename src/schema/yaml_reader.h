// Reading YAML text into a document. This is the only part of the library that needs libyaml.
#pragma once

#include "schema/loader.h"

/// Returns null, with a report, if the bytes are not YAML. A text with nothing in it gives a blank DATA_NULL.
/// `start` is line 1 of a file, or an override's place, which has no line and is then given to everything in it.
const foe_data* foe_read_yaml(foe_checker* loader, foe_file_place start, const void* bytes, size_t size);
