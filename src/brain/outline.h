// A brain as a debugger shows it.
#pragma once

#include "brain/brain.h"

/// Returns how many rows there are, and writes the first `capacity`. `answers` may be null.
int foe_brain_outline(const brain* self, const uint8_t* memory, const uint8_t* answers, micros now, foe_node_info* rows,
                      int capacity);

/// The task at the end of the main running branch, or null.
const node_type* foe_brain_running_task(const brain* self, const uint8_t* memory);

int foe_brain_key_names(const brain* self, bool built_in, foe_name* names, int capacity);
