// An agent's memory, in a save.
//
// Keys are saved by name. The rest is a list of records, in the order of the nodes that are running, which means
// something only to a brain with the same nodes. The same definitions give that, unless a later release compiles them
// differently.
#pragma once

#include "base/records.h"
#include "brain/brain.h"

/// A null brain has no memory, and is saved as such.
void foe_brain_save(const brain* self, const uint8_t* memory, record_writer* out);

/// False if it kept only the keys, so that the brain starts afresh. The reader fails if the memory makes no sense.
bool foe_brain_load(const brain* self, uint8_t* memory, record_reader* in);
