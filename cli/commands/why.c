#include "commands/command.h"
#include "report/replay.h"
#include "report/testimony.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct why_options {
    const char* at;
} why_options;

static const option option_rows[] = {
    {OPTION("--at", why_options, at, TEXT), .value = "SECONDS", .help = "The moment to ask about. Default the end."},
};

enum { MOST_NAMES_LISTED = 12 };

/// Seconds by which a time that was copied from the page, or from a message, may miss its step.
#define ROUNDING 0.001

static bool is_called(const replay_name* entry, const char* name)
{
    return entry->is_actor && strcmp(entry->text, name) == 0;
}

static bool check_name(const replay* film, const char* path, const char* name, diagnostics* log)
{
    char* known = NULL;
    int count = 0;
    bool is_found = false;
    for (int i = 0; i < film->names.count; i++) {
        const replay_name* entry = &film->names.items[i];
        is_found |= is_called(entry, name);
        if (entry->is_actor && count++ < MOST_NAMES_LISTED) append_text(&known, "%s%s", known ? ", " : "", entry->text);
    }
    if (count > MOST_NAMES_LISTED) append_text(&known, " and %d more", count - MOST_NAMES_LISTED);
    if (!is_found) REPORT_ERROR(log, path, "no actor is called `%s`; it has %s", name, known ? known : "none");
    free(known);
    return is_found;
}

static bool read_time(const replay* film, const char* path, const char* text, double* time, diagnostics* log)
{
    char* rest = NULL;
    *time = text ? strtod(text, &rest) : film->end;
    if (text && (rest == text || *rest || !isfinite(*time))) {
        REPORT_ERROR(log, NULL, "`--at` takes a number of seconds, not `%s`", text);
        return false;
    }
    if (*time >= film->start - ROUNDING && *time <= film->end + ROUNDING) return true;
    REPORT_ERROR(log, path, "%s s is outside the recording, which runs from %.3f s to %.3f s", text, film->start,
                 film->end);
    return false;
}

/// How many steps end no later than `time`. A world cannot step back, so the frames are asked.
static int steps_until(const replay* film, double time)
{
    foe_playback* playback = NULL;
    if (foe_playback_create(film->recording, &playback, NULL) != FOE_OK) out_of_memory();
    int frames = 0;
    foe_frame frame;
    while (foe_playback_next(playback, &frame, sizeof(frame), NULL) == FOE_OK && frame.time <= time + ROUNDING)
        frames++;
    foe_playback_destroy(playback);
    return frames - 1;
}

static exit_status question(replay* film, foe_world* world, const text_list* operands, double time, diagnostics* log)
{
    const char* path = operands->items[0];
    const char* name = operands->items[1];
    for (int left = steps_until(film, time); left > 0; left--) {
        foe_status status = replay_step(world);
        if (status == FOE_OK) continue;
        REPORT_ERROR(log, path, "it cannot be replayed as far as %.2f s: %s", time,
                     status == FOE_DIVERGED ? foe_world_error(world) : "its calls stop");
        return status == FOE_DIVERGED ? EXIT_CHECK_FAILED : EXIT_BAD_INPUT;
    }
    for (int i = 0; i < film->names.count; i++) {
        const replay_name* entry = &film->names.items[i];
        if (!is_called(entry, name) || !foe_actor_exists(world, entry->id)) continue;
        write_testimony(stdout, world, entry->id, replay_name_of, film);
        return EXIT_PASSED;
    }
    REPORT_ERROR(log, path, "`%s` is not in the world at %.2f s: it is yet to spawn, or has been despawned", name,
                 time);
    return EXIT_BAD_INPUT;
}

static exit_status ask_why(const void* given, const text_list* operands, diagnostics* log)
{
    if (operands->count != 2) {
        REPORT_ERROR(log, NULL,
                     "`foeman why` takes a recording and one actor: foeman why fight.foerec pack.3 --at 12.5");
        return EXIT_BAD_INPUT;
    }
    const why_options* options = given;
    const char* path = operands->items[0];
    exit_status status = EXIT_BAD_INPUT;
    replay film;
    double time = 0;
    if (replay_open(&film, path, log) && check_name(&film, path, operands->items[1], log) &&
        read_time(&film, path, options->at, &time, log)) {
        foe_error error;
        foe_world* world = replay_world(&film, &error);
        if (world) status = question(&film, world, operands, time, log);
        if (!world) REPORT_ERROR(log, path, "reasons need a replay: %s", error.message);
        foe_world_destroy(world);
    }
    replay_close(&film);
    return status;
}

const command why_command = {
    .name = "why",
    .operand = "RECORDING",
    .usage = "RECORDING ACTOR",
    .takes_many = true,
    .summary = "Says what an actor in a recording was doing, and why.",
    .details = "After the sentence come its memories, its running branch with what was refused, and its scores.",
    COMMAND_OPTIONS(why_options, option_rows),
    .run = ask_why,
};
