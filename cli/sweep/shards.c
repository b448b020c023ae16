#include "sweep/shards.h"

#include "io/csv.h"
#include "io/transcript.h"
#include "sweep/plan.h"
#include "sweep/table.h"

#include <stdlib.h>
#include <string.h>

typedef struct found_row {
    const table* shard; ///< Null until it is found.
    int row;
} found_row;

typedef struct joining {
    const text_list* paths;
    table* shards;
    const char *identity, *identified_by; ///< From the first file that has a row.
    found_row* runs;                      ///< By number, from 1.
    long run_count;
    diagnostics* log;
} joining;

static bool read_shard(table* shard, const char* path, diagnostics* log)
{
    file_contents file;
    int failure = read_file(path, &file);
    if (failure) REPORT_ERROR(log, path, "cannot read this file: %s", strerror(failure));
    return !failure && table_read(shard, file.bytes, path, log);
}

static bool is_same_row(found_row first, found_row second)
{
    if (first.shard->column_count != second.shard->column_count) return false;
    for (int column = 0; column < first.shard->column_count; column++) {
        if (strcmp(table_cell(first.shard, first.row, column), table_cell(second.shard, second.row, column)) != 0)
            return false;
    }
    return true;
}

static void adopt_identity(joining* self, const char* identity, const char* path)
{
    const char* slash = strchr(identity, '/');
    self->identity = identity;
    self->identified_by = path;
    self->run_count = slash ? strtol(slash + 1, NULL, 10) : 0;
    if (self->run_count < 0 || self->run_count > MOST_RUNS) self->run_count = 0;
    self->runs = ALLOCATE(found_row, self->run_count + 1);
}

/// A row may come twice, as when a job was started again; one that failed then gives way to one that did not.
static bool add_row(joining* self, found_row next, const char* path)
{
    foe_file_place place = {path, next.row + 2, 1};
    const char* identity = table_cell(next.shard, next.row, next.shard->column_count - 1);
    if (!self->identity) adopt_identity(self, identity, path);
    if (strcmp(identity, self->identity) != 0) {
        report(self->log, FOE_SEVERITY_ERROR, place,
               "this row is of another sweep than those of `%s`; every shard needs the same files, options and version",
               self->identified_by);
        return false;
    }
    double run = table_number(next.shard, next.row, COLUMN_RUN);
    if (!(run >= 1 && run <= (double)self->run_count)) {
        report(self->log, FOE_SEVERITY_ERROR, place, "this row's `run` is not from 1 to %ld, as its `sweep` says",
               self->run_count);
        return false;
    }
    found_row* kept = &self->runs[(long)run];
    if (!kept->shard || table_has_failed(kept->shard, kept->row)) *kept = next;
    if (table_has_failed(next.shard, next.row) || is_same_row(*kept, next)) return true;
    report(self->log, FOE_SEVERITY_ERROR, place, "run %.0f has another result in `%s`; sweep both with the same build",
           run, self->paths->items[kept->shard - self->shards]);
    return false;
}

static bool add_shard(joining* self, int index)
{
    const char* path = self->paths->items[index];
    const table* shard = &self->shards[index];
    if (!read_shard(&self->shards[index], path, self->log)) return false;
    if (!is_same_row((found_row){self->shards, -1}, (found_row){shard, -1})) {
        REPORT_ERROR(self->log, path, "this is of another sweep than `%s`: their columns differ",
                     self->paths->items[0]);
        return false;
    }
    for (int row = 0; row < shard->row_count; row++) {
        if (!add_row(self, (found_row){shard, row}, path)) return false;
    }
    return true;
}

static bool is_complete(const joining* self)
{
    long missing = 0;
    long first = 0;
    for (long run = 1; run <= self->run_count; run++) {
        if (!self->runs[run].shard && missing++ == 0) first = run;
    }
    if (!self->identity) REPORT_ERROR(self->log, NULL, "these files have no rows; give those of every shard");
    if (missing > 0) {
        REPORT_ERROR(
            self->log, NULL,
            "%ld of the sweep's %ld runs are missing, starting with those of shard %ld; give every shard's file",
            missing, self->run_count, first);
    }
    return self->identity && missing == 0;
}

static void put_row(FILE* stream, found_row self)
{
    for (int column = 0; column < self.shard->column_count; column++) {
        csv_put_text(stream, table_cell(self.shard, self.row, column));
        fputc(column + 1 < self.shard->column_count ? ',' : '\n', stream);
    }
}

char* shards_join(const text_list* paths, diagnostics* log)
{
    joining self = {paths, ALLOCATE(table, paths->count), .log = log};
    bool is_well = true;
    for (int i = 0; i < paths->count && is_well; i++) is_well = add_shard(&self, i);
    char* text = NULL;
    if (is_well && is_complete(&self)) {
        text_stream out;
        put_row(text_stream_open(&out), (found_row){self.shards, -1});
        for (long run = 1; run <= self.run_count; run++) put_row(out.stream, self.runs[run]);
        text = text_stream_close(&out);
    }
    for (int i = 0; i < paths->count; i++) table_free(&self.shards[i]);
    free(self.shards);
    free(self.runs);
    return text;
}
