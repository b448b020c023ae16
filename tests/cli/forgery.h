// Editing a save or a plain recording so that its checksums still hold.
#pragma once

#include "sandbox.h"

/// Replaces the first such bytes in any chunk with that tag. The test fails if there are none.
void forge(blob file, char tag, const void* from, const void* to, size_t size);
