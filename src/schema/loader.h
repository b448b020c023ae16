// One load of definitions: reading the files into a document, reading the document through field tables, and
// collecting every fault on the way.
//
// No function here stops at an error. Each reports it, leaves a harmless value, and goes on. If memory runs out,
// pointers may be left null and lists empty; foe_loader_finish then fails.
#pragma once

#include "base/names.h"
#include "schema/diagnostics.h"
#include "schema/document.h"

#include <foeman/catalogue.h>

/// A file that is built into the library.
typedef struct builtin_file {
    const char* path;
    const char* text;
    size_t size;
} builtin_file;

/// Where each decoded value was written. It lives in the loader's arena, and so outlasts the loader.
typedef struct origin_table origin_table;

/// Everything that is decoded goes into `memory`, and every name into `names`. Both belong to the caller, and `def`
/// must outlast the loader. Null if memory ran out.
foe_checker* foe_loader_create(const foe_catalogue_def* def, arena* memory, name_table* names);

/// Hands every diagnostic to the def's `report`, sorted and without repeats, and frees the loader.
foe_status foe_loader_finish(foe_checker* loader, foe_error* error);

arena* foe_loader_arena(foe_checker* loader);
int foe_loader_error_count(const foe_checker* loader);

/// Reads `builtins`, then the def's file after its includes, then its overrides, and lays each over those before it.
/// A def's file that is a pack stands for all but the overrides.
/// `root` says how: records and maps merge key by key, and anything else is replaced whole. The result is a map
/// without `foeman` and `include`; it is also what `refers_to` is checked against from then on.
const foe_data* foe_loader_read(foe_checker* loader, const foe_table* root, const builtin_file* builtins,
                                int builtin_count);

/// Fills `record` with its defaults, then with what `data` says (it may be null), then runs the table's check.
void foe_loader_decode(foe_checker* loader, const foe_table* table, const foe_data* data, void* record);

/// Reads one field's value into `value`. False if it was wrong.
bool foe_loader_decode_field(foe_checker* loader, const foe_field* field, const foe_data* data, void* value);

/// The name of `text`, which the name table can then turn back. Two texts with one hash are an error at `place`.
foe_name foe_loader_name(foe_checker* loader, const char* text, foe_file_place place);

/// The code decides the severity.
void foe_loader_report(foe_checker* loader, diagnostic_code code, foe_file_place place, const char* format, ...)
    FOE_PRINTF(4);

/// Reports that `text` is not one of `words`, with the closest as a suggestion, or else with a few of them.
/// `what` is a noun, such as "key" or "task".
void foe_loader_report_unknown(foe_checker* loader, diagnostic_code code, foe_file_place place, const char* what,
                               const char* text, const char* const* words, int count);

const origin_table* foe_loader_origins(const foe_checker* loader);

/// Where a decoded value was written; for one that holds its default, where its nearest record was.
foe_file_place foe_origin_place(const origin_table* origins, const void* value, size_t size);

/// The size of one value of a kind other than FOE_FIELD_RECORD.
size_t foe_field_kind_size(foe_field_kind kind);

/// Reads a decimal number the same way in every locale and on every platform. False unless all of `text` is one.
bool foe_parse_number(const char* text, double* number);
