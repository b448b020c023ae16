// The foeman command. It sees the library only through the public headers, as a game does.
//
// Each folder uses only those before it:
//   io/          memory, diagnostics, files, JSON
//   levels/      a level from a file
//   scenario/    loading and checking a scenario; the result is immutable
//   simulation/  one run of a scenario, with its script and pilots; many may share one scenario
//   report/      what watches a simulation: metrics, the event log, the summary, the debugger's page
//   expect/      judging a run by its expectations
//   trial/       a simulation with its metrics and its referee: stepping, saving and rewinding them together
//   play/        a run that a person drives, and whose files are reloaded
//   sweep/       many trials: sharing them out, their rows, and what the rows come to
//   tune/        searching for settings that meet a goal, and writing them as an overlay
//   commands/    one file for each command
// starter/ is what `foeman new` writes.
#include "commands/command.h"

#include <errno.h>
#include <string.h>

static const command* const commands[] = {&run_command,   &play_command,  &replay_command, &view_command,
                                          &why_command,   &sweep_command, &merge_command,  &tune_command,
                                          &check_command, &new_command,   &show_command,   &schema_command,
                                          &pack_command,  &bake_command,  &path_command};

enum { COMMAND_COUNT = sizeof(commands) / sizeof(const command*) };

static void print_usage(FILE* stream)
{
    fputs("usage: foeman COMMAND [options]\n\nSimulates, checks and packs enemies written in YAML.\n\ncommands:\n",
          stream);
    for (int i = 0; i < COMMAND_COUNT; i++) fprintf(stream, "  %-7s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n`foeman COMMAND --help` describes one. `foeman --version` prints the version.\n"
          "The exit status is 0 for success, 1 if a check failed, and 2 for bad input or usage.\n",
          stream);
}

static exit_status dispatch(const char* name, int count, char** arguments, diagnostics* log)
{
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        if (count > 0) return dispatch(arguments[0], 1, (char*[]){"--help"}, log);
        print_usage(stdout);
        return EXIT_PASSED;
    }
    if (strcmp(name, "--version") == 0) {
        printf("foeman %s (simulation version %d)\n", foe_version(), foe_simulation_version());
        return EXIT_PASSED;
    }

    const char* words[COMMAND_COUNT + 2] = {[COMMAND_COUNT] = "--help", "--version"};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(name, commands[i]->name) == 0) return command_invoke(commands[i], count, arguments, log);
        words[i] = commands[i]->name;
    }
    const char* closest = foe_closest_word(name, words, COUNT_OF(words));
    if (closest) {
        REPORT_ERROR(log, NULL, "unknown command `%s`; did you mean `%s`?", name, closest);
    } else {
        REPORT_ERROR(log, NULL, "unknown command `%s`; `foeman --help` lists them", name);
    }
    return EXIT_BAD_INPUT;
}

int main(int count, char** arguments)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    if (count < 2) {
        print_usage(stderr);
        return EXIT_BAD_INPUT;
    }

    diagnostics log = diagnostics_on(stderr);
    exit_status status = dispatch(arguments[1], count - 2, arguments + 2, &log);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != EXIT_BAD_INPUT) {
        REPORT_ERROR(&log, NULL, "cannot write to standard output: %s", strerror(errno ? errno : EIO));
        return EXIT_BAD_INPUT;
    }
    return (int)status;
}
