#include "commands/command.h"
#include "report/page.h"
#include "report/replay.h"

#include <stdlib.h>

typedef struct view_options {
    const char* output;
} view_options;

static const option option_rows[] = {
    {OPTION("--output", view_options, output, TEXT), .alias = "-o", .value = "FILE", .help = "The page to write."},
};

static void give_notice(page_file* page, const char* path, double time, const char* cause, diagnostics* log)
{
    char* text = format_text("From %.2f s on there are only positions, states and events, with no health, overlays or "
                             "reasons, because the recording cannot be replayed: %s",
                             time, cause);
    page_add_notice(page, text);
    report(log, FOE_SEVERITY_WARNING, (foe_file_place){.file = path}, "%s", text);
    free(text);
}

/// The frames are read beside the replay, so that they can take over at any step.
static void fill_page(page_file* page, const replay* film, const char* path, diagnostics* log)
{
    foe_recording_info info;
    foe_recording_read(film->recording, &info, sizeof(info));
    if (info.is_cut_short) page_add_notice(page, "The recording was cut short, and ends at its last whole step.");
    foe_error error;
    foe_world* world = replay_world(film, &error);
    if (!world) give_notice(page, path, film->start, error.message, log);

    foe_playback* playback = NULL;
    if (foe_playback_create(film->recording, &playback, NULL) != FOE_OK) out_of_memory();
    foe_frame frame;
    for (int step = 0; foe_playback_next(playback, &frame, sizeof(frame), NULL) == FOE_OK; step++) {
        foe_status status = world && step > 0 ? replay_step(world) : FOE_OK;
        if (status != FOE_OK) {
            give_notice(page, path, frame.time, status == FOE_DIVERGED ? foe_world_error(world) : "its calls stop",
                        log);
            foe_world_destroy(world);
            world = NULL;
        }
        if (world) {
            page_add_world(page, world);
        } else {
            page_add_frame(page, &frame);
        }
    }
    foe_playback_destroy(playback);
    foe_world_destroy(world);
}

static bool write_page(output* file, const char* path, diagnostics* log)
{
    replay film;
    bool is_open = replay_open(&film, path, log);
    if (is_open) {
        page_file* page = page_create(
            &(foe_page_feed_def){film.title ? film.title : path, film.seed, replay_name_of, replay_name_of, &film});
        fill_page(page, &film, path, log);
        page_write(page, file);
        page_destroy(page);
    }
    replay_close(&film);
    return is_open;
}

static exit_status view_file(const void* given, const text_list* operands, diagnostics* log)
{
    const view_options* options = given;
    const char* path = operands->items[0];
    if (!options->output) {
        REPORT_ERROR(log, NULL, "`foeman view` needs `-o FILE`, the page to write");
        return EXIT_BAD_INPUT;
    }
    if (is_same_file(options->output, path)) {
        REPORT_ERROR(log, options->output, "this is the recording itself; name another file to write");
        return EXIT_BAD_INPUT;
    }
    output file = {0};
    bool done = output_open(&file, options->output, log);
    bool is_file = file.destination != NULL;
    done = done && write_page(&file, path, log) && output_commit(&file, log);
    output_discard(&file);
    if (done && is_file) printf("To watch the fight, open %s in a browser.\n", options->output);
    return done ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command view_command = {
    .name = "view",
    .operand = "RECORDING",
    .summary = "Makes the debugger's page from a recording.",
    .details = "The page is one file that works offline. If the recording is of another simulation version, or stops\n"
               "matching its replay, the page has only positions, states and events from there on, and says so.",
    COMMAND_OPTIONS(view_options, option_rows),
    .run = view_file,
};
