#include "sweep/table.h"

#include "io/csv.h"
#include "io/lookup.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int table_column(const table* self, const char* name)
{
    for (int column = 0; column < self->column_count; column++) {
        if (strcmp(self->cells.items[column], name) == 0) return column;
    }
    return -1;
}

const char* table_cell(const table* self, int row, int column)
{
    return self->cells.items[(size_t)(row + 1) * (size_t)self->column_count + (size_t)column];
}

const char* table_text(const table* self, int row, const char* name)
{
    int column = table_column(self, name);
    return column < 0 ? "" : table_cell(self, row, column);
}

double table_number(const table* self, int row, int column)
{
    const char* text = column < 0 ? "" : table_cell(self, row, column);
    return is_plain_number(text) ? strtod(text, NULL) : (double)NAN;
}

bool table_has_failed(const table* self, int row)
{
    return strcmp(table_cell(self, row, self->status_column), "ok") != 0;
}

/// Returns the number of the first line that is no row, or 0.
static int split_lines(table* self)
{
    int number = 0;
    for (char* line = self->text; *line;) {
        size_t length = strcspn(line, "\n");
        char* next = line + length + (line[length] != '\0');
        line[length - (length > 0 && line[length - 1] == '\r')] = '\0';
        int before = self->cells.count;
        bool is_whole = csv_split(line, &self->cells);
        if (number++ == 0) self->column_count = self->cells.count;
        if (!is_whole || self->cells.count - before != self->column_count) return number;
        line = next;
    }
    self->row_count = number - 1;
    return 0;
}

static bool has_sweeps_heading(const table* self)
{
    return table_column(self, "run") == COLUMN_RUN && table_column(self, "seed") == COLUMN_SEED &&
           self->status_column >= COLUMN_AXES && table_column(self, "sweep") == self->column_count - 1;
}

/// `fresh` is the index that the key gets if it is new.
static int index_for(lookup* seen, uint64_t key, int fresh)
{
    if (lookup_find(seen, key) < 0) lookup_add(seen, key, fresh);
    return lookup_find(seen, key);
}

static table_axis read_axis(const table* self, int column)
{
    table_axis own = {table_cell(self, -1, column), .picks = ALLOCATE(int, self->row_count)};
    lookup seen = {0};
    for (int row = 0; row < self->row_count; row++) {
        const char* value = table_cell(self, row, column);
        own.picks[row] = index_for(&seen, key_of_text(value), own.values.count);
        if (own.picks[row] == own.values.count) APPEND(own.values, value);
    }
    free(seen.entries);
    return own;
}

static void find_combinations(table* self)
{
    self->combinations = ALLOCATE(int, self->row_count);
    lookup seen = {0};
    for (int row = 0; row < self->row_count; row++) {
        uint64_t key = 0;
        for (int i = 0; i < self->axis_count; i++)
            key = key * (uint64_t)self->axes[i].values.count + (uint64_t)self->axes[i].picks[row];
        self->combinations[row] = index_for(&seen, key << 1 | 1, self->first_rows.count);
        if (self->combinations[row] == self->first_rows.count) APPEND(self->first_rows, row);
    }
    free(seen.entries);
}

static bool has_same_results(const table* self, int first, int second)
{
    for (int column = self->status_column; column < self->column_count; column++) {
        if (strcmp(table_cell(self, first, column), table_cell(self, second, column)) != 0) return false;
    }
    return true;
}

bool table_ignores_axis(const table* self, int index)
{
    lookup seen = {0};
    bool has_pair = false;
    bool is_same = true;
    for (int row = 0; row < self->row_count && is_same; row++) {
        if (table_has_failed(self, row)) continue;
        uint64_t key = (uint64_t)self->seeds.picks[row];
        for (int i = 0; i < self->axis_count; i++) {
            if (i != index) key = key * (uint64_t)self->axes[i].values.count + (uint64_t)self->axes[i].picks[row];
        }
        int first = index_for(&seen, key << 1 | 1, row);
        has_pair |= first != row;
        is_same = has_same_results(self, first, row);
    }
    free(seen.entries);
    return has_pair && is_same;
}

bool table_read(table* self, char* text, const char* path, diagnostics* log)
{
    *self = (table){0};
    self->text = text;
    int bad_line = split_lines(self);
    self->status_column = table_column(self, "status");
    if (!has_sweeps_heading(self)) {
        REPORT_ERROR(log, path, "this is not a file that `foeman sweep` wrote: it lacks its heading");
        return false;
    }
    if (bad_line) {
        report(log, FOE_SEVERITY_ERROR, (foe_file_place){path, bad_line, 1},
               "this row does not have the heading's %d cells; the file is cut short, or has been edited",
               self->column_count);
        return false;
    }
    self->seeds = read_axis(self, COLUMN_SEED);
    self->axis_count = self->status_column - COLUMN_AXES;
    self->axes = ALLOCATE(table_axis, self->axis_count);
    for (int i = 0; i < self->axis_count; i++) self->axes[i] = read_axis(self, COLUMN_AXES + i);
    find_combinations(self);
    return true;
}

void table_free(table* self)
{
    for (int i = 0; i < self->axis_count; i++) {
        free(self->axes[i].values.items);
        free(self->axes[i].picks);
    }
    free(self->seeds.values.items);
    free(self->seeds.picks);
    free(self->axes);
    free(self->first_rows.items);
    free(self->combinations);
    free(self->cells.items);
    free(self->text);
}
