#include "commands/command.h"
#include "simulation/simulation.h"

typedef struct check_options {
    bool strict;
} check_options;

static const option option_rows[] = {
    {OPTION("--strict", check_options, strict, FLAG), .help = "Makes a warning exit with status 1."},
};

static void check_file(const char* path, diagnostics* log)
{
    const diagnostics before = *log;
    scenario* scene = scenario_load(path, NULL, 0, log);
    if (scene && scene->settings) simulation_destroy(simulation_create(scene, scene->settings->seed, 1, log));
    scenario_destroy(scene);

    if (log->error_count > before.error_count) return;
    int warnings = log->warning_count - before.warning_count;
    print_plain(stdout, path);
    if (warnings > 0) {
        printf(": %d warning%s\n", warnings, plural(warnings));
    } else {
        puts(": ok");
    }
}

static exit_status check_files(const void* options, const text_list* operands, diagnostics* log)
{
    for (int i = 0; i < operands->count; i++) check_file(operands->items[i], log);
    if (log->error_count > 0) return EXIT_BAD_INPUT;
    return log->warning_count > 0 && ((const check_options*)options)->strict ? EXIT_CHECK_FAILED : EXIT_PASSED;
}

const command check_command = {
    .name = "check",
    .operand = "FILE",
    .usage = "FILE...",
    .takes_many = true,
    .summary = "Reports every error and warning in files of definitions or scenarios.",
    .details = "Each file is loaded by itself. For a scenario it also builds the level and places the actors.",
    COMMAND_OPTIONS(check_options, option_rows),
    .run = check_files,
};
