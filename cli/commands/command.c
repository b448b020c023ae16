#include "commands/command.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void print_help(const command* self)
{
    printf("usage: foeman %s %s [options]\n\n", self->name, self->usage ? self->usage : self->operand);
    printf("%s\n%s\n\noptions:\n", self->summary, self->details);
    for (int i = 0; i < self->option_count; i++) {
        const option* row = &self->options[i];
        char* form = format_text("%s%s%s %s", row->alias ? row->alias : "", row->alias ? ", " : "", row->name,
                                 row->value ? row->value : "");
        printf("  %-19s %s", form, row->help);
        if (row->initial) printf(" Default %s.", row->initial);
        putchar('\n');
        free(form);
    }
    printf("  %-19s %s\n", "-h, --help", "Prints this help.");
}

static bool read_number(const option* row, const char* text, void* value, diagnostics* log)
{
    char* end = NULL;
    double number = strtod(text, &end);
    bool is_whole = row->kind == OPTION_INT;
    bool in_range = number >= row->min && number <= row->max;
    if (end == text || *end || !in_range || (is_whole && number != floor(number))) {
        REPORT_ERROR(log, NULL, "`%s` takes a %snumber from %g to %g, not `%s`", row->name, is_whole ? "whole " : "",
                     row->min, row->max, text);
        return false;
    }
    if (is_whole) {
        *(int*)value = (int)number;
    } else {
        *(float*)value = (float)number;
    }
    return true;
}

static bool read_uint64(const option* row, const char* text, optional_uint64* value, diagnostics* log)
{
    errno = 0;
    *value = (optional_uint64){true, strtoull(text, NULL, 10)};
    if (*text && text[strspn(text, "0123456789")] == '\0' && errno == 0) return true;
    REPORT_ERROR(log, NULL, "`%s` takes a whole number from 0 to 2^64 - 1, not `%s`", row->name, text);
    return false;
}

static bool read_choice(const option* row, const char* text, int32_t* value, diagnostics* log)
{
    for (*value = 0; row->choices[*value]; ++*value) {
        if (strcmp(row->choices[*value], text) == 0) return true;
    }
    REPORT_ERROR(log, NULL, "`%s` takes one of %s, not `%s`", row->name, row->value, text);
    return false;
}

static bool read_value(const option* row, const char* text, void* options, diagnostics* log)
{
    void* value = (char*)options + row->offset;
    switch (row->kind) {
    case OPTION_FLAG: *(bool*)value = true; break;
    case OPTION_TEXT: *(const char**)value = text; break;
    case OPTION_TEXTS: APPEND(*(text_list*)value, text); break;
    case OPTION_INT:
    case OPTION_FLOAT: return read_number(row, text, value, log);
    case OPTION_MOMENT:
        ((optional_float*)value)->given = true;
        return read_number(row, text, &((optional_float*)value)->value, log);
    case OPTION_UINT64: return read_uint64(row, text, value, log);
    case OPTION_CHOICE: return read_choice(row, text, value, log);
    }
    return true;
}

static const option* find_option(const command* self, const char* name, diagnostics* log)
{
    for (int i = 0; i < self->option_count; i++) {
        const option* row = &self->options[i];
        if (strcmp(name, row->name) == 0 || (row->alias && strcmp(name, row->alias) == 0)) return row;
    }

    // Compared without their dashes, which would make any two short names look alike.
    const char** words = ALLOCATE(const char*, self->option_count + 1);
    for (int i = 0; i < self->option_count; i++) words[i] = self->options[i].name + 2;
    words[self->option_count] = "help";
    const char* closest = foe_closest_word(name + strspn(name, "-"), words, self->option_count + 1);
    if (closest) {
        REPORT_ERROR(log, NULL, "`%s` has no option `%s`; did you mean `--%s`?", self->name, name, closest);
    } else {
        REPORT_ERROR(log, NULL, "`%s` has no option `%s`; see `foeman %s --help`", self->name, name, self->name);
    }
    free(words);
    return NULL;
}

/// Returns how many arguments the option took, or 0 if it was wrong. `next` is null after the last argument.
static int read_option(const command* self, const char* argument, const char* next, void* options, diagnostics* log)
{
    const char* equals = strchr(argument, '=');
    char* name = format_text("%.*s", (int)strcspn(argument, "="), argument);
    const option* row = find_option(self, name, log);
    free(name);
    if (!row) return 0;

    if (row->kind == OPTION_FLAG) {
        if (!equals) return read_value(row, "", options, log);
        REPORT_ERROR(log, NULL, "`%s` takes no value", row->name);
        return 0;
    }
    const char* text = equals ? equals + 1 : next;
    if (!text || !*text || (!equals && strncmp(text, "--", 2) == 0)) {
        REPORT_ERROR(log, NULL, "`%s` needs a value: `%s %s`", row->name, row->name, row->value);
        return 0;
    }
    if (!read_value(row, text, options, log)) return 0;
    return equals ? 1 : 2;
}

static bool read_arguments(const command* self, int count, char** arguments, void* options, text_list* operands,
                           diagnostics* log)
{
    bool options_ended = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        const char* argument = arguments[i];
        taken = 1;
        if (options_ended || argument[0] != '-' || argument[1] == '\0') {
            APPEND(*operands, argument);
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else {
            taken = read_option(self, argument, i + 1 < count ? arguments[i + 1] : NULL, options, log);
            if (taken == 0) return false;
        }
    }
    if (operands->count == 0 && !self->can_do_without) {
        REPORT_ERROR(log, NULL, "`%s` needs a %s; see `foeman %s --help`", self->name, self->operand, self->name);
        return false;
    }
    if (operands->count > 1 && !self->takes_many) {
        REPORT_ERROR(log, NULL, "`%s` takes one %s, but `%s` is a second", self->name, self->operand,
                     operands->items[1]);
        return false;
    }
    return true;
}

static bool asks_for_help(int count, char** arguments)
{
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++) {
        if (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0) return true;
    }
    return false;
}

exit_status command_invoke(const command* self, int count, char** arguments, diagnostics* log)
{
    if (asks_for_help(count, arguments)) {
        print_help(self);
        return EXIT_PASSED;
    }

    char* options = allocate(1, self->options_size);
    for (int i = 0; i < self->option_count; i++) {
        if (self->options[i].initial) read_value(&self->options[i], self->options[i].initial, options, log);
    }
    text_list operands = {0};
    exit_status status = EXIT_BAD_INPUT;
    if (read_arguments(self, count, arguments, options, &operands, log)) status = self->run(options, &operands, log);

    for (int i = 0; i < self->option_count; i++) {
        if (self->options[i].kind == OPTION_TEXTS) free(((text_list*)(options + self->options[i].offset))->items);
    }
    free(operands.items);
    free(options);
    return status;
}
