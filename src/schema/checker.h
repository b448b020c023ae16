// The state of a load, which the files of this layer share. Later layers use loader.h.
#pragma once

#include "schema/dictionary.h"
#include "schema/load_limits.h"
#include "schema/loader.h"
#include "schema/origins.h"

struct foe_checker {
    const foe_catalogue_def* def;
    arena* memory; ///< For what outlasts the load.
    arena scratch; ///< For what does not. Its `failed` also records any other want of memory.
    name_table* names;
    origin_table* origins;

    const foe_data* document; ///< Null until the files are read.
    const char* main_file;
    dictionary defaults; ///< From the text of an `initial` to its foe_data.
    int values_spent;
    int words_compared;
    dictionary fixes; ///< From an unknown name to the phrase that was suggested for it.

    /// Part of the definitions is missing, so what is absent, or is at odds with the rest, may be no fault.
    bool is_incomplete;

    buffer diagnostics;
    dictionary reported;   ///< The fingerprint of each diagnostic.
    dictionary file_ranks; ///< From a file's name to an int: its position in the report.
    int kept_counts[2];    ///< By severity.
    int error_count;       ///< With repeats.
    bool has_unreported_errors;
};

/// Counts values against MOST_VALUES, since aliases and `extends` let a small file stand for a vast one.
/// False once there are too many.
bool foe_loader_spend(foe_checker* loader, int count, foe_file_place place);

/// Diagnostics are reported in the order in which their files were passed to this.
void foe_loader_rank_file(foe_checker* loader, const char* file);

/// Reports a fault in a decoded value, which is unsound from then on if the fault is an error.
void foe_loader_report_value(foe_checker* loader, diagnostic_code code, origin* value, const char* format, ...)
    FOE_PRINTF(4);

/// Hands the diagnostics to the def's `report`, and returns the status of the load.
foe_status foe_loader_deliver(foe_checker* loader, foe_error* error);
