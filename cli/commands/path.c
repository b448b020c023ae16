#include "commands/level_options.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct path_options {
    level_options level;
} path_options;

static const option option_rows[] = {LEVEL_OPTION_ROWS(path_options)};

static const char input_name[] = "<stdin>";
static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char blanks[] = " \t\r\n";

/// Reads the six numbers of a line, or reports the first thing that is wrong with it.
static bool read_ends(const char* line, int line_number, foe_vec3 ends[2], diagnostics* log)
{
    float numbers[6];
    const char* at = line;
    for (int i = 0; i <= COUNT_OF(numbers); i++) {
        at += strspn(at, blanks);
        int length = (int)strcspn(at, blanks);
        foe_file_place place = {input_name, line_number, (int)(at - line) + 1};
        if ((length == 0) != (i == COUNT_OF(numbers))) {
            report(log, FOE_SEVERITY_ERROR, place, "too %s numbers; a line is `x y z x y z`", length ? "many" : "few");
            return false;
        }
        if (i == COUNT_OF(numbers)) break;

        char* end = NULL;
        numbers[i] = strtof(at, &end);
        if (end != at + length || !isfinite(numbers[i])) {
            report(log, FOE_SEVERITY_ERROR, place, "`%.*s` is not a finite number; a line is `x y z x y z`", length,
                   at);
            return false;
        }
        at = end;
    }
    ends[0] = (foe_vec3){numbers[0], numbers[1], numbers[2]};
    ends[1] = (foe_vec3){numbers[3], numbers[4], numbers[5]};
    return true;
}

static bool answer_line(foe_path_finder* finder, const char* line, int line_number, diagnostics* log)
{
    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0) line += strlen(byte_order_mark);
    if (line[strspn(line, blanks)] == '\0') return true;
    foe_vec3 ends[2];
    if (!read_ends(line, line_number, ends, log)) return false;

    foe_path path;
    foe_status status = foe_path_find(finder, ends[0], ends[1], &path, sizeof(path));
    if (status != FOE_OK) {
        report(log, FOE_SEVERITY_ERROR, (foe_file_place){input_name, line_number, 1}, "cannot search between these: %s",
               foe_status_text(status));
        return false;
    }
    if (path.status == FOE_PATH_NONE) {
        puts("none");
    } else {
        printf("%s %.4f\n", path.status == FOE_PATH_COMPLETE ? "complete" : "partial", (double)path.length);
    }
    return true;
}

/// It stops at a bad line, so that no answer is ever taken for that of another question.
static bool answer_input(foe_path_finder* finder, diagnostics* log)
{
    char* line = NULL;
    size_t capacity = 0;
    bool good = true;
    // Each answer is flushed, for a program that waits for it before asking again.
    for (int number = 1; good && fflush(stdout) == 0 && getline(&line, &capacity, stdin) >= 0; number++) {
        good = answer_line(finder, line, number, log);
    }
    if (ferror(stdin)) REPORT_ERROR(log, input_name, "cannot read: %s", strerror(errno));
    free(line);
    return good && !ferror(stdin);
}

static exit_status find_paths(const void* settings, const text_list* operands, diagnostics* log)
{
    const path_options* options = settings;
    foe_level* level = open_level(operands->items[0], &options->level, log);
    if (!level) return EXIT_BAD_INPUT;

    foe_path_finder* finder = NULL;
    foe_error error;
    bool done = foe_path_finder_create(level, options->level.radius, &finder, &error) == FOE_OK;
    if (done) {
        done = answer_input(finder, log);
        foe_path_finder_destroy(finder);
    } else {
        REPORT_ERROR(log, operands->items[0], "%s", error.message);
    }
    foe_level_release(level);
    return done ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command path_command = {
    .name = "path",
    .operand = "LEVEL",
    .summary = "Finds paths across a level.",
    .details = "LEVEL is a mesh, a .map grid or a baked level. Each line of standard input is a start and a goal,\n"
               "`x y z x y z`, and is answered with `complete LENGTH`, `partial LENGTH` or `none`.",
    COMMAND_OPTIONS(path_options, option_rows),
    .run = find_paths,
};
