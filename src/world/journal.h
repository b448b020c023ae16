// The stream of entries that a recording holds: each command, each answer that the game gave while it was applied,
// and a hash after each step. A world writes one while it is recorded, and reads one while it is a replay.
#pragma once

#include "base/memory.h"

#include <foeman/recording.h>

struct call;

struct foe_recording {
    foe_world* start; ///< A copy of the world as it was.
    buffer entries;
    buffer catalogues; ///< A hold on that of each reload, in order.
    buffer levels;     ///< Likewise, for each change to a level.
};

typedef enum entry_kind { ENTRY_END, ENTRY_COMMAND, ENTRY_ANSWER, ENTRY_HASH } entry_kind;

typedef struct journal {
    foe_recording* writing;
    const foe_recording* reading;
    size_t cursor;
    uint64_t steps_read;
    size_t catalogues_read, levels_read;
    bool has_diverged;
} journal;

// Each of these does nothing unless the world is being recorded.
void foe_journal_write_command(journal* self, const struct call* request);
void foe_journal_write(journal* self, entry_kind kind, const void* bytes, size_t size);

entry_kind foe_journal_peek(const journal* self);

/// The next entry is a command. Its data lasts as long as the recording.
void foe_journal_read_command(journal* self, struct call* request);

/// False, with the replay marked as diverged, unless the next entry has that kind and that size.
bool foe_journal_read(journal* self, entry_kind kind, void* bytes, size_t size);
