// Structs that cross the API with their size, so that the caller's may be older, and shorter, than ours.
#pragma once

#include <foeman/base.h>

/// The body of a `_def_init` function: gives the caller as much of `defaults` as fits, with its size at the front.
void foe_sized_init(void* def, size_t size, const void* defaults, size_t our_size);

/// Lays the caller's def over `ours`, which holds the defaults. Fails if it was not initialised, or is longer than
/// ours with something set in the part that we do not know. `name` is the struct's, for the message.
foe_status foe_sized_read(void* ours, size_t our_size, const void* def, const char* name, foe_error* error);

/// Gives the caller as much of a result as fits, and zeroes the rest of its struct.
void foe_sized_write(void* result, size_t size, const void* ours, size_t our_size);
