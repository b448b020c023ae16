#include "commands/command.h"
#include "io/files.h"
#include "scenario/scenario.h"

#include <foeman/authoring.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct pack_options {
    const char* output;
    text_list overrides;
} pack_options;

static const option option_rows[] = {
    {OPTION("--output", pack_options, output, TEXT), .alias = "-o", .value = "OUT", .help = "The file to write."},
    {OPTION("--set", pack_options, overrides, TEXTS), .value = "PATH=VALUE",
     .help = "Changes a setting in the pack, such as types.guard.health=50. May be repeated."},
};

static size_t folder_length(const char* path)
{
    const char* slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/// A level's file is not packed, and is looked for from the pack as it was from the source.
static void check_level_file(const scenario* scene, const char* path, const output* file, diagnostics* log)
{
    const char* pack_path = file->destination;
    if (!path) return;

    char* source = native_path(scene->path);
    size_t shared = folder_length(source);
    const char* relative = strncmp(path, source, shared) == 0 ? path + shared : path;
    free(source);
    char* from_pack = format_text("%.*s%s", (int)folder_length(pack_path), pack_path, relative);
    if (access(from_pack, R_OK) != 0) {
        report(log, FOE_SEVERITY_WARNING, (foe_file_place){.file = file->path},
               "the scenario's level is not packed; to run the pack, keep it beside `%s`, or take `%s` along with it",
               scene->path, path);
    }
    free(from_pack);
}

static bool write_pack(output* file, const scenario* scene, diagnostics* log)
{
    foe_error error;
    if (foe_catalogue_write_pack(scene->catalogue, output_receive, file, &error) != FOE_OK) {
        REPORT_ERROR(log, scene->path, "%s", error.message);
        return false;
    }
    for (int i = 0; i < scene->levels.count && file->destination; i++) {
        check_level_file(scene, level_file_of(level_at(scene->settings, i)), file, log);
    }
    return true;
}

static bool pack_into(output* file, const char* path, const pack_options* options, diagnostics* log)
{
    scenario* scene = scenario_load(path, options->overrides.items, options->overrides.count, log);
    bool done = scene && spares_sources(options->output, &scene->sources, log) && write_pack(file, scene, log);
    scenario_destroy(scene);
    return done;
}

static exit_status pack_file(const void* raw_options, const text_list* operands, diagnostics* log)
{
    const pack_options* options = raw_options;
    if (!options->output) {
        REPORT_ERROR(log, NULL, "`pack` needs a file to write: `-o OUT`");
        return EXIT_BAD_INPUT;
    }
    output file;
    bool done = output_open(&file, options->output, log) && pack_into(&file, operands->items[0], options, log) &&
                output_commit(&file, log);
    output_discard(&file);
    return done ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command pack_command = {
    .name = "pack",
    .operand = "FILE",
    .usage = "FILE -o OUT",
    .summary = "Writes a file, all that it includes and the stock library as one binary pack.",
    .details = "A game loads it in place of the YAML, even without libyaml. `run`, `check` and `show` take it too.",
    COMMAND_OPTIONS(pack_options, option_rows),
    .run = pack_file,
};
