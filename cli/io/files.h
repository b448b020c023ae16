// Reading a file whole, and writing one whole or not at all.
#pragma once

#include "io/diagnostics.h"
#include "io/memory.h"

/// Stops an endless device from taking all memory.
#define LARGEST_FILE ((size_t)1 << 30)

typedef struct file_contents {
    char* bytes; ///< Terminated. The caller frees it.
    size_t size;
} file_contents;

/// The path with its backslashes as slashes, as the library reads those in files, unless it exists as it is.
/// The caller frees it. Every function here does this for itself.
char* native_path(const char* path);

/// Returns 0, or the `errno` of the failure.
int read_file(const char* path, file_contents* contents);

/// The same, but it stops once it has more than the library would accept.
int read_definitions(const char* path, file_contents* contents);

/// True if the two paths are equal, or lead to one regular file.
bool is_same_file(const char* first, const char* second);

/// It owns its paths.
typedef ARRAY(char*) file_list;

void file_list_free(file_list* files);

/// False, with a report, if writing to `path`, which may be null, would replace one of `sources`.
bool spares_sources(const char* path, const file_list* sources, diagnostics* log);

/// All zero is an output that was not asked for, which can still be committed or discarded.
typedef struct output {
    FILE* stream;
    const char* path;
    char* destination; ///< The file to replace. Null if `stream` is a device or a pipe, written as it comes.
} output;

/// Finds out now whether `path` can be written, and changes nothing there. `-` is standard output.
bool output_open(output* file, const char* path, diagnostics* log);

/// Adds bytes to an open output. Its type suits the library's functions that take a foe_receiver.
void output_receive(void* file, const void* bytes, size_t size);

/// Puts all that was written in place, and closes the output.
bool output_commit(output* file, diagnostics* log);

/// Closes the output, if it is still open, and leaves its path as it was.
void output_discard(output* file);
