#include "play/file_watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/// FNV-1a, or zero for what is not a file that can be read. Reading a pipe again would wait for ever.
static uint64_t digest_of(const char* path)
{
    char* native = native_path(path);
    struct stat facts;
    bool is_regular = stat(native, &facts) == 0 && S_ISREG(facts.st_mode);
    free(native);
    file_contents file;
    if (!is_regular || read_definitions(path, &file) != 0) return 0;
    uint64_t digest = 0xCBF29CE484222325U;
    for (size_t i = 0; i < file.size; i++) digest = (digest ^ (unsigned char)file.bytes[i]) * 0x100000001B3U;
    free(file.bytes);
    return digest;
}

void file_watch_add(file_watch* self, const file_list* paths)
{
    for (int i = 0; i < paths->count; i++) {
        int known = 0;
        while (known < self->count && strcmp(self->items[known].path, paths->items[i]) != 0) known++;
        if (known < self->count) continue;
        uint64_t digest = digest_of(paths->items[i]);
        APPEND(*self, (watched_file){format_text("%s", paths->items[i]), digest, digest});
    }
}

const char* file_watch_look(file_watch* self)
{
    const char* changed = NULL;
    bool is_settled = true;
    for (int i = 0; i < self->count; i++) {
        watched_file* file = &self->items[i];
        uint64_t digest = digest_of(file->path);
        is_settled = is_settled && digest == file->seen;
        file->seen = digest;
        if (digest != file->loaded) changed = file->path;
    }
    if (!is_settled) return NULL;
    for (int i = 0; i < self->count; i++) self->items[i].loaded = self->items[i].seen;
    return changed;
}

void file_watch_free(file_watch* self)
{
    for (int i = 0; i < self->count; i++) free(self->items[i].path);
    free(self->items);
}
