// Noticing that a file has been saved. It compares contents, so it does not matter how an editor writes.
#pragma once

#include "io/files.h"

typedef struct watched_file {
    char* path;
    uint64_t loaded, seen; ///< Digests: of what is in force, and of what was there at the last look.
} watched_file;

/// All zero watches nothing.
typedef ARRAY(watched_file) file_watch;

/// Adds those that it does not have, as they are now. They need not exist.
void file_watch_add(file_watch* self, const file_list* paths);

/// The path of a file that has changed, or null. A change counts once two looks agree, so a half-written file does not.
const char* file_watch_look(file_watch* self);

void file_watch_free(file_watch* self);
