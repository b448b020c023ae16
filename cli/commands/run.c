#include "commands/command.h"
#include "expect/referee.h"
#include "io/recording_file.h"
#include "report/event_log.h"
#include "report/page.h"
#include "report/results.h"
#include "simulation/labels.h"

#include <time.h>

typedef struct run_options {
    optional_uint64 seed;
    text_list overrides;
    int threads;
    bool json;
    const char* events;
    bool poses;
    const char* html;
    const char* record;
} run_options;

static const option option_rows[] = {
    {OPTION("--seed", run_options, seed, UINT64), .value = "N", .help = "A seed in place of the scenario's."},
    {OPTION("--set", run_options, overrides, TEXTS), .value = "PATH=VALUE",
     .help = "Changes a setting, such as scenario.duration=30. May be repeated."},
    {OPTION("--threads", run_options, threads, INT), .value = "N", .initial = "1", .min = 1, .max = 64,
     .help = "Threads for each step. They change no result."},
    {OPTION("--json", run_options, json, FLAG), .help = "Prints one JSON object in place of the summary."},
    {OPTION("--events", run_options, events, TEXT), .value = "FILE",
     .help = "Writes every event as a line of JSON. `-` is standard output."},
    {OPTION("--poses", run_options, poses, FLAG), .help = "Adds to the events every actor's pose after every step."},
    {OPTION("--html", run_options, html, TEXT), .value = "FILE", .help = "Writes a replay, as one offline page."},
    {OPTION("--record", run_options, record, TEXT), .value = "FILE",
     .help = "Writes a recording, which `foeman replay` verifies."},
};

enum { EVENTS, PAGE, RECORDING, OUTPUT_COUNT };

/// A file that an option may ask for.
typedef struct run_output {
    const char* option;
    const char* path;
    output file;
} run_output;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool open_output(run_output* outputs, int index, const char* scenario_path, diagnostics* log)
{
    const char* path = outputs[index].path;
    if (!path) return true;
    for (int i = 0; i < index; i++) {
        if (!outputs[i].path || !is_same_file(outputs[i].path, path)) continue;
        REPORT_ERROR(log, path, "`%s` and `%s` both name this file; give each its own", outputs[i].option,
                     outputs[index].option);
        return false;
    }
    if (!is_same_file(path, scenario_path)) return output_open(&outputs[index].file, path, log);
    REPORT_ERROR(log, path, "this is the scenario itself; name another file to write");
    return false;
}

static bool options_agree(const run_options* options, diagnostics* log)
{
    if (!options->poses || options->events) return true;
    REPORT_ERROR(log, NULL, "`--poses` adds to the events, so it needs `--events FILE`");
    return false;
}

static bool any_has_failed(const run_output* outputs)
{
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (outputs[i].file.stream && ferror(outputs[i].file.stream)) return true;
    }
    return false;
}

/// If one has failed, the run was stopped early, and none of the others is whole.
static bool commit_outputs(run_output* outputs, diagnostics* log)
{
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        output* file = &outputs[i].file;
        if (file->stream && ferror(file->stream)) return output_commit(file, log);
    }
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (!output_commit(&outputs[i].file, log)) return false;
    }
    return true;
}

/// `film` may be null. A stream that fails stops the run, and is reported when it is committed.
static bool simulate(simulation* run, metrics* fight, referee* judge, const run_output* outputs, bool poses,
                     replay* film)
{
    FILE* events = outputs[EVENTS].file.stream;
    while (!simulation_is_over(run) && !any_has_failed(outputs)) {
        if (!simulation_step(run)) return false;
        metrics_observe(fight, run);
        referee_observe(judge, run);
        if (events) write_events(events, run);
        if (events && poses) write_poses(events, run);
        if (film) replay_observe(film, run);
    }
    return true;
}

static exit_status run_and_report(simulation* run, const run_options* options, run_output* outputs, double load_seconds)
{
    recording_writer* recorder = NULL;
    if (options->record) {
        recorder = recording_begin(run->world, &outputs[RECORDING].file, run->log);
        if (!recorder) return EXIT_BAD_INPUT;
        label_everything(run);
    }
    // Prose would spoil a stream that is being piped into another program.
    FILE* prose = stdout;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (outputs[i].file.stream == stdout) prose = stderr;
    }
    bool page_is_file = outputs[PAGE].file.destination != NULL;
    metrics* fight = metrics_create(run);
    referee* judge = referee_create(run);
    replay* film = options->html ? replay_create(run) : NULL;

    double start = seconds_now();
    bool done = simulate(run, fight, judge, outputs, options->poses, film);
    double seconds = seconds_now() - start;
    recording_end(recorder);
    verdict_list verdicts = referee_finish(judge, run, fight);
    if (done && film && !any_has_failed(outputs)) write_page(outputs[PAGE].file.stream, film, run);
    done = done && commit_outputs(outputs, run->log);

    if (done) {
        fprintf(stderr, "Loaded in %.2f s, and simulated in %.2f s (%.3f ms a step).\n", load_seconds, seconds,
                run->ticks > 0 ? 1000 * seconds / (double)run->ticks : 0);
        if (options->json) {
            write_results_json(stdout, run, fight, &verdicts);
        } else {
            write_summary(prose, run, fight, &verdicts);
            if (page_is_file) fprintf(prose, "\nTo watch the fight, open %s in a browser.\n", options->html);
        }
        // The failures come last, where a log of both streams shows them.
        fflush(stdout);
        verdicts_report(&verdicts, run->log);
    }
    exit_status status = verdicts.failures > 0 ? EXIT_CHECK_FAILED : EXIT_PASSED;
    verdicts_free(&verdicts);
    replay_destroy(film);
    metrics_destroy(fight);
    return done ? status : EXIT_BAD_INPUT;
}

static exit_status run_file(const char* path, const run_options* options, run_output* outputs, diagnostics* log)
{
    double start = seconds_now();
    scenario* scene = scenario_load(path, options->overrides.items, options->overrides.count, log);
    simulation* run = NULL;
    if (scene && scene->settings) {
        uint64_t seed = options->seed.given ? options->seed.value : scene->settings->seed;
        run = simulation_create(scene, seed, options->threads, log);
    } else if (scene) {
        REPORT_ERROR(log, path, "there is nothing to run: add a `scenario` section, with `actors`");
    }
    bool is_ready = run != NULL;
    for (int i = 0; i < OUTPUT_COUNT && is_ready; i++) is_ready = spares_sources(outputs[i].path, &scene->sources, log);
    exit_status status = is_ready ? run_and_report(run, options, outputs, seconds_now() - start) : EXIT_BAD_INPUT;
    simulation_destroy(run);
    scenario_destroy(scene);
    return status;
}

static exit_status run_scenario(const void* given, const text_list* operands, diagnostics* log)
{
    const run_options* options = given;
    const char* path = operands->items[0];
    run_output outputs[OUTPUT_COUNT] = {
        [EVENTS] = {"--events", options->events, {0}},
        [PAGE] = {"--html", options->html, {0}},
        [RECORDING] = {"--record", options->record, {0}},
    };
    bool is_ready = options_agree(options, log);
    for (int i = 0; i < OUTPUT_COUNT && is_ready; i++) is_ready = open_output(outputs, i, path, log);
    exit_status status = is_ready ? run_file(path, options, outputs, log) : EXIT_BAD_INPUT;
    for (int i = 0; i < OUTPUT_COUNT; i++) output_discard(&outputs[i].file);
    return status;
}

const command run_command = {
    .name = "run",
    .operand = "SCENARIO",
    .summary = "Simulates a scenario, and prints a summary of the fight.",
    .details = "The same run prints the same bytes. It writes no file unless an option names one.\n"
               "It exits with status 1 if an expectation fails.",
    COMMAND_OPTIONS(run_options, option_rows),
    .run = run_scenario,
};
