#include "commands/command.h"
#include "expect/referee.h"
#include "io/files.h"
#include "report/event_log.h"
#include "report/page.h"
#include "report/results.h"

#include <time.h>

typedef struct run_options {
    optional_uint64 seed;
    text_list overrides;
    int threads;
    bool json;
    const char* events;
    bool poses;
    const char* html;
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
};

typedef struct run_outputs {
    output events, page;
} run_outputs;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool open_output(output* file, const char* path, const char* scenario_path, diagnostics* log)
{
    if (!path) return true;
    if (!is_same_file(path, scenario_path)) return output_open(file, path, log);
    REPORT_ERROR(log, path, "this is the scenario itself; name another file to write");
    return false;
}

static bool open_outputs(run_outputs* files, const run_options* options, const char* path, diagnostics* log)
{
    if (options->poses && !options->events) {
        REPORT_ERROR(log, NULL, "`--poses` adds to the events, so it needs `--events FILE`");
        return false;
    }
    if (options->events && options->html && is_same_file(options->events, options->html)) {
        REPORT_ERROR(log, options->html, "`--events` and `--html` both name this file; give each its own");
        return false;
    }
    return open_output(&files->events, options->events, path, log) &&
           open_output(&files->page, options->html, path, log);
}

/// `events` and `film` may be null. A stream that fails stops the run, and is reported when it is committed.
static bool simulate(simulation* run, metrics* fight, referee* judge, FILE* events, bool poses, replay* film)
{
    while (!simulation_is_over(run) && !(events && ferror(events))) {
        if (!simulation_step(run)) return false;
        metrics_observe(fight, run);
        referee_observe(judge, run);
        if (events) write_events(events, run);
        if (events && poses) write_poses(events, run);
        if (film) replay_observe(film, run);
    }
    return true;
}

static exit_status run_and_report(simulation* run, const run_options* options, run_outputs* files, double load_seconds)
{
    // Prose would spoil a stream that is being piped into another program.
    FILE* prose = files->events.stream == stdout || files->page.stream == stdout ? stderr : stdout;
    bool page_is_file = files->page.destination != NULL;
    metrics* fight = metrics_create(run);
    referee* judge = referee_create(run);
    replay* film = options->html ? replay_create(run) : NULL;

    double start = seconds_now();
    bool done = simulate(run, fight, judge, files->events.stream, options->poses, film);
    double seconds = seconds_now() - start;
    verdict_list verdicts = referee_finish(judge, run, fight);
    done = done && output_commit(&files->events, run->log);
    if (done && film) write_page(files->page.stream, film, run);
    done = done && output_commit(&files->page, run->log);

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

static exit_status run_file(const char* path, const run_options* options, run_outputs* files, diagnostics* log)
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
    bool is_ready = run && spares_sources(options->events, &scene->sources, log) &&
                    spares_sources(options->html, &scene->sources, log);
    exit_status status = is_ready ? run_and_report(run, options, files, seconds_now() - start) : EXIT_BAD_INPUT;
    simulation_destroy(run);
    scenario_destroy(scene);
    return status;
}

static exit_status run_scenario(const void* options, const text_list* operands, diagnostics* log)
{
    const char* path = operands->items[0];
    run_outputs files = {0};
    exit_status status =
        open_outputs(&files, options, path, log) ? run_file(path, options, &files, log) : EXIT_BAD_INPUT;
    output_discard(&files.events);
    output_discard(&files.page);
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
