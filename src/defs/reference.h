// The reference page: every table that a catalogue reads, as Markdown.
#pragma once

#include "defs/catalogue.h"

void foe_write_reference(buffer* out, const foe_catalogue* catalogue);
