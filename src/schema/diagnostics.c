// Collecting faults, and delivering them in order.
//
// An inherited value is decoded once for each entry that has it, and so is faulted as often. Where the reports are
// identical, the repeats are dropped as they arrive. Where they differ (a message names the entry, or the fault is in
// a default and so is placed at each entry), an heir's report is dropped at the end if an ancestor has the same one.
#include "schema/diagnostics.h"

#include "base/errors.h"
#include "base/formatting.h"
#include "base/hash.h"
#include "schema/checker.h"
#include "schema/wording.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024 };

static const struct {
    const char* text;
    foe_severity severity;
} codes[] = {
#define X(identifier, code, severity) {code, FOE_SEVERITY_##severity},
    DIAGNOSTICS(X)
#undef X
};

typedef struct diagnostic {
    diagnostic_code code;
    foe_file_place place;
    int file_rank;
    const char* message;

    const foe_data* entry;
    uint64_t format_hash;
    bool is_placed_at_record;
} diagnostic;

static uint64_t hash_text(uint64_t seed, const char* text)
{
    return foe_hash_bytes(seed, text, strlen(text));
}

void foe_loader_rank_file(foe_checker* loader, const char* file)
{
    if (foe_dictionary_find(&loader->file_ranks, file, strlen(file))) return;
    int rank = (int)loader->file_ranks.count;
    int* kept = foe_arena_copy(&loader->scratch, &rank, sizeof rank);
    foe_dictionary_put(&loader->file_ranks, &loader->scratch, file, strlen(file), kept);
}

static void keep(foe_checker* loader, diagnostic fault)
{
    foe_severity severity = codes[fault.code].severity;
    if (severity == FOE_SEVERITY_ERROR) loader->error_count++;

    const char* file = fault.place.file ? fault.place.file : loader->main_file;
    if (!file) file = "<definitions>";
    uint64_t position = hash_pair((uint64_t)fault.place.line, (uint64_t)fault.place.column);
    uint64_t fingerprint = hash_text(hash_text(position, file), fault.message);
    if (foe_dictionary_find(&loader->reported, &fingerprint, sizeof fingerprint)) return;
    if (loader->kept_counts[severity] == MOST_DIAGNOSTICS) {
        if (severity == FOE_SEVERITY_ERROR) loader->has_unreported_errors = true;
        return;
    }

    const int* rank = foe_dictionary_find(&loader->file_ranks, file, strlen(file));
    fault.file_rank = rank ? *rank : INT_MAX;
    fault.place.file = foe_arena_text(&loader->scratch, file, strlen(file));
    char* message = foe_arena_text(&loader->scratch, fault.message, strlen(fault.message));
    if (!fault.place.file || !message) return;
    fault.message = message;
    foe_dictionary_put(&loader->reported, &loader->scratch, &fingerprint, sizeof fingerprint, message);
    if (foe_buffer_append(&loader->diagnostics, &fault, sizeof fault)) loader->kept_counts[severity]++;
}

#ifdef __GNUC__
__attribute__((format(printf, 3, 0)))
#endif
static void
keep_formatted(foe_checker* loader, diagnostic fault, const char* format, va_list arguments)
{
    char message[MESSAGE_SIZE];
    foe_format_list(message, sizeof message, format, arguments);
    foe_tidy_line(message);
    fault.message = message;
    fault.format_hash = hash_text(0, format);
    keep(loader, fault);
}

/// True if the fault may be only a consequence of definitions that are missing, which has been reported.
static bool may_follow_from_gap(foe_checker* loader, diagnostic_code code, const origin* value)
{
    bool depends_on_the_rest = code == DIAGNOSTIC_UNKNOWN_NAME || code == DIAGNOSTIC_MISSING_KEY ||
                               code == DIAGNOSTIC_BAD_SETTING || code == DIAGNOSTIC_DOUBTFUL_SETTING;
    if (!depends_on_the_rest || !(loader->is_incomplete || origin_is_incomplete(value))) return false;

    // Callers compare counts to learn whether a part failed.
    if (codes[code].severity == FOE_SEVERITY_ERROR) loader->error_count++;
    return true;
}

void foe_loader_report(foe_checker* loader, diagnostic_code code, foe_file_place place, const char* format, ...)
{
    if (code == DIAGNOSTIC_UNKNOWN_NAME && may_follow_from_gap(loader, code, NULL)) return;
    va_list arguments;
    va_start(arguments, format);
    keep_formatted(loader, (diagnostic){.code = code, .place = place}, format, arguments);
    va_end(arguments);
}

static diagnostic blame(diagnostic_code code, origin* value)
{
    if (!value) return (diagnostic){.code = code};
    if (codes[code].severity == FOE_SEVERITY_ERROR) origin_mark_faulty(value);
    return (diagnostic){.code = code,
                        .place = value->place,
                        .entry = value->entry,
                        .is_placed_at_record = value->is_record || !value->is_written};
}

void foe_loader_report_value(foe_checker* loader, diagnostic_code code, origin* value, const char* format, ...)
{
    diagnostic fault = blame(code, value);
    if (may_follow_from_gap(loader, code, value)) return;
    va_list arguments;
    va_start(arguments, format);
    keep_formatted(loader, fault, format, arguments);
    va_end(arguments);
}

void foe_checker_report(foe_checker* checker, foe_severity severity, const void* value, size_t size, const char* format,
                        ...)
{
    if (!checker) return;
    origin* found = foe_origins_find(checker->origins, value, size);
    if (found && !origin_describes(found, size)) {
        found = foe_origins_add(checker->origins, checker->memory, found, value, size);
    }
    diagnostic_code code = severity == FOE_SEVERITY_WARNING ? DIAGNOSTIC_DOUBTFUL_SETTING : DIAGNOSTIC_BAD_SETTING;
    diagnostic fault = blame(code, found);
    if (may_follow_from_gap(checker, code, found)) return;
    if (!format) {
        fault.message = "a check refused this value";
        keep(checker, fault);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    keep_formatted(checker, fault, format, arguments);
    va_end(arguments);
}

static bool is_same_place(foe_file_place a, foe_file_place b)
{
    return a.line == b.line && a.column == b.column && a.file && b.file && strcmp(a.file, b.file) == 0;
}

static bool is_inherited_from(const diagnostic* heir, const diagnostic* other)
{
    if (!heir->entry || !other->entry || heir->code != other->code || heir->format_hash != other->format_hash) {
        return false;
    }
    // Two entries that are aliases of one map have one place, and must not cancel each other.
    if (is_same_place(heir->entry->place, other->entry->place)) return false;
    bool is_same_fault = is_same_place(heir->place, other->place) ||
                         (heir->is_placed_at_record && strcmp(heir->message, other->message) == 0);
    for (const foe_data* parent = heir->entry->parent; is_same_fault && parent; parent = parent->parent) {
        if (is_same_place(parent->place, other->entry->place)) return true;
    }
    return false;
}

static bool is_inherited(const diagnostic* fault, const diagnostic* all, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (is_inherited_from(fault, &all[i])) return true;
    }
    return false;
}

static bool comes_before(const diagnostic* a, const diagnostic* b)
{
    if (a->file_rank != b->file_rank) return a->file_rank < b->file_rank;
    if (a->place.line != b->place.line) return a->place.line < b->place.line;
    return a->place.column < b->place.column;
}

/// Stable, and quick enough for MOST_DIAGNOSTICS.
static void sort(diagnostic* all, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        diagnostic moved = all[i];
        size_t to = i;
        for (; to > 0 && comes_before(&moved, &all[to - 1]); to--) all[to] = all[to - 1];
        all[to] = moved;
    }
}

static void announce(const foe_catalogue_def* def, diagnostic_code code, foe_file_place place, const char* message)
{
    foe_diagnostic announced = {codes[code].severity, codes[code].text, place, message};
    if (def->report) def->report(def->context, &announced);
}

static foe_status fail_with(foe_error* error, const diagnostic* fault)
{
    foe_status status = FOE_BAD_DATA;
    if (fault->code == DIAGNOSTIC_UNSUPPORTED) status = FOE_UNSUPPORTED;
    if (fault->code == DIAGNOSTIC_BAD_TABLE) status = FOE_INVALID_ARGUMENT;

    foe_file_place place = fault->place;
    if (place.line > 0) {
        foe_fail(error, status, "%s:%d:%d: %s", place.file, place.line, place.column, fault->message);
    } else {
        foe_fail(error, status, "%s: %s", place.file, fault->message);
    }
    if (error) foe_tidy_line(error->message);
    return status;
}

foe_status foe_loader_deliver(foe_checker* loader, foe_error* error)
{
    // With values missing for want of memory, the diagnostics would blame files that are sound.
    if (loader->memory->failed || loader->scratch.failed || loader->diagnostics.failed) return foe_fail_memory(error);

    diagnostic* all = (diagnostic*)(void*)loader->diagnostics.bytes;
    size_t count = loader->diagnostics.size / sizeof *all;
    sort(all, count);

    const diagnostic* first_error = NULL;
    for (size_t i = 0; i < count; i++) {
        bool is_error = codes[all[i].code].severity == FOE_SEVERITY_ERROR;
        if (is_inherited(&all[i], all, count)) continue;
        if (is_error && !first_error) first_error = &all[i];
        announce(loader->def, all[i].code, all[i].place, all[i].message);
    }
    if (first_error && loader->has_unreported_errors) {
        announce(loader->def, DIAGNOSTIC_TOO_LARGE, (foe_file_place){.file = first_error->place.file},
                 "there are too many errors to list; mend these to see the rest");
    }
    if (first_error) return fail_with(error, first_error);
    return loader->error_count == 0 ? FOE_OK : foe_fail(error, FOE_BAD_DATA, "the definitions have errors");
}
