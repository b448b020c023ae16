// Levels from grids in the Moving AI format:
//
//     type octile
//     height 2
//     width 4
//     map
//     ..@.
//     ....
#include "base/errors.h"
#include "base/float_mode.h"
#include "space/level_grid.h"

#include <string.h>

#define HEADER_HELP "a map starts with the lines `type octile`, `height ROWS`, `width COLUMNS` and `map`"

typedef struct map_reader {
    const char* rest;
    const char* end;
    int line_number;
    const char* line; ///< Without its ending or any trailing blanks.
    int length;
    int column; ///< Where the last word started, from 0.
    int cursor;
    foe_error* error;
} map_reader;

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

/// At the end of the text it gives an empty line, and false.
static bool next_line(map_reader* self)
{
    bool has_line = self->rest < self->end;
    const char* stop = self->line = self->rest;
    while (stop < self->end && *stop != '\n' && *stop != '\r') stop++;
    self->rest = stop;
    if (self->rest < self->end && *self->rest == '\r') self->rest++;
    if (self->rest < self->end && *self->rest == '\n') self->rest++;

    while (stop > self->line && is_blank(stop[-1])) stop--;
    self->length = (int)(stop - self->line);
    self->line_number++;
    self->column = self->cursor = 0;
    return has_line;
}

static void next_word(map_reader* self)
{
    while (self->cursor < self->length && is_blank(self->line[self->cursor])) self->cursor++;
    self->column = self->cursor;
    while (self->cursor < self->length && !is_blank(self->line[self->cursor])) self->cursor++;
}

/// In either case.
static bool word_is(const map_reader* self, const char* word)
{
    if ((size_t)(self->cursor - self->column) != strlen(word)) return false;
    for (int i = 0; word[i]; i++) {
        if ((self->line[self->column + i] | ' ') != word[i]) return false;
    }
    return true;
}

static foe_status read_side(map_reader* self, const char* name, int* side)
{
    if (*side != 0) {
        return foe_fail(self->error, FOE_BAD_DATA, "%d:%d: the %s is given twice; remove one", self->line_number,
                        self->column + 1, name);
    }
    next_word(self);
    int next = self->column;
    for (; next < self->length && self->line[next] >= '0' && self->line[next] <= '9' && *side <= LONGEST_SIDE; next++) {
        *side = *side * 10 + (self->line[next] - '0');
    }
    if (next == self->length && *side >= 1 && *side <= LONGEST_SIDE) return FOE_OK;
    return foe_fail(self->error, FOE_BAD_DATA, "%d:%d: the %s must be a whole number from 1 to %d, as in `%s 64`",
                    self->line_number, self->column + 1, name, LONGEST_SIDE, name);
}

static foe_status read_header(map_reader* self, grid_map* map)
{
    foe_status status = FOE_OK;
    while (status == FOE_OK) {
        if (!next_line(self)) {
            return foe_fail(self->error, FOE_BAD_DATA, "%d:1: the file ends before the line `map`; " HEADER_HELP,
                            self->line_number);
        }
        next_word(self);
        if (word_is(self, "map") && self->cursor == self->length) break;
        if (word_is(self, "height")) {
            status = read_side(self, "height", &map->height);
        } else if (word_is(self, "width")) {
            status = read_side(self, "width", &map->width);
        } else if (self->length > 0 && !word_is(self, "type")) {
            status = foe_fail(self->error, FOE_BAD_DATA, "%d:%d: this is not a line of the header; " HEADER_HELP,
                              self->line_number, self->column + 1);
        }
    }
    if (status != FOE_OK || (map->width > 0 && map->height > 0)) return status;
    return foe_fail(self->error, FOE_BAD_DATA, "%d:1: the header gives no %s; " HEADER_HELP, self->line_number,
                    map->height == 0 ? "height" : "width");
}

static bool is_open(uint8_t cell)
{
    return cell == '.' || cell == 'G' || cell == 'S';
}

static foe_status check_row(const map_reader* self, const grid_map* map)
{
    for (int column = 0; column < self->length; column++) {
        if (self->line[column] > ' ' && self->line[column] <= '~') continue;
        return foe_fail(self->error, FOE_BAD_DATA,
                        "%d:%d: a cell must be a visible ASCII character; use `.` for ground and `@` for a wall",
                        self->line_number, column + 1);
    }
    if (self->length == map->width) return FOE_OK;
    bool is_short = self->length < map->width;
    return foe_fail(self->error, FOE_BAD_DATA,
                    "%d:%d: this row has %d cells, but the width is %d; %s, or correct `width`", self->line_number,
                    (is_short ? self->length : map->width) + 1, self->length, map->width,
                    is_short ? "fill it out with `@`" : "shorten it");
}

static foe_status read_rows(map_reader* self, grid_map* map)
{
    int first_line = self->line_number + 1;
    for (int row = 0; row < map->height; row++) {
        if (!next_line(self) || self->length == 0) {
            return foe_fail(self->error, FOE_BAD_DATA,
                            "%d:1: the map stops after %d of its %d rows; add the rest, or correct `height`",
                            self->line_number, row, map->height);
        }
        foe_status status = check_row(self, map);
        if (status != FOE_OK) return status;
        foe_grid_add_row(map, row, (const uint8_t*)self->line, is_open);
        if (map->open.failed || map->blocked.failed) return foe_fail_memory(self->error);
        if (grid_is_too_intricate(map)) {
            return foe_fail(self->error, FOE_BAD_DATA, "%d:1: the map is too intricate; divide it into several levels",
                            self->line_number);
        }
    }
    while (next_line(self)) {
        if (self->length == 0) continue;
        return foe_fail(self->error, FOE_BAD_DATA,
                        "%d:1: the map has more rows than its height of %d; remove them, or correct `height`",
                        self->line_number, map->height);
    }
    if (map->open.size > 0) return FOE_OK;
    return foe_fail(self->error, FOE_BAD_DATA, "%d:1: no cell is walkable; mark the ground with `.`, `G` or `S`",
                    first_line);
}

static foe_status read_map(const char* text, size_t size, grid_map* map, foe_error* error)
{
    if (size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0)) {
        return foe_fail(error, FOE_BAD_DATA, "1:1: the file is in UTF-16; save it as UTF-8 or ASCII");
    }
    map_reader reader = {.rest = text, .end = text + size, .error = error};
    if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) reader.rest += 3;
    foe_status status = read_header(&reader, map);
    return status == FOE_OK ? read_rows(&reader, map) : status;
}

static foe_status from_map(const foe_level_def* def, const char* text, size_t size, foe_level** level, foe_error* error)
{
    if (!text) return foe_fail(error, FOE_INVALID_ARGUMENT, "the map's text is null");
    if (size > INT32_MAX / 2) return foe_fail(error, FOE_BAD_DATA, "1:1: the file is too large to be a map");
    grid_map map;
    foe_status status = foe_grid_begin(&map, def, error);
    if (status == FOE_OK) status = read_map(text, size, &map, error);
    if (status == FOE_OK) status = foe_grid_build(def, &map, level, error);
    foe_grid_free(&map);
    return status;
}

foe_status foe_level_from_map(const foe_level_def* def, const char* text, size_t size, foe_level** level,
                              foe_error* error)
{
    float_mode mode = foe_float_mode_enter();
    foe_level_def ours;
    foe_status status = foe_level_read_def(&ours, def, level, error);
    if (status == FOE_OK) status = from_map(&ours, text, size, level, error);
    foe_float_mode_restore(mode);
    return status;
}
