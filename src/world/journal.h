// The entries of one step of a recording: each command, each answer that the game gave while it was applied, and then
// the hashes. A world writes them while it is recorded, and reads them while it is a replay.
//
// They are the structs of this simulation version, as they lie in memory. No other version reads them.
#pragma once

#include "base/wire.h"

#include <foeman/recording.h>

struct call;

typedef enum entry_kind { ENTRY_END, ENTRY_COMMAND, ENTRY_ANSWER, ENTRY_HASH } entry_kind;

typedef struct journal {
    struct recorder* writing;
    bool reading;
    buffer entries;

    // For a replay.
    size_t cursor;
    wire_reader chunks;
    wire_reader swaps; ///< The chunks before this step's, which hold the definitions and levels that it changes to.
    uint64_t steps_read;
    bool has_diverged;
} journal;

/// The systems, in the order of the step's stages.
enum { HASHED_SYSTEMS = 9 };
extern const char* const foe_hashed_systems[HASHED_SYSTEMS];

typedef struct step_hashes {
    uint64_t whole;
    uint16_t systems[HASHED_SYSTEMS];
    uint16_t unused[3];
} step_hashes;

step_hashes foe_journal_hashes(const foe_world* world);

// Each of these does nothing unless the world is being recorded.
void foe_journal_write_command(journal* self, const struct call* request);
void foe_journal_write(journal* self, entry_kind kind, const void* bytes, size_t size);

/// An entry that is malformed reads as the end, with the replay marked as diverged.
entry_kind foe_journal_peek(journal* self);

/// The next entry is a command. Its data lasts until the next step is read. The caller releases its catalogue and its
/// level, which are loaded here.
foe_status foe_journal_read_command(journal* self, struct call* request);

/// False, with the replay marked as diverged, unless the next entry has that kind and that size.
bool foe_journal_read(journal* self, entry_kind kind, void* bytes, size_t size);

/// Ends any recording.
void foe_journal_close(journal* self);
