#include "commands/command.h"
#include "io/recording_file.h"

#include <inttypes.h>

static exit_status verify(foe_world* world, const foe_recording_info* info, const char* path, diagnostics* log)
{
    foe_status status = FOE_OK;
    int steps = 0;
    // A step that failed in the game fails here too, with the same hash, and the recording goes on after it.
    while (status != FOE_FINISHED && status != FOE_DIVERGED && status != FOE_OUT_OF_MEMORY) {
        status = foe_replay_step(world);
        steps += status != FOE_FINISHED;
    }
    if (status != FOE_FINISHED) {
        REPORT_ERROR(log, path, "%s", foe_world_error(world));
        return status == FOE_DIVERGED ? EXIT_CHECK_FAILED : EXIT_BAD_INPUT;
    }
    if (steps < info->steps) {
        REPORT_ERROR(log, path, "the recording is damaged: its calls stop after %d of its %d steps", steps,
                     info->steps);
        return EXIT_BAD_INPUT;
    }
    print_plain(stdout, path);
    printf(": verified %d step%s, to %.2f s (hash %016" PRIx64 ")%s.\n", info->steps, plural(info->steps),
           foe_world_time(world), foe_world_hash(world), info->is_cut_short ? ", where it is cut short" : "");
    return EXIT_PASSED;
}

static exit_status replay_file(const void* options, const text_list* operands, diagnostics* log)
{
    (void)options;
    const char* path = operands->items[0];
    foe_recording* recording = recording_open(path, log);
    if (!recording) return EXIT_BAD_INPUT;

    foe_recording_info info;
    foe_recording_read(recording, &info, sizeof(info));
    foe_world* world = NULL;
    foe_error error;
    exit_status status = EXIT_BAD_INPUT;
    if (foe_replay_create(recording, &world, &error) == FOE_OK) {
        status = verify(world, &info, path, log);
    } else {
        REPORT_ERROR(log, path, "cannot verify it: %s", error.message);
    }
    foe_world_destroy(world);
    foe_recording_destroy(recording);
    return status;
}

const command replay_command = {
    .name = "replay",
    .operand = "RECORDING",
    .summary = "Runs a recording again, and verifies every step's hash.",
    .details = "It takes what `run --record` or a game wrote, and needs no other file.\n"
               "On a difference it names the first step and its systems, and exits with status 1.",
    .run = replay_file,
};
