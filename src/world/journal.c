#include "world/journal.h"

#include "space/level.h"
#include "world/commands.h"

#include <string.h>

typedef struct entry_header {
    uint32_t kind;
    uint32_t size; ///< Of what follows, before it is padded to a multiple of 8.
} entry_header;

static size_t padded(size_t size)
{
    return (size + 7) / 8 * 8;
}

static void write_entry(journal* self, entry_kind kind, const void* head, size_t head_size, const void* tail,
                        size_t tail_size)
{
    if (!self->writing || self->writing->entries.failed) return;
    entry_header header = {kind, (uint32_t)(head_size + tail_size)};
    uint8_t* entry = foe_buffer_extend(&self->writing->entries, sizeof header + padded(header.size));
    if (!entry) return;
    memcpy(entry, &header, sizeof header);
    memcpy(entry + sizeof header, head, head_size);
    if (tail_size > 0) memcpy(entry + sizeof header + head_size, tail, tail_size);
}

void foe_journal_write_command(journal* self, const call* request)
{
    if (self->writing && request->catalogue) {
        if (foe_buffer_append(&self->writing->catalogues, &request->catalogue, sizeof(foe_catalogue*))) {
            foe_catalogue_retain(request->catalogue);
        } else {
            self->writing->entries.failed = true;
        }
    }
    if (self->writing && request->level) {
        if (foe_buffer_append(&self->writing->levels, &request->level, sizeof(foe_level*))) {
            foe_level_retain(request->level);
        } else {
            self->writing->entries.failed = true;
        }
    }
    write_entry(self, ENTRY_COMMAND, &request->command, sizeof request->command, request->data, request->data_size);
}

void foe_journal_write(journal* self, entry_kind kind, const void* bytes, size_t size)
{
    write_entry(self, kind, bytes, size, NULL, 0);
}

static entry_header next_header(const journal* self)
{
    entry_header header = {ENTRY_END, 0};
    const buffer* entries = &self->reading->entries;
    if (self->cursor < entries->size) memcpy(&header, entries->bytes + self->cursor, sizeof header);
    return header;
}

static const uint8_t* take_entry(journal* self, entry_header header)
{
    const uint8_t* contents = self->reading->entries.bytes + self->cursor + sizeof header;
    self->cursor += sizeof header + padded(header.size);
    return contents;
}

entry_kind foe_journal_peek(const journal* self)
{
    return (entry_kind)next_header(self).kind;
}

void foe_journal_read_command(journal* self, call* request)
{
    entry_header header = next_header(self);
    const uint8_t* contents = take_entry(self, header);
    *request = (call){.data = contents + sizeof(command), .data_size = header.size - sizeof(command)};
    memcpy(&request->command, contents, sizeof(command));
    if (request->command.kind == COMMAND_set_level && request->command.option)
        request->level = ((foe_level* const*)(const void*)self->reading->levels.bytes)[self->levels_read++];
    if (request->command.kind != COMMAND_reload) return;
    request->catalogue = ((foe_catalogue* const*)(const void*)self->reading->catalogues.bytes)[self->catalogues_read++];
}

bool foe_journal_read(journal* self, entry_kind kind, void* bytes, size_t size)
{
    entry_header header = next_header(self);
    if (header.kind != kind || header.size != size) self->has_diverged = true;
    if (!self->has_diverged) memcpy(bytes, take_entry(self, header), size);
    return !self->has_diverged;
}
