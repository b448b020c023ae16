// The names of files. They are only ever text here: the library does not look at a file system.
#pragma once

#include "base/memory.h"

/// `path` as seen from the folder of `file`, which may be null. The result has forward slashes, and no `.` or `..`
/// that could be removed. An absolute path stays so. Null if memory ran out.
const char* foe_path_join(arena* memory, const char* file, const char* path);
