// An output is drafted in a nameless file beside its destination, so a run that is killed leaves nothing behind.
// Committing copies the draft to a named one, which is then renamed over the destination.
#include "io/files.h"

#include <foeman/authoring.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int last_failure(void)
{
    return errno ? errno : EIO;
}

char* native_path(const char* path)
{
    char* native = format_text("%s", path);
    if (access(path, F_OK) == 0) return native;
    for (char* slash = native; (slash = strchr(slash, '\\')) != NULL;) *slash = '/';
    return native;
}

static bool is_oversized_text(const char* bytes, size_t size)
{
    return size > (size_t)FOE_MAX_FILE_MEGABYTES << 20 &&
           memcmp(bytes, FOE_PACK_SIGNATURE, strlen(FOE_PACK_SIGNATURE)) != 0;
}

static int read_whole(const char* path, file_contents* contents, bool holds_definitions)
{
    *contents = (file_contents){0};
    char* native = native_path(path);
    FILE* stream = fopen(native, "rb");
    int failure = stream ? 0 : last_failure();
    free(native);
    if (!stream) return failure;

    char* bytes = NULL;
    size_t size = 0;
    size_t capacity = 0;
    while (size == capacity && size < LARGEST_FILE && !(holds_definitions && is_oversized_text(bytes, size))) {
        capacity = capacity ? capacity * 2 : 65536;
        bytes = reallocate(bytes, capacity + 1);
        size += fread(bytes + size, 1, capacity - size, stream);
    }
    if (size == LARGEST_FILE) failure = EFBIG;
    if (ferror(stream)) failure = last_failure();
    fclose(stream);
    if (failure) {
        free(bytes);
        return failure;
    }
    bytes[size] = '\0';
    *contents = (file_contents){bytes, size};
    return 0;
}

int read_file(const char* path, file_contents* contents)
{
    return read_whole(path, contents, false);
}

int read_definitions(const char* path, file_contents* contents)
{
    return read_whole(path, contents, true);
}

static bool is_same_node(const struct stat* first, const struct stat* second)
{
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

bool is_same_file(const char* first, const char* second)
{
    char* paths[] = {native_path(first), native_path(second)};
    struct stat one;
    struct stat other;
    bool both_exist = stat(paths[0], &one) == 0 && stat(paths[1], &other) == 0;
    bool is_same = both_exist ? S_ISREG(one.st_mode) && is_same_node(&one, &other) : strcmp(paths[0], paths[1]) == 0;
    free(paths[0]);
    free(paths[1]);
    return is_same;
}

void file_list_free(file_list* files)
{
    for (int i = 0; i < files->count; i++) free(files->items[i]);
    free(files->items);
    *files = (file_list){0};
}

bool spares_sources(const char* path, const file_list* sources, diagnostics* log)
{
    for (int i = 0; path && i < sources->count; i++) {
        if (!is_same_file(path, sources->items[i])) continue;
        REPORT_ERROR(log, path, "this is one of the files being read; name another file to write");
        return false;
    }
    return true;
}

static bool is_open_as(const struct stat* node, FILE* stream)
{
    struct stat opened;
    return fstat(fileno(stream), &opened) == 0 && is_same_node(node, &opened);
}

/// Makes a new file in the folder of `destination`. The caller frees `*name`, even on failure.
static FILE* create_beside(const char* destination, char** name)
{
    const char* slash = strrchr(destination, '/');
    int folder_length = slash ? (int)(slash - destination) + 1 : 0;
    for (int attempt = 0;; attempt++) {
        *name = format_text("%.*s.foeman-%ld-%d.tmp", folder_length, destination, (long)getpid(), attempt);
        FILE* stream = fopen(*name, "w+bx");
        if (stream || errno != EEXIST) return stream;
        free(*name);
    }
}

static int open_draft(output* file, const char* path, bool exists)
{
    if (exists && access(path, W_OK) != 0) return last_failure();
    // A link is followed, so that it is the file behind it that is replaced.
    file->destination = exists ? realpath(path, NULL) : format_text("%s", path);
    if (!file->destination) return last_failure();

    char* name = NULL;
    file->stream = create_beside(file->destination, &name);
    int failure = file->stream && unlink(name) == 0 ? 0 : last_failure();
    free(name);
    return failure;
}

static int open_stream(output* file, const char* path)
{
    struct stat node;
    bool is_dash = strcmp(path, "-") == 0;
    if (!is_dash && stat(path, &node) != 0) {
        return errno == ENOENT && *path ? open_draft(file, path, false) : last_failure();
    }
    if (is_dash || is_open_as(&node, stdout)) {
        file->stream = stdout;
    } else if (is_open_as(&node, stderr)) {
        file->stream = stderr;
    } else if (S_ISREG(node.st_mode)) {
        return open_draft(file, path, true);
    } else {
        file->stream = fopen(path, "wb");
    }
    return file->stream ? 0 : last_failure();
}

bool output_open(output* file, const char* path, diagnostics* log)
{
    *file = (output){.path = path};
    char* native = native_path(path);
    int failure = open_stream(file, native);
    free(native);
    if (!failure) return true;
    REPORT_ERROR(log, path, "cannot write this file: %s", failure == ENOENT ? "no such folder" : strerror(failure));
    output_discard(file);
    return false;
}

void output_receive(void* file, const void* bytes, size_t size)
{
    fwrite(bytes, 1, size, ((output*)file)->stream);
}

static bool copy_stream(FILE* from, FILE* to)
{
    char block[65536];
    rewind(from);
    for (size_t size = 0; (size = fread(block, 1, sizeof(block), from)) > 0;) {
        if (fwrite(block, 1, size, to) != size) return false;
    }
    return !ferror(from) && fflush(to) == 0 && fsync(fileno(to)) == 0;
}

static int replace_destination(const output* file)
{
    char* name = NULL;
    FILE* copy = create_beside(file->destination, &name);
    int failure = copy && copy_stream(file->stream, copy) ? 0 : last_failure();
    if (copy) {
        struct stat old;
        if (stat(file->destination, &old) == 0) fchmod(fileno(copy), old.st_mode & 0777);
        if (fclose(copy) != 0 && !failure) failure = last_failure();
        if (!failure && rename(name, file->destination) != 0) failure = last_failure();
        if (failure) unlink(name);
    }
    free(name);
    return failure;
}

bool output_commit(output* file, diagnostics* log)
{
    if (!file->stream) return true;
    int failure = fflush(file->stream) != 0 || ferror(file->stream) ? last_failure() : 0;
    if (!failure && file->destination) failure = replace_destination(file);
    if (failure) REPORT_ERROR(log, file->path, "cannot write this file: %s", strerror(failure));
    output_discard(file);
    return !failure;
}

void output_discard(output* file)
{
    if (file->stream && file->stream != stdout && file->stream != stderr) fclose(file->stream);
    free(file->destination);
    *file = (output){0};
}
