#include "commands/command.h"
#include "io/files.h"
#include "scenario/definitions.h"

#include <foeman/authoring.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SCHEMA_NAME "foeman.schema.json"

typedef struct starter_file {
    const char* path;
    const char* text; ///< Null for the schema.
    size_t size;
} starter_file;

static const starter_file starter_files[] = {
#include "starter_files.inc"
    {SCHEMA_NAME, NULL, 0},
};

/// The caller frees it.
static char* path_in(const char* folder, const char* source_path)
{
    const char* slash = strrchr(source_path, '/');
    return format_text("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", slash ? slash + 1 : source_path);
}

static bool is_clear(const char* folder, diagnostics* log)
{
    int errors_before = log->error_count;
    for (int i = 0; i < COUNT_OF(starter_files); i++) {
        char* path = path_in(folder, starter_files[i].path);
        struct stat node;
        if (lstat(path, &node) == 0)
            REPORT_ERROR(log, path, "this exists already, so nothing was written; name another folder");
        free(path);
    }
    return log->error_count == errors_before;
}

/// Makes the folder, and any above it that are missing.
static bool make_folder(const char* folder, diagnostics* log)
{
    int failure = 0;
    for (size_t end = 1; end <= strlen(folder) && !failure; end++) {
        if (folder[end] != '/' && folder[end] != '\0') continue;
        char* path = format_text("%.*s", (int)end, folder);
        struct stat node;
        if (stat(path, &node) == 0) {
            failure = S_ISDIR(node.st_mode) ? 0 : ENOTDIR;
        } else if (mkdir(path, 0777) != 0) {
            failure = errno;
        }
        free(path);
    }
    if (failure) REPORT_ERROR(log, folder, "cannot make this folder: %s", strerror(failure));
    return !failure;
}

static bool write_schema(output* file, diagnostics* log)
{
    foe_catalogue* stock = definitions_load(&(definition_source){0}, log);
    if (!stock) return false;
    foe_error error;
    foe_status status = foe_catalogue_write_schema(stock, true, output_receive, file, &error);
    if (status != FOE_OK) REPORT_ERROR(log, file->path, "%s", error.message);
    foe_catalogue_release(stock);
    return status == FOE_OK;
}

static bool write_starter_file(const char* folder, const starter_file* starter, diagnostics* log)
{
    char* path = path_in(folder, starter->path);
    output file;
    bool done = output_open(&file, path, log);
    if (done && starter->text) output_receive(&file, starter->text, starter->size);
    if (done && !starter->text) done = write_schema(&file, log);
    done = done && output_commit(&file, log);
    output_discard(&file);
    free(path);
    return done;
}

/// As a shell would need it.
static void print_argument(const char* text)
{
    bool is_plain = text[strcspn(text, " \t\n'\"\\$`&|;<>()*?[]{}#~!")] == '\0';
    if (!is_plain) putchar('\'');
    for (; *text; text++) {
        if (*text == '\'') fputs("'\\'", stdout);
        putchar(*text);
    }
    if (!is_plain) putchar('\'');
}

static bool write_project(const char* folder, diagnostics* log)
{
    if (!*folder) {
        REPORT_ERROR(log, NULL, "the folder's name is empty; `.` is the present one");
        return false;
    }
    if (!is_clear(folder, log) || !make_folder(folder, log)) return false;
    for (int i = 0; i < COUNT_OF(starter_files); i++) {
        if (!write_starter_file(folder, &starter_files[i], log)) return false;
    }
    return true;
}

static void print_next_steps(const char* folder)
{
    fputs("Wrote enemies.yaml, scenario.yaml and " SCHEMA_NAME ". Next:\n\n  cd ", stdout);
    if (*folder == '-') fputs("./", stdout);
    print_argument(folder);
    fputs("\n"
          "  foeman run scenario.yaml --html fight.html   # and open fight.html to watch\n"
          "  foeman show bandit enemies.yaml              # every setting that you can change\n"
          "  foeman check --strict scenario.yaml          # after you edit enemies.yaml\n\n"
          "An editor with a YAML language server gives completion and hover help in both files.\n",
          stdout);
}

static exit_status make_project(const void* options, const text_list* operands, diagnostics* log)
{
    (void)options;
    char* folder = native_path(operands->items[0]);
    bool done = write_project(folder, log);
    if (done) print_next_steps(folder);
    free(folder);
    return done ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command new_command = {
    .name = "new",
    .operand = "DIR",
    .summary = "Starts a project: a few enemies, a scenario, and the schema for an editor.",
    .details = "It makes the folder if need be, and never overwrites a file.",
    .run = make_project,
};
