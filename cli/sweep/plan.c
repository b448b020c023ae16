#include "sweep/plan.h"

#include "io/csv.h"
#include "io/progress.h"
#include "io/transcript.h"
#include "scenario/digest.h"
#include "scenario/metric_checks.h"
#include "sweep/row.h"

#include <foeman/foeman.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/// Each takes about 2 MB. Any more are checked and dropped, and loaded again by the workers that come to them.
enum { MOST_KEPT_SCENES = 200 };

static const char* value_in(const plan* self, int combination, int index)
{
    for (int i = self->axes.count - 1; i > index; i--) combination /= self->axes.items[i].values.count;
    const axis* own = &self->axes.items[index];
    return own->values.items[combination % own->values.count];
}

static bool count_runs(plan* self, diagnostics* log)
{
    double combinations = 1;
    for (int i = 0; i < self->axes.count; i++) combinations *= self->axes.items[i].values.count;
    if (combinations > MOST_COMBINATIONS || combinations * self->seed_count > MOST_RUNS) {
        REPORT_ERROR(log, NULL,
                     "that is %.0f combinations of settings and %.0f runs, but a sweep can have at most %d and %d; "
                     "take larger steps, or fewer seeds",
                     combinations, combinations * self->seed_count, MOST_COMBINATIONS, MOST_RUNS);
        return false;
    }
    self->run_count = (int)combinations * self->seed_count;
    return true;
}

static bool has_text(const char* const* texts, int count, const char* text)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(texts[i], text) == 0) return true;
    }
    return false;
}

static void add_sources(plan* self, const scenario* scene)
{
    for (int i = 0; i < scene->sources.count; i++) {
        const char* path = scene->sources.items[i];
        if (!has_text((const char* const*)self->sources.items, self->sources.count, path))
            APPEND(self->sources, format_text("%s", path));
    }
}

static scenario* load_scene(plan* self, int combination, diagnostics* log)
{
    const char** values = ALLOCATE(const char*, self->axes.count);
    for (int i = 0; i < self->axes.count; i++) values[i] = value_in(self, combination, i);
    scenario* scene = variants_load(&self->source, values, log);
    free(values);
    return scene;
}

static void keep_as_latest(plan* self, scenario* scene, int combination)
{
    scenario_destroy(self->latest);
    self->latest = scene;
    self->latest_combination = combination;
}

static bool load_combination(plan* self, int combination, diagnostics* log)
{
    scenario* scene = load_scene(self, combination, log);
    if (!scene) return false;
    add_sources(self, scene);
    if (combination < MOST_KEPT_SCENES) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
        APPEND(self->scenes, scene);
    } else {
        keep_as_latest(self, scene, combination);
    }
    return true;
}

static bool load_combinations(plan* self, diagnostics* log)
{
    add_sources(self, self->source.base);
    for (int i = 0; i < self->axes.count; i++) {
        if (!variants_vary(&self->source, self->axes.items[i].path, log)) return false;
    }
    if (self->axes.count == 0) return true;

    // What the loads say is held back until the bar is gone.
    transcript said;
    transcript_open(&said);
    said.log.colour = log->colour;
    progress bar = progress_begin("Loading", 0, self->run_count / self->seed_count);
    while (bar.done < bar.total && load_combination(self, bar.done, &said.log)) progress_advance(&bar);
    progress_end(&bar);
    char* text = transcript_close(&said);
    fputs(text, log->stream);
    free(text);
    log->error_count += said.log.error_count;
    return bar.done == bar.total;
}

/// Null if it is not at hand.
static const scenario* scene_of(const plan* self, int run)
{
    int combination = (run - 1) / self->seed_count;
    if (self->axes.count == 0) return self->source.base;
    if (combination < self->scenes.count) return self->scenes.items[combination];
    return combination == self->latest_combination ? self->latest : NULL;
}

static uint64_t seed_of(const plan* self, int run)
{
    return self->first_seed + (uint64_t)((run - 1) % self->seed_count);
}

/// The last combination is asked, as it is the likeliest to have every member of a group whose size is varied.
static bool add_metrics(plan* self, const text_list* wanted, diagnostics* log)
{
    self->metrics = usual_metrics();
    for (int i = 0; i < wanted->count; i++) {
        if (!metric_is_sound(scene_of(self, self->run_count), "--metric", wanted->items[i], log)) return false;
        if (!has_text(self->metrics.items, self->metrics.count, wanted->items[i]))
            APPEND(self->metrics, wanted->items[i]);
    }
    return true;
}

static uint64_t with_text(uint64_t digest, const char* text)
{
    return digest_with(digest, text, strlen(text));
}

/// Of what the files hold, and not where they are, so that shards agree from machine to machine.
static char* identify(const plan* self)
{
    char* facts = format_text("%s %d %" PRIu64 " ", foe_version(), foe_simulation_version(), self->first_seed);
    append_and_free(&facts, plan_heading(self));
    uint64_t digest = with_text(0, facts);
    free(facts);
    for (int i = 0; i < self->source.fixed.count; i++) digest = with_text(digest, self->source.fixed.items[i]);
    for (int i = 0; i < self->axes.count; i++) {
        const axis* each = &self->axes.items[i];
        digest = with_text(digest, each->path);
        for (int j = 0; j < each->values.count; j++) digest = with_text(digest, each->values.items[j]);
    }
    for (int i = 0; i < self->sources.count; i++) {
        file_contents file;
        read_file(self->sources.items[i], &file);
        digest = digest_with(digest, file.bytes, file.size);
        free(file.bytes);
    }
    return format_text("%016" PRIx64 "/%d", digest, self->run_count);
}

bool plan_make(plan* self, const plan_def* def, diagnostics* log)
{
    *self = (plan){.seed_count = def->seed_count};
    if (!axes_read(&self->axes, def->axes, true, log) || !count_runs(self, log) ||
        !variants_open(&self->source, def->path, def->overrides, log) || !load_combinations(self, log) ||
        !add_metrics(self, def->metrics, log)) {
        return false;
    }
    self->first_seed = def->first_seed ? *def->first_seed : self->source.base->settings->seed;
    self->identity = identify(self);
    return true;
}

void plan_free(plan* self)
{
    for (int i = 0; i < self->scenes.count; i++) scenario_destroy(self->scenes.items[i]);
    free(self->scenes.items);
    scenario_destroy(self->latest);
    variants_close(&self->source);
    axes_free(&self->axes);
    file_list_free(&self->sources);
    free(self->metrics.items);
    free(self->identity);
}

char* plan_heading(const plan* self)
{
    text_stream out;
    fputs("run,seed,", text_stream_open(&out));
    for (int i = 0; i < self->axes.count; i++) {
        csv_put_text(out.stream, self->axes.items[i].path);
        fputc(',', out.stream);
    }
    char* heading = text_stream_close(&out);
    append_and_free(&heading, row_heading(&self->metrics));
    append_text(&heading, ",sweep");
    return heading;
}

/// Null if the files are no longer those that the other runs had.
static const scenario* reload(plan* self, int run)
{
    int combination = (run - 1) / self->seed_count;
    scenario* scene = load_scene(self, combination, NULL);
    keep_as_latest(self, scene, combination);
    char* identity = identify(self);
    if (strcmp(identity, self->identity) != 0) keep_as_latest(self, NULL, combination);
    free(identity);
    return self->latest;
}

char* plan_run(plan* self, int run)
{
    const scenario* scene = scene_of(self, run);
    if (!scene) scene = reload(self, run);
    if (!scene) return row_of_failure("its files were changed during the sweep", &self->metrics);
    return row_of_run(scene, seed_of(self, run), &self->metrics);
}

char* plan_row(const plan* self, int run, const char* cells)
{
    text_stream out;
    fprintf(text_stream_open(&out), "%d,%" PRIu64 ",", run, seed_of(self, run));
    for (int i = 0; i < self->axes.count; i++) {
        csv_put_text(out.stream, value_in(self, (run - 1) / self->seed_count, i));
        fputc(',', out.stream);
    }
    fprintf(out.stream, "%s,%s", cells, self->identity);
    return text_stream_close(&out);
}
