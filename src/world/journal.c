#include "world/journal.h"

#include "defs/embedding.h"
#include "world/commands.h"
#include "world/recorder.h"
#include "world/saving.h"

#include <string.h>

typedef struct entry_header {
    uint32_t kind;
    uint32_t size; ///< Of what follows, before it is padded to a multiple of 8.
} entry_header;

const char* const foe_hashed_systems[HASHED_SYSTEMS] = {"space",  "sense",  "brain", "ledger", "tactics",
                                                        "motion", "combat", "world", "actor"};

step_hashes foe_journal_hashes(const foe_world* world)
{
    uint64_t systems[HASHED_SYSTEMS];
    step_hashes hashes = {.whole = foe_state_hash_systems(&world->state, foe_hashed_systems, HASHED_SYSTEMS, systems)};
    for (int i = 0; i < HASHED_SYSTEMS; i++) hashes.systems[i] = (uint16_t)systems[i];
    return hashes;
}

static size_t padded(size_t size)
{
    return (size + 7) / 8 * 8;
}

static void write_entry(journal* self, entry_kind kind, const void* head, size_t head_size, const void* tail,
                        size_t tail_size)
{
    if (!self->writing || self->entries.failed) return;
    entry_header header = {kind, (uint32_t)(head_size + tail_size)};
    uint8_t* entry = foe_buffer_extend(&self->entries, sizeof header + padded(header.size));
    if (!entry) return;
    memcpy(entry, &header, sizeof header);
    memcpy(entry + sizeof header, head, head_size);
    if (tail_size > 0) memcpy(entry + sizeof header + head_size, tail, tail_size);
}

static bool swaps(const command* given, command_kind kind)
{
    return given->kind == kind && given->option != SWAP_TO_SAME;
}

void foe_journal_write_command(journal* self, const call* request)
{
    if (!self->writing) return;
    if (swaps(&request->command, COMMAND_reload)) foe_recorder_add_definitions(self->writing, request->catalogue);
    if (swaps(&request->command, COMMAND_set_level)) foe_recorder_add_level(self->writing, request->level);
    write_entry(self, ENTRY_COMMAND, &request->command, sizeof request->command, request->data, request->data_size);
}

void foe_journal_write(journal* self, entry_kind kind, const void* bytes, size_t size)
{
    write_entry(self, kind, bytes, size, NULL, 0);
}

static entry_header next_header(journal* self)
{
    entry_header header = {ENTRY_END, 0};
    size_t left = self->entries.size - self->cursor;
    if (left == 0) return header;
    if (left >= sizeof header) memcpy(&header, self->entries.bytes + self->cursor, sizeof header);
    bool is_sound = header.kind > ENTRY_END && header.kind <= ENTRY_HASH && header.size <= left &&
                    padded(header.size) <= left - sizeof header &&
                    (header.kind != ENTRY_COMMAND || header.size >= sizeof(command));
    if (is_sound) return header;
    self->has_diverged = true;
    return (entry_header){ENTRY_END, 0};
}

static const uint8_t* take_entry(journal* self, entry_header header)
{
    const uint8_t* contents = self->entries.bytes + self->cursor + sizeof header;
    self->cursor += sizeof header + padded(header.size);
    return contents;
}

entry_kind foe_journal_peek(journal* self)
{
    return (entry_kind)next_header(self).kind;
}

foe_status foe_journal_read_command(journal* self, call* request)
{
    entry_header header = next_header(self);
    const uint8_t* contents = take_entry(self, header);
    *request = (call){.data = contents + sizeof(command), .data_size = header.size - sizeof(command)};
    memcpy(&request->command, contents, sizeof(command));

    const foe_allocator* allocator = &self->entries.allocator;
    wire_reader swapped;
    if (swaps(&request->command, COMMAND_reload)) {
        if (foe_chunks_next(&self->swaps, &swapped) != CHUNK_DEFINITIONS) return FOE_BAD_DATA;
        return foe_catalogue_extract(swapped, allocator, &request->catalogue, NULL);
    }
    if (swaps(&request->command, COMMAND_set_level)) {
        if (foe_chunks_next(&self->swaps, &swapped) != CHUNK_LEVEL) return FOE_BAD_DATA;
        return foe_saving_read_level(swapped, allocator, &request->level, NULL);
    }
    return request->command.kind < COMMAND_COUNT ? FOE_OK : FOE_BAD_DATA;
}

bool foe_journal_read(journal* self, entry_kind kind, void* bytes, size_t size)
{
    entry_header header = next_header(self);
    if (header.kind != kind || header.size != size) self->has_diverged = true;
    if (!self->has_diverged) memcpy(bytes, take_entry(self, header), size);
    return !self->has_diverged;
}

void foe_journal_close(journal* self)
{
    if (self->writing) foe_recorder_finish(self, NULL, NULL);
    foe_buffer_free(&self->entries);
}
