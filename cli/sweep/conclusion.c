#include "sweep/conclusion.h"

#include "sweep/listing.h"
#include "sweep/replays.h"
#include "sweep/sweep_page.h"

#include <stdlib.h>

bool sweep_outputs_open(sweep_outputs* self, const char* rows_path, const char* page_path, diagnostics* log)
{
    *self = (sweep_outputs){0};
    if (rows_path && page_path && is_same_file(rows_path, page_path)) {
        REPORT_ERROR(log, page_path, "`-o` and `--html` both name this file; give each its own");
        return false;
    }
    if (rows_path && !output_open(&self->rows, rows_path, log)) return false;
    if (page_path && !output_open(&self->page, page_path, log)) return false;
    self->prose = self->rows.stream == stdout || self->page.stream == stdout ? stderr : stdout;
    return true;
}

void sweep_outputs_discard(sweep_outputs* self)
{
    output_discard(&self->rows);
    output_discard(&self->page);
}

static void print_trouble(FILE* stream, const findings* found, const trouble* each)
{
    if (!each->label) return;
    print_cell(stream, each->label, 23);
    if (each->count == 0) {
        fputs("no run\n", stream);
        return;
    }
    char* command = findings_command(found, each->first_row);
    fprintf(stream, "%d run%s, such as: ", each->count, plural(each->count));
    print_plain(stream, command);
    fputc('\n', stream);
    free(command);
}

static void print_summary(FILE* stream, const findings* found)
{
    if (found->scenario_path) {
        print_plain(stream, found->scenario_path);
        fputs(": ", stream);
    }
    char* extent = findings_extent(found);
    print_plain(stream, extent);
    free(extent);
    bool is_varied = found->rows->axis_count > 0;
    fputs(is_varied ? ". Each mean has its 95% interval.\n\n" : ".\n\n", stream);

    if (found->measures.count > 0) {
        listing means = is_varied ? listing_of_combinations(found) : listing_of_measures(found);
        listing_print(stream, &means);
        file_list_free(&means.cells);
        fputc('\n', stream);
    }
    for (int kind = 0; kind < TROUBLE_KINDS; kind++) print_trouble(stream, found, &found->troubles[kind]);
}

static void warn_of_idle_settings(const table* rows, diagnostics* log)
{
    fflush(stdout);
    for (int i = 0; i < rows->axis_count; i++) {
        if (!table_ignores_axis(rows, i)) continue;
        report(log, FOE_SEVERITY_WARNING, (foe_file_place){0},
               "`%s` changed no run; check that this fight uses it, or try values that are further apart",
               rows->axes[i].path);
    }
}

static bool publish(findings* found, variants* source, sweep_outputs* files, diagnostics* log)
{
    const char* path = files->page.destination ? files->page.path : NULL;
    bool has_replays = !source || !path || replays_write(found, source, path, log);
    sweep_page_write(files->page.stream, found);
    if (!output_commit(&files->page, log)) return false;
    if (path) fprintf(files->prose, "\nFor the charts, open %s in a browser.\n", path);
    return has_replays;
}

exit_status conclude_sweep(const table* rows, variants* source, sweep_outputs* files, diagnostics* log)
{
    const text_list none = {0};
    findings found = findings_of(rows, source ? source->path : NULL, source ? &source->fixed : &none);
    print_summary(files->prose, &found);
    warn_of_idle_settings(rows, log);
    bool is_published = !files->page.stream || publish(&found, source, files, log);

    trouble failed = found.troubles[TROUBLE_FAILED];
    if (failed.count > 0) {
        fflush(stdout);
        REPORT_ERROR(log, NULL, "%d run%s failed; the first is run %s: %s", failed.count, plural(failed.count),
                     table_cell(rows, failed.first_row, COLUMN_RUN), table_text(rows, failed.first_row, "error"));
    }
    findings_free(&found);
    if (!is_published) return EXIT_BAD_INPUT;
    return failed.count > 0 ? EXIT_CHECK_FAILED : EXIT_PASSED;
}
