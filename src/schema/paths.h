// The names of files. They are only ever text here: the library does not look at a file system.
#pragma once

#include "base/memory.h"

/// `path` as seen from the folder of `file`, which may be null. The result has forward slashes, and no `.` or `..`
/// that could be removed. An absolute path stays so. Null if memory ran out.
char* foe_path_join(arena* memory, const char* file, const char* path);

/// True if it starts at the root of a disk or a share, and so means something on one machine alone.
bool foe_path_is_local(const char* path);

/// What follows the last slash.
const char* foe_path_last_part(const char* path);

/// The name by which a user's file is cited: its path, with `./` in front if it would pass for a built-in one.
/// Null if `path` is, or memory ran out.
const char* foe_path_cite(arena* memory, const char* path);

/// Whether a place's `file`, which may be null, is none of the user's.
bool foe_path_is_builtin(const char* file);
