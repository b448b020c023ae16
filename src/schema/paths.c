#include "schema/paths.h"

#include "schema/wording.h"

#include <string.h>

#define BUILTIN_FOLDER "stock/"

static bool is_slash(char character)
{
    return character == '/' || character == '\\';
}

/// The length of `/`, `//` (a network share), `C:/` or `res://` at the start, or zero if the path is relative.
static size_t root_length(const char* path)
{
    size_t length = 0;
    while (is_letter(path[length])) length++;
    length = length > 0 && path[length] == ':' ? length + 1 : 0;
    if (!is_slash(path[length])) return 0;
    while (is_slash(path[length])) length++;
    return length;
}

static size_t folder_length(const char* file)
{
    size_t length = strlen(file);
    while (length > 0 && !is_slash(file[length - 1])) length--;
    return length;
}

/// Works in place: what is written never overtakes what is read.
static void remove_dots(char* path)
{
    char* start = path + root_length(path);
    char* written = start;
    int removable = 0;
    for (const char* part = start; *part;) {
        size_t length = strcspn(part, "/");
        const char* next = part + length + (part[length] == '/');
        bool is_here = length == 0 || (length == 1 && part[0] == '.');
        bool is_up = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_up && removable > 0) {
            removable--;
            do written--;
            while (written > start && *written != '/');
        } else if (!is_here && !(is_up && start > path)) {
            if (written > start) *written++ = '/';
            memmove(written, part, length);
            written += length;
            removable += !is_up;
        }
        part = next;
    }
    *written = '\0';
}

bool foe_path_is_local(const char* path)
{
    return root_length(path) > 0 && (is_slash(path[0]) || path[1] == ':');
}

const char* foe_path_last_part(const char* path)
{
    return path + folder_length(path);
}

char* foe_path_join(arena* memory, const char* file, const char* path)
{
    size_t folder = file && root_length(path) == 0 ? folder_length(file) : 0;
    size_t length = strlen(path);
    char* joined = foe_arena_allocate(memory, folder + length + 1, 1);
    if (!joined) return NULL;
    if (folder > 0) memcpy(joined, file, folder);
    memcpy(joined + folder, path, length + 1);

    for (char* next = joined; *next; next++) {
        if (*next == '\\') *next = '/';
    }
    remove_dots(joined);
    return joined;
}

bool foe_path_is_builtin(const char* file)
{
    return !file || strncmp(file, BUILTIN_FOLDER, strlen(BUILTIN_FOLDER)) == 0;
}

const char* foe_path_cite(arena* memory, const char* path)
{
    if (!path || !foe_path_is_builtin(path)) return path;
    size_t size = strlen(path) + 1;
    char* cited = foe_arena_allocate(memory, size + 2, 1);
    if (!cited) return NULL;
    cited[0] = '.';
    cited[1] = '/';
    memcpy(cited + 2, path, size);
    return cited;
}
