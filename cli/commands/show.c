#include "commands/command.h"
#include "io/files.h"
#include "scenario/definitions.h"

#include <foeman/authoring.h>

#include <string.h>
#include <unistd.h>

typedef struct show_options {
    text_list overrides;
} show_options;

static const option option_rows[] = {
    {OPTION("--set", show_options, overrides, TEXTS), .value = "PATH=VALUE",
     .help = "Changes a setting, such as types.guard.health=50. May be repeated."},
};

static bool is_yaml_file(const char* word)
{
    const char* extension = strrchr(word, '.');
    return extension && (strcmp(extension, ".yaml") == 0 || strcmp(extension, ".yml") == 0) && access(word, F_OK) == 0;
}

static exit_status show_type(const void* options, const text_list* operands, diagnostics* log)
{
    if (is_yaml_file(operands->items[0])) {
        REPORT_ERROR(log, NULL, "the type comes before its file: `foeman show TYPE %s`", operands->items[0]);
        return EXIT_BAD_INPUT;
    }
    const text_list* overrides = &((const show_options*)options)->overrides;
    definition_source source = {.paths = operands->items + 1,
                                .path_count = operands->count - 1,
                                .overrides = overrides->items,
                                .override_count = overrides->count};
    foe_catalogue* catalogue = definitions_load(&source, log);
    if (!catalogue) return EXIT_BAD_INPUT;

    foe_error error;
    foe_status status =
        foe_catalogue_write_type(catalogue, operands->items[0], output_receive, &(output){.stream = stdout}, &error);
    foe_catalogue_release(catalogue);
    if (status == FOE_OK) return EXIT_PASSED;
    bool wants_file = status == FOE_UNKNOWN_NAME && source.path_count == 0;
    REPORT_ERROR(log, NULL, "%s%s", error.message,
                 wants_file ? " (for a type of your own: `foeman show TYPE FILE`)" : "");
    return EXIT_BAD_INPUT;
}

const command show_command = {
    .name = "show",
    .operand = "TYPE",
    .usage = "TYPE [FILE...]",
    .takes_many = true,
    .summary = "Prints a type and its abilities, with every value resolved and where it came from.",
    .details = "The result is YAML. Each file is laid over those before it; with none, there is the stock library.",
    COMMAND_OPTIONS(show_options, option_rows),
    .run = show_type,
};
