#include "commands/command.h"
#include "io/files.h"
#include "scenario/definitions.h"

#include <foeman/authoring.h>

typedef struct schema_options {
    const char* output;
    bool markdown;
} schema_options;

static const option option_rows[] = {
    {OPTION("--output", schema_options, output, TEXT), .alias = "-o", .value = "OUT", .initial = "-",
     .help = "The file to write. `-` is standard output."},
    {OPTION("--markdown", schema_options, markdown, FLAG),
     .help = "Writes a Markdown reference of every setting and node instead."},
};

static bool describe(output* file, const text_list* paths, bool markdown, diagnostics* log)
{
    file_list sources = {0};
    foe_catalogue* catalogue = definitions_load(
        &(definition_source){.paths = paths->items, .path_count = paths->count, .files_read = &sources}, log);
    bool can_write = catalogue && spares_sources(file->path, &sources, log);
    file_list_free(&sources);
    if (!can_write) {
        foe_catalogue_release(catalogue);
        return false;
    }
    foe_error error;
    foe_status status = markdown
                            ? foe_catalogue_write_reference(catalogue, output_receive, file, &error)
                            : foe_catalogue_write_schema(catalogue, paths->count == 0, output_receive, file, &error);
    if (status != FOE_OK) REPORT_ERROR(log, NULL, "%s", error.message);
    foe_catalogue_release(catalogue);
    return status == FOE_OK;
}

static exit_status write_schema(const void* raw_options, const text_list* operands, diagnostics* log)
{
    const schema_options* options = raw_options;
    output file;
    bool done = output_open(&file, options->output, log) && describe(&file, operands, options->markdown, log) &&
                output_commit(&file, log);
    output_discard(&file);
    return done ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command schema_command = {
    .name = "schema",
    .operand = "FILE",
    .usage = "[FILE]",
    .can_do_without = true,
    .summary = "Prints the JSON Schema that gives an editor completion and hover help.",
    .details = "With a file, it offers that file's names too, and allows only the nodes that the file declares.",
    COMMAND_OPTIONS(schema_options, option_rows),
    .run = write_schema,
};
